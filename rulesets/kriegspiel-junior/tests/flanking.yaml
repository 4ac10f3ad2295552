format: 1
game: ../kriegspiel-junior-flanking.yaml
tests:
  - name: one adjacent attacker does not break support
    start: {pieces: {metz1: paris I, rouen: paris I, metz: berlin I, metz5: berlin I}, phase: war, dice: [1]}
    expect: {illegal: {"1:metz1-metz": capture.unsupported}}

  - name: two do, for any piece of theirs
    start:
      pieces: {metz1: paris I, metz3: paris I, trier: paris C, metz: berlin I, metz5: berlin I}
      phase: war
      dice: [1, 3]
    expect: {legal: ["1:metz1-metz", "3:trier-metz"]}

  - name: a fort is still safe
    start: {pieces: {verdun1: paris I, verdun3: paris I, verdun: berlin I}, phase: war, dice: [1]}
    expect: {illegal: {"1:verdun1-verdun": capture.outside_fort}}
