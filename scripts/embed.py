#!/usr/bin/env python3
"""embed.py NAME OUTPUT FILE...: writes C that holds the files as an array of Source, for the build."""

import sys
from pathlib import Path


def as_c(name: str, files: list[Path]) -> str:
    lines = ['#include "base/source.h"', ""]
    for index, file in enumerate(files):
        lines.append(f"static const unsigned char TEXT_{index}[] = {{")
        data = file.read_bytes() + b"\0"
        lines += [",".join(map(str, data[at:at + 32])) + "," for at in range(0, len(data), 32)]
        lines.append("};")
    lines.append(f"const Source {name}[] = {{")
    for index, file in enumerate(files):
        lines.append(f'    {{"{file.name}", (const char *)TEXT_{index}, sizeof TEXT_{index} - 1}},')
    return "\n".join([*lines, "    {0},", "};", ""])


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(as_c(sys.argv[1], [Path(file) for file in sys.argv[3:]]))
