"""The manual stays true: the tutorial's examples run, the stubs match the API, and links lead somewhere."""

import re
import shlex
import subprocess
import unittest

from support import PARLOR, ROOT, CliTest

# A file is its name on a line of its own, then its text. A `console` block is commands and parts of their output.
BLOCK = re.compile(r"(?:^`([\w./-]+)`\n\n)?^```(\w+)\n(.*?)^```$", re.M | re.S)


def stubs(name):
    return (ROOT / "docs/stubs" / name).read_text()


def fields_of(text, class_name):
    block = re.search(rf"^---@class {class_name}\b.*\n((?:---.*\n)*)", text, re.M).group(1)
    return set(re.findall(r"^---@field (\w+)", block, re.M))


def strings_in(path, start, end):
    text = (ROOT / "interp/script" / path).read_text()
    text = text[text.index(start):]
    return set(re.findall(r'"(\w+)"', text[:text.index(end)]))


class Examples(CliTest):
    def run_session(self, text):
        for command, expected in re.findall(r"^\$ parlor (.*)\n((?:[^$].*\n)*)", text, re.M):
            run = subprocess.run([PARLOR, *shlex.split(command)], cwd=self.folder, env=self.environment,
                                 stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
            self.assertEqual(run.returncode, 1 if "error:" in expected else 0, run.stdout)
            for line in expected.splitlines():
                self.assertIn(line.replace("...", ""), " ".join(run.stdout.split()))

    def run_page(self, page):
        sessions = 0
        for name, language, text in BLOCK.findall((ROOT / page).read_text(encoding="utf-8")):
            if name:
                self.write(name, text)
            elif language == "console":
                self.run_session(text)
                sessions += 1
        return sessions

    def test_the_tutorial(self):
        self.assertEqual(self.run_page("docs/tutorial.md"), 6)

    def test_the_readme(self):
        self.assertEqual(self.run_page("README.md"), 1)

    def test_the_rule_test(self):
        [(_, _, text)] = BLOCK.findall((ROOT / "docs/rule-tests.md").read_text(encoding="utf-8"))
        self.assertIn("1 passed", self.out("test", self.write("t.yaml", text)))

    def test_links(self):
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
            prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
            for target, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", prose):
                path = page.parent / target if target else page
                self.assertTrue(path.exists(), f"{page.name}: {target}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
                    slugs = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
                    self.assertIn(anchor, slugs, f"{page.name}: {target}")

    def test_the_architecture_names_files_that_exist(self):
        files = [path.as_posix() for folder in ("interp", "tests", "docs") for path in (ROOT / folder).rglob("*")]
        page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
        for name in re.findall(r"`([\w/]+\.(?:c|h|lua|js|md))`", page):
            self.assertTrue(any(file.endswith("/" + name) for file in files), name)


class Stubs(CliTest):
    def printed(self, lua):
        run = self.run_parlor("perft", self.tiny_game('game:move "m" {}\n' + lua), 1)
        return set(re.findall(r"<(\w+)>", run.stderr))

    def keys_of(self, table):
        return self.printed(f'for key in pairs({table}) do print("<" .. key .. ">") end')

    def test_globals(self):
        text = "".join(path.read_text() for path in ROOT.glob("docs/stubs/*.lua"))
        declared = set(re.findall(r"^(?:function )?(\w+)(?:\(| = )", text, re.M))
        sandbox = (ROOT / "docs/sandbox.md").read_text(encoding="utf-8")
        library = set(re.findall(r"`(\w+)`", re.search(r"^\| globals.*", sandbox, re.M).group()))
        self.assertEqual(self.keys_of("_ENV"), declared | library | {"string", "math", "table", "utf8"})

    def test_game_and_board(self):
        for name in "game", "board":
            text = stubs(f"{name}.lua")
            declared = fields_of(text, name.title()) | set(re.findall(rf"^function {name}:(\w+)", text, re.M))
            self.assertEqual(self.keys_of(name), declared)

    def test_what_hooks_see(self):
        text = stubs("position.lua")
        for name in "position", "piece", "move":
            self.assertEqual(strings_in(f"{name}.c", "FIELDS[] =", ";"), fields_of(text, name.title()))
        methods = set(re.findall(r"^function pos:(\w+)", text, re.M))
        asks = "".join(f"assert(pos.{name})\n" for name in methods)
        self.printed(f'game:start "s" {{ effect = function(pos)\n{asks} end }}')
        effects = set(re.findall(r"^(?:function )?(\w+)(?:\(| = )", stubs("effects.lua"), re.M))
        native = strings_in("position.c", "QUESTIONS[] =", ";") | strings_in("changes.c", "CHANGES[] =", ";")
        self.assertEqual(native | {"moves", "can_move", "after"} | effects - {"only_if", "for_each_side"}, methods)

    def test_the_fields_of_rules(self):
        classes = "Rule Movement MoveRule ChanceRule Choosing ForbidRule PriorityRule TriggerRule EndingRule StartRule"
        classes += " NoteRule Mark"
        declared = set().union(*(fields_of(stubs("game.lua"), name) for name in classes.split()))
        accepted = strings_in("prelude/merge.lua", "local COMMON", "for type_")
        self.assertEqual(accepted | strings_in("prelude/movement.lua", "fields = {", "}")
                         | strings_in("prelude/conditions.lua", "stages = {", "}"), declared)


if __name__ == "__main__":
    unittest.main()
