"""Games with secrets on the command line. Games that differ only in what a side has not seen must give that side
the same bytes."""

import json
import sys
import unittest

from support import FULL_BOARD, MARKING, CliTest, plain

CHESS = "kriegspiel-chess"
WIPE, UP = b"\x1b[2J\x1b[3J", "\x1b[A"

# White cannot tell these apart. In the second, Black moves other pieces and has a failed try.
REPLIES = (["b8-c6", "a7-a6", "h7-h6"], ["e7-e5", "e5-e4", "b7-b6", "g7-g6"])
PAIR = ("e2-e4, b8-c6, d2-d3, a7-a6", "e2-e4, e7-e5, d2-d3, e5-e4, b7-b6")

# It plays the moves of `script.txt`, and then the first that is legal. It logs all that it is sent.
BOT = """
    import json, sys
    script = open("script.txt").read().split()
    for line in sys.stdin:
        print(line, end="", file=open("log.txt", "a"), flush=True)
        request = json.loads(line)
        move = request["command"] == "hint" and (script.pop(0) if script else request["legal"][0])
        print(json.dumps({"move": move}), flush=True)
"""

HIDING = 'game:hide "dark" { pieces = enemy }\n'


class SecretsTest(CliTest):
    def for_pair(self, run):
        """What both games give, which must be the same."""
        results = []
        for seed, moves in enumerate(PAIR):
            self.record("game.yaml", CHESS, moves, f"seed: {seed}\n")
            results.append(run())
        self.assertEqual(*results)
        return results[0]

    def bot(self, script=()):
        self.write("bot.py", BOT)
        self.write("script.txt", " ".join(script))
        self.write("log.txt", "")
        (self.folder / "saved.yaml").unlink(missing_ok=True)
        return "--program", f"bot={sys.executable} -S bot.py"

    def engine(self, *commands):
        lines = "".join(json.dumps(command) + "\n" for command in commands)
        output = self.out("engine", "game.yaml", "--nodes", 20, "--seed", 1, "--knowledge", "none", stdin=lines)
        return [json.loads(line) for line in output.splitlines()]


class Records(SecretsTest):
    def test_replay_as_a_side(self):
        text = self.for_pair(lambda: self.out("replay", "game.yaml", "--as", "white"))
        self.assertIn("as White knows it, 4 moves", text)
        self.assertRegex(text, r"4\. \? +Black moves unseen")
        lines = self.for_pair(lambda: self.out("replay", "game.yaml", "--as=White", "--json")).splitlines()
        self.assertEqual([json.loads(line)["ply"] for line in lines], [0, 1, 2, 3, 4])
        self.assertTrue(json.loads(lines[2])["unseen"])

    def test_the_umpire_marks_a_failed_try(self):
        self.record("game.yaml", CHESS, PAIR[1])
        self.assertIn("4. e5-e4 (failed)", self.out("replay", "game.yaml"))
        self.assertTrue(json.loads(self.out("replay", "game.yaml", "--json").splitlines()[4])["failed"])

    def test_render_counts_the_moves_of_the_view(self):
        def render(*flags, **options):
            arguments = "render", "game.yaml", "--as", "white", *flags
            return self.for_pair(lambda: vars(self.run_parlor(*arguments, **options)))

        self.assertEqual(render()["stdout"], render("--after", 4)["stdout"])
        self.assertNotEqual(render()["stdout"], render("--after", 3)["stdout"])
        self.assertIn("no move 5; White knows of 4", render("--after", 5, status=1)["stderr"])

    def test_hint(self):
        self.for_pair(lambda: self.out("hint", "game.yaml", "--nodes", 20, "--seed", 1, "--knowledge", "none"))

    def test_an_open_game_is_shown_whole(self):
        self.record("game.yaml", "tic-tac-toe", "a1, b2")
        for command in ("replay",), ("replay", "--json"), ("render", "--after", 1):
            self.assertEqual(self.out(*command, "game.yaml", "--as", "o"), self.out(*command, "game.yaml"))

    def test_bad_flags(self):
        self.record("game.yaml", CHESS, PAIR[1])
        for command in "replay", "render":
            self.assertIn("choose `white`, `black`,", self.err(command, "game.yaml", "--as", "red", status=2))
        for flag in "--trace", "--review":
            self.assertIn("whole truth", self.err("replay", "game.yaml", "--as", "white", flag, status=2))
        self.assertEqual(self.out("__complete", "--", "replay", "game.yaml", "--as", "b"), "black\t\n")

    def test_fog_and_what_was_last_seen(self):
        self.write("tiny.lua", 'game:move "step" { step = true }\ngame:hide "fog" { pieces = enemy - within(1, mine) }')
        self.write("tiny.yaml", "format: 1\nboard: {grid: {columns: 5, rows: 1}}\nrules: tiny.lua\n"
                   "sides: {white: {glyph: W}, black: {glyph: B}}\npieces: {S: {}}")
        self.record("game.yaml", "./tiny.yaml", "b1-a1", "start: {pieces: {b1: white, c1: black}}")
        text = self.out("replay", "game.yaml", "--as", "white", env={"LANG": "C"})
        self.assertRegex(text, r"\|\(B\)\| ~ \| ~ \|")
        self.assertRegex(text, r"(?s)~ out of sight.*\( \) last seen")


