format: 1
name: Kriegspiel (chess)
family: Games with secrets
summary: Chess in which you see only your own pieces, and an umpire says what happens.
about: |
  Try any move that would be legal if you were alone on the board. If it is not, the umpire tells you so, and you try
  another. The umpire tells both sides of each capture and where it was made, of each check and its direction, and of
  how many captures the side to move has with its pawns.

  Clubs differ over the announcements. These follow the Internet Chess Club's, where a capture is announced as that of
  a pawn or a piece, and the other side does not hear of your illegal tries. Repetition and fifty moves draw as in
  parlor's chess, without a claim.
history: |
  Henry Michael Temple devised it in 1899, and named it for the Prussian army's war game, in which an umpire showed
  each commander only what his troops could see.
extends: chess
rules: kriegspiel-chess.lua
