"""What the build asks of a machine."""

import json
import os
import platform
import re
import shlex
import subprocess
import sysconfig
import unittest
from pathlib import Path

from support import CliTest

BUILD = Path(os.environ["PARLOR_BUILD"])
COMMANDS = json.loads((BUILD / "compile_commands.json").read_text())


def is_built_with(flag: str) -> bool:
    return any(flag in entry["command"] for entry in COMMANDS)


@unittest.skipUnless(platform.machine() == "x86_64", "these look at x86 code")
@unittest.skipIf(is_built_with("-fsanitize"), "a sanitizer's build is not for other machines")
class OlderMachines(CliTest):
    def test_every_source_compiles_for_32_bits_without_a_warning(self):
        # glibc's x86 headers serve both widths but for this list, so no 32-bit package is needed.
        self.write("gnu/stubs-32.h", "")
        headers = ["-idirafter", f"/usr/include/{sysconfig.get_config_var('MULTIARCH')}", "-idirafter", self.folder]
        sources_by_command: dict[tuple[str, ...], list[str]] = {}
        for entry in COMMANDS:
            if entry["output"].startswith("interp/"):
                words = shlex.split(entry["command"])
                sources_by_command.setdefault(tuple(words[: words.index("-MD")]), []).append(entry["file"])
        self.assertTrue(sources_by_command)
        for command, sources in sources_by_command.items():
            flags = ["-m32", "-msse2", "-mfpmath=sse", "-Wno-psabi", "-fsyntax-only", "-Werror", *headers]
            run = subprocess.run([*command, *flags, *sources], cwd=BUILD, stderr=subprocess.PIPE, text=True)
            self.assertEqual(run.returncode, 0, run.stderr)

    @unittest.skipIf(is_built_with("-march") or is_built_with("-mpopcnt"), "this build is for a chosen processor")
    def test_popcnt_is_only_in_functions_that_the_loader_chooses(self):
        code = subprocess.check_output(["objdump", "-d", BUILD / "interp/libparlor.so", BUILD / "interp/cli/parlor"])
        functions = re.split(r"^\w+ <(.+)>:$", code.decode(), flags=re.MULTILINE)[1:]
        users = [name for name, body in zip(functions[::2], functions[1::2]) if "\tpopcnt" in body]
        self.assertEqual([name for name in users if ".popcnt" not in name], [])
        if platform.libc_ver()[0] == "glibc":
            self.assertTrue(users)


if __name__ == "__main__":
    unittest.main()
