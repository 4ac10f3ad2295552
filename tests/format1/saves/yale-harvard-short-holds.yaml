format: 1
game: yale-harvard-short-holds
seed: 20261249
fingerprint: 7a9b4d84d928a9e7
moves: [
  3@g7, 5@h7, 4@i7, 4@f7, 5@i4, 3@f4, 3@g2, 3@i13, 4@f13, 4@h13, 5@g13, 3@h18, 5@f16, 3@i16, h7-c12,
  i16-g16, c12-c17, h13-d17, c17-c12, i13-g15, c12-h12, d17-h13, h12-m12, f13-i16, m12-m17, h13-l17,
  m17-h12, l17-h13, h12-m17, g13-k17, m17-h12, k17-h14, h12-m17, h13-l17, m17-h12, l17-h13, h12-c17,
  h13-d17, c17-c12, h14-e14, c12-h12, d17-h13, h12-m17, h13-l17, m17-h12, l17-h13, h12-c17, h13-d17,
  c17-h12, d17-h13, h12-m17, h13-l17, m17-h12, h18-h15, h12-c17, l17-h17, c17-c12, g15-d15, i4-n9,
  h15-e15, n9-k12, i16-e12, i7-m11, h17-d17, f7-b11, g16-f15, g2-j5, d17-d16, c12-c17, f15-d17,
  c17-c12, d17-e16]
