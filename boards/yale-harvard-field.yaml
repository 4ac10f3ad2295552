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
scenery:
  - {type: area, color: crimson, points: [[-0.5, -0.45], [5.4, -0.45], [5.4, 0.4], [-0.5, 0.4]]}
  - {type: area, color: crimson, points: [[7.6, -0.45], [13.5, -0.45], [13.5, 0.4], [7.6, 0.4]]}
  - {type: area, color: blue, points: [[-0.5, 19.6], [5.4, 19.6], [5.4, 20.45], [-0.5, 20.45]]}
  - {type: area, color: blue, points: [[7.6, 19.6], [13.5, 19.6], [13.5, 20.45], [7.6, 20.45]]}
  - {type: label, name: HARVARD, points: [[2.45, 0]]}
  - {type: label, name: HARVARD, points: [[10.55, 0]]}
  - {type: label, name: YALE, points: [[2.45, 20.05]]}
  - {type: label, name: YALE, points: [[10.55, 20.05]]}
  - {type: line, color: ivory, points: [[-0.5, 3.5], [13.5, 3.5]]}
  - {type: line, color: ivory, points: [[-0.5, 6.5], [13.5, 6.5]]}
  - {type: line, color: ivory, points: [[-0.5, 9.5], [13.5, 9.5]]}
  - {type: line, color: ivory, points: [[-0.5, 10.5], [13.5, 10.5]]}
  - {type: line, color: ivory, points: [[-0.5, 13.5], [13.5, 13.5]]}
  - {type: line, color: ivory, points: [[-0.5, 16.5], [13.5, 16.5]]}
