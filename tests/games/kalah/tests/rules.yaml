format: 1
game: ../kalah.yaml
tests:
  - name: South may sow any of its six pits
    expect:
      pieces: {b1: [south, south, south, south], g2: [north, north, north, north], h1: empty}
      moves: [b1, c1, d1, e1, f1, g1]
      illegal: {b2: sow.own_pit, h1: sow.own_pit}

  - name: the option sets the seeds
    options: {seeds: 1}
    expect: {pieces: {b1: south}}

  - name: seeds go one to a hole, through the store and on to the other row
    start: {pieces: {b1: south, f1: [south, south, south, south]}}
    moves: [f1]
    expect: {pieces: {f1: empty, g1: south, h1: south, g2: south, f2: south}, turn: north}

  - name: sowing leaves out the other store
    start: {pieces: {g1: [south, south, south, south, south, south, south, south, south]}}
    moves: [g1]
    expect: {pieces: {a2: empty, b1: south, b2: south}}

  - name: ending in the store gives another move, and an empty pit cannot be sown
    moves: [d1]
    expect: {turn: south, illegal: {d1: sow.seeds}}

  - name: ending in an empty pit captures the seeds opposite
    start: {pieces: {b1: south, g1: south, c2: [south, south], g2: south}}
    moves: [b1]
    expect: {pieces: {c1: empty, c2: empty, h1: [south, south, south]}, turn: north}

  - name: but not if there are none
    start: {pieces: {b1: south, g2: south}}
    moves: [b1]
    expect: {pieces: {c1: south, h1: empty}}

  - name: nor from a pit that had seeds
    start: {pieces: {b1: south, c1: south, c2: south}}
    moves: [b1]
    expect: {pieces: {c2: south, h1: empty}}

  - name: an empty row ends the game, and the other side stores what it has left
    start: {pieces: {g1: south, c2: [south, south]}}
    moves: [g1]
    expect: {pieces: {a2: [south, south], c2: empty}, winners: [north]}

  - name: equal stores draw
    start: {pieces: {g1: south, c2: south}}
    moves: [g1]
    expect: {result: draw}
