local pits, store = zone "{side}_pits", zone "{side}_store"

local circuit, following = board:zone "circuit", {}
for index, spot in ipairs(circuit) do following[spot] = circuit[index % #circuit + 1] end

local function gather(pos, set)
  for _, seed in ipairs(pos:pieces(set)) do pos:move(seed, pos:spots(store)[1]) end
end

local function score(pos, side) return #pos:pieces(store, side) end

game:variable "last" { type = "spot" } -- where the last seed fell

game:start "seeds" {
  text = "Every pit starts with the same number of seeds.",
  effect = for_each_side(fill("seed", pits, game.options.seeds)),
}

game:move "sow" {
  text = "Sow the seeds of one of your pits anticlockwise, one to a hole, leaving out the other store.",
  from = {
    need("own_pit", pits, "{from} is not one of your pits"),
    need("seeds", occupied, "{from} has no seeds"),
  },
  says = "{side} sows from {from}",
  effect = function(pos, move)
    local spot = move.from
    for _, seed in ipairs(pos:pieces(move.from)) do
      repeat spot = following[spot] until not pos:is(spot, of("enemies", store))
      pos:move(seed, spot)
    end
    pos:set("last", spot)
  end,
}

game:trigger "sow_again" {
  text = "If the last seed falls in your store, you move again.",
  when = has "last" & store,
  effect = again,
}

local opposite = reach(has "last", { step = "forward" })

game:trigger "capture" {
  text = "If it falls in an empty pit of yours that faces seeds, it and they go to your store.",
  when = { has "last" & pits - stacked, opposite & occupied },
  says = "{side} captures",
  effect = function(pos) gather(pos, has "last" | opposite) end,
}

local row_is_empty = of("anyone", none(pits & occupied))

game:trigger "sweep" {
  text = "When either side's pits are all empty, the other stores the seeds left in its own.",
  when = row_is_empty,
  effect = for_each_side(function(pos) gather(pos, pits) end),
}

game:ending "count" {
  text = "Then the side with more seeds wins.",
  when = row_is_empty,
  result = function(pos)
    local south, north = score(pos, "south"), score(pos, "north")
    if south == north then return "draw" end
    return south > north and "south" or "north"
  end,
}

game:status(function(pos) return ("South %d, North %d"):format(score(pos, "south"), score(pos, "north")) end)
