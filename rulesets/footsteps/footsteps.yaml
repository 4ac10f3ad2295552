format: 1
name: Footsteps
family: Games with secrets
summary: Both bid in secret, and the higher bid pushes the marker a step.
about: |
  Each side has 50 points. Both bid some of them at the same time, and the higher bid pushes the marker one step
  towards the other side's end. Both bids are spent, whoever wins. Push the marker to the far end to win.

  The track has seven squares, as is usual. A bid is at least 1 while you have points, equal bids leave the marker
  where it is, and both bids are shown after each round. If both sides run out of points, the game is drawn.
history: |
  It is a pencil and paper game, also called Quo Vadis. Game theorists study it under the name Oshi-Zumo.
board:
  name: Track of seven
  grid:
    map: b . . c . . r
    tints: [ivory, "#e6d8b4"]
    legend: {b: blue_end, c: middle, r: red_end}
rules: [footsteps.lua, footsteps-strategy.lua]
sides:
  blue: {color: blue, facing: east}
  red: {color: red, facing: west}
pieces:
  marker: {neutral: true, glyph: "*", emblem: star}
zones:
  "{side}_end": {label: end, shape: goal}
  middle: {shape: dot, color: "#c9a24a"}
options:
  points: {about: The points that each side starts with., min: 1, max: 200, default: 50}
