format: 1
name: Tic-tac-toe
summary: Three in a row on a 3 × 3 grid.
about: Take turns to mark a square. The first with three marks in a row, column or diagonal wins.
board:
  grid: {columns: 3, rows: 3}
rules: tic-tac-toe.lua
sides:
  x: {name: X, color: red}
  o: {name: O, color: blue}
pieces:
  mark: {glyph: {x: X, o: O}, count: unlimited}
