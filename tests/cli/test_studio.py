"""The studio's routes under `parlor serve`: which files it may write, and the commands that it runs."""

import json
import re
import time
import unittest

from serving import Server, ServerTest, free_port
from support import FULL_BOARD, MARKING, PATIENCE, ROOT


class StudioTest(ServerTest):
    def files(self, work, own=True):
        return {file["name"]: file for file in self.server.ask("works/" + work)["files"] if file["own"] == own}

    def save(self, work, name, text, base):
        return self.server.fetch(f"/api/works/{work}/save", {"name": name, "text": text, "base": base})

    def finish(self, path, **details):
        job, deadline = self.server.ask(path, details)["job"], time.monotonic() + PATIENCE
        while (state := self.server.ask(f"jobs/{job}"))["running"] and time.monotonic() < deadline:
            time.sleep(0.02)
        return state

    def make(self, name="mine", parent="tic-tac-toe"):
        self.assertEqual(self.finish("studio/new", name=name, extends=parent)["status"], 0)
        return self.home / "data/parlor/rulesets" / name


class Files(StudioTest):
    def test_a_house_rule_is_made_on_the_search_path_and_played_as_it_is_saved(self):
        self.server = self.serve()
        self.make()
        files = self.files("mine")
        self.assertEqual(list(files), ["mine.yaml", "mine.lua", "tests/mine.yaml"])
        view = self.server.start("mine")
        self.save("mine", "mine.lua", 'game:forbid "no" { onto = spots "b2" }', files["mine.lua"]["stamp"])
        self.assertEqual(len(self.server.ask("tables/" + view["id"])["legal"]), 8)
        self.assertEqual(self.server.ask(f"tables/{view['id']}/work"), {"game": "mine", "work": "mine"})
        self.assertEqual(self.out("perft", "mine", 1).split()[-1], "8")

    def test_a_mistake_is_located_and_the_work_still_opens(self):
        self.server = self.serve()
        folder = self.make()
        (folder / "mine.yaml").write_text("format: 1\nextends: [")
        work = self.server.ask("works/mine")
        self.assertEqual((work["game"], work["problems"][0]["file"]), (None, str(folder / "mine.yaml")))
        self.assertEqual(list(self.files("mine")), ["mine.yaml", "mine.lua", "tests/mine.yaml"])
        self.assertEqual(self.server.ask("studio"), {"works": ["mine"]})

    def test_an_outside_edit_is_never_overwritten(self):
        self.server = self.serve("./" + self.tiny_game())
        stamp = self.files("tiny")["tiny.lua"]["stamp"]
        self.write("tiny.lua", MARKING + "-- outside\n")
        for base in stamp, None:
            response = self.save("tiny", "tiny.lua", "-- inside", base)
            self.assertEqual((response.status, response.data["file"]["text"]), (409, MARKING + "-- outside\n"))
        (self.folder / "tiny.lua").unlink()
        self.assertEqual(self.save("tiny", "tiny.lua", "-- inside", stamp).status, 409)

    def test_only_the_rulesets_own_files_are_written(self):
        self.tiny_game()
        self.write("child.yaml", "format: 1\nextends: ./tiny.yaml\nrules: [child.lua, linked.lua]")
        self.write("child.lua", "")
        self.write("other.lua", "-- another's")
        (self.home / "outside.lua").write_text("")
        (self.folder / "linked.lua").symlink_to(self.home / "outside.lua")
        (self.folder / "away").symlink_to(self.home)
        self.server = self.serve("./child.yaml")
        self.assertEqual(list(self.files("child")), ["child.yaml", "child.lua"])
        inherited = self.files("child", own=False)
        names = "../x.lua", "/tmp/x.lua", "a/../../x.lua", ".hidden.lua", "x.sh", "away/x.lua", "other.lua", ""
        for name in *inherited, *names:
            with self.subTest(name):
                self.assertEqual(self.save("child", name, "x", inherited.get(name, {}).get("stamp")).status, 403)
        self.assertEqual(self.read("tiny.lua"), MARKING + FULL_BOARD)
        for work in "tiny", "tic-tac-toe", "..", "%2e%2e":
            self.assertEqual(self.server.fetch("/api/works/" + work).status, 404)
        self.assertEqual(self.server.fetch("/api/works/child/remove", {}).status, 403)

    def test_a_bundled_game_is_never_a_work(self):
        self.server = self.serve(ROOT / "rulesets/hex/hex.yaml")
        self.assertEqual(self.server.ask("studio"), {"works": []})

    def test_a_file_that_is_not_utf8_comes_as_bytes(self):
        self.tiny_game()
        (self.folder / "tiny.lua").write_bytes((MARKING + "-- é").encode("utf-16"))
        self.server = self.serve("./tiny.yaml")
        self.assertEqual(self.files("tiny")["tiny.lua"].keys() & {"text", "base64"}, {"base64"})

    def test_an_import_keeps_to_a_new_folder_of_its_own(self):
        self.server = self.serve()
        ruleset = "format: 1\nextends: hex"
        for name, more, status in [
            ("hex", {}, 409),
            ("../up", {}, 400),
            ("a", {"../b.lua": ""}, 400),
            ("a", {"run.sh": ""}, 400),
            ("a", {"b.lua": 1}, 400),
            ("a", {}, 201),
            ("a", {}, 409),
        ]:
            body = {"name": name, "files": {name + ".yaml": ruleset, **more}}
            self.assertEqual(self.server.fetch("/api/studio/import", body).status, status, body)
        self.server.ask("works/a/remove", {})
        self.assertEqual(list((self.home / "data/parlor/rulesets").iterdir()), [])

    def test_a_host_that_others_can_reach_has_no_studio_and_points_to_share(self):
        self.server = Server(self, "--host", "0.0.0.0", port=free_port())
        self.assertEqual(self.server.ask("access"), {"table": None, "studio": False, "shares": False})
        self.assertEqual(self.server.fetch("/api/studio/new", {"name": "a", "extends": "hex"}).status, 403)
        self.assertIn("--share", self.server.said())


