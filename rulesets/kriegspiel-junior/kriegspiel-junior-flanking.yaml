format: 1
name: War Game with flanking
summary: Two adjacent attackers break a piece's support.
extends: kriegspiel-junior
rules: kriegspiel-junior-flanking.lua
