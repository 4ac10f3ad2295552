local limit = game.options.hold_turns
game:variable "held_for" { per = "piece", initial = 0 }

game:extend "hold" { effect = assign("held_for", 0) }

game:trigger "count_holds" {
  source = "house rule",
  text = "A hold grows one turn older at the end of each of the holder's turns.",
  on = "turn_end",
  when = mine & stacked,
  effect = function(pos)
    for _, spot in ipairs(pos:spots(mine & stacked)) do
      pos:set("held_for", math.min(pos:get("held_for", spot) + 1, limit), spot)
    end
  end,
}

game:priority "let_go" {
  source = "house rule",
  text = ("A piece that has held for %d turns must move off, if it can."):format(limit),
  from = stacked & has("held_for", limit),
  reason = "a holder whose time is up must let go first",
}
