#!/usr/bin/env python3
"""How long the server takes to answer a move, with 50 games open and a page listening at each."""

import http.client
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time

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
    with tempfile.TemporaryDirectory() as state:
        command = [os.environ["PARLOR"], "serve", "--port", "0", "--seed", "1"]
        environment = {**os.environ, "XDG_STATE_HOME": state, "XDG_CACHE_HOME": state}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                times = measure(int(re.search(r":(\d+)/", server.stdout.readline())[1]))
                with open(f"/proc/{server.pid}/status") as status:
                    memory = int(re.search(r"VmHWM:\s*(\d+)", status.read())[1]) / 1024
            finally:
                server.terminate()
    times["all"] = sum(times.values(), [])
    print(f"{'milliseconds':22}{'moves':>8}{'median':>8}{'99%':>8}{'worst':>8}")
    for game, taken in times.items():
        figures = statistics.median(taken), statistics.quantiles(taken, n=100)[98], max(taken)
        print(f"{game:22}{len(taken):8}" + "".join(f"{figure:8.1f}" for figure in figures))
    print(f"The server's peak memory is {memory:.0f} MB. The target is {TARGET} ms for 99% of moves.")
    return statistics.quantiles(times["all"], n=100)[98] >= TARGET


if __name__ == "__main__":
    sys.exit(main())
