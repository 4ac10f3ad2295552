-- How the computer judges a position: who has the ball, how near it is to the Goal, and who is there to help.

local POSSESSION, YARD = 150, 12
local ONE_RUN, TWO_RUNS = 260, 70 -- for a clear way to the Goal
local HELD, LEVEL_WITH_BALL = 35, 8

local carrier, field = parent.carrier, parent.field
local open = empty & field

---@type table<Spot, integer>, table<Spot, integer>
local column, row = {}, {}
for _, spot in ipairs(board:spots()) do
  column[spot], row[spot] = board:coordinates(spot)
end

---The Goal square that each side makes for.
---@type table<Side, Spot>
local aim = {}
for _, side in ipairs(game.sides) do
  aim[side] = board:spots(parent.far_goal, side)[1]
end

---For each number, the squares from which a carrier scores in one run, in two, and from which it can run at all.
---@type Set[], Set[], Set[]
local one_run, two_runs, any_run = {}, {}, {}
for number = 1, 9 do
  one_run[number] = reach(parent.far_goal, { slide = { up_to = number }, through = open })
  two_runs[number] = reach(one_run[number] & open, { slide = { exactly = number }, through = open })
  any_run[number] = reach(open, { slide = { exactly = number }, through = open })
end

---How well placed the side with the ball is.
---@param pos Position
---@param runner Piece
---@return number
local function attack(pos, runner)
  local side, ball, number = runner.side, runner.spot, runner.number
  local goal = aim[side]
  local x, y = column[ball], row[ball]
  local to_go, wide = math.abs(row[goal] - y), math.abs(column[goal] - x)
  local score = POSSESSION + YARD * (board.rows - math.max(to_go, wide))
  if to_go <= 2 * number then
    score = score + (pos:is(ball, one_run[number], side) and ONE_RUN
      or pos:is(ball, two_runs[number], side) and TWO_RUNS or 0)
  end
  for _, spot in ipairs(pos:spots(mine, side)) do
    local rows_away = row[spot] > y and row[spot] - y or y - row[spot]
    score = score + (rows_away == 0 and LEVEL_WITH_BALL or -rows_away) + HELD
  end
  local post_x, post_y = (2 * x + column[goal]) / 3, (2 * y + row[goal]) / 3
  for _, spot in ipairs(pos:spots(enemy, side)) do
    local across, along = column[spot] - post_x, row[spot] - post_y
    score = score + 1.5 * (across * across + along * along) ^ 0.5 - HELD
  end
  return score
end

local LINE_UP = { [3] = 1, [4] = 2, [5] = 1 }
local own_rush = mine & parent.rush_line

---The leaflet advises a rush line of one 5, one 3 and two 4s. Whatever the numbers, one must be able to kick off.
---@param pos Position
---@return number
local function line_up(pos)
  local score, seen, can_kick = 0, {}, false
  for _, piece in ipairs(pos:pieces(own_rush)) do
    local number = piece.number
    seen[number] = (seen[number] or 0) + 1
    score = score + (seen[number] <= (LINE_UP[number] or 0) and 20 or 0)
    can_kick = can_kick or pos:is(piece.spot, any_run[number])
  end
  return score + (can_kick and 50 or 0)
end

game:evaluate(function(pos)
  local ball = pos:spots(carrier)[1]
  if not ball then return line_up(pos) end
  local runner = pos:piece(ball)
  return runner.side == pos.side and attack(pos, runner) or -attack(pos, runner)
end)
