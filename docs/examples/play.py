#!/usr/bin/env python3
"""Uses `parlor engine` as a referee and an opponent: the first legal move against the computer."""

import json
import subprocess
from typing import Any

with subprocess.Popen(["parlor", "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as engine:

    def ask(command: str, **details: Any) -> dict[str, Any]:
        print(json.dumps({"command": command, **details}), file=engine.stdin, flush=True)
        answer = json.loads(engine.stdout.readline())
        if not answer["ok"]:
            raise RuntimeError(answer["error"])
        return answer

    state = ask("new", game="tic-tac-toe")
    while state["result"] is None:
        move = state["legal"][0] if state["turn"] == "x" else ask("hint", nodes=20000)["move"]
        state = ask("play", move=move)
        print(state["played"][0]["story"])
    print("Winners:", state["result"]["winners"])
