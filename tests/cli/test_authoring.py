"""new, check and test."""

import json
import re
import shlex
import unittest

import jsonschema
import yaml
from support import FULL_BOARD, MARKING, ROOT, CliTest

FAILING_HOOK = (
    'game:move "mark" { place = true, effect = function(pos) assert(pos:count(empty) > 5) end }\n'
    + FULL_BOARD
)
TESTS = """
    format: 1
    game: tic-tac-toe
    tests:
      - {name: good, moves: [a1], expect: {turn: o}}
      - {name: second, moves: [a1], expect: {legal: [%s]}}
"""


class Check(CliTest):
    def test_names_files_and_folders(self):
        self.record("folder/deep/game.yml", "hex", "a1")
        self.write("folder/board.yaml", "format: 1\ngrid: {columns: 2, rows: 2}\n")
        self.write("folder/.hidden/other.yaml", "[")
        run = self.run_parlor("check", "tic-tac-toe", "folder", "folder/board.yaml")
        self.assertEqual((run.stdout, run.stderr), ("Checked 4 files: no problems.\n", ""))

    def test_errors_in_words_and_json(self):
        self.write("bad.yaml", "format: 1\nextends: kriegspiel-junior\noptions: {dublets: no}\n")
        self.record("game.yaml", "bad.yaml", "")
        run = self.run_parlor("check", ".", status=1)
        self.assertRegex(
            run.stderr, r"\A./bad.yaml:3:11: error: .*`doublets`\?\n.*dublets: no}\n +\| {11}\^\n\Z"
        )
        self.assertEqual(run.stdout, "Checked 2 files: 1 error, 0 warnings.\n")
        [found] = json.loads(self.out("check", "bad.yaml", "--json", status=1))["diagnostics"]
        self.assertEqual(
            [found[key] for key in ("file", "line", "column", "severity")], ["bad.yaml", 3, 11, "error"]
        )
        self.assertIn("doublets", found["message"])

    def test_what_is_not_there(self):
        (self.folder / "empty").mkdir()
        found = json.loads(self.out("check", "missing.yaml", "empty/", "--json", status=1))["diagnostics"]
        self.assertRegex(str([each["message"] for each in found]), "missing.yaml.*no YAML file")

    def test_warnings_fail_only_when_strict(self):
        self.tiny_game(MARKING)
        self.assertIn("warning: a game can stall", self.err("check", "tiny.yaml", status=0))
        self.assertIn("0 errors, 1 warning.", self.out("check", "tiny.yaml", "--strict", status=1))

    def test_set(self):
        self.assertIn("size", self.err("check", "hex", "--set", "size=0"))

    def test_a_findings_record_can_be_pasted(self):
        self.tiny_game(FAILING_HOOK)
        printed = re.search("(?s)\n(# A record.*?# End of the record.\n)", self.err("check", "tiny.yaml"))[1]
        self.assertRegex(self.err("replay", self.write("pasted.yaml", printed)), "tiny.lua:1:.*assert")
        [found, *_] = json.loads(self.out("check", "tiny.yaml", "--json", status=1))["diagnostics"]
        self.assertIn(found["record"], printed)


class Test(CliTest):
    def test_a_failure_shows_the_problem_and_the_board(self):
        run = self.run_parlor("test", self.write("t.yaml", TESTS % "a1"), status=1)
        self.assertRegex(
            run.stdout, r"(?s)\AFAILED t.yaml:5: second\n  .*a1.*O to move.*\n1 passed, 1 failed\n\Z"
        )
        self.assertRegex(run.stderr, r"^t.yaml:5:\d+: error: ")

    def test_a_folder_a_ruleset_and_a_name(self):
        self.tiny_game()
        self.write("tests/deep/t.yaml", TESTS % "b2")
        for operand in ".", "tiny.yaml":
            self.assertTrue(self.out("test", operand).endswith("\n2 passed, 0 failed\n"))
        self.assertEqual(
            self.out("test", "hex").splitlines()[-1], self.out("test", ROOT / "rulesets/hex").splitlines()[-1]
        )

    def test_a_broken_file_is_a_failure(self):
        self.write("t.yaml", "format: 1\ngame: hex\ntests: [")
        self.assertTrue(self.out("test", ".", "missing.yaml", status=1).endswith("0 passed, 2 failed\n"))

    def test_finding_none_is_an_error(self):
        for operand in self.tiny_game(), ".":
            run = self.run_parlor("test", operand, status=1)
            self.assertIn("found no rule test", run.stderr)
            self.assertEqual(run.stdout, "0 passed, 0 failed\n")


