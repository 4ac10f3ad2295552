"""Each of the Parker games, played to its result."""

import json
import re
import unittest

from support import CliTest

GAMES = [
    "yale-harvard",
    "kriegspiel-junior",
    "kriegspiel-junior-3",
    "kriegspiel-junior-4",
    "little-people",
    "little-people-4",
]


class WholeGames(CliTest):
    def test_the_computer_brings_each_to_a_result(self):
        for game in GAMES:
            with self.subTest(game):
                text = self.out(
                    "play", game, "--players", "ai", "--nodes", 200, "--seed", 1, "--save", f"{game}.yaml"
                )
                last = json.loads(self.out("replay", f"{game}.yaml", "--json").splitlines()[-1])
                self.assertIsNotNone(last["result"])
                self.assertEqual(text.count("\n• "), last["ply"])
                self.assertEqual(text.count("Last move:"), 1)
                self.assertRegex(text, "(wins?|drawn)\\.\nThe game is saved")

    def test_a_person_who_follows_the_hints_reaches_the_end(self):
        for game in "yale-harvard", "kriegspiel-junior":
            with self.subTest(game):
                terminal = self.terminal("play", game, "--nodes", "200", "--seed", "1", env={"NO_COLOR": "1"})
                terminal.prompt()
                text = terminal.say("auto")
                while "Game over>" not in text:
                    text = terminal.say(re.search("Try `(.*?)`", terminal.say("hint"))[1])
                self.assertRegex(text, "(wins|drawn)\\.")


if __name__ == "__main__":
    unittest.main()
