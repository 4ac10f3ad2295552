"""How `serve` keeps, follows, lists and removes saved games."""

import os
import unittest

import yaml

from serving import ServerTest
from support import FULL_BOARD, MARKING

WON = "a1", "b1", "a2", "b2", "a3"
NO_CENTRE = MARKING.replace("true", 'true, onto = empty - spots "b2"')


def texts(view):
    return [move["text"] for move in view["history"]["moves"]]


class SavesTest(ServerTest):
    def file_of(self, game):
        return self.state / f"{game['id']}.yaml"

    def record_of(self, game):
        return yaml.safe_load(self.file_of(game).read_text())

    def rewrite(self, file, text):
        os.replace(self.folder / self.write("../draft", text), file)


class Following(SavesTest):
    def setUp(self):
        super().setUp()
        self.server = self.serve("--nodes", 50)
        self.view = self.server.play(self.server.start("hex"), "a1", "b2")
        self.file = self.file_of(self.view)

    def look(self):
        return self.server.ask("tables/" + self.view["id"])

    def test_moves_and_an_undo_in_a_terminal(self):
        self.out("play", self.file, stdin="c3 d4 e5 f6\n")
        view = self.look()
        self.assertEqual((view["ply"], view["line"], view["edition"]), (6, self.view["line"], self.view["edition"]))
        self.out("play", self.file, stdin="undo\nundo\nk1\n")
        view = self.server.play(self.look(), "k2")
        self.assertEqual(self.record_of(view)["moves"], ["a1", "b2", "c3", "d4", "k1", "k2"])
        self.assertNotEqual(view["line"], self.view["line"])
        self.assertEqual((view["unsaved"], view["kept"], len(self.state_files())), (None, None, 1))

    def test_the_computer_is_left_to_whatever_is_writing_the_file(self):
        before = self.file.read_text().replace("[human, human]", "[human, easy]")
        self.rewrite(self.file, before.replace("b2]", "b2, c3]"))
        self.assertEqual([self.look()[key] for key in ("awaits", "paused")], ["computer", True])
        self.rewrite(self.file, before.replace("b2]", "b2, c3, d4]"))
        self.assertEqual([self.look()[key] for key in ("awaits", "paused")], ["person", False])

    def test_a_spoilt_file_is_left_alone_until_it_is_mended(self):
        sound = self.file.read_text()
        self.rewrite(self.file, sound.replace("b2]", "a1]"))
        self.assertRegex(self.look()["unsaved"], r"\.yaml:\d+:\d+: move 2")
        self.server.play(self.look(), "c3")
        self.assertEqual(self.record_of(self.view)["moves"], ["a1", "a1"])
        self.rewrite(self.file, sound)
        self.assertIsNone(self.look()["unsaved"])
        self.assertEqual(self.record_of(self.view)["moves"], ["a1", "b2", "c3"])

    def test_moves_that_the_file_never_got_are_kept_apart(self):
        sound = self.file.read_text()
        self.rewrite(self.file, "moves: [")
        self.server.play(self.look(), "c3")
        self.rewrite(self.file, sound.replace("b2]", "b2, k9]"))
        view = self.look()
        self.assertEqual(texts(view), ["a1", "b2", "k9"])
        self.assertEqual(self.record_of(view["kept"])["moves"], ["a1", "b2", "c3"])

    def test_a_deleted_file_is_written_again(self):
        self.file.unlink()
        self.assertEqual(self.record_of(self.server.play(self.look(), "c3"))["moves"], ["a1", "b2", "c3"])

    def test_another_game_in_its_place(self):
        self.rewrite(self.file, self.file_of(self.server.start("tic-tac-toe")).read_text())
        self.assertNotEqual(self.look()["edition"], self.view["edition"])
        self.assertEqual(len(self.look()["legal"]), 9)


