"""Games with secrets through the server's routes: each seat gets its own view, and nothing else."""

import re
import unittest

import yaml

from serving import ServerTest

QUERIES = "/setting /history /positions/0 /positions/2 /positions/4 /positions/5 /review /journeys/c3 /refusal/c3"
QUERIES += " /record.yaml /test.yaml /picture.svg /print.svg /files ?as=umpire /history?as=onlooker"

FAULTY = """
    game:hide "dark" { pieces = enemy }
    game:move "mark" { place = true, onto = empty, effect = function(pos, move)
      print("marked", move.to)
      if move.to == "c1" then error("the secret is " .. pos:spots(enemy)[1]) end
    end }
"""


class SecretsTest(ServerTest):
    def setUp(self):
        super().setUp()
        self.server = self.serve("--nodes", 50, "--seed", 1, "--knowledge", "none")

    def open(self, moves, players="human, random", more=""):
        """A small game of Dark Hex, in which Black moves first."""
        record = f"format: 1\ngame: dark-hex\noptions: {{size: 5}}\nplayers: [{players}]\nmoves: [{moves}]\n{more}"
        return self.server.ask("records", record)

    def get(self, view, route=""):
        return self.server.fetch(f"/api/tables/{view['id']}{route}")

    def hand_over(self, view):
        if not view["secrets"]["curtain"]:
            view = self.server.act(view, "lower-curtain")
        return self.server.act(view, "lift-curtain", side=view["turn"])

    @staticmethod
    def plain(first, response):
        """An answer's bytes, but for the table's id, and with its counters from where they began at random."""
        text = response.text.replace(first["id"], "ID")
        count = r'"(version|line|edition)": ?(\d+)'
        return response.status, re.sub(count, lambda found: f"{found[1]} {int(found[2]) - first[found[1]]}", text)

    def all_answers(self, first):
        return {route: self.plain(first, self.get(first, route)) for route in ["", *QUERIES.split()]}

    def saved_moves(self, view):
        return yaml.safe_load((self.state / f"{view['id']}.yaml").read_text())["moves"]


