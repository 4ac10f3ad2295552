# Move sequences of each length from 1, as other programs count them: OpenSpiel 2.0.1 for the classic games,
# programs written for Yale-Harvard and for Camelot, and the published tables for chess, draughts and reversi.
# The tests count to the depth `tested`, and `scripts/bench perft` counts them all.
- {game: yale-harvard, set: setup=standard, tested: 4, counts: [21, 3153, 439286, 67103014]}
- {game: tic-tac-toe, tested: 9, counts: [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]}
- {game: four-in-a-row, tested: 8, counts: [7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572]}
- {game: breakthrough, tested: 5, counts: [22, 484, 11132, 256036, 6182818, 149264638]}
- {game: go, set: size=3, tested: 5, counts: [10, 91, 738, 5281, 33384, 179712, 842728]}
- {game: chinese-checkers, tested: 3, counts: [14, 196, 4760, 115600]}
- {game: camelot, tested: 2, counts: [100, 10036, 1072228]}
- {game: hex, set: size=3, tested: 9, counts: [9, 72, 504, 3024, 15120, 54720, 146880, 207360, 120960]}
- {game: dark-hex, set: size=3, tested: 6, counts: [9, 81, 648, 5112, 36288, 233352, 1354752]}
- {game: nine-mens-morris, tested: 5, counts: [24, 552, 12144, 255024, 5100480, 96223680]}
- {game: kalah, tested: 6, counts: [6, 35, 185, 942, 4690, 23233, 114430, 563055]}
- {game: backgammon, tested: 5, counts: [6, 36, 236, 974, 17334, 98604, 468404]} # as the example in tests/games counts
- {game: chess, tested: 4, counts: [20, 400, 8902, 197281, 4865609]}
- {game: tests/games/kiwipete.yaml, tested: 3, counts: [48, 2039, 97862, 4085603]}
- {game: draughts, tested: 7, counts: [7, 49, 302, 1469, 7361, 36768, 179740, 845931]}
- {game: reversi, tested: 6, counts: [4, 12, 56, 244, 1396, 8200, 55092, 390216]}
- {game: tests/games/chess/chess.yaml, tested: 4, counts: [20, 400, 8902, 197281, 4865609]}
- {game: tests/games/chess/kiwipete.yaml, tested: 3, counts: [48, 2039, 97862, 4085603]}
- {game: tests/games/draughts/draughts.yaml, tested: 7, counts: [7, 49, 302, 1469, 7361, 36768, 179740, 845931]}
- {game: tests/games/reversi/reversi.yaml, tested: 6, counts: [4, 12, 56, 244, 1396, 8200, 55092, 390216]}
