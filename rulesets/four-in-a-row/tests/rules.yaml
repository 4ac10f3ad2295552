format: 1
game: ../four-in-a-row.yaml
tests:
  - name: discs pile up until the column is full
    moves: [d, d, d, d, d, d]
    expect:
      pieces: {d1: red, d2: yellow, d6: yellow}
      moves: [a, b, c, e, f, g]
      illegal: {d: drop.room}

  - name: four on a diagonal win
    moves: [a, b, b, c, c, d, c, d, d, g, d]
    expect: {winners: [red]}

  - name: a full frame is a draw
    options: {columns: 4, rows: 4}
    moves: [a, b, a, b, c, d, c, d, b, a, b, a, d, c, d, c]
    expect: {result: draw}
