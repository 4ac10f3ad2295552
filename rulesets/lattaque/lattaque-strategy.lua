-- How the computer judges a position: the pieces left, and how near they are to enemies that they could take.

---@type table<Kind, number>
local WORTH = { C = 400, ["9"] = 250, ["8"] = 150, ["7"] = 100, ["6"] = 60, ["5"] = 40, ["4"] = 25, ["3"] = 50,
  ["2"] = 15, S = 40, M = 30, F = 0 }
local USUAL_WORTH = 50
local STEP = 1 / 60 -- of a piece's worth
local FLAG_AT_BACK, MINE_IN_FRONT, SCOUTING = 60, 30, 12

---@type {id: Kind, ours: Set, theirs: Set, prey: Set?}[]
local kinds = {}
for index, id in ipairs(game.kinds) do
  local strength = id == "C" and 10 or tonumber(id)
  local prey = strength and enemy & (has("rank", 0, strength - 1) | (id == "3" and kind "M" or nowhere))
  kinds[index] = { id = id, ours = mine & kind(id), theirs = enemy & kind(id), prey = prey }
end

local safe_flag, mines_in_the_way = mine & kind "F" & rank(1), mine & kind "M" & rank(4)
local known_enemies = enemy & has "known"

game:evaluate(function(pos)
  local score = FLAG_AT_BACK * pos:count(safe_flag) - MINE_IN_FRONT * pos:count(mines_in_the_way)
  if pos.phase == "muster" then return score end
  for _, each in ipairs(kinds) do
    local worth, ours = WORTH[each.id] or USUAL_WORTH, pos:spots(each.ours)
    score = score + worth * (#ours - pos:count(each.theirs))
    for _, spot in ipairs(each.prey and ours or {}) do
      score = score - (worth + USUAL_WORTH) * STEP * (pos:distance(spot, each.prey) or 0)
    end
  end
  return score + SCOUTING * pos:count(known_enemies)
end)
