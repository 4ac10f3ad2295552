"""What `serve` does for a well-behaved page."""

import os
import random
import signal
import unittest
from concurrent.futures import ThreadPoolExecutor

import yaml

from serving import ServerTest
from support import FULL_BOARD, MARKING, ROOT

CAVALRY = {
    "phase": "war",
    "turn": "paris",
    "dice": [1, 2, 3],
    "pieces": {"metz": "paris C", "rouen": "paris I", "sens": "paris I", "metz6": "berlin I", "kiel": "berlin I"},
}


def texts(view):
    return [move["text"] for move in view["history"]["moves"]]


class Playing(ServerTest):
    def test_a_game_against_the_computer(self):
        server = self.serve("--nodes", 2000, "--seed", 1)
        view = server.start("tic-tac-toe", ["human", "hard"])
        self.assertEqual(server.try_to(view, "step").status, 409)
        view = server.play(view, "a1")
        self.assertEqual((view["awaits"], view["legal"]), ("computer", []))
        self.assertEqual(server.try_to(view, "play", moves=["b2"]).status, 409)
        view = server.act(view, "step")
        self.assertEqual(texts(view), ["a1", "b2"])
        self.assertEqual(texts(view := server.act(view, "undo")), [])
        self.assertEqual(texts(view := server.act(view, "redo")), ["a1", "b2"])
        self.assertEqual(server.act(view, "resign")["result"], {"winners": ["o"]})

    def test_the_side_that_is_named_resigns(self):
        server = self.serve()
        view = server.start("kriegspiel-junior-4", ["human", "easy", "human", "easy"])
        for side in "vienna", "nobody", 2:
            self.assertEqual(server.try_to(view, "resign", side=side).status, 400)
        self.assertEqual(server.act(view, "resign", side="berlin")["result"], {"winners": ["paris", "brussels"]})

    def test_undo_is_offered_only_when_a_person_has_chosen(self):
        server = self.serve("--nodes", 50)
        view = server.act(server.start("tic-tac-toe", ["easy", "human"]), "step")
        self.assertFalse(view["can_undo"])
        self.assertTrue(server.play(view, view["legal"][0]["text"])["can_undo"])

    def test_a_result_comes_with_the_rule_that_gave_it(self):
        server = self.serve()
        view = server.play(server.start("tic-tac-toe"), "a1", "b1", "a2", "b2")
        self.assertIsNone(view["ending"])
        self.assertEqual(server.play(view, "a3")["ending"]["name"], "three_in_a_row")
        blocked = "{pieces: {a1: black, d1: black, g1: black, a4: white, d2: white, g7: white}, turn: white}"
        view = server.ask("records", f"format: 1\ngame: nine-mens-morris\noptions: {{flying: false}}\nstart: {blocked}")
        self.assertEqual(server.play(view, "g7-g4")["ending"]["name"], "blocked")

    def test_an_unknown_player_in_a_record_is_pointed_out(self):
        server = self.serve()
        view = server.ask("records", "format: 1\ngame: hex\nplayers: [human, wizard]")
        self.assertIn("no player `wizard`", view["file_problems"][0]["message"])
        self.assertEqual(server.act(view, "players", players=["human"])["file_problems"], [])

    def test_a_refusal_names_its_rule_and_changes_nothing(self):
        server = self.serve()
        view = server.start("yale-harvard", setup="standard")
        refused = server.try_to(view, "play", moves=["g7-g10"])
        self.assertEqual((refused.status, refused.data["refusal"]["rule"]), (422, "run"))
        self.assertEqual(refused.data["error"], "g7-g10: the carrier must run exactly 5 squares (rule 11)")
        self.assertEqual(server.try_to(view, "play", moves=["g7-g12", "h13-h11"]).status, 422)
        self.assertEqual(texts(server.play(view, "g7-g12")), ["g7-g12"])

    def test_a_stale_or_doubled_move_is_refused(self):
        server = self.serve()
        view = server.start("four-in-a-row")
        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(lambda _: server.try_to(view, "play", moves=["d"]), range(8)))
        self.assertEqual(sorted(answer.status for answer in answers), [200] + [409] * 7)
        self.assertEqual(texts(server.try_to(view, "undo").data["view"]), ["d"])

    def test_journeys_use_the_fewest_dice_and_capture_only_at_the_end(self):
        server = self.serve()
        table = server.start("kriegspiel-junior")["id"]
        view = server.ask(f"tables/{table}/start-from", {"start": CAVALRY, "players": ["human"]})
        journeys = server.ask(f"tables/{view['id']}/journeys/metz")["journeys"]
        by_end = {journey["to"]: journey for journey in journeys}
        self.assertEqual(sorted(by_end["paris1"]["dice"]), [1, 2, 3])
        self.assertFalse({"metz", "metz1", "meaux", "metz7", "metz8"} & set(by_end))
        for journey in journeys:
            after = server.act(view, "play", moves=journey["moves"])
            self.assertEqual(after["frame"]["position"]["pieces"][journey["to"]][0]["kind"], "C")
            view = server.act(after, "seek", ply=0)
        self.assertEqual(server.ask(f"tables/{view['id']}/journeys/rouen")["journeys"], [])
        self.assertIn("Berlin", server.ask(f"tables/{view['id']}/journeys/kiel")["refusal"]["message"])

    def test_looking_back_leaves_the_game_as_it_is(self):
        server = self.serve()
        view = server.act(server.play(server.start("tic-tac-toe"), "a1", "b2"), "resign")
        self.assertEqual(list(server.ask(f"tables/{view['id']}/positions/1")["position"]["pieces"]), ["a1"])
        self.assertEqual(server.ask(f"tables/{view['id']}"), view)

    def test_the_table_answers_while_the_computer_thinks_and_undo_stops_it(self):
        server = self.serve("--time", 3600000)
        view = server.play(server.start("hex", ["human", "hard"]), "f6")
        with ThreadPoolExecutor(1) as pool:
            thinking = pool.submit(server.try_to, view, "step")
            for _ in range(20):
                self.assertEqual(server.ask(f"tables/{view['id']}")["ply"], 1)
            self.assertEqual(server.act(view, "undo")["ply"], 0)
            self.assertIn(thinking.result().status, (200, 409))
        self.assertEqual(server.ask(f"tables/{view['id']}")["ply"], 0)

    def test_undo_and_a_restart_give_no_fresh_throw(self):
        server = self.serve("--nodes", 50)
        view = server.act(server.start("little-people", first="paris"), "step")
        while view["turn"] == "paris":
            before, view = view, server.play(view, view["legal"][0]["text"])
        throw = texts(view := server.act(view, "step"))[-1]
        view = server.act(view, "undo")
        server.stop(signal.SIGKILL)
        server = self.serve()
        view = server.play(server.ask(f"tables/{view['id']}"), before["legal"][0]["text"])
        self.assertEqual(texts(server.act(view, "step"))[-1], throw)

    def test_every_ruleset_of_the_tests_can_be_served(self):
        server = self.serve("--nodes", 50, "--seed", 1, env={"PARLOR_PATH": str(ROOT / "tests/games")})
        for game in "chess", "backgammon", "kalah", "draughts", "reversi":
            view = server.start(game, ["random"])
            for _ in range(10):
                view = server.act(view, "step")
            self.assertEqual((view["ply"], view["faults"]), (10, []))
            self.assertIn("<svg", server.ask(f"games/{game}/picture.svg"))


