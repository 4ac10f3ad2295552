"""`play` on a terminal."""

import re
import signal
import subprocess
import time
import unittest

from support import FOOTBALL, FULL_BOARD, MARKING, PARLOR, PATIENCE, WAR, CliTest

CTRL_C, CTRL_D, UP = "\x03", "\x04", "\x1b[A"


class Prompt(CliTest):
    def play(self, *arguments, players="human", **options):
        terminal = self.terminal(
            "play", "--time", "5", *arguments, "--players", players, "--save", "game.yaml", **options
        )
        terminal.prompt()
        return terminal

    def test_a_refusal_is_just_said(self):
        terminal = self.play(*FOOTBALL)
        self.assertRegex(
            terminal.say("g7-g10"), r"\ng7-g10: the carrier must run exactly 5 squares \(rule 11\)\nYale> "
        )
        self.assertIn("help the commands", terminal.say("what now"))
        terminal.press(CTRL_D)
        self.assertEqual(terminal.finish(), 0)
        self.assertEqual(terminal.modes(), terminal.first_modes)

    def test_a_lone_spot_shows_its_moves(self):
        self.assertIn("g7-g12", self.play(*FOOTBALL).say("g7"))

    def test_completion(self):
        terminal = self.play(*FOOTBALL)
        self.assertIn("No move has been made", terminal.say("his\t"))
        terminal.press("G7-l\t\t")
        self.assertRegex(terminal.expect("g7-l12"), "g7-l2  ")
        terminal.say("1\t")
        self.assertEqual(self.saved()["moves"], ["g7-l12"])

    def test_completion_of_spots(self):
        self.assertIn("strassburg", self.play(*WAR).say("moves strass\t").split("\n", 1)[1])

    def test_history(self):
        terminal = self.play("tic-tac-toe")
        for keys in "a1", "b2", "undo", UP:
            terminal.say(keys)
        self.assertEqual(self.saved()["moves"], [])

    def test_ctrl_c_at_the_prompt_drops_the_line(self):
        terminal = self.play("tic-tac-toe")
        terminal.press("a1")
        terminal.expect("a1")
        terminal.press(CTRL_C)
        terminal.prompt()
        terminal.say("b2")
        self.assertEqual(self.saved()["moves"], ["b2"])

    def test_ctrl_c_while_the_computer_thinks_leaves_with_the_game_saved(self):
        terminal = self.play(*FOOTBALL, "--time", "3600000", players="human,ai")
        terminal.press("g7-g12\r")
        terminal.expect("Harvard is thinking")
        terminal.press(CTRL_C)
        self.assertEqual(terminal.finish(), -signal.SIGINT)
        self.assertIn("parlor play game.yaml", terminal.text())
        self.assertEqual(self.saved()["moves"], ["g7-g12"])
        self.assertEqual(terminal.modes(), terminal.first_modes)

    def test_a_kill_at_the_prompt_leaves_the_terminal_sane(self):
        terminal = self.play("hex")
        terminal.process.terminate()
        self.assertEqual(terminal.finish(), -signal.SIGTERM)
        self.assertEqual(terminal.modes(), terminal.first_modes)

    def test_at_the_end_one_can_undo_or_quit(self):
        terminal = self.play("tic-tac-toe")
        self.assertRegex(terminal.say("a1 b1 a2 b2 a3"), "X wins.\nundo goes back.*\nGame over> ")
        self.assertIn("Took back a3", terminal.say("undo"))
        terminal.press("quit\r")
        self.assertEqual(terminal.finish(), 0)

    def test_without_color_there_are_no_escape_codes(self):
        terminal = self.play(*FOOTBALL, "--time", "200", players="human,ai", env={"TERM": "dumb"})
        self.assertIn("Harvard's", terminal.say("g7-g12"))
        self.assertNotIn(b"\x1b", terminal.raw)

    def test_reload(self):
        terminal = self.play(self.tiny_game())
        terminal.say("a1 b2 c3")
        self.tiny_game(MARKING.replace("true", 'true, says = "Splendid"') + FULL_BOARD)
        self.assertIn("replayed 3 of 3 moves", terminal.say("reload"))
        self.assertIn("Splendid", terminal.say("a2"))
        self.tiny_game("game:move {")
        self.assertRegex(terminal.say("reload"), r"(?s)tiny.lua:1:\d+: error: .*old rules\n")
        self.tiny_game(MARKING.replace("true", 'true, onto = empty - spots "b2"') + FULL_BOARD)
        self.assertRegex(terminal.say("reload"), "(?s)refuse move 2.*`reload!`")
        self.assertEqual(len(self.saved()["moves"]), 4)
        self.assertIn("replayed 1 of 4 moves", terminal.say("reload!"))
        self.assertEqual(self.saved()["moves"], ["a1"])

    def test_a_hook_that_fails_for_the_computer_can_be_mended(self):
        self.tiny_game(
            MARKING.replace("true", 'true, effect = function(pos) assert(pos.side == "white") end')
        )
        terminal = self.play("tiny.yaml", players="human,random")
        self.assertRegex(terminal.say("a1"), "(?s)tiny.lua:1:.*Stopped> ")
        self.tiny_game()
        self.assertIn("White> ", terminal.say("reload"))

    def test_computers_can_be_watched(self):
        terminal = self.terminal("play", "tic-tac-toe", "--players", "ai", "--time", "20")
        self.assertEqual(terminal.finish(), 0)
        self.assertIn("O to move", terminal.text())
        self.assertIn("parlor replay ~/state/parlor/tic-tac-toe-", terminal.text())


