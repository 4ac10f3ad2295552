#!/usr/bin/env python3
"""How long the server takes to answer a move, with 50 games open and a page listening at each."""

import http.client
import json
import random
import re
import sys
import threading
import time

from timed_server import time_server

GAMES = ["yale-harvard", "kriegspiel-junior", "kriegspiel-junior-4", "little-people", "hex"]
TABLES, ROUNDS, TARGET = 50, 100, 20


def ask(connection: http.client.HTTPConnection, path: str, body: dict | None = None) -> bytes:
    connection.request(
        "POST" if body else "GET", "/api/" + path, body and json.dumps(body), {"Content-Type": "application/json"}
    )
    response = connection.getresponse()
    text = response.read()
    assert response.status < 300, text
    return text


def listen(port: int, view: dict) -> None:
    """As an open page does. It reads only the version, so as to leave the processors to the server."""
    connection, version = http.client.HTTPConnection("127.0.0.1", port), view["version"]
    try:
        while True:
            version = int(re.search(rb'"version":(\d+)', ask(connection, f"tables/{view['id']}?after={version}"))[1])
    except (OSError, http.client.HTTPException):
        pass


def measure(port: int) -> dict[str, list[float]]:
    connection, chance = http.client.HTTPConnection("127.0.0.1", port), random.Random(1)
    games = [GAMES[index % len(GAMES)] for index in range(TABLES)]
    views = [json.loads(ask(connection, "tables", {"game": game, "players": ["human"]})) for game in games]
    for view in views:
        threading.Thread(target=listen, args=(port, view), daemon=True).start()
    times = {game: [] for game in GAMES}
    for _ in range(ROUNDS):
        for index, view in enumerate(views):
            action = {"person": "play", "automatic": "step", None: "undo"}[view["awaits"]]
            body = {
                "version": view["version"],
                "moves": [chance.choice(view["legal"])["text"]] if view["legal"] else [],
            }
            began = time.perf_counter()
            text = ask(connection, f"tables/{view['id']}/{action}", body)
            if action == "play":
                times[games[index]].append((time.perf_counter() - began) * 1000)
            views[index] = json.loads(text)
            assert not views[index]["unsaved"]
    return times


def main() -> bool:
    slow, _ = time_server(["--seed", "1"], lambda line: measure(int(re.search(r":(\d+)/", line)[1])))
    print(f"The target is {TARGET} ms for 99% of moves.")
    return slow >= TARGET


if __name__ == "__main__":
    sys.exit(main())
