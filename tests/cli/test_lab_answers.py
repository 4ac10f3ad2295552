"""The lab's answers to a designer's questions, on games small enough to know the truth."""

import csv
import io
import json
import re
import shlex
import unittest
from typing import Any

from support import FULL_BOARD, MARKING, TINY_GAME
from test_lab import LabTest, Page, flowing, timeless

Run = dict[str, Any]

# Chance settles the game at once, or else it goes on for ever.
LOTTERY = """
    game:phase "lots"
    game:phase "stuck"
    game:move "wait" {}
    game:chance "lot" { phase = "lots", choices = {"white", "black", "nobody", "never"}, weights = {%d, %d, %d, %d},
        effect = function(pos, move)
            if move.choice == "never" then pos:go_to "stuck"
            elseif move.choice == "nobody" then pos:draw() else pos:win(move.choice) end
        end }
"""

PLACING = 'game:move "mark" { place = true, onto = need("free", empty) }\n' + FULL_BOARD
QUICK = "--players", "ai", "--nodes", 20, "--seed", 1


class Answers(LabTest):
    def game(self, name: str, lua: str, more: str = "") -> str:
        self.write(f"{name}.lua", lua)
        return self.write(f"{name}.yaml", TINY_GAME.replace("tiny.lua", f"{name}.lua").rstrip(" ") + more)

    def variant(self, lua: str, parent: str = PLACING, more: str = "") -> str:
        self.game("parent", parent, more)
        self.write("variant.lua", lua)
        return self.write("variant.yaml", "format: 1\nextends: parent.yaml\nrules: variant.lua\n")

    def text(self, *arguments: object) -> str:
        return flowing(self.out(*arguments))

    def assert_shards_add_up(self, *arguments: object) -> None:
        shards = "".join(self.out(*arguments, "--shard", f"{part}/3", "--threads", part) for part in (3, 1, 2))
        self.assertEqual(timeless(self.json("merge", "-", stdin=shards)), timeless(self.json(*arguments)))


class Fairness(Answers):
    def lotteries(self, base: tuple[int, ...], variant: tuple[int, ...], games: int) -> tuple[object, ...]:
        return ("compare", self.game("a", LOTTERY % base), self.game("b", LOTTERY % variant),
                "--games", games, "--max-moves", 3, "--seed", 1)

    def verdicts(self, *arguments: object) -> dict[str, str]:
        estimates = self.json(*arguments)["runs"][1]["estimates"]
        return {key: estimate["difference"]["verdict"] for key, estimate in estimates.items()}

    def test_balance_is_among_decided_games(self) -> None:
        arguments = "sim", self.game("a", LOTTERY % (3, 1, 2, 4)), "--games", 2000, "--max-moves", 3, "--seed", 1
        run = self.json(*arguments)
        white = run["estimates"]["decided_wins:white"]
        self.assertEqual(white["value"], run["wins"]["white"] / sum(run["wins"].values()))
        self.assertTrue(white["low"] < 0.75 < white["high"])
        self.assertEqual(run["estimates"]["ended_draws"]["value"], run["draws"] / (2000 - run["unfinished"]))
        self.assertRegex(self.text(*arguments), rf"Is it fair\? No. Of the {sum(run['wins'].values())} games that")

    def test_each_answer(self) -> None:
        for weights, games, answer in [((1, 1, 1, 0), 3000, "Yes."), ((53, 47, 0, 0), 20000, "Nearly."),
                                       ((1, 1, 0, 0), 20, "It may be"), ((1, 0, 0, 0), 5, "Too few"),
                                       ((0, 0, 1, 1), 20, "These games cannot tell")]:
            text = self.text("sim", self.game("a", LOTTERY % weights), "--games", games, "--max-moves", 3, "--seed", 1)
            self.assertIn(f"Is it fair? {answer}", text)

    def test_more_unfinished_games_are_no_change_in_wins_or_draws(self) -> None:
        arguments = self.lotteries((1, 1, 1, 3), (1, 1, 1, 0), 500)
        verdicts = self.verdicts(*arguments)
        self.assertEqual([key for key, verdict in verdicts.items() if verdict == "real" and ":" not in key],
                         ["unfinished"])
        self.assertEqual({verdicts[key] for key in ("wins:white", "wins:black", "draws")}, {"noise"})
        text = self.text(*arguments)
        self.assertRegex(text, r"More than noise: Unfinished \([^)]*\)\.")
        self.assertRegex(text, r"White wins [^a-z]* to [^a-z]* a side effect")

    def test_more_draws_are_no_change_in_wins(self) -> None:
        verdicts = self.verdicts(*self.lotteries((1, 1, 0, 0), (1, 1, 2, 0), 500))
        self.assertEqual((verdicts["wins:white"], verdicts["draws"]), ("noise", "real"))

    def test_a_change_in_balance_shows_through_the_unfinished_games(self) -> None:
        arguments = self.lotteries((1, 1, 0, 2), (1, 3, 0, 0), 500)
        self.assertEqual(self.verdicts(*arguments)["decided_wins:white"], "real")
        self.assertIn("More than noise: White wins among decided games (down from", self.text(*arguments))

    def test_the_advice_is_never_for_fewer_games_than_were_played(self) -> None:
        arguments = self.lotteries((3, 1, 0, 40), (1, 3, 0, 40), 100)
        advised = []
        for seed in range(0, 24, 2):
            advised += re.findall(r"which ([\d,]+) games of each", self.text(*arguments, "--seed", seed))
            for estimate in self.json(*arguments, "--seed", seed)["runs"][1]["estimates"].values():
                if estimate["difference"]["verdict"] != "real":
                    self.assertGreater(estimate["difference"]["games_to_tell"] or 101, 100)
        self.assertTrue(advised)
        self.assertGreater(min(int(games.replace(",", "")) for games in advised), 100)
        text = self.text("compare", "tic-tac-toe", "tic-tac-toe", "--games", 120000, "--seed", 1)
        self.assertNotIn("one point takes", text)


