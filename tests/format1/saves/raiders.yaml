format: 1
game: ../rulesets/raiders.yaml
seed: 20261232
fingerprint: 62f2b050b0032e3a
moves: [
  C@well, I@farm, I@p2_ford4, C@east4, I@ash, I@east2, first:paris, roll:1-2-5, 2:well-ash,
  1:ash-b3, 5:p2_ford4-p3, roll:1-4-5, 4:east2-b3, 5:east4-p2_ford1, 1:p2_ford1-p2, roll:1-3-4,
  1:p3-p2, 3:farm-p1, skip, roll:2-2-3, 2:b3-b2, skip, roll:4-5-5, 5:p1-well, 4:p2-inn, skip,
  roll:1-1-1, 1:b2-b3, skip, roll:4-4-4, 4:b3-east2, skip, roll:1-3-4, 4:east2-p2_ford4, skip,
  roll:2-2-6, 2:well-ash, 6:inn-p2_ford2, skip, roll:2-2-5, 2:p2_ford4-p2_ford2]
