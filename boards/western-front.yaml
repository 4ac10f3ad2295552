format: 1
name: Western Front
about: |
  A road map for the War Game of 1915. No copy of the printed board was available, so this is a
  reconstruction: four capitals, six forts and the Rhine, with real towns in roughly their places.

  A town's spot is its name without accents. The spots of a road are named after the town at one end and
  numbered away from it: metz1 and metz2 lead from Metz to Meaux, metz3 and metz4 to Belfort.

# Saved games hold these spot names, so add names rather than change them.
#
# Neither end is favoured: a half turn about [490, 260] takes each spot and road of the west to one of the
# east, and the two halves are listed in the same order.
#
# A terminal cell is 10 wide and 20 high. Roads are clearest there when they run nearly level, with spots at
# least 30 apart, or straight down or along a cell's diagonal, with spots 40 apart in height.

spots:
  # Paris and France
  paris1: [170, 400]
  paris2: [130, 400]
  paris3: [150, 440]
  rouen: {at: [10, 400], label: Rouen}
  orleans: {at: [70, 520], label: Orléans}
  melun: {at: [170, 480], label: Melun}
  sens: {at: [190, 520], label: Sens}
  meaux: {at: [260, 400], label: Meaux}
  troyes: {at: [320, 520], label: Troyes}
  amiens: {at: [70, 280], label: Amiens}
  reims: {at: [200, 280], label: Reims}
  verdun: {at: [320, 280], label: Verdun}
  metz: {at: [350, 380], label: Metz}
  belfort: {at: [410, 500], label: Belfort}

  # Brussels and the Low Countries
  brussels1: [170, 0]
  brussels2: [130, 0]
  brussels3: [150, 40]
  ghent: {at: [10, 0], label: Ghent}
  lille: {at: [10, 160], label: Lille}
  mons: {at: [210, 160], label: Mons}
  antwerp: {at: [290, 20], label: Antwerp}
  liege: {at: [350, 140], label: Liège}
  venlo: {at: [410, 20], label: Venlo}

  # The Rhineland
  trier: {at: [410, 260], label: Trier}
  cologne: {at: [470, 140], label: Cologne}
  hanau: {at: [570, 260], label: Hanau}
  strassburg: {at: [510, 380], label: Strassburg}

  # Berlin and the north-east
  berlin1: [810, 120]
  berlin2: [850, 120]
  berlin3: [830, 80]
  posen: {at: [970, 120], label: Posen}
  stettin: {at: [910, 0], label: Stettin}
  nauen: {at: [810, 40], label: Nauen}
  kiel: {at: [790, 0], label: Kiel}
  dessau: {at: [720, 120], label: Dessau}
  bremen: {at: [660, 0], label: Bremen}
  breslau: {at: [910, 240], label: Breslau}
  dresden: {at: [780, 240], label: Dresden}
  erfurt: {at: [660, 240], label: Erfurt}
  kassel: {at: [630, 140], label: Kassel}
  wesel: {at: [570, 20], label: Wesel}

  # Vienna and the south-east
  vienna1: [810, 520]
  vienna2: [850, 520]
  vienna3: [830, 480]
  raab: {at: [970, 520], label: Raab}
  brunn: {at: [970, 360], label: Brünn}
  prague: {at: [770, 360], label: Prague}
  munich: {at: [690, 500], label: Munich}
  ulm: {at: [630, 380], label: Ulm}
  basel: {at: [570, 500], label: Basel}

