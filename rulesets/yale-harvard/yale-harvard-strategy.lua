-- How the computer judges a position: who has the ball, how near it is to the Goal, and who is there to help.

local POSSESSION, YARD = 400, 18
local ONE_RUN, TWO_RUNS = 150, 70 -- for each piece in touch with the ball that is so near to scoring
local ABOUT_TO_SCORE = 1200
local FREE, OUT_OF_POSITION = 35, 2 -- for a piece that is not held down, and for each square that a defender strays
local LONGEST_RUN = math.max(table.unpack(game.options.pieces))
local ADVISED_RUSH = { [3] = 1, [4] = 2, [5] = 1 } -- the leaflet's: one 3, two 4s and one 5

local carrier, open = parent.carrier, empty & parent.field
local start_spots = parent.rush_line | zone "{side}_backs"
local open_at_kickoff = parent.field - start_spots - of("enemies", start_spots) - zone "{side}_footballs"

---@type table<Spot, integer>, table<Spot, integer>, table<Side, Spot>
local column, row, aim = {}, {}, {}
for _, spot in ipairs(board:spots()) do
  column[spot], row[spot] = board:coordinates(spot)
end
for _, side in ipairs(game.sides) do
  aim[side] = board:spots(parent.far_goal, side)[1]
end

-- The pieces that could score in one run or in two if they had the ball, and those that could kick off.
local one_run, two_runs, kickers = nowhere, nowhere, nowhere
for number = 1, 9 do
  local pieces, run = mine & has("number", number), { slide = { exactly = number }, through = open }
  local in_range = reach(parent.far_goal, { slide = { up_to = number }, through = open })
  one_run = one_run | pieces & in_range
  two_runs = two_runs | pieces & reach(in_range & open, run)
  kickers = kickers | pieces & reach(open_at_kickoff, { slide = run.slide, through = open_at_kickoff })
end

local pass = { slide = { directions = { "left", "right" } }, through = ~(enemy | stacked) }
local in_touch = carrier | reach(carrier, pass)
local scorers, breakers = in_touch & one_run, in_touch & two_runs
local own_rush, rush_kickers = mine & parent.rush_line, kickers & parent.rush_line

---How well placed the side with the ball is.
---@param pos Position
---@param side Side
---@param ball Spot
---@return number
local function attack(pos, side, ball)
  local x, y, goal_x, goal_y = column[ball], row[ball], column[aim[side]], row[aim[side]]
  local to_go = math.max(math.abs(goal_x - x), math.abs(goal_y - y))
  -- Near the Goal a clear way counts, and mere nearness does not: the carrier would only get hemmed in.
  local score = POSSESSION - YARD * math.min(math.max(to_go - LONGEST_RUN - 3, 0), 15)
  if to_go <= 2 * LONGEST_RUN then
    local threats = pos:count(scorers, side)
    if threats > 0 and pos.turn == side then return ABOUT_TO_SCORE end
    score = score + ONE_RUN * threats + TWO_RUNS * pos:count(breakers, side)
  end
  for _, spot in ipairs(pos:spots(mine, side)) do
    score = score + FREE - (row[spot] > y and row[spot] - y or y - row[spot])
  end
  local post_x, post_y = (2 * x + goal_x) / 3, (2 * y + goal_y) / 3 -- where the defenders belong
  for _, spot in ipairs(pos:spots(enemy, side)) do
    local across, along = column[spot] - post_x, row[spot] - post_y
    score = score - FREE + OUT_OF_POSITION * (across * across + along * along) ^ 0.5
  end
  return score
end

---Before the kickoff: whether some piece can make it, and how well the rush line follows the advice.
---@param pos Position
---@return number
local function line_up(pos)
  local score, seen = pos:any(rush_kickers) and 50 or 0, {}
  for _, piece in ipairs(pos:pieces(own_rush)) do
    seen[piece.number] = (seen[piece.number] or 0) + 1
    if seen[piece.number] <= (ADVISED_RUSH[piece.number] or 0) then score = score + 20 end
  end
  return score
end

game:evaluate(function(pos)
  local runner = pos:pieces(carrier)[1]
  if not runner then return line_up(pos) end
  return (runner.side == pos.side and 1 or -1) * attack(pos, runner.side, runner.spot)
end)
