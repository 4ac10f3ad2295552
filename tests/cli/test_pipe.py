"""`play` with its input from a pipe."""

import json
import re
import unittest

from support import FOOTBALL, FULL_BOARD, MARKING, WAR, CliTest


class PipeTest(CliTest):
    def play(self, game, stdin, *flags, players="human", status=0):
        game = [game] if isinstance(game, str) else game
        return self.run_parlor(
            "play",
            *game,
            "--players",
            players,
            "--nodes",
            50,
            "--seed",
            1,
            "--save",
            "game.yaml",
            *flags,
            stdin=stdin,
            status=status,
        )

    def moves(self):
        return self.saved()["moves"]


class Lines(PipeTest):
    def test_what_people_and_editors_write(self):
        run = self.play("tic-tac-toe", "\ufeffA1\r\n\r\n# a comment\n  b1 # another\na2 b2, a3")
        self.assertEqual(self.moves(), ["a1", "b1", "a2", "b2", "a3"])
        self.assertIn("X wins.", run.stdout)
        self.assertEqual(run.stderr, "")

    def test_a_move_with_a_space_is_one_move(self):
        self.play(FOOTBALL, "G7 g12\n")
        self.assertEqual(self.moves(), ["g7-g12"])

    def test_the_computer_answers_between_the_moves_of_a_line(self):
        self.play(
            "four-in-a-row",
            " ".join(self.out("perft", "four-in-a-row", 1).split()[:1] * 2),
            players="human,ai",
        )
        self.assertEqual(len(self.moves()), 4)

    def test_a_refusal_changes_nothing_and_reading_goes_on(self):
        run = self.play(FOOTBALL, "\ng7-g10\ng7 g11\ng7-g12\n", status=1)
        self.assertRegex(
            run.stderr, r"\A<stdin>:2:1: error: g7-g10: .*exactly 5 squares \(rule 11\)\n<stdin>:3:1: "
        )
        self.assertEqual(self.moves(), ["g7-g12"])

    def test_a_move_after_the_end_is_refused(self):
        self.assertIn("the game is over", self.play("tic-tac-toe", "a1 b1 a2 b2 a3\nc3\n", status=1).stderr)

    def test_rubbish(self):
        run = self.play("tic-tac-toe", "a1\0b2\n\x1b[2J\n" + "a" * 2_000_000 + "\nc3\n", status=1)
        self.assertEqual(re.findall(r"<stdin>:(\d)", run.stderr), ["1", "2", "3"])
        self.assertNotIn("\x1b", run.stdout + run.stderr)
        self.assertEqual(self.moves(), ["c3"])

    def test_a_mistyped_command(self):
        run = self.play(FOOTBALL, "unod\nmvoes g7\nundo twice\n", status=1)
        self.assertRegex(
            run.stderr, "did you mean `undo`.*\n.*did you mean `moves`.*\n.*takes nothing after it"
        )

    def test_a_legal_move_wins_over_a_command(self):
        self.tiny_game('game:move "undo" {}\n' + MARKING + FULL_BOARD)
        self.play("tiny.yaml", "a1\nundo\n")
        self.assertEqual(self.moves(), ["a1", "undo"])

    def test_a_piece_goes_several_dice_in_one_move(self):
        self.record(
            "raid.yaml",
            "kriegspiel-junior",
            "",
            "start: {phase: war, turn: paris, dice: [1, 2, 3], pieces: "
            "{rouen: paris C, paris1: paris I, paris2: paris I, berlin1: berlin I, berlin2: berlin I}}",
        )
        self.play("raid.yaml", "rouen-reims2\n")
        self.assertRegex(" ".join(self.moves()), r"^\d:rouen-\w+ (\d:\S+ )?\d:\w+-reims2")


