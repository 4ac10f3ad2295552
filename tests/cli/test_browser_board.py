"""The board in a browser: what its marks promise, how they look, and the keys."""

import unittest

from selenium.webdriver.common.keys import Keys

from browsing import BrowserTest
from images import png
from support import FOOTBALL, MARKING, ROOT, TINY_GAME

CAVALRY = """start:
  phase: war
  dice: [2, 4, 5]
  pieces: {trier5: paris C, rouen: paris I, sens: paris I, trier7: berlin I, kiel: berlin I, posen: berlin C}
"""

# Yale's carrier is at g12, with a friend at f12.
SCRIMMAGE = "g7-g12, h13-h12, f7-f11, i13-i11, f11-f12, f16-e16"

# The brightness, from 0 to 1, of the strokes of a sign's dark edge and bright ring, and how much wider the edge is.
STROKES = """
    const [edge, ring] = [".edge", ".ring"].map((part) => document.querySelector(`${arguments[0]} ${part}`));
    const [dark, bright] = [edge, ring].map((part) => getComputedStyle(part));
    const brightness = ({stroke}) => stroke.match(/\\d+/g).reduce((sum, n, i) => sum + n * [.3, .59, .11][i], 0) / 255;
    return edge.getBoundingClientRect().width &&
        [brightness(dark), brightness(bright), parseFloat(dark.strokeWidth) - parseFloat(bright.strokeWidth)];"""

# The spots that plain arrows cannot get to from the first, or back from.
STRANDED = """
    const { ARROWS, spotToward } = await import("/board/arrow_keys.js");
    const { board } = arguments[0].equipment;
    const cells = [...document.querySelectorAll(".spots use")];
    const places = new Map(cells.map(({dataset, x, y}) => [dataset.spot, [x.baseVal.value, y.baseVal.value]]));
    const spots = [...places.keys()];
    const next = (spot) => Object.keys(ARROWS).map((key) => spotToward(board, (s) => places.get(s), spot, key, false));
    const leads = new Map(spots.map((spot) => [spot, next(spot)]));
    const [there, back] = [new Set([spots[0]]), new Set([spots[0]])];
    for (const spot of there) leads.get(spot).forEach((other) => there.add(other));
    for (const spot of back) spots.forEach((other) => leads.get(other).includes(spot) && back.add(other));
    return spots.filter((spot) => !there.has(spot) || !back.has(spot));"""


class BoardTest(BrowserTest):
    def expect_highlights(self, kind: str, *spots: str) -> None:
        self.expect(lambda: self.highlights(kind), set(spots))

    def focus(self, spot: str) -> None:
        self.script("arguments[0].focus()", self.cell(spot))


class Marks(BoardTest):
    def test_a_spot_beyond_a_capture_is_not_marked_and_does_not_play(self) -> None:
        self.sit(self.record("raid.yaml", "kriegspiel-junior", "", CAVALRY))
        for gesture in self.click, self.drag:
            gesture("trier5", "erfurt4")
            self.see(".notice", "To reach erfurt4, go by the marked spots")
            self.assertNotIn("erfurt4", self.highlights("far") | self.highlights("target"))
            self.assertEqual(self.moves(), [])
            self.click("trier5")
            self.expect_highlights("chosen")
        self.move("trier5", "trier7")
        self.until(lambda: "erfurt4" in self.highlights("far"))
        self.move("erfurt4")
        self.assertEqual(self.name_of("erfurt4"), "erfurt4: Paris's cavalry")

    def test_the_end_of_several_jumps_is_not_marked_and_does_not_play(self) -> None:
        start = "start: {pieces: {a1: black M, b2: white M, d4: white M, h8: white M}}"
        self.sit(self.record("jumps.yaml", ROOT / "tests/games/draughts/draughts.yaml", "", start))
        self.click("a1", "e5")
        self.see(".notice", "To reach e5, go by the marked spots")
        self.assertEqual(self.moves(), [])
        self.move("c3", "e5")
        self.assertEqual(self.moves(), ["a1xc3xe5"])

    def test_every_march_of_a_turn_is_traced(self) -> None:
        self.sit(self.record("raid.yaml", "kriegspiel-junior", "", CAVALRY))
        for marches, spot in enumerate(["trier5", "rouen", "sens"], 1):
            move = next(move for move in self.server.ask(self.table())["legal"] if move["from"] == spot)
            self.retype("[name=move]", move["text"], Keys.ENTER)
            self.await_person(marches - 1)
            self.expect(lambda: len(self.texts(".trail > g")), marches)

    def test_rings_have_a_dark_and_a_bright_part(self) -> None:
        def check(sign: str) -> None:
            dark, bright, margin = self.until(lambda: self.texts(sign) and self.script(STROKES, sign))
            self.assertGreater(bright - dark, 0.55)
            self.assertGreaterEqual(margin, 2)

        self.sit("breakthrough")
        check(".movable")
        self.focus("b2")
        self.keys(Keys.RIGHT, Keys.ENTER)
        check(".chosen")
        check(".cursor")
        self.assertEqual(self.middle(self.find(".cursor")), self.middle("c2"))


