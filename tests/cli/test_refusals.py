"""What a player is told about a move that cannot be made, and about the rules."""

import unittest

from support import FOOTBALL, MARKING, ROOT, TINY_GAME, CliTest

ENDING = '\ngame:ending "full" { when = at_least(7, occupied), result = "win" }'
CHESS = ROOT / "tests/games/chess/chess.yaml"


class Refusals(CliTest):
    def refusal(self, game, start, typed, moves=""):
        self.record("r.yaml", game, moves, start and f"start: {start}")
        run = self.run_parlor("play", "r.yaml", "--players", "human", stdin=typed, status=int("moves" not in typed))
        return " ".join((run.stdout + run.stderr).split())

    def test_castling_cites_the_piece_in_the_way(self):
        self.assertIn("g1 is occupied by White's knight", self.refusal(CHESS, "", "e1g1", "e2e4, e7e5, f1c4, g8f6"))

    def test_of_the_squares_that_a_move_may_mean_the_one_that_gets_farthest_gives_the_reason(self):
        self.write("open.lua", 'game:extend "drop" { onto = need("low", ~spots "c2", "that square is closed") }')
        self.write("open.yaml", "format: 1\nextends: four-in-a-row\nrules: open.lua")
        self.assertIn("that square is closed", self.refusal("./open.yaml", "", "c", "c"))

    def test_a_piece_with_no_move_is_told_what_stops_it(self):
        self.assertRegex(self.refusal(CHESS, "", "moves a1"), "White's rook has no move; for example, .*(a2|b1)")

    def test_an_attack_that_is_refused_goes_before_other_reasons(self):
        self.tiny_game(
            """
            game:move "step" { step = true, effect = capture, onto = {
              need("free", ~mine, "a friend is at {to}"), need("weak", ~enemy, "the enemy at {to} is too strong") } }
            game:move "wait" {}
            """
        )
        start = "{pieces: {a1: white S, a2: white S, b1: white S, b2: black S}}"
        self.assertIn("the enemy at b2 is too strong", self.refusal("tiny.yaml", start, "moves a1"))

    def test_a_piece_that_its_movement_takes_nowhere(self):
        self.tiny_game('game:move "far" { slide = { exactly = 3 } } game:move "wait" {}')
        self.assertIn("White's S has no move", self.refusal("tiny.yaml", "{pieces: {a1: white S}}", "moves a1"))

    def test_a_spot_that_cannot_be_picked_is_named(self):
        start = "{pieces: {a1: black, a4: black, a7: black, g7: black, d2: white}, phase: take}"
        self.assertIn("the man at a4 is in a mill", self.refusal("nine-mens-morris", start, "moves a4"))

    def test_a_numbered_spot_is_not_taken_for_a_die(self):
        start = "{pieces: {8: black}, hands: {white: [man]}, dice: [2]}"
        self.assertIn("that is Black's man at 8", self.refusal("ur", start, "8-10"))
        self.assertIn("there is no 3 to play", self.refusal("ur", start, "3:w3"))

    def test_a_move_by_the_sum_of_the_dice_is_told_the_sum(self):
        self.assertIn("must go exactly 7 steps", self.refusal("goose", "{dice: [3, 4]}", "start-3"))

    def test_possessives(self):
        self.tiny_game('game:move "step" { step = true }')
        for name, owner in ("Swedes", "Swedes'"), ("Reds", "Reds'"), ("Paris", "Paris's"), ("Ann", "Ann's"):
            sides = f"{{a: {{name: {name}}}, b: {{name: {name}}}}}"
            self.write("tiny.yaml", TINY_GAME.replace("[white, black]", sides))
            said = self.refusal("tiny.yaml", "{pieces: {a1: a S, c3: b S}}", "c3-c2")
            self.assertIn(f"that is {owner} S at c3, and it is {owner} turn", said)


class Rules(CliTest):
    def rules(self, *game):
        return " ".join(self.out("rules", *game).split())

    def test_a_condition_with_a_source_of_its_own_is_among_the_rules_once(self):
        sentence = "Defenders may not stop on their own Goal or football squares (rule 14)."
        self.assertEqual(self.rules(*FOOTBALL).count(sentence), 1)
        self.write("free.lua", 'game:remove "*.own_goal"')
        variant = self.write("free.yaml", "format: 1\nextends: yale-harvard\nrules: free.lua")
        self.assertNotIn("rule 14", self.rules(variant))


