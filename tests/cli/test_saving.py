"""Where games are saved, resuming them, and that the dice cannot be thrown afresh."""

import os
import resource
import shlex
import signal
import subprocess
import time
import unittest

from support import FOOTBALL, FULL_BOARD, MARKING, PARLOR, CliTest

PEOPLE = ("--players", "human")
RACE = ("little-people", "--set", "first=paris", *PEOPLE)


class Places(CliTest):
    def test_the_state_folder_gets_a_game_once_it_has_a_move(self):
        self.assertNotIn("saved", self.out("play", *FOOTBALL, stdin="moves\nquit\n"))
        self.assertFalse(self.state.exists())
        text = self.out("play", *FOOTBALL, *PEOPLE, stdin="g7-g12\n")
        [file] = self.state_files()
        self.assertRegex(file.name, r"^yale-harvard-\d{8}-\d{6}\.yaml$")
        self.assertEqual(self.saved(file)["moves"], ["g7-g12"])
        self.assertTrue(text.endswith(f"To resume it:\n  parlor play {file}\n"), text)

    def test_a_throw_that_has_been_seen_is_saved_and_each_game_has_its_own_file_and_seed(self):
        for _ in range(3):
            self.out("play", *RACE)
        games = [self.saved(file) for file in self.state_files()]
        self.assertEqual(len({game["seed"] for game in games}), 3)
        self.assertTrue(all(game["moves"][0].startswith("roll:") for game in games))

    def test_a_game_too_long_to_open_again_is_not_saved(self):
        self.write("long.yaml", "format: 1\nboard: {grid: {columns: 1, rows: 1}}\nsides: [a, b]\nrules: long.lua\n")
        # People may leave punctuation out, and a save puts it back.
        self.write("long.lua", f'game:move "m" {{ notation = "m{"-" * 79}" }}')
        record = f"format: 1\ngame: long.yaml\nmoves: [{', '.join(['m'] * 60_000)}]\n"
        self.write("game.yaml", record)
        self.assertIn("take more than 4 MB", self.err("play", "game.yaml", *PEOPLE, stdin="m\n"))
        self.assertEqual(self.read("game.yaml"), record)

    def test_the_usual_state_folder(self):
        self.out("play", *RACE, env={"XDG_STATE_HOME": ""})
        self.assertEqual(len(list(self.home.glob(".local/state/parlor/*.yaml"))), 1)

    def test_the_way_to_resume_can_be_pasted_into_a_shell(self):
        for name in "it's mine.yaml", "plain":
            command = self.out("play", "tic-tac-toe", *PEOPLE, "--save", name, stdin="a1\n").splitlines()[-1]
            self.assertIn("after 1 move.", self.out(*shlex.split(command)[1:], stdin="b2\n"))
            self.assertEqual(self.saved(name)["moves"], ["a1", "b2"])
            self.assertEqual(self.saved(name)["players"], ["human", "human"])
        self.assertEqual(self.state_files(), [])

    def test_a_plain_record_or_rule_test_is_left_alone(self):
        for index, more in enumerate(["# mine", "seed: 5", "seed: 5\nexpect: {turn: o}"]):
            before = self.read(self.record("mine.yaml", "tic-tac-toe", "a1", more))
            self.out("play", "mine.yaml", *PEOPLE, stdin="b2\n")
            self.assertEqual(self.read("mine.yaml"), before)
            self.assertEqual([self.saved(file)["moves"] for file in self.state_files()], [["a1", "b2"]] * (index + 1))

    def test_save_makes_a_copy(self):
        self.out("play", "tic-tac-toe", *PEOPLE, "--save", "game.yaml", stdin='a1\nsave "~/my copy.yaml"\nb2\n')
        self.assertEqual(self.saved("../my copy.yaml")["moves"], ["a1"])
        self.assertEqual(self.saved()["moves"], ["a1", "b2"])

    def test_a_save_that_cannot_be_written_is_an_error_before_the_game(self):
        self.write("notes.yaml", "shopping: [milk]\n")
        self.out("play", "hex", *PEOPLE, "--save", "other.yaml", stdin="a1\n")
        for name in "nowhere/game.yaml", "notes.yaml", "other.yaml", ".":
            run = self.run_parlor("play", "tic-tac-toe", "--save", name, stdin="a1\n", status=1)
            self.assertIn(f"parlor: error: cannot save to `{name}`", run.stderr)
            self.assertEqual(run.stdout, "")
        self.assertEqual(self.read("notes.yaml"), "shopping: [milk]\n")
        self.assertEqual(self.saved("other.yaml")["game"], "hex")

    def test_a_later_failure_is_told_once_and_keeps_the_last_good_save(self):
        self.out("play", "tic-tac-toe", *PEOPLE, "--save", "game.yaml", stdin="a1\n")
        size = len(self.read("game.yaml"))
        run = self.run_parlor(
            "play",
            "game.yaml",
            stdin="b1 a2 b2 a3\n",
            status=1,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        )
        self.assertEqual(run.stderr.count("warning: cannot save"), 1)
        self.assertRegex(run.stdout, "(?s)X wins.*could not be saved")
        self.assertEqual(self.saved()["moves"], ["a1"])

    def test_save_takes_over_when_the_state_folder_is_of_no_use(self):
        self.write("../state", "a file")
        run = self.run_parlor("play", "tic-tac-toe", *PEOPLE, stdin="a1\nsave game.yaml\nb2\n")
        self.assertIn("play goes on unsaved", run.stderr)
        self.assertEqual(self.saved()["moves"], ["a1", "b2"])


