format: 1
game: ../kriegspiel-chess.yaml
tests:
  - name: a side sees only its own pieces, and no sign of a double step
    moves: [e2-e4]
    expect: {as: black, pieces: {e4: empty, e1: empty, e8: black K}, told: White moves unseen}

  - name: a blocked move fails, and is not offered again
    moves: [e2-e4, e7-e5, e4-e5]
    expect: {turn: white, told: does not allow e4-e5, reasons: {e4-e5: already refused}, legal: [d2-d4]}

  - name: a pawn's capture may be tried only when one is announced
    moves: [e2-e4, e7-e5]
    expect: {illegal: [e4-d5], not_told: pawn try}

  - name: both sides hear of pawn tries, and any pawn may try
    moves: [e2-e4, d7-d5]
    expect: {as: black, told: White has 1 pawn try, fails: [e4-f5, a2-b3], legal: [e4-d5]}

  - name: a capture is announced without the piece that made it
    moves: [e2-e4, d7-d5, e4-d5, d8-d5]
    expect: {as: white, told: Black captures a pawn on d5, not_told: queen}

  - name: the capturer learns only that it was a piece
    start: {pieces: {a1: white R, a8: black N, e1: white K, h7: black K}}
    moves: [a1-a8]
    expect: {as: white, told: White captures a piece on a8, not_told: knight}

  - name: en passant is a pawn try
    moves: [e2-e4, a7-a6, e4-e5, d7-d5, e5-d6]
    expect: {as: black, told: White captures en passant on d6, pieces: {d5: empty}}

  - name: a pawn may capture and promote
    start: {pieces: {b7: white P, a8: black R, e1: white K, h6: black K}, turn: black}
    moves: [h6-h5, b7-a8=Q]
    expect: {pieces: {a8: white Q}}

  - name: a check on the file
    start: {pieces: {a1: white R, e2: white K, h8: black K}}
    moves: [a1-h1]
    expect: {as: black, told: Check on the file, not_told: h1, fails: [h8-h7]}

  - name: a check on the rank
    start: {pieces: {a1: white R, e2: white K, h8: black K}}
    moves: [a1-a8]
    expect: {as: black, told: Check on the rank}

  - name: a check on the long diagonal, from the king's point of view
    start: {pieces: {a2: white B, a5: white P, e1: white K, g6: black K}}
    moves: [a2-b1]
    expect: {as: black, told: Check on the long diagonal}

  - name: a pawn's check on the short diagonal
    start: {pieces: {h4: white P, e1: white K, g6: black K}}
    moves: [h4-h5]
    expect: {as: black, told: Check on the short diagonal}

  - name: a check by a knight
    start: {pieces: {f3: white N, a2: white P, e1: white K, g6: black K}}
    moves: [f3-e5]
    expect: {as: black, told: Check by a knight}

  - name: failed tries do not count towards a repetition
    moves: [e2-e4, e7-e5, e4-e5, g1-f3, e5-e4, g8-f6, e4-e5, f3-g1, e5-e4, f6-g8]
    expect: {result: none}

  - name: checkmate ends the game at once
    moves: [f2-f3, e7-e5, g2-g4, d8-h4]
    expect: {winners: [black]}
