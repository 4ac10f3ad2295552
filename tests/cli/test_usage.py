"""The command line, help, diagnostics, and output that goes nowhere."""

import os
import re
import shlex
import unittest

from support import FOOTBALL, ROOT, CliTest

COMMANDS = (
    "list rules play serve replay hint learn perft new check test sim compare merge render export engine help"
).split()


class Usage(CliTest):
    def test_version(self):
        self.assertRegex(self.out("--version"), r"\Aparlor \d+\.\d+\.\d+\n\Z")

    def test_help_names_every_command(self):
        text = self.out("--help")
        self.assertEqual(re.findall(r"^  (\w+)\b(?<!parlor)", text, re.M), COMMANDS)
        self.assertEqual(self.out("help"), text)
        self.assertEqual(self.err(status=2), text)

    def test_each_command_has_help_with_examples_and_its_flags_are_in_the_manual(self):
        manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
        for command in COMMANDS:
            text = self.out("help", command)
            self.assertEqual(self.out(command, "--help"), text)
            self.assertRegex(text, f"Examples:\n  parlor {command}")
            self.assertLessEqual(max(map(len, text.splitlines())), 100)
            for word in [f"parlor {command}", *re.findall(r"^  (--\w+)", text, re.M)]:
                self.assertIn(word, manual)

    def test_the_examples_of_play_work(self):
        for line in re.findall(r"^  parlor (.*)", self.out("help", "play"), re.M):
            self.run_parlor(*shlex.split(line), "--time=1")

    def test_flags_stand_anywhere_in_either_form(self):
        expected = self.out("perft", *FOOTBALL, "--set", "first=harvard", 1)
        self.assertIn("g13-", expected)
        self.assertEqual(
            self.out("--set=first=harvard", "perft", "--set", "setup=standard", "--", "yale-harvard", 1),
            expected,
        )

    def test_usage_errors(self):
        for line, message in [
            ("paly hex", "did you mean `play`?"),
            ("help paly", "did you mean `play`?"),
            ("play hex --palyers ai", "did you mean `--players`?"),
            ("play hex -time 5", "did you mean `--time`?"),
            ("play hex --radius 5", "`--set radius=VALUE`"),
            ("play hex size=5", "did you mean `--set size=5`?"),
            ("play", "`parlor list` shows the games"),
            ("play hex --time", "needs a value"),
            ("play hex --save --trace", "needs a value"),
            ("play hex --time 1s", "whole number"),
            ("play hex --time 0", "whole number"),
            ("play hex --seed -1", "whole number"),
            ("play hex --seed 18446744073709551616", "whole number"),
            ("play hex --players robot", "no player `robot`"),
            ("play hex --players ai,ai,ai", "has 2 seats"),
            ("list --json=yes", "takes no value"),
            ("list --seed 1", "does not take `--seed`"),
            ("list hex", "one word too many"),
            ("perft hex", "DEPTH"),
            ("perft hex -1", "whole number"),
            ("new mine --set size=3", "--extends"),
        ]:
            with self.subTest(line):
                run = self.run_parlor(*line.split(), status=2)
                self.assertTrue(run.stderr.startswith("parlor: error: "), run.stderr)
                self.assertIn(message, run.stderr)
                self.assertEqual(run.stdout, "")
        self.assertEqual(self.state_files(), [])

    def test_bad_input_is_status_1(self):
        self.assertRegex(self.err("play", "yale-harverd"), "^parlor: error: .*yale-harvard")
        self.assertIn("holding", self.err("rules", "yale-harvard", "--set", "holdin=no"))
        self.assertIn("missing.yaml", self.err("replay", "missing.yaml"))

    def test_a_folder_by_its_bare_name_gets_a_hint(self):
        self.out("new", "mine")
        self.assertIn("write `./mine`", self.err("rules", "mine"))
        self.assertIn("Mine (mine)", self.out("rules", "./mine"))

    def test_arguments_cannot_send_control_codes(self):
        self.assertNotIn("\x1b", self.err("\x1b[31mplay", status=2))


class Output(CliTest):
    def test_the_caret_allows_for_wide_characters(self):
        self.write("wide.yaml", "format: 1\n<<: {name: 将棋, game: tic-tac-toe, moves: [z9]}\n")
        for locale in "C.UTF-8", "C":
            first, line, caret = self.err("replay", "wide.yaml", env={"LANG": locale}).splitlines()
            self.assertTrue(first.startswith("wide.yaml:2:43: error: "), first)
            self.assertEqual(caret.index("^"), line.index("z9") + 2)

    def colored(self, **env):
        terminal = self.terminal("rules", "hex", env=env)
        self.assertEqual(terminal.finish(), 0)
        return b"\x1b" in terminal.raw

    def test_color_only_where_it_is_wanted(self):
        self.assertTrue(self.colored())
        self.assertTrue(self.colored(NO_COLOR=""))
        self.assertFalse(self.colored(NO_COLOR="1"))
        self.assertFalse(self.colored(TERM="dumb"))
        self.assertNotIn("\x1b", self.out("play", *FOOTBALL))

    def test_unicode_only_in_a_utf8_locale(self):
        for arguments in ["list"], ["list", "--json"], ["play", *FOOTBALL]:
            self.assertFalse(self.out(*arguments).isascii())
            self.assertTrue(self.out(*arguments, env={"LC_ALL": "C"}).isascii())

    def test_prose_wraps_to_the_terminal(self):
        terminal = self.terminal("rules", "yale-harvard", columns=50)
        terminal.finish()
        self.assertIn(max(map(len, terminal.text().splitlines())), range(45, 51))

    def test_a_closed_pipe_ends_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for arguments in ["list"], ["perft", *FOOTBALL, 2], ["play", *FOOTBALL, "--players", "random"]:
            self.assertEqual(self.err(*arguments, status=0, stdout=writer), "")

    def test_a_failed_write_is_an_error(self):
        with open("/dev/full", "w") as full:
            for arguments in ["list"], ["play", "hex"]:
                self.assertIn("cannot write the output", self.err(*arguments, stdout=full))


if __name__ == "__main__":
    unittest.main()
