format: 1
game: hex
options:
  size: 5
seed: 20261228
fingerprint: d3a21626cac120b5
players: [human, easy]
moves: [
  d2, d1, c3, e1, b4, a4, c2, c1, b2, b1, d4, a1]
