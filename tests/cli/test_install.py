"""An installed parlor: the one in $PARLOR_PREFIX, or else this build's, unpacked where it was not meant for."""

import json
import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import PATIENCE, CliTest, Terminal


def output_of(*command, **options):
    return subprocess.check_output(list(map(str, command)), encoding="utf-8", timeout=PATIENCE, **options)


class Installed(CliTest):
    @classmethod
    def setUpClass(cls):
        if "PARLOR_PREFIX" in os.environ:
            cls.prefix = Path(os.environ["PARLOR_PREFIX"])
        else:
            folder = tempfile.TemporaryDirectory(" with a space")
            cls.addClassCleanup(folder.cleanup)
            output_of("meson", "install", "-C", os.environ["PARLOR_BUILD"], "--no-rebuild", "--destdir", folder.name)
            cls.prefix = next(Path(folder.name).rglob("bin/parlor")).parents[1]
        cls.library = next(cls.prefix.rglob("libparlor.so"))
        cls.share = cls.prefix / "share"

    def setUp(self):
        super().setUp()
        self.environment["PATH"] = f"{self.prefix}/bin:{self.environment['PATH']}"
        if "PATH)" not in output_of("readelf", "-d", self.prefix / "bin/parlor"):
            self.environment["LD_LIBRARY_PATH"] = str(self.library.parent)  # it was built for /usr

    def shell(self, *command, **options):
        return output_of(*command, cwd=self.folder, env=self.environment, **options)

    def test_it_plays_its_own_games(self):
        self.assertIn(
            "X wins", self.shell("parlor", "play", "tic-tac-toe", "--players", "human", input="a1 b1 a2 b2 a3")
        )
        self.assertEqual(json.loads(self.shell("parlor", "list", "--json")), json.loads(self.out("list", "--json")))
        trace = self.shell("parlor", "play", "yale-harvard", "--trace", input="", stderr=subprocess.STDOUT)
        self.assertIn(f"{self.share}/parlor/rulesets/yale-harvard/yale-harvard.lua:", trace)
        self.assertIn(" 0 failed", self.shell("parlor", "test", "kriegspiel-junior"))

    def test_it_exports_a_page_if_the_engine_was_there_to_install(self):
        command = "sh", "-c", "parlor export hex -o hex.html 2>&1 || true"
        has_engine = (self.share / "parlor/browser/page.html").exists()
        self.assertIn("Wrote hex.html" if has_engine else "scripts/browser", self.shell(*command))

    def test_a_new_variant_has_its_stubs_and_schemas(self):
        self.shell("parlor", "new", "mine", "--extends", "hex")
        self.assertIn("1 passed", self.shell("parlor", "test", "mine"))
        for part in "stubs/game.lua", "schemas/ruleset.json":
            self.assertEqual(
                self.read("mine/.parlor/" + part), (self.share / "parlor" / part).read_text(encoding="utf-8")
            )

    def test_the_library_exports_the_headers_names_and_no_others(self):
        header = re.sub(r"(?s)/\*.*?\*/|typedef [^{;]*;", "", (self.prefix / "include/parlor.h").read_text())
        exported = set(output_of("nm", "-D", "--defined-only", "-j", self.library).split())
        self.assertEqual(exported, set(re.findall(r"\b(parlor_\w+)\(", header)))
        self.assertIn("[libparlor.so.1]", output_of("readelf", "-d", self.library))

    def test_the_library_can_neither_print_nor_exit(self):
        used = {re.sub(r"^_+|_chk$", "", name.split("@")[0]) for name in output_of("nm", "-Duj", self.library).split()}
        loud = "stdout stderr printf fprintf vfprintf puts fputs putchar perror fwrite exit Exit abort"
        if "asan_init" not in used:  # a sanitized build keeps its assertions
            loud += " assert_fail"
        self.assertEqual(used & set(loud.split()), set())

    def test_the_library_does_not_ask_the_hosts_locale_about_case(self):
        used = {name.split("@")[0] for name in output_of("nm", "-Duj", self.library).split()}
        swayed = "strcasecmp strncasecmp strcasestr tolower toupper __ctype_tolower_loc __ctype_toupper_loc setlocale"
        self.assertEqual(used & set(swayed.split()), set(), "use base/ascii.h")

    def test_the_c_example_builds_by_pkg_config(self):
        self.environment["PKG_CONFIG_PATH"] = str(self.library.parent / "pkgconfig")
        flags = shlex.split(self.shell("pkg-config", "--cflags", "--libs", "parlor"))
        if "libasan" in output_of("readelf", "-d", self.library):
            flags.append("-fsanitize=address,undefined")
        self.shell("cc", "-Wall", "-Werror", self.share / "doc/parlor/docs/examples/play.c", *flags)
        self.environment["LD_LIBRARY_PATH"] = str(self.library.parent)
        self.assertRegex(self.shell("./a.out", "tic-tac-toe"), r"(. marks ..\.\n){9}The game is drawn\n")
        self.shell("cc", "-Wall", "-Werror", self.share / "doc/parlor/docs/examples/compare.c", *flags)
        said = self.shell("./a.out", "tic-tac-toe", "four-in-a-row").strip()
        self.assertRegex(said, "^First mover wins: ")
        self.assertIn(said, (self.share / "doc/parlor/docs/embedding.md").read_text(encoding="utf-8"))

    def test_the_man_page_has_every_command_and_flag(self):
        self.environment["MANWIDTH"] = "200"
        page = self.shell("man", "--warnings", "-M", self.share / "man", "parlor", stderr=subprocess.STDOUT)
        self.assertNotRegex(page, "troff|warning:")
        for command in re.findall(r"^  (\w+)\b(?<!parlor)", self.out("help"), re.M):
            self.assertIn(f"parlor {command}", page)
            for flag in re.findall(r"^  (--[\w-]+)", self.out("help", command), re.M):
                self.assertIn(flag, page)

    def assert_completes(self, shell, setup):
        """Types at a real prompt, and then has the line echoed instead of run."""
        self.write("my-game.yaml", "")
        terminal = Terminal(shell, self.folder, {**self.environment, "TERM": "vt100"}, columns=200)
        self.addCleanup(terminal.close)
        terminal.press(setup + "; echo is''ready\r")
        terminal.expect("isready")
        for typed, completed in [
            ("pl\tlittle-people-\t", "play little-people-4"),
            ("sim hex --thr\t2", "sim hex --threads 2"),
            ("play hex --players human,ea\t", "play hex --players human,easy"),
            ("rules yale-harvard --set setu\tsta\t", "rules yale-harvard --set setup=standard"),
            ("replay my-g\t", "replay my-game.yaml"),
        ]:
            terminal.press(f"parlor {typed}\x01echo got:\x05 done\r")
            terminal.expect(re.escape(f"got:parlor {completed} done") + "\n")

    def test_bash(self):
        self.assert_completes(["bash", "--norc"], f"source '{self.share}/bash-completion/completions/parlor'")

    def test_zsh(self):
        self.assert_completes(
            ["zsh", "-f"], f"bindkey -e; fpath+='{self.share}/zsh/site-functions'; autoload compinit; compinit -u -D"
        )

    def test_fish(self):
        self.write("my-game.yaml", "")
        source = f"source '{self.share}/fish/vendor_completions.d/parlor.fish'"
        for typed, first in (
            ("play yale-h", "yale-harvard\tYale–Harvard"),
            ("se", "serve\t"),
            ("replay my", "my-game.yaml"),
        ):
            self.assertTrue(
                self.shell("fish", "--no-config", "-c", f"{source}; complete -C 'parlor {typed}'").startswith(first)
            )


if __name__ == "__main__":
    unittest.main()
