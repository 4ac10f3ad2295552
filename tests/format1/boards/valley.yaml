format: 1
name: Valley
style: map
spots:
  p1: [0, 0]
  p2: [10, 0]
  p3: [5, 9]
  b1: [100, 60]
  b2: [90, 60]
  b3: [95, 51]
  ford: {at: [50, 30.5], label: Gué}
roads:
  - [p1, p2, p3, p1]
  - [b1, b2, b3, b1]
  - {from: p2, to: ford, spots: 4}
  - {from: b2, to: ford, spots: 4, name: east, via: [[60, 50]]}
  - {from: p3, to: b3, spots: [mill, farm, inn, well, oak, ash], via: [[20, 60]]}
zones: {paris: [p1, p2, p3], berlin: [b1, b2, b3], forts: ford}
scenery:
  - {type: river, name: Ill, points: [[40, -5], [45, 30], [35, 65]]}
  - {type: region, name: WEST, color: blue, points: [[-9, -9], [40, -9], [35, 70], [-9, 70]]}
  - {type: woods, points: [[60, 0], [100, 0], [100, 30]]}
  - {type: hills, points: [[0, 30], [9, 60], [0, 60]]}
  - {type: label, name: Home, points: [[5, -6]]}
