format: 1
name: Reversi
summary: Enclose lines of enemy discs to turn them over, and end with the most.
board:
  grid: {columns: 8, rows: 8}
rules: reversi.lua
sides:
  black: {color: black, glyph: X}
  white: {color: white, glyph: O}
pieces:
  D: {name: disc, count: unlimited}
