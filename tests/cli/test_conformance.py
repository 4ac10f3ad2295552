"""Every position of the conformance games: whose turn it is, each legal move, and the result."""

import gzip
import json
import unittest

from support import ROOT, CliTest


def essentials(line):
    position = json.loads(line)
    result = position["result"] and sorted(position["result"]["winners"])
    return position["ply"], position["turn"], sorted(position["legal"]), result


class Conformance(CliTest):
    def test_all_48_games(self):
        records = sorted((ROOT / "tests/conformance/games").glob("*.yaml"))
        self.assertEqual(len(records), 48)
        for record in records:
            with self.subTest(record.name), gzip.open(record.with_suffix(".jsonl.gz"), "rt") as file:
                expected = [essentials(line) for line in file]
                actual = [essentials(line) for line in self.out("replay", record, "--json").splitlines()]
                for wanted, got in zip(expected, actual):
                    self.assertEqual(got, wanted)
                self.assertEqual(len(actual), len(expected))


if __name__ == "__main__":
    unittest.main()
