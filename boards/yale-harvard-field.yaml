format: 1
name: Yale-Harvard field
about: |
  The field of the 1894 game: 19 rows of 14 squares in two tints, with four football squares at each end and
  the two squares of the Goal behind them. Each side has seven start spots, four of them its rush line. Their
  places are not recorded, so the start spots here are a reconstruction.
grid:
  first_row: 0
  tints: ["#7fae62", "#6a9b50"]
  map: |
    - - - - - - H H - - - - - -
    . . . . . h h h h . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . y y y y . . . . .
    - - - - - - Y Y - - - - - -
  legend:
    H: harvard_goal
    h: harvard_footballs
    y: yale_footballs
    Y: yale_goal
zones:
  yale_rush: [f7, g7, h7, i7]
  yale_backs: [f4, i4, g2]
  harvard_rush: [i13, h13, g13, f13]
  harvard_backs: [i16, f16, h18]
