format: 1
game: ../rulesets/scrum.yaml
seed: 20261230
fingerprint: 590cc3b3dfe0c176
moves: [
  first:yale, 3@d3, 1@c3, 2@b2, 3@d5, 2@c5, 1@e6, d3-a6, e6-d6, a6-c8, 3@c5, 2@d5, 1@e6, 3@d3, 1@b2,
  2@c3, c5-f2, b2-b3, f2-d0, 3@d3, 2@c3, 1@b2, 3@d5, 2@c5, 1@e6, d3-a6, "c5>c3", a6-c8, 3@c5, 2@e6,
  1@d5, 3@d3, 2@c3, 1@b2, c5-f2, c3-e5, f2-d0, 3@c3, 1@b2, 2@d3, 3@c5, 2@d5, 1@e6, d3-b5, d5-c6,
  b5-b7, c5-e3, b7-c8]
