-- How the computer judges a position: the pieces left, how near they are to the enemy's gold, and their safety.

local PIECE, HORSE = 100, 50 -- every piece, and cavalry besides
local STEP, NEARNESS, ON_GOLD = 2, 200, 200
local EXPOSED = 40
local GUARD, GUARDS_WANTED = 25, 3
local RESERVE = 40 -- for cavalry posted behind the infantry, from where it can still strike

---What a piece is worth on each spot. Steps count for more near the gold, so that an attack is pressed home.
---@param gold Set
---@param side Side
---@return table<Spot, number>
local function worth_by_spot(gold, side)
  local steps, worth = board:distances(gold, side), {}
  for _, spot in ipairs(board:spots()) do
    local left = steps[spot] or 50
    worth[spot] = PIECE + NEARNESS * 10 / (left + 10) - STEP * math.min(left, 50) + (left == 0 and ON_GOLD or 0)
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
local guards = mine & parent.infantry & within(4, parent.city)
local reserves = in_phase "mobilization" & our_cavalry & within(5, parent.city)

game:evaluate(function(pos)
  local our_worth, their_worth = ours[pos.side], theirs[pos.side]
  local score = HORSE * (pos:count(our_cavalry) - pos:count(their_cavalry))
  for _, spot in ipairs(pos:spots(friendly)) do
    score = score + our_worth[spot]
  end
  for _, spot in ipairs(pos:spots(enemy)) do
    score = score - their_worth[spot]
  end
  score = score - EXPOSED * pos:count(exposed) + RESERVE * pos:count(reserves)
  return score + GUARD * math.min(pos:count(guards), GUARDS_WANTED)
end)
