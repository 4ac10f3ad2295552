format: 1
name: Kalah
summary: Sow seeds round twelve pits, and gather the most in your store.
board:
  grid:
    map: |
      N n n n n n n -
      - s s s s s s S
    legend: {s: south_pits, S: south_store, n: north_pits, N: north_store}
  zones:
    circuit: [b1..h1, g2, f2, e2, d2, c2, b2, a2] # the order of sowing
rules: kalah.lua
sides: [south, north]
pieces:
  seed: {glyph: o, neutral: true}
zones:
  "{side}_pits": {label: pit, shape: tint}
  "{side}_store": {label: store, shape: goal, size: 1}
options:
  seeds: {about: The seeds in each pit at the start., min: 1, max: 6, default: 4}
