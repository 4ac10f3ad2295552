game:variable "score" { per = "side", initial = 0 }
local winning = has("score", game.options.touchdowns)

game:trigger "new_kickoff" {
  source = "house rule",
  text = "A touchdown scores a point. Then both sides line up again, and the other side has the ball.",
  on = "touchdown",
  says = "Touchdown for {side}!",
  effect = { increase "score", only_if(~winning, { clear(occupied), raise "line_up" }) },
}

game:change "touchdown_wins" {
  text = ("The first side to score %d touchdowns wins."):format(game.options.touchdowns),
  when = winning,
}

game:status(function(pos, inherited)
  return ("Yale %d, Harvard %d. %s"):format(pos:get("score", "yale"), pos:get("score", "harvard"), inherited(pos))
end)

game:evaluate(function(pos, inherited)
  return inherited(pos) + 3000 * (2 * pos:get "score" - pos:get("score", "yale") - pos:get("score", "harvard"))
end)
