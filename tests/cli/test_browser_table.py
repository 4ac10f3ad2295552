"""Games played in a browser."""

import json
import signal
import unittest

from selenium.webdriver.common.keys import Keys

from browsing import BrowserTest
from support import FOOTBALL

RAID = """options: {doublets: false}
start:
  phase: war
  dice: [1, 2, 3]
  pieces: {metz: paris C, rouen: paris I, sens: paris I, metz6: berlin I, kiel: berlin I, posen: berlin C,
           reims: berlin I, reims1: berlin I, meaux3: paris I}
"""


class Games(BrowserTest):
    def test_football_with_a_pass_a_hold_a_tackle_and_a_goal(self):
        self.sit(*FOOTBALL)
        self.click("g7")
        self.assertEqual(self.highlights("target"), {"g12", "b12", "l12", "b2", "l2"})
        self.click("g10")
        self.see(".notice", "the carrier must run exactly 5 squares (rule 11)")
        self.see(".notice", "The carrier runs exactly its number of squares.")
        self.move("g12")
        self.move("h13", "h12", drag=True)
        self.move("f7", "f11")
        self.move("i13", "i11")
        self.move("f11", "f12")
        self.move("i11", "i7")
        self.assertEqual(self.name_of("i7"), "i7: Harvard's 4, on top of Yale's 4")
        self.click("i7")
        self.see(".notice", "i7")
        self.click("g12", "f12")
        self.press("Pass to f12")
        self.see(".guide", "where it goes from f12")
        self.move("b16")
        self.assertEqual(self.name_of("b16"), "b16: Yale's 4, has the ball")
        self.move("f16", "e16")
        self.move("g2", "g3")
        self.move("e16", "b16")
        self.see(".moves", "Harvard's 3 tackles at b16 and takes the ball")
        for carrier, waiter in zip(
            ["b16 b13", "b13 b10", "b10 b7", "b7 b4", "b4 e1"], ["g3 g4", "g4 g5"] + ["g5 g6", "g6 g5", "g5 g6"]
        ):
            self.move(*carrier.split())
            self.move(*waiter.split())
        self.move("e1", "h1")
        self.move("g6", "g5")
        self.move("h1", "h0", drag=True)
        self.see(".turn.over", "Harvard wins")
        self.assertIn("g12/f12-b16", self.moves())

    def test_a_war_game_throw_with_a_raid(self):
        self.sit(self.record("raid.yaml", "kriegspiel-junior", "", RAID))
        self.assertEqual(
            [die.get_attribute("aria-label") for die in self.browser.find_elements("css selector", ".die")], list("123")
        )
        self.assertIn("supported", self.name_of("reims"))
        self.click("meaux3", "reims")
        self.see(".notice", "supported by the infantry at reims1")
        self.click("metz")
        self.until(lambda: "paris1" in self.highlights("far"))
        self.move("metz6")
        self.assertEqual(self.highlights("chosen"), {"metz6"})
        self.move("metz1")
        self.move("sens", "sens1")
        self.assertEqual(self.moves()[:3], ["2:metz-metz6", "3:metz6-metz1", "1:sens-sens1"])
        self.see(".moves", "captures Berlin's infantry at metz6")

    def test_several_dice_at_once_and_a_choice_of_dice(self):
        start = RAID.replace("1, 2, 3", "1, 2, 4").replace("rouen:", "paris1:")
        self.sit(self.record("far.yaml", "kriegspiel-junior", "", start))
        self.click("paris1", "paris2")
        self.until(lambda: self.texts(".menu button") == ["Use 1", "Use 2", "Cancel"])
        self.press("Use 2")
        self.await_person(0)
        self.press("4")
        self.click("sens")
        self.assertEqual(set(self.texts(".highlights text")), {"4"})
        self.press("4")
        self.move("metz", "troyes3", drag=True)
        self.assertEqual([move.split(":")[0] for move in self.moves()[:3]], ["2", "1", "4"])

    def test_little_people_to_its_end(self):
        self.sit("little-people", players="human,random")
        while self.progress()["awaits"] == "person":
            view = self.server.ask(self.table())
            move = self.server.act(view, "hint")["move"]
            if move["from"]:
                self.click(move["from"], *move["stops"])
                self.until(lambda: self.texts(".menu") or int(self.progress()["ply"]) > view["ply"])
            if not move["from"] or self.texts(".menu"):
                self.press(f"Use {move['die']}" if move["from"] else "Skip")
            self.await_person(view["ply"])
        self.see(".turn.over", "Paris wins")
        self.assertEqual(
            [self.name_of(f"berlin{n}") for n in (1, 2, 3)], [f"berlin{n}: Paris's piece" for n in (1, 2, 3)]
        )

    def test_from_the_gallery_through_a_set_up(self):
        self.visit("--nodes", 100, "--seed", 1)
        # A picture is fetched only when it comes near the window.
        self.until(lambda: self.script("""
            const inView = [...document.images].filter((image) => image.getBoundingClientRect().top < innerHeight);
            return inView.length > 1 && inView.every((image) => image.naturalWidth)"""))
        self.find("[data-game=kriegspiel-junior]").click()
        self.press("Options")
        self.select("[name=armies]", "4")
        self.select("[name=seat3]", "easy")
        self.retype("[name=infantry]", "999", Keys.TAB)
        self.see("dialog [role=alert]", "999")
        self.retype("[name=infantry]", "3", Keys.TAB)
        self.press("Start")
        self.await_person()
        self.click("berlin1")
        self.see(".notice", "more than 8 steps from Paris")
        self.move("meaux")
        self.move(self.find('[data-key="hand paris C"]'), "rouen", drag=True)
        self.press("Arrange for me")
        self.await_person(20)
        self.see(".turn h2", "Paris to march")
        self.assertEqual(self.moves()[:2], ["I@meaux", "C@rouen"])
        self.assertEqual(self.server.ask(self.table())["players"], ["human", "medium", "medium", "easy"])

    def test_a_column_takes_a_disc_and_a_mill_takes_a_man(self):
        self.sit("four-in-a-row", "--set", "rows=4")
        for _ in range(4):
            self.move("c4")
        self.click("c4")
        self.see(".notice", "that column is full")
        self.sit("nine-mens-morris")
        for spot in "a1 b2 d1 d2 g1 b2".split():
            self.move(spot)
        self.assertEqual(self.moves()[-1], "xb2")


