-- The Yale-Harvard Game (Parker Brothers, 1894), in the order of its leaflet.

local option = game.options

game:phase "toss"
game:phase "setup" { prompt = "place a piece", setup = true }
game:phase "kickoff" {
  prompt = "kick off",
  reason = "the game starts with a run by a piece in the rush line",
  source = "rule 1",
}
game:phase "play" { reason = "the pieces are placed and the ball is in play" }
game:phase "extra" {
  prompt = "run with the ball",
  reason = "after a tackle, the tackler must run with the ball",
  source = "rule 4",
}

game:variable "ball" {
  per = "piece", label = "has the ball", glyph = "●", color = "#8a4519",
  emblem = "M6 94Q-4-4 94 6Q104 104 6 94z M28 67l5 5 8-8 6 6 5-5-6-6 8-8 6 6 5-5-6-6 13-13-5-5-13 13-6-6-5 5 6 6"
    .. "-8 8-6-6-5 5 6 6z",
}
game:event "line_up"
game:event "touchdown"

local carrier = has "ball"
local rush_line = zone "{side}_rush"
local start_spots = rush_line | zone "{side}_backs"
local own_goal, own_footballs = zone "{side}_goal", zone "{side}_footballs"
local far_goal = of("enemies", own_goal)
local field = ~(own_goal | far_goal)

local clear_way = { need("clear_way", empty), need("on_field", field, "{blocked_at} is a Goal square") }
local off_own_goal = need("own_goal", ~(own_goal | own_footballs),
  "defenders may not stop on their own Goal or football squares", "rule 14")

-- Pieces -----------------------------------------------------------------------------------------------------

