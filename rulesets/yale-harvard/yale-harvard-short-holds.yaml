format: 1
name: Yale–Harvard with short holds
summary: A holder must let go after three turns.
extends: yale-harvard
rules: yale-harvard-short-holds.lua
options:
  hold_turns:
    about: How many of its side's turns a hold may last, counting the one that begins it.
    min: 1
    max: 99
    default: 3
