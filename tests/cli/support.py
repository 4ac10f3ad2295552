"""Runs the real program, named by $PARLOR, in a folder and a home of its own."""

import codecs
import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import tempfile
import termios
import textwrap
import time
import unittest
from pathlib import Path

import yaml

PARLOR = os.path.abspath(os.environ["PARLOR"])
ROOT = Path(__file__).resolve().parents[2]
PATIENCE = int(os.environ.get("PARLOR_PATIENCE", 120))  # seconds; only a hang takes so long
ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")

FOOTBALL = ("yale-harvard", "--set", "setup=standard")
WAR = ("kriegspiel-junior", "--set", "first=paris")

TINY_GAME = """
    format: 1
    board: {grid: {columns: 3, rows: 3}}
    rules: tiny.lua
    sides: [white, black]
    pieces: {S: {count: unlimited}}
"""
MARKING = 'game:move "mark" { place = true }\n'
FULL_BOARD = 'game:ending "full" { when = none(empty), result = "draw" }\n'


class CliTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name).resolve()
        self.folder = self.home / "work"
        self.folder.mkdir()
        self.state = self.home / "state" / "parlor"
        self.cache = self.home / "cache" / "parlor"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "XDG_STATE_HOME": str(self.state.parent),
            "XDG_CACHE_HOME": str(self.cache.parent),
            "PARLOR_KNOWLEDGE": "kept",
            "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_DATA_DIRS": str(self.home / "shared"),
            "LANG": "C.UTF-8",
            "TERM": "xterm",
            "ASAN_OPTIONS": "abort_on_error=1",
            "UBSAN_OPTIONS": "abort_on_error=1:halt_on_error=1",
            "TSAN_OPTIONS": "halt_on_error=1",
        }

    def run_parlor(self, *arguments, stdin="", status=0, env=None, **options):
        options = {"stdout": subprocess.PIPE, "cwd": self.folder, **options}
        run = subprocess.run(
            [PARLOR, *map(str, arguments)],
            input=stdin,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env={**self.environment, **(env or {})},
            timeout=PATIENCE,
            **options,
        )
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def out(self, *arguments, **options):
        return self.run_parlor(*arguments, **options).stdout

    def err(self, *arguments, status=1, **options):
        return self.run_parlor(*arguments, status=status, **options).stderr

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return name

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def record(self, name, game, moves, more=""):
        return self.write(name, f"format: 1\ngame: {game}\nmoves: [{moves}]\n{more}")

    def tiny_game(self, lua=MARKING + FULL_BOARD):
        self.write("tiny.lua", lua)
        return self.write("tiny.yaml", TINY_GAME)

    def saved(self, name="game.yaml"):
        return yaml.safe_load(self.read(name))

    def state_files(self):
        return sorted(self.state.glob("*"))

    def terminal(self, *arguments, env=None, **size):
        terminal = Terminal([PARLOR, *arguments], self.folder, {**self.environment, **(env or {})}, **size)
        self.addCleanup(terminal.close)
        return terminal


def plain(text):
    return ESCAPES.sub("", text).replace("\r\n", "\n")


class Terminal:
    """A program on a pseudo-terminal."""

    def __init__(self, command, folder, environment, columns=100, rows=40):
        self.master, self.slave = os.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        self.first_modes = self.modes()
        self.raw = b""
        self.decoder = codecs.getincrementaldecoder("utf-8")()
        self.unseen = ""
        self.process = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            start_new_session=True,
            preexec_fn=self.take_control,
        )

    @staticmethod
    def take_control():
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    def modes(self):
        return termios.tcgetattr(self.slave)

    def text(self):
        return plain(self.raw.decode(errors="replace"))

    def receive(self):
        ready = select.select([self.master], [], [], 0.02)[0]
        if ready:
            data = os.read(self.master, 65536)
            self.raw += data
            self.unseen = plain(self.unseen + self.decoder.decode(data))
        return ready

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            ended = self.process.poll() is not None
            if not self.receive() and (ended or time.monotonic() > deadline) and not condition():
                raise AssertionError("waited in vain; the terminal shows:\n" + self.text()[-3000:])

    def expect(self, pattern):
        """Returns what is new, up to the end of the pattern."""
        self.wait_until(lambda: re.search(pattern, self.unseen))
        end = re.search(pattern, self.unseen).end()
        text, self.unseen = self.unseen[:end], self.unseen[end:]
        return text

    def prompt(self):
        text = self.expect(r"\n[A-Z][a-z ]*> $")
        self.wait_until(lambda: not self.modes()[3] & termios.ICANON)
        return text

    def press(self, keys):
        os.write(self.master, keys.encode())

    def say(self, line):
        self.press(line + "\r")
        return self.prompt()

    def finish(self):
        self.wait_until(lambda: self.process.poll() is not None)
        while self.receive():
            pass
        return self.process.returncode

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)