class AgainstTheComputer(SecretsTest):
    def test_other_moves_and_failed_tries_give_the_same_bytes_from_every_route(self):
        answers = []
        for moves in "a1, e5, b1, d5", "a1, a1, c4, b1, b1, e2":
            view = self.open(moves)
            seen = self.all_answers(view)
            for action, details in [("hint", {}), ("seek", {"ply": 5}), ("branch", {"ply": 2}), ("undo", {})]:
                seen[action] = self.plain(view, self.server.try_to(view, action, **details))
            seen["stale"] = self.plain(view, self.server.try_to(view, "redo"))
            seen["redo"] = self.plain(view, self.server.try_to(self.get(view).data, "redo"))
            seen["again"] = self.plain(view, self.server.try_to(self.get(view).data, "seek", ply=2))
            answers.append(seen)
        for route, answer in answers[0].items():
            self.assertEqual(answer, answers[1][route], route)
        refused = {route for route, (status, _) in answers[0].items() if status != 200}
        withheld = {"/review", "/record.yaml", "/test.yaml", "?as=umpire", "/history?as=onlooker", "branch"}
        self.assertEqual(refused, withheld | {"/positions/5", "seek", "stale"})
        self.assertEqual([game["ply"] for game in self.server.ask("saved")["games"]], [2, 2])

    def test_one_step_makes_all_of_the_computers_failed_tries(self):
        stones = ", ".join(f"{column}{row}: black stone" for column in "abcde" for row in "1234")
        answers, lengths = set(), set()
        for seed in range(1, 4):
            self.server = self.serve("--seed", seed, "--knowledge", "none")
            view = self.open("", more=f"start: {{pieces: {{{stones}}}, turn: white}}")
            reasons = self.plain(view, self.get(view, "/refusal/a1")), self.plain(view, self.get(view, "/journeys/a1"))
            self.assertIn("another side's turn", reasons[0][1])
            answers.add((reasons, self.plain(view, self.server.try_to(view, "step"))))
            lengths.add(len(self.saved_moves(view)))
        self.assertEqual(len(answers), 1)
        self.assertGreater(len(lengths), 1)

    def test_a_deal_for_the_computer_looks_like_its_own_set_up(self):
        answers = []
        for moves in [], ["deal"]:
            record = f"format: 1\ngame: lattaque\nplayers: [random, human]\nmoves: {moves}"
            view = self.server.ask("records", record)
            answers.append((self.plain(view, self.get(view)), self.server.ask("saved")["games"][0]["headline"]))
        self.assertEqual(*answers)

    def test_a_failed_try_is_marked_and_cannot_be_had_for_nothing(self):
        view = self.server.act(self.open("a1, c3"), "play", moves=["c3", "nonsense"])
        marks = [(move.get("unseen"), move.get("failed")) for move in view["history"]["moves"]]
        self.assertEqual(marks, [(None, None), (True, None), (None, True)])
        self.assertEqual((view["awaits"], view["secrets"]["undo_reveals"]), ("person", True))
        self.assertEqual(self.saved_moves(view), ["a1", "c3", "c3"])

    def test_after_the_end_any_view_may_be_had(self):
        view = self.server.act(self.open("a1, a1, e5, b1, d5"), "resign")
        self.assertEqual((view["secrets"]["viewer"], view["ply"]), ("umpire", 5))
        own = self.get(view, "?as=black").data
        self.assertEqual((own["ply"], set(own["frame"]["position"]["pieces"])), (4, {"a1", "b1"}))
        self.assertNotEqual(own["line"], view["line"])
        self.assertEqual(set(self.get(view, "/positions/3?as=white").data["position"]["pieces"]), {"a1", "e5"})
        self.assertIn("e5", self.get(view, "/record.yaml").text)
        branch = self.server.ask(f"tables/{view['id']}/branch?as=black", {"ply": 2})
        self.assertEqual(self.saved_moves(branch), ["a1", "a1", "e5"])
        undone = self.server.act(view, "undo?as=white")
        self.assertEqual(undone["secrets"]["viewer"], "black")

    def test_an_unknown_side_changes_nothing(self):
        view = self.open("a1, e5")
        answer = self.server.try_to(view, "play?as=green", moves=["b1"])
        self.assertEqual(answer.status, 400)
        self.assertIn("there is no side `green`", answer.data["error"])
        self.assertEqual(self.get(view).data, view)

    def test_computers_alone_are_shown_as_the_umpire_sees_them(self):
        view = self.open("a1, e5", "random, random")
        self.assertEqual(set(view["frame"]["position"]["pieces"]), {"a1", "e5"})
        self.assertEqual(self.get(view, "/record.yaml").status, 200)
        self.assertNotIn("secrets", self.server.start("hex"))

    def test_errors_quote_no_secret(self):
        self.server = self.serve(self.record("game.yaml", "./" + self.tiny_game(FAULTY), "a1, b1"))
        view = self.server.home()
        failure = self.server.try_to(view, "play", moves=["c1"])
        self.assertEqual((failure.status, failure.data["problems"][0]["line"]), (422, 4))
        self.assertNotIn("b1", failure.text)
        self.assertIn("the secret is b1", self.server.said())
        self.assertNotIn("marked", self.server.said())
        self.write("tiny.lua", FAULTY.replace("onto = empty", 'onto = empty - spots "b1"'))
        view = self.server.next_view(view)
        self.assertTrue(view["can_cut"])
        self.assertNotIn("b1", str(view["file_problems"]))
        self.server = self.serve()
        for answer in self.server.fetch("/api/saved?all=true"), self.get(view):
            self.assertIn("the rules refuse one of its moves", answer.text)
            self.assertNotIn("b1", answer.text.replace(view["id"], ""))