class Mishaps(CliTest):
    def test_a_kill_at_any_moment_leaves_a_whole_game(self):
        self.out("play", "little-people", *PEOPLE, "--seed", 1, "--save", "game.yaml")
        moves = []
        for pause in range(25):
            command = [PARLOR, "play", "game.yaml", "--players", "random"]
            with subprocess.Popen(command, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE) as run:
                for _ in range(4):
                    run.stdout.readline()
                time.sleep(pause / 10000)
                run.kill()
            earlier, moves = moves, self.saved()["moves"]
            self.assertEqual(moves[: len(earlier)], earlier)
        self.assertIn(f", {len(moves)} moves", self.out("replay", "game.yaml"))
        self.assertGreaterEqual(len(moves), 25)

    def on_a_small_disk(self, mishap):
        """Saves a move, has the mishap, and plays on."""
        script = f"""set -e; mkdir disk; mount -t tmpfs -o size=64k none disk
            echo a1 | "$0" play hex --players human --save disk/game.yaml
            {mishap}
            echo b2 | "$0" play disk/game.yaml || echo failed >&2; cp disk/game.yaml .; ls disk >left"""
        private = ["unshare", "--map-root-user", "--mount"]
        if subprocess.run([*private, "mount", "-t", "tmpfs", "none", self.folder], capture_output=True).returncode:
            self.skipTest("this user may not mount a disk of their own")
        run = subprocess.run(
            [*private, "sh", "-c", script, PARLOR],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
        )
        self.assertEqual((run.returncode, self.saved()["moves"]), (0, ["a1"]), run.stderr)
        self.assertNotIn("tmp", self.read("left"))
        return run.stderr

    def test_a_full_disk(self):
        self.assertRegex(
            self.on_a_small_disk("cat /dev/zero >disk/filler 2>/dev/null || true"),
            "(?s)No space left on device; play goes on in a spare copy.*failed",
        )
        self.assertEqual(self.saved(self.state_files()[0])["moves"], ["a1", "b2"])

    def test_an_unwritable_folder(self):
        self.assertIn(
            "cannot be written, so new moves are saved in a copy", self.on_a_small_disk("mount -o remount,bind,ro disk")
        )
        self.assertEqual(self.saved(self.state_files()[0])["moves"], ["a1", "b2"])

    def test_a_file_that_has_been_replaced_meanwhile_is_left_alone(self):
        terminal = self.terminal("play", "hex", *PEOPLE, "--save", "game.yaml")
        terminal.prompt()
        terminal.say("a1")
        self.write("game.yaml", "shopping: [milk]\n")
        self.assertRegex(terminal.say("b2"), r"something\s+else\s+has\s+changed\s+it")
        self.assertEqual(self.read("game.yaml"), "shopping: [milk]\n")


