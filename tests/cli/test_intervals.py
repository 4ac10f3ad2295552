"""The lab's intervals and its advice, held to the truth over many seeded runs."""

import json
import math
import re
import statistics
import unittest
from typing import Any

from support import MARKING, ROOT, TINY_GAME, CliTest

Run = dict[str, Any]

# Chance settles the game at once.
LOTTERY = MARKING + """
    game:chance "lot" { choices = {"white", "black", "nobody"}, weights = {%d, %d, %d},
        effect = function(pos, move) if move.choice == "nobody" then pos:draw() else pos:win(move.choice) end end }
"""

# `hit` fires again and again until chance says `stop`: first with one weight, and then with another.
STREAK = MARKING + """
    game:chance "hit" { choices = {"x"}, weights = function(pos) return pos:count(empty) == 9 and %d or %d end,
        effect = function(pos) if pos:count(empty) == 9 then pos:put("S", "a1", "white") end end }
    game:chance "stop" { choices = {"x"}, weights = function(pos) return pos:count(empty) == 9 and %d or %d end,
        effect = function(pos) pos:draw() end }
"""


def coverage(estimates: list[Run], truth: float) -> float:
    return statistics.mean(estimate["low"] <= truth <= estimate["high"] for estimate in estimates)


class Simulated(CliTest):
    def game(self, name: str, lua: str) -> str:
        self.write(f"{name}.lua", lua)
        return self.write(f"{name}.yaml", TINY_GAME.replace("tiny.lua", f"{name}.lua"))

    def compare(self, *arguments: object) -> list[Run]:
        return list(json.loads(self.out("compare", *arguments, "--threads", 1, "--json"))["runs"])

    def repeat(self, times: int, game: str, *flags: object) -> list[Run]:
        """Each game of a comparison has a seed of its own."""
        return [run["estimates"] for run in self.compare(*[game] * times, "--seed", 1, *flags)]

    def assert_between(self, value: float, least: float, most: float) -> None:
        self.assertTrue(least <= value <= most, f"{value} is not from {least} to {most}")


class Rules(Simulated):
    def estimates(self, percent: int, again: int, games: int, times: int = 200) -> list[Run]:
        game = self.game("streak", STREAK % (percent, again, 100 - percent, 100 - again))
        return [run["rule:hit"] for run in self.repeat(times, game, "--games", games)]

    def test_a_rule_that_fires_once_in_few_games_or_in_nearly_all(self):
        for percent, games in (1, 100), (1, 400), (99, 100):
            with self.subTest(percent=percent, games=games):
                self.assert_between(coverage(self.estimates(percent, 0, games), percent / 100), 0.92, 0.997)

    def test_a_rare_rule_that_fires_several_times_when_it_does(self):
        self.assert_between(coverage(self.estimates(1, 60, 500), 0.01 / (1 - 0.6)), 0.92, 0.997)

    def test_a_rule_that_never_fired_may_yet(self):
        estimate = self.estimates(0, 0, 100, times=2)[1]
        self.assertEqual((estimate["value"], estimate["low"], round(estimate["high"], 4)), (0, 0, 0.037))
        self.assertEqual([round(estimate["difference"][end], 4) for end in ("low", "high")], [-0.037, 0.037])


class Rotation(Simulated):
    def test_intervals_are_as_wide_as_the_noise(self):
        for players in "greedy,random", "random,random":
            runs = self.repeat(200, "tic-tac-toe", "--players", players, "--rotate", "--games", 100)
            for key in "wins:x", "wins:o", "first_mover_wins", "draws", "player_wins:random#2":
                with self.subTest(players=players, key=key):
                    estimates = [run[key] for run in runs]
                    values = [estimate["value"] for estimate in estimates]
                    width = statistics.mean(estimate["high"] - estimate["low"] for estimate in estimates)
                    self.assert_between(width / (2 * 1.96 * statistics.stdev(values)), 0.85, 1.25)
                    self.assert_between(coverage(estimates, statistics.mean(values)), 0.9, 0.995)

    def test_shards_without_rotations_still_merge(self):
        run = "tic-tac-toe", "--players", "greedy,random", "--rotate", "--games", 40, "--seed", 1
        shards = [json.loads(self.out("sim", *run, "--shard", part)) for part in ("1/2", "2/2")]
        for older in range(2):
            lines = [json.dumps({k: v for k, v in shard.items() if (k, i) != ("rotations", older)})
                     for i, shard in enumerate(shards)]
            merged = json.loads(self.out("merge", "-", "--json", stdin="\n".join(lines)))
            self.assertEqual((merged["games"], "rotations" in merged), (40, False))


class GamesNeeded(Simulated):
    def test_the_manuals_table_is_holms(self):
        rows = re.findall(r"^\| \d+ variants? \| (\d+) \|(.*)\|$", (ROOT / "docs/lab.md").read_text(), re.MULTILINE)
        self.assertEqual(len(rows), 3)
        quantile = statistics.NormalDist().inv_cdf
        for tests, cells in rows:
            for change, cell in zip((0.1, 0.05, 0.02, 0.01), cells.split("|")):
                needed = 0.5 * ((quantile(1 - 0.025 / int(tests)) + quantile(0.8)) / change) ** 2
                self.assert_between(int(cell.replace(",", "")) / needed, 1, 1.1)

    def test_so_many_games_show_a_true_change_four_times_in_five(self):
        games = self.game("even", LOTTERY % (49, 49, 2)), self.game("uneven", LOTTERY % (59, 39, 2))
        text = " ".join(self.out("compare", *games, "--games", 500, "--seed", 1).split())
        needed = int(re.findall(r"one point takes about ([\d,]+) games", text)[0].replace(",", "")) // 100
        runs = [self.compare(*games, "--games", needed, "--seed", seed)[1]["estimates"]
                for seed in range(0, 400, 2)]
        changes = [run["decided_wins:white"]["difference"] for run in runs]
        self.assert_between(statistics.mean(change["verdict"] == "real" for change in changes), 0.76, 0.92)
        told = statistics.median(change["games_to_tell"] * change["value"] ** 2 for change in changes) / 0.1**2
        self.assertTrue(math.isclose(told, needed, rel_tol=0.06), (told, needed))


if __name__ == "__main__":
    unittest.main()
