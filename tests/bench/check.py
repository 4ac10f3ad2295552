#!/usr/bin/env python3
"""How long `parlor check --strict` takes on each bundled game."""

import os
import subprocess
import sys
import time
from pathlib import Path

MOST_SECONDS = 2
ROOT = Path(__file__).resolve().parents[2]


def main() -> int:
    slowest = 0.0
    for ruleset in sorted(ROOT.glob("rulesets/*/*.yaml")):
        began = time.perf_counter()
        subprocess.run([os.environ["PARLOR"], "check", "--strict", ruleset], check=True, stdout=subprocess.DEVNULL)
        seconds = time.perf_counter() - began
        slowest = max(slowest, seconds)
        print(f"{ruleset.stem:32}{seconds:5.2f} s{'' if seconds < MOST_SECONDS else '  MISSED'}")
    return 0 if slowest < MOST_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
