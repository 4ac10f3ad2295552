#!/usr/bin/env python3
"""How the computer does against random play in the games with secrets. A draw, or a game that does not end, counts
half."""

import argparse
import sys

from strength import MILLISECONDS, duel, show

GAMES = ["kriegspiel-junior-fog", "yale-harvard-secret-setup", "dark-hex", "kriegspiel-chess", "lattaque", "battleship",
         "footsteps"]
TARGET = 0.9


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=GAMES, metavar="GAME")
    parser.add_argument("--games", type=int, default=40)
    arguments = parser.parse_args()
    flags = "--time", MILLISECONDS, "--knowledge", "kept"
    reached = [show(duel(game, "hard", "random", arguments.games, TARGET, *flags)) for game in arguments.names]
    return 0 if all(reached) else 1


if __name__ == "__main__":
    sys.exit(main())