roads:
  # Paris and France
  - [paris1, paris2, paris3, paris1]
  - [paris3, melun, sens]
  - {from: meaux, to: paris1, spots: 2, name: meaux}
  - {from: meaux, to: reims, spots: [meaux3, meaux4]}
  - {from: rouen, to: paris2, spots: 3, name: rouen}
  - {from: rouen, to: orleans, spots: [rouen4, rouen5]}
  - {from: sens, to: orleans, spots: 3, name: sens}
  - {from: sens, to: troyes, spots: [sens4, sens5, sens6]}
  - {from: troyes, to: meaux, spots: 2, name: troyes}
  - {from: troyes, to: belfort, spots: [troyes3, troyes4]}
  - {from: amiens, to: rouen, spots: 2, name: amiens}
  - {from: reims, to: amiens, spots: 3, name: reims}
  - {from: reims, to: verdun, spots: [reims4, reims5, reims6]}
  - {from: verdun, to: meaux, spots: 2, name: verdun}
  - {from: verdun, to: trier, spots: [verdun3, verdun4]}
  - {from: metz, to: meaux, spots: 2, name: metz}
  - {from: metz, to: belfort, spots: [metz3, metz4]}
  - {from: metz, to: strassburg, spots: [metz5, metz6, metz7, metz8]}
  - {from: trier, to: metz, spots: 2, name: trier}

  # Brussels and the Low Countries
  - [brussels1, brussels2, brussels3, brussels1]
  - {from: antwerp, to: brussels1, spots: 2, name: antwerp}
  - {from: ghent, to: brussels2, spots: 3, name: ghent}
  - {from: ghent, to: lille, spots: [ghent4, ghent5, ghent6]}
  - {from: mons, to: brussels3, spots: 2, name: mons}
  - {from: mons, to: liege, spots: [mons3, mons4, mons5]}
  - {from: lille, to: mons, spots: 5, name: lille}
  - {from: lille, to: amiens, spots: [lille6, lille7]}
  - {from: liege, to: antwerp, spots: 2, name: liege}
  - {from: liege, to: trier, spots: [liege3, liege4]}
  - {from: liege, to: cologne, spots: [liege5, liege6, liege7]}
  - {from: venlo, to: antwerp, spots: 3, name: venlo}
  - {from: venlo, to: liege, spots: [venlo4, venlo5]}
  - {from: venlo, to: cologne, spots: [venlo6, venlo7]}
  - {from: trier, to: cologne, spots: [trier3, trier4]}

  # Berlin and the north-east
  - [berlin1, berlin2, berlin3, berlin1]
  - [berlin3, nauen, kiel]
  - {from: dessau, to: berlin1, spots: 2, name: dessau}
  - {from: dessau, to: dresden, spots: [dessau3, dessau4]}
  - {from: posen, to: berlin2, spots: 3, name: posen}
  - {from: posen, to: stettin, spots: [posen4, posen5]}
  - {from: kiel, to: stettin, spots: 3, name: kiel}
  - {from: kiel, to: bremen, spots: [kiel4, kiel5, kiel6]}
  - {from: bremen, to: dessau, spots: 2, name: bremen}
  - {from: bremen, to: wesel, spots: [bremen3, bremen4]}
  - {from: breslau, to: posen, spots: 2, name: breslau}
  - {from: dresden, to: breslau, spots: 3, name: dresden}
  - {from: dresden, to: erfurt, spots: [dresden4, dresden5, dresden6]}
  - {from: erfurt, to: dessau, spots: 2, name: erfurt}
  - {from: erfurt, to: hanau, spots: [erfurt3, erfurt4]}
  - {from: kassel, to: dessau, spots: 2, name: kassel}
  - {from: kassel, to: wesel, spots: [kassel3, kassel4]}
  - {from: kassel, to: cologne, spots: [kassel5, kassel6, kassel7, kassel8]}
  - {from: hanau, to: kassel, spots: 2, name: hanau}

  # Vienna and the south-east
  - [vienna1, vienna2, vienna3, vienna1]
  - {from: munich, to: vienna1, spots: 2, name: munich}
  - {from: raab, to: vienna2, spots: 3, name: raab}
  - {from: raab, to: brunn, spots: [raab4, raab5, raab6]}
  - {from: prague, to: vienna3, spots: 2, name: prague}
  - {from: prague, to: ulm, spots: [prague3, prague4, prague5]}
  - {from: brunn, to: prague, spots: 5, name: brunn}
  - {from: brunn, to: breslau, spots: [brunn6, brunn7]}
  - {from: ulm, to: munich, spots: 2, name: ulm}
  - {from: ulm, to: hanau, spots: [ulm3, ulm4]}
  - {from: ulm, to: strassburg, spots: [ulm5, ulm6, ulm7]}
  - {from: basel, to: munich, spots: 3, name: basel}
  - {from: basel, to: ulm, spots: [basel4, basel5]}
  - {from: basel, to: strassburg, spots: [basel6, basel7]}
  - {from: hanau, to: strassburg, spots: [hanau3, hanau4]}

  # The three bridges that no fort commands
  - {from: wesel, to: venlo, spots: 4, name: wesel}
  - {from: trier, to: hanau, spots: [trier5, trier6, trier7, trier8]}
  - {from: belfort, to: basel, spots: 4, name: belfort}

