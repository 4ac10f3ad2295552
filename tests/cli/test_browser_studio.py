"""The studio in Chromium: in an exported page, and under `parlor serve`."""

import base64
import json
import unittest
import zipfile
import zlib

import yaml
from selenium.webdriver.common.keys import Keys

from archives import build_parts
from pages import PageTest
from support import FULL_BOARD, MARKING

setUpModule = build_parts

CLOSED = 'game:forbid "closed" { text = "Not the middle.", onto = spots "b2" }\n'


def link_to(files, main):
    packer = zlib.compressobj(wbits=-15)
    packed = packer.compress(json.dumps({"format": 1, "main": main, "files": files}).encode()) + packer.flush()
    return "#/link/" + base64.urlsafe_b64encode(packed).decode()


class Exported(PageTest):
    def setUp(self):
        super().setUp()
        self.open_page("tic-tac-toe", "yale-harvard", "--studio", "--nodes", 100)

    def test_from_a_picked_rule_to_a_tested_house_rule_that_the_command_line_accepts(self):
        self.make_house_rule("tic-tac-toe")
        self.find(".pickers .rule").click()
        self.press("Limit where it may land")
        self.keys('~spots "b2"')
        self.await_saved()
        self.press("Add a test")
        self.retype("dialog input", "the middle is closed", Keys.ENTER)
        self.see(".results", "the middle is closed")
        self.see(".results", "1 passed, 1 failed")
        self.press("Remove this test")
        self.see(".results", "1 passed, 0 failed")
        self.click("b2")
        self.see(".notice", "a house rule does not allow that")
        self.press("Check")
        self.see(".results", "a game can stall")
        self.press("Compare")
        self.select("[name=comparison]", "random 200")
        self.press("Start")
        self.assertIn("<svg", self.find("dialog iframe[sandbox='']").get_attribute("srcdoc"))
        self.browser.refresh()
        self.assertIn('~spots "b2"', self.source())
        self.press("Download or send")
        zipfile.ZipFile(self.folder / self.download("Download the files", "zip")).extractall(self.folder)
        self.assertIn("1 passed, 0 failed", self.out("test", "./mine"))
        self.assertIn("0 errors, 1 warning", self.out("check", "./mine"))
        self.browser.get((self.folder / self.download("Download a page", "html")).as_uri())
        self.await_person()
        self.assertEqual(len(self.ask(self.table())["legal"]), 8)

    def test_a_movement_is_copied_or_added_to_and_the_status_tells_when_the_table_is_behind(self):
        self.open_page("chess", "--studio", "--nodes", 1)
        self.press("Make a house rule")
        self.press("Make it")
        self.click("g1", "f3")
        self.find('.live [data-ply="2"]')
        self.press("knight")
        self.press("Add another way to move")
        self.find('.pickers [title="Change the rule knight_step"]')
        self.assertIn("f3-f4", [move["text"] for move in self.ask(self.table())["legal"]])
        self.press("knight")
        self.press("Change how it moves")
        self.assertIn("leap = { { 1, 2 }, any_way = true },", self.source())
        self.keys("{ { 0, 3 } }")
        self.press("Go back to before it")
        self.find('.live [data-ply="0"]')
        self.await_saved()

    def test_skips_under_a_half_written_rule_do_not_hold_up_the_finished_one(self):
        self.make_house_rule("tic-tac-toe")
        self.paste('game:forbid "all" { onto = anywhere }')
        self.until(lambda: self.ask(self.table())["ply"] > 0)
        self.paste('game:forbid "middle" { onto = spots "b2" }')
        self.expect(lambda: len(self.ask(self.table())["legal"]), 8)
        self.await_saved()

    def test_a_recipe_is_one_click(self):
        self.make_house_rule("yale-harvard")
        for recipe, words in ("Four downs", "four more"), ("Fumbles", "fumble"), ("A limit on turns", "100 turns"):
            self.press("Recipes")
            self.press(recipe)
            self.see(".live .rules", words)
        self.press("mine.yaml")
        ruleset = self.source()
        files = yaml.safe_load(ruleset)["rules"]
        self.assertEqual(files, ["mine.lua", "loose-ball.lua", "four-downs.lua", "fumbles.lua"])
        self.assertIn("\n  # setup: ", ruleset)

    def test_a_link_holds_the_rules_and_the_game_and_replaces_nothing(self):
        self.make_house_rule("tic-tac-toe")
        self.paste(CLOSED)
        self.see(".live .rules", "Not the middle.")
        self.click("a1")
        self.find('.live [data-ply="2"]')
        self.press("Download or send")
        self.press("Make a link")
        link = self.find(".copy-box input").get_attribute("value")
        self.press("Close")
        self.paste("-- changed since")
        self.await_saved()
        for _ in range(2):
            self.browser.get(link)
            self.until(lambda: "#/studio/mine-2/" in self.browser.current_url)
            self.find('.live [data-ply="2"]')
            self.assertEqual(self.source(), CLOSED)
        self.assertEqual(self.ask("studio")["works"], ["mine", "mine-2"])
        self.press("Run tests")
        self.see(".results", "1 failed")

    def test_with_storage_refused_it_says_so_and_the_work_can_still_be_downloaded(self):
        refuse = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('refused'); }})"
        added = self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": refuse})
        self.addCleanup(self.browser.execute_cdp_cmd, "Page.removeScriptToEvaluateOnNewDocument", added)
        self.browser.refresh()
        self.see(".storage-note", "does not let the page store")
        self.make_house_rule("tic-tac-toe")
        self.paste(CLOSED)
        self.see(".live .rules", "Not the middle.")
        self.press("Download or send")
        with zipfile.ZipFile(self.folder / self.download("Download the files", "zip")) as archive:
            self.assertEqual(archive.read("mine/mine.lua").decode(), CLOSED)
        self.assertFalse(self.script("return dispatchEvent(new Event('beforeunload', {cancelable: true}))"))

    def test_bad_links_are_refused(self):
        page = self.browser.current_url.split("#")[0]
        ruleset = {"a/a.yaml": "format: 1\nextends: tic-tac-toe"}
        for link, words in [
            (link_to(ruleset, "a/a.yaml")[:-20], "damaged"),
            (link_to({**ruleset, "a/../../x.lua": ""}, "a/a.yaml"), "within the ruleset's folder"),
            (link_to({**ruleset, "a/x.lua": " " * 5_000_000}, "a/a.yaml"), "limited to 4 MB"),
        ]:
            self.browser.get(page + link)
            self.see(".error-screen", words)
        self.assertEqual(self.ask("studio")["works"], [])

    def test_a_zip_file_as_a_desktop_makes_it(self):
        with zipfile.ZipFile(self.folder / "a.zip", "w") as archive:
            archive.writestr("a/a.yaml", "\ufeffformat: 1\r\nextends: tic-tac-toe\r\nrules: a.lua\r\n")
            archive.writestr("a/a.lua", CLOSED)
            archive.writestr("__MACOSX/a/._a.lua", b"\xff")
        self.find(".house-rules input[type=file]").send_keys(str(self.folder / "a.zip"))
        self.see(".live .rules", "Not the middle.")