class Sharing(CliTest):
    def waiting_game(self):
        run = subprocess.Popen(
            [PARLOR, "play", "game.yaml"],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        self.await_prompt(run)
        return run

    def await_prompt(self, run):
        seen = b""
        while not seen.endswith(b"> "):
            seen += os.read(run.stdout.fileno(), 65536) or self.fail(seen)

    def start(self, moves="a1"):
        self.out("play", "hex", *PEOPLE, "--save", "game.yaml", stdin=moves)

    def edit(self, old, new):
        self.assertIn(old, self.read("game.yaml"))
        self.write("game.yaml", self.read("game.yaml").replace(old, new))

    def test_of_two_moves_at_one_moment_one_is_refused_and_neither_is_lost(self):
        self.start()
        before = self.read("game.yaml")
        for _ in range(12):
            self.write("game.yaml", before)
            runs = {move: self.waiting_game() for move in ("b2", "c3")}
            for move, run in runs.items():
                os.write(run.stdin.fileno(), f"{move}\n".encode())
            said = {move: run.communicate()[0].decode() for move, run in runs.items()}
            [kept] = [move for move in runs if "The game is saved" in said[move]]
            [refused] = [move for move, run in runs.items() if run.returncode == 1]
            self.assertEqual(self.saved()["moves"], ["a1", kept])
            self.assertEqual(self.saved(said[refused].split()[-1])["moves"], ["a1", refused])

    def test_a_name_and_comments_are_kept(self):
        self.start("a1 b2 c3")
        self.edit("format: 1", "# Round 2, é\nformat: 1\nname: 'Club final #1'")
        self.edit("b2,", "b2,  # bold\n  # too bold?\n ")
        for move in "d4", "e5":
            self.out("play", "game.yaml", stdin=move)
        self.assertEqual(self.saved()["name"], "Club final #1")
        self.assertRegex(self.read("game.yaml"), r"(?s)^# Round 2, é\n.*b2,  # bold\n  # too bold\?\n  c3, d4, e5]")
        self.out("play", "game.yaml", stdin="undo\n" * 4)
        self.assertEqual(self.saved()["moves"], ["a1"])
        self.assertIn("# bold", self.read("game.yaml"))

    def test_a_name_typed_in_during_the_game_is_kept(self):
        self.start()
        run = self.waiting_game()
        self.edit("format: 1", "format: 1\nname: Club final # at last")
        run.communicate(b"b2\n")
        self.assertEqual((self.saved()["name"], self.saved()["moves"]), ("Club final", ["a1", "b2"]))
        self.assertIn("# at last", self.read("game.yaml"))

    def test_other_edits_during_the_game_are_not_written_over(self):
        for more in "expect: {turn: red}", "resigned: red", "options: {size: 5}", "start: {turn: red}":
            self.start()
            run = self.waiting_game()
            self.edit("format: 1", f"format: 1\n{more}")
            self.assertIn(b"something else has changed it", run.communicate(b"b2\n")[0])
            self.assertIn(more, self.read("game.yaml"))
            (self.folder / "game.yaml").unlink()

    def test_the_spare_copy_goes_once_the_file_is_saved_again(self):
        self.start()
        run, before = self.waiting_game(), self.read("game.yaml")
        self.write("game.yaml", "shopping: [milk]\n")
        os.write(run.stdin.fileno(), b"b2\n")
        self.await_prompt(run)
        self.assertEqual(len(self.state_files()), 1)
        self.write("game.yaml", before)
        run.communicate(b"c3\n")
        self.assertEqual((run.returncode, self.state_files(), len(self.saved()["moves"])), (0, [], 3))

    def test_piped_moves_are_all_saved_before_waiting_for_more(self):
        self.start()
        run = self.waiting_game()
        os.write(run.stdin.fileno(), b"b2 c3 d4 e5\n")
        self.await_prompt(run)
        run.kill()
        run.communicate()
        self.assertEqual(len(self.saved()["moves"]), 5)

    def test_a_signal_loses_no_move_that_has_been_told(self):
        game = self.tiny_game('game:move "wait" { choices = {"a", "b"} }\n')
        command = [PARLOR, "play", game, "--players", "random", "--save", "game.yaml"]
        with subprocess.Popen(command, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE) as run:
            told = run.stdout.read(20000)
            run.terminate()
            told += run.stdout.read()
        self.assertEqual(run.returncode, -signal.SIGTERM)
        self.assertGreaterEqual(len(self.saved()["moves"]), told.count(b"wait"))


class Paths(CliTest):
    def test_a_ruleset_at_any_path_gives_a_save_that_opens(self):
        self.tiny_game()
        for name in b"caf\xe9", b"two\nlines", b"back\\slash", b"100%41  wide", b"tab\there %41":
            folder = self.folder / os.fsdecode(name)
            folder.mkdir()
            for file in "tiny.yaml", "tiny.lua":
                (folder / file).write_text(self.read(file))
            for save in self.folder / "game.yaml", self.home / "data.yaml":
                self.out("play", "tiny.yaml", *PEOPLE, "--save", save, stdin="a1\n", cwd=folder)
                self.assertIn("after 1 move.", self.out("play", save))
                save.unlink()

    def test_save_reads_the_backslashes_that_tab_writes(self):
        (self.folder / "my games").mkdir()
        terminal = self.terminal("play", "hex", *PEOPLE)
        terminal.prompt()
        self.assertIn("Saved in my games/x.yaml", terminal.say("save my\tx.yaml"))
        self.assertEqual(self.saved("my games/x.yaml")["game"], "hex")


class Dice(CliTest):
    def whole_count(self, index):
        """A move that ends the turn."""
        lines = self.out("perft", "game.yaml", 1).splitlines()[:-1]
        total = sum(map(int, self.saved()["moves"][-1][5:].split("-")))
        return [line.split()[0] for line in lines if line.startswith(f"{total}:")][index]

    def throws(self):
        return [move for move in self.saved()["moves"] if move.startswith("roll:")]

    def test_neither_undo_nor_resuming_gives_a_fresh_throw(self):
        self.out("play", *RACE, "--save", "game.yaml")
        one, other = self.whole_count(0), self.whole_count(-1)
        self.out("play", "game.yaml", stdin=one)
        throws = self.throws()
        self.assertEqual(len(throws), 2)
        self.out("play", "game.yaml", stdin=f"undo\n{other}\n")
        self.assertEqual(self.throws(), throws)
        self.out("play", "game.yaml", stdin="undo\n")
        self.assertEqual(self.throws(), throws[:1])
        errors = self.err("play", "game.yaml", "--seed", 99, stdin=other, status=0)
        self.assertIn("keeps its own seed", errors)
        self.assertEqual(self.throws(), throws)

    def test_a_plain_record_throws_the_same_each_time(self):
        self.record("start.yaml", "little-people", '"first:paris"')
        for _ in range(3):
            self.out("play", "start.yaml")
        self.assertEqual(len({str(self.saved(file)["moves"]) for file in self.state_files()}), 1)

    def test_changed_rules_are_told(self):
        self.out("play", self.tiny_game(), *PEOPLE, "--save", "game.yaml", stdin="a1\n")
        self.assertEqual(self.err("play", "game.yaml", status=0), "")
        self.tiny_game(MARKING + FULL_BOARD.replace("draw", "win"))
        for command in "play", "replay":
            self.assertRegex(self.err(command, "game.yaml", status=0), "game.yaml:.*warning: the rules .* have changed")


class MovedRules(CliTest):
    """A saved game finds a ruleset of its name nearby, but only one with its very rules."""

    def test_beside_the_record_or_in_the_working_folder(self):
        self.out("new", "old/mine", "--extends", "tic-tac-toe")
        (self.folder / "mail").mkdir()
        self.out("play", "old/mine/", "--players", "human", "--save", "mail/game.yaml", stdin="b2\nquit\n")
        place = self.folder / "old/mine"
        for moved in "mail/mine", "mine":
            place = place.rename(self.folder / moved)
            self.assertIn("b2", self.out("replay", "mail/game.yaml"))
        self.write("mine/mine.lua", 'game:forbid "no" { onto = spots "a1" }')
        self.assertIn("old/mine/mine.yaml", self.err("replay", "mail/game.yaml"))


if __name__ == "__main__":
    unittest.main()