class Files(ServerTest):
    def test_records_go_both_ways_with_the_terminal(self):
        self.out("play", "tic-tac-toe", "--players", "human", "--save", "game.yaml", stdin="a1 b2\n")
        server = self.serve()
        view = server.play(server.ask("records", self.read("game.yaml").encode("utf-16")), "c3")
        self.write("back.yaml", server.ask(f"tables/{view['id']}/record.yaml"))
        self.assertEqual(self.saved("back.yaml"), {**self.saved(), "moves": ["a1", "b2", "c3"]})
        self.assertIn("3 moves", self.out("replay", "back.yaml"))

    def test_a_saved_game_is_resumed_in_place_under_the_same_address(self):
        self.out("play", "hex", "--players", "human", "--save", "game.yaml", stdin="a1\n")
        server = self.serve("game.yaml")
        view = server.play(server.home(), "b2")
        self.assertEqual(self.saved()["moves"], ["a1", "b2"])
        server.stop()
        self.assertEqual(self.serve("game.yaml").home()["id"], view["id"])

    def test_the_terminals_games_are_offered_and_followed(self):
        self.out("play", "hex", "--players", "human", stdin="a1\n")
        server = self.serve()
        [saved] = server.ask("saved")["games"]
        view = server.ask("tables/" + saved["id"])
        [file] = self.state_files()
        self.out("play", file, stdin="c3\n")
        view = server.try_to(view, "play", moves=["b2"]).data["view"]
        self.assertEqual(texts(view), ["a1", "c3"])
        self.assertIsNone(server.play(view, "b2")["unsaved"])
        self.assertEqual(yaml.safe_load(file.read_text())["moves"], ["a1", "c3", "b2"])

    def test_play_goes_on_where_nothing_can_be_saved(self):
        server = self.serve(env={"XDG_STATE_HOME": str(self.folder / self.write("file", ""))})
        view = server.play(server.start("hex"), "a1")
        self.assertEqual(view["ply"], 1)
        self.assertIn("cannot save", view["unsaved"])

    def test_a_rule_test_from_any_moment_passes(self):
        server = self.serve("--nodes", 50, "--seed", 5)
        for game, plies in ("tic-tac-toe", 9), ("kriegspiel-junior", 26), ("yale-harvard-three-touchdowns", 17):
            view = server.start(game, ["random"])
            while view["awaits"] and view["ply"] < plies:
                view = server.act(view, "step")
                self.write(f"tests/{game}-{view['ply']}.yaml", server.ask(f"tables/{view['id']}/test.yaml"))
        self.assertIn(f"{len(os.listdir(self.folder / 'tests'))} passed, 0 failed", self.out("test", "tests"))