class Served(PageTest):
    def edit(self, ruleset="./tiny.yaml"):
        self.visit(ruleset, "--players", "human")
        self.press("Files and tools")
        self.press("Open in the studio")
        self.find(".live .spots")

    def completions(self):
        return self.until(lambda: self.texts(".cm-completionLabel"))

    def test_mistakes_are_marked_and_words_completed_and_explained(self):
        self.tiny_game()
        self.edit()
        self.append('game:forbid "no" { ont')
        self.assertEqual(self.completions()[0], "onto")
        self.append(Keys.ESCAPE, Keys.LEFT, 'o = spots "z9"')
        self.see(".desk .status", "z9")
        self.see(".cm-line:has(.cm-lintRange-error)", 'game:forbid "no"')
        offers = {"game:": "trigger", 'game:change "': "mark", "local x = occ": "occupied", 'spots "': "b2"}
        for typed, wanted in offers.items():
            self.paste(MARKING)
            self.append(typed)
            self.until(lambda: wanted in self.completions(), lambda: self.completions())
        self.paste(MARKING)
        self.append("game:forb")
        self.see(".cm-completionInfo", "Forbids the moves")
        self.press("tiny.yaml")
        offers = {"summ": "summary", "zones: {home: {sha": "shape", "teams:\nboard:\n  style: wo": "wood"}
        for typed, wanted in offers.items():
            self.paste("format: 1\n")
            self.append(typed)
            self.until(lambda: wanted in self.completions(), lambda: self.completions())

    def test_a_file_keeps_its_line_ends_and_an_outside_edit_is_merged_or_asked_about(self):
        self.tiny_game()
        lua = self.folder / "tiny.lua"
        lua.write_bytes(("\ufeff-- one\n" + MARKING + FULL_BOARD).replace("\n", "\r\n").encode())
        self.edit()
        self.append("-- two\n")
        self.expect(lua.read_bytes, f"\ufeff-- one\n{MARKING}{FULL_BOARD}-- two\n".replace("\n", "\r\n").encode())
        self.await_saved()
        port = self.server.port
        self.server.stop()
        self.append("-- three")
        self.see(".desk .notes", "Not saved")
        lua.write_text(lua.read_text().replace("-- one", "-- outside"))
        self.server = self.serve("./tiny.yaml", port=port)
        self.browser.refresh()
        self.until(lambda: "outside" in lua.read_text() and "three" in lua.read_text())
        self.await_saved()
        self.server.stop()
        self.append(" mine")
        lua.write_text(lua.read_text() + " theirs")
        self.server = self.serve("./tiny.yaml", port=port)
        self.see(".desk .notes", "changed elsewhere")
        self.assertTrue(lua.read_text().endswith("theirs"))
        self.press("Take the other version")
        self.expect(lambda: self.source()[-12:], "three theirs")
        self.append(Keys.CONTROL, "z")
        self.expect(lambda: lua.read_text()[-10:], "three mine")

    def test_a_save_whose_answer_is_lost_is_no_outside_edit(self):
        self.tiny_game()
        self.edit()
        for word, recover in ("mended", lambda: self.script("fetch = fetched")), ("reloaded", self.browser.refresh):
            self.script("""window.fetched = fetch;
                window.fetch = async (path, how) => {
                  if (!path.endsWith("/save")) return fetched(path, how);
                  window.fetch = () => Promise.reject(new TypeError("offline"));
                  await fetched(path, how);
                  return fetch();
                };""")
            self.paste(f"{self.source()}\n-- {word}")
            self.until(lambda: self.read("tiny.lua").endswith(word))
            self.append(" later")
            recover()
            self.until(lambda: self.read("tiny.lua").endswith(word + " later"))
            self.await_saved()

    def test_edits_merge_around_each_other_and_one_that_both_have_is_no_conflict(self):
        self.tiny_game()
        self.edit()
        merge = """
            const [base, mine, theirs, done] = arguments;
            import("./studio/editing/text_edits.js").then(({ mergeEdits }) => done(mergeEdits(base, mine, theirs)));"""
        for mine, theirs, merged in ("AbcdE", "abCde", "AbCdE"), ("abcdE", "AbcdE", "AbcdE"), ("Abcde", "Xbcde", None):
            found = self.browser.execute_async_script(merge, *map("\n".join, ("abcde", mine, theirs)))
            self.assertEqual(found, merged and "\n".join(merged))

    def test_the_arranger_and_the_board_editor_save_into_the_work_and_keep_its_comments(self):
        board = "# The map.\nformat: 1\nspots:\n  a: [0, 0] # home\n  # Far away.\n  b: [90, 0]\n  c: [0, 90]\n"
        board += "roads:\n  - [a, b] # high road\n"
        self.write("map.yaml", board)
        self.write("tiny.lua", MARKING + FULL_BOARD)
        self.write("tiny.yaml", "format: 1\nboard: ./map.yaml\nrules: tiny.lua\nsides: [x, o]\npieces: {S: {count: 2}}")
        self.edit()
        self.press("Arrange")
        for name in "first", "second":
            self.press("Add to the rule tests")
            self.retype("dialog input", name, Keys.ENTER)
            self.until(lambda: any(name in path.read_text() for path in self.folder.glob("tests/tiny.yaml")))
        self.assertIn("2 passed", self.out("test", "tiny.yaml"))
        self.browser.refresh()
        self.press("Back to the studio")
        self.press("Files and tools")
        self.press("Edit the board")
        self.press("Road")
        self.click("b", "c")
        self.press("Save the board")
        self.see(".validation", "saved in map.yaml")
        self.assertEqual(self.saved("map.yaml")["roads"], [["a", "b"], ["b", "c"]])
        for comment in "# The map.", "# home", "# Far away.", "# high road":
            self.assertIn(comment, self.read("map.yaml"))

    def test_a_parents_board_is_left_alone(self):
        ruleset = "# Mine.\nformat: 1\nextends: kriegspiel-junior # the parent\n"
        self.write("war.yaml", ruleset)
        self.edit("./war.yaml")
        self.press("Files and tools")
        self.press("Edit the board")
        self.press("Save the board")
        self.see(".validation", "saved in war-board.yaml")
        self.assertEqual(self.read("war.yaml"), ruleset + "board: ./war-board.yaml\n")

    def test_a_link_writes_nothing_until_it_is_agreed_to(self):
        self.visit()
        self.browser.get(self.server.address + link_to({"a/a.yaml": "format: 1\nextends: hex"}, "a/a.yaml"))
        self.see(".error-screen", "a/a.yaml")
        self.assertEqual(self.server.ask("studio")["works"], [])
        self.press("Add them and open it")
        self.find(".live .spots")


if __name__ == "__main__":
    unittest.main()
