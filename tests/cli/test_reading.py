"""list, rules, replay, perft and hint."""

import json
import unittest

from support import FOOTBALL, ROOT, FULL_BOARD, CliTest

X_WINS = "a1, b1, a2, b2, a3"


class List(CliTest):
    def test_words_and_json_name_the_same_games(self):
        games = {game["id"]: game for game in json.loads(self.out("list", "--json"))["games"]}
        lines = self.out("list").splitlines()
        self.assertEqual(sorted(line.split()[0] for line in lines if line[:1].islower()), list(games))
        self.assertEqual(games["kriegspiel-junior-3"]["seat_count"], 3)
        self.assertEqual(games["little-people-4"]["extends"], ["little-people", "kriegspiel-junior"])

    def test_families_come_in_order_and_a_variant_has_its_parents(self):
        for name, family in ("mine", None), ("zoo", "Zoo games"), ("alien", "alien games"), ("loner", '""'):
            self.write(f"{name}.yaml", "format: 1\nextends: hex\n" + (f"family: {family}\n" if family else ""))
        env = {"PARLOR_PATH": str(self.folder)}
        families = json.loads(self.out("list", "--json", env=env))["families"]
        self.assertEqual(families[:2], ["Parker Brothers", "Battle games"])
        self.assertEqual(families[-3:], ["alien games", "Zoo games", ""])
        groups = dict(group.split(":\n", 1) for group in self.out("list", env=env).split("\n\n"))
        self.assertEqual(list(groups), [*families[:-1], "Other games"])
        self.assertIn("\nmine ", groups["Lines and connections"])
        self.assertRegex(groups["Other games"], "^loner ")

    def test_every_bundled_game_is_in_a_listed_family(self):
        listed = (ROOT / "rulesets/families.txt").read_text().splitlines()
        self.assertLessEqual(set(json.loads(self.out("list", "--json"))["families"]), set(listed))

    def test_the_users_games_are_listed_and_a_broken_one_is_a_warning(self):
        self.write("mine.yaml", "format: 1\nextends: hex\n")
        self.write("broken.yaml", "format: 1\nextends: nothing\n")
        run = self.run_parlor("list", env={"PARLOR_PATH": str(self.folder)})
        self.assertRegex(run.stdout, "\nmine ")
        self.assertIn("warning: `broken` is left out", run.stderr)


class Rules(CliTest):
    def test_the_history_follows_the_rules_and_is_inherited(self):
        self.write("old.yaml", "format: 1\nextends: hex\nhistory: Found in an attic.\n")
        self.write("new.yaml", "format: 1\nextends: ./old.yaml\n")
        self.assertRegex(self.out("rules", "new.yaml"), r"\nHistory\nFound in an attic\.\n$")
        self.assertEqual(json.loads(self.out("rules", "new.yaml", "--json"))["history"], "Found in an attic.")

    def test_options_and_rules(self):
        text = self.out("rules", "yale-harvard", "--set", "holding=no")
        self.assertIn("holding = false  (true or false; usually true)\n      A piece may hold", text)
        self.assertIn("hold  (move; rules 8-9)  [switched off by the options]", text)
        self.assertRegex(text, r"kickoff  \(move; rule 1\)\n.*rush line(.*\n){1,2} +Conditions: rush_line")

    def test_teams_and_seats(self):
        text = self.out("rules", "kriegspiel-junior-3")
        self.assertRegex(text, "Teams +1. Paris and Brussels +2. Berlin and Vienna")
        self.assertRegex(text, "Seats +1. Paris +2. Brussels +3. Berlin and Vienna")

    def test_a_variants_changes_come_first(self):
        self.write("short.yaml", "format: 1\nextends: kriegspiel-junior\noptions: {infantry: 4}\n")
        text = self.out("rules", "short.yaml")
        self.assertLess(text.index("sets `infantry` to 4"), text.index("Post your infantry"))

    def test_json(self):
        game = json.loads(self.out("rules", "yale-harvard-short-holds", "--json", "--set", "first=toss"))
        rules = {rule["name"]: rule for rule in game["rules"]}
        self.assertEqual([side["id"] for side in game["sides"]], ["yale", "harvard"])
        self.assertEqual(
            [(o["value"], o["default"]) for o in game["options"] if o["name"] == "first"], [("toss", "yale")]
        )
        self.assertIs(rules["toss"]["enabled"], True)
        self.assertEqual(rules["pass"]["conditions"], ["no_opponent", "receiver"])
        self.assertIn("let_go", str(game["changes"]))


