format: 1
name: War Game with columns
summary: A piece may march past its friends.
extends: kriegspiel-junior
rules: kriegspiel-junior-columns.lua