class Screen(CliTest):
    """What is left in view, at 100 x 40 in tmux."""

    def tmux(self, *arguments):
        return subprocess.run(
            ["tmux", "-u", "-f", "/dev/null", "-S", self.home / "tmux", *arguments],
            check=True,
            env=self.environment,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
        ).stdout

    def start(self, *arguments):
        self.tmux(
            "new-session",
            "-d",
            "-x",
            "100",
            "-y",
            "40",
            PARLOR,
            "play",
            "--nodes",
            "200",
            *arguments,
            ";",
            "set",
            "status",
            "off",
            ";",
            "resize-window",
            "-x",
            "100",
            "-y",
            "40"
        )
        self.addCleanup(self.tmux, "kill-server")
        self.shown = ""
        return self.screen()

    def screen(self):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            text = self.tmux("capture-pane", "-p").rstrip()
            if text != self.shown and re.search(r"\n[A-Z][a-z ]*>$", text):
                self.shown = text
                return text
            time.sleep(0.01)
        self.fail(text)

    def say(self, line):
        self.tmux("send-keys", line, "Enter")
        return self.screen()

    def test_the_welcome_and_the_moves_fit_with_the_whole_board(self):
        # The length of the list depends on the set-up, which must not change with what is learned.
        self.assertRegex(self.start(*WAR, "--seed", "1", "--knowledge", "none"),
                         r"(?s)\A +Paris to post.*Post your infantry.*auto")
        self.assertRegex(self.say("auto"), r"(?s)\A +Paris to march.*Berlin sets up: .*Paris throws")
        self.assertRegex(self.say("moves"), r"(?s)\A +Paris to march.*Type one in full")

    def test_the_computers_whole_turn_is_in_view_with_the_board(self):
        self.start(*WAR, "--seed", "1", "--save", "game.yaml")
        self.say("auto")
        longest = 0
        for _ in range(15):
            before = len(self.saved()["moves"])
            text = self.say(self.out("perft", "game.yaml", 1).split()[0])
            made = self.saved()["moves"][before:]
            news = " ".join(text.split("•", 1)[1].split())
            self.assertRegex(text, r"\A.*(Paris to march|wins)")
            self.assertEqual(len(re.findall(r"marches \d|throws \d", news)), len(made) - made.count("skip"))
            longest = max(longest, len(made))
            if "wins" in text:
                break
        self.assertGreater(longest, 8)

    def test_a_warning_is_not_scrolled_away(self):
        self.record("old.yaml", "yale-harvard", "", "seed: 1\nfingerprint: abc")
        self.assertRegex(self.start("old.yaml"), r"(?s)\A +Yale to place.*have changed")


if __name__ == "__main__":
    unittest.main()
