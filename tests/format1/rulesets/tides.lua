game:phase "launch" { prompt = "launch a boat", setup = true }
game:phase "weather"
game:phase "sail"
game:event "wrecked"
game:variable "salvage" { per = "side", initial = 0 }
game:variable "laden" { per = "piece", glyph = "+", color = "brown" }
game:variable "days" { initial = 0, clock = true }
game:variable "storm" { type = "spot", glyph = "~" }

game:start "reef" { pieces = { W = spots "b5" } }
game:move "launch" { phase = "launch", place = true, onto = { empty, need("shore", ~next_to(kind "W")) } }
game:trigger "afloat" { phase = "launch", when = ~of("anyone", in_hand()), effect = go_to "weather" }

game:chance "wind" {
  phase = "weather",
  choices = game.options.winds,
  weights = { 3, 1 },
  effect = function(pos, move)
    pos:set_dice(move.choice == "gale" and { 2, 2 } or { 1 })
    pos:set("storm", game.options.storms and board:spots(anywhere)[pos:get "days" % 20 + 1] or nil)
    pos:go_to "sail"
  end,
}

game:move "sail" { phase = "sail", route = { exactly = "die" }, onto = empty - has "storm" }
game:move "ram" { like = "sail", onto = enemy, effect = { capture, raise "wrecked" }, notation = "{die}:{from}x{to}" }
game:move "dive" {
  phase = "sail",
  from = ~has "laden",
  slide = { up_to = "speed" },
  onto = kind "W",
  stay = true,
  choices = { 1, 2 },
  effect = function(pos, move)
    move.piece.laden = true
    pos:set("salvage", pos:get("salvage", pos.side) + move.choice, pos.side)
    pos:end_turn()
  end,
}
game:priority "divers_first" { rules = "dive" }
game:trigger "prize" { on = "wrecked", effect = increase("salvage", 2), says = "{side} takes a prize" }
game:trigger "dusk" { on = "turn_end", phase = "sail", effect = { increase("days", 1), go_to "weather" } }
game:note "fleet" { shows = lines(2, friendly), label = "in line" }
game:ending "rich" { when = has("salvage", 7, 99), result = "win" }
game:ending "winter" { on = "turn_start", when = has("days", 40) | repeated(3), result = "draw" }
game:status(function(pos) return ("Day %d"):format(pos:get "days") end)
game:evaluate(function(pos) return 100 * pos:get("salvage", pos.side) + pos:count(mine) end)
