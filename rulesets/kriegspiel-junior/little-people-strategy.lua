-- How the computer judges a position: by how far it leads the best of its rivals.

local STEP = 10
local LAST_STEP = 60 -- a piece must wait for the exact die to get in

local on_the_road, vacant = mine - parent.target, parent.target - mine

---How much an army still has to do. A straggler counts for more, since each die needs a piece of its own.
---@param pos Position
---@param side Side
---@return number
local function still_to_go(pos, side)
  local total = 0
  for _, spot in ipairs(pos:spots(on_the_road, side)) do
    local steps = pos:distance(spot, vacant, side) or 0
    total = total + LAST_STEP + STEP * steps * (1 + steps / 100)
  end
  return total
end

game:evaluate(function(pos)
  local best_rival = math.huge
  for _, side in ipairs(game.sides) do
    if side ~= pos.side then best_rival = math.min(best_rival, still_to_go(pos, side)) end
  end
  return best_rival - still_to_go(pos, pos.side)
end)
