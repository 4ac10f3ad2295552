format: 1
game: ../dark-hex.yaml
options: {size: 3}
tests:
  - name: the other side's stones are unseen, so their cells may be tried
    moves: [b2]
    expect: {as: white, pieces: {b2: empty}, told: Black moves unseen, fails: [b2], legal: [a1]}

  - name: a try at a taken cell shows that stone, and the side tries again
    moves: [b2, b2]
    expect: {as: white, pieces: {b2: black}, turn: white, illegal: [b2]}

  - name: the stone's owner does not learn of it
    moves: [b2, b2, a1]
    expect: {as: black, pieces: {b2: black seen_by_white=false, a1: empty}, not_told: b2}

  - name: a stone that has been run into stays in sight
    moves: [b2, b2, a1, c3]
    expect: {as: white, pieces: {b2: black, c3: empty}}
