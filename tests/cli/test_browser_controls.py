"""What the table tells a player, and its buttons under impatient hands."""

import unittest

from selenium.webdriver.common.keys import Keys

from browsing import BrowserTest

SKIRMISH = """start:
  phase: war
  turn: paris
  pieces: {metz: paris I, kiel: berlin I, posen: berlin I, sens: paris I}
"""
VIENNA_TO_THROW = """start:
  phase: war
  turn: vienna
  pieces: {metz: paris I, sens: paris I, mons: brussels I, kiel: berlin I, posen: berlin I, ulm: vienna I}
"""


class Telling(BrowserTest):
    def test_partners_are_named_and_the_chosen_side_resigns(self):
        self.visit("--nodes", 50)
        self.find("[data-game=kriegspiel-junior-4]").click()
        self.see("dialog .field", "Partner: Brussels")
        self.select("[name=seat2]", "human")
        self.press("Start")
        self.await_person()
        partners = "Brussels", "Paris", "Vienna", "Berlin"
        self.assertEqual(self.texts(".partners"), [f"Partner: {name}" for name in partners])
        self.see(".rules", "Paris and Brussels are partners. Berlin and Vienna are partners.")
        self.press("Resign")
        self.press("Resign for Berlin")
        self.see(".turn.over", "Berlin resigns. Paris and Brussels win")

    def test_a_person_resigns_while_another_side_thinks(self) -> None:
        game = self.record("four.yaml", "kriegspiel-junior-4", "roll:1-2-4", VIENNA_TO_THROW)
        self.visit(game, "--players", "human,hard,human,hard", "--time", 3600000)
        self.see(".turn h2", "Vienna to march")
        self.press("Resign")
        self.expect(lambda: self.texts("dialog .main"), ["Resign for Paris", "Resign for Berlin"])
        self.press("Resign for Berlin")
        self.see(".turn.over", "Berlin resigns. Paris and Brussels win")

    def test_the_others_play_on_after_one_of_four_resigns(self):
        self.sit("little-people-4", players="human,easy,human,easy")
        self.press("Resign")
        self.see("dialog", "The others play on.")
        self.press("Resign for Berlin")
        self.expect(lambda: self.texts(".withdrawn b"), ["Berlin resigned"])
        self.press("Resign")
        self.see("dialog h2", "Resign for Paris?")

    def test_options_are_in_words(self):
        self.sit("nine-mens-morris", "--set", "flying=false")
        self.see(".rules", "Flying: off (usually on). When it is on: A side with three men")

    def test_the_rules_include_a_rule_that_is_only_a_condition(self) -> None:
        self.sit("yale-harvard")
        self.see(".rules li", "Defenders may not stop on their own Goal or football squares (rule 14).")

    def test_a_piece_with_no_move_says_what_stops_it(self) -> None:
        pieces = "meaux4: paris I, meaux3: paris I, reims: berlin I, reims1: berlin I"
        start = f"start: {{phase: war, dice: [1], pieces: {{{pieces}}}}}"
        self.sit(self.record("stuck.yaml", "kriegspiel-junior", "", start))
        self.click("meaux4")
        self.see(".notice", "supported by the infantry at reims1")

    def test_the_sides_keep_up_while_a_chooser_has_the_focus(self) -> None:
        self.sit("tic-tac-toe", players="human,random")
        self.script("window.chooser = arguments[0]", self.find("[name=seat-x]"))
        self.find("[name=seat-x]").send_keys(Keys.END)
        self.see(".turn.over", "X wins")
        self.expect(lambda: (self.texts(".sides b"), self.texts(".sides [aria-current]")), (["X wins", "O"], []))
        self.assertTrue(self.script("return document.activeElement === chooser"))

    def test_doublets_and_lost_dice(self):
        self.sit(self.record("doublets.yaml", "kriegspiel-junior", "roll:1-1-2, 1:metz-metz5", SKIRMISH))
        self.retype("[name=move]", "1:sens-sens1", Keys.ENTER)
        self.await_person(4)
        self.see(".recent-moves", "Paris cannot play the 2, and skips. Doublets: Paris throws again.")

    def test_a_lost_die_is_still_shown_after_the_computer_has_moved(self):
        moves = "roll:1-2-3, 1:metz-metz5, 2:sens-paris3"
        self.sit(self.record("lost.yaml", "kriegspiel-junior", moves, SKIRMISH), players="human,easy")
        self.see(".recent-moves", "Paris cannot play the 3, and skips.")
        self.see(".recent-moves", "Berlin")

    def test_the_reason_for_a_result(self):
        self.sit(self.record("won.yaml", "tic-tac-toe", "a1, b1, a2, b2, a3"))
        self.see(".turn.over", "Three of your marks in a straight line win.")


