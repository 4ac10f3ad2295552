format: 1
name: War Game for four Little People
summary: The race for four, each to the opposite corner.
extends: little-people
options: {armies: 4}
