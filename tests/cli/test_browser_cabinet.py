"""Families, standings, shared spots, games of pure luck and games with secrets, in Chromium."""

import unittest

from browsing import BrowserTest

RACE = """
    format: 1
    history: Made up for a test.
    board: {grid: {columns: 6, rows: 1}}
    rules: race.lua
    sides: [red, blue, green]
    pieces: {M: {name: man, count: 2}, K: {name: king, count: 0}}
"""
RULES = """
    local track = { "a1", "b1", "c1", "d1", "e1", "f1" }
    game:shared "all" {}
    game:chance "roll" { when = ~dice_left(), throw = 1 }
    game:move "run" { along = { track = track } }
    game:move "enter" { like = "run", enter = "M" }
    game:trigger "trap" { onto = spots "e1", effect = miss_turns(2) }
    game:trigger "home" { onto = spots "f1", effect = finish }
    game:score "men" { pieces = mine, points = 1.5 }
"""


class SharedSpots(BrowserTest):
    def start(self, pieces: str, die: int) -> None:
        self.write("race.lua", RULES)
        self.write("race.yaml", RACE)
        start = f"start: {{pieces: {{{pieces}}}, hands: {{red: [M], blue: [M]}}, dice: [{die}]}}"
        self.sit(self.record("game.yaml", "./race.yaml", "", start))

    def choose(self, label: str) -> None:
        self.press(label)
        self.await_person(0)

    def test_a_click_asks_which_of_unlike_pieces(self):
        self.start("a1: [red M, red K, blue M]", 2)
        self.assertRegex(self.name_of("a1"), "^a1: [^;]+ and [^;]+ and [^;]+; can move")
        self.click("a1", "c1")
        self.choose("King, use 2")
        self.assertEqual(self.moves()[0], "2:K@a1-c1")

    def test_a_drag_takes_ones_own_piece_from_beside_an_enemy(self):
        self.start("a1: [red K, blue M, green M]", 2)
        self.move("a1", "c1", drag=True)
        self.assertEqual(self.moves()[0], "2:K@a1-c1")

    def test_a_piece_enters_beside_one_that_could_move(self):
        self.start("b1: red K", 2)
        self.click("b1")
        self.choose("Bring a new man to b1")
        self.assertIn("Red's man", self.name_of("b1"))
        self.see(".sides li:first-child .score", "3")

    def test_a_side_that_finishes_has_a_place_and_has_not_resigned(self):
        self.start("d1: red K", 2)
        self.see(".sides li:first-child .score", "1.5")
        self.move("d1", "f1")
        self.see(".sides li:first-child b", "Red is 1st")
        self.press("Rules")
        self.see(".rules", "Made up for a test.")

    def test_turns_to_miss_are_shown(self):
        self.start("d1: red K", 1)
        self.move("d1", "e1")
        self.see(".sides li:first-child .timer", "Must miss 2 turns")


class Cabinet(BrowserTest):
    def test_the_gallery_goes_by_family(self):
        self.visit()
        self.see(".gallery section:has(.games) h2", "Race games")
        self.assertEqual(self.texts(".gallery section:has(.games) > h2")[:2], ["Parker Brothers", "Battle games"])

    def test_a_man_is_dragged_in_from_the_tray(self):
        self.sit(self.record("game.yaml", "ur", '"roll:2"'))
        self.move(self.find('.waiting[href="#token-0-0"]'), "w2", drag=True)
        self.assertEqual(self.moves()[1], "2:w2")

    def test_pure_luck_plays_itself_until_it_is_paused(self):
        self.visit("snakes-and-ladders", "--players", "human", "--seed", 1)
        self.until(lambda: int(self.progress().get("ply", 0)) >= 3)
        self.press("Undo")
        self.see(".guide", "Paused.")
        self.await_person()
        ply = int(self.progress()["ply"])
        self.press("Go on")
        self.until(lambda: int(self.progress()["ply"]) > ply + 1)


class Secrets(BrowserTest):
    def hand_over(self, name: str) -> None:
        self.double_click(self.find(".hand-over"), lambda: self.see(".curtain", f"Pass the device to {name}"))
        self.assertEqual(self.texts(".piece, .moves code"), [])

    def test_two_people_play_at_one_screen_and_then_see_it_all(self):
        self.visit("dark-hex", "--set", "size=5", "--players", "human")
        self.press("Lift the curtain")
        self.await_person()
        self.click("c3")
        self.see(".outcome", "Black's stone is placed at c3")
        self.hand_over("White")
        self.browser.refresh()
        self.press("Lift the curtain")
        self.await_person()
        self.assertEqual(self.name_of("c3"), "c3: out of sight")
        self.move("c3")
        self.see(".outcome.failed", "The umpire does not allow c3")
        self.see(".moves .failed code", "c3")
        self.press("Undo")
        self.press("Cancel")
        self.move_and_resign("a1")
        self.select("[name=viewer]", "black")
        self.expect(lambda: self.name_of("a1"), "a1: out of sight")
        self.press("Undo")
        self.press("Undo anyway")
        self.find(".hand-over")

    def move_and_resign(self, spot: str) -> None:
        self.click(spot)
        self.find(".hand-over")
        self.press("Resign")
        self.press("Resign for White")
        self.see(".turn", "Black wins")


if __name__ == "__main__":
    unittest.main()
