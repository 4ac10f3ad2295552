format: 1
game: four-in-a-row
seed: 20261238
fingerprint: 31dedfe97e3b20ed
moves: [
  e, d, e, b, c, b, d, d, e, e, c, c, d, b, b, a, d, g, b, d, g, e, c, b, g, e, g, g, f, f, g, a, a,
  a, a, c, c, a, f, f, f, f]
