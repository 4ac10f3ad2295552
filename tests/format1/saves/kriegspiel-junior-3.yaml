format: 1
game: kriegspiel-junior-3
seed: 20261244
fingerprint: b62ebe5779ffdc74
moves: [
  C@troyes1, C@metz1, I@sens5, I@troyes4, I@metz6, I@metz4, I@meaux, I@sens, I@verdun4, I@trier1,
  C@liege1, C@venlo2, I@liege6, I@antwerp, I@mons3, I@wesel4, I@venlo6, I@mons1, I@liege4, I@venlo4,
  C@kassel1, C@bremen1, I@kiel5, I@dessau, I@kiel, I@hanau1, I@erfurt4, I@erfurt, I@dresden5,
  I@dessau2, C@basel2, C@ulm1, I@prague3, I@munich, I@brunn5, I@basel4, I@ulm4, I@prague5,
  I@prague1, I@munich2, first:paris, roll:1-5-6, 5:verdun4-venlo7, 1:troyes1-troyes, 6:metz6-basel,
  roll:2-2-3, 3:liege4-trier4, 2:liege6-cologne, 2:venlo2-venlo, roll:1-4-4, 4:liege1-liege7,
  4:venlo4-liege6, 1:antwerp-venlo3, roll:2-4-6, 6:cologne-kassel1, 4:venlo-liege5, 2:mons1-lille5,
  roll:2-3-6, 2:dessau-kassel1, 3:dessau2-kassel2, 6:dresden5-bremen2]
