format: 1
game: kriegspiel-junior-columns
seed: 20261250
fingerprint: 3c8ca7592e02448e
moves: [
  C@verdun1, C@metz1, I@meaux, I@metz6, I@verdun4, I@trier1, I@meaux2, I@paris2, I@metz3, I@reims6,
  C@kassel1, C@erfurt1, I@dessau, I@kassel6, I@erfurt4, I@hanau1, I@dessau2, I@berlin3, I@dresden6,
  I@kassel3, first:berlin, roll:5-6-6, 6:kassel3-cologne, 5:kassel1-kassel8, 6:berlin3-kassel2,
  roll:2-5-6, 5:kassel8-trier1, 2:trier1-verdun4, 6:verdun4-metz6, roll:3-3-4, 3:metz3-metz6,
  4:metz1-metz7, 3:paris2-meaux1, roll:2-3-5, 3:meaux2-verdun2, 2:metz6-metz8, 5:meaux-metz6,
  roll:2-3-5, 5:kassel6-hanau, 3:dessau2-erfurt2, 2:erfurt4-hanau3, roll:1-1-5, 5:reims6-metz2,
  1:metz8-strassburg, 1:meaux1-meaux, roll:3-3-5, 3:verdun1-reims5, 3:reims5-verdun1,
  5:verdun2-metz5, roll:1-2-3, 3:metz7-hanau4, 2:metz5-metz7, 1:meaux-verdun2, roll:1-2-3,
  3:dresden6-erfurt4, 2:hanau1-trier8, 1:erfurt1-erfurt, roll:3-5-6, 6:verdun1-metz5, 5:metz5-ulm7,
  3:ulm7-ulm]