class Keeping(BrowserTest):
    def test_a_reload_and_a_restart_lose_nothing(self):
        self.sit(*FOOTBALL, players="human,easy")
        self.move("g7", "g12")
        before = self.texts(".moves li")
        self.browser.refresh()
        self.await_person(1)
        self.assertEqual(self.texts(".moves li"), before)
        self.server.stop(signal.SIGKILL)
        self.see(".errors", "Waiting for the server")
        self.server = self.serve("--nodes", 100, port=self.server.port)
        self.until(lambda: self.texts(".errors") == [""])
        self.assertEqual(self.texts(".notice"), [""])
        self.move("f7", "f8")
        self.assertEqual(self.moves()[len(before)], "f7-f8")

    def test_stepping_undo_hint_and_records(self):
        self.sit("tic-tac-toe")
        for spot in "a1", "b1", "a2":
            self.move(spot)
        self.press("Hint")
        self.until(lambda: self.highlights("hint") == {"a3"})
        self.press("Previous move")
        self.until(lambda: self.name_of("a2") == "a2: empty")
        self.click("c3")
        self.press("Back to the game")
        self.until(lambda: self.name_of("a2") == "a2: X's mark")
        self.press("Undo")
        self.until(lambda: self.progress()["ply"] == "2")
        self.press("Files and tools")
        record = self.download("Record")
        self.assertEqual(json.loads(self.out("replay", record, "--json").splitlines()[-1])["move"], "b1")
        self.press("New game")
        self.see(".saved", "X to move, after 2 moves")
        self.find("[type=file]").send_keys(str(self.folder / self.record("bad.yaml", "hex", "a1, a1")))
        self.see(".alert", "bad.yaml:3:13: error: move 2")
        self.find("[type=file]").send_keys(str(self.folder / record))
        self.await_person(1)
        self.assertEqual(self.moves(), ["a1", "b1"])

    def test_a_hint_offers_several_moves_and_a_finished_game_is_reviewed(self):
        self.sit(self.record("game.yaml", "tic-tac-toe", "b2, a1, c3, b1, c1, c2"), "--nodes", 2000)
        self.press("Hint")
        self.expect(lambda: self.texts(".advice button")[:1], ["a3 100%"])
        other = self.texts(".advice code")[1]
        self.find(".advice button:nth-of-type(2)").click()
        self.expect(lambda: self.highlights("hint"), {other})
        self.find(".advice button").click()
        self.press("Play it")

        self.see(".mistakes", "At move 4, O played b1")
        self.find(".mistakes button").click()
        self.until(lambda: self.highlights("hint") in ({"c1"}, {"a3"}) and self.name_of("b1") == "b1: empty")
        self.find(".chances").send_keys(Keys.ARROW_RIGHT)
        self.expect(lambda: self.name_of("b1"), "b1: O's mark")
        self.assertEqual(self.find(".chances").get_attribute("aria-valuetext"), "After move 4: X 100%, O 0%")
        self.resize(360, 700, phone=True)
        self.assertLessEqual(self.box(".chances")["right"], 360)
        self.mouse().move_to_element_with_offset(self.find(".chances"), -150, 0).click().perform()
        self.see(".guide", "After move 0")
        self.press("Back to the game")
        self.press("Undo")
        self.expect(lambda: self.texts(".review"), [""])

    def test_the_page_is_alive_while_the_computer_thinks(self):
        self.visit("hex", "--time", 3600000)
        self.await_person()
        self.click("f6")
        self.see(".guide", "thinking")
        self.press("Rules")
        self.see(".rules", "A chain of your stones")
        self.press("Undo")
        self.until(lambda: self.progress() == {"ply": "0", "awaits": "person"})

    def test_a_slow_click_lands_while_the_computer_plays(self):
        self.visit("hex", "--set", "size=32", "--players", "random")
        self.until(lambda: int(self.progress().get("ply", 0)) > 2)
        box = self.box("[data-key=Pause]")
        press = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
        self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {"type": "mousePressed", **press})
        ply = int(self.progress()["ply"])
        self.until(lambda: int(self.progress()["ply"]) > ply + 2)
        self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {"type": "mouseReleased", **press})
        self.see(".guide", "Paused")


