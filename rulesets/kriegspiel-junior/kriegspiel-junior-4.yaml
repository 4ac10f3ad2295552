format: 1
name: War Game for four
summary: Paris and Brussels against Berlin and Vienna, as partners.
about: |
  The War Game with four armies. Partners support each other and win together, with three of their pieces on
  the gold spots of one enemy city, or two on each.
extends: kriegspiel-junior
options: {armies: 4}
