game:variable "shoves" { per = "side", initial = 0 }

game:move "shove" {
  source = "house rule 1",
  text = "Twice a game, a piece may shove a near opponent one square on.",
  phase = "play",
  when = need("fresh", has("shoves", 0, 1), "{side} has no shove left"),
  from = mine - parent.carrier,
  slide = { up_to = game.options.reach, directions = "orthogonal" },
  onto = enemy - stacked,
  stay = true,
  provided = function(pos, move) return pos:is(move.beyond, empty & parent.field) end,
  notation = "{from}>{to}",
  effect = { function(pos, move) pos:move(move.target, move.beyond) end, increase("shoves", 1) },
}

game:extend "hold" { onto = need("midfield", ~rank(2), "not so near home") }
game:change "run.open_square" { reason = "somebody is there" }
game:remove "tackle.push_not_blocked"
