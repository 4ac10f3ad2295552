-- How the computer judges a position: who has the ball, how near it is to the Goal, and who is there to help.

local POSSESSION, YARD = 400, 18
-- For each piece in touch with the ball that is so near to scoring. The last two double if it has the move.
local ONE_RUN, RUN_TO_DOORSTEP, TWO_RUNS = 250, 200, 80
local ON_DOORSTEP = 400 -- the football squares, from where no defender can block the way in
local ABOUT_TO_SCORE = 1400
local FREE, OUT_OF_POSITION = 35, 2 -- for a piece that is not held down, and for each square that a defender strays
local LONGEST_RUN = math.max(table.unpack(game.options.pieces))
local ADVISED_RUSH = { [3] = 1, [4] = 2, [5] = 1 } -- the leaflet's: one 3, two 4s and one 5

local doorstep = of("enemies", zone "{side}_footballs")
local carrier, open = parent.carrier, empty & parent.field
local start_spots = parent.rush_line | zone "{side}_backs"
local open_at_kickoff = parent.field - start_spots - of("enemies", start_spots) - zone "{side}_footballs"

---@type table<Spot, integer>, table<Spot, integer>, table<Side, Spot>
local column, row, aim = {}, {}, {}
for _, spot in ipairs(board:spots()) do
  column[spot], row[spot] = board:coordinates(spot)
end
---@type table<Side, table<Spot, number>>
local worth_of_ball = {}
for _, side in ipairs(game.sides) do
  local goal = board:spots(parent.far_goal, side)[1]
  aim[side], worth_of_ball[side] = goal, {}
  for _, spot in ipairs(board:spots()) do
    local to_go = math.max(math.abs(column[goal] - column[spot]), math.abs(row[goal] - row[spot]))
    -- Near the Goal a clear way counts, and mere nearness does not: the carrier would only get hemmed in.
    worth_of_ball[side][spot] = POSSESSION - YARD * math.min(math.max(to_go - LONGEST_RUN - 3, 0), 15)
  end
end

local pass = { slide = { directions = { "left", "right" } }, through = ~(enemy | stacked) }
local in_touch = carrier | mine & reach(carrier, pass)

-- By number: where a piece could score from, and where one in touch with the ball could run to.
---@type table<integer, Set>, table<integer, Set>, table<integer, Set>
local in_range, run_into_range, run_to_doorstep = {}, {}, {}
local kickers = nowhere
for number = 1, 9 do
  local pieces, run = mine & has("number", number), { slide = { exactly = number }, through = open }
  local unhindered = { slide = { up_to = number }, through = parent.field }
  in_range[number] = reach(parent.far_goal, { slide = unhindered.slide, through = open })
  run_into_range[number] = reach(in_touch & pieces, run) & open & reach(parent.far_goal, unhindered)
  run_to_doorstep[number] = run_into_range[number] & doorstep
  kickers = kickers | pieces & reach(open_at_kickoff, { slide = run.slide, through = open_at_kickoff })
end

local own_rush, rush_kickers = mine & parent.rush_line, kickers & parent.rush_line

---How many pieces in touch with the ball could score in one run, and what the others' threats are worth.
---@param pos Position
---@param side Side
---@param rows integer From the ball to the Goal.
---@return integer, number
local function find_threats(pos, side, rows)
  local scorers, others = 0, 0
  local spots = pos:spots(in_touch, side)
  for i = 1, #spots do
    local spot = spots[i]
    local number = pos:piece(spot).number
    if rows <= number and pos:is(spot, in_range[number], side) then
      scorers = scorers + 1
    elseif rows <= 2 * number and pos:any(run_into_range[number], side) then
      others = others + (rows <= number + 1 and pos:any(run_to_doorstep[number], side) and RUN_TO_DOORSTEP or TWO_RUNS)
    end
  end
  return scorers, others
end

---How well placed the side with the ball is. It runs for nearly every node, so it calls as little as it can.
---@param pos Position
---@param side Side
---@param ball Spot
---@return number
local function attack(pos, side, ball)
  local x, y, goal_x, goal_y = column[ball], row[ball], column[aim[side]], row[aim[side]]
  local rows = goal_y > y and goal_y - y or y - goal_y
  local score = worth_of_ball[side][ball]
  if rows <= 2 * LONGEST_RUN then
    local scorers, others = find_threats(pos, side, rows)
    local has_move = pos.turn == side
    if scorers > 0 and has_move then return ABOUT_TO_SCORE end
    if scorers > 0 and rows == 1 and pos:is(ball, doorstep, side) then score = score + ON_DOORSTEP end
    score = score + ONE_RUN * scorers + (has_move and 2 or 1) * others
  end
  local attackers, defenders = pos:spots(mine, side), pos:spots(enemy, side)
  for i = 1, #attackers do
    local ahead = row[attackers[i]] - y
    score = score - (ahead > 0 and ahead or -ahead)
  end
  local post_x, post_y = (2 * x + goal_x) / 3, (2 * y + goal_y) / 3 -- where the defenders belong
  for i = 1, #defenders do
    local across, along = column[defenders[i]] - post_x, row[defenders[i]] - post_y
    score = score + OUT_OF_POSITION * (across * across + along * along) ^ 0.5
  end
  return score + FREE * (#attackers - #defenders)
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
  local side = runner.side
  return (side == pos.side and 1 or -1) * attack(pos, side, runner.spot)
end)
