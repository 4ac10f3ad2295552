format: 1
game: yale-harvard
seed: 20261237
fingerprint: 3320f98c32f757c6
moves: [
  3@g7, 5@h7, 4@f7, 4@i7, 5@i4, 3@g2, 3@f4, 3@g13, 5@i13, 4@f13, 4@h13, 5@f16, 3@i16, 3@h18, h7-c12,
  i16-g16, c12-c17, h13-d17, c17-c12, g13-e15, i4-n9, d17-d14, n9-k12, i13-h12, c12-c17, d14-d17,
  k12-k17, f13-c16, i7-m11, h18-e18, m11-i15, h12-h15, f7-j11, f16-d18, j11-f15, e15-e17, c17-h12,
  e17-g15, h12-m17, g15-j18, k17-j17, j18-k17, m17-m12, d17-h17, j17-j12, h15-k12, i15-l12, d18-h14,
  g2-j5, h17-k14, m12/l12-h16, k14-h17, h16-d12, k17-j17, f15-i12, h14-f12, m12-h17, k12-h15,
  j12-j17, e18-e15, d12-h16, f12-j16, h16-l12, h15-k12, l12-l16, k12-k17, l16-l12, k17-k12, l12-l16,
  k12-k17, l16-l12, k17-k12]
resigned: harvard