class Controls(BrowserTest):
    def test_a_double_click_starts_one_game_and_makes_no_move(self):
        self.visit("--nodes", 50)
        self.find("[data-game=hex]").click()
        self.select("[name=seat1]", "human")
        self.double_click(self.find("dialog .main"), self.await_person)
        self.assertIn("empty", self.focused())
        self.move("a1")
        self.assertEqual((self.moves(), len(self.state_files())), (["a1"], 1))

    def test_a_form_sent_twice_starts_one_game(self):
        self.visit()
        self.script("arguments[0].click(); arguments[0].click()", self.find("[data-game=hex]"))
        self.script("arguments[0].requestSubmit(); arguments[0].requestSubmit()", self.find("dialog form"))
        self.await_person()
        self.assertEqual(len(self.state_files()), 1)

    def test_a_dialog_does_not_open_on_a_screen_that_has_been_left(self) -> None:
        self.visit()
        self.script("arguments[0].click(); location.hash = '#/saved'", self.find("[data-game=hex]"))
        self.press("New game")
        self.find("[data-game=tic-tac-toe]").click()
        self.expect(lambda: self.texts("dialog h2"), ["Tic-tac-toe"])

    def test_a_double_click_spares_the_next_button_but_undo_repeats(self):
        self.sit(self.record("game.yaml", "hex", "a1, b2, c3, d4"))
        self.press("Previous move")
        self.double_click(self.find('[data-key="Back to the game"]'), lambda: self.find("[data-key=Undo]"))
        plies = iter("32")
        undo = self.find("[data-key=Undo]")
        self.double_click(undo, lambda: self.expect(lambda: self.progress()["ply"], next(plies)))
        self.assertEqual(self.moves(), ["a1", "b2"])

    def test_a_test_presses_the_right_button_though_it_moves_from_under_the_mouse(self):
        self.sit(self.record("game.yaml", "hex", "a1, b2"))
        self.script("""const shift = () => document.querySelector("[data-key=Undo]").before(decoy);
            const decoy = Object.assign(document.createElement("button"), {textContent: "Decoy"});
            addEventListener("pointermove", shift, {once: true});""")
        self.press("Undo")
        self.expect(lambda: self.progress()["ply"], "1")
        self.assertEqual(self.moves(), ["a1"])

    def test_play_goes_on_when_the_poll_shows_a_move_before_its_answer_comes(self):
        self.sit("tic-tac-toe")
        self.script("""const fetched = fetch;
            window.fetch = (path, how) => fetched(path, how).then((response) =>
              path.includes("/play") ? new Promise(() => {}) : response);""")
        self.move("a1")
        self.retype("[name=move]", "b1", Keys.ENTER)
        self.expect(lambda: self.find("[name=move]").get_attribute("value"), "")
        self.move("a2")
        self.assertEqual(self.moves(), ["a1", "b1", "a2"])

    def test_a_click_too_many_on_undo_or_redo_is_no_error(self):
        self.sit(self.record("game.yaml", "hex", "a1"))
        self.script(
            """const fetched = fetch;
            window.refusals = 0;
            window.fetch = (...request) => fetched(...request).then(async (response) => {
              const body = await response.json();
              if (response.status === 422) setTimeout(() => window.refusals++);
              return { ok: response.ok, status: response.status, json: () => body };
            });"""
        )
        for refusals, (way, ply) in enumerate([("Undo", "0"), ("Redo", "1")], 1):
            self.script("(window.pressed = arguments[0]).click()", self.find(f"[data-key={way}]"))
            self.expect(lambda: self.progress()["ply"], ply)
            self.script("window.pressed.click()")  # the button as it was before the page caught up
            self.expect(lambda: self.script("return window.refusals"), refusals)
            self.assertEqual(self.texts(".notice"), [""])

    def test_nothing_is_played_unseen_while_looking_back(self):
        self.sit(self.record("game.yaml", "hex", "a1, b2"))
        self.press("Hint")
        self.see(".notice", "Play it")
        self.press("Previous move")
        self.see(".guide", "After move 1")
        self.assertEqual(self.texts(".notice, [data-key=Hint]"), [""])
        self.retype("[name=move]", "c3", Keys.ENTER)
        self.see(".notice", "earlier position")
        self.press("Close")
        self.assertEqual((self.moves(), self.texts(".notice")), (["a1", "b2"], [""]))

    def test_a_move_during_a_hint_is_no_error(self):
        self.visit("hex", "--players", "human", "--time", 3600000)
        self.await_person()
        self.script(
            """const fetched = fetch;
            window.fetch = (...request) => fetched(...request).then((response) => {
              window.hintEnded ||= request[0].includes("/hint") && response.status === 409;
              return response;
            });"""
        )
        self.press("Hint")
        self.see(".notice", "Thinking")
        self.move("a1")
        self.until(lambda: self.script("return window.hintEnded"))
        self.assertEqual(self.texts(".notice"), [""])

    def test_the_focus_goes_to_the_board_after_a_hint_is_played(self):
        self.sit("tic-tac-toe")
        self.assertEqual(self.find("[data-key=Undo]").get_attribute("aria-disabled"), "true")
        self.press("Hint")
        self.find(".notice [data-once]").send_keys(Keys.ENTER)
        self.await_person(0)
        self.until(lambda: self.script("return document.activeElement.closest('.spots') !== null"))

    def test_a_pause_is_shared_and_ends_when_a_person_sits_down(self):
        self.visit("hex", "--players", "hard,random", "--time", 3600000)
        self.press("Pause")
        self.see(".guide", "Paused")
        self.browser.refresh()
        self.see(".guide", "Paused")
        self.select("[name=seat-white]", "human")
        self.see(".guide", "thinking")

    def test_many_windows_leave_connections_for_a_move(self):
        self.sit("hex", "--time", 3600000, "--nodes", 10**12)
        own = self.browser.current_window_handle
        for _ in range(7):
            table = self.server.start("hex", ["hard"])["id"]
            self.browser.switch_to.new_window("window")
            self.addCleanup(self.close_window, self.browser.current_window_handle, own)
            self.browser.get(f"{self.server.address}#/table/{table}")
            self.see(".guide", "thinking")
        self.browser.switch_to.window(own)
        self.move("a1")

    def close_window(self, window, own):
        self.browser.switch_to.window(window)
        self.browser.close()
        self.browser.switch_to.window(own)


