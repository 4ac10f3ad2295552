format: 1
name: War Game for Little People
summary: A race across the war map, three pieces each and no captures.
about: |
  Your three pieces start on your own gold spots. Throw three dice and move a piece for each, or one piece the
  whole count. The first to fill the triangle in the opposite corner wins.
extends: kriegspiel-junior
rules: [little-people.lua, little-people-strategy.lua]
teams: []
pieces:
  I:
    name: piece
    count: 0
    emblem: M50 6l11 31 33 1-26 20 9 32-27-19-27 19 9-32-26-20 33-1z
zones:
  forts: null
options:
  infantry: {fixed: 3}
  cavalry: {fixed: 0}
  mobilize_within: {fixed: 0}
  doublets: {fixed: false}
  last_pair: {fixed: free}
  must_play: {fixed: each}
