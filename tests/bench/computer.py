#!/usr/bin/env python3
"""The computer at 5 ms a move: whether its games against itself end, and its score against random play.

Against random play it holds each team in turn. A draw, or a game that does not end, counts half.
"""

import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple, Optional

GAMES_EACH = 40
MILLISECONDS = 5
LONGEST_SECONDS = 30  # some 5,000 moves
LEAST_SHARE = 0.95

# A side of each team.
TEAMS = {
    "yale-harvard": ["yale", "harvard"],
    "kriegspiel-junior": ["paris", "berlin"],
    "kriegspiel-junior-3": ["paris", "berlin"],
    "kriegspiel-junior-4": ["paris", "berlin"],
    "little-people": ["paris", "berlin"],
    "little-people-4": ["paris", "brussels", "berlin", "vienna"],
}


class Ending(NamedTuple):
    moves: int
    winners: list[str]


def play(game: str, players: list[str], seed: int) -> Optional[Ending]:
    """None if the game does not end."""
    program = os.environ["PARLOR"]
    with tempfile.TemporaryDirectory() as folder:
        record = str(Path(folder) / "game.yaml")
        command = [program, "play", game, "--players", ",".join(players), "--time", str(MILLISECONDS),
                   "--seed", str(seed), "--save", record]
        try:
            subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True,
                           timeout=LONGEST_SECONDS)
        except subprocess.TimeoutExpired:
            return None
        last = json.loads(subprocess.check_output([program, "replay", record, "--json"]).splitlines()[-1])
    return Ending(last["ply"], last["result"]["winners"]) if last["result"] else None


def score_against_random(game: str, seed: int) -> float:
    side = TEAMS[game][seed % len(TEAMS[game])]
    ending = play(game, ["ai" if team == side else "random" for team in TEAMS[game]], seed)
    return float(side in ending.winners) if ending and ending.winners else 0.5


def with_interval(share: float) -> str:
    """With Wilson's 95% interval."""
    weight = 1.96**2 / GAMES_EACH
    middle = (share + weight / 2) / (1 + weight)
    radius = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return f"{share:.0%} ({100 * (middle - radius):.0f}-{100 * (middle + radius):.0f})"


def report(game: str) -> bool:
    seeds = range(1, GAMES_EACH + 1)
    lengths = [ending.moves for seed in seeds if (ending := play(game, ["ai"], seed))]
    ended = len(lengths) / GAMES_EACH
    score = statistics.mean(score_against_random(game, seed) for seed in seeds)
    print(f"{game:20} {with_interval(ended):>15} {statistics.mean(lengths or [0]):11.0f} "
          f"{max(lengths, default=0):8} {with_interval(score):>15}", flush=True)
    return min(ended, score) >= LEAST_SHARE


def main() -> int:
    print(f"{GAMES_EACH} games each at {MILLISECONDS} ms a move; both shares should reach {LEAST_SHARE:.0%}")
    print(f"{'game':20} {'self-play ends':>15} {'mean moves':>11} {'longest':>8} {'against random':>15}")
    return 0 if all([report(game) for game in TEAMS]) else 1


if __name__ == "__main__":
    sys.exit(main())
