format: 1
game: ../lattaque.yaml
start:
  pieces:
    {a1: france F, b1: france M, a4: france 2, b4: france 5, d4: france S, f4: france 3, h4: france 7, c4: france 4,
     i10: britain F, a9: britain S, b5: britain 5, d5: britain C, f5: britain M, h5: britain M, i9: britain 4}
  hands: {france: [], britain: []}
  phase: battle
tests:
  - name: the enemy's pieces are seen, but not their ranks
    moves: [c4-c3]
    expect: {as: britain, pieces: {c3: france unknown, i9: britain 4}, told: France's piece moves from c4 to c3}

  - name: only a scout goes far, and nothing enters a lake
    expect: {legal: [a4-a8], illegal: {c4-c2: march, c4-c5: march.dry, b1-b2: march.mobile, a1-a2: march.mobile}}

  - name: the winner of a fight stays known
    moves: [a4-a9]
    expect: {as: britain, pieces: {a9: france 2}, told: France's scout attacks Britain's spy}

  - name: equals both fall
    moves: [b4-b5]
    expect: {pieces: {b4: empty, b5: empty}, told: both fall}

  - name: the spy beats the commander by attacking
    moves: [d4-d5]
    expect: {pieces: {d5: france S}}

  - name: the commander beats the spy by attacking
    moves: [c4-c3, d5-d4]
    expect: {pieces: {d4: britain C}}

  - name: a mine destroys its attacker, and stays
    moves: [h4-h5]
    expect: {as: france, pieces: {h4: empty, h5: britain M}}

  - name: a sapper lifts a mine
    moves: [f4-f5]
    expect: {pieces: {f5: france 3}}

  - name: taking the flag wins
    start: {pieces: {a1: france F, i9: france 4, i10: britain F, a10: britain 2}, hands: {france: [], britain: []}, phase: battle}
    moves: [i9-i10]
    expect: {winners: [france]}

  - name: a side that cannot move loses
    start: {pieces: {a1: france F, a9: france 4, i10: britain F, a10: britain 2}, hands: {france: [], britain: []}, phase: battle}
    moves: [a9-a10]
    expect: {winners: [france]}

  - name: a long time without a fight draws
    options: {patience: 10}
    moves: [c4-c3, i9-i8, c3-c4, i8-i9, c4-c3, i9-i8, c3-c4, i8-i9, c4-c3, i9-i8]
    expect: {result: draw}

  - name: an army is placed behind a screen, and the flag is dealt to the back
    start: {hands: {france: [F, "2"]}}
    moves: [deal]
    expect: {turn: chance, legal: [F@c1], illegal: [F@c2, 2@c1]}

  - name: the enemy learns nothing of the deal
    start: {hands: {france: [F, "2"]}}
    moves: [deal, F@c1, 2@a1]
    expect: {as: britain, turn: britain, pieces: {c1: empty, a1: empty}, told: France moves unseen}
