format: 1
name: Backgammon
summary: Race fifteen checkers home and bear them off. There is no doubling cube.
board: board.yaml
rules: backgammon.lua
sides:
  white: {color: white, glyph: O}
  black: {color: black, glyph: X}
pieces:
  C: {name: checker}
zones:
  "{side}_track": {size: 24}
  "{side}_home": {label: home, shape: tint, size: 6}
  "{side}_bar": {label: bar, shape: oval, size: 1}
  "{side}_off": {label: borne off, shape: goal, size: 1}
