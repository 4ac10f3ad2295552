-- Perft: 4, 12, 56, 244, 1396, 8200, 55092, 390216.
local compass = { "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest" }

-- The squares that lie beyond an unbroken line of enemy discs from one of the side's own.
local enclosing = empty & reach(mine, { slide = { at_least = 2 }, through = enemy })

local function flip(pos, move)
  for _, direction in ipairs(compass) do
    local line, spot = {}, board:step(move.to, direction)
    while pos:is(spot, enemy) do
      table.insert(line, spot)
      spot = board:step(spot, direction)
    end
    if pos:is(spot, mine) then pos:convert(spots(line)) end
  end
end

game:start "centre" {
  text = "Each side starts with two discs, crosswise in the centre.",
  pieces = { D = by_side { black = spots("d5", "e4"), white = spots("d4", "e5") } },
}

game:move "place" {
  text = "A new disc must enclose a straight line of enemy discs, and turns over all that it encloses.",
  place = "D",
  onto = {
    need("vacant", empty, "{to} is taken"),
    need("encloses", enclosing, "a disc on {to} would turn nothing over"),
  },
  effect = flip,
}

game:move "pass" {
  text = "A side passes if it cannot place a disc, and only then.",
  when = need("stuck", none(enclosing), "you may pass only when you cannot place a disc"),
  says = "{side} passes",
}

game:ending "count" {
  text = "When neither side can place a disc, the one with more discs wins.",
  when = none(of("anyone", enclosing)),
  result = function(pos)
    local black, white = pos:count(mine, "black"), pos:count(mine, "white")
    if black == white then return "draw" end
    return black > white and "black" or "white"
  end,
}

game:status(function(pos)
  return ("Black %d, White %d"):format(pos:count(mine, "black"), pos:count(mine, "white"))
end)
