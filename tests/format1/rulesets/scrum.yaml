format: 1
name: Scrum
extends: [yale-harvard-forward-pass, yale-harvard-three-touchdowns]
board: ../boards/field.yaml
rules: scrum.lua
sides: {yale: {color: navy, shape: hexagon}}
options:
  pieces: [2, 3, 1]
  holding: {fixed: yes}
  first: toss
  reach: {default: 2, min: 1, max: 4, about: How far a shove goes.}
