"""What the computer knows: `learn`, --knowledge, learning in the background, hints and reviews."""

import json
import re
import signal
import time
import unittest
from pathlib import Path

from serving import ServerTest
from support import FULL_BOARD, MARKING, PATIENCE

# O's second move, b1, is the only mistake: after it X forks.
FORKED = "b2, a1, c3, b1, c1, c2, a3"


class KnowledgeTest(ServerTest):
    def data(self, *arguments, **options):
        return json.loads(self.out(*arguments, "--json", **options))

    def own_game(self, name="mine", size=4):
        """No shipped knowledge is for these rules."""
        return self.write(f"{name}.yaml", f"format: 1\nextends: hex\noptions: {{size: {size}}}\n")

    def known(self, game, *flags, **options):
        return self.data("hint", game, "--nodes", 10, *flags, **options)["knowledge"]


class Learn(KnowledgeTest):
    def test_what_is_learned_is_found_continued_shipped_and_replaced(self):
        game = self.own_game()
        first = self.data("learn", game, "--work", 1, "--fresh", "--threads", 2)
        knowledge, match = first["knowledge"], first["match"]
        self.assertEqual((first["before"]["origin"], knowledge["origin"]), ("rules", "learned"))
        self.assertEqual(list(self.cache.iterdir()), [Path(first["file"])])
        self.assertTrue(match["low"] <= match["score"] <= match["high"] and match["games"], match)
        self.assertEqual(match["verdict"] == "stronger", match["low"] > 0.5, match)
        self.assertEqual(self.known(game), knowledge)
        self.assertEqual(self.known(game, "--knowledge", "rules")["origin"], "rules")

        # It stops once its bar shows some games, so an hour is never waited for.
        terminal = self.terminal("learn", game, "--seconds", "3600", "--threads", "1", "-o", "mine.knowledge")
        terminal.expect(r"Learning .* [1-9]\d* games")
        terminal.process.send_signal(signal.SIGTERM)
        self.assertEqual(terminal.finish(), 0)
        self.assertRegex(" ".join(terminal.text().split()), r"Stopped after \d+ games .* against what it knew before")
        shipped = self.known(game)
        self.assertEqual(shipped["origin"], "shipped")
        self.assertGreater(shipped["games"], knowledge["games"])

        self.assertEqual(self.known(game, "--knowledge", first["file"])["id"], knowledge["id"])
        for command in "hint", "play", "engine", "serve":
            self.assertIn("another game", self.err(command, "reversi", "--knowledge", first["file"]))

        (self.folder / "mine.knowledge").unlink()
        Path(first["file"]).write_bytes(Path(first["file"]).read_bytes()[:100])
        for run in self.run_parlor("hint", game, "--time", 1), self.run_parlor("play", game, "--time", 1, stdin="hint"):
            self.assertEqual(run.stderr.count("note: the computer ignores"), 1, run.stderr)
            self.assertIn("Try `", run.stdout)

    def test_a_game_without_choices_ends_at_once(self):
        forced = self.tiny_game('game:move "mark" { place = true, onto = spots "a1" & empty }\n' + FULL_BOARD)
        for game in "snakes-and-ladders", forced:
            self.assertIn("nothing to learn", self.out("learn", game, "--seconds", 3600))
        self.assertEqual(self.data("learn", "goose")["games"], 0)
        self.assertFalse(self.cache.exists())

    def test_mistakes_are_found_before_any_learning(self):
        game = self.own_game()
        self.assertIn("not both", self.err("learn", game, "--seconds", 1, "--work", 1, status=2))
        self.assertIn("cannot go with", self.err("learn", game, "--fresh", "--knowledge", "kept", status=2))
        self.assertIn("ruleset's own file", self.err("learn", game, "--seconds", 3600, "-o", game))
        self.assertIn("no/such", self.err("learn", game, "--seconds", 3600, "-o", "no/such.knowledge"))
        self.cache.parent.write_text("a file in the folder's way")
        self.assertIn("`--output FILE` keeps it", self.err("learn", game, "--seconds", 3600))
        self.assertIsNotNone(self.known(game))


class Flag(KnowledgeTest):
    def test_the_environment_gives_the_default_and_a_wrong_word_is_refused(self):
        nothing = {"PARLOR_KNOWLEDGE": "none"}
        self.assertIsNone(self.known("hex", env=nothing))
        self.assertEqual(self.known("hex", "--knowledge", "rules", env=nothing)["origin"], "rules")
        self.assertIn("not `kpet`", self.err("hint", "hex", "--knowledge", "kpet", status=2))
        self.assertIn("PARLOR_KNOWLEDGE must be", self.err("hint", "hex", env={"PARLOR_KNOWLEDGE": "kpet"}, status=2))
        self.assertIn("gone.knowledge", self.err("play", "hex", "--knowledge", "gone.knowledge"))
        self.assertIn("name that GAME", self.err("serve", "--knowledge", "gone.knowledge", status=2))

    def test_nodes_name_the_knowledge(self):
        game, auto = self.own_game(), {"PARLOR_KNOWLEDGE": "auto"}
        known = self.known(game)
        self.assertIn(known["id"], self.out("hint", game, "--nodes", 10))
        self.assertNotIn(known["id"], self.out("hint", game, "--time", 1))
        self.assertEqual(self.out("play", game, "--players", "hard", "--nodes", 50, env=auto).count(known["id"]), 1)
        answer = json.loads(self.out("engine", game, "--nodes", 10, stdin='{"command": "hint"}'))
        self.assertEqual(answer["knowledge"], known)
        server = self.serve(game, "--players", "hard", "--nodes", 50, env=auto)
        server.act(server.act(server.home(), "step"), "step")
        self.assertEqual(server.said().count(known["id"]), 1)


