format: 1
game: yale-harvard-forward-pass
seed: 20261250
fingerprint: 6ef4809b6ad4ed86
moves: [
  5@f7, 4@h7, 3@g7, 4@i7, 5@f4, 3@i4, 3@g2, 5@f13, 3@h13, 4@g13, 4@i13, 5@h18, 3@f16, 3@i16, f7-k12,
  h18-k15, k12-f17, g13-g17, f17-a12, k15-f15, a12-f12, g17-g13, f12-k12, f15-k15, k12-f17, g13-g17,
  f17-a17, k15-f15, a17-a12, f15-c15, a12-f12, h13-h14, f12-k12, i13-k15, f4-a9, c15-h15, a9-d12,
  f13-g12, h7-d11, h15-i15, g7-j10, f16-h16, i7-m11, h14-j14, m11-l12, i16-l13, g2-g5, g17-i17,
  g5-g8, g12-h12, k12-f17, h12-d16, f17-a12, i15-d15, d12-f12, k15-j16, f12-e12, d15-d12, d11-c12,
  l13-i13, a12/c12-c16, d16-d17, c16-g12, j16-f12, g12/l12-l16, i17-k17, l16-l12, d17-i12, g8-j11,
  k17-l16, j11-l13, i13-l13]
