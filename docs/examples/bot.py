#!/usr/bin/env python3
"""A player of any game, for `parlor play hex --players human,./bot.py`. It moves at random."""

import json
import random
import sys

for line in sys.stdin:
    request = json.loads(line)
    answer = {"move": random.choice(request["legal"])} if request["command"] == "hint" else {}
    print(json.dumps(answer), flush=True)
