"""Every bundled game passes `check` and comes with its knowledge."""

import unittest

from support import ROOT, CliTest

BUNDLED = sorted(ROOT.glob("rulesets/*/*.yaml"))


class Bundled(CliTest):
    def test_bundled_files_check_clean(self):
        # A board that takes its size from an option is checked through its game.
        boards = [path for path in ROOT.glob("boards/*.yaml") if ": $" not in path.read_text(encoding="utf-8")]
        self.assertEqual(self.run_parlor("check", "--strict", *BUNDLED, *boards).stderr, "")

    def test_every_bundled_game_with_choices_comes_ready(self):
        for path in BUNDLED:
            file = path.with_suffix(".knowledge")
            with self.subTest(f"scripts/learn {path.stem}"):
                if file.exists():
                    self.assertLess(file.stat().st_size, 200_000)
                    self.out("engine", path.stem, "--knowledge", file)
                else:
                    self.assertIn("nothing to learn", self.out("learn", path.stem, "--work", 1))


if __name__ == "__main__":
    unittest.main()
