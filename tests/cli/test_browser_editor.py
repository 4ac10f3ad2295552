"""Editing a board in a browser."""

import json
import unittest

from selenium.webdriver.common.keys import Keys

from authoring import AuthoringTest
from support import MARKING

PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"><rect width="300" height="200" fill="tan"/></svg>'
)
BOARD = """format: 1
name: Mine
style: map
spots: {a: [0, 0], b: [300, 0], c: [300, 200], d: [0, 200]}
roads: [[a, b, c, d]]
zones: {city: [a, b, c]}
"""
RIVER = "scenery: [{type: river, name: Aire, points: [[0, 90], [300, 110]]}]\n"
GAME = """
    format: 1
    board: ./board.yaml
    rules: mine.lua
    sides: [white, black]
    pieces: {S: {count: 2}}
    zones: {city: {size: 3}}
"""


class EditorTest(AuthoringTest):
    def edit_own_board(self) -> None:
        self.write("mine.lua", MARKING)
        self.write("board.yaml", BOARD)
        self.sit(self.write("mine.yaml", GAME))
        self.open_tool("Edit the board")

    def has_spots(self, names: str) -> None:
        self.expect(lambda: " ".join(self.texts(".canvas .spot title")), names)

    def use(self, tool: str, *spots: str) -> None:
        self.press(tool)
        self.find(f".canvas[data-tool={tool}]")
        self.click(*spots)

    def downloaded(self) -> dict:
        name = self.download("Download YAML")
        self.find(".toolbox [role=status] > *")  # the verdict comes after the file, and moves the form down
        return self.saved(name)


