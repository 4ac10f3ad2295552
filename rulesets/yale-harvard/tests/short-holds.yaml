format: 1
game: ../yale-harvard-short-holds.yaml
start: {pieces: {g7: yale 4, a1: yale 3, g11: harvard 3, n19: harvard 3, a19: harvard 3 ball}, phase: play}
tests:
  - name: a hold may last three turns
    moves: [g7-g11, n19-n18, a1-a2, n18-n17]
    expect: {legal: [a2-a3]}

  - name: then the holder must let go
    moves: [g7-g11, n19-n18, a1-a2, n18-n17, a2-a3, n17-n16]
    expect: {legal: [g11-g12], illegal: {a3-a4: let_go}}

  - name: a new hold starts a new count
    start:
      pieces: {g11: [harvard 3, yale 4 held_for=3], g15: harvard 4, a1: yale 3, a19: harvard 3 ball}
      phase: play
    moves: [g11-g15, g11-g10]
    expect: {pieces: {g15: [harvard 4, yale 4 held_for=1]}, legal: [a1-a2]}