class Phone(BrowserTest):
    def test_the_board_stays_in_view_while_looking_back_and_notices_cover_nothing(self):
        for width, height in (375, 700), (700, 375):
            self.resize(width, height, phone=True)
            self.sit(self.record("game.yaml", "tic-tac-toe", "a1, b1, a2"))
            self.press("Previous move")
            self.see(".guide", "After move 2")
            board = self.box(".viewport svg")
            self.assertTrue(board["top"] >= 0 and board["bottom"] <= height, board)
            self.retype("[name=move]", "c3", Keys.ENTER)
            notice = self.box(".notice .card")
            room = min(height + 1, self.box(".tabs")["top"])
            self.assertTrue(notice["top"] >= 0 and notice["bottom"] <= room, notice)
            self.press("Close")
            self.assertEqual(self.texts(".notice"), [""])

    def test_a_tab_comes_into_view_when_it_is_opened(self) -> None:
        self.resize(375, 700, phone=True)
        self.sit("kriegspiel-junior-4")
        self.press("Rules")
        self.until(lambda: self.box(".tabs")["bottom"] <= 700)
        self.assertLessEqual(self.box(".board-view")["bottom"], self.box(".tabs")["top"])

    def test_a_short_window_leaves_room_for_the_moves_and_the_editors_fields(self) -> None:
        self.resize(1280, 640)
        self.sit("kriegspiel-junior-4")
        self.assertGreater(self.box(".moves")["height"], 90)
        self.resize(700, 375, phone=True)
        self.press("Files and tools")
        self.press("Edit the board")
        self.assertGreater(self.box(".form")["height"], 300)


if __name__ == "__main__":
    unittest.main()
