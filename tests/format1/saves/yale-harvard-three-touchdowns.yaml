format: 1
game: yale-harvard-three-touchdowns
seed: 20261254
fingerprint: 120f49a2815ffb44
moves: [
  5@g7, 3@f7, 4@i7, 4@h7, 5@i4, 3@g2, 3@f4, 4@g13, 3@i13, 5@h13, 4@f13, 5@i16, 3@f16, 3@h18, g7-l12,
  g13-i15, l12-g12, i13-g15, g12-b12, f13-d15, b12-b17, h13-d17, b17-b12, i16-f13, i4-n9, i15-g13,
  n9-k12, g15-d12, h7-d11, g13-d16, d11-c12, f16-d14, b12/c12-g16, d14-g17, g16-k16, f13-j17,
  b12-g17, d16-h16, k12-g16, d15-h15, k16-k12, h18-k15, k12-k8, d17-i12, i7-j8, j17-j13, k8/j8-f12,
  i12-f15, k8-g12, d12-g15, f12/g12-c16, f15-d17, c16-c12, d17-c16, g16-f16, g15-f15, c12/f12-b16,
  f15-c12, f7-f10, h15-e18, f4-i7, j13-f17, b16-b12, f17-d15, f16-j12, h16-d16, g2-d5, k15-h15,
  d5-d8, e18-e15, d8-d11, h15-f15]