class Checking(CliTest):
    def check(self, lua, status=0):
        run = self.run_parlor("check", self.tiny_game(lua + ENDING), status=status)
        return run.stdout + run.stderr

    def test_a_reason_that_fails_is_found_in_every_place(self):
        broken = "function(pos, move) return move.target.colour end"
        stepping = 'game:start "s" { pieces = { S = rank(1) } }\ngame:move "step" '
        for lua in (
            f'\ngame:move "mark" {{ place = true, onto = need("free", empty, {broken}) }}',
            f'{MARKING}game:forbid "f" {{ onto = spots "b2", reason = {broken} }}',
            f'{MARKING}game:priority "p" {{ onto = spots "b2", reason = {broken} }}',
            f"{stepping}{{ slide = {{ exactly = 1, reason = {broken} }} }}",
            f'{stepping}{{ step = true, from = need("left", column(1), {broken}) }}',
            f'{stepping}{{ slide = "all", through = need("clear", empty, {broken}) }}',
        ):
            with self.subTest(lua):
                self.assertRegex(self.check(" " + lua.replace("\n", " "), status=1), r"tiny.lua:1:\d+: error")

    def test_a_buried_piece(self):
        lua = 'game:start "s" { effect = for_each_side(fill("S", spots "a1")) }\ngame:move "step" { step = true }'
        self.assertRegex(self.check(lua), "tiny.lua:1:.*White starts with a piece buried under one of Black at a1")
        self.assertNotIn("buried", self.check(lua + ' game:shared "all" {}'))

    def test_a_side_that_can_only_skip(self):
        lua = 'game:move "mark" { place = true, when = by_side { white = anywhere, black = nowhere } }'
        self.assertIn("Black could only skip", self.check(lua))

    def test_a_choice_compared_with_a_number(self):
        def warns(body):
            rule = f'game:move "m" {{ place = true, choices = {{0, 1}}, provided = function(pos, move) {body} end }}'
            return "never equals a number; write `tonumber(move.choice)`" in self.check(rule)

        for test in "move.choice == 0", "1000 ~= move.choice", "move.choice == 0.5":
            self.assertTrue(warns(f"return {test} or true"), test)
        self.assertTrue(warns("local c = move.choice; if pos.side then return c ~= 0 end"))
        for test in 'move.choice == "0"', "tonumber(move.choice) == 0", "move.choice + 0 == 0", "#move.choice == 1":
            self.assertFalse(warns(f"return {test}"), test)

    def test_luas_logic_on_a_set(self):
        def warns(lua):
            rule = 'game:move "m" { place = true, onto = need("free", empty, "no") }'
            return "take every set for true" in self.check(f"{rule} local flag = game.options\n{lua}\n")

        for lua in (
            "local a = mine or enemy",
            'local a = kind "S" and empty',
            "local a = (mine | enemy) and empty",
            "local a = ~mine; local b = a or enemy",
            "local function f() if empty then return 1 end end",
            'game:change "m.free" { test = wrap(function(old) return old or mine end) }',
        ):
            self.assertTrue(warns(lua), lua)
        for lua in (
            "local a = flag and mine or enemy",
            "local a = flag and flag ~= 1 and mine | empty or not flag and enemy or nil",
            "local a = flag and mine; if a then a = a or enemy end",
            "local a = mine; while a do a = nil end",
            "local a = mine; for _ = 1, 2 do if a then a = nil end end",
            "local a = mine; local function f() a = nil end; f(); if a then f() end",
            "local function f(pos) return pos:any(mine) or pos:any(enemy) end",
            'game:change "m" { effect = wrap(function(old) return old or {} end) }',
        ):
            self.assertFalse(warns(lua), lua)

    def test_a_name_of_the_game_is_not_a_global(self):
        self.write("mine.yaml", "format: 1\nextends: kriegspiel-junior\nrules: mine.lua")
        for name, advice in {
            "infantry": 'write `kind "I"`',
            "forts": 'write `zone "forts"`',
            "verdun": 'write `spots "verdun"`',
            "last_move": 'game:variable "last"',
        }.items():
            self.write("mine.lua", f"local a = {name}")
            said = " ".join(self.err("check", "mine.yaml").split())
            self.assertEqual(said.count(advice), 1, said)
        self.tiny_game(MARKING + "return { centre = spots 'b2' }")
        self.write("mine.yaml", "format: 1\nextends: ./tiny.yaml\nrules: mine.lua")
        self.write("mine.lua", "local a = centre")
        self.assertIn("did you mean `parent.centre`?", self.err("check", "mine.yaml"))

    def test_slips_of_punctuation(self):
        for lua, advice in {
            'game:move "m" { place = true\n onto = empty }': "a comma or that bracket is missing",
            'local a = reach(has "x" { step = true })': "put a comma between them",
            'game:move "m { place = true }': "its closing quote",
        }.items():
            self.assertIn(advice, " ".join(self.check('game:variable "x" {} ' + lua, status=1).split()))

    def test_too_many_effects_are_located_at_their_rule(self):
        lua = f'\n\ngame:move "m" {{ effect = {{ {"again, " * 201} }} }}'
        self.assertRegex(self.check("--" + lua, status=1), r"tiny.lua:3:\d+: error: the limit of 200 effects")


if __name__ == "__main__":
    unittest.main()
