"""sim, compare and merge."""

import csv
import html.parser
import io
import json
import math
import os
import re
import subprocess
import unittest

from support import FULL_BOARD, MARKING, PARLOR, PATIENCE, ROOT, TINY_GAME, CliTest

SMALL = ("tic-tac-toe", "--games", 200, "--seed", 7)
ENDLESS = 10**12


def timeless(value):
    if isinstance(value, list):
        return [timeless(item) for item in value]
    if isinstance(value, dict):
        return {key: timeless(item) for key, item in value.items() if key != "seconds"}
    return value


def flowing(text):
    return " ".join(text.split())


class LabTest(CliTest):
    def json(self, *arguments, **options):
        return json.loads(self.out(*arguments, "--json", **options))

    def sim(self, *arguments):
        return timeless(self.json("sim", *arguments))

    def assert_usage_errors(self, command, cases):
        for line, message in cases:
            with self.subTest(line):
                self.assertIn(message, flowing(self.err(command, *line.split(), status=2)))


class Sim(LabTest):
    def assert_near(self, estimate, expected):
        """Of so many 95% intervals one would often miss, so each is stretched to twice its width."""
        value = estimate["value"]
        self.assertLessEqual(value - 2 * (value - estimate["low"]), expected, estimate)
        self.assertGreaterEqual(value + 2 * (estimate["high"] - value), expected, estimate)

    def test_random_play_gives_the_figures_measured_with_openspiel(self):
        for game, games, first, draws, length in [
            ("tic-tac-toe", 20000, 0.585, 0.127, 7.63),
            ("four-in-a-row", 10000, 0.556, 0.0026, 21.3),
            ("breakthrough", 3000, 0.509, 0, 64.1),
            ("hex", 2000, 0.523, 0, 107.5),
        ]:
            with self.subTest(game):
                estimates = self.sim(game, "--games", games, "--seed", 1)["estimates"]
                for key, expected in ("first_mover_wins", first), ("draws", draws), ("length", length):
                    self.assert_near(estimates[key], expected)

    def test_the_longest_games_end_within_the_usual_limit(self):
        run = self.sim("yale-harvard", "--set", "setup=standard", "--games", 100, "--seed", 1)
        self.assertEqual(run["unfinished"], 0)
        self.assert_near(run["estimates"]["length"], 3600)

    def test_the_counts_agree(self):
        run = self.sim(*SMALL)
        self.assertEqual(sum(run["wins"].values()) + run["draws"] + run["unfinished"], run["games"])
        self.assertEqual(sum(int(moves) * games for moves, games in run["lengths"].items()), run["plies"])
        self.assertEqual(sum(run["landings"].values()), run["plies"])
        self.assertEqual(run["rules"]["mark"]["fired"], run["plies"])
        self.assertEqual(run["rules"]["full_board"]["games"], run["draws"])

    def test_the_intervals_are_wilsons_and_students(self):
        run = self.sim(*SMALL)
        for end in "low", "high":
            p = run["estimates"]["draws"][end]
            self.assertAlmostEqual(abs(run["draws"] / 200 - p) / math.sqrt(p * (1 - p) / 200), 1.96, 3)
        length = run["estimates"]["length"]
        variance = sum(n * (int(moves) - length["value"]) ** 2 for moves, n in run["lengths"].items()) / 199
        self.assertAlmostEqual((length["high"] - length["value"]) / math.sqrt(variance / 200), 1.972, 2)

    def test_threads_make_no_difference(self):
        for arguments in [
            SMALL,
            ("kriegspiel-junior-4", "--games", 6, "--seed", 2, "--max-moves", 300),
            ("little-people", "--games", 4, "--seed", 2, "--players", "ai,random", "--nodes", 50, "--max-moves", 60),
            ("four-in-a-row", "--games", 6, "--seed", 3, "--players", "ai", "--nodes", 100, "--openings", 2),
        ]:
            with self.subTest(arguments[0]):
                self.assertEqual(self.sim(*arguments, "--threads", 1), self.sim(*arguments, "--threads", 3))

    def test_the_usual_threads_follow_the_affinity(self):
        def threads(*flags: str) -> int:
            terminal = self.terminal("sim", "hex", "--games", str(ENDLESS), *flags)
            terminal.expect(r"0%, [1-9]")
            count = len(os.listdir(f"/proc/{terminal.process.pid}/task"))
            terminal.press("\x03")
            self.assertEqual(terminal.finish(), 0)
            return count

        allowed = sorted(os.sched_getaffinity(0))
        self.addCleanup(os.sched_setaffinity, 0, allowed)
        for some in allowed[:1], allowed[:2]:
            os.sched_setaffinity(0, some)
            self.assertEqual(threads(), threads("--threads", str(len(some))))

    def test_a_fresh_seed_is_told_and_repeats_the_run(self):
        run = self.sim("tic-tac-toe")
        self.assertEqual(run, self.sim("tic-tac-toe", "--seed", run["setup"]["seed"]))
        self.assertNotEqual(run, self.sim("tic-tac-toe"))

    def test_the_first_mover_comes_after_the_set_up(self):
        run = self.sim("kriegspiel-junior", "--set", "first=berlin", "--games", 15, "--seed", 1)
        self.assertEqual(run["first_mover_wins"], run["wins"]["berlin"])

    def test_players_can_change_seats(self):
        run = self.sim("tic-tac-toe", "--players", "ai,random", "--rotate", "--games", 20, "--seed", 1)
        self.assertGreater(run["player_wins"][0], 13)
        self.assertGreater(min(run["wins"].values()), 4)
        self.assertIn("player_wins:ai#1", run["estimates"])

    def test_levels_are_players(self):
        run = self.sim("four-in-a-row", "--players", "greedy,Medium", "--rotate", "--games", 10, "--seed", 1)
        self.assertGreater(run["player_wins"][1], run["player_wins"][0])

    def test_the_text(self):
        text = self.out("sim", "kriegspiel-junior-4", "--games", 2, "--max-moves", 45, "--seed", 1, env={"LC_ALL": "C"})
        self.assertRegex(text, r"Paris and Brussels win +0.0% +0.0 to 65.8 +0\n")
        self.assertRegex(text, "conquest +never")
        self.assertIn("2 games reached the limit of 45 moves", text)
        self.assertRegex(self.out("sim", *SMALL, env={"LC_ALL": "C"}), r"\n  9 +\d+ #{30}\n")
        self.assertIn("totals vary", self.out("sim", "tic-tac-toe", "--games", 1, "--players", "ai", "--time", 1))

    def test_a_record_is_where_games_start(self):
        run = self.sim(self.record("late.yaml", "tic-tac-toe", "a1, b1, a2, b2, c3, c2, b3"), "--games", 50)
        self.assertEqual({spot for spot, count in run["landings"].items() if count}, {"a3", "c1"})
        self.assertIn("the game is over", self.err("sim", self.record("end.yaml", "tic-tac-toe", "a1, b1, a2, b2, a3")))

    def test_usage_errors(self):
        self.assert_usage_errors("sim", [
            ("hex --games 0", "whole number"),
            ("hex --players human", "no player `human`"),
            ("hex --players ai,ai,ai", "has 2 seats"),
            ("hex --rotate", "--players"),
            ("hex --shard 0/2 --seed 1", "I from 1 to N"),
            ("hex --shard 1/2", "needs a --seed"),
            ("hex --json --csv", "both go to standard output"),
            ("hex --html game.yaml", "would write over"),
            ("hex --save x.yaml", "which game"),
            ("hex --save-game best", "`shortest`, `longest`"),
            ("hex --save-game 3", "needs the `--seed`"),
            ("hex --save-game 3 --seed 1 --json", "leave out `--json`"),
            ("hex --save-game longest --players ai --time 5", "--save-all"),
        ])

    def test_the_progress_bar_and_ctrl_c(self):
        terminal = self.terminal("sim", "four-in-a-row", "--games", str(ENDLESS), "--seed", "4", "--json")
        terminal.expect(r"░ 0%, [1-9]\d+ games")
        terminal.press("\x03")
        self.assertEqual(terminal.finish(), 0)
        run = json.loads(re.search(r"\{.*\}", terminal.text()).group())
        self.assertTrue(run["interrupted"])
        whole = self.run_parlor("sim", "four-in-a-row", "--games", run["games"], "--seed", 4, "--json")
        self.assertEqual(whole.stderr, "")
        for key in "wins", "lengths", "rules", "landings":
            self.assertEqual(run[key], json.loads(whole.stdout)[key])

    def test_ctrl_c_does_not_wait_for_a_computers_game(self):
        terminal = self.terminal("sim", "yale-harvard", "--players", "ai", "--time", "300")
        terminal.expect("0 games")
        terminal.press("\x03")
        self.assertEqual(terminal.finish(), 0)
        self.assertIn("Interrupted after 0 of 1,000 games", terminal.text())