class Engine(SecretsTest):
    def test_every_command_answers_from_the_view(self):
        commands = [
            {"command": "state", "since": 0}, {"command": "legal"}, {"command": "record"}, {"command": "hint"},
            {"command": "why_not", "move": "a7-a6"}, {"command": "undo", "count": 9}, {"command": "undo"},
            {"command": "legal"}, {"command": "hint"}, {"command": "play", "move": "e5-e4"},
            {"command": "undo", "count": 3}, {"command": "play", "moves": ["a2-a3", "a7-a6"]},
            {"command": "play", "move": "a2-a3"}, {"command": "new", "game": "game.yaml"},
        ]
        answers = self.for_pair(lambda: self.engine(*({**command, "as": "white"} for command in commands)))
        self.assertEqual([at for at, answer in enumerate(answers) if not answer["ok"]], [5, 8, 9, 11])
        self.assertEqual(answers[0]["position"]["viewer"], "white")
        self.assertEqual([move["move"] for move in answers[0]["history"]], ["e2-e4", "?", "d2-d3", "?"])
        self.assertNotIn("seed", answers[2]["record"])
        self.assertEqual((answers[6]["ply"], answers[7]["moves"]), (3, []))

    def test_an_unknown_side_changes_nothing(self):
        self.record("game.yaml", CHESS, PAIR[1])
        answers = self.engine({"command": "new", "game": "hex", "as": "red"}, {"command": "undo", "as": 1},
                              {"command": "state"})
        self.assertIn("no side `red`", answers[0]["error"])
        self.assertEqual([answer.get("ply") for answer in answers], [None, None, 5])


class Programs(SecretsTest):
    def test_a_seat_gets_only_its_view(self):
        logs = []
        for seed, (replies, rook) in enumerate(zip(REPLIES, ("a8", "h8"))):
            pieces = f"e1: white K, a2: white P, e8: black K, {rook}: black R, b8: black N, e4: white P, "
            pieces += ", ".join(f"{column}7: black P" for column in "abegh")
            self.record("game.yaml", CHESS, "", f"start: {{pieces: {{{pieces}}}}}\nseed: {seed}\n")
            self.out("play", "game.yaml", *self.bot(["a2-a3", "a3-a4", "e1-d1", "d1-c1"]), "--players", "bot,human",
                     stdin="\n".join(replies))
            logs.append(self.read("log.txt"))
        self.assertEqual(*logs)
        requests = [json.loads(line) for line in logs[0].splitlines()]
        self.assertEqual([request["command"] for request in requests], ["new"] + 4 * ["hint"])
        self.assertNotIn("start", requests[0]["record"])
        self.assertEqual((requests[3]["as"], requests[3]["since"]), ("white", 2))
        self.assertEqual([move["move"] for move in requests[3]["history"]], ["a3-a4", "?"])

    def test_each_seat_of_a_sim_has_its_own_copy(self):
        self.out("sim", self.tiny_game(MARKING + FULL_BOARD + HIDING), *self.bot(), "--players", "bot", "--games", 1)
        self.assertEqual(self.read("log.txt").count('"new"'), 2)


