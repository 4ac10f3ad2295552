# The leaflet's worked example. Its Black is Paris here, and its White is Berlin.
format: 1
game: ../kriegspiel-junior.yaml
tests:
  - name: Black's pair and the infantry in the fort are safe
    start:
      pieces: &example
        metz1: paris I
        metz2: paris I
        strassburg: paris I
        munich: paris I
        belfort1: paris C
        prague5: berlin I
        prague4: berlin I
        cologne: berlin I
        trier6: berlin C
      phase: war
      turn: berlin
      dice: [5, 6]
    expect: {illegal: {"5:prague5-strassburg": capture.outside_fort, "6:trier6-metz1": capture.unsupported}}

  - name: a 4 captures the Black infantry to the right of Strassburg
    start: {pieces: *example, phase: war, turn: berlin}
    moves: [roll:1-4-6, "4:prague5-munich"]
    expect: {pieces: {munich: berlin I}}

  - name: with 2-3-5 the nearer White piece is in the way
    start: &two_three_five {pieces: *example, phase: war, turn: berlin, dice: [2, 3, 5]}
    expect: {reasons: {"5:prague4-munich": blocked at prague5}}

  - name: it steps towards the fort by the 2, and the 5 captures
    start: *two_three_five
    moves: ["2:prague5-ulm5", "5:prague4-munich"]
    expect: {pieces: {munich: berlin I}}

  - name: or by the 3
    start: *two_three_five
    moves: ["3:prague5-ulm6", "5:prague4-munich"]
    expect: {pieces: {munich: berlin I}}

  - name: with 1-2-6 Black's cavalry takes White's by the sum, 9
    start: {pieces: *example, phase: war, dice: [1, 2, 6]}
    moves: ["9:belfort1-trier6"]
    expect: {pieces: {trier6: paris C, belfort1: empty}, turn: chance}

  - name: with 13 it takes the longer route, from the rear
    start: {pieces: *example, phase: war, dice: [3, 4, 6]}
    moves: ["4:belfort1-basel", "6:basel-hanau", "3:hanau-trier6"]
    expect: {pieces: {trier6: paris C}}

  - name: a 6 lets the infantry in the fort seize it
    start: {pieces: *example, phase: war, dice: [1, 2, 6]}
    moves: ["6:strassburg-trier6"]
    expect: {pieces: {trier6: paris I}}

  - name: the fort blocks the direct road
    start: {pieces: *example, phase: war, turn: berlin, dice: [6]}
    expect: {reasons: {"6:prague5-metz8": blocked at strassburg}}
