"""A short visit in Firefox, to what browsers do differently: SVG, pointers, focus, dialogs and layout."""

import unittest

from selenium.webdriver.common.keys import Keys

from firefox import FirefoxTest, cell
from support import FOOTBALL


class InFirefox(FirefoxTest):
    def test_a_game_is_played_by_clicks_a_drag_and_keys(self) -> None:
        self.browser.visit(self.serve(*FOOTBALL, "--players", "human").address)
        self.await_ply(0)
        self.click(cell("g7"))
        self.find('.highlights .target[data-highlight="g12"]')
        self.click(cell("g12"))
        self.await_ply(1)
        self.browser.press_along(*[self.middle(cell(spot)) for spot in ("h13", "i12", "h12")])
        self.await_ply(2)
        self.browser.evaluate(f"document.querySelector('{cell('f7')}').focus()")
        self.browser.keys(Keys.ENTER, Keys.ARROW_UP, Keys.ARROW_UP, Keys.ENTER)
        self.await_ply(3)
        self.find(cell("f9") + '[aria-label^="f9: Yale"]')

    def test_a_game_is_started_from_the_gallery_and_the_computer_answers(self) -> None:
        self.browser.visit(self.serve("--nodes", 200).address)
        self.click('[data-game="tic-tac-toe"]')
        self.click("dialog[open] button.main")
        self.await_ply(0)
        self.click(cell("b2"))
        self.await_ply(2)

    def test_the_war_map_fits_a_narrow_window(self) -> None:
        self.browser.resize(500, 800)
        self.browser.visit(self.serve("kriegspiel-junior", "--players", "human").address)
        self.find(".pieces")
        self.until("document.querySelector('.viewport').clientHeight > 300")
        self.assertLessEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 500)


if __name__ == "__main__":
    unittest.main()