class Changes(Answers):
    def changes(self, game: str, *flags: object) -> Run:
        return dict(self.json("sim", game, "--games", 40, "--seed", 1, *flags)["changes"])

    def mattered(self, lua: str, parent: str = PLACING) -> dict[str, tuple[bool, bool]]:
        """For each change, whether it altered the legal moves and whether it altered a result."""
        rules = self.changes(self.variant(lua, parent))["rules"]
        return {name: (its["moves"]["games"] > 0, its["results"]["games"] > 0) for name, its in rules.items()}

    def test_the_count_is_that_of_replaying_under_both_rulesets(self) -> None:
        variant = self.variant('game:change "mark.free" { test = empty - (spots "b2" & some(occupied & spots "a1")) }\n'
                               'game:ending "stuck" { on = "no_move", result = "draw" }')
        impact = self.changes(variant, "--games", 12, "--save-all", "all")["rules"]["mark.free"]["moves"]
        differences = []
        for number in range(1, 13):
            self.record("old.yaml", "parent.yaml", ", ".join(self.saved(f"all/game-{number}.yaml")["moves"]))
            new, old = ([set(json.loads(line)["legal"]) for line in self.out("replay", record, "--json").splitlines()]
                        for record in (f"all/game-{number}.yaml", "old.yaml"))
            differences += [(number, ply) for ply, moves in enumerate(new) if moves != old[ply]]
        self.assertTrue(0 < impact["games"] < 12)
        self.assertEqual((impact["positions"], impact["games"]), (len(differences), len(dict(differences))))
        game, after = differences[0]
        self.assertEqual(impact["first"], {"game": game, "after": after, "difference": "refused", "move": "b2"})

    def test_each_kind_of_change_gets_the_blame(self) -> None:
        ban = 'game:forbid "ban" { onto = spots "b2", when = none(occupied) }\n'
        throw = PLACING + 'game:chance "coin" { when = none(occupied), place = true, onto = row(1) }'
        for lua, parent, expected in [
            ('game:move "pass" {}', PLACING, {"pass": (True, False)}),
            (ban + 'game:forbid "idle" { onto = occupied }', PLACING, {"ban": (True, False), "idle": (False, False)}),
            ('game:remove "ban"', PLACING + ban, {"ban": (True, False)}),
            ('game:change "*.free" { test = empty - (spots "b2" & none(occupied)) }', PLACING,
             {"*.free": (True, False)}),
            ('game:change "full" { result = "win" }', PLACING, {"full": (False, True)}),
            ('game:change "coin" { weights = function(_, move) return move.to == "a1" and 2 or 1 end }', throw,
             {"coin": (True, False)}),
            ('game:variable "n" { initial = 0 }\ngame:trigger "count" { effect = increase "n" }\n'
             'game:trigger "centre" { onto = spots "b2", effect = again }', PLACING,
             {"count": (False, False), "centre": (False, True)}),
        ]:
            with self.subTest(lua):
                self.assertEqual(self.mattered(lua, parent), expected)

    def test_an_option_that_a_variant_sets(self) -> None:
        lua = PLACING + 'game:forbid "ban" { enabled = game.options.ban, onto = spots "b2", when = none(occupied) }'
        self.game("parent", lua, "    options: {ban: {default: false}}\n")
        variant = self.write("variant.yaml", "format: 1\nextends: parent.yaml\noptions: {ban: true}\n")
        self.assertEqual(self.changes(variant)["rules"]["ban"]["moves"]["positions"], 40)
        self.assertNotIn("changes", self.json("sim", variant, "--set", "ban=false"))

    def test_a_rule_that_never_mattered(self) -> None:
        text = self.text("sim", self.variant('game:forbid "idle" { onto = occupied }'), "--games", 100)
        self.assertIn("Did my rule ever matter? Not in the 100 games", text)

    def test_a_variant_that_leaves_play_alone_is_not_examined(self) -> None:
        variant = self.variant('game:change "mark" { text = "Other words." }\ngame:measure "m" { spots = mine }')
        self.assertNotIn("changes", self.json("sim", variant, "--games", 1))

    def test_a_rule_that_only_keeps_count_alters_no_game_of_any_kind(self) -> None:
        self.write("idle.lua", 'game:variable "idle" { per = "piece" }\ngame:trigger "idle" { effect = reset "idle" }')
        for game in "chess", "go", "backgammon", "ludo", "kalah", "draughts", "kriegspiel-junior-4", "yale-harvard":
            variant = self.write("idle.yaml", f"format: 1\nextends: {game}\nrules: idle.lua\n")
            changes = self.changes(variant, "--games", 2, "--max-moves", 300)
            with self.subTest(game):
                self.assertGreater(changes["positions"], 40)
                self.assertEqual([impact["first"] for impact in changes["any"].values()], [None, None])

    def test_the_command_saves_the_game_that_shows_it(self) -> None:
        variant = self.variant('game:move "pass" { when = mine & spots "a1" }')
        arguments = "compare", "parent.yaml", variant, "--games", 6, *QUICK
        first = self.json(*arguments)["runs"][1]["changes"]["any"]["moves"]["first"]
        text = self.out(*arguments)
        self.assertIn(f"first at move {first['after'] + 1} of game {first['game']}, where it allowed `pass`",
                      flowing(text))
        [command] = re.findall(r"^ +parlor (sim .*)$", text, re.M)
        self.out(*shlex.split(command), env={"PARLOR_KNOWLEDGE": "none"})
        self.out("sim", variant, "--games", 6, *QUICK, "--seed", 2, "--save-all", "all")
        name = f"game-{first['game']}.yaml"
        self.assertEqual(self.saved(name)["moves"], self.saved(f"all/{name}")["moves"])
        self.assertIn("pass", json.loads(self.out("replay", name, "--json").splitlines()[first["after"]])["legal"])

    def test_examining_is_bounded_and_changes_no_game(self) -> None:
        arguments = "yale-harvard-four-downs", "--games", 6, "--max-moves", 400, "--seed", 1
        run = self.sim(*arguments, "--examine", 2)
        self.assertEqual(run.pop("changes")["games"], 2)
        for key, value in self.sim(*arguments, "--examine", 0).items():
            self.assertTrue(key in ("setup", "estimates") or value == run[key], key)
        variant = self.variant('game:move "pass" {}')
        self.assertIn("of the first 1,000 games", self.text("sim", variant, "--games", 1500))

    def test_shards(self) -> None:
        variant = self.variant('game:forbid "ban" { onto = spots "b2", when = mine & spots "a1" }')
        self.assert_shards_add_up("compare", "parent.yaml", variant, "--games", 9, "--examine", 7, "--seed", 1)

    def test_a_shard_from_before_there_were_examinations_still_merges(self) -> None:
        variant = self.variant('game:move "pass" {}')
        for older in range(2):
            shards = [json.loads(self.out("sim", variant, "--games", 4, "--seed", 1, "--shard", part))
                      for part in ("1/2", "2/2")]
            del shards[older]["changes"], shards[older]["setup"]["examine"]
            merged = self.json("merge", "-", stdin="\n".join(map(json.dumps, shards)))
            self.assertEqual((merged["games"], "changes" in merged), (4, False))

    def test_a_parents_hook_that_fails_on_the_variants_position_stops_nothing(self) -> None:
        parent = PLACING + 'game:forbid "ban" { provided = function(pos) assert(pos:count(empty) > 4) end }'
        self.assertEqual(self.changes(self.variant('game:remove "ban"', parent))["positions"], 40 * 6)