class Passing(BoardTest):
    def test_a_pass_is_named_and_is_told_from_changing_piece(self) -> None:
        self.sit(self.record("game.yaml", "yale-harvard", SCRIMMAGE, "options: {setup: standard}"))
        self.click("g12")
        self.see('[data-highlight="f12"] .tag', "pass")
        self.assertEqual(self.name_of("f12"), "f12: Yale's 4; pass here")
        self.click("f12")
        self.see(".menu", "Pass to f12")
        self.press("Choose the piece at f12 instead")
        self.expect_highlights("chosen", "f12")
        self.click("g12", "f12")
        self.press("Pass to f12")
        self.expect_highlights("chosen", "g12", "f12")
        self.see('.chosen[data-highlight="f12"] .tag', "pass")
        self.move("b16")
        self.assertEqual(self.moves()[-1], "g12/f12-b16")

    def test_clicks_that_outrun_the_server_mean_what_slow_ones_do(self) -> None:
        self.sit(self.record("game.yaml", "yale-harvard", SCRIMMAGE, "options: {setup: standard}"))
        self.script("""const fetched = fetch, held = new Promise((resolve) => (window.release = resolve));
            window.fetch = (path, how) => (path.includes("/journeys/") ? held : Promise.resolve())
              .then(() => fetched(path, how));""")
        self.click("f12", "g12", "f12")
        self.script("release()")
        self.see(".menu", "Pass to f12")

    def test_a_drag_passes_without_a_question(self) -> None:
        self.sit(self.record("game.yaml", "yale-harvard", SCRIMMAGE, "options: {setup: standard}"))
        self.drag("g12", "f12")
        self.expect_highlights("chosen", "g12", "f12")

    def test_a_blocked_pass_gives_its_reason_and_moves_nobody(self) -> None:
        moves = "g7-g12, h13-h12, i7-i11, f16-e16, i11-i12, e16-f16"
        self.sit(self.record("game.yaml", "yale-harvard", moves, "options: {setup: standard}"))
        for gesture in self.click, self.drag:
            gesture("g12", "i12")
            self.see(".menu", "No pass to i12: the ball cannot pass over the opponent at h12 (rules 5-7).")
            self.expect_highlights("chosen", "g12")
            self.keys(Keys.ESCAPE, Keys.ESCAPE)
            self.expect_highlights("chosen")
        self.click("g12", "f7")
        self.expect_highlights("chosen", "f7")
        self.assertEqual(len(self.moves()), 6)

    def test_the_ball_leaves_the_number_clear(self) -> None:
        self.sit(self.record("game.yaml", "yale-harvard", "g7-g12", "options: {setup: standard}"))
        ball, (middle, _) = self.box(".pieces .mark"), self.middle("g12")
        digit = self.script("return document.querySelector('[id^=token-0] text').getComputedTextLength()")
        scale = self.script("return document.querySelector('.viewport > svg').getScreenCTM().a")
        self.assertGreater(ball["left"] + 1, middle + digit * scale / 2)


