format: 1
game: ../yale-harvard-three-touchdowns.yaml
start: {pieces: {g18: yale 3 ball, a5: [yale 4, harvard 5]}, phase: play}
tests:
  - name: after a touchdown the other side lines up first
    moves: [g18-g20]
    expect:
      variables: {yale.score: 1, harvard.score: 0}
      turn: harvard
      phase: setup
      pieces: {g20: empty, a5: empty}
      hands: {yale: [3, 3, 3, 4, 4, 5, 5], harvard: [3, 3, 3, 4, 4, 5, 5]}

  - name: with the standard set-up it kicks off at once
    options: {setup: standard}
    moves: [g18-g20, h13-h8]
    expect: {pieces: {h8: harvard 5 ball, g7: yale 5}, turn: yale}

  - name: the third touchdown wins
    start: {pieces: {g18: yale 3 ball}, variables: {yale.score: 2, harvard.score: 2}, phase: play}
    moves: [g18-g20]
    expect: {winners: [yale], pieces: {g20: yale 3 ball}}
