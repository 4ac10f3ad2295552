format: 1
game: ../little-people.yaml
options: {first: paris}
tests:
  - name: L1 three pieces start on each army's gold, with no mobilization
    expect:
      turn: chance
      pieces: {paris1: paris I, paris2: paris I, paris3: paris I, berlin2: berlin I, vienna1: empty}

  - name: L1 nothing is captured, and doublets bring no second throw
    start: {pieces: {metz: paris I, trier: berlin I}, phase: war}
    moves: [roll:3-3-3, "3:metz-meaux", skip, roll:1-2-6]
    expect: {turn: berlin, reasons: {"6:trier-meaux": occupied}}

  - name: L2 each die moves a different piece
    moves: [roll:1-3-6, "3:paris1-meaux"]
    expect: {legal: ["1:paris2-paris1"], illegal: {"1:meaux-meaux1": march.one_die}}

  - name: L2 or one piece goes the whole count, which ends the turn
    moves: [roll:1-2-3, "6:paris1-metz", roll:1-2-3]
    expect: {turn: berlin, pieces: {metz: paris I}}

  - name: L2 but only before any die is spent
    moves: [roll:1-2-4, "1:paris2-rouen3"]
    expect: {illegal: {"6:paris1-metz": whole_count.unspent}}

  - name: L2 a piece may turn back
    start: {pieces: {meaux: paris I, kiel: berlin I}, phase: war, dice: [3]}
    expect: {legal: ["3:meaux-paris1"]}

  - name: L3 a piece on the road must move if it can
    start: {pieces: {berlin1: paris I, berlin2: paris I, metz: paris I}, phase: war, dice: [1]}
    expect: {illegal: {skip: rest.others_stuck}}

  - name: L3 otherwise the pieces that have arrived may stay
    start: {pieces: {berlin1: paris I, berlin2: paris I, metz: paris I marched}, phase: war, dice: [1]}
    expect:
      moves: [skip, "1:berlin1-berlin3", "1:berlin1-dessau2", "1:berlin2-berlin3", "1:berlin2-posen3"]

  - name: L4 the third piece to arrive wins at once
    start: {pieces: {berlin2: paris I, berlin3: paris I, dessau: paris I}, phase: war, dice: [3, 4]}
    moves: ["3:dessau-berlin1"]
    expect: {winners: [paris]}

  - name: L4 with four armies each plays alone, for the opposite corner
    options: {armies: 4}
    start:
      pieces: {vienna2: brussels I, vienna3: brussels I, munich: brussels I}
      phase: war
      turn: brussels
      dice: [3]
    moves: ["3:munich-vienna1"]
    expect: {winners: [brussels]}
