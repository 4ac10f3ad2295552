format: 1
name: War Game for three
summary: Paris and Brussels as partners, against one player with both Berlin and Vienna.
extends: kriegspiel-junior-4
seats: [paris, brussels, [berlin, vienna]]