class Saving(LabTest):
    def test_any_game_can_be_saved(self):
        game = ("little-people", "--seed", 5, "--max-moves", 20, "--players", "random,ai", "--nodes", 20)
        self.assertEqual(self.sim(*game, "--games", 3, "--save-all", "all/of"), self.sim(*game, "--games", 3))
        self.assertIn("parlor replay game-2.yaml", flowing(self.out("sim", *game, "--save-game", 2)))
        self.assertEqual(self.read("game-2.yaml"), self.read("all/of/game-2.yaml"))
        self.assertEqual(len(self.out("replay", "game-2.yaml", "--json").splitlines()), 21)

    def test_the_shortest_and_the_longest(self):
        for which, moves in ("shortest", 5), ("longest", 9):
            self.out("sim", *SMALL, "--save-game", which, "--save", f"{which}.yaml")
            self.assertEqual(len(self.saved(f"{which}.yaml")["moves"]), moves)

    def test_another_runs_games_are_not_written_over(self):
        self.out("sim", "hex", "--games", 1, "--seed", 1, "--save-all", "kept")
        kept = self.read("kept/game-1.yaml")
        self.assertIn("cannot save", self.err("sim", "hex", "--games", 1, "--seed", 2, "--save-all", "kept"))
        self.assertEqual(self.read("kept/game-1.yaml"), kept)

    def test_a_failing_hook_says_how_to_get_its_game(self):
        game = self.tiny_game(MARKING + FULL_BOARD + """
            game:trigger "late" { onto = spots "b2", when = none(empty), effect = function() error "boom" end }""")
        errors = self.err("sim", game, "--seed", 1, "--threads", 3)
        self.assertRegex(errors, r"\Atiny.lua:4:\d+: error: boom")
        self.assertIn("in playing `b2`", errors)
        self.assertEqual(errors, self.err("sim", game, "--seed", 1, "--threads", 1))
        command = re.search(r"`parlor (sim .*)`", flowing(errors)).group(1)
        self.assertIn("boom", self.err(*command.split(), "--save", "bad.yaml"))
        self.assertEqual(len(self.saved("bad.yaml")["moves"]), 8)


