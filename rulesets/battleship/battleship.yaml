format: 1
name: Battleship
family: Games with secrets
summary: Hide a fleet of five ships, and sink the other side's first.
about: |
  Lay out your five ships in your own waters, each by its top or left square. Then take turns to fire one shot into
  the other side's waters. You are told whether it is a hit or a miss, and which ship has sunk.

  This is the usual game of ten by ten squares, with ships of five, four, three, three and two. Ships may touch, and
  a hit gives no extra shot.
history: |
  It was played with pencil and paper by the time of the First World War, and printed pads for it were sold in the
  1930s.
board:
  name: Two seas
  grid:
    diagonals: none
    tints: ["#a0cfe8", "#a0cfe8"]
    map: |
      b b b b b b b b b b - r r r r r r r r r r
      b b b b b b b b b b - r r r r r r r r r r
      b b b b b b b b b b - r r r r r r r r r r
      b b b b b b b b b b - r r r r r r r r r r
      b b b b b b b b b b - r r r r r r r r r r
      b b b b b b b b b b - r r r r r r r r r r
      b b b b b b b b b b - r r r r r r r r r r
      b b b b b b b b b b - r r r r r r r r r r
      b b b b b b b b b b - r r r r r r r r r r
      b b b b b b b b b b - r r r r r r r r r r
    legend: {b: blue_waters, r: red_waters}
rules: battleship.lua
sides:
  blue: {color: "#27508f", shape: square}
  red: {color: "#8c3a34", shape: square}
pieces:
  A: {name: aircraft carrier, count: 1, glyph: {blue: A, red: a}}
  B: {name: battleship, count: 1, glyph: {blue: B, red: b}}
  C: {name: cruiser, count: 1, glyph: {blue: C, red: c}}
  S: {name: submarine, count: 1, glyph: {blue: S, red: s}}
  D: {name: destroyer, count: 1, glyph: {blue: D, red: d}}
zones:
  "{side}_waters": {label: waters, glyph: "·"}
