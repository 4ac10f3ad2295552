game:hide "screens" {
  text = "You see only your own pieces.",
  pieces = enemy,
  variables = { "may_castle", "crossed", "quiet_moves" }, spots = ~rank(1),
}

game:variable "pawn_tries" { initial = 0, lasts = "turn", clock = true }

game:try "pawn_try" {
  text = "When the umpire has said that a pawn can capture, you may try any pawn's capture.",
  like = "pawn_capture", when = need("announced", has "pawn_tries", "no pawn has a capture"), onto = ~mine,
}
game:try "promoting_try" {
  text = "That includes a capture on the last rank.",
  like = "pawn_try", from = kind "P" & rank(7), choices = { "Q", "R", "B", "N" },
}

local PAWN_CAPTURES = { "pawn_capture", "en_passant", "capture_and_promote" }
local AHEAD = { step = { "forward_left", "forward_right" } }

game:trigger "announce_capture" {
  text = "The umpire says where a capture is made, and whether it is of a pawn or a piece.",
  when = met,
  effect = announce(function(_, move)
    return ("{side} captures a %s on {to}"):format(move.target.kind == "P" and "pawn" or "piece")
  end),
}
game:trigger "announce_en_passant" {
  text = "A capture en passant is announced as such.",
  rules = "en_passant", effect = announce "{side} captures en passant on {to}",
}

local king = mine & kind "K"
local pawns_at_king = reach(king, AHEAD) & kind "P"

---The enemies that give check along one line through the king.
---@param directions Directions
---@param kinds Set
---@return Set
local function checkers(directions, kinds)
  return enemy & reach(king, { slide = directions }) & kinds
end

local diagonal_movers = kind("B", "Q") | pawns_at_king
local rising = checkers({ "northeast", "southwest" }, diagonal_movers)
local falling = checkers({ "northwest", "southeast" }, diagonal_movers)
local rising_is_long = some(king & (row(1, 2, 3, 4) & column(1, 2, 3, 4) | row(5, 6, 7, 8) & column(5, 6, 7, 8)))

game:trigger "announce_check" {
  text = "The umpire announces a check, and whether it is on the rank, the file, the king's long or short diagonal, "
    .. "or by a knight.",
  on = "turn_start",
  effect = {
    only_if(checkers({ "east", "west" }, kind("R", "Q")), announce "Check on the rank"),
    only_if(checkers({ "north", "south" }, kind("R", "Q")), announce "Check on the file"),
    only_if(rising & rising_is_long | falling - rising_is_long, announce "Check on the long diagonal"),
    only_if(rising - rising_is_long | falling & rising_is_long, announce "Check on the short diagonal"),
    only_if(enemy & kind "N" & reach(king, { leap = { { 1, 2 }, any_way = true } }), announce "Check by a knight"),
  },
}

game:trigger "announce_pawn_tries" {
  text = "The umpire says how many captures the side to move has with its pawns.",
  on = "turn_start",
  when = reach(mine & kind "P", AHEAD) & (enemy | has "crossed"),
  effect = function(pos)
    local count = 0
    for _, move in ipairs(pos:moves { rules = PAWN_CAPTURES }) do
      count = count + ((move.choice or "Q") == "Q" and 1 or 0)
    end
    pos:set("pawn_tries", count)
    if count > 0 then pos:announce(("{side} has %d pawn %s"):format(count, count == 1 and "try" or "tries")) end
  end,
}
