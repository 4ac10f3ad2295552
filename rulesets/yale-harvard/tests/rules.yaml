format: 1
game: ../yale-harvard.yaml
tests:
  - name: Y1 the side with the ball places all its pieces, on its own spots
    moves: [5@g7, 5@f7]
    expect:
      turn: yale
      hands: {yale: [3, 3, 3, 4, 4]}
      legal: [3@g2, 4@h7]
      illegal: {3@h13: place.own_spot, 3@a1: place.own_spot}
      reasons: {5@h7: Yale has no 5 in hand, 3@g7: occupied, g7-g12: to place a piece}

  - name: Y1 then the other side places, and the first kicks off
    options: {first: harvard}
    moves: [4@f13, 5@g13, 3@h13, 4@i13, 3@f16, 3@i16, 5@h18, 4@f7, 5@g7, 3@h7, 4@i7, 3@f4, 3@i4, 5@g2]
    expect: {turn: harvard, phase: kickoff, hands: {yale: [], harvard: []}}

  - name: Y1 the standard set-up follows the order of the zones
    options: {setup: standard, pieces: [1, 2, 3, 4, 5, 6, 7]}
    expect:
      pieces: {f7: yale 1, i7: yale 4, f4: yale 5, g2: yale 7, i13: harvard 1, f13: harvard 4, h18: harvard 7}

  - name: Y1 a toss opens the game
    options: {first: toss}
    expect: {turn: chance, moves: ["first:yale", "first:harvard"]}

  - name: Y1 the winner of the toss has the ball
    options: {first: toss, setup: standard}
    moves: ["first:harvard"]
    expect: {turn: harvard, phase: kickoff}

  - name: Y2 the kickoff is a run from the rush line, and no pass
    options: {setup: standard}
    expect:
      moves_from: {g7: [g7-g12, g7-l12, g7-b12, g7-b2, g7-l2], f4: []}
      illegal: {f4-f1: kickoff.rush_line, g7-g10: run, g7/h7-h10: null}
      reasons: {g7-g10: "g7-g10: the carrier must run exactly 5 squares (rule 11)"}

  - name: Y2 the kicker takes the ball
    options: {setup: standard}
    moves: [g7-g12]
    expect: {turn: harvard, phase: play, pieces: {g12: yale 5 ball, g7: empty}}

  - name: Y2 if no piece can kick off, the other side does
    start: {pieces: {f4: yale 3, h13: harvard 3}, phase: kickoff}
    moves: [skip]
    expect: {turn: harvard, phase: kickoff, legal: [h13-h10]}

  - name: Y3 a piece goes up to its number, in eight directions, over empty squares
    start: {pieces: {g7: yale 2, g8: yale 3, i7: harvard 3, a19: harvard 3 ball}, phase: play}
    expect:
      moves_from:
        g7: [g7-h8, g7-i9, g7-h7, g7-i7, g7-h6, g7-i5, g7-g6, g7-g5, g7-f6, g7-e5, g7-f7, g7-e7, g7-f8, g7-e9]
      illegal: {g7-g9: move.clear_way, g7-d7: move, g7-h9: move}
      reasons: {g7-g9: blocked at g8, g7-d7: at most 2 squares, g7-h9: no straight line, g7-g8: occupied}

  - name: Y3 a piece without the ball never enters a Goal
    start: {pieces: {g18: yale 3, a10: yale 3 ball}, phase: play}
    expect: {legal: [g18-g19], illegal: {g18-g20: move.no_ball}}

  - name: Y4 the carrier runs exactly its number, and need not run
    start: {pieces: {g10: yale 3 ball, g12: harvard 4, j10: harvard 4, a1: yale 3}, phase: play}
    expect:
      moves_from: {g10: [g10-j13, g10-j7, g10-g7, g10-d7, g10-d10, g10-d13]}
      legal: [a1-a2]
      illegal: {g10-g13: run.clear_way, g10-j10: run.open_square, g10-g9: run}

  - name: Y4 onto the Goal the carrier may go fewer squares, and wins
    start: {pieces: {e18: yale 5 ball}, phase: play}
    moves: [e18-g20]
    expect: {winners: [yale]}

  - name: Y4 but never more
    start: {pieces: {g16: yale 3 ball}, phase: play}
    expect: {illegal: {g16-g20: goal_move}}

  - name: Y5 a tackle takes the ball and pushes the carrier on
    start: {pieces: {g7: yale 4, g11: harvard 3 ball}, phase: play}
    moves: [g7-g11]
    expect: {pieces: {g11: yale 4 ball, g12: harvard 3 ball=false, g7: empty}}

  - name: Y5 a tackle is an exact move
    start: {pieces: {g8: yale 4, g11: harvard 3 ball}, phase: play}
    expect: {illegal: {g8-g11: tackle}, reasons: {g8-g11: must go 4 squares (rule 3)}}

  - name: Y5 at the edge the carrier rebounds
    start: {pieces: {d10: yale 3, a10: harvard 3 ball}, phase: play}
    moves: [d10-a10]
    expect: {pieces: {a10: yale 3 ball, b10: harvard 3}}

  - name: Y5 a Goal counts as off the board
    start: {pieces: {g16: yale 3, g19: harvard 3 ball}, phase: play}
    moves: [g16-g19]
    expect: {pieces: {g18: harvard 3, g20: empty}}

  - name: Y5 an occupied square ahead causes a rebound
    start: {pieces: {g7: yale 4, g11: harvard 3 ball, g12: harvard 5}, phase: play}
    moves: [g7-g11]
    expect: {pieces: {g10: harvard 3, g12: harvard 5}}

  - name: Y5 or forbids the tackle, by option
    options: {blocked_push: forbid}
    start: {pieces: {g7: yale 4, g11: harvard 3 ball, g12: harvard 5}, phase: play}
    expect: {illegal: {g7-g11: tackle.push_not_blocked}}

  - name: Y5 a 1 may send the carrier to the square that it has left
    start: {pieces: {b10: yale 1, a10: harvard 3 ball}, phase: play}
    moves: [b10-a10]
    expect: {pieces: {b10: harvard 3}}

  - name: Y5 unless it was holding a piece there
    start: {pieces: {b10: [harvard 4, yale 1], a10: harvard 3 ball}, phase: play}
    expect: {illegal: {b10-a10: tackle.room_to_rebound}}

  - name: Y6 the tackler must run next
    start: {pieces: {g7: yale 4, k11: yale 3, g11: harvard 3 ball}, phase: play}
    moves: [g7-g11]
    expect:
      turn: yale
      moves: [g11-k15, g11-k7, g11-g7, g11-c7, g11-c11, g11-c15]
      reasons: {k11-k12: the tackler must run with the ball (rule 4), g11/k11-k14: the tackler must run}

  - name: Y6 or pass, by option
    options: {pass_after_tackle: true}
    start: {pieces: {g7: yale 4, k11: yale 3, g11: harvard 3 ball}, phase: play}
    moves: [g7-g11, g11/k11-k14]
    expect: {turn: harvard, phase: play, pieces: {k14: yale 3 ball}}

  - name: Y6 the extra move may score
    start: {pieces: {b18: yale 3, e18: harvard 3 ball}, phase: play}
    moves: [b18-e18, e18-g20]
    expect: {winners: [yale]}

  - name: Y6 a tackler that cannot run skips
    start: {pieces: {a4: yale 3, a1: harvard 3 ball, b1: harvard 4, b2: harvard 4}, phase: play}
    moves: [a4-a1, skip]
    expect: {turn: harvard, phase: play}

  - name: Y7 a held piece cannot move
    start: {pieces: {g7: yale 4, g11: harvard 3, a19: harvard 3 ball}, phase: play}
    moves: [g7-g11]
    expect:
      pieces: {g11: [harvard 3, yale 4]}
      moves_from: {g11: []}
      reasons: {g11-g12: lies under Yale's 4}

  - name: Y7 the holder lets go by moving as usual
    start: {pieces: {g11: [harvard 3, yale 4], a19: harvard 3 ball}, phase: play}
    moves: [g11-g13]
    expect: {pieces: {g11: harvard 3}, legal: [g11-g10]}

  - name: Y7 holding takes an exact move, and nothing lands on or passes a pair
    start:
      pieces: {g7: yale 4, g11: [yale 3, harvard 3], j7: harvard 3, g9: yale 2, d11: yale 5, a19: harvard 3 ball}
      phase: play
    expect: {illegal: {g7-j7: hold, g9-g11: hold.lone_opponent, d11-h11: move.clear_way}}

  - name: Y7 holding can be switched off
    options: {holding: false}
    start: {pieces: {g7: yale 4, g11: harvard 3, a19: harvard 3 ball}, phase: play}
    expect: {illegal: {g7-g11: hold}, reasons: {g7-g11: switched off}}

  - name: Y8 no move ends on the side's own Goal or footballs, but they may be crossed
    start: {pieces: {e1: yale 5, g3: yale 3, h4: yale 3 ball}, phase: play}
    expect:
      legal: [e1-j1]
      illegal: {e1-f1: move.own_goal, g3-g0: move.own_goal, h4-h1: run.own_goal}
      reasons: {e1-f1: rule 14}

  - name: Y8 so a carrier there is safe, and so is any other opponent
    start: {pieces: {g4: yale 3, g1: harvard 3 ball, h4: yale 3, h1: harvard 4}, phase: play}
    expect: {illegal: {g4-g1: tackle.own_goal, h4-h1: hold.own_goal}}

  - name: Y8 an option lifts the ban for tackles alone
    options: {tackle_on_footballs: true}
    start: {pieces: {g4: yale 3, g1: harvard 3 ball, h4: yale 3, h1: harvard 4}, phase: play}
    expect: {legal: [g4-g1], illegal: {h4-h1: hold.own_goal}}

  - name: Y8 a piece pushed onto its own footballs may stay
    start: {pieces: {g15: yale 3, g18: harvard 3 ball, a19: harvard 3}, phase: play}
    moves: [g15-g18, g18-d18, a19-a18]
    expect: {pieces: {g19: harvard 3}}

  - name: Y9 the receiver takes the ball and runs
    start: {pieces: {g7: yale 3 ball, h7: yale 5, j7: yale 4}, phase: play}
    moves: [g7/j7-j11]
    expect: {turn: harvard, pieces: {g7: yale 3 ball=false, j11: yale 4 ball, j7: empty}}

  - name: Y9 a pass keeps to the row, and never crosses an opponent or a pair
    start:
      pieces: {g7: yale 3 ball, g9: yale 3, i7: harvard 3, k7: yale 4, e7: [harvard 3, yale 4], b7: yale 5}
      phase: play
    expect:
      legal: [g7/e7-e11]
      illegal: {g7/g9-g12: pass, g7/k7-k11: pass.no_opponent, g7/b7-b12: pass.no_opponent, g7/e7-e9: run}

  - name: Y9 a held piece cannot receive, and the passer blocks the runner
    start: {pieces: {g7: yale 3 ball, j7: [yale 4, harvard 3], e7: yale 4}, phase: play}
    expect: {illegal: {g7/j7-j11: pass.receiver, g7/e7-i7: run.clear_way}, reasons: {g7/e7: must go on}}

  - name: Y9 a pass may score
    start: {pieces: {a17: yale 3 ball, h17: yale 4}, phase: play}
    moves: [a17/h17-h20]
    expect: {winners: [yale]}
