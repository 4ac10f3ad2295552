"""Arranging a position in a browser."""

import unittest

from selenium.webdriver.common.keys import Keys

from authoring import AuthoringTest
from support import FOOTBALL, MARKING, ROOT, TINY_GAME


class Arranging(AuthoringTest):
    def test_a_position_arranged_by_hand_becomes_a_rule_test(self):
        self.sit(*FOOTBALL)
        self.open_tool("Arrange a position")
        self.press("Clear all")
        self.press("Harvard's 3")
        self.click("c9")
        self.find("[name=ball]").click()
        self.holds("c9", "Harvard's 3, has the ball")
        self.drag(self.find('[aria-label="Yale\'s 4"]'), "c4")
        self.holds("c4", "Yale's 4")
        self.drag("c4", "c5")
        self.holds("c5", "Yale's 4")
        self.select("[name=phase]", "play")
        self.find("[name=dice]").send_keys("99", Keys.TAB)
        self.see(".validation", "a die is a whole number")
        self.find("[name=dice]").send_keys(Keys.BACKSPACE * 2, Keys.TAB)
        self.see(".validation", "Yale to move")
        test = self.download("Download as a rule test")
        self.assertEqual(self.saved(test)["start"]["pieces"], {"c5": "yale 4", "c9": "harvard 3 ball"})
        self.assertIn("1 passed", self.out("test", test))
        self.press("Play from here")
        self.await_person()
        self.move("c5", "c9")
        self.press("Files and tools")
        test = self.download("Rule test")
        self.assertEqual(self.saved(test)["expect"]["pieces"], {"c9": "yale 4 ball", "c10": "harvard 3"})
        self.assertIn("1 passed", self.out("test", test))

    def arrange(self, *game: object, moves: tuple[str, ...] = ()) -> None:
        self.sit(*game)
        self.server.play(self.server.home(), *moves)
        self.await_person(len(moves) - 1)
        self.open_tool("Arrange a position")
        self.see(".validation", "legal move")

    def holds(self, spot: str, piece: str) -> None:
        self.find(f'.spots [aria-label^="{spot}: {piece}"]')

    def put(self, piece: str, spot: str) -> None:
        self.press(piece)
        self.find(f'[aria-label="{piece}"][aria-pressed=true]')
        self.click(spot)
        self.holds(spot, piece)

    def test_it_follows_rules_that_are_saved_while_it_is_open(self) -> None:
        self.arrange(self.tiny_game(), moves=("b2",))
        self.press("Clear all")
        self.see(".validation", "9 legal moves")
        self.write("tiny.lua", "game:moove()")
        self.see(".validation", "tiny.lua:1")
        self.write("tiny.lua", MARKING + 'game:forbid "centre" { onto = spots "b2", reason = "not the centre" }')
        self.see(".validation", "8 legal moves")
        test = self.download("Download as a rule test")
        self.assertEqual(self.saved(test)["game"], "./tiny.yaml")
        self.assertIn("1 passed", self.out("test", test))
        self.press("Play from here")
        self.await_person()
        self.click("b2")
        self.see(".notice", "not the centre")

    def test_it_follows_new_equipment_and_loses_no_piece_to_it(self) -> None:
        self.arrange(self.tiny_game(), moves=("c3",))
        self.write("tiny.lua", MARKING + 'game:variable "trap" {}')
        self.find("[name=trap]").click()
        self.write("tiny.lua", MARKING)
        self.write("tiny.yaml", TINY_GAME.replace("columns: 3", "columns: 2").replace("black", "swedes"))
        self.see(".validation", "6 legal moves")
        self.see(".toolbox", "no place for 1 piece")
        self.find('[aria-label="Swedes\' S"]')
        self.put("White's S", "a1")
        self.tiny_game()
        self.holds("c3", "White's S")

    def test_a_right_to_castle_that_was_lost_stays_lost(self) -> None:
        moves = "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 h1g1 h8g8 g1h1 g8h8".split()
        self.arrange(ROOT / "tests/games/chess/chess.yaml", moves=moves)
        test = self.saved(self.download("Download as a rule test"))
        self.assertCountEqual(test["expect"]["moves"], [move["text"] for move in self.server.home()["legal"]])
        self.assertNotIn("e1-g1", test["expect"]["moves"])
        self.click("h1")
        self.find('[name="h1.may_castle"]').click()
        self.assertIn("e1-g1", self.saved(self.download("Download as a rule test"))["expect"]["moves"])

    def test_a_position_outlasts_a_reload_and_back(self) -> None:
        self.arrange(self.tiny_game())
        self.put("White's S", "a1")
        self.browser.refresh()
        self.holds("a1", "White's S")
        self.see(".draft-note", "position that you arranged")
        self.browser.back()
        self.open_tool("Arrange a position")
        self.holds("a1", "White's S")
        self.press("Play from here")
        self.await_person()
        self.server.play(self.server.home(), "c3")
        self.browser.back()
        self.find(".toolbox")
        self.holds("a1", "White's S")
        self.press("Start from the game's position")
        self.holds("a1", "empty")
        self.holds("c3", "White's S")

    def test_a_game_that_has_moved_on_gives_its_own_position(self) -> None:
        self.arrange(self.tiny_game())
        self.put("Black's S", "a1")
        self.press("Back to the game")
        self.move("c3")
        self.open_tool("Arrange a position")
        self.holds("c3", "White's S")
        self.press("Continue it")
        self.holds("a1", "Black's S")

    def test_two_tabs_keep_two_positions(self) -> None:
        self.arrange(self.tiny_game())
        self.put("White's S", "a1")
        with self.second_tab():
            self.press("Continue it")
            self.holds("a1", "White's S")
            self.put("Black's S", "a1")
        self.browser.refresh()
        self.holds("a1", "White's S")

    def test_a_double_click_does_a_thing_once(self) -> None:
        self.arrange(self.tiny_game(), moves=("a1",))
        self.double_click("a1")
        self.expect(lambda: self.highlights("chosen"), {"a1"})
        self.press("Clear all")
        self.holds("a1", "empty")
        self.press("Undo")
        self.holds("a1", "White's S")
        self.script("const ask = fetch; asked = []; fetch = (path, how) => (asked.push(path), ask(path, how))")
        self.double_click(self.button("Play from here"))
        self.await_person()
        self.assertEqual(sum("start-from" in path for path in self.script("return asked")), 1)


if __name__ == "__main__":
    unittest.main()