class Lines(SavesTest):
    def test_a_branch_leaves_its_game_whole_and_keeps_the_dice(self):
        server = self.serve("--seed", 1)
        view = server.start("little-people", ["random"])
        for _ in range(12):
            view = server.act(view, "step")
        branch = server.ask(f"tables/{view['id']}/branch", {"ply": 5})
        self.assertEqual((texts(branch), branch["title"]), (texts(view)[:5], "War Game for Little People, from move 5"))
        self.assertEqual(self.record_of(branch)["seed"], self.record_of(view)["seed"])
        self.assertEqual(self.record_of(view)["moves"], texts(view))
        self.assertEqual(server.try_to(view, "branch", ply=13).status, 400)

    def test_saving_a_rule_file_keeps_what_redo_holds(self) -> None:
        server = self.serve(self.tiny_game(), "--players", "human")
        view = server.act(server.act(server.play(server.home(), "a1", "b2", "c3"), "undo"), "undo")
        self.write("tiny.lua", MARKING)
        view = server.act(server.act(server.next_view(view), "redo"), "redo")
        self.assertEqual([move["text"] for move in view["history"]["moves"]], ["a1", "b2", "c3"])

    def test_a_cut_keeps_the_whole_game(self):
        server = self.serve(self.tiny_game(), "--players", "human")
        view = server.play(server.home(), "a1", "b2")
        self.rewrite(self.folder / "tiny.lua", NO_CENTRE)
        view = server.act(server.next_view(view), "cut")
        self.assertEqual((texts(view), self.record_of(view["kept"])["moves"]), (["a1"], ["a1", "b2"]))

    def test_a_game_that_new_rules_refuse_can_be_salvaged_after_a_restart(self):
        server = self.serve(self.tiny_game(), "--players", "human")
        view = server.act(server.play(server.home(), "a1", "b2"), "resign")
        server.stop()
        self.write("tiny.lua", "game:move {")
        server = self.serve()
        self.assertFalse(server.fetch("/api/tables/" + view["id"]).data["can_cut"])
        self.write("tiny.lua", NO_CENTRE)
        self.assertTrue(server.fetch("/api/tables/" + view["id"]).data["can_cut"])
        self.assertEqual([game["status"] for game in server.ask("saved?all=true")["games"]], ["broken"])
        part = server.ask(f"saved/{view['id']}/salvage", {})
        self.assertEqual((texts(part), part["awaits"]), (["a1"], "person"))
        self.assertIn("stops before move 2", part["file_problems"][0]["message"])
        self.write("tiny.lua", MARKING + FULL_BOARD)
        self.assertEqual([game["status"] for game in server.ask("saved?all=true")["games"]], ["unfinished", "finished"])


class Listing(SavesTest):
    def test_every_game_is_found_however_many_are_newer(self):
        server = self.serve()
        unfinished = self.file_of(server.play(server.start("tic-tac-toe"), "a1"))
        finished = self.file_of(server.play(server.start("tic-tac-toe"), *WON))
        server.start("hex")
        for number in range(40):
            copy = self.state / f"copy {number}.yaml"
            copy.write_text((unfinished if number < 8 else finished).read_text())
            os.utime(copy, (number, number))
        (self.state / "claimed.yaml").touch()
        first = server.ask("saved?all=true&wait=0")
        self.assertEqual((len(first["games"]), first["unread"]), (1, 42))
        statuses = [game["status"] for game in server.ask("saved?all=true")["games"]]
        self.assertEqual([statuses.count(each) for each in ("unbegun", "unfinished", "finished")], [1, 9, 33])
        oldest = server.ask("saved")["games"][-1]
        self.assertEqual((oldest["id"], server.ask("tables/copy%200")["ply"]), ("copy 0", 1))

    def test_a_name_is_saved_as_typed_and_can_be_taken_off(self):
        server = self.serve()
        view = server.play(server.start("hex"), "a1")
        title = 'Club: "final" #1 <b>é</b>'
        view = server.play(server.ask(f"saved/{view['id']}/name", {"title": title}), "b2")
        [game] = server.ask("saved")["games"]
        self.assertEqual([view["title"], game["title"], self.record_of(view)["name"]], [title] * 3)
        self.assertEqual(server.fetch(f"/api/saved/{view['id']}/name", {"title": 3}).status, 400)
        self.assertIsNone(server.ask(f"saved/{view['id']}/name", {"title": " "})["title"])

    def test_a_removed_game_stays_removed_though_its_table_was_open(self):
        server = self.serve("hex", "--players", "human")
        view = server.play(server.home(), "a1")
        server.ask(f"saved/{view['id']}/remove", {})
        self.assertEqual(server.try_to(view, "play", moves=["b2"]).status, 404)
        self.assertEqual((self.state_files(), server.ask("games")["home"]), ([], None))

    def test_files_with_like_names_are_told_apart(self):
        server = self.serve()
        file = self.file_of(server.start("hex"))
        names = {"a.yaml", "a.yml", "a.yml.yaml", os.fsdecode(b"\xe9.yaml"), os.fsdecode(b"\xe8.yaml")}
        for name in names:
            (self.state / name).write_text(file.read_text())
        ids = {game["id"] for game in server.ask("saved?all=true")["games"]}
        self.assertEqual(ids, {file.stem, "a", "a.yml", "a.yml.yaml", "%E9.yaml", "%E8.yaml"})
        server.ask("saved/a.yml/remove", {})
        server.ask("saved/%25E9.yaml/remove", {})
        self.assertEqual(names - set(os.listdir(self.state)), {"a.yml", os.fsdecode(b"\xe9.yaml")})

    def test_only_the_state_folder_can_be_removed_from(self):
        self.out("play", "hex", "--players", "human", "--save", "game.yaml", stdin="a1\n")
        server = self.serve("game.yaml")
        server.start("hex")
        for name in server.home()["id"], "..%2F..%2Fwork%2Fgame", "":
            self.assertEqual(server.fetch(f"/api/saved/{name}/remove", {}).status, 404)
        self.assertEqual(self.saved()["moves"], ["a1"])


if __name__ == "__main__":
    unittest.main()
