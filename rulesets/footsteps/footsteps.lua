game:variable "points" { per = "side", initial = game.options.points }
game:variable "bid" { per = "side", initial = 0, lasts = "turn" }

local marker = kind "marker"

local bids = {}
for points = 0, game.options.points do
  bids[#bids + 1] = points
end

game:start "middle" { text = "The marker starts in the middle.", pieces = { marker = zone "middle" } }

game:move "bid" {
  text = "Bid at least 1 of the points that you have left, or 0 if there are none. They are spent.",
  choices = bids,
  provided = {
    need("affordable", function(pos, move) return tonumber(move.choice) <= pos:get "points" end,
      function(pos) return ("{side} has only %d points left"):format(pos:get "points") end),
    need("at_least_one", function(pos, move) return move.choice ~= "0" or pos:get "points" == 0 end,
      "a bid is at least 1 while you have points"),
  },
  notation = "{choice}",
  says = "{side} bids {choice}",
  effect = function(pos, move)
    pos:set("bid", tonumber(move.choice))
    pos:increase("points", -pos:get "bid")
  end,
}

local outbids = holds(function(pos)
  local other = pos.side == game.sides[1] and game.sides[2] or game.sides[1]
  return pos:get "bid" > pos:get("bid", other)
end)

game:simultaneous "round" {
  text = "Both sides bid at once, and the higher bid pushes the marker a step towards the other side's end.",
  effect = for_each_side(only_if(outbids, { send(marker, reach(marker, { step = "forward" })),
    announce "{side} pushes the marker" })),
}

game:ending "arrival" {
  text = "Pushing the marker to the other side's end wins.",
  when = marker & of("enemies", zone "{side}_end"), result = "win",
}
game:ending "exhaustion" {
  text = "Otherwise the game is drawn when neither side has a point left.",
  when = ~of("anyone", has "points"), result = "draw",
}

game:status(function(pos)
  local first, second = table.unpack(game.sides)
  return ("%s has %d points, and %s has %d.")
    :format(game.names[first], pos:get("points", first), game.names[second], pos:get("points", second))
end)