class Playing(SecretsTest):
    def against_script(self, replies):
        return "play", CHESS, *self.bot(replies), "--players", "human,bot", "--save", "saved.yaml"

    def test_from_a_pipe(self):
        lines = ("e2-e4 d2-d3", "history", "moves", "moves a7", "a7-a6", "hint", "trace", "review", "as black",
                 "reload", "undo", "no", "undo!", "redo", "board", "save", "save", "help")
        runs = [
            self.run_parlor(*self.against_script(replies), "--trace", "--nodes", 20, "--seed", 1, "--knowledge", "none",
                            stdin="\n".join(lines), status=1)
            for replies in REPLIES
        ]
        self.assertEqual(*[(run.stdout, run.stderr) for run in runs])
        self.assertEqual(runs[0].stderr.count("would give secrets away"), 4)
        self.assertEqual(runs[0].stdout.count("whole truth"), 1)
        self.assertIn("replayed 4 of 4", runs[0].stdout)
        self.assertIn("Nothing is taken back", runs[0].stdout)

    def test_on_a_terminal(self):
        screens = []
        for replies in REPLIES:
            terminal = self.terminal(*self.against_script(replies))
            terminal.prompt()
            for line in "e2-e4", "d2-d3", "history":
                terminal.say(line)
            screens.append(terminal.raw)
        self.assertEqual(*screens)
        self.assertIn(b"Black is thinking", screens[0])

    def test_a_reload_does_not_quote_a_secret_move(self):
        self.tiny_game(MARKING + FULL_BOARD + HIDING)
        self.record("game.yaml", "./tiny.yaml", "a1, c3")
        terminal = self.terminal("play", "game.yaml", "--players", "human,random")
        terminal.prompt()
        self.tiny_game(MARKING.replace("true", 'true, onto = empty - spots "c3"') + FULL_BOARD + HIDING)
        self.assertIn("do not allow one of the moves", terminal.say("reload"))
        self.assertNotIn("c3:", terminal.text())

    def test_the_end_shows_the_truth(self):
        self.record("game.yaml", CHESS, PAIR[1])
        lines = "resign\nhistory\nas white\nhistory\nundo\nyes\nhistory\nresign\n"
        text = self.out("play", "game.yaml", "--players", "human,random", stdin=lines)
        self.assertEqual(["e5-e4 (failed)" in part for part in text.split("> history")[1:]], [True, False, False])
        self.assertIn("The secrets have been shown", text)
        self.assertIn("Add `--as white`", text)

    def test_what_a_hook_prints_is_kept_from_people(self):
        game = self.tiny_game(MARKING.replace("true", "true, effect = function(_, move) print(move.to) end") + HIDING)
        self.assertEqual(self.run_parlor("play", game, "--players", "human,random", stdin="a1\n").stderr, "")


class Curtain(SecretsTest):
    def two_people(self, *game):
        terminal = self.terminal("play", *game, "--players", "human", "--nodes", "5", columns=80, rows=24)
        self.assertTrue(terminal.prompt().endswith("Curtain> "))
        terminal.say("")
        return terminal

    def hand_over(self, terminal):
        """Returns all that is left on the screen and in its scrollback."""
        terminal.raw = b""
        self.assertTrue(terminal.say("").endswith("Curtain> "))
        terminal.say(UP)
        return plain(terminal.raw.split(WIPE)[1].decode())

    def test_the_next_person_sees_the_same_whatever_was_bid(self):
        screens = []
        for bid in "17", "33":
            terminal = self.two_people("footsteps")
            self.assertIn("1..50", terminal.say("moves"))
            self.assertRegex(terminal.say(bid), rf"(?s)Last move: {bid}.*Red is next.*Hand over> ")
            self.assertIn("Red is next", terminal.say("9"))
            screens.append(self.hand_over(terminal))
        self.assertEqual(*screens)
        self.assertRegex(terminal.say("9"), r"(?s)Blue bids 33\. Red bids 9\..*Hand over> ")

    def test_two_people_finish_lattaque(self):
        terminal = self.two_people("lattaque")
        terminal.say("2@a4 deal")
        self.assertNotIn("f2", self.hand_over(terminal))
        terminal.say("F@a7 deal")
        self.assertNotIn("BF", self.hand_over(terminal))
        self.assertRegex(terminal.say("a4-a7"), r"(?s)BM.*France wins.*whole truth")

    def test_undo_takes_back_ones_own_move(self):
        self.record("game.yaml", CHESS, PAIR[1])
        terminal = self.two_people("game.yaml")
        self.assertIn("Take it", terminal.say("undo"))
        self.assertRegex(terminal.say("y"), r"(?s)Took back d2-d3 .*White> ")

    def test_a_resumed_game_tells_what_was_announced(self):
        self.record("game.yaml", CHESS, "e2-e4, f7-f6, d1-h5")
        self.assertIn("Check on the short diagonal", self.two_people("game.yaml").text())

    def test_there_is_none_once_nothing_is_hidden(self):
        terminal = self.two_people("yale-harvard-secret-setup")
        terminal.say("auto")
        self.hand_over(terminal)
        self.assertTrue(terminal.say("auto").endswith("Yale> "))

    def test_a_script_needs_none(self):
        text = self.out("play", "footsteps", "--players", "human", stdin="7\n9\n")
        self.assertRegex(text, r"(?s)As Red sees it:.*Red pushes the marker")


if __name__ == "__main__":
    unittest.main()
