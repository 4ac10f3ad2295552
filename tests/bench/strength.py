#!/usr/bin/env python3
"""How well the computer plays. A draw, or a game that does not end, counts half.

A figure is `met` if its whole 95% interval clears the target, `unproven` if only the figure itself does, and
otherwise `MISSED`.
"""

import argparse
import json
import math
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

MILLISECONDS = 100
LONGEST_FOOTBALL = 400  # moves
LONGEST_GAME = 2000
OPENING_MOVES = 4
EVEN = 0.5  # a level must score more than this against the one below
DICE_GAMES = ["kriegspiel-junior", "little-people"]

# The base games, and a node budget for each. A node costs far more where there is an `evaluate`.
NODES = {"tic-tac-toe": 5000, "four-in-a-row": 30_000, "breakthrough": 30_000, "hex": 60_000,
         "nine-mens-morris": 30_000, "yale-harvard": 2000, "kriegspiel-junior": 1000, "little-people": 1000}


class Figure(NamedTuple):
    name: str
    points: float
    games: int
    target: float
    note: str = ""


def output_of(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True)


def parlor(*arguments: object) -> str:
    return output_of(os.environ["PARLOR"], *arguments, "--json")


def sim(game: str, games: int, *flags: object) -> dict[str, Any]:
    totals: dict[str, Any] = json.loads(
        parlor("sim", game, "--games", games, "--threads", 1, "--seed", 1, "--max-moves", LONGEST_GAME, *flags))
    return totals


def scored(name: str, wins: int, losses: int, games: int, target: float) -> Figure:
    return Figure(name, (games + wins - losses) / 2, games, target, f"won {wins}, lost {losses}")


def duel(game: str, player: str, rival: str, games: int, target: float, *flags: object) -> Figure:
    wins, losses = sim(game, games, "--players", f"{player},{rival}", "--rotate", *flags)["player_wins"]
    return scored(f"{game}: {player} against {rival}", wins, losses, games, target)


def last_state(record: Path) -> dict[str, Any]:
    state: dict[str, Any] = json.loads(parlor("replay", record).splitlines()[-1])
    return state


def write_opening(record: Path, opening: int) -> None:
    dice = random.Random(opening)
    moves: list[str] = []
    while True:
        record.write_text(f"format: 1\ngame: yale-harvard\noptions: {{setup: standard}}\nmoves: {json.dumps(moves)}\n")
        if len(moves) == OPENING_MOVES:
            return
        moves.append(dice.choice(sorted(last_state(record)["legal"])))