class Measures(Answers):
    RULES = MARKING + FULL_BOARD + """
        game:variable "marks" { per = "side", initial = 0 }
        game:trigger "count" { effect = increase "marks" }
        game:measure "stones" { spots = occupied, text = "=<b>Stones</b> at the end." }
        game:measure "marks" { variable = "marks" }
        game:measure "own" { pieces = mine, per = "side", take = "most" }
        game:measure "room" { spots = empty, take = "mean" }
        game:measure "least" { value = function(pos) return -pos:count(occupied) / 2 end, take = "least" }
        game:measure "open" { when = some(empty), take = "total" }
        game:measure "never" { spots = empty, when = nowhere }
    """

    def measures(self, game: str, *flags: object) -> dict[str, float]:
        estimates = self.sim(game, "--games", 5, *flags)["estimates"]
        return {key[8:]: each["value"] for key, each in estimates.items() if key.startswith("measure:")}

    def test_each_way_to_measure(self) -> None:
        game = self.game("a", self.RULES)
        self.assertEqual(self.measures(game), {"stones": 9, "marks:white": 5, "marks:black": 4, "own:white": 5,
                                               "own:black": 4, "room": 4.5, "least": -4.5, "open": 9, "never": None})
        cut_short = self.measures(game, "--max-moves", 4)
        self.assertEqual((cut_short["stones"], cut_short["room"]), (None, 7))

    def test_measures_change_no_game(self) -> None:
        plain, measured = (self.sim(self.game("a", MARKING + FULL_BOARD + more), "--games", 50, "--max-moves", 5,
                                    "--seed", 1) for more in ("", 'game:measure "m" { spots = mine, take = "mean" }'))
        for key in "landings", "rules", "branching":
            self.assertEqual(plain[key], measured[key])

    def test_a_variant_inherits_and_edits_them(self) -> None:
        variant = self.variant('game:change "stones" { spots = empty }\ngame:remove "room"', self.RULES)
        estimates = self.json("compare", "parent.yaml", variant, "--games", 30, "--seed", 1)["runs"][1]["estimates"]
        self.assertEqual([estimates["measure:stones"]["difference"][key] for key in ("value", "verdict")], [-9, "real"])
        self.assertNotIn("measure:room", estimates)

    def test_every_form_of_report_has_them(self) -> None:
        arguments = "sim", self.game("a", self.RULES), "--games", 7, "--seed", 1
        self.assertRegex(self.out(*arguments), r"\n  White: marks +5 ")
        self.assertIn('measure,"least",7,7,-4.5,', self.out(*arguments, "--csv"))
        self.assertIn("=&#60;b&#62;Stones", self.out(*arguments, "--html"))
        self.assert_shards_add_up(*arguments)

    def test_the_word_takes_no_name_from_a_ruleset(self) -> None:
        lua = 'measure = 1\ngame:variable "measure" {}\ngame:move "measure" { place = true }\n' + FULL_BOARD
        self.assertEqual(self.sim(self.game("a", "local " + lua), "--games", 1)["rules"]["measure"]["fired"], 9)

    def test_mistakes(self) -> None:
        for fields, message in [
            ("{}", "needs `spots`, `pieces`, `variable` or `value`"),
            ("{ spots = mine, pieces = mine }", "counts one thing"),
            ("{ value = mine }", "`value` takes a function"),
            ('{ spots = mine, take = "max" }', "`take`"),
            ('{ variable = "tired" }', 'write spots = has "tired"'),
            ('{ value = function() return "x" end }', "must return a number"),
        ]:
            lua = MARKING + FULL_BOARD + 'game:variable "tired" { per = "piece" }\ngame:measure "m" ' + fields
            run = self.run_parlor("check", self.game("a", lua), status=1)
            self.assertRegex(flowing(run.stderr + run.stdout), rf"a.lua:4:\d+: error: .*{re.escape(message)}")