class AtOneScreen(SecretsTest):
    def test_the_next_side_learns_nothing_of_the_last_ones_turn(self):
        answers = []
        for tries in ["b2"], ["e5", "d5", "c2"]:
            first = self.open("a1, e5, b1, d5", "human, human")
            view = self.server.play(self.hand_over(first), *tries)
            self.assertEqual((view["awaits"], view["secrets"]["viewer"], view["legal"]), ("curtain", "black", []))
            self.assertIn(tries[-1], view["frame"]["position"]["pieces"])
            view = self.server.act(view, "lower-curtain")
            self.assertEqual((view["frame"], view["history"]["moves"]), (None, []))
            behind = self.all_answers(first)
            self.assertEqual(set(self.hand_over(view)["frame"]["position"]["pieces"]), {"e5", "d5"})
            answers.append((behind, self.all_answers(first)))
        self.assertEqual(*answers)

    def test_only_the_side_to_move_lifts_the_curtain_once_it_is_down(self):
        view = self.server.play(self.hand_over(self.open("", "human, human")), "a1")
        self.assertEqual(self.server.try_to(view, "lift-curtain", side="white").status, 409)
        view = self.server.act(view, "lower-curtain")
        for side, status in ("black", 409), ("green", 400), (None, 400):
            self.assertEqual(self.server.try_to(view, "lift-curtain", side=side).status, status)
        for action in "play", "hint", "set-up", "step", "undo", "redo":
            self.assertEqual(self.server.try_to(view, action, moves=["b1"]).status, 409)
        self.assertEqual(self.get(view, "?as=white").status, 409)
        self.assertEqual(self.get(view).data, view)
        self.hand_over(view)
        self.server.stop()
        self.server = self.serve()
        self.assertTrue(self.get(view).data["secrets"]["curtain"])

    def test_an_undo_into_the_other_sides_turn_lowers_the_curtain(self):
        view = self.hand_over(self.open("a1, a1, e5", "human, human"))
        self.assertTrue(view["secrets"]["undo_reveals"])
        view = self.server.act(view, "undo")
        self.assertEqual((view["turn"], view["secrets"]["curtain"]), ("white", True))

    def test_each_bid_is_made_behind_the_curtain(self):
        view = self.server.start("footsteps")
        for bid in "7", "9", "3":
            self.assertEqual(view["awaits"], "curtain")
            view = self.server.play(self.hand_over(view), bid)
        self.assertEqual([move["text"] for move in self.hand_over(view)["history"]["moves"]], ["?", "9", "?"])

    def test_no_curtain_falls_once_nothing_is_concealed(self):
        view, handovers = self.server.start("yale-harvard-secret-setup"), 0
        while view["ply"] < 24:
            if view["awaits"] == "curtain":
                self.assertTrue(view["setting_up"])
                view, handovers = self.hand_over(view), handovers + 1
            view = self.server.play(view, view["legal"][0]["text"]) if view["legal"] else self.server.act(view, "step")
        self.assertEqual((handovers, view["setting_up"]), (2, False))


class Pictures(SecretsTest):
    def test_hidden_kinds_have_backs_and_are_not_printed(self):
        view = self.server.start("lattaque")
        for _ in range(2):
            view = self.server.act(self.server.play(self.hand_over(view), "deal"), "step")
        picture = self.get(view, "/picture.svg").text
        self.assertEqual(re.findall(r"href='#token-(0-\d+)'", picture), ["0-12"] * 36)
        self.assertRegex(picture, "id='token-0-12'.*class='back'")
        self.assertNotIn("href='#token-0-12'", self.get(view, "/print.svg").text)

    def test_fog_keeps_what_was_last_seen(self):
        self.write("near.lua", 'game:hide "fog" { pieces = enemy - within(1, mine) }')
        self.write("near.yaml", "format: 1\nextends: chess\nrules: near.lua")
        self.server = self.serve(self.record("game.yaml", "./near.yaml", "e2-e4, e7-e5, d1-h5, a7-a6, h5-h6, a6-a5"))
        view = self.server.play(self.server.home(), "h6-h3")
        self.assertIn("class='fog'", view["frame"]["svg"])
        self.assertEqual(set(re.findall(r"class='last-seen' data-spot='(\w+)'", view["frame"]["svg"])), {"g7", "h7"})


if __name__ == "__main__":
    unittest.main()
