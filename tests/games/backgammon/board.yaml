format: 1
name: Backgammon board
about: The points are numbered as White sees them. White moves down the numbers, and Black up.
spots: {
  13: [0, 0], 14: [10, 0], 15: [20, 0], 16: [30, 0], 17: [40, 0], 18: [50, 0],
  19: [70, 0], 20: [80, 0], 21: [90, 0], 22: [100, 0], 23: [110, 0], 24: [120, 0],
  12: [0, 40], 11: [10, 40], 10: [20, 40], 9: [30, 40], 8: [40, 40], 7: [50, 40],
  6: [70, 40], 5: [80, 40], 4: [90, 40], 3: [100, 40], 2: [110, 40], 1: [120, 40],
  wbar: [60, 10], bbar: [60, 30], woff: [140, 40], boff: [140, 0]}
roads:
  - [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
zones:
  # A track lists the points as its side counts them, from the last to the first.
  white_track: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]
  black_track: [24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
  white_home: [1, 2, 3, 4, 5, 6]
  black_home: [24, 23, 22, 21, 20, 19]
  white_bar: wbar
  black_bar: bbar
  white_off: woff
  black_off: boff