class Background(KnowledgeTest):
    def test_the_server_learns_quietly_and_tables_share_it(self):
        self.environment["PARLOR_KNOWLEDGE"] = "auto"
        noisy = 'game:trigger "noise" { after = "mark", effect = function() print("noise") end }\n'
        server = self.serve(self.tiny_game(MARKING + FULL_BOARD + noisy), "--players", "human", "--time", 1)
        view, deadline = server.home(), time.monotonic() + PATIENCE
        self.assertEqual(server.act(view, "hint")["knowledge"]["origin"], "rules")
        while server.act(view, "hint")["knowledge"]["origin"] != "learned":
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)
            view = server.act(view, "pause", paused=False)  # a hint is kept for as long as the version lasts
        self.assertEqual(server.act(server.start("tiny"), "hint")["knowledge"]["origin"], "learned")
        self.tiny_game(MARKING + FULL_BOARD + 'game:note "new" { text = "New rules." }\n')
        self.assertEqual(server.act(server.next_view(view), "hint")["knowledge"]["origin"], "rules")
        self.assertEqual(server.said(), "")


class Hints(KnowledgeTest):
    def test_the_best_moves_come_with_their_chances(self):
        record = self.record("game.yaml", "tic-tac-toe", "a1, b1, a2, b2")
        hint = self.data("hint", record, "--nodes", 5000)
        chances = [each["chance"] for each in hint["moves"]]
        self.assertEqual([each["move"] for each in hint["moves"]][:2], ["a3", "b3"])
        self.assertEqual((chances[0], chances[2]), (1, 0))
        lines = self.out("hint", record, "--nodes", 5000).splitlines()
        self.assertEqual((lines[0], lines[2]), ("Try `a3`: X marks a3.", " 100%  a3  X marks a3."))
        self.assertIn(lines[2], self.out("play", record, "--players", "human", "--nodes", 5000, stdin="hint"))
        asked = '{"command": "hint", "chances": true}\n{"command": "hint"}\n{"command": "hint", "chances": 3}'
        rich, plain, wrong = map(json.loads, self.out("engine", record, "--nodes", 5000, stdin=asked).splitlines())
        self.assertEqual((rich["moves"][0], "moves" in plain, wrong["ok"]), (hint["moves"][0], False, False))

    def test_without_knowledge_there_is_one_move(self):
        for flags in ["--knowledge", "none"], ["--level", "greedy"]:
            [only] = self.data("hint", "hex", "--nodes", 10, *flags)["moves"]
            self.assertIsNone(only["chance"])


class Reviews(KnowledgeTest):
    def review(self, record):
        return self.data("replay", record, "--review", "--nodes", 50000)

    def test_the_losing_move_is_found(self):
        record = self.record("game.yaml", "tic-tac-toe", FORKED)
        review = self.review(record)
        [mistake] = review["mistakes"]
        self.assertEqual([mistake[key] for key in ("ply", "side", "move", "after")], [4, "o", "b1", 0])
        self.assertIn(mistake["better"], ["c1", "a3"])
        self.assertEqual(mistake["better_spots"], [mistake["better"]])
        self.assertEqual(review["teams"][0]["chances"][4:], [1] * 4)
        self.assertEqual((review["leads"][-1]["team"], review["luck"]), (0, None))
        told = self.out("replay", record, "--review", "--nodes", 50000, env={"LANG": "C"})
        self.assertRegex(told, r"\nX  \S+#{12}\nO  \S+_{12}\n")
        played = self.out("play", record, "--players", "human", "--nodes", 2000, stdin="review\nundo\na3")
        for text in told, played:
            self.assertIn("At move 4, O played `b1`", text)
        self.assertEqual(played.count("X wins."), 2)

    def test_luck_is_no_mistake(self):
        self.out("play", "goose", "--players", "random", "--seed", 1, "--save", "game.yaml")
        review = self.review("game.yaml")
        self.assertEqual((review["mistakes"], review["luck"]["side"], len(review["teams"])), ([], "chance", 4))
        for chances in zip(*(team["chances"] for team in review["teams"])):
            self.assertAlmostEqual(sum(chances), 1, delta=0.003)

    def test_partners_share_a_line_and_a_resignation_is_told(self):
        self.out("play", "kriegspiel-junior-4", "--players", "random,human", "--seed", 1, "--nodes", 1,
                 "--save", "game.yaml", stdin="resign")
        review = self.data("replay", "game.yaml", "--review", "--nodes", 100)
        self.assertEqual([len(team["sides"]) for team in review["teams"]], [2, 2])
        self.assertRegex(review["summary"], r"resigned with a chance of \d+%")

    def test_there_must_be_something_to_review(self):
        self.assertIn("no move has been made", self.err("replay", "hex", "--review"))
        self.assertIn("no move has been made", self.err("play", "hex", stdin="review"))
        self.assertIn("--time needs --review", self.err("replay", "hex", "--time", 5, status=2))

    def test_the_server_reviews_the_game_that_is_on_the_table(self):
        server = self.serve("--nodes", 2000)
        *moves, last = re.findall(r"\w+", FORKED)
        view = server.play(server.start("tic-tac-toe"), *moves)
        path = f"/api/tables/{view['id']}/review"
        self.assertEqual(server.fetch(path).status, 409)
        view = server.play(view, last)
        self.assertEqual(server.fetch(path + "?wait=0").status, 202)
        view = server.act(server.act(server.act(view, "undo"), "undo"), "resign")
        review = server.fetch(path).data
        self.assertEqual((review["ply"], review["line"], review["provisional"]), (5, view["line"], False))
        self.assertEqual([mistake["move"] for mistake in review["mistakes"]], ["b1"])
        self.assertEqual(server.fetch(path + "?wait=0").data, review)


if __name__ == "__main__":
    unittest.main()
