"""An exported page in Chromium, from a disk with no server."""

import gzip
import json
import unittest
import zipfile

import yaml
from selenium.webdriver.common.keys import Keys

from archives import build_parts
from pages import PageTest
from support import FOOTBALL, FULL_BOARD, MARKING, ROOT

setUpModule = build_parts


class Page(PageTest):
    def test_a_game_is_played_refused_undone_reloaded_and_opened_in_a_terminal(self):
        self.open_page(*FOOTBALL, "--nodes", 200)
        self.await_person()
        self.click("g7", "g13")
        self.find(".notice .refusal")
        self.keys(Keys.ESCAPE)
        self.move("g7", "g12")
        self.await_person(1)
        self.browser.refresh()
        self.await_person(1)
        self.press("Files and tools")
        record = self.download("Record")
        self.assertEqual((len(self.saved(record)["moves"]), self.saved(record)["moves"][0]), (2, "g7-g12"))
        self.assertIn("Yale", self.out("play", record, stdin="quit\n"))
        self.press("Undo")
        self.expect(lambda: self.progress()["ply"], "0")

    def test_the_record_of_an_own_game_opens_beside_the_rules_that_the_page_gives(self):
        self.out("new", "deep/my-rules", "--extends", "tic-tac-toe")
        self.open_page("deep/my-rules", "--players", "human")
        self.await_person()
        self.move("b2")
        self.press("Files and tools")
        record = self.download("Record")
        self.assertIn("no game `my-rules`", self.err("replay", record))
        zipfile.ZipFile(self.folder / self.download("Rule files", "zip")).extractall(self.folder)
        self.out("play", record, stdin="a1\nquit\n")
        self.assertEqual(self.saved(record)["moves"], ["b2", "a1"])

    def test_the_conformance_games_give_the_same_results(self):
        folder = ROOT / "tests/conformance"
        self.open_page(*sorted(folder.glob("rulesets/*.yaml")))
        self.find(".cover")
        for record in sorted(folder.glob("games/*.yaml")):
            with self.subTest(record.name), gzip.open(record.with_suffix(".jsonl.gz"), "rt") as file:
                positions = [json.loads(line) for line in file]
                view = self.ask("records", record.read_text() + "\nplayers: [human, human, human, human]\n")
                for position in positions[::-41]:
                    view = self.ask(f"tables/{view['id']}/seek", {"version": view["version"], "ply": position["ply"]})
                    self.assertEqual(view["turn"], position["turn"])
                    winners = [one and sorted(one["winners"]) for one in (view["result"], position["result"])]
                    self.assertEqual(*winners)
                    if view["awaits"] == "person":
                        self.assertEqual(sorted(move["text"] for move in view["legal"]), sorted(position["legal"]))

    def test_a_seed_gives_the_same_dice_and_the_same_computer(self):
        settings = "--seed", 18446744073709551557, "--nodes", 100, "--players", "hard"
        self.open_page("backgammon", "hex", *settings[:4])
        self.find(".cover")
        games = []
        for ask in self.ask, self.serve(*settings[:4]).ask:
            view = ask("tables", {"game": "backgammon", "players": ["hard"]})
            for _ in range(40):
                view = ask(f"tables/{view['id']}/step", {"version": view["version"]})
            games.append([move["text"] for move in ask(f"tables/{view['id']}/history")["moves"]])
        self.assertEqual((len(games[0]), games[0]), (40, games[1]))

    def test_files_find_each_other_however_they_are_named(self):
        self.write("boards/small.yaml", "format: 1\ngrid: {columns: 2, rows: 2}")
        self.write("found/boards/named.yaml", "format: 1\ngrid: {columns: 2, rows: 3}")
        self.write("lua/tiny.lua", MARKING + FULL_BOARD)
        game = "format: 1\nsides: [white, black]\npieces: {S: {count: unlimited}}\nrules: ../lua/tiny.lua\nboard: "
        self.write("a/relative.yaml", game + "../boards/small.yaml")
        self.write("b/by-name.yaml", game + "named")
        self.write("c/absolute.yaml", game + str(self.folder / "boards/small.yaml"))
        self.write("hex/hex.yaml", "format: 1\nextends: hex\noptions: {size: 3}")
        self.environment["PARLOR_PATH"] = str(self.folder / "found")
        for ruleset, moves in ("a/relative.yaml", 4), ("b/by-name.yaml", 6), ("c/absolute.yaml", 4), ("./hex", 9):
            with self.subTest(ruleset):
                self.open_page(ruleset)
                self.await_person()
                self.assertEqual((len(self.ask(self.table())["legal"]), len(self.ask("games")["games"])), (moves, 1))

    def test_a_game_with_secrets_at_phone_width(self):
        self.resize(375, 700, phone=True)
        self.open_page("dark-hex", "--set", "size=4", "--nodes", 100)
        self.await_person()
        self.touch(self.middle("b2"))
        self.await_person(1)
        self.assertEqual(list(self.ask(self.table())["frame"]["position"]["pieces"]), ["b2"])
        self.assertLessEqual(self.script("return document.documentElement.scrollWidth"), 375)

    def test_a_second_tab_follows_the_same_game(self):
        self.open_page("tic-tac-toe", "--players", "human")
        self.await_person()
        self.move("b2")
        first = self.new_tab((self.folder / "page.html").as_uri())
        self.await_person(0)
        self.move("a1")
        self.browser.switch_to.window(first)
        self.await_person(1)
        self.move("c3")
        [saved] = self.script("return Object.values(localStorage)")
        self.assertEqual(yaml.safe_load(saved)["moves"], ["b2", "a1", "c3"])

    def test_full_storage_is_reported_and_caught_up_with(self):
        self.open_page("tic-tac-toe", "--players", "human")
        self.await_person()
        self.script(
            """for (let size = 1 << 22, key = 0; size; )
                try { localStorage.setItem("filler" + key++, "x".repeat(size)); } catch { size >>= 1; }"""
        )
        for spot in "b2", "a1", "c3", "a3":
            self.move(spot)
        self.see(".storage-note", "storage is full")
        self.script("localStorage.removeItem('filler0')")
        self.move("c1")
        self.expect(lambda: self.texts(".storage-note"), [""])
        self.browser.refresh()
        self.await_person(4)

    def test_a_strangers_rules_are_held_to_the_limits_and_their_words_stay_text(self):
        lua = """game:move "mark" { place = true, text = "<img src=x onerror=alert(1)>", effect = function(pos, move)
            local function deep() return 1 + string.gsub("x", "x", deep) end
            if move.to == "a1" then while true do end elseif move.to == "b1" then deep() end
            if move.to == "c1" then local t = {} for i = 1, 1e9 do t[i] = ("x"):rep(1e5) .. i end end
        end }"""
        self.tiny_game(lua)
        self.write("tiny.yaml", self.read("tiny.yaml") + "name: </title><script>alert(1)</script>{{archive}}\n")
        self.open_page("./tiny.yaml", "--players", "human")
        self.await_person()
        self.assertIn("<script>alert(1)", self.browser.title)
        self.see(".rules", "<img src=x")
        for spot in "a1", "b1", "c1":
            answer = self.ask(self.table() + "/play", {"version": self.ask(self.table())["version"], "moves": [spot]})
            self.assertTrue(answer["problems"][0]["file"].endswith("tiny.lua"), answer)
        self.move("b2")

    def test_rules_that_are_new_to_the_computer_are_learned_in_the_background(self):
        self.open_page("./" + self.tiny_game(), "--time", 10)
        self.await_person()
        self.move("b2")
        self.await_person(1)
        self.expect(lambda: len(self.workers()), 2)

    def workers(self):
        targets = self.browser.execute_cdp_cmd("Target.getTargets", {})["targetInfos"]
        return [target for target in targets if target["type"] == "worker"]

    def test_an_engine_that_crashes_starts_again_from_the_saved_game(self):
        self.open_page("tic-tac-toe", "--players", "human")
        self.await_person()
        self.move("b2")
        self.script(
            """const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function () {
                Worker.prototype.postMessage = post;
                this.addEventListener("message", ({data}) => (window.crash ??= data.crash));
                post.call(this, {changes: [["/parlor", new Uint8Array(1)]]});
            };"""
        )
        self.until(lambda: self.script("return window.crash"))
        self.assertEqual(self.ask(self.table())["ply"], 1)

    def test_a_page_that_is_cut_short_says_so(self):
        address, page = self.export("hex"), self.folder / "page.html"
        page.write_bytes(page.read_bytes()[:500_000])
        self.browser.get(address)
        self.see("#screen", "cut short")


if __name__ == "__main__":
    unittest.main()
