format: 1
name: Dark Hex
family: Games with secrets
summary: Hex in which you see only your own stones, and those that you have run into.
about: |
  This is Hex, but neither side sees the other's stones. If you try a cell that is taken, you alone learn of it, see
  that stone from then on, and try again.
extends: hex
rules: dark-hex.lua
