#!/usr/bin/env python3
"""How long `parlor serve --share` takes to answer a move, with 200 tables and 400 players who poll as pages do."""

import asyncio
import json
import random
import re
import sys
import time
from collections import defaultdict

from timed_server import Times, time_server

GAMES = ["yale-harvard", "kriegspiel-junior", "kriegspiel-junior-fog", "chess", "backgammon"]
TABLES, SECONDS, THINKING = 200, 60, 2  # a player thinks for so many seconds on average
TARGET_MILLISECONDS, TARGET_MEGABYTES = 50, 500


class Connection:
    def __init__(self, port: int, key: str) -> None:
        self.port, self.key = port, key
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, body: dict | None = None) -> tuple[int, bytes]:
        """The server closes a connection that is idle, so one is made again if need be."""
        if not self.streams or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'GET' if body is None else 'POST'} /api/{path} HTTP/1.1\r\nHost: bench\r\n"
        head += f"Authorization: Bearer {self.key}\r\nContent-Type: application/json\r\n"
        writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        headers = await reader.readuntil(b"\r\n\r\n")
        return int(headers[9:12]), await reader.readexactly(int(re.search(rb"Length: (\d+)", headers)[1]))

    async def json(self, path: str, body: dict | None = None) -> dict:
        status, text = await self.ask(path, body)
        assert status < 300, text
        return json.loads(text)


class Player:
    def __init__(self, port: int, key: str, table: str, game: str) -> None:
        self.polling, self.acting = Connection(port, key), Connection(port, key)
        self.path, self.game = "tables/" + table, game
        self.version, self.latest, self.news = 0, b"", asyncio.Event()

    def accept(self, text: bytes) -> None:
        """A view is parsed only when it is acted on, so as to leave the processors to the server."""
        version = int(re.search(rb'"version":(\d+)', text)[1])
        if version > self.version:
            self.version, self.latest = version, text
            self.news.set()

    async def poll(self) -> None:
        while True:
            status, text = await self.polling.ask(f"{self.path}?after={self.version}&wait=2000")
            assert status < 300, text
            if status == 200:
                self.accept(text)
            await asyncio.sleep(0.05)

    async def play(self, chance: random.Random, times: Times) -> None:
        while await self.news.wait():
            self.news.clear()
            if b'"awaits":"other"' in self.latest:
                continue
            view = json.loads(self.latest)
            action = {"person": "play", "automatic": "step", "computer": "step", None: "rematch"}[view["awaits"]]
            await asyncio.sleep(chance.uniform(0, 2 * THINKING) if action != "step" else 0.2)
            body = {"version": view["version"], "moves": [chance.choice(view["legal"] or [{"text": ""}])["text"]]}
            began = time.perf_counter()
            status, text = await self.acting.ask(f"{self.path}/{action}", body)
            # Both pages ask for a throw, and one comes second.
            assert status == 200 or (status == 409 and action != "play"), text
            if action == "play":
                times[self.game].append((time.perf_counter() - began) * 1000)
            if status == 200:
                self.accept(text)


async def seat(owner: Connection, number: int) -> list[Player]:
    """Every other table has clocks, which are saved with each move."""
    game = GAMES[number % len(GAMES)]
    table = (await owner.json("tables", {"game": game, "players": ["human"]}))["id"]
    for index in 0, 1:
        links = (await owner.json(f"tables/{table}/invite", {"seat": index}))["invitations"]
    if number % 2:
        await owner.json(f"tables/{table}/clock", {"seconds": 3600, "increment": 5})
    return [Player(owner.port, link["link"][-32:], table, game) for link in links]


async def measure(port: int, key: str) -> Times:
    owner, chance, times = Connection(port, key), random.Random(1), defaultdict(list)
    players = [player for number in range(TABLES) for player in await seat(owner, number)]
    tasks = []
    for player in players:
        tasks += [asyncio.create_task(player.poll()), asyncio.create_task(player.play(chance, times))]
        await asyncio.sleep(0.01)
    await asyncio.sleep(2 * THINKING)
    times.clear()
    ended, _ = await asyncio.wait(tasks, timeout=SECONDS, return_when=asyncio.FIRST_EXCEPTION)
    for task in ended:
        task.result()
    return times


def measure_at(link: str) -> Times:
    port, key = re.search(r":(\d+)/#/owner/(\w+)", link).groups()
    return dict(sorted(asyncio.run(measure(int(port), key)).items()))


def main() -> bool:
    slow, memory = time_server(["--share", "--host", "127.0.0.1"], measure_at)
    print(f"The targets are {TARGET_MILLISECONDS} ms for 99% of moves, and {TARGET_MEGABYTES} MB.")
    return slow >= TARGET_MILLISECONDS or memory >= TARGET_MEGABYTES


if __name__ == "__main__":
    sys.exit(main())
