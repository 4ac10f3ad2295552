"""The two promises: the files and names of the first release keep working."""

import hashlib
import json
import re
import shutil
import unittest

from support import ROOT, CliTest

FROZEN = ROOT / "tests/format1"


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


class Observing(CliTest):
    def engine(self, file, *commands):
        lines = "".join(json.dumps({"command": command}) + "\n" for command in commands)
        return [json.loads(line) for line in self.out("engine", file, stdin=lines).splitlines()]

    def course_of(self, save):
        """Every position of a saved game, and what its seed throws next."""
        lines = [json.loads(line) for line in self.out("replay", save, "--json").splitlines()]
        positions = [[line["turn"], sorted(line["legal"]), line["result"]] for line in lines]
        throw = [move["move"] for move in self.engine(save, "step")[0].get("played", [])]
        return {"moves": len(lines) - 1, "result": lines[-1]["result"], "next": throw, "positions": digest(positions)}

    def shape_of(self, board):
        self.write("any.lua", 'game:move "m" {}')
        game = self.write("any.yaml", f"format: 1\nboard: {board}\nrules: any.lua\nsides: [a]\n")
        board = self.engine(game, "rules")[0]["equipment"]["board"]
        return {
            "spots": " ".join(spot["name"] for spot in board["spots"]),
            "ways": digest([board["roads"], board["zones"]]),
        }

    def names_in(self, game):
        """Those that a variant or a record may use."""
        told = self.engine(game, "rules")[0]
        names = [option["name"] for option in told["game"]["options"]] + [side["id"] for side in told["game"]["sides"]]
        for rule in told["game"]["rules"]:
            names += [rule["name"]] + [f"{rule['name']}.{condition}" for condition in rule["conditions"]]
        return names + [item["name"] for part in ("phases", "variables") for item in told["equipment"][part]]

    def public_names(self):
        commands = re.findall(r"^  (\w+)\b(?<!parlor)", self.out("help"), re.M)
        stubs = "".join(path.read_text() for path in ROOT.glob("docs/stubs/*.lua"))
        return {
            "c": re.findall(r"\b(?:parlor|PARLOR)_\w+", (ROOT / "interp/include/parlor.h").read_text()),
            "lua": re.findall(r"^(?:function |---@field )?([\w:]+)(?:\(| = |\?? \S)", stubs, re.M),
            **{command: re.findall(r"^  (--[\w-]+)", self.out("help", command), re.M) for command in commands},
        }


class FormatOne(Observing):
    expected = json.loads((FROZEN / "expected.json").read_text())

    def test_saved_games(self):
        self.assertEqual({path.name for path in FROZEN.glob("saves/*")}, set(self.expected["saves"]))
        for name, course in self.expected["saves"].items():
            with self.subTest(name):
                self.assertEqual(self.course_of(FROZEN / "saves" / name), course)

    def test_a_save_under_unchanged_rules_resumes_without_a_warning(self):
        shutil.copytree(FROZEN, self.folder / "copy")
        run = self.run_parlor("play", "copy/saves/tides.yaml", "--nodes", 10)
        self.assertEqual(run.stderr, "")
        self.assertIn("You play The Sun and Star. The computer (easy) plays Moon.", " ".join(run.stdout.split()))

    def test_boards(self):
        for name, shape in self.expected["boards"].items():
            with self.subTest(name):
                found = self.shape_of(FROZEN / "boards" / name if "." in name else name)
                self.assertLessEqual(set(shape["spots"].split()), set(found["spots"].split()))
                self.assertTrue("." not in name or found == shape)

    def test_rulesets_and_rule_tests(self):
        self.out("check", FROZEN / "rulesets", FROZEN / "boards")
        self.assertIn("2 passed, 0 failed", self.out("test", FROZEN / "records"))

    def test_no_public_name_has_gone(self):
        present = self.public_names()
        for part, names in self.expected["names"].items():
            with self.subTest(part):
                self.assertLessEqual(set(names.split()), set(present[part] if part in present else self.names_in(part)))


if __name__ == "__main__":
    unittest.main()