class Phone(BoardTest):
    def test_the_zoom_buttons_are_beside_the_board(self) -> None:
        self.sit("breakthrough")
        for width, height in (375, 700), (700, 375), (900, 900):
            self.resize(width, height, phone=width < 900)
            self.press("Zoom in")
            buttons, window = self.box(".zoom"), self.box(".viewport")
            self.assertTrue(buttons["top"] >= window["bottom"] or buttons["right"] <= window["left"], width)
            self.press("Zoom out")


class Arrows(BoardTest):
    def walk(self, start: str, *keys: str) -> list[str]:
        self.focus(start)
        visited = []
        for key in keys:
            self.keys(key)
            visited.append(self.script("return document.activeElement.dataset.spot"))
        return visited

    def test_they_keep_to_the_lines_of_morris(self) -> None:
        self.sit("nine-mens-morris")
        self.assertEqual(self.walk("a1", Keys.RIGHT, Keys.RIGHT, Keys.UP, Keys.UP), ["d1", "g1", "g4", "g7"])
        self.assertEqual(self.walk("d1", Keys.UP, Keys.UP, Keys.UP, Keys.LEFT), ["d2", "d3", "d3", "c3"])
        self.assertEqual(self.walk("b2", Keys.LEFT, Keys.DOWN, Keys.UP), ["b2", "b2", "b4"])
        self.focus("d3")
        self.mouse().key_down(Keys.SHIFT).send_keys(Keys.UP).key_up(Keys.SHIFT).perform()
        self.assertEqual(self.focused(), "d5: empty")

    def test_they_take_the_rows_of_hex_one_at_a_time(self) -> None:
        self.sit("hex")
        self.assertEqual(self.walk("f6", Keys.UP, Keys.UP, Keys.DOWN, Keys.DOWN), ["f7", "f8", "f7", "f6"])
        self.assertEqual(self.walk("b5", Keys.LEFT, Keys.LEFT, Keys.RIGHT), ["a5", "a5", "b5"])

    def test_they_reach_every_spot(self) -> None:
        for game in ["kriegspiel-junior-4"], ["nine-mens-morris"], FOOTBALL:
            with self.subTest(game[0]):
                self.sit(*game)
                self.assertEqual(self.script(STRANDED, self.server.ask(self.table() + "/setting")), [])


class Outlines(BoardTest):
    def test_a_man_is_picked_up_anywhere_along_its_point(self) -> None:
        start = "start: {phase: race, dice: [1, 2], pieces: {8: 2 white, 17: black}}"
        self.sit(self.record("g.yaml", "backgammon", "", start))
        self.mouse().click(self.find('.piece[data-spot="8"]')).perform()
        self.expect_highlights("chosen", "8")
        self.assertEqual(self.box(".highlights .chosen rect")["height"], self.box('.spots [data-spot="8"]')["height"])
        self.move("6")
        self.find('.piece[data-spot="6"]')

    def test_a_line_is_drawn_by_a_click_near_its_end(self) -> None:
        self.sit("dots-and-boxes")
        length = self.box('.spots [data-spot="b2c2"]')["width"]
        self.mouse().move_to_element_with_offset(self.cell("b2c2"), 0.45 * length, 0).click().perform()
        self.expect(self.moves, ["b2c2"])

    def test_the_page_may_show_a_scan(self) -> None:
        (self.folder / "scan.png").write_bytes(png(30, 30))
        self.write("tiny.lua", MARKING)
        self.sit(self.write("tiny.yaml", TINY_GAME.replace("{grid:", "{image: scan.png, grid:")))
        self.script("return document.querySelector('.board image').decode()")
        self.move("b2")


if __name__ == "__main__":
    unittest.main()
