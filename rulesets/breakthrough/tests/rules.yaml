format: 1
game: ../breakthrough.yaml
tests:
  - name: a pawn captures only diagonally
    start: {pieces: {d4: white, d5: black, e5: black, c5: white}}
    expect: {moves_from: {d4: [d4-e5]}, illegal: {d4-d5: advance.free_square, d4-c5: slant.no_friend}}

  - name: the far row wins
    start: {pieces: {d2: black, h2: white}, turn: black}
    moves: [d2-d1]
    expect: {winners: [black]}

  - name: so does the last capture
    start: {pieces: {d4: white, e5: black}}
    moves: [d4xe5]
    expect: {winners: [white]}
