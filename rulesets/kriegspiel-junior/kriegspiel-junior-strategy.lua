-- How the computer judges a position: the pieces left, how near they are to the enemy's gold, and their safety.

local INFANTRY, CAVALRY = 100, 150
local ON_GOLD = 250
local EXPOSED = 30 -- for a piece that a die might take
local GUARD, GUARDS_WANTED = 30, 3

---What a piece is worth on each spot. Steps count for more near the gold, so that an attack is pressed home.
---@param gold Set
---@param side Side
---@return table<Spot, number>
local function worth_by_spot(gold, side)
  local steps, worth = board:distances(gold, side), {}
  for _, spot in ipairs(board:spots()) do
    local left = steps[spot] or 100
    worth[spot] = INFANTRY + (left == 0 and ON_GOLD or 0) + 2000 / (left + 10) + 200 / (1 + left / 100) - 200
  end
  return worth
end

---@type table<Side, table<Spot, number>>, table<Side, table<Spot, number>>
local ours, theirs = {}, {}
for _, side in ipairs(game.sides) do
  ours[side] = worth_by_spot(parent.enemy_cities, side)
  theirs[side] = worth_by_spot(of("team", parent.city), side)
end

local our_cavalry, their_cavalry = friendly & parent.cavalry, enemy & parent.cavalry
local exposed = (friendly - next_to(friendly) - parent.forts) & within(6, enemy)
local guards = mine & within(3, parent.city) - parent.city

game:evaluate(function(pos)
  local our_worth, their_worth = ours[pos.side], theirs[pos.side]
  local score = (CAVALRY - INFANTRY) * (pos:count(our_cavalry) - pos:count(their_cavalry))
  for _, spot in ipairs(pos:spots(friendly)) do
    score = score + our_worth[spot]
  end
  for _, spot in ipairs(pos:spots(enemy)) do
    score = score - their_worth[spot]
  end
  return score - EXPOSED * pos:count(exposed) + GUARD * math.min(pos:count(guards), GUARDS_WANTED)
end)
