"""The manual stays true: its examples run, the stubs match the API, and links lead somewhere."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path

import yaml

from images import png
from support import PARLOR, PATIENCE, ROOT, CliTest

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# The pages for programmers quote source code, which is no example to run.
MANUAL = [page for page in PAGES if page.stem not in ("architecture", "developing", "embedding")]

# A file is its name on a line of its own, then its text. A `console` block is commands and parts of their output.
BLOCK = re.compile(r"(?:^`([\w./-]+)`\n\n)?^```(\w*)\n(.*?)^```$", re.M | re.S)
ARROW = re.compile(r"^(\S.*?) +--> (.*)$", re.M)

# Writes a value as the manual does after an arrow. A set of every spot or of none is the answer of a test.
SHOW = """
local function show(pos, value)
  if type(value) == "userdata" then
    value = pos:spots(value)
    if #value == 0 or #value == #board:spots() then return #value == 0 and "no" or "yes" end
  end
  return type(value) == "table" and table.concat(value, " ") or tostring(value)
end
"""


def stubs(name):
    return (ROOT / "docs/stubs" / name).read_text()


def fields_of(text, class_name):
    block = re.search(rf"^---@class {class_name}\b.*\n((?:---.*\n)*)", text, re.M).group(1)
    return set(re.findall(r"^---@field (\w+)", block, re.M))


def strings_in(path, start, end):
    text = (ROOT / "interp/script" / path).read_text()
    text = text[text.index(start):]
    return set(re.findall(r'"(\w+)"', text[:text.index(end)]))


def blocks_of(page: Path) -> list[tuple[str, str, str]]:
    """The file name, the language and the text of each example."""
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def examples_in(language: str) -> str:
    return "".join(text for page in MANUAL for _, each, text in blocks_of(page) if each == language)


def flowing(text: str) -> str:
    return " ".join(text.split())


def anchors_of(page: Path) -> list[str]:
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text(encoding="utf-8")), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def keys_in(value: object) -> set[str]:
    """The keys of every mapping inside a YAML value."""
    if isinstance(value, dict):
        return set(value) | keys_in(list(value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


def properties_in(schema: object) -> set[str]:
    """The keys that a JSON Schema allows, at any depth."""
    if isinstance(schema, dict):
        return set(schema.get("properties", ())) | properties_in(list(schema.values()))
    return set().union(*map(properties_in, schema)) if isinstance(schema, list) else set()


class Examples(CliTest):
    """Each page runs from top to bottom, in a folder that starts with the practice game of docs/lua.md."""

    def run_console(self, text: str) -> None:
        """The lines under a command must be in its output, in order. `...` stands for any text."""
        environment = {**self.environment, "PATH": f"{os.path.dirname(PARLOR)}:{os.environ['PATH']}"}
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
            run = subprocess.run(command, shell=True, cwd=self.folder, env=environment, input="", timeout=PATIENCE,
                                 stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
            self.assertEqual(run.returncode, 1 if "error:" in expected else 0, run.stdout)
            rest = flowing(run.stdout)
            for part in map(flowing, expected.replace("...", "\n").splitlines()):
                self.assertIn(part, rest)
                rest = rest[rest.index(part) + len(part):]

    def run_arrows(self, text: str) -> None:
        """Each `expression --> value` must be true in the page's latest position."""
        arrows = ARROW.findall(text)
        prints = "".join(f"print('<' .. show(pos, {expression}) .. '>')\n" for expression, _ in arrows)
        probe = f'game:move "probe" {{ effect = function(pos)\n{prints}end }}\n'
        self.write("example.lua", ARROW.sub("", text) + SHOW + probe)
        run = self.run_parlor("replay", self.record("probe.yaml", "example.yaml", "probe", self.position))
        values = re.findall(r"print: <(.*)>", run.stderr)
        self.assertEqual(len(values), len(arrows), run.stderr)
        self.assertEqual([(expression, value) for (expression, _), value in zip(arrows, values)], arrows)

    def run_yaml(self, text: str) -> None:
        """A whole file is loaded as it is. A part of one is completed with the practice game."""
        keys = set(yaml.safe_load(text))
        if keys == {"start"}:  # The arrows that follow load it.
            self.position = text
            return
        if "image" in keys:
            (self.folder / yaml.safe_load(text)["image"]["file"]).write_bytes(png(8, 8))
        is_test = bool(keys & {"expect", "tests"})
        if "format" not in keys:
            text = "format: 1\n" + ("game: example.yaml\n" if is_test else "extends: practice.yaml\n") + text
        # A ruleset is only loaded, since `check` would also play it for a second or so.
        command = "test" if is_test else "check" if keys & {"game", "grid", "spots", "tracks"} else "rules"
        self.assertEqual(self.run_parlor(command, self.write("block.yaml", text)).stderr, "")

    def run_page(self, page: Path) -> None:
        self.position = ""
        self.folder = self.home / page.stem
        self.write("example.lua", "")
        for name, _, text in blocks_of(ROOT / "docs/lua.md"):
            if name:
                self.write(name, text)
        blocks = blocks_of(page)
        for (name, language, text), (_, _, following) in zip(blocks, [*blocks[1:], ("", "", "")]):
            with self.subTest(page=page.name, example=text[:70]):
                if name:
                    self.write(name, text)
                elif language == "console":
                    self.run_console(text)
                elif language == "yaml":
                    self.run_yaml(text)
                elif language == "lua" and ARROW.search(text):
                    self.run_arrows(text)
                elif language == "lua":
                    self.write("example.lua", text)
                    if "expect:" not in following or "game:" in following:  # Otherwise that test loads it.
                        self.out("rules", "example.yaml")

    def test_every_example_does_what_its_page_says(self):
        for page in MANUAL:
            self.run_page(page)

    def test_every_word_of_the_lua_api_has_an_example(self):
        text = "".join(path.read_text() for path in ROOT.glob("docs/stubs/*.lua"))
        words = set(re.findall(r"^(?:function (?:game:|board:)?)?(\w+)(?:\(| = )", text, re.M))
        words |= set(re.findall(r"^---@field (\w+)\?", stubs("game.lua"), re.M))
        self.assertEqual(words - set(re.findall(r"\w+", examples_in("lua"))), set())

    def test_every_yaml_key_has_an_example(self):
        shown = keys_in([yaml.safe_load(text) for page in MANUAL for _, language, text in blocks_of(page)
                         if language == "yaml"])
        allowed = properties_in([json.loads(path.read_text("utf-8")) for path in ROOT.glob("docs/schemas/*.json")])
        self.assertEqual(allowed - shown, set())

    def test_every_command_has_an_example(self):
        commands = set(re.findall(r"^  (\w+)\b(?<!parlor)", self.out("--help"), re.M))
        shown = set(re.findall(r"\bparlor (\w+)", examples_in("console") + examples_in("sh")))
        self.assertIn("play", commands)
        self.assertEqual(commands - shown, set())


