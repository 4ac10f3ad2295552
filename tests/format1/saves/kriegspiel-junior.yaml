format: 1
game: kriegspiel-junior
seed: 20261242
fingerprint: 4582159fb27c7c16
moves: [
  C@metz1, C@verdun1, I@meaux, I@trier1, I@verdun4, I@metz6, I@meaux2, I@paris2, I@reims6, I@metz3,
  C@kassel1, C@erfurt1, I@dessau, I@hanau1, I@kassel6, I@erfurt4, I@dessau2, I@berlin2, I@kassel3,
  I@dresden6, first:berlin, roll:2-3-6, 3:kassel6-cologne, 6:hanau1-kassel8, 2:kassel1-kassel5,
  roll:1-1-1, 1:trier1-trier, 1:meaux-metz2, 1:metz3-metz, roll:2-3-4, 3:metz6-strassburg,
  4:metz-metz8, 2:metz1-metz5, roll:3-3-4, 4:kassel3-hanau, 3:kassel5-hanau1, 3:berlin2-nauen,
  roll:5-6-6, 5:hanau1-kassel7, 6:cologne-liege, 6:nauen-posen1, roll:1-5-6, 5:posen1-berlin1,
  1:dessau-erfurt2, 6:dessau2-kassel5, roll:2-2-4, 2:metz5-metz7, 2:reims6-verdun3,
  4:strassburg-ulm, roll:1-3-5, 3:trier-cologne, 1:verdun1-verdun, 5:metz2-trier, roll:1-3-4,
  3:kassel5-kassel2, 4:berlin1-bremen2, 1:dresden6-erfurt, roll:2-5-5, 2:trier-trier4,
  5:paris2-sens5, 5:verdun-metz1]
