format: 1
game: ../yale-harvard-secret-setup.yaml
start:
  pieces: {g7: yale 5}
  hands: {yale: [], harvard: [3]}
  phase: setup
  turn: harvard
tests:
  - name: a side does not see the other's formation while it places its own
    expect: {as: harvard, pieces: {g7: empty}}

  - name: all are shown at the kickoff
    moves: [3@h13]
    expect: {as: yale, phase: kickoff, pieces: {g7: yale 5, h13: harvard 3}, told: Harvard's 3 is seen at h13}
