format: 1
name: Small field
about: A map with a legend, missing squares, and zones both ways.
style: tiles
grid:
  first_row: 0
  tints: ["#7a6", olive]
  map: |
    - - H H - -
    . h h h h .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . y y y y .
    - - Y Y - -
  legend: {H: harvard_goal, h: harvard_footballs, y: [yale_footballs], Y: yale_goal}
zones:
  yale_rush: [c3..d3]
  yale_backs: b2
  harvard_rush: [d5, c5]
  harvard_backs: [e6]
scenery:
  - {type: line, color: ivory, points: [[-0.5, 4], [5.5, 4]]}
  - {type: area, color: "#123456", points: [[0, 0], [1, 0], [1, 0.4]]}
