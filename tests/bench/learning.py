#!/usr/bin/env python3
"""How well the computer plays by what it learns, at equal time on one thread.

A game opens with a few random moves, and each opening is played from both sides. A draw, or a game that does
not end, counts half. Verdicts are as in strength.py.
"""

import argparse
import os
import random
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from opponents import Answer, Engine, Football, GnuGo, Opponent, RandomPlayer, Stockfish
from speed import ROOT, build_release
from strength import Figure, output_of, scored, show

sys.path.insert(0, str(ROOT / "tests/cli"))
from archives import build_parts, files_in  # noqa: E402

ABRIDGED = ["yale-harvard", "kriegspiel-junior", "chess", "backgammon", "reversi", "hex"]
LONGEST_GAME = 400  # choices
STANDARD = {"setup": "standard"}

# The open games that have choices and no `evaluate`. The release cannot load the last three, so there the rival
# is this version with no knowledge, which searches as the release did and also counts scores.
RELEASED = ["breakthrough", "four-in-a-row", "hex", "nine-mens-morris", "tic-tac-toe"]
EXAMPLES = ["chess", "draughts", "kalah", "reversi"]
NEWER = ["dots-and-boxes", "go", "tablut"]


class Contest(NamedTuple):
    name: str
    game: str | Path
    rival: Callable[[], Opponent]
    target: float  # 0 for none
    milliseconds: int
    seconds: int = 0  # of learning from nothing; with 0 it plays as bundled
    options: Answer | None = None
    opening: int = 2
    longest: int = LONGEST_GAME
    knowledge: Path | None = None  # to play by, in place of any that is learned or bundled


class Bench:
    def __init__(self, folder: Path, options: argparse.Namespace) -> None:
        self.folder, self.options, self.program = folder, options, os.environ["PARLOR"]
        self.release: Path | None = options.release

    def released(self, game: str, milliseconds: int, options: Answer | None = None) -> Callable[[], Opponent]:
        self.release = self.release or build_release(self.folder) or sys.exit("this needs the project's history")
        path = next(self.release.glob(f"{'tests/games' if game in EXAMPLES else 'rulesets'}/*/{game}.yaml"))
        return partial(Engine, self.release / "build/interp/cli/parlor", path, options or {}, milliseconds)

    def open_games(self) -> Iterator[Contest]:
        time = self.options.time
        for game in sorted(RELEASED + EXAMPLES + NEWER):
            unaided = partial(Engine, self.program, game, {}, time, "--knowledge", "none")
            yield Contest(game, game, unaided if game in NEWER else self.released(game, time), 0.45, time, 10,
                          opening=1 if game == "tic-tac-toe" else 2)

    def bundled(self) -> Iterator[Contest]:
        for game, options in [("yale-harvard", STANDARD), ("kriegspiel-junior", None), ("little-people", None)]:
            yield Contest(f"{game} as bundled", game, self.released(game, self.options.time, options), 0.65,
                          self.options.time, options=options)

    def abridged(self) -> Iterator[Contest]:
        """What the page of every game has, against what is bundled. Half would mean that abridging costs nothing."""
        build_parts()
        page = self.folder / "page.html"
        output_of(self.program, "export", "--studio", "-o", page)
        files = {Path(path).name: data for path, data in files_in(page).items()}
        for game in ABRIDGED:
            (file := self.folder / f"{game}.knowledge").write_bytes(files[f"{game}.knowledge"])
            whole = partial(Engine, self.program, game, {}, self.options.time, "--knowledge", "kept")
            yield Contest(f"{game}, abridged", game, whole, 0, self.options.time, knowledge=file)

    def without_evaluate(self) -> Iterator[Contest]:
        for game, options in [("yale-harvard", STANDARD), ("kriegspiel-junior", None)]:
            learned = shutil.ignore_patterns("*.knowledge")
            copy = shutil.copytree(ROOT / "rulesets" / game, self.folder / game, ignore=learned)
            path = copy / f"{game}.yaml"
            path.write_text(re.sub(r", \S+-strategy\.lua", "", path.read_text("utf-8")), "utf-8")
            yield Contest(f"{game} without evaluate", path, self.released(game, self.options.time, options), 0.5,
                          self.options.time, 300, options)

    def football(self) -> Iterator[Contest]:
        program = self.folder / "football"
        output_of(os.environ.get("CC", "cc"), "-O2", "-o", program, Path(__file__).with_name("football.c"))
        # The `evaluate` was tuned on openings of four moves.
        yield Contest("yale-harvard against football best 4", "yale-harvard", partial(Football, program, 4), 0.6, 100,
                      options=STANDARD, opening=6)

    def ludo(self) -> Iterator[Contest]:
        yield Contest("ludo against three random players", "ludo", RandomPlayer, 0.55, self.options.time, opening=0,
                      longest=10 * LONGEST_GAME)

    def outside(self) -> Iterator[Contest]:
        yield Contest("go against gnugo level 0", "go", GnuGo, 0, 100)
        for depth in [1, 3, 5]:
            yield Contest(f"chess against fairy-stockfish depth {depth}", "chess", partial(Stockfish, depth), 0, 100)

    def learn(self, contest: Contest) -> str:
        """The value for --knowledge."""
        if not contest.seconds:
            return "kept"
        file = self.folder / f"{contest.name}.knowledge"
        settings = [f"--set={name}={value}" for name, value in (contest.options or {}).items()]
        output_of(self.program, "learn", contest.game, *settings, "--fresh", "--seconds", contest.seconds,
                  "--threads", 1, "--output", file, "--json")
        return str(file)

    def hold(self, contest: Contest) -> Figure:
        engine = partial(Engine, self.program, contest.game, contest.options or {}, contest.milliseconds, "--knowledge")
        referee, ours, theirs = engine("none"), engine(contest.knowledge or self.learn(contest)), contest.rival()
        results = [play(contest, number, referee, ours, theirs) for number in range(self.options.games)]
        for player in referee, ours, theirs:
            player.close()
        return scored(contest.name, results.count(1), results.count(-1), len(results), contest.target)


