format: 1
name: War Game (Kriegspiel Junior)
summary: Paris against Berlin on a road map, with three dice (Parker Brothers, 1915).
about: |
  Post your infantry and cavalry near your own city, then throw three dice a turn and march a piece for each.
  Capture lone enemy pieces, keep your own in pairs or in forts, and get two pieces onto the gold spots of the
  enemy's city to win.
board: western-front
rules: [kriegspiel-junior.lua, kriegspiel-junior-strategy.lua]

# Each army has its initial: small for the two in the west, and a capital for the two in the east.
sides:
  paris: {name: Paris, color: blue, glyph: p}
  brussels: {name: Brussels, color: "#5fd75f", glyph: b, when: {armies: 4}}
  berlin: {name: Berlin, color: red, glyph: B}
  vienna: {name: Vienna, color: "#ff87ff", glyph: V, when: {armies: 4}}
teams: [[paris, brussels], [berlin, vienna]]

pieces:
  I: {name: infantry, glyph: i, count: $infantry}
  C: {name: cavalry, glyph: C, count: $cavalry}

zones:
  forts: {label: fort, shape: walled, color: silver}
  "{side}": {label: gold spot, shape: ring, color: gold, size: 3}

options:
  armies:
    about: Paris against Berlin, or Paris and Brussels against Berlin and Vienna.
    type: integer
    choices: [2, 4]
    default: 2
  infantry: {about: Infantry pieces in each army., min: 0, max: 100, default: 8}
  cavalry: {about: Cavalry pieces in each army., min: 0, max: 100, default: 2}
  mobilize_within:
    about: How many steps from its own gold an army may be posted.
    min: 0
    max: 4096
    default: 8
  first:
    about: Who starts.
    choices: [throw, paris, brussels, berlin, vienna]
    default: throw
  doublets:
    about: Two or three dice alike give another throw.
    default: true
  last_pair:
    about: Whether an army of one infantry and one cavalry piece must share a throw between them.
    choices: [split, free]
    default: split
  must_play:
    about: Play each die while you can, or plan so as to use the most dice.
    choices: [each, most]
    default: each