class Links(unittest.TestCase):
    def test_links_lead_to_a_file_and_a_heading_and_every_page_has_one(self):
        reached = set()
        for page in PAGES:
            prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
            for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]*)', prose):
                target, _, anchor = link.partition("#")
                path = page.parent / target if target else page
                with self.subTest(page=page.name, link=link):
                    self.assertTrue(path.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(path))
                if target:
                    reached.add(path.resolve())
        self.assertEqual(set(ROOT.glob("docs/*.md")) - reached, set())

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
            self.assertEqual(strings_in(f"hooks/{name}.c", "FIELDS[] =", ";"), fields_of(text, name.title()))
        methods = set(re.findall(r"^function pos:(\w+)", text, re.M))
        asks = "".join(f"assert(pos.{name})\n" for name in methods)
        self.printed(f'game:start "s" {{ effect = function(pos)\n{asks} end }}')
        effects = set(re.findall(r"^(?:function )?(\w+)(?:\(| = )", stubs("effects.lua") + stubs("secrets.lua"), re.M))
        native = strings_in("hooks/position.c", "QUESTIONS[] =", ";")
        native |= strings_in("hooks/changes.c", "CHANGES[] =", ";")
        native |= {"moves", "can_move", "after", "score"}
        self.assertEqual(native | effects - {"only_if", "for_each_side"}, methods)

    def test_the_fields_of_rules(self):
        classes = "Rule Movement MoveRule ChanceRule Choosing ForbidRule PriorityRule TriggerRule EndingRule StartRule"
        classes += " NoteRule Mark SharedRule ScoreRule MeasureRule HideRule SimultaneousRule"
        declared = set().union(*(fields_of(stubs("game.lua"), name) for name in classes.split()))
        accepted = strings_in("prelude/merge.lua", "local COMMON", "for type_")
        self.assertEqual(accepted | strings_in("prelude/movement.lua", "fields = {", "}")
                         | strings_in("prelude/conditions.lua", "stages = {", "}"), declared)


if __name__ == "__main__":
    unittest.main()