class Access(BrowserTest):
    def test_by_keyboard_alone(self):
        self.sit("breakthrough")
        keys = self.mouse()
        while not self.script("return document.activeElement.closest('.spots') !== null"):
            keys.send_keys(Keys.TAB).perform()
        keys.send_keys(Keys.UP, Keys.RIGHT, Keys.ENTER).perform()
        self.assertEqual(self.browser.switch_to.active_element.accessible_name, "b2: White's pawn; chosen")
        keys.send_keys("n", "n", Keys.SPACE).perform()
        self.await_person(0)
        self.find("[name=move]").send_keys("G7 x g6", Keys.ENTER)
        self.await_person(1)
        self.assertEqual(self.moves(), ["b2-b3", "g7-g6"])

    def test_at_phone_width(self):
        self.resize(375, 700, phone=True)
        self.sit(self.record("raid.yaml", "kriegspiel-junior", "", RAID))
        self.assertEqual(self.script("return document.documentElement.scrollWidth"), 375)
        self.script("arguments[0].scrollIntoView({block: 'center', inline: 'center'})", self.cell("metz"))
        self.assertGreater(self.cell("metz").size["width"], 20)
        x, y = self.middle("metz")
        self.touch((x, y), (x + 10, y), (x + 23, y))
        self.await_person(0)
        self.assertEqual(self.moves(), ["1:metz-metz5"])
        self.press("New game")
        self.find(".games")
        self.assertEqual(self.script("return document.documentElement.scrollWidth"), 375)

    def test_a_piece_follows_its_route(self):
        self.allow_motion(True)
        self.sit(self.record("raid.yaml", "kriegspiel-junior", "", RAID))
        self.script(
            """
            window.routes = [];
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (frames, timing) {
              const placeOf = (frame) => frame.transform.match(/[\\d.]+/g).slice(0, 2).map(Number);
              if (frames[0].transform) routes.push(frames.map(placeOf));
              return animate.call(this, frames, timing);
            };"""
        )
        self.move("sens", "paris1")
        places = [
            [float(self.cell(spot).get_attribute(axis)) for axis in "xy"]
            for spot in ("sens", "melun", "paris3", "paris1")
        ]
        [route] = self.script("return routes")
        self.assertEqual([[round(x, 1), round(y, 1)] for x, y in route], places)

    def test_no_two_names_on_the_map_overlap(self):
        self.sit("kriegspiel-junior-4")
        boxes = self.script(
            """return [...document.querySelectorAll('.board .town, .board .scenery')].map((text) => {
            const {x, y, width, height} = text.getBBox(), size = Number(text.getAttribute('font-size'));
            return [text.textContent, x, y + (height - size) / 2, x + width, y + (height + size) / 2];
        })"""
        )
        self.assertGreater(len(boxes), 45)
        overlapping = [
            (a[0], b[0])
            for i, a in enumerate(boxes)
            for b in boxes[:i]
            if a[1] < b[3] and b[1] < a[3] and a[2] < b[4] and b[2] < a[4]
        ]
        self.assertEqual(overlapping, [])


if __name__ == "__main__":
    unittest.main()
