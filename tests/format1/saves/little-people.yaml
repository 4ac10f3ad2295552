format: 1
game: little-people
seed: 20261238
fingerprint: 4af0245a308a793e
moves: [
  first:paris, roll:1-2-3, 3:paris1-meaux, 2:paris3-meaux2, 1:paris2-paris1, roll:4-5-6,
  6:berlin1-erfurt, 5:berlin2-erfurt2, 4:berlin3-dessau, roll:1-3-5, 5:meaux-trier1, 3:meaux2-metz2,
  1:paris1-meaux2, roll:2-3-4, 4:dessau-hanau2, 3:erfurt-hanau, 2:erfurt2-erfurt, roll:1-2-6,
  9:meaux2-trier5, roll:2-4-5, 5:hanau-metz7, 4:erfurt-hanau3, 2:hanau2-hanau, roll:4-4-5,
  13:trier1-dessau1, roll:1-5-6, 12:hanau-metz4, roll:1-3-4, 4:dessau1-berlin2, 3:metz2-trier2,
  1:trier5-trier6, roll:2-2-5, 9:metz4-paris3, roll:3-3-3, 9:trier2-kassel5, roll:1-4-6,
  6:metz7-meaux, 4:hanau3-metz7, 1:paris3-paris2, roll:1-3-6, 10:trier6-dessau1, roll:3-4-6,
  4:meaux-paris3, 6:metz7-meaux, skip, roll:3-3-6, 3:dessau1-berlin3, 6:kassel5-dessau2, skip,
  roll:1-2-4, 2:meaux-meaux2, skip, roll:1-4-5, 1:dessau2-berlin1]