zones:
  paris: [paris1, paris2, paris3]
  brussels: [brussels1, brussels2, brussels3]
  berlin: [berlin1, berlin2, berlin3]
  vienna: [vienna1, vienna2, vienna3]
  forts: [verdun, liege, cologne, strassburg, ulm, erfurt]

scenery:
  - type: river
    name: Rhine
    points: [[490, 530], [490, 490], [510, 460], [540, 440], [560, 410], [560, 350], [540, 320], [510, 290],
             [490, 260], [490, 210], [520, 170], [520, 110], [490, 60], [490, -10]]
  - {type: label, name: PARIS, points: [[150, 360]]}
  - {type: label, name: BRUSSELS, points: [[100, 40]]}
  - {type: label, name: BERLIN, points: [[830, 160]]}
  - {type: label, name: VIENNA, points: [[880, 480]]}
  - type: region
    name: FRANCE
    color: "#5b84b8"
    points: [[-110, 90], [60, 110], [150, 200], [270, 225], [370, 230], [385, 320], [440, 420], [465, 470], [450, 630], [-110, 630]]
  - type: region
    name: BELGIUM
    color: "#6fa055"
    points: [[-110, -110], [445, -110], [450, 50], [400, 120], [370, 230], [270, 225], [150, 200], [60, 110], [-110, 90]]
  - type: region
    name: GERMANY
    color: "#c9705e"
    points: [[445, -110], [1090, -110], [1090, 290], [860, 305], [730, 320], [715, 420], [750, 470], [740, 630],
             [450, 630], [465, 470], [440, 420], [385, 320], [370, 230], [400, 120], [450, 50]]
  - type: region
    name: AUSTRIA
    color: "#c9a23c"
    points: [[1090, 290], [1090, 630], [740, 630], [750, 470], [715, 420], [730, 320], [860, 305]]
  - {type: woods, name: Ardennes, points: [[215, 195], [330, 175], [370, 225], [330, 255], [200, 250]]}
  - {type: woods, points: [[90, 305], [185, 305], [195, 345], [120, 350], [60, 375]]}
  - {type: woods, points: [[205, 430], [260, 440], [275, 500], [215, 495]]}
  - {type: woods, points: [[785, 175], [890, 180], [920, 150], [895, 215], [790, 215]]}
  - {type: woods, points: [[710, 25], [770, 25], [775, 90], [725, 85]]}
  - {type: woods, points: [[530, 410], [590, 400], [555, 470], [510, 490]]}
  - {type: hills, name: Vosges, points: [[385, 405], [480, 405], [475, 470], [420, 480]]}
  - {type: hills, name: Harz, points: [[520, 60], [600, 50], [610, 115], [535, 120]]}
  - {type: hills, points: [[655, 280], [880, 265], [890, 325], [660, 345]]}
  - {type: hills, points: [[600, 525], [790, 535], [790, 560], [590, 560]]}
