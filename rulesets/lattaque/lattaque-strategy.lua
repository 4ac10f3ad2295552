-- How the computer judges a position: the pieces left, and how near each is to an enemy that it could take.

---@type table<Kind, number>
local WORTH = { C = 400, ["9"] = 250, ["8"] = 150, ["7"] = 100, ["6"] = 60, ["5"] = 40, ["4"] = 25, ["3"] = 50,
  ["2"] = 15, S = 40, M = 30, F = 0 }
local STEP, FLAG_AT_BACK, MINE_IN_FRONT = 3, 60, 30

---@type {kind: Set, hunters: Set, prey: Set, worth: number}[]
local ranks = {}
for _, id in ipairs(game.kinds) do
  local strength = id == "C" and 10 or id == "S" and 1 or tonumber(id)
  local prey = strength and enemy & (has("rank", 0, strength - 1) | (id == "3" and kind "M" or nowhere))
  ranks[#ranks + 1] = { ours = mine & kind(id), theirs = enemy & kind(id), prey = prey, worth = WORTH[id] or 50 }
end

game:evaluate(function(pos)
  local score = FLAG_AT_BACK * pos:count(mine & kind "F" & rank(1)) - MINE_IN_FRONT * pos:count(mine & kind "M" & rank(4))
  for _, each in ipairs(ranks) do
    score = score + each.worth * (pos:count(each.ours) - pos:count(each.theirs))
  end
  return score
end)