class Ladder(Answers):
    def test_thought_pays_in_a_game_of_skill(self) -> None:
        arguments = "sim", "hex", "--set", "size=4", "--ladder", "--nodes", 200, "--games", 20, "--seed", 1
        run = self.json(*arguments, "--players", "random", "--knowledge", "none")
        self.assertEqual(list(run["ladder"]["doublings"]), ["12", "25", "50", "100", "200"])
        self.assertGreater(run["estimates"]["over_random:200"]["low"], 0.5)
        self.assertGreater(run["estimates"]["over_weakest:200"]["value"], 0.6)
        self.assertEqual(run["wins"], self.sim("hex", "--set", "size=4", "--games", 20, "--seed", 1)["wins"])

    def test_a_lottery_among_teams_is_all_luck(self) -> None:
        lua = MARKING + """game:chance "lot" { when = some(occupied), choices = {"a", "b", "c"},
                               effect = function(pos, move) pos:win(move.choice) end }"""
        self.write("a.lua", lua)
        game = self.write("a.yaml", TINY_GAME.replace("tiny", "a").replace("[white, black]", "[a, b, c, d]")
                          + "    teams: [[a, d], [b], [c]]\n")
        arguments = "sim", game, "--ladder", "--nodes", 4, "--games", 300, "--seed", 1
        estimates = self.json(*arguments)["estimates"]
        for key, truth, slack in ("doubling", 1 / 3, 0.07), ("elo", 0, 60), ("luck", 100, 15):
            self.assertAlmostEqual(estimates[key]["value"], truth, delta=slack)
        self.assertRegex(self.text(*arguments), r"Does skill matter\? Hardly. .* an equal scores 33.3%")

    def test_shards_and_the_page(self) -> None:
        arguments = "sim", "tic-tac-toe", "--ladder", "--games", 4, *QUICK
        self.assert_shards_add_up(*arguments)
        text = self.out(*arguments, "--html")
        self.assertEqual(Page(text).open, [])
        self.assertLess(text.index("Does skill matter?"), text.index("The score against half the nodes"))
        self.assertNotRegex(text, r"\bnan\b|\binf\b")

    def test_what_cannot_have_one(self) -> None:
        self.assert_usage_errors("sim", [("hex --ladder --time 5", "use `--nodes`"),
                                         ("hex --ladder --nodes 1", "2 or")])
        alone = self.write(self.tiny_game(), TINY_GAME.replace("[white, black]", "[white]"))
        self.assertIn("only one team", self.err("sim", alone, "--ladder"))


