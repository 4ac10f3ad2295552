format: 1
game: ../kriegspiel-junior-fog.yaml
tests:
  - name: the mobilization is unseen
    options: {infantry: 1, cavalry: 0}
    moves: [I@verdun]
    expect: {as: berlin, turn: berlin, pieces: {verdun: empty}, told: Paris moves unseen}

  - name: an enemy is seen within so many steps, and no farther
    options: {sight: 2}
    start: &lines
      pieces: {verdun: paris I, paris1: paris I, verdun4: berlin I, trier: berlin C, berlin1: berlin I}
      hands: {paris: [], berlin: []}
      phase: war
      dice: [3, 4]
    expect: {as: paris, pieces: {verdun4: berlin I, trier: empty}}

  - name: an unseen piece blocks the road, and the die is not spent
    options: {sight: 1}
    start: *lines
    moves: [3:verdun-trier]
    expect: {as: paris, told: does not allow, dice: [3, 4], pieces: {verdun: paris I, verdun4: empty}}

  - name: a march onto an unseen piece captures it
    options: {sight: 1}
    start:
      pieces: {verdun: paris I, paris1: paris I, trier: berlin C, berlin1: berlin I}
      hands: {paris: [], berlin: []}
      phase: war
      dice: [3, 4]
    moves: [3:verdun-trier]
    expect: {as: paris, told: An unseen piece is taken at trier, not_told: cavalry, pieces: {trier: paris I}}

  - name: an army sees what its partner does
    options: {armies: 4, sight: 2}
    start:
      pieces: {paris1: paris I, verdun: brussels I, verdun4: vienna I, berlin1: berlin I}
      phase: war
    expect: {as: paris, pieces: {verdun: brussels I, verdun4: vienna I, berlin1: empty}}
