format: 1
game: ../yale-harvard-forward-pass.yaml
start:
  pieces: {g7: yale 3 ball, g10: yale 4, e9: yale 5, k11: yale 3, g5: yale 3, a7: yale 3}
  phase: play
tests:
  - name: the ball goes ahead, and the receiver runs
    moves: [g7/g10-g14]
    expect: {pieces: {g14: yale 4 ball, g7: yale 3 ball=false}}

  - name: diagonally too, but not backwards or beyond the carrier's number
    expect:
      legal: [g7/e9-e14, g7/a7-a10]
      illegal: {g7/g5-d5: null, g7/k11-k14: forward_pass}

  - name: never over an opponent
    start: {pieces: {g7: yale 3 ball, g8: harvard 3, g10: yale 4}, phase: play}
    expect: {illegal: {g7/g10-g14: forward_pass.no_opponent}}

  - name: ahead is the other way for Harvard
    start: {pieces: {g13: harvard 3 ball, g10: harvard 4, g15: harvard 3}, phase: play, turn: harvard}
    expect: {legal: [g13/g10-g6], illegal: {g13/g15-d15: null}}
