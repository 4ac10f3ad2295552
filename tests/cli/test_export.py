"""`parlor export`: what goes into a page."""

import shutil
import unittest

from archives import build_parts, files_in
from support import ROOT, CliTest

setUpModule = build_parts


class Command(CliTest):
    def test_a_page_holds_its_games_knowledge_and_licences_but_no_path_from_here(self):
        self.out("new", "my-rules", "--extends", "breakthrough")
        self.out("learn", "./my-rules", "--work", 1, "-o", "my-rules/my-rules.knowledge")
        self.assertIn("1 game", self.out("export", "my-rules", "-o", "my-rules.html"))
        files, page = files_in(self.folder / "my-rules.html"), self.read("my-rules.html")
        knowledge = (self.folder / "my-rules/my-rules.knowledge").read_bytes()
        self.assertEqual(files["/home/rulesets/my-rules/my-rules.knowledge"], knowledge)
        everything = "".join(files).encode() + b"".join(files.values()) + page.encode()
        self.assertFalse(str(self.home).encode() in everything or str(ROOT).encode() in everything)
        for holder in "Lua.org", "Kirill Simonov", "Petri Lehtinen", "Emscripten", "Rich Felker", "Marijn Haverbeke":
            self.assertIn(holder, page)

    def test_every_game_and_the_studio_fit_in_3_mb_by_abridging(self):
        self.assertIn("abridged", self.err("export", "--studio", "-o", "all.html", status=0))
        self.assertLess((self.folder / "all.html").stat().st_size, 3_000_000)
        abridged = files_in(self.folder / "all.html")["/parlor/rulesets/chess/chess.knowledge"]
        (self.folder / "chess.knowledge").write_bytes(abridged)
        self.assertIn("learned", self.out("hint", "chess", "--nodes", 50, "--knowledge", "chess.knowledge", "--json"))

    def test_mistakes_are_named_and_nothing_is_written(self):
        self.tiny_game("game:mvoe 'x' {}")
        self.record("game.yaml", "hex", "")
        self.write("hex.yaml", "format: 1\nextends: hex")
        for arguments, words, status in [
            (["./tiny.yaml"], "tiny.lua:1", 1),
            (["game.yaml"], "not a ruleset", 1),
            (["nothing"], "there is no game", 1),
            (["hex", "./hex.yaml"], "two of the games", 1),
            (["hex", "go", "--set", "size=5"], "need one GAME", 2),
        ]:
            self.assertIn(words, self.err("export", *arguments, "-o", "page.html", status=status))
        self.assertIn("end the name in `.html`", self.err("export", "hex", "-o", "tiny.yaml", status=2))
        self.assertFalse((self.folder / "page.html").exists())

    def test_without_the_engine_it_says_how_to_get_it(self):
        shutil.copytree(ROOT / "rulesets/hex", self.folder / "rulesets/hex")
        said = self.err("export", "hex", "-o", "page.html", env={"PARLOR_DATA": str(self.folder)})
        self.assertIn("scripts/browser", said)


if __name__ == "__main__":
    unittest.main()
