format: 1
extends: kriegspiel-junior
board: ../boards/valley.yaml
rules: [raiders.lua]
pieces: {C: {name: lancer}}
zones: {forts: {shape: ring, label: null}}
options: {infantry: 2, cavalry: 1, mobilize_within: 4, must_play: most}
