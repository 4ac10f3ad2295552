format: 1
game: ../kriegspiel-junior.yaml
tests:
  - name: K1 pieces are posted near the city, and apart
    moves: [I@paris1, C@verdun]
    expect:
      turn: paris
      hands: {paris: [I, I, I, I, I, I, I, C]}
      legal: [I@meaux1, I@verdun4]
      illegal: {I@paris2: mobilize.apart, I@trier: mobilize.near_city}

  - name: K1 not on the gold of another army in play
    options: {mobilize_within: 99}
    expect: {legal: [I@brussels1], illegal: {I@berlin1: mobilize.not_their_gold}}

  - name: K1 an army without room skips, and its other pieces stay out
    options: {mobilize_within: 0, first: paris}
    moves: [I@paris1, skip, I@berlin1, skip, roll:1-2-3]
    expect: {turn: paris, phase: war, illegal: {I@meaux: null}}

  - name: K2 chance picks the first army after mobilization
    options: {infantry: 1, cavalry: 0, armies: 4}
    moves: [I@paris1, I@brussels1, I@berlin1, I@vienna1]
    expect: {turn: chance, moves: ["first:paris", "first:brussels", "first:berlin", "first:vienna"]}

  - name: K2 or an option does
    options: {infantry: 2, cavalry: 0, first: berlin}
    moves: [I@paris1, I@meaux, I@berlin1, I@dessau, roll:1-2-3]
    expect: {turn: berlin}

  - name: K3 a turn begins with a throw, small numbers first
    start: {pieces: {metz: paris I, meaux: paris I, kiel: berlin I}, phase: war}
    expect: {turn: chance, legal: [roll:1-1-1, roll:1-3-6, roll:6-6-6], reasons: {"1:metz-metz1": chance moves first}}

  - name: K4 a march is exactly one die, along the roads
    start: {pieces: {metz: paris I, rouen: paris I, kiel: berlin I}, phase: war, dice: [3]}
    expect:
      moves_from: {metz: ["3:metz-meaux", "3:metz-belfort", "3:metz-metz7", "3:metz-trier"]}
      illegal: {"3:metz-metz1": march, "2:metz-metz2": march}

  - name: K4 no piece is passed, friend or foe
    start: {pieces: {metz: paris I, metz2: paris I, metz3: berlin I}, phase: war, dice: [3]}
    expect:
      illegal: {"3:metz-meaux": march.clear_road, "3:metz-belfort": march.clear_road}
      reasons: {"3:metz-meaux": blocked at metz2}

  - name: K4 a route never comes back to its start
    start: {pieces: {paris1: paris I, metz: paris I, kiel: berlin I}, phase: war, dice: [3]}
    expect: {illegal: {"3:paris1-paris1": null}}

  - name: K4 infantry spend one die, and cavalry any number
    start: {pieces: {metz: paris I, rouen: paris C, sens: paris I, kiel: berlin I}, phase: war, dice: [1, 2, 3]}
    moves: ["1:metz-metz1", "3:rouen-amiens"]
    expect: {dice: [2], legal: ["2:amiens-amiens2"], illegal: {"2:metz1-meaux": march.one_die}}

  - name: K4 cavalry can raid and return, typed as one move
    start: {pieces: {metz: paris C, trier: berlin I, kiel: berlin I, rouen: paris I}, phase: war, dice: [3, 3, 5]}
    moves: [metz-trier-metz]
    expect: {dice: [5], pieces: {metz: paris C, trier: empty}}

  - name: K5 a lone enemy is captured
    start: {pieces: {metz: paris I, trier: berlin C, kiel: berlin I, rouen: paris I}, phase: war, dice: [1, 3]}
    moves: ["3:metz-trier"]
    expect: {pieces: {trier: paris I marched}, turn: paris}

  - name: K5 but not one in a fort, or one that is supported
    start: {pieces: {meaux: paris I, verdun: berlin I, metz: berlin C, metz5: berlin I}, phase: war, dice: [3]}
    expect:
      illegal: {"3:meaux-verdun": capture.outside_fort, "3:meaux-metz": capture.unsupported}
      reasons: {"3:meaux-metz": supported by the infantry at metz5}

  - name: K5 on its own gold a piece is never safe, but it still supports
    start:
      pieces: {dessau: paris I, posen: paris I, berlin1: berlin I, berlin2: berlin I, posen3: berlin I}
      phase: war
      dice: [3]
    expect: {legal: ["3:dessau-berlin1"], illegal: {"3:posen-posen3": capture.unsupported}}

  - name: K5 with two armies Vienna is plain ground
    start: {pieces: {munich: paris I, vienna1: berlin I, vienna2: berlin I}, phase: war, dice: [3]}
    expect: {illegal: {"3:munich-vienna1": capture.unsupported}}

  - name: K5 a partner supports, and a partner's city counts as one's own
    options: {armies: 4}
    start:
      pieces: {munich: paris I, vienna1: berlin I, vienna2: vienna I, meaux: paris I, metz: berlin I, metz5: vienna I}
      phase: war
      dice: [3]
    expect: {legal: ["3:munich-vienna1"], illegal: {"3:meaux-metz": capture.unsupported}}

  - name: K6 a die must be played, even out of the enemy's gold
    start: {pieces: {berlin1: paris I, metz: paris I marched, kiel: berlin I}, phase: war, dice: [1]}
    expect: {moves: ["1:berlin1-berlin2", "1:berlin1-berlin3", "1:berlin1-dessau2"], illegal: {skip: null}}

  - name: K6 a die that cannot be played is lost
    start: {pieces: {metz: paris I, rouen: paris I, kiel: berlin I}, phase: war, dice: [1, 2, 3]}
    moves: ["1:metz-metz1", "2:rouen-rouen2", skip, roll:1-2-3]
    expect: {turn: berlin}

  - name: K6 an army's last infantry and cavalry share the throw
    start: {pieces: {metz: paris C, rouen: paris I, kiel: berlin I}, phase: war, dice: [1, 2, 3]}
    moves: ["1:metz-metz1", "2:metz1-meaux"]
    expect: {legal: ["3:rouen-amiens"], illegal: {"3:meaux-metz": last_pair}}

  - name: K6 unless they are left free
    options: {last_pair: free}
    start: {pieces: {metz: paris C, rouen: paris I, kiel: berlin I}, phase: war, dice: [1, 2, 3]}
    moves: ["1:metz-metz1", "2:metz1-meaux"]
    expect: {legal: ["3:meaux-metz"]}

  - name: K6 each die may be played as it comes
    start: &boxed_in
      pieces: {metz5: paris I, rouen: paris I, metz: berlin I, metz1: berlin I, metz7: berlin I, metz8: berlin I}
      phase: war
      dice: [1, 3]
    expect: {legal: ["1:rouen-rouen1"]}

  - name: K6 or the dice must be planned so as to use the most
    options: {must_play: most}
    start: *boxed_in
    expect: {legal: ["3:rouen-amiens", "1:metz5-metz6"], illegal: {"1:rouen-rouen1": most_dice}}

  - name: K7 a doublet gives another throw, played out or not
    start: &two_men {pieces: {metz: paris I, rouen: paris I, kiel: berlin I}, phase: war}
    moves: [roll:1-1-3, "1:metz-metz1", "1:rouen-rouen1", skip, roll:1-2-3]
    expect: {turn: paris, legal: ["1:metz1-metz"]}

  - name: K7 unless doublets are switched off
    options: {doublets: false}
    start: *two_men
    moves: [roll:1-1-3, "1:metz-metz1", "1:rouen-rouen1", skip, roll:1-2-3]
    expect: {turn: berlin}

  - name: K8 two pieces on the enemy's gold win at once
    start: {pieces: {berlin2: paris I, dessau: paris I, kiel: berlin I}, phase: war, dice: [3, 4, 5]}
    moves: ["3:dessau-berlin1"]
    expect: {winners: [paris]}

  - name: K8 partners need more than two
    options: {armies: 4}
    start:
      pieces: {berlin2: brussels I, vienna1: brussels I, dessau: paris I, kiel: berlin I}
      phase: war
      dice: [3]
    moves: ["3:dessau-berlin1"]
    expect: {result: none}

  - name: K8 three of theirs on one city win for both
    options: {armies: 4}
    start:
      pieces: {berlin2: brussels I, berlin3: brussels I, dessau: paris I, kiel: berlin I}
      phase: war
      dice: [3]
    moves: ["3:dessau-berlin1"]
    expect: {winners: [paris, brussels]}

  - name: K8 and so do two on each
    options: {armies: 4}
    start:
      pieces: {berlin2: brussels I, vienna1: brussels I, vienna2: paris I, dessau: paris I, kiel: berlin I}
      phase: war
      dice: [3]
    moves: ["3:dessau-berlin1"]
    expect: {winners: [paris, brussels]}

  - name: K9 with too few pieces on both sides the game is drawn
    start: {pieces: {metz: paris I, trier: berlin I, kiel: berlin I}, phase: war, dice: [3]}
    moves: ["3:metz-trier"]
    expect: {result: draw}

  - name: K9 otherwise a side with no piece loses
    start: {pieces: {metz: paris I, rouen: paris I, trier: berlin I}, phase: war, dice: [3]}
    moves: ["3:metz-trier"]
    expect: {winners: [paris]}

  - name: K9 an army with no piece gets no turn while its partner plays on
    options: {armies: 4}
    start: {pieces: {metz: paris I, rouen: paris I, sens: paris I, raab: vienna I}, phase: war, dice: [1]}
    moves: ["1:metz-metz1", roll:1-2-3]
    expect: {turn: vienna}