class Watching(ServerTest):
    def setUp(self):
        super().setUp()
        self.server = self.serve(self.tiny_game(), "--players", "human")
        self.view = self.server.play(self.server.home(), "a1", "b2")

    def save(self, name, text):
        """As an editor does, so that no half-written file is seen."""
        os.replace(self.folder / self.write("../draft", text), self.folder / name)
        self.view = self.server.next_view(self.view)
        return [problem["message"] for problem in self.view["file_problems"]]

    def test_a_refused_move_keeps_the_old_rules_until_the_game_is_cut(self):
        [problem] = self.save("tiny.lua", MARKING.replace("true", 'true, onto = empty - spots "b2"'))
        self.assertIn("refuse move 2", problem)
        self.assertEqual((texts(self.view), self.view["can_cut"]), (["a1", "b2"], True))
        self.assertEqual(texts(self.server.act(self.view, "cut")), ["a1"])

    def test_a_file_that_is_named_before_it_exists_is_noticed(self):
        [problem] = self.save("tiny.yaml", self.read("tiny.yaml").replace("tiny.lua", "[tiny.lua, more.lua]"))
        self.assertIn("more.lua", problem)
        self.assertEqual(self.save("more.lua", 'game:status(function() return "new" end)'), [])
        self.assertEqual(self.view["frame"]["position"]["status"], "new")

    def test_the_computer_plays_by_the_last_good_rules(self):
        self.assertTrue(self.save("tiny.lua", "game:move {"))
        view = self.server.act(self.view, "players", players=["easy"])
        self.assertEqual(self.server.act(view, "step")["ply"], 3)

    def test_a_record_of_the_variant_opens_wherever_it_was_made(self):
        view = self.server.ask("records", "format: 1\ngame: /elsewhere/tiny.yaml\nmoves: [c3]")
        self.assertEqual(texts(view), ["c3"])

    def test_a_failing_hook_spoils_only_its_own_game(self):
        other = self.server.start("hex")
        self.save(
            "tiny.lua",
            MARKING.replace("true", "true, effect = function(pos) while pos:count(occupied) > 2 do end end")
            + FULL_BOARD,
        )
        failed = self.server.try_to(self.view, "play", moves=["c3"])
        self.assertEqual((failed.status, os.path.basename(failed.data["problems"][0]["file"])), (422, "tiny.lua"))
        self.view = self.server.act(self.server.act(self.view, "players", players=["random"]), "step")
        self.assertEqual((self.view["awaits"], self.view["ply"], self.view["faults"][0]["line"]), (None, 2, 1))
        self.assertEqual(self.server.play(other, "a1")["ply"], 1)
        self.save("tiny.lua", MARKING)
        self.assertEqual((self.view["awaits"], self.view["faults"]), ("computer", []))


class Crowd(ServerTest):
    def test_many_hands_at_a_few_tables_while_their_rules_change(self):
        server = self.serve(self.tiny_game(), "--time", 3, "--threads", 2)
        tables = [server.start("tiny", ["human", "hard"])["id"] for _ in range(3)]

        def meddle(seed):
            chance = random.Random(seed)
            for _ in range(40):
                view = server.ask("tables/" + chance.choice(tables))
                action = chance.choice(["play", "play", "step", "step", "hint", "undo", "redo", "cut"])
                moves = [move["text"] for move in view["legal"][:1]] or ["a1"]
                self.assertIn(server.try_to(view, action, moves=moves).status, (200, 409, 422))
                if chance.random() < 0.1:
                    os.utime(self.folder / "tiny.lua")
                    server.ask(f"tables/{view['id']}/preview", {"start": {}})

        with ThreadPoolExecutor(6) as pool:
            list(pool.map(meddle, range(6)))
        for table in tables:
            saved = yaml.safe_load((self.state / f"{table}.yaml").read_text())
            self.assertEqual(saved["moves"], texts(server.ask("tables/" + table)))


class Starting(ServerTest):
    def test_what_cannot_be_served_is_said(self):
        self.assertIn("no game `nonesuch`", self.err("serve", "nonesuch", "--port", 0))
        self.assertIn("has 2 seats", self.err("serve", "hex", "--port", 0, "--players", "ai,ai,ai", status=2))
        self.assertIn("need a GAME", self.err("serve", "--set", "size=3", status=2))
        self.assertIn("choose another with --port", self.err("serve", "--port", self.serve().port))
        self.assertEqual(self.state_files(), [])

    def test_ctrl_c_ends_it_even_while_it_thinks_and_waits(self):
        server = self.serve("hex", "--players", "hard", "--time", 3600000)
        view = server.home()
        with ThreadPoolExecutor(2) as pool:
            pool.submit(server.try_to, view, "step")
            pool.submit(server.next_view, view)
            server.ask("games")
            server.stop(signal.SIGINT)
        self.assertEqual(yaml.safe_load(self.state_files()[0].read_text())["moves"], [])


if __name__ == "__main__":
    unittest.main()