class New(CliTest):
    def assert_sound(self, folder):
        self.assertEqual(self.err("check", "--strict", folder, status=0), "")
        self.assertRegex(self.out("test", folder), "\n[1-9] passed, 0 failed\n")

    def assert_fits_its_schema(self, name):
        path = self.folder / name
        schema_path = (
            path.parent / re.match(r"# yaml-language-server: \$schema=(.*)", self.read(name))[1]
        ).resolve()
        schema = json.loads(self.read(schema_path))
        resolver = jsonschema.RefResolver(schema_path.as_uri(), schema)
        jsonschema.validate(yaml.safe_load(self.read(name)), schema, resolver=resolver)

    def test_a_whole_game_and_the_commands_that_it_suggests(self):
        commands = re.findall("^  parlor (.*)", self.out("new", "games/Été: it's mine"), re.M)
        self.assertEqual([command.split()[0] for command in commands], ["play", "rules", "check", "test"])
        for command in commands:
            self.out(*shlex.split(command))
        self.assert_sound("games")
        self.assertIn(" wins.", self.out("play", "games/Été: it's mine", "--players", "random", "--seed", 1))

    def test_editors_are_wired_up_with_copies_of_the_docs(self):
        self.out("new", "whole")
        self.out("new", "variant", "--extends", "little-people")
        for name in "whole", "variant":
            self.assert_fits_its_schema(f"{name}/{name}.yaml")
            self.assert_fits_its_schema(f"{name}/tests/{name}.yaml")
        self.assertEqual(json.loads(self.read("whole/.luarc.json"))["workspace.library"], [".parlor/stubs"])
        for part in "schemas", "stubs":
            self.assertEqual(
                *[
                    {file.name: file.read_bytes() for file in (folder / part).iterdir()}
                    for folder in (ROOT / "docs", self.folder / "whole/.parlor")
                ]
            )

    def test_a_variant_is_sound(self):
        self.out("new", "mine", "--extends", "yale-harvard")
        self.assert_sound("mine")
        self.assertRegex(
            self.read("mine/mine.lua"), r'"kickoff" \(move\)\n-- +To start(.*\n){2}-- +Conditions: rush_line'
        )

    def test_every_games_comments_can_be_uncommented(self):
        for game in json.loads(self.out("list", "--json"))["games"]:
            name = game["id"]
            with self.subTest(name):
                self.out("new", name, "--extends", name)
                ruleset, lua = f"{name}/{name}.yaml", f"{name}/{name}.lua"
                self.write(ruleset, self.read(ruleset).replace("\n  # ", "\n  "))
                self.out("test", name)
                code = re.findall(r"^-- (game:.*|  \w.*|})$", self.read(lua), re.M)
                self.write(lua, "\n".join(code))
                rules = json.loads(self.out("rules", ruleset, "--json"))
                self.assertEqual(
                    list(self.saved(ruleset).get("options") or {}),
                    [each["name"] for each in rules["options"]],
                )
                self.assertIn("closed_spot", [rule["name"] for rule in rules["rules"]])

    def test_set_writes_an_option_out(self):
        self.out("new", "small", "--extends", "hex", "--set", "size=3")
        self.assertEqual(self.saved("small/small.yaml")["options"], {"size": 3})
        self.assert_sound("small")

    def test_a_parents_path_is_right_from_the_new_folder(self):
        self.out("new", "old games/base")
        self.out("new", "a/b/mine/", "--extends", "old games/base/base.yaml")
        self.assertEqual(self.saved("a/b/mine/mine.yaml")["extends"], "../../../old games/base/base.yaml")
        self.assert_sound("a")

    def test_nothing_is_overwritten_or_left_half_made(self):
        self.write("taken/notes.txt", "mine")
        self.record("game.yaml", "hex", "")
        for arguments, message in [
            (["taken"], "already exists"),
            (["taken/notes.txt"], "already exists"),
            (["taken/notes.txt/below"], "cannot make"),
            (["a\\b"], "backslash"),
            (["mine", "--extends", "hax"], "`hex`"),
            (["mine", "--extends", "game.yaml"], "is a record"),
        ]:
            self.assertIn(message, self.err("new", *arguments))
        self.assertEqual(
            sorted(path.name for path in self.folder.rglob("*")), ["game.yaml", "notes.txt", "taken"]
        )


if __name__ == "__main__":
    unittest.main()
