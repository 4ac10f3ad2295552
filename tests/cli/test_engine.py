"""`parlor engine`."""

import json
import os
import subprocess
import sys
import unittest

from support import MARKING, PARLOR, PATIENCE, ROOT, CliTest


class Engine(CliTest):
    def answers(self, *commands, arguments=()):
        lines = [line if isinstance(line, str) else json.dumps({"command": line[0], **line[1]}) for line in commands]
        return [json.loads(line) for line in self.out("engine", *arguments, stdin="\n".join(lines)).splitlines()]

    def test_a_game(self):
        new, played, why, fine, legal, hint, undone, state, record = self.answers(
            ("new", {"game": "yale-harvard", "options": {"setup": "standard", "holding": False}, "id": [7]}),
            ("play", {"moves": ["G7 g12", "h13-h11"]}),
            ("why_not", {"move": "g12-g10"}),
            ("why_not", {"move": "g12-b12"}),
            ("legal", {}),
            ("hint", {"nodes": 200.0, "level": "easy"}),
            ("undo", {}),
            ("state", {}),
            ("record", {}),
        )
        self.assertEqual((new["ok"], new["id"], new["turn"], new["result"]), (True, [7], "yale", None))
        self.assertEqual([move["move"] for move in played["played"]], ["g7-g12", "h13-h11"])
        self.assertEqual((why["refusal"]["rule"], fine["refusal"]), ("run", None))
        self.assertEqual([move["text"] for move in legal["moves"]], played["legal"])
        self.assertIn(hint["move"], played["legal"])
        self.assertEqual((undone["ply"], state["turn"]), (1, "harvard"))
        [carrier] = state["position"]["pieces"]["g12"]
        self.assertEqual((carrier["side"], carrier["kind"], carrier["variables"]), ("yale", "5", {"ball": True}))
        [again] = self.answers(("new", {"record": record["record"]}))
        self.assertEqual(again["legal"], state["legal"])

    def test_a_seed_decides_the_dice_and_undo_gives_no_fresh_throw(self):
        game = [("new", {"game": "little-people", "seed": 5}), ("step", {}), ("step", {}), ("undo", {}), ("step", {})]
        answers = self.answers(*game, *game)
        self.assertEqual(answers[:5], answers[5:])
        self.assertEqual(answers[2], answers[4])
        self.assertRegex(answers[2]["played"][0]["move"], "^roll:")

    def test_each_bad_line_gets_an_error_and_changes_nothing(self):
        bad = [
            ("{", "not JSON"),
            ("[1]", "each line is an object"),
            ('{"command": "go"}', "`why_not`"),
            ("x" * 9_000_000, "limited to 8 MB"),
            (("new", {}), "needs `game`"),
            (("new", {"game": "hexx"}), "did you mean `hex`"),
            (("new", {"game": "hex", "options": {"size": 99}}), "99"),
            (("new", {"record": "format: 1"}), "needs `game`"),
            (("play", {"moves": ["a1", "a1"]}), "occupied"),
            (("play", {"move": 3}), "needs either"),
            (("step", {}), "plays itself"),
            (("undo", {"count": 2}), "from 0 to 1"),
            (("hint", {"time": -1}), "whole numbers"),
            (("hint", {"level": "wizard"}), "`easy`"),
        ]
        before, *answers, after = self.answers(
            ("state", {}),
            *[line for line, _ in bad],
            ("state", {}),
            arguments=[self.record("g.yaml", "tic-tac-toe", "b2")],
        )
        self.assertEqual(len(answers), len(bad))
        for (_, words), answer in zip(bad, answers):
            self.assertIs(answer["ok"], False)
            self.assertIn(words, answer["error"])
        self.assertEqual(before, after)
        self.assertIn("send `new` first", self.answers(("state", {}))[0]["error"])

    def test_a_misspelt_key_shows_and_a_seed_may_be_large(self):
        new, record = self.answers(("new", {"game": "hex", "option": {}, "seed": str(2**64 - 1)}), ("record", {}))
        self.assertEqual(new["ignored"], ["option"])
        self.assertIn(f"seed: {2**64 - 1}", record["record"])

    def test_a_failing_hook_is_located(self):
        game = self.tiny_game(MARKING.replace("true", 'true, effect = function() error "no" end'))
        failed, state = self.answers(("play", {"move": "a1"}), ("state", {}), arguments=[game])
        self.assertEqual(
            (failed["problems"][0]["file"], failed["problems"][0]["line"], state["ply"]), ("tiny.lua", 1, 0)
        )

    def test_line_ends_blank_lines_and_quit(self):
        answers = self.answers('\ufeff{"command": "rules"}\r', " \r", ("quit", {}), ("state", {}), arguments=["hex"])
        self.assertEqual([answer["ok"] for answer in answers], [True, True])
        self.assertEqual(len(answers[0]["equipment"]["board"]["spots"]), 121)

    def test_a_closed_pipe_ends_it_cleanly(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.assertEqual(self.err("engine", "hex", stdin='{"command": "state"}\n' * 50, stdout=writing, status=0), "")
        os.close(writing)

    def test_the_python_example(self):
        environment = {**self.environment, "PATH": os.path.dirname(PARLOR)}
        said = subprocess.check_output(
            [sys.executable, ROOT / "docs/examples/play.py"], env=environment, timeout=PATIENCE
        )
        self.assertRegex(said.decode(), r"(?s)^X marks a1\.\n.*Winners: \['o'\]\n$")


if __name__ == "__main__":
    unittest.main()
