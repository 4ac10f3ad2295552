format: 1
name: L'Attaque
family: Games with secrets
summary: Two armies whose ranks are hidden until they fight (Hermance Edan, 1909).
about: |
  Arrange your 36 pieces on your four rows, or have them dealt at random. The enemy sees where they stand, but not
  what they are. A piece steps along a row or a column, and attacks by stepping onto an enemy. Both are then shown,
  and the lower rank is lost, or both if they are equal. Take the flag to win.

  A scout goes any distance. A mine and the flag never move. A mine destroys any attacker but a sapper, and the spy
  beats the commander if it attacks first.

  The board and the army are those of H. P. Gibson's English edition. Editions differ over attacks, and these follow
  the game's better known descendant, Stratego: a piece may attack in any direction, a scout from any distance, and a
  mine stays when it has gone off. It is parlor's choice that a piece which has fought stays known, and that a long
  time without a fight draws.
history: |
  Hermance Edan of Paris applied for a patent on this game in 1908, and it was sold in England for some fifty years.
  Stratego is much the same game, on a board one column wider.
board:
  name: L'Attaque field
  grid:
    diagonals: none
    tints: ["#d5d9a6", "#c5cc92"]
    map: |
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . ~ . ~ . ~ . .
      . . ~ . ~ . ~ . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
    legend: {"~": lakes}
rules: [lattaque.lua, lattaque-strategy.lua]
sides:
  france: {name: France, color: blue, glyph: f, shape: square, facing: north}
  britain: {name: Britain, color: red, glyph: B, shape: shield, facing: south}
pieces:
  C: {name: commander, count: 1, attributes: {rank: 10}}
  "9": {name: brigadier, count: 1, attributes: {rank: 9}}
  "8": {name: colonel, count: 2, attributes: {rank: 8}}
  "7": {name: commandant, count: 2, attributes: {rank: 7}}
  "6": {name: captain, count: 4, attributes: {rank: 6}}
  "5": {name: lieutenant, count: 4, attributes: {rank: 5}}
  "4": {name: sergeant, count: 4, attributes: {rank: 4}}
  "3": {name: sapper, count: 4, attributes: {rank: 3}}
  "2": {name: scout, count: 8, attributes: {rank: 2}}
  S: {name: spy, count: 1, attributes: {rank: 1}}
  M:
    name: mine
    count: 4
    attributes: {rank: 11}
    emblem: >
      M46 8h8v15h-8z M46 77h8v15h-8z M8 46h15v8H8z M77 46h15v8H77z M18 23l5-5 13 13-5 5z M64 69l5-5 13 13-5 5z
      M77 18l5 5-13 13-5-5z M31 64l5 5-13 13-5-5z M21 50a29 29 0 0 1 58 0a29 29 0 0 1-58 0z
  F: {name: flag, count: 1, attributes: {rank: 0}, emblem: "M24 8h7v84h-7z M35 12h48L71 31l12 19H35z"}
zones:
  lakes: {label: lake, glyph: "~", shape: goal, color: "#6aa9d8"}
options:
  patience: {about: How many moves without a fight draw the game., min: 10, max: 10000, default: 300}
