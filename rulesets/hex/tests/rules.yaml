format: 1
game: ../hex.yaml
options: {size: 3}
tests:
  - name: Black joins the bottom to the top, by the short diagonal too
    moves: [c1, a1, b2, a2, a3]
    expect: {winners: [black]}

  - name: the long diagonal's cells do not touch
    moves: [a1, a2, b2, a3, c3]
    expect: {result: none}

  - name: White joins the sides
    moves: [a1, a2, b1, b2, c1, c2]
    expect: {winners: [white]}
