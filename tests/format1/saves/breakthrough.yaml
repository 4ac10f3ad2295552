format: 1
game: breakthrough
seed: 20261237
fingerprint: 3ee7ba829c78210f
moves: [
  f2-g3, c7-b6, g1-f2, b6-b5, d2-d3, d7-c6, c1-d2, a7-b6, e2-f3, c8-c7, b2-b3, e7-e6, b3-a4, e8-d7,
  a4-b5, c6-d5, g3-f4, g7-h6, f4-e5, c7-c6, d3-c4, d7-d6, h2-h3, d8-c7, b1-b2, c6-c5, a2-b3, d5-e4,
  b3-a4, e4-f3, c2-b3, f3-e2, f1-e2, e6-f5, g2-g3, f5-f4, b2-c3, f4-e3, b5-a6, e3-d2, e1-d2, d6-d5,
  g3-f4, d5-c4, a4-a5, h8-g7, f2-f3, c4-b3, a6-b7, a8-b7, a1-a2, c5-c4, f4-f5, c7-c6, e5-d6, b3-b2,
  d6-c7, b2-c1]
