format: 1
game: ../kriegspiel-junior-columns.yaml
start:
  pieces: {metz: paris I, metz1: paris I, metz3: berlin I, trier2: paris I, trier: berlin I}
  phase: war
  dice: [1, 3]
tests:
  - name: a friend may be passed, but an enemy may not
    expect: {legal: ["3:metz-meaux"], illegal: {"3:metz-belfort": march.clear_road}}

  - name: on the way to a capture too
    moves: ["3:metz-trier"]
    expect: {pieces: {trier: paris I, trier2: paris I}}

  - name: two pieces still cannot share a spot
    expect: {reasons: {"1:metz-metz1": occupied}}
