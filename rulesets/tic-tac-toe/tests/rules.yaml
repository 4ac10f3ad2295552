format: 1
game: ../tic-tac-toe.yaml
tests:
  - name: a marked square is taken
    moves: [b2]
    expect: {turn: o, pieces: {b2: x}, reasons: {b2: occupied}}

  - name: three in a row win
    moves: [a1, a2, b2, a3, c3]
    expect: {winners: [x]}

  - name: a full board without a line is a draw
    moves: [b2, a1, a3, c1, b1, b3, a2, c2, c3]
    expect: {result: draw}
