format: 1
game: ../rulesets/raiders.yaml
options: {doublets: false, last_pair: free}
start: &start
  phase: war
  turn: paris
  dice: [1]
  hands: {berlin: []}
  pieces: {mill: paris C, p1: paris I marched=false, farm: berlin I, inn: berlin infantry, b1: berlin C}
tests:
  - name: a lancer breaks support
    moves: ["1:mill-farm"]
    expect: {pieces: {farm: paris C, mill: empty}, turn: chance, phase: war, result: none}
  - name: a die is exact
    start: *start
    expect:
      legal: ["1:p1-p2"]
      illegal: ["1:p1-oak"]
      reasons: {b1-b2: Berlin}
      moves_from: {mill: ["1:mill-p3", "1:mill-farm"]}
      dice: [1]
