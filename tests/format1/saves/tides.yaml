format: 1
game: ../rulesets/tides.yaml
seed: 20261230
fingerprint: e137d0aea2e20864
players: [human, easy]
moves: [
  B@d4, R@d7, B@d3, B@b7, B@d6, B@c6, B@d5, B@c7, B@c3, skip, B@b3, wind:calm, d3-b5=2, wind:calm,
  b7-b5=2, wind:calm, b3-b5=2, wind:calm, 1:c3xb3, wind:calm, d5-b5=2]