class Commands(PipeTest):
    def test_welcome(self):
        text = self.play(FOOTBALL, "", players="ai,human").stdout
        self.assertIn("You play Harvard. The computer plays Yale.\nEach side has seven", text)
        example = re.search("Type a move like `(.*?)`", text)[1]
        self.assertIn(
            example, json.loads(self.out("replay", "game.yaml", "--json").splitlines()[-1])["legal"]
        )

    def test_moves_lists_every_move_by_piece(self):
        text = self.play(FOOTBALL, "g7-g12\nmoves\n").stdout.split("> moves\n")[1]
        legal = json.loads(self.out("replay", "game.yaml", "--json").splitlines()[-1])["legal"]
        self.assertEqual(sorted(re.findall(r"\S+-\S+", text)), sorted(legal))
        self.assertRegex(text, r"\A  4 at f13 +f13-")

    def test_moves_from_a_spot(self):
        run = self.play(FOOTBALL, "moves G7\nmoves g2\nmoves g77\n", status=1)
        self.assertRegex(run.stdout, r"\n12 .*\[.\]")
        self.assertIn("kickoff is made from the rush line", run.stdout)
        self.assertIn("no spot `g77`; did you mean", run.stderr)

    def test_set_up_shows_the_open_spots_and_auto_finishes_one_seat(self):
        run = self.play("yale-harvard", "5@g7\nauto\n")
        self.assertIn("[ ] f4 f7 g2 g7 h7 i4 i7", run.stdout)
        self.assertEqual((self.moves()[0], len(self.moves())), ("5@g7", 7))

    def test_the_board_is_not_drawn_for_the_computers_moves(self):
        text = self.play(WAR, "auto\n", players="human,ai").stdout
        self.assertEqual(text.count("Strassburg"), 2)
        self.assertEqual(text.count("Berlin posts"), 10)
        self.assertIn("Paris throws", text)

    def test_auto_is_only_for_a_set_up(self):
        self.assertIn("only finishes a set-up", self.play("hex", "auto\n", status=1).stderr)

    def test_undo_and_redo_go_to_the_persons_decisions(self):
        self.play(FOOTBALL, "g7-g12\nsave before.yaml\nundo\nsave undone.yaml\nredo\n", players="human,ai")
        self.assertEqual(self.saved("undone.yaml")["moves"], [])
        self.assertGreater(len(self.moves()), 1)
        self.assertEqual(self.moves(), self.saved("before.yaml")["moves"])

    def test_nothing_to_undo_or_redo(self):
        self.assertRegex(self.play("hex", "undo\nredo\n", status=1).stderr, "take back\n.*to redo\n")

    def test_resign_and_take_it_back(self):
        text = self.play(FOOTBALL, "resign\nsave resigned.yaml\nundo\n").stdout
        self.assertIn("Yale resigns. Harvard wins.", text)
        self.assertEqual(self.saved("resigned.yaml")["resigned"], "yale")
        self.assertNotIn("resigned", self.saved())

    def test_commands_that_only_tell(self):
        text = self.play("tic-tac-toe", "a1 b1 a2 b2\nhint\nrules\nhistory\nhelp\nquit\nc3\n").stdout
        for part in "Try `a3`", "- Three of your marks", "   4. b2 ", "  reload! ":
            self.assertIn(part, text)
        self.assertEqual(len(self.moves()), 4)

    def test_board_and_names(self):
        first, again, named, unnamed = [
            part.split("\n", 1)[1].split("last move")[0].split("Rhine")[0]
            for part in ("\n" + self.play(WAR, "board\nnames\nnames\n").stdout).split("\nParis> ")[:4]
        ]
        self.assertIn(again, first)
        self.assertNotEqual(named, again)
        self.assertEqual(unnamed, again)

    def test_trace_and_print(self):
        self.tiny_game(
            'print("loaded")\ngame:move "mark" { place = true, effect = function() print("hi") end }\n'
            + FULL_BOARD
        )
        errors = self.play("tiny.yaml", "a1\ntrace\na2\ntrace\na3\n", "--trace").stderr
        self.assertEqual((errors.count("fired: mark"), errors.count("print: hi")), (2, 3))


class Others(PipeTest):
    def test_players_by_seat_by_team_or_for_all(self):
        for players, expected in [
            ("human,random", ["human", "human", "random", "random"]),
            ("human", ["human"] * 4),
            ("Human,ai,random,ai", ["human", "ai", "random", "ai"]),
        ]:
            self.out("play", "kriegspiel-junior-4", "--players", players, "--save", f"{players}.yaml")
            self.assertEqual(self.saved(f"{players}.yaml")["players"], expected)

    def test_a_forced_skip_is_played_and_told(self):
        self.tiny_game(
            'game:move "mark" { place = true, when = by_side { white = anywhere } }\n' + FULL_BOARD
        )
        self.assertRegex(self.play("tiny.yaml", "a1\na2\n").stdout, "Black .*skips")
        self.assertEqual(self.moves(), ["a1", "skip", "a2", "skip"])

    def test_a_stalled_game_stops(self):
        self.assertIn("stalled", self.play(self.tiny_game(MARKING), "", players="random").stdout)
        self.assertLess(len(self.moves()), 15)

    def test_a_failing_hook_stops_the_game_with_its_place(self):
        self.tiny_game('game:move "mark" { place = true, effect = function() error("oops") end }\n')
        self.assertRegex(
            self.play("tiny.yaml", "", players="random", status=1).stderr, r"tiny.lua:1:\d+: error: .*oops"
        )

    def test_a_seed_repeats_a_game(self):
        games = [
            self.out("play", "tic-tac-toe", "--players", "random", "--seed", seed).split("The game is saved")[
                0
            ]
            for seed in (1, 1, 2)
        ]
        self.assertEqual(games[0], games[1])
        self.assertNotEqual(games[0], games[2])


if __name__ == "__main__":
    unittest.main()
