format: 1
name: Chess
summary: The standard game, with repetition and the fifty-move rule as automatic draws.
board:
  grid: {columns: 8, rows: 8, tints: [ivory, brown]}
rules: chess.lua
sides:
  white: {color: white}
  black: {color: black}
pieces:
  K: {name: king, glyph: {white: K, black: k}}
  Q: {name: queen, glyph: {white: Q, black: q}}
  R: {name: rook, glyph: {white: R, black: r}}
  B: {name: bishop, glyph: {white: B, black: b}}
  N: {name: knight, glyph: {white: N, black: n}}
  P: {name: pawn, glyph: {white: P, black: p}}
