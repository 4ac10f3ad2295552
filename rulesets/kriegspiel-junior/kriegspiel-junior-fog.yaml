format: 1
name: War Game in fog
family: Games with secrets
summary: An army sees the enemy only within a few steps of its own pieces.
extends: kriegspiel-junior
rules: kriegspiel-junior-fog.lua
options:
  sight: {about: How many road steps a piece can see., min: 1, max: 12, default: 3}
