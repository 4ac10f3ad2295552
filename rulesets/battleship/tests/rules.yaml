format: 1
game: ../battleship.yaml
tests:
  - name: a ship lies across or down from its first square, in its own waters
    moves: [A@a10=across, B@a9=down]
    expect:
      pieces: {e10: blue A, f10: empty, a6: blue B, a5: empty}
      illegal: {C@i1=across: cruiser.room, C@a2=down: cruiser.room, C@l5=down: cruiser.own_waters}

  - name: the other side sees nothing of it
    moves: [A@a10=across]
    expect: {as: red, pieces: {a10: empty, b10: empty}}

  - name: a miss
    start: &battle
      pieces: {a1: blue D, b1: blue D, l1: red D, m1: red D, u9: red C}
      hands: {blue: [], red: []}
      phase: battle
    moves: [n5]
    expect: {as: red, told: [Blue fires at n5, A miss], variables: {n5.miss: true}}

  - name: a hit does not tell which ship it is
    start: *battle
    moves: [l1]
    expect: {as: blue, told: A hit, not_told: destroyer, pieces: {l1: empty}, scores: {blue: 1, red: 0}}

  - name: a ship that is sunk is named and shown
    start: *battle
    moves: [l1, c3, m1]
    expect: {as: blue, told: The destroyer sinks, pieces: {l1: red D, m1: red D, u9: empty}, result: none}

  - name: no square is fired at twice, and none in one's own waters
    start: *battle
    moves: [l1, c3]
    expect: {illegal: {l1: fire.fresh, a1: fire.their_waters}}

  - name: sinking the last ship wins
    start: *battle
    moves: [l1, a1, m1, b1]
    expect: {winners: [red]}