def spar(baseline: Path, saved: Path, command: list[object]) -> None:
    """The baseline takes the person's seat in `parlor play`, which writes the game to `saved`."""
    with subprocess.Popen([str(word) for word in command], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as play:
        assert play.stdin and play.stdout
        reply = ""
        while True:
            # `save` is read, and so echoed, only once the computer has moved.
            print(f"{reply}save", file=play.stdin, flush=True)
            if not any(line.endswith("> save\n") for line in play.stdout):
                break
            moves = yaml.load(saved.read_text(), yaml.CSafeLoader)["moves"]
            best = subprocess.run([baseline, "best", "3", *moves], capture_output=True, text=True, check=False)
            if len(moves) >= LONGEST_FOOTBALL or "the game is over" in best.stderr:
                break
            best.check_returncode()
            reply = best.stdout
        play.communicate()
    if play.returncode:
        sys.exit("parlor play failed")


def play_football(baseline: Path, opening: int, side: str) -> int:
    """1 if the computer wins, -1 if it loses, and otherwise 0."""
    start, saved = baseline.with_name("opening.yaml"), baseline.with_name(f"{opening}-{side}.yaml")
    write_opening(start, opening)
    spar(baseline, saved, [os.environ["PARLOR"], "play", start, "--save", saved, "--time", MILLISECONDS,
                           "--seed", opening, "--players", "hard,human" if side == "yale" else "human,hard"])
    result = last_state(saved)["result"]
    return 0 if not result else 1 if side in result["winners"] else -1


def against_baseline(games: int) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        baseline = Path(folder) / "football"
        output_of(os.environ.get("CC", "cc"), "-O2", "-o", baseline, Path(__file__).with_name("football.c"))
        results = [play_football(baseline, game // 2, ["yale", "harvard"][game % 2]) for game in range(games)]
    yield scored("yale-harvard: hard against football best 3", results.count(1), results.count(-1), games, 0.6)


def against_random(games: int) -> Iterator[Figure]:
    return (duel(game, "hard", "random", games, 0.95, "--time", MILLISECONDS) for game in DICE_GAMES)


def against_greedy(games: int) -> Iterator[Figure]:
    return (duel(game, "hard", "greedy", games, 0.65, "--time", MILLISECONDS) for game in DICE_GAMES)


def self_play(games: int) -> Iterator[Figure]:
    for game in DICE_GAMES:
        totals = sim(game, games, "--players", "hard", "--time", MILLISECONDS)
        yield Figure(f"{game}: self-play games that end", games - totals["unfinished"], games, 0.95,
                     f"mean {totals['plies'] / games:.0f} moves")


def never_loses(games: int) -> Iterator[Figure]:
    for rival in ["random", "easy", "medium"]:
        totals = sim("tic-tac-toe", games, "--players", f"hard,{rival}", "--rotate", "--time", MILLISECONDS)
        yield Figure(f"tic-tac-toe: hard does not lose to {rival}", games - totals["player_wins"][1], games, 1)


def levels(games: int) -> Iterator[Figure]:
    for game, nodes in NODES.items():
        for player, rival in [("easy", "random"), ("medium", "easy"), ("hard", "medium")]:
            # Most games of tic-tac-toe are drawn, so it takes more of them to tell two levels apart.
            yield duel(game, player, rival, games * (20 if game == "tic-tac-toe" else 1), EVEN, "--nodes", nodes)


# Each part, and its usual number of games for a figure. It takes 73 out of 73 to prove 95%.
PARTS: dict[str, tuple[Callable[[int], Iterator[Figure]], int]] = {
    "football": (against_baseline, 100),
    "random": (against_random, 80),
    "greedy": (against_greedy, 100),
    "self-play": (self_play, 80),
    "tic-tac-toe": (never_loses, 200),
    "levels": (levels, 100),
}


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's, at 95%. It is on the wide side where some games count half."""
    weight = 1.96**2 / games
    middle = (share + weight / 2) / (1 + weight)
    radius = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(middle - radius, 0), min(middle + radius, 1)


def verdict_on(share: float, low: float, target: float) -> str:
    if share < target or share == target == EVEN:
        return "MISSED"
    # No sample could prove 100%, so there a clean sheet is enough.
    return "met" if low > target or target == 1 else "unproven"


def show(figure: Figure) -> bool:
    """Returns whether the figure itself reaches the target."""
    share = figure.points / figure.games
    low, high = interval(share, figure.games)
    verdict = verdict_on(share, low, figure.target)
    spread = f"({100 * low:.0f}-{100 * high:.0f})"
    goal = f"{figure.target:6.0%}  {verdict:9}" if figure.target else f"{'':17}"
    print(f"{figure.name:46} {figure.games:5} {share:6.0%} {spread:9} {goal} {figure.note}", flush=True)
    return verdict != "MISSED"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="$PARLOR names the program.")
    parser.add_argument("--part", choices=PARTS, action="append", help="run only this part; may be repeated")
    parser.add_argument("--games", type=int, help="for each figure; an even number is fair to both sides")
    options = parser.parse_args()
    if options.games is not None and options.games < 1:
        parser.error("--games must be 1 or more")
    if "PARLOR" not in os.environ:
        parser.error("set PARLOR to the program's path, or use `scripts/bench strength`")
    os.environ.setdefault("PARLOR_KNOWLEDGE", "kept")
    print(f"{'':46} games  score interval  target", flush=True)
    parts = [PARTS[name] for name in options.part or PARTS]
    reached = [show(figure) for measure, usual in parts for figure in measure(options.games or usual)]
    return 0 if all(reached) else 1


if __name__ == "__main__":
    sys.exit(main())
