"""Programs that can take a side in a benchmark. Each is told the moves in parlor's own texts."""

import json
import random
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any, Protocol

Answer = dict[str, Any]


class Opponent(Protocol):
    def start(self, seed: int) -> None: ...

    def choose(self, moves: list[str], legal: list[str]) -> str: ...

    def close(self) -> None: ...


class Pipe:
    def __init__(self, *command: object) -> None:
        self.process = subprocess.Popen([str(word) for word in command], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True)

    def ask(self, lines: str, answer_starts: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(lines, file=self.process.stdin, flush=True)
        return next(line for line in self.process.stdout if line.startswith(answer_starts))

    def close(self) -> None:
        self.process.communicate()


class Engine(Pipe):
    """`parlor engine`, of this version or of the first release, on one thread."""

    def __init__(self, program: object, game: object, options: Answer, milliseconds: int, *flags: object) -> None:
        super().__init__(program, "engine", "--threads", 1, "--time", milliseconds, *flags)
        self.new = {"game": str(game), "options": options}
        self.told = 0

    def send(self, command: str, **keys: object) -> Answer:
        answer: Answer = json.loads(self.ask(json.dumps({"command": command, **keys}), "{"))
        if not answer["ok"]:
            raise RuntimeError(f"{self.new['game']}: {answer['error']}")
        return answer

    def start(self, seed: int) -> None:
        self.told = 0
        self.send("new", seed=seed, **self.new)

    def choose(self, moves: list[str], legal: list[str]) -> str:
        if moves[self.told:]:
            self.send("play", moves=moves[self.told:])
        self.told = len(moves)
        move: str = self.send("hint")["move"]
        return move


class Stateless:
    def start(self, seed: int) -> None:
        self.random = random.Random(seed)

    def close(self) -> None:
        """It has no process to end."""


class RandomPlayer(Stateless):
    def choose(self, moves: list[str], legal: list[str]) -> str:
        return self.random.choice(sorted(legal))


class Football(Stateless):
    """tests/bench/football.c, which plays the standard set-up."""

    def __init__(self, program: Path, depth: int) -> None:
        self.command = [str(program), "best", str(depth)]

    def choose(self, moves: list[str], legal: list[str]) -> str:
        return subprocess.check_output([*self.command, *moves], text=True).strip()


def find_game_program(name: str) -> str:
    return shutil.which(name) or f"/usr/games/{name}"


class Stockfish(Pipe):
    def __init__(self, depth: int) -> None:
        super().__init__(find_game_program("fairy-stockfish"))
        self.depth = depth

    @staticmethod
    def to_uci(move: str) -> str:
        return re.sub("[-x=]", "", move).lower()

    def start(self, seed: int) -> None:
        self.ask("ucinewgame\nisready", "readyok")

    def choose(self, moves: list[str], legal: list[str]) -> str:
        line = " ".join(map(self.to_uci, moves))
        best = self.ask(f"position startpos moves {line}\ngo depth {self.depth}", "bestmove").split()[1]
        return next(move for move in legal if self.to_uci(move) == best)


class GnuGo(Pipe):
    """On nine lines, whose last column it calls j. It takes dead stones off, since parlor counts them."""

    def __init__(self) -> None:
        super().__init__(find_game_program("gnugo"), "--mode", "gtp", "--level", 0, "--boardsize", 9, "--komi", 7.5,
                         "--chinese-rules", "--capture-all-dead", "--never-resign")
        self.told = 0

    def start(self, seed: int) -> None:
        self.told = 0
        self.ask("clear_board", "=")
        self.ask(f"set_random_seed {seed}", "=")

    def choose(self, moves: list[str], legal: list[str]) -> str:
        for ply in range(self.told, len(moves)):
            self.ask(f"play {'bw'[ply % 2]} {moves[ply].replace('i', 'j')}", "=")
        self.told = len(moves) + 1
        return self.ask(f"genmove {'bw'[len(moves) % 2]}", "=").split()[1].lower().replace("j", "i")