class Page(html.parser.HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.open = [], [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes
        if tag != "meta":
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag, tag


class Files(LabTest):
    def test_csv(self):
        rows = list(csv.DictReader(io.StringIO(self.out("sim", *SMALL, "--csv"))))
        self.assertEqual({row["item"]: int(row["count"]) for row in rows if row["measure"] == "wins"},
                         self.sim(*SMALL)["wins"])
        self.assertEqual([row["item"] for row in rows if row["measure"] == "ended_after"], list("56789"))

    def test_text_stays_text_in_a_spreadsheet(self):
        self.write("tiny.lua", MARKING.replace("mark", "mar1") + FULL_BOARD)
        for name in "=1+1", "1-3", "@x", '+a,"b':
            text = self.out("sim", "./" + self.write(f"{name}.yaml", TINY_GAME), "--games", 2, "--csv")
            rows = list(csv.DictReader(io.StringIO(text)))
            self.assertEqual({row["game"] for row in rows}, {f"'{name}.yaml"})
            self.assertIn("'mar1", [row["item"] for row in rows])

    def test_the_page_is_whole_and_has_every_spot_of_any_board(self):
        for game, spots in ("four-in-a-row", 42), ("hex", 121), ("nine-mens-morris", 24):
            self.assertIn("Results", self.out("sim", game, "--games", 5, "--seed", 1, "--html", "page.html"))
            page = Page(self.read("page.html"))
            self.assertEqual(page.open, [])
            drawn = sum(name == "class" and value[:4] in ("cell", "stop") for name, value in page.attributes)
            self.assertEqual(drawn, spots)
            self.assertFalse({"src", "href"} & {name for name, _ in page.attributes})
            self.assertNotRegex(self.read("page.html"), r"\bnan\b|\binf\b|url\(")
        self.assertEqual(os.listdir(self.folder), ["page.html"])

    def test_a_rulesets_text_is_escaped(self):
        game = self.write(self.tiny_game(), TINY_GAME + "    name: <script>&\n")
        text = self.out("compare", game, game, "--games", 1, "--html")
        self.assertNotIn("script", Page(text).tags)
        self.assertIn("&#60;script&#62;&#38;", text)

    def test_a_file_that_cannot_be_written(self):
        self.assertIn("no such folder", self.err("sim", "hex", "--games", ENDLESS, "--csv", "none/x.csv"))
        run = self.run_parlor("sim", *SMALL, "--html", "/dev/full", status=1)
        self.assertIn("cannot write `/dev/full`", run.stderr)
        self.assertIn("Results", run.stdout)


class Compare(LabTest):
    def test_a_sweep_finds_a_real_difference(self):
        arguments = "compare", "hex", "--sweep", "size=3,7", "--games", 2000, "--seed", 1
        base, variant = timeless(self.json(*arguments))["runs"]
        self.assertEqual(base["wins"], self.sim("hex", "--set", "size=3", "--games", 2000, "--seed", 1)["wins"])
        change = variant["estimates"]["wins:black"]["difference"]
        self.assertAlmostEqual(change["value"], (variant["wins"]["black"] - base["wins"]["black"]) / 2000)
        self.assertAlmostEqual(change["high"] - change["value"], 0.030, 2)
        self.assertEqual(change["verdict"], "real")
        self.assertIn("More than noise: Black wins (down from", self.out(*arguments))
        self.assertRegex(self.out(*arguments, "--csv"), r'"size=7",wins,"black",.*,real\n')

    def test_many_copies_of_one_game_seldom_seem_to_differ(self):
        verdicts = []
        for seed in range(0, 1000, 100):
            runs = self.json("compare", *["tic-tac-toe"] * 8, "--games", 200, "--seed", seed)["runs"]
            estimates = [estimate for run in runs[1:] for estimate in run["estimates"].values()]
            verdicts.append({estimate["difference"]["verdict"] for estimate in estimates})
        self.assertLessEqual(sum("real" in found for found in verdicts), 3)
        self.assertGreaterEqual(sum("doubtful" in found for found in verdicts), 3)

    def test_games_are_compared_on_what_they_share(self):
        text = flowing(self.out("compare", "kriegspiel-junior", "kriegspiel-junior-4", "kriegspiel-junior-flanking",
                                "--games", 2, "--max-moves", 60, "--seed", 1))
        self.assertRegex(text, "Variant: kriegspiel-junior-4 .* Paris wins .* Only the variant has the side `brussels`")
        self.assertRegex(text, r"one point takes about \d\d,000 games of each")

    def test_an_interrupted_comparison_has_the_first_games_of_each(self):
        terminal = self.terminal("compare", "hex", "hex", "--games", str(ENDLESS), "--seed", "1", "--json")
        terminal.expect(r"Comparing.* 0%, [1-9]")
        terminal.press("\x03")
        self.assertEqual(terminal.finish(), 0)
        runs = json.loads(re.search(r"\{.*\}", terminal.text()).group())["runs"]
        self.assertEqual([(run["interrupted"], run["games"] > 0) for run in runs], [(True, True)] * 2)
        self.assertEqual(runs[1]["landings"], self.sim("hex", "--games", runs[1]["games"], "--seed", 2)["landings"])

    def test_a_sweep_over_lists(self):
        values = "[1,1,1,1,1,1,1]", "[2,2,2,2,2,2,2]"
        sweep = "pieces=" + ",".join(values)
        runs = self.json("compare", "yale-harvard", "--sweep", sweep, "--games", 1, "--max-moves", 1)
        self.assertEqual(tuple(run["setup"]["options"]["pieces"].replace(" ", "") for run in runs["runs"]), values)

    def test_mistakes_are_found_before_any_game_is_played(self):
        self.assert_usage_errors("compare", [("hex", "nothing to compare"), ("hex --sweep size", "size=5,7,9"),
                                             ("hex --sweep size=3,,4", "size=5,7,9")])
        self.assertIn("size", self.err("compare", "hex", "--sweep", "size=5,big", "--games", ENDLESS))


class Shards(LabTest):
    def shard(self, part, *arguments, name=None, command="sim"):
        return self.write(name or f"{part[0]}.json", self.out(command, *(arguments or SMALL), "--shard", part))

    def test_shards_add_up_to_the_single_run(self):
        for command, *arguments in [
            ("sim", *SMALL),
            ("sim", "tic-tac-toe", "--games", 2, "--seed", 1),
            ("sim", "tic-tac-toe", "--games", 7, "--seed", 1, "--players", "ai,random", "--nodes", 30, "--rotate"),
            ("compare", "hex", "--sweep", "size=3,4", "--games", 50, "--seed", 1),
        ]:
            files = [self.shard(part, *arguments, command=command) for part in ("3/3", "1/3", "2/3")]
            self.assertEqual(timeless(self.json("merge", *files)), timeless(self.json(command, *arguments)))
            for form in [], ["--csv"], ["--html"]:
                merged, single = (re.sub(r"[\d.]+ s\.", "", flowing(self.out(*line, *form)))
                                  for line in (["merge", *files], [command, *arguments]))
                self.assertEqual(merged, single)

    def test_missing_and_doubled_shards(self):
        self.assertIn("shards 1,3-5 of 5 are missing", self.err("merge", self.shard("2/5")))
        self.assertIn("shard 2/5 is given twice", self.err("merge", "2.json", self.shard("2/5", name="again.json")))

    def test_shards_of_other_runs(self):
        run = "hex", "--games", 4, "--seed", 1, "--set", "size=3"
        self.shard("1/2", *run)
        for more, message in [
            ("--seed 2", "--seed"), ("--games 5", "--games"), ("--set size=4", "the options"),
            ("--players ai --nodes 5", "the players"), ("--max-moves 8", "--max-moves"), ("--openings 1", "--openings"),
        ]:
            other = self.shard("2/2", *run, *more.split())
            self.assertIn(f"differ in {message}", flowing(self.err("merge", "1.json", other)))
        self.assertIn("the game", flowing(self.err("merge", "1.json", self.shard("2/2"))))
        self.assertIn("number of shards", flowing(self.err("merge", "1.json", self.shard("2/3", *run))))

    def test_only_random_play_adds_up_across_versions(self):
        for players, status in ("random", 0), ("random,easy", 1):
            run = "tic-tac-toe", "--games", 4, "--seed", 1, "--players", players, "--nodes", 5
            older = json.loads(self.read(self.shard("2/2", *run)))
            older["setup"]["version"] = "1.0.0"
            merged = self.run_parlor("merge", self.shard("1/2", *run), "-", stdin=json.dumps(older), status=status)
            self.assertEqual("differ in parlor's version" in flowing(merged.stderr), bool(status))

    def test_shards_under_changed_rules(self):
        self.shard("1/2", self.tiny_game(), "--seed", 1)
        self.shard("2/2", self.tiny_game(MARKING + FULL_BOARD.replace("draw", "win")), "--seed", 1)
        self.assertIn("fingerprint", self.err("merge", "1.json", "2.json"))

    def test_files_that_are_not_whole_shards(self):
        self.shard("1/2")
        good = self.read(self.shard("2/2"))
        for text, message in [
            ("", "is empty"),
            (good[:200], "2.json:1:200: error: this is not a whole shard"),
            ("[]", "is not a shard"),
            (good.replace('"number": 2', '"number": 2.0'), "have become text or decimals"),
            (self.out("sim", *SMALL, "--json"), "is not a shard"),
            (good.replace('"interrupted": false', '"interrupted": true'), "run shard 2/2 again"),
            (good.replace('"games": 100', '"games": 99'), "do not add up"),
            (good.replace('"a1"', '"z9"'), "do not add up"),
            (good.replace('"version": "', '"version": "9'), "parlor's version"),
        ]:
            self.assertIn(message, flowing(self.err("merge", "1.json", self.write("2.json", text))))
        self.out("merge", "1.json", self.write("2.json", "\ufeff" + good))
        (self.folder / "2.json").write_text(good, encoding="utf-16")
        self.assertIn("is UTF-16 text", self.err("merge", "1.json", "2.json"))
        self.assertIn("would write over", self.err("merge", "--html", "1.json", "2.json", status=2))

    def run_recipe(self, word, **env):
        manual = (ROOT / "docs/lab.md").read_text(encoding="utf-8")
        [recipe] = [block for block in re.findall(r"^```sh\n(.*?)^```", manual, re.M | re.S) if word in block]
        path = f"{os.path.dirname(PARLOR)}:{os.environ['PATH']}"
        run = subprocess.run(["sh", "-ec", re.sub(r"--games \d+", "--games 40", recipe)], cwd=self.folder, text=True,
                             env={**self.environment, "PATH": path, **env}, capture_output=True, timeout=PATIENCE)
        self.assertEqual(run.returncode, 0, run.stderr)
        return timeless(json.loads(run.stdout)) if run.stdout else None

    def test_the_manuals_recipe_for_gnu_parallel(self):
        self.assertEqual(self.run_recipe("parallel"), self.sim("hex", "--games", 40, "--seed", 1))

    def test_the_manuals_job_array_script(self):
        for task in range(1, 9):
            self.run_recipe("#SBATCH", SLURM_ARRAY_TASK_ID=str(task), SLURM_CPUS_PER_TASK="2")
        merged = self.json("merge", *self.folder.glob("part-*.json"))
        self.assertEqual(timeless(merged), self.sim("hex", "--games", 40, "--seed", 1))


if __name__ == "__main__":
    unittest.main()