def play(contest: Contest, number: int, referee: Engine, ours: Opponent, theirs: Opponent) -> int:
    """1 if our side comes first, -1 if another does, and otherwise 0."""
    referee.start(0)
    sides = [side["id"] for side in referee.send("rules")["game"]["sides"]]
    seed, our_side = number // len(sides) + 1, sides[number % len(sides)]
    for player in referee, ours, theirs:
        player.start(seed)
    dice, state, choices = random.Random(seed), referee.send("state"), 0
    moves: list[str] = []
    while not state["result"] and not state.get("places") and choices < contest.longest:
        legal = state["legal"]
        if state["turn"] not in sides:
            state = referee.send("step")
        elif len(legal) == 1:
            state = referee.send("play", move=legal[0])
        else:
            player = ours if state["turn"] == our_side else theirs
            is_random = choices < contest.opening
            state = referee.send("play", move=dice.choice(sorted(legal)) if is_random else player.choose(moves, legal))
            choices += 1
        moves += [played["move"] for played in state["played"]]
    first = [side for side, place in state.get("places", {}).items() if place == 1]
    winners = state["result"]["winners"] if state["result"] else first
    return 0 if not winners else 1 if our_side in winners else -1


PARTS = {"open": Bench.open_games, "bundled": Bench.bundled, "no-evaluate": Bench.without_evaluate,
         "football": Bench.football, "ludo": Bench.ludo, "outside": Bench.outside, "abridged": Bench.abridged}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="$PARLOR names the program.")
    parser.add_argument("--part", choices=PARTS, action="append", help="run only this part; may be repeated")
    parser.add_argument("--games", type=int, default=100, help="for each figure")
    parser.add_argument("--time", type=int, default=10, help="milliseconds a move, where a target does not say")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)), help="contests at once")
    parser.add_argument("--release", type=Path, help="a copy of the first release, already built in its `build`")
    options = parser.parse_args()
    if min(options.games, options.time, options.jobs) < 1:
        parser.error("--games, --time and --jobs must be 1 or more")
    if "PARLOR" not in os.environ:
        parser.error("set PARLOR to the program's path, or use `scripts/bench learning`")
    print(f"{'':46} games  score interval  target", flush=True)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(options.jobs) as pool:
        os.environ["XDG_CACHE_HOME"] = folder
        bench = Bench(Path(folder), options)
        contests = [contest for name in options.part or PARTS for contest in PARTS[name](bench)]
        reached, open_games = [], []
        for figure in pool.map(bench.hold, contests):
            reached.append(show(figure))
            open_games += [figure] * (figure.name in RELEASED + EXAMPLES + NEWER)
    if open_games:
        points, games = sum(figure.points for figure in open_games), sum(figure.games for figure in open_games)
        reached.append(show(Figure("all those open games", points, games, 0.8)))
    return 0 if all(reached) else 1


if __name__ == "__main__":
    sys.exit(main())