class Replay(CliTest):
    def positions(self, record):
        return [json.loads(line) for line in self.out("replay", record, "--json").splitlines()]

    def test_words_and_board(self):
        text = self.out("replay", self.record("won.yaml", "tic-tac-toe", X_WINS))
        self.assertRegex(text, r"(?s)1\. a1 +X marks a1\..*5\. a3 .*X wins.* a +b +c")

    def test_json(self):
        lines = self.positions(self.record("won.yaml", "tic-tac-toe", X_WINS))
        self.assertEqual(
            [(line["ply"], line["turn"], len(line["legal"])) for line in lines],
            [(0, "x", 9), (1, "o", 8), (2, "x", 7), (3, "o", 6), (4, "x", 5), (5, None, 0)],
        )
        self.assertEqual([line["result"] for line in lines], [None] * 5 + [{"winners": ["x"]}])

    def test_chance_a_draw_and_a_resignation(self):
        self.assertEqual(self.positions("little-people")[0]["turn"], "chance")
        drawn = self.record("drawn.yaml", "tic-tac-toe", "a1, b2, c3, b1, b3, a3, c1, c2, a2")
        self.assertEqual(self.positions(drawn)[-1]["result"], {"winners": []})
        resigned = self.record("resigned.yaml", "tic-tac-toe", "a1", "resigned: o")
        self.assertEqual([line["result"] for line in self.positions(resigned)], [None, {"winners": ["x"]}])

    def test_an_illegal_move_is_located(self):
        self.record("bad.yaml", "tic-tac-toe", "a1, a1")
        self.assertRegex(self.err("replay", "bad.yaml"), r"^bad.yaml:3:13: error: move 2, a1: ")

    def test_prints_always_show_and_rules_with_trace(self):
        self.tiny_game(
            'game:move "mark" { place = true, effect = function(_, move) print("at", move.to) end }\n'
            + FULL_BOARD
        )
        self.record("game.yaml", "tiny.yaml", "a1, b2")
        self.assertRegex(
            self.err("replay", "game.yaml", status=0),
            r"\A\S*tiny.lua:1: print: at a1\n\S*tiny.lua:1: print: at b2\n\Z",
        )
        self.assertEqual(
            self.err("replay", "game.yaml", "--trace", status=0).count("tiny.lua:1: fired: mark"), 2
        )


class Perft(CliTest):
    def test_each_first_move_and_the_total(self):
        *lines, total = self.out("perft", "tic-tac-toe", 3).splitlines()
        self.assertEqual(total, "504")
        self.assertEqual(sorted(lines), [f"{column}{row} 56" for column in "abc" for row in "123"])

    def test_depth_zero_and_a_finished_game(self):
        self.assertEqual(self.out("perft", "hex", 0), "1\n")
        self.assertEqual(self.out("perft", self.record("won.yaml", "tic-tac-toe", X_WINS), 2), "0\n")


class Hint(CliTest):
    def test_it_takes_a_win(self):
        self.record("game.yaml", "tic-tac-toe", "a1, b1, a2, b2")
        self.assertEqual(json.loads(self.out("hint", "game.yaml", "--json", "--time", 50))["move"], "a3")
        self.assertIn("`a3`: X marks a3.", self.out("hint", "game.yaml", "--time", 50, "--threads", 2))

    def test_it_is_legal(self):
        move = json.loads(self.out("hint", *FOOTBALL, "--json", "--time", 5))["move"]
        self.assertIn(move, json.loads(self.out("replay", *FOOTBALL, "--json"))["legal"])

    def test_none_for_chance_or_at_the_end(self):
        self.assertIn("chance moves next", self.err("hint", "little-people"))
        self.assertIn(
            "game is over: X wins", self.err("hint", self.record("won.yaml", "tic-tac-toe", X_WINS))
        )


if __name__ == "__main__":
    unittest.main()
