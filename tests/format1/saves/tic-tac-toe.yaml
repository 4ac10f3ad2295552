format: 1
game: tic-tac-toe
seed: 20261236
fingerprint: 85d92f93b7a8a3f4
moves: [
  b2, a3, c3, a1, a2, c2, b3, b1, c1]
