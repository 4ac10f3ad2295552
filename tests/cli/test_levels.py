"""The computer's levels and node budgets, in `play` and `hint`."""

import json
import unittest

from support import CliTest


class Levels(CliTest):
    def hint(self, *arguments):
        return json.loads(self.out("hint", *arguments, "--json"))["move"]

    def test_a_saved_game_keeps_its_level(self):
        text = self.out("play", "tic-tac-toe", "--players", "human,Easy", "--save", "game.yaml", stdin="b2\n")
        self.assertIn("The computer (easy) plays", text)
        self.assertIn("easy", str(self.saved()["players"]))
        self.assertIn("The computer (easy) plays", self.out("play", "game.yaml"))

    def test_each_seat_plays_at_its_own_level(self):
        for seed, players in enumerate(["hard,greedy", "greedy,hard"]):
            self.out("play", "hex", "--set", "size=7", "--players", players, "--nodes", 20000,
                     "--seed", seed, "--save", f"{seed}.yaml")
        results = [
            json.loads(self.out("replay", f"{seed}.yaml", "--json").splitlines()[-1]) for seed in range(2)
        ]
        self.assertNotEqual(results[0]["result"]["winners"], results[1]["result"]["winners"])

    def test_nodes_and_a_seed_repeat_a_game_on_any_threads(self):
        for name, seed, threads in [("a.yaml", 1, 1), ("b.yaml", 1, 2), ("c.yaml", 2, 1)]:
            self.out("play", "four-in-a-row", "--players", "hard,medium", "--nodes", 500, "--seed", seed,
                     "--threads", threads, "--save", name)
        self.assertEqual(self.saved("a.yaml")["moves"], self.saved("b.yaml")["moves"])
        self.assertNotEqual(self.saved("a.yaml")["moves"], self.saved("c.yaml")["moves"])

    def test_every_level_hints_at_a_win(self):
        record = self.record("near.yaml", "tic-tac-toe", "a1, b1, a2, b2")
        for level in ["greedy", "easy", "medium", "hard", "ai"]:
            self.assertEqual(self.hint(record, "--level", level, "--nodes", 100), "a3")

    def test_an_unknown_level_is_refused_with_the_choices(self):
        text = self.err("hint", "hex", "--level", "expert", status=2)
        self.assertIn("no level `expert`; choose `easy`, `medium`, `hard`", text)


if __name__ == "__main__":
    unittest.main()
