format: 1
name: Draughts
summary: English draughts, or checkers.
board:
  grid: {columns: 8, rows: 8, tints: [ivory, brown]}
rules: draughts.lua
sides:
  black: {color: black}
  white: {color: white}
pieces:
  M: {name: man, glyph: {black: b, white: w}}
  K: {name: king, glyph: {black: B, white: W}}
