format: 1
game: ../footsteps.yaml
tests:
  - name: the first bid changes nothing that the other side can see
    moves: ["12"]
    expect: {as: red, turn: red, variables: {blue.points: 50}, told: Blue has chosen, not_told: "12"}

  - name: the higher bid pushes, and both are spent and shown
    moves: ["12", "5"]
    expect:
      as: red
      pieces: {e1: marker}
      variables: {blue.points: 38, red.points: 45}
      told: [Blue bids 12, Red bids 5, Blue pushes the marker]
      turn: blue

  - name: equal bids leave the marker
    moves: ["7", "7"]
    expect: {pieces: {d1: marker}, variables: {blue.points: 43}}

  - name: a bid is from 1 to all that is left
    moves: ["40", "1"]
    expect: {legal: ["10"], illegal: {"11": bid.affordable, "0": bid.at_least_one}}

  - name: a side with no points bids 0
    moves: ["50", "1"]
    expect: {moves: ["0"]}

  - name: the far end wins, even with the last points
    start: {pieces: {b1: marker}, variables: {blue.points: 1, red.points: 2}}
    moves: ["1", "2"]
    expect: {winners: [red]}

  - name: otherwise it is drawn when both have none
    moves: ["50", "50"]
    expect: {result: draw}
