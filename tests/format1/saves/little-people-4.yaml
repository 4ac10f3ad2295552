format: 1
game: little-people-4
seed: 20261240
fingerprint: bae228212c3e1f66
moves: [
  first:paris, roll:2-2-2, 6:paris1-verdun, roll:4-6-6, 6:brussels3-mons5, 6:brussels1-liege,
  4:brussels2-antwerp, roll:1-2-6, 6:berlin1-kassel, 2:berlin3-dessau2, 1:berlin2-berlin1,
  roll:4-5-5, 5:vienna1-ulm1, 5:vienna3-prague4, 4:vienna2-munich, roll:1-4-5, 5:paris3-verdun2,
  4:paris2-meaux, 1:verdun-verdun3, roll:1-5-6, 6:liege-trier7, 5:antwerp-liege4, 1:mons5-liege,
  roll:2-3-4, 4:dessau2-kassel1, 3:berlin1-dessau, 2:kassel-hanau1, roll:4-5-6, 6:prague4-trier8,
  4:ulm1-hanau, 5:munich-ulm4, roll:2-2-6, 6:meaux-metz7, 2:verdun2-verdun, 2:verdun3-trier,
  roll:5-5-6, 16:liege-hanau2, roll:5-6-6, 6:kassel1-cologne, 6:dessau-kassel7, skip, roll:3-4-5,
  12:ulm4-metz3, roll:1-3-5, 3:metz7-hanau4, 1:trier-trier5, 5:verdun-trier4, roll:2-2-5,
  9:liege4-strassburg, roll:2-2-5, 9:cologne-verdun3, roll:1-4-6, 11:metz3-antwerp1, roll:1-5-6,
  12:trier4-kassel, roll:1-3-5, 9:strassburg-munich2, roll:1-4-6, 11:kassel7-meaux, roll:1-2-3,
  3:antwerp1-brussels2, 1:hanau-ulm4, 2:trier8-hanau3]
