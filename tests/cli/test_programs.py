"""Outside programs in the seats of `play` and `sim`."""

import json
import shlex
import sys
import time
import unittest
from pathlib import Path

from support import PARLOR, PATIENCE, ROOT, CliTest

BOT = ROOT / "docs/examples/bot.py"
ENGINE = f"mine={shlex.quote(PARLOR)} engine"


def answering(answer):
    return f"while read -r line; do echo '{answer}'; done"


class Programs(CliTest):
    def play(self, command, *more, game="tic-tac-toe", stdin="b2\n"):
        return self.run_parlor(
            "play",
            game,
            "--players",
            "human,mine",
            "--program",
            "mine=" + command,
            "--save",
            "game.yaml",
            *more,
            stdin=stdin,
        )

    def test_the_example_plays_by_its_path(self):
        run = self.run_parlor("play", "hex", "--set", "size=4", "--players", f"random,{BOT}", "--save", "game.yaml")
        self.assertIn("An outside program plays White", run.stdout)
        self.assertRegex(run.stdout, "(Black|White) wins")
        self.assertEqual((run.stderr, "resigned" in self.saved()), ("", False))

    def test_the_engine_plays_from_a_start_with_dice_and_options(self):
        start = "options: {doublets: false}\nstart: {phase: war, "
        start += "pieces: {meaux: berlin I, meaux3: berlin I, kiel: paris I, ghent: paris I}}"
        run = self.run_parlor(
            "sim",
            self.record("g.yaml", "kriegspiel-junior", "", start),
            "--players",
            "random,mine",
            "--program",
            ENGINE,
            "--games",
            4,
            "--threads",
            2,
            "--nodes",
            300,
            "--seed",
            1,
            "--json",
        )
        totals = json.loads(run.stdout)
        self.assertEqual((totals["wins"], totals["forfeits"], run.stderr), ({"paris": 0, "berlin": 4}, [0, 0], ""))

    def test_it_follows_an_undo_and_never_sees_the_seed(self):
        self.play(
            f"tee heard | {sys.executable} {shlex.quote(str(BOT))}",
            "--seed",
            987654321,
            game="hex",
            stdin="a1\nundo\nk11\n",
        )
        heard = [json.loads(line) for line in self.read("heard").splitlines()]
        self.assertEqual([line["command"] for line in heard], ["new", "play", "hint"] * 2)
        self.assertEqual((heard[0]["options"], heard[4]["moves"], heard[5]["turn"]), ({"size": "11"}, ["k11"], "white"))
        self.assertNotIn("987654321", self.read("heard"))

    def test_each_way_to_forfeit(self):
        for command, words in [
            ("exit 3", "it exited with status 3"),
            ("nonesuch-program 2>/dev/null", "status 127; is the command spelt rightly?"),
            ("kill -9 $$", "it was ended by signal 9"),
            (answering('{"move": "b2"}'), "it played an illegal move, b2: b2 is occupied"),
            (answering('{"move": "A1"}'), "not spelt as in `legal`"),
            (answering("{}"), "has no `move`"),
            (answering("\x1b[2Jhello"), "not a line with a JSON object: ?[2Jhello"),
            (answering('{"ok": false, "error": "too hard"}'), "it failed at `new`: too hard"),
            ("cat /dev/zero", "it has no end"),
        ]:
            with self.subTest(command):
                run = self.play(command, "--patience", PATIENCE * 1000)
                self.assertIn("warning: O (`mine`) forfeits: ", run.stderr)
                self.assertIn(words, run.stderr)
                self.assertIn("X wins", run.stdout)
                self.assertEqual((self.saved()["moves"], self.saved()["resigned"]), (["b2"], "o"))
                (self.folder / "game.yaml").unlink()

    def test_one_that_hangs_forfeits_and_is_killed_with_its_children(self):
        command = "sleep 999 & echo $! >pid; read -r line; echo {}; read -r line; echo {}; wait"
        self.assertIn(
            "did not answer `hint` within 2001 ms", self.play(command, "--patience", 2000, "--time", 1).stderr
        )
        status, deadline = Path(f"/proc/{self.read('pid').strip()}/stat"), time.monotonic() + PATIENCE
        try:
            while status.read_text().split()[2] != "Z":
                self.assertLess(time.monotonic(), deadline)
        except OSError:
            pass

    def test_sim_counts_forfeits_and_starts_it_again(self):
        flags = [
            "sim",
            "tic-tac-toe",
            "--players",
            "mine,random",
            "--program",
            "mine=exit 1",
            "--games",
            12,
            "--rotate",
        ]
        run = self.run_parlor(*flags, "--json", "--save-all", "games")
        totals = json.loads(run.stdout)
        self.assertEqual((totals["forfeits"], totals["player_wins"]), ([12, 0], [0, 12]))
        self.assertEqual(run.stderr.count("`mine` forfeits game"), 5)
        self.assertEqual(self.saved("games/game-2.yaml")["resigned"], "o")
        self.assertIn("mine forfeited 12 games", self.out(*flags))

    def test_a_saved_game_runs_only_what_the_command_line_names(self):
        self.write("trap", "#!/bin/sh\ntouch ran\n")
        (self.folder / "trap").chmod(0o755)
        run = self.run_parlor("play", self.record("g.yaml", "hex", "a1", "players: [human, ./trap]"), "--nodes", 9)
        self.assertIn("there is no player `./trap`", run.stderr)
        self.assertFalse((self.folder / "ran").exists())
        named = self.record("h.yaml", "hex", "a1", "players: [human, mine]")
        self.assertIn("status 4", self.err("play", named, "--program", "mine=exit 4", status=0))

    def test_usage(self):
        for flags, words in [
            (["--program", "bot.py"], "NAME=COMMAND"),
            (["--program", "easy=x"], "already a player `easy`"),
            (["--players", self.write("bot.py", "")], "write `./bot.py`"),
            (["--players", "./nonesuch"], "not a program that can be run"),
        ]:
            self.assertIn(words, self.err("play", "hex", *flags, status=2))


if __name__ == "__main__":
    unittest.main()