---A side's start spots: the rush line, then the backs.
---@param side Side
---@return Spot[]
local function line_up_of(side)
  local rush, backs = board:zone(side .. "_rush") or {}, board:zone(side .. "_backs") or {}
  return table.move(backs, 1, #backs, #rush + 1, rush)
end

for _, side in ipairs(game.sides) do
  if #line_up_of(side) ~= #option.pieces then
    game:refuse_option("pieces", ("%s has %d start spots, and needs a number for each")
      :format(game.names[side], #line_up_of(side)))
  end
end

game:start "first_side" {
  source = "rule Y1, Pieces",
  text = "The side that is to move first has the ball.",
  effect = option.first ~= "toss" and { turn_to(option.first), raise "line_up" },
}

game:chance "toss" {
  source = "ruling Y1",
  text = "A toss decides which side that is.",
  enabled = option.first == "toss",
  phase = "toss",
  choices = game.sides,
  notation = "first:{choice}",
  says = "{choice} wins the toss and has the ball",
  effect = { function(pos, move) pos:turn_to(move.choice) end, raise "line_up" },
}

game:trigger "line_up" {
  source = "rule Y1, Pieces",
  text = ("Each side has the pieces %s, one for each round spot of its colour.")
    :format(table.concat(option.pieces, ", ")),
  on = "line_up",
  effect = function(pos)
    for _, side in ipairs(game.sides) do
      for index, spot in ipairs(line_up_of(side)) do
        pos:give(option.pieces[index], 1, side)
        if option.setup == "standard" then pos:put(option.pieces[index], spot, side) end
      end
    end
    pos:go_to(option.setup == "standard" and "kickoff" or "setup")
  end,
}

game:move "place" {
  source = "rule Y1, Pieces",
  text = "The side with the ball places all its pieces on its own spots as it likes; then the other side does.",
  enabled = option.setup == "free",
  phase = "setup",
  place = true,
  onto = { empty, need("own_spot", start_spots, "{to} is not one of {side}'s start spots") },
  notation = "{kind}@{to}",
  effect = only_if(in_hand(), again, only_if(~of("enemies", in_hand()), go_to "kickoff")),
}

game:move "move" {
  source = "rule Y3, Pieces",
  text = "A piece without the ball goes up to its number of squares in a straight line, over empty squares.",
  phase = "play",
  from = ~carrier,
  slide = { up_to = "number" },
  through = clear_way,
  onto = { empty, off_own_goal, need("no_ball", field, "only the ball carrier may enter a Goal", "rule 10") },
}

game:move "run" {
  source = "rule 11",
  text = "The carrier runs exactly its number of squares. It need not run while another move can be made.",
  phase = { "play", "extra" },
  from = carrier,
  slide = { exactly = "number", reason = "the carrier must run exactly {distance}" },
  through = clear_way,
  onto = { ~far_goal, need("open_square", empty, "{to} is occupied, and the carrier cannot hold"), off_own_goal },
  says = "{piece} runs with the ball from {from} to {to}",
}

game:move "kickoff" {
  source = "rule 1",
  text = "To start, a piece in the rush line takes the ball and runs. If none can, the other side kicks off.",
  phase = "kickoff",
  from = { mine, need("rush_line", rush_line, "the kickoff is made from the rush line") },
  effect = { hand_over "ball", go_to "play" },
  continue = { "run", "goal_move" },
  says = "{side} kicks off",
}

-- Capturing the Ball -----------------------------------------------------------------------------------------

---Where a tackle sends the carrier.
---@param pos Position
---@param move Move
---@return Spot
local function push_square(pos, move)
  return pos:is(move.beyond, empty & field) and move.beyond or move.behind
end

game:move "tackle" {
  source = "rule 3",
  text = "A piece that lands on the opposing carrier by exact move takes the ball and pushes the carrier one "
    .. "square on, or one square back if there is no free square ahead.",
  phase = "play",
  slide = { exactly = "number", reason = "a tackle is an exact move: {piece} must go {distance}" },
  through = clear_way,
  onto = { enemy & carrier, option.tackle_on_footballs and ~own_goal or off_own_goal },
  provided = {
    need("push_not_blocked", function(pos, move)
      return option.blocked_push == "rebound" or not pos:is(move.beyond, occupied & field)
    end, "the square beyond the carrier is occupied"),
    need("room_to_rebound", function(pos, move)
      return push_square(pos, move) ~= move.from or not move.piece.below
    end, "the carrier cannot be pushed on, and the square behind it is not free"),
  },
  says = "{piece} tackles at {to} and takes the ball",
  effect = {
    function(pos, move)
      local square = push_square(pos, move)
      pos:say(("{target} %s to %s"):format(square == move.beyond and "is pushed" or "rebounds", square))
      pos:move(move.target, square)
    end,
    hand_over "ball",
  },
}

game:trigger "extra_move" {
  source = "rule 4",
  text = "The tackler then has one more move, and must run if it can.",
  rules = "tackle",
  effect = { go_to "extra", again },
}

game:trigger "alternate" {
  source = "rule 2",
  text = "Otherwise the players move alternately.",
  on = "turn_end",
  phase = "extra",
  effect = go_to "play",
}

-- Passing the ball -------------------------------------------------------------------------------------------

game:move "pass" {
  source = "rules 5-7",
  text = "The carrier may pass along its row, over friends but never over an opponent, to a friend that at "
    .. "once runs.",
  phase = { "play", option.pass_after_tackle and "extra" or nil },
  from = carrier,
  slide = { directions = { "left", "right" }, reason = "a pass goes along the carrier's own row" },
  through = need("no_opponent", ~(enemy | stacked), "the ball cannot pass over the opponent at {blocked_at}"),
  onto = need("receiver", mine, "there is no free piece of {side}'s at {to} to take the pass"),
  stay = true,
  effect = hand_over "ball",
  continue = { "run", "goal_move" },
  notation = "{from}/{to}",
  says = "{piece} passes from {from} to {to}",
}

-- Holding Down -----------------------------------------------------------------------------------------------

game:move "hold" {
  source = "rules 8-9",
  text = "A piece may land by exact move on a lone opponent without the ball, which cannot move until the "
    .. "holder moves off.",
  enabled = option.holding,
  phase = "play",
  from = ~carrier,
  slide = { exactly = "number", reason = "holding down takes an exact move: {piece} must go {distance}" },
  through = clear_way,
  onto = { enemy - carrier, need("lone_opponent", ~stacked, "nothing may land on the pair at {to}"), off_own_goal },
  says = "{piece} from {from} holds down {target} at {to}",
}

game:note "held_down" {
  source = "rule 9",
  text = "Nothing passes over a pair. The upper piece moves, tackles, holds and takes passes as usual.",
}

-- Goal Move --------------------------------------------------------------------------------------------------

game:move "goal_move" {
  like = "run",
  source = "rule 10",
  text = "Onto an opposing Goal square the carrier may run fewer squares than its number.",
  slide = { up_to = "number" },
  onto = far_goal & empty,
  says = "{piece} carries the ball from {from} into the Goal at {to}",
  effect = raise "touchdown",
}

game:ending "touchdown_wins" {
  source = "rule 10",
  text = "The first side to carry the ball onto an opposing Goal square wins.",
  on = "touchdown",
  result = "win",
}

game:status(function(pos)
  local piece = pos:pieces(carrier)[1]
  return piece and ("%s has the ball at %s."):format(piece, piece.spot) or ""
end)

return { carrier = carrier, field = field, own_goal = own_goal, far_goal = far_goal, rush_line = rush_line }