class Knowledge(Answers):
    def test_excitement_is_told_only_with_knowledge(self) -> None:
        arguments = "sim", "ur", "--games", 4, *QUICK
        rows = {row["measure"]: row for row in csv.DictReader(io.StringIO(self.out(*arguments, "--csv")))}
        self.assertEqual({rows[key]["games"] for key in ("lead_changes", "comebacks", "settled")}, {"4"})
        self.assertIn("Is it exciting?", self.out(*arguments))
        self.assert_shards_add_up(*arguments)
        for flags in ("--knowledge", "none"), ("--players", "greedy"), ("--players", "random"):
            run = self.json(*arguments, *flags)
            self.assertFalse("excitement" in run or "knowledge" in run["setup"])

    def test_every_report_names_it(self) -> None:
        arguments = "sim", "tic-tac-toe", "--games", 2, *QUICK, "--knowledge", "rules"
        knowledge = self.json(*arguments)["setup"]["knowledge"]
        words = f"Knowledge {knowledge['id']}, from the rules alone; search: {knowledge['search']}."
        self.assertIn(words, self.text(*arguments))
        self.assertIn(words, self.text(*arguments, "--html"))

    def test_only_a_level_that_uses_it_learns_first(self) -> None:
        for players in "random", "greedy":
            self.out("sim", self.tiny_game(), "--games", 1, "--players", players, "--knowledge", "auto")
        self.assertFalse(self.cache.exists())
        terminal = self.terminal("sim", self.variant('game:move "pass" {}'), "--players", "easy", "--knowledge", "auto")
        terminal.expect("Learning variant.yaml")
        terminal.press("\x03")
        self.assertEqual(terminal.finish(), 0)
        self.assertIn("Interrupted after 0 of", terminal.text())

    def test_shards_that_learned_differently_are_refused(self) -> None:
        shards = "".join(self.out("sim", "tic-tac-toe", "--games", 2, *QUICK, "--knowledge", which, "--shard", part)
                         for which, part in (("rules", "1/2"), ("none", "2/2")))
        self.assertRegex(flowing(self.err("merge", "-", stdin=shards)),
                         r"learned `tic-tac-toe` differently \(knowledge \w{16} against none\).*`--knowledge FILE`")

    def test_a_comparison_tells_of_different_searches(self) -> None:
        shard = json.loads(self.out("compare", "tic-tac-toe", "tic-tac-toe", "--games", 1, *QUICK, "--shard", "1/1"))
        self.assertNotIn("different searches", flowing(self.out("merge", "-", stdin=json.dumps(shard))))
        for run, search in zip(shard["runs"], ("alpha-beta", "Monte Carlo")):
            run["setup"]["knowledge"]["search"] = search
        self.assertIn("different searches (alpha-beta for the base, and Monte Carlo here)",
                      flowing(self.out("merge", "-", stdin=json.dumps(shard))))


if __name__ == "__main__":
    unittest.main()
