format: 1
name: Tides
summary: A whole game that needs no bundled file.
board: ../boards/cells.yml
rules: tides.lua
sides:
  sun: {name: The Sun, color: gold, glyph: S, facing: north, edges: back}
  moon: {facing: south, shape: diamond}
  star: {facing: east, when: {players: 3}}
teams: [{sides: [sun, star], when: {players: 3}}]
seats: [[sun, star], moon]
pieces:
  B: {name: boat, count: $boats, attributes: {speed: 2}, emblem: M10 60h80l-20 25H30z}
  R: {name: raft, glyph: {sun: r}, count: {moon: 1}, attributes: {speed: 1}}
  W: {name: wreck, neutral: true}
options:
  players: {type: integer, choices: [2, 3], default: 3}
  boats: {default: 3, min: 1, max: 5}
  storms: {default: true}
  winds: {type: list, choices: [calm, gale], default: [calm, gale]}
