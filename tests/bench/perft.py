#!/usr/bin/python3
"""The deepest count of each game in tests/games/perft.yaml, which is too slow for the tests, and its time."""

import os
import subprocess
import sys
import time
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]


def main() -> int:
    wrong = 0
    for case in yaml.safe_load((ROOT / "tests/games/perft.yaml").read_text()):
        depth, expected = len(case["counts"]), case["counts"][-1]
        settings = ["--set", case["set"]] if "set" in case else []
        began = time.perf_counter()
        output = subprocess.check_output([os.environ["PARLOR"], "perft", case["game"], str(depth), *settings], cwd=ROOT)
        total = int(output.splitlines()[-1])
        wrong += total != expected
        print(f"{Path(case['game']).stem:18} depth {depth} {total:13,} {time.perf_counter() - began:6.2f} s"
              f"{'' if total == expected else f'  WRONG: expected {expected:,}'}")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
