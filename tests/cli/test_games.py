"""The bundled games, and those written as a stranger would: their counts and their rule tests."""

import re
import unittest

import yaml

from support import ROOT, CliTest

HOUSE_RULES = ["forward-pass", "three-touchdowns", "short-holds", "flanking", "columns"]


def lines_of_lua(name):
    [path] = ROOT.glob(f"rulesets/*/*{name}.lua")
    return len(path.read_text(encoding="utf-8").splitlines())


class Games(CliTest):
    def test_perft(self):
        for case in yaml.safe_load((ROOT / "tests/games/perft.yaml").read_text()):
            settings = ["--set", case["set"]] if "set" in case else []
            for depth in range(1, case["tested"] + 1):
                with self.subTest(case["game"], depth=depth):
                    total = self.out("perft", case["game"], depth, *settings, cwd=ROOT).splitlines()[-1]
                    self.assertEqual(int(total), case["counts"][depth - 1])

    def test_rule_tests_pass(self):
        folders = sorted([*ROOT.glob("rulesets/*/tests"), *ROOT.glob("tests/games/*/tests")])
        self.assertRegex(self.out("test", *folders).splitlines()[-1], r"^\d+ passed, 0 failed$")

    def test_each_ruling_and_each_house_rule_has_tests(self):
        files = {path.stem: yaml.safe_load(path.read_text()) for path in ROOT.glob("rulesets/*/tests/*.yaml")}
        names = " ".join(path.read_text() for path in ROOT.glob("rulesets/*/tests/*.yaml"))
        wanted = [f"{letter}{n}" for letter, last in (("Y", 9), ("K", 9), ("L", 4)) for n in range(1, last + 1)]
        self.assertEqual(set(re.findall(r"name: ([YKL]\d) ", names)), set(wanted))
        for name in HOUSE_RULES:
            self.assertIn(name, files[name]["game"])

    def test_small_games_stay_small(self):
        for name in [*HOUSE_RULES, "breakthrough", "four-in-a-row"]:
            self.assertLess(lines_of_lua(name), 25, name)


if __name__ == "__main__":
    unittest.main()