class Drawing(EditorTest):
    def click_canvas(self, *offsets):
        for x, y in offsets:
            self.mouse().move_to_element_with_offset(self.find(".canvas"), x, y).click().perform()

    def test_a_map_drawn_over_a_picture_can_be_played_on(self):
        self.sit("little-people")
        self.press("Files and tools")
        self.press("Edit the board")
        self.press("Start afresh")
        self.press("Clear the board")
        self.find("[accept='image/*']").send_keys(str(self.folder / self.write("scan.svg", PICTURE)))
        self.find('.canvas image[href^="blob:"]')
        self.press("Road")
        self.click_canvas(*[(x, 0) for x in range(-400, 401, 100)])
        self.press("Road")
        self.click("s3", "s7")
        self.press("Erase")
        self.click("s5")
        for zone, spots in ("paris", ["s1", "s2", "s3"]), ("berlin", ["s7", "s8", "s9"]):
            self.press(zone + " (0)")
            self.click(*spots)
        self.press("Move")
        self.mouse().click_and_hold(self.cell("s4")).move_by_offset(0, 40).move_by_offset(0, 60).release().perform()
        self.press("Preview")
        self.see("dialog", "s6 lies on the road between s3 and s7")
        self.press("Close")
        self.mouse().click_and_hold(self.cell("s6")).move_by_offset(0, 40).move_by_offset(0, 60).release().perform()
        self.click("s4")
        self.retype("[name=name]", "S1", Keys.TAB)
        self.see(".validation", "is taken")
        self.retype("[name=name]", "no", Keys.TAB)
        self.mouse().send_keys('Noyon: "old", #1').click_and_hold(self.find('[data-key="in forts"]')).pause(
            0.1
        ).release().perform()
        self.see(".form button", "forts (1)")
        self.browser.refresh()
        board = self.saved(name := self.download("Download YAML"))
        self.see(".validation", "The board is sound")
        self.assertEqual(board["roads"], [["s1", "s2", "s3", "no", "s6", "s7", "s8", "s9"], ["s3", "s7"]])
        self.assertEqual(board["spots"]["no"]["label"], 'Noyon: "old", #1')
        self.assertGreater(board["spots"]["no"]["at"][1], board["spots"]["s3"][1] + 50)
        self.write("mine.yaml", f"format: 1\nextends: little-people\nboard: {name}\n")
        self.assertEqual(self.out("perft", "mine.yaml", 1).split()[-1], "2")

    def test_an_unedited_board_comes_back_the_same(self):
        self.sit("kriegspiel-junior")
        self.press("Files and tools")
        self.press("Edit the board")
        self.write("mine.yaml", f"format: 1\nextends: kriegspiel-junior\nboard: {self.download('Download YAML')}\n")
        self.press("Preview")
        self.see("dialog .town", "Strassburg")
        runs = [
            json.loads(self.out("sim", game, "--games", 3, "--seed", 1, "--json"))
            for game in ("mine.yaml", "kriegspiel-junior")
        ]
        self.assertEqual(*[(run["plies"], run["wins"]) for run in runs])

    def test_a_board_is_tried_with_its_game_and_the_advice_loads(self) -> None:
        self.edit_own_board()
        self.press("city (3)")
        self.click("c")
        self.download("Download YAML")
        self.see(".validation", "has 2 spots, but the rules need 3")
        self.assertNotIn("sound", self.texts(".validation")[0])
        self.click("d")
        self.assertEqual(self.download("Download YAML"), "mine-board.yaml")
        self.see(".validation", "The board is sound")
        variant = self.write("new.yaml", self.texts(".validation pre")[0])
        self.assertEqual(self.out("perft", variant, 1).split()[-1], "4")

    def test_a_road_that_is_drawn_to_the_middle_of_another_joins_it(self) -> None:
        self.edit_own_board()
        self.use("Road", "d")
        (left, _), (right, _) = self.middle("a"), self.middle("b")
        self.mouse().move_to_element_with_offset(self.cell("a"), (right - left) // 2, 2).click().perform()
        self.assertEqual(self.downloaded()["roads"], [["a", "d1", "b", "c", "d"], ["d", "d1"]])
        self.see(".validation", "The board is sound")

    def test_zones_are_renamed_and_deleted(self) -> None:
        self.edit_own_board()
        self.retype("[name=zone]", "fort", Keys.TAB)
        self.press("city (3)")
        self.find("[name=zone-name][value=city]")
        self.retype("[name=zone-name]", "Fort", Keys.TAB)
        self.see(".validation", "is taken")
        self.retype("[name=zone-name]", "town", Keys.TAB)
        self.assertEqual(self.downloaded()["zones"], {"town": ["a", "b", "c"]})
        self.press("Delete this zone")
        self.assertNotIn("zones", self.downloaded())
        self.see(".validation", "has no zone city")
        self.press("Undo")
        self.see(".form button", "town (3)")

    def test_a_finger_drags_a_spot_that_it_only_nearly_hits(self) -> None:
        self.edit_own_board()
        self.resize(390, 700, phone=True)
        self.until(lambda: self.find(".canvas").rect["width"] < 390)
        x, y = self.middle("d")
        self.touch(*[(x + 9, y - step) for step in range(0, 61, 15)])
        self.until(lambda: abs(self.middle("d")[1] - self.middle("c")[1] + 60) < 4)
        self.assertEqual(self.downloaded()["spots"]["d"][0], 0)

    def test_a_double_click_does_a_thing_once(self) -> None:
        self.edit_own_board()
        self.press("city (3)")
        self.double_click("d")
        self.see(".form button", "city (4)")
        self.use("Road")
        self.double_click("a")
        self.double_click("c")
        self.expect(lambda: self.texts(".spot.chosen"), [])
        self.double_click(self.button("Add one in the middle"))
        self.has_spots("a b c d s1")
        self.use("Erase")
        self.double_click("s1")
        self.assertEqual(self.downloaded()["roads"], [["a", "b", "c", "d"], ["a", "c"]])
        self.double_click(self.button("Start afresh"))
        self.press("Cancel")
        self.has_spots("a b c d")


class Drafts(EditorTest):
    def test_a_draft_says_what_it_is_and_gains_what_its_file_has_gained(self) -> None:
        self.edit_own_board()
        self.use("Erase", "d")
        self.press("Back to the game")
        self.write("board.yaml", BOARD + RIVER)
        self.open_tool("Edit the board")
        self.see(".draft-note", "This is your draft")
        board = self.downloaded()
        self.assertEqual((list(board["spots"]), board["scenery"][0]["name"]), (["a", "b", "c"], "Aire"))
        self.write("board.yaml", BOARD + RIVER.replace("Aire", "Ouse"))
        self.assertEqual(self.downloaded()["scenery"][0]["name"], "Ouse")

    def test_a_change_to_the_same_part_of_the_file_is_told(self) -> None:
        self.edit_own_board()
        self.write("board.yaml", BOARD.replace("d]]", "d, e]]").replace("200]}", "200], e: [0, 100]}"))
        self.has_spots("a b c d e")
        self.use("Erase", "d")
        self.has_spots("a b c e")
        self.write("board.yaml", BOARD)
        self.see(".draft-note", "file has changed its spots, roads or zones")
        self.press("Open the game's own board")
        self.has_spots("a b c d")
        self.press("Continue it")
        self.press("Keep the draft's")
        self.see(".draft-note", "This is your draft")
        self.has_spots("a b c e")

    def test_another_board_of_the_same_game_and_name_has_its_own_draft(self) -> None:
        self.edit_own_board()
        self.use("Erase", "d")
        self.press("Back to the game")
        self.write("other.yaml", BOARD)
        self.write("mine.yaml", GAME.replace("board.yaml", "other.yaml"))
        self.open_tool("Edit the board")
        self.has_spots("a b c d")
        self.assertEqual(self.texts(".draft-note"), [])
        self.see(".drafts", "3 spots")

    def test_two_tabs_keep_two_drafts(self) -> None:
        self.edit_own_board()
        self.use("Erase", "d")
        with self.second_tab():
            self.has_spots("a b c d")
            self.press("Continue it")
            self.use("Erase", "a")
            self.has_spots("b c")
        self.browser.refresh()
        self.has_spots("a b c")
        self.use("Erase", "c")
        self.has_spots("a b")
        self.press("Open")
        self.has_spots("b c")
        self.press("Open")
        self.has_spots("a b")

    def test_starting_afresh_asks_and_keeps_the_draft_until_it_is_discarded(self) -> None:
        self.edit_own_board()
        self.use("Erase", "d")
        self.press("Start afresh")
        self.press("Clear the board")
        self.has_spots("")
        self.press("Undo")
        self.has_spots("a b c")
        self.expect(lambda: self.texts(".drafts li"), [])
        self.press("Start afresh")
        self.press("Clear the board")
        self.browser.refresh()
        self.see(".drafts", "3 spots")
        self.press("Discard")
        self.press("Discard it")
        self.expect(lambda: self.texts(".drafts li"), [])

    def test_a_tracing_outlasts_a_reload_and_back(self) -> None:
        def placing() -> list[str]:
            image = self.find('.canvas image[href^="blob:"]')
            return [image.get_attribute(name) for name in ("x", "y", "width", "height")]

        self.edit_own_board()
        scan = str(self.folder / self.write("scan.svg", PICTURE))
        self.find("[accept='image/*']").send_keys(scan)
        self.retype("[data-key=width]", "400", Keys.TAB)
        self.use("Picture")
        before = placing()
        self.drag("a", "c")
        self.until(lambda: placing() != before)
        aligned = placing()
        self.browser.refresh()
        self.expect(placing, aligned)
        self.browser.back()
        self.await_person()
        self.browser.forward()
        self.expect(placing, aligned)
        self.browser.execute_async_script("indexedDB.deleteDatabase('parlor').onsuccess = () => arguments[0]()")
        self.browser.refresh()
        self.see(".form", "Choose scan.svg again")
        self.find("[accept='image/*']").send_keys(scan)
        self.expect(placing, aligned)

    def test_a_draft_from_the_first_release_is_offered_and_not_opened(self) -> None:
        self.edit_own_board()
        board = self.server.ask("boards", "format: 1\nspots: {x: [0, 0], z: [9, 0]}\nroads: [[x, z]]\n")["board"]
        self.script("localStorage.setItem('parlor draft mine', arguments[0])", json.dumps(board))
        self.browser.refresh()
        self.has_spots("a b c d")
        self.press("Open")
        self.has_spots("x z")

    def test_links_are_kept_and_what_a_download_loses_is_told(self) -> None:
        self.write("mine.lua", MARKING)
        links = "links: {a: c, d: b}\nlink_style: arrows\n"
        self.write("board.yaml", BOARD + links + "holders: [{spots: a, size: [9, 9]}]\n")
        self.sit(self.write("mine.yaml", GAME))
        self.open_tool("Edit the board")
        self.see(".omission", "leaves out this board's holders")
        self.use("Erase", "d")
        self.has_spots("a b c")
        self.assertIn("links:\n  a: c\nlink_style: arrows\n", self.read(self.download("Download YAML")))

    def test_a_board_that_breaks_its_game_can_be_mended(self) -> None:
        self.edit_own_board()
        self.write("board.yaml", BOARD.replace("[a, b, c]}", "[a]}"))
        self.browser.refresh()
        self.see(".toolbox", "its last good board stands in")
        self.has_spots("a b c d")


if __name__ == "__main__":
    unittest.main()
