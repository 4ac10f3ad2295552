"""The computer's levels and node budgets, in `play`, `hint` and `sim`."""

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
        for players, winner in [("hard,greedy", "black"), ("greedy,hard", "white")]:
            self.out("play", "hex", "--set", "size=7", "--players", players, "--nodes", 5000, "--seed", 1,
                     "--save", f"{winner}.yaml")
            last = json.loads(self.out("replay", f"{winner}.yaml", "--json").splitlines()[-1])
            self.assertEqual(last["result"]["winners"], [winner])

    def test_each_level_beats_the_one_below(self):
        # The seats rotate, so two players of one strength would each win about half.
        for players in ["hard,medium", "medium,easy", "easy,greedy"]:
            with self.subTest(players):
                totals = json.loads(self.out("sim", "four-in-a-row", "--players", players, "--rotate",
                                             "--games", 14, "--nodes", 15000, "--seed", 1, "--json"))
                wins, losses = totals["player_wins"]
                self.assertGreater(wins, 1.5 * losses)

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