class Commands(StudioTest):
    def setUp(self):
        super().setUp()
        self.server = self.serve(env={"TMPDIR": str(self.folder)})
        self.work = self.make()

    def test_check_and_the_tests_give_what_the_command_line_does(self):
        (self.work / "mine.lua").write_text('game:forbid "no" { onto = spots "a1" }')
        for command, operand in ("check", "mine.yaml"), ("test", "tests/mine.yaml"):
            job = self.finish("works/mine/run", command=command)
            self.assertEqual(job["output"], self.out(command, self.work / operand, "--json", status=job["status"]))
        [test] = json.loads(job["output"])["tests"]
        self.assertEqual((job["status"], test["passed"], test["svg"][:4]), (1, False, "<svg"))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_comparison_has_charts(self):
        page = self.finish("works/mine/run", command="compare", games=50)["page"]
        self.assertTrue("<svg" in page and re.search("tic-tac-toe.*mine", page, re.S))

    def test_a_long_one_tells_its_progress_and_can_be_stopped(self):
        self.make("slow", "go")
        job = self.server.ask("works/slow/run", {"command": "compare", "games": 100000})["job"]
        while not (progress := self.server.ask(f"jobs/{job}")["progress"]):
            time.sleep(0.02)
        self.assertTrue(0 <= progress["share"] < 1)
        self.server.ask(f"jobs/{job}/stop", {})
        self.assertEqual((self.server.fetch(f"/api/jobs/{job}").status, list(self.folder.iterdir())), (404, []))

    def test_bad_requests_are_named(self):
        for body in {"command": "serve"}, {"command": "compare", "games": 0}:
            self.assertIn("must be", self.server.fetch("/api/works/mine/run", body).text)
        self.assertEqual(self.server.fetch("/api/studio/new", {"name": "b", "extends": "nothing"}).status, 404)


if __name__ == "__main__":
    unittest.main()
