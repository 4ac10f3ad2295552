format: 1
game: kriegspiel-junior-4
seed: 20261244
fingerprint: 64aeae75b962d29d
moves: [
  C@sens6, C@troyes1, I@metz2, I@sens4, I@metz6, I@metz4, I@troyes4, I@meaux1, I@trier1, I@verdun4,
  C@venlo2, C@liege1, I@antwerp, I@mons3, I@venlo6, I@liege6, I@wesel4, I@antwerp2, I@liege4,
  I@venlo4, C@bremen1, C@kiel6, I@kassel2, I@kiel4, I@dessau1, I@hanau1, I@kassel, I@erfurt4,
  I@erfurt, I@erfurt2, C@basel2, C@ulm1, I@prague3, I@munich, I@brunn5, I@ulm4, I@basel4, I@prague5,
  I@prague1, I@munich2, first:paris, roll:1-5-6, 5:trier1-liege7, 1:troyes4-belfort, 6:metz6-ulm5,
  roll:2-2-3, 2:venlo6-cologne, 3:venlo4-venlo7, 2:liege4-trier3, roll:1-4-4, 4:liege1-trier,
  1:venlo2-venlo1, 4:trier-metz5, roll:2-4-6, 6:metz5-ulm6, 2:venlo1-venlo6, 4:antwerp2-mons1,
  roll:2-3-6, 6:kiel6-kassel3, 3:erfurt4-hanau4, 2:hanau1-hanau3]
