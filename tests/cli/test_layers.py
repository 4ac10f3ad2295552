"""Holds the #include lines under interp/ to the layers that docs/architecture.md describes."""

import graphlib
import posixpath
import re
import unittest
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

INTERP = Path(__file__).resolve().parents[2] / "interp"

# Each may use only those before it. The library ends with `view`.
LAYERS = ["base", "board", "game", "script", "load", "match", "ai", "lab", "view", "front", "web", "cli", "browser"]

Includes = set[tuple[str, str]]


def read_includes() -> Includes:
    """Each file with each header that it includes, by their paths in their layers. parlor.h is in no layer."""
    sources = {
        path.relative_to(INTERP).as_posix().removeprefix("include/"): path.read_text("utf-8")
        for path in INTERP.rglob("*.[ch]")
    }
    includes = set()
    for name, text in sources.items():
        for header in re.findall(r'^\s*#\s*include "(.+?)"', text, re.MULTILINE):
            if header != "parlor.h":
                # The front ends have front/, web/ and cli/ on their include path.
                folders = *Path(name).parents, "front", "web", "cli"
                nearer = (posixpath.normpath(f"{folder}/{header}") for folder in folders)
                includes.add((name, next((path for path in nearer if path in sources), header)))
    return includes


def layer_of(path: str) -> str:
    return path.split("/")[0]


def subfolder_of(path: str) -> str | None:
    parts = path.split("/")
    return "/".join(parts[:2]) if len(parts) > 2 else None


def module_of(path: str) -> str:
    return posixpath.splitext(path)[0]


def upward(includes: Includes) -> list[tuple[str, str]]:
    return sorted(pair for pair in includes if LAYERS.index(layer_of(pair[0])) < LAYERS.index(layer_of(pair[1])))


def find_cycle(includes: Includes, group_of: Callable[[str], str | None]) -> list[str]:
    """Groups of which each includes the next, or an empty list. Files of the group None are left out."""
    users = defaultdict(set)
    for path, header in sorted(includes):
        user, used = group_of(path), group_of(header)
        if user and used and user != used:
            users[used].add(user)
    try:
        graphlib.TopologicalSorter(users).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


class Layers(unittest.TestCase):
    includes = read_includes()

    def test_every_folder_is_a_layer(self):
        self.assertEqual({layer_of(path) for pair in self.includes for path in pair}, set(LAYERS))

    def test_no_layer_uses_one_above_it(self):
        self.assertEqual(upward(self.includes), [])

    def test_no_subfolders_include_each_other(self):
        self.assertEqual(find_cycle(self.includes, subfolder_of), [])

    def test_no_modules_include_each_other(self):
        self.assertEqual(find_cycle(self.includes, module_of), [])

    def test_the_checks_find_mistakes(self):
        self.assertTrue(upward({("board/grid.c", "game/game.h")}))
        modules = {("ai/a.c", "ai/b.h"), ("ai/b.h", "ai/c.h"), ("ai/c.c", "ai/a.h")}
        self.assertEqual(set(find_cycle(modules, module_of)), {"ai/a", "ai/b", "ai/c"})
        folders = {("load/x/a.c", "load/y/b.h"), ("load/y/c.c", "load/x/d.h")}
        self.assertEqual(set(find_cycle(folders, subfolder_of)), {"load/x", "load/y"})
        self.assertEqual(find_cycle(folders, module_of), [])


if __name__ == "__main__":
    unittest.main()
