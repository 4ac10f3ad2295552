format: 1
game: kriegspiel-junior-flanking
seed: 20261251
fingerprint: fa79d97e1d52d546
moves: [
  C@metz1, C@verdun1, I@trier1, I@meaux, I@metz6, I@verdun4, I@meaux2, I@paris2, I@reims6, I@metz3,
  C@kassel1, C@erfurt1, I@kassel6, I@dessau, I@erfurt4, I@hanau1, I@dessau2, I@berlin3, I@kassel3,
  I@dresden6, first:berlin, roll:1-5-6, 6:kassel3-wesel4, 1:erfurt1-erfurt, 5:erfurt4-ulm1,
  roll:3-3-6, 3:metz6-strassburg, 3:metz3-metz6, 6:metz1-belfort2, roll:2-3-6, 6:belfort2-ulm,
  2:reims6-verdun3, 3:paris2-melun, roll:1-2-3, 3:erfurt-hanau, 2:kassel1-kassel5, 1:wesel4-venlo,
  roll:2-2-6, 2:metz6-metz8, 6:trier1-kassel7, 2:melun-paris1, roll:1-2-3, 1:ulm-ulm1,
  2:kassel7-cologne, 3:ulm1-basel3, roll:1-3-4, 3:venlo-liege, 1:berlin3-berlin1, 4:dessau-hanau2,
  roll:1-3-6, 6:basel3-ulm, 1:meaux-verdun2, 3:meaux2-metz2, roll:3-6-6, 3:dresden6-erfurt2,
  6:liege-metz, 6:hanau-trier1, roll:3-4-6, 6:hanau1-trier, 3:hanau2-kassel2, 4:dessau2-dessau4]
