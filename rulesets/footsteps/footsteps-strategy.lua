-- How the computer judges a position: a step is worth a share of all the points that are left.

local LEAD, STEP, CERTAIN = 900, 110, 2000
local marker = kind "marker"
local far_end = of("enemies", zone "{side}_end")

game:evaluate(function(pos)
  local other = pos.side == game.sides[1] and game.sides[2] or game.sides[1]
  local ours, theirs = pos:get "points", pos:get("points", other)
  local to_win = pos:distance(pos:spots(marker)[1], far_end)
  -- Enough to outbid all that the other side has left, at each step of the way.
  if ours >= to_win * (theirs + 1) then return CERTAIN end
  if theirs >= (6 - to_win) * (ours + 1) then return -CERTAIN end
  return LEAD * (ours - theirs) / (ours + theirs + 2) + STEP * (3 - to_win)
end)
