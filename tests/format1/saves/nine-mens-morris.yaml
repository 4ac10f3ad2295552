format: 1
game: nine-mens-morris
seed: 20261241
fingerprint: bd3a7a2bb3c9946c
moves: [
  e3, d7, f4, g1, c4, b6, f6, d5, e4, a7, c3, b4, g7, b2, xc4, f2, xa7, a4, e5, xd7, d1, f4-g4,
  d5-c5, f2-d2, c5-c4, xc3, g7-d7, c4-c3, e5-d5, c3-c4, xd5, d7-a7, a4-a1, xe4, a7-a4, b6-d6, d2-f2,
  d1-d2, f6-f4, d2-d1, xf4, f2-d2, d6-d5, d2-d3, b2-d2, g4-f4, g1-g4, f4-e4, d1-g1, e4-f4, a1-d1,
  a4-a1, b4-b6, f4-f6, g4-g7, f6-d6, d2-b2, d3-d2, g7-d7, d2-f2, d5-e5, f2-d2, c4-c3, d6-f6, c3-c4,
  d2-d3, e5-d5, f6-d6, c4-c3, d3-d2, d7-g7, d2-f2]
