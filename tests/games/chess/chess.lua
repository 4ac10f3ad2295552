-- Perft: 20, 400, 8902, 197281, 4865609.
local knight_leap = { { 1, 2 }, any_way = true }
local slant = { "forward_left", "forward_right" }

local attacks = reach(mine & kind "K", { step = true })
  | reach(mine & kind("Q", "R"), { slide = "orthogonal" })
  | reach(mine & kind("Q", "B"), { slide = "diagonal" })
  | reach(mine & kind "N", { leap = knight_leap })
  | reach(mine & kind "P", { step = slant })
local attacked = of("enemies", attacks)
local in_check = mine & kind "K" & attacked
local no_friend = need("no_friend", ~mine, "{to} holds one of your own pieces")

game:variable "may_castle" { per = "spot" } -- set on a corner until its rook or its king moves
game:variable "passed" { type = "spot" } -- the square that a pawn has just crossed
game:variable "quiet_moves" { initial = 0, clock = true } -- by both sides, since a capture or a pawn move

game:start "array" {
  text = "Each side has its pieces on its first rank and its pawns on its second.",
  pieces = {
    R = rank(1) & column(1, 8),
    N = rank(1) & column(2, 7),
    B = rank(1) & column(3, 6),
    Q = rank(1) & column(4),
    K = rank(1) & column(5),
    P = rank(2),
  },
  effect = function(pos)
    for _, corner in ipairs { "a1", "h1", "a8", "h8" } do pos:set("may_castle", true, corner) end
  end,
}

game:move "king" {
  text = "The king steps one square in any direction.",
  from = kind "K",
  step = true,
  onto = no_friend,
  effect = capture,
}

game:move "queen" {
  text = "The queen slides along a rank, a file or a diagonal.",
  from = kind "Q",
  slide = "all",
  onto = no_friend,
  effect = capture,
}

game:move "rook" {
  text = "A rook slides along a rank or a file.",
  from = kind "R",
  slide = "orthogonal",
  onto = no_friend,
  effect = capture,
}

game:move "bishop" {
  text = "A bishop slides along a diagonal.",
  from = kind "B",
  slide = "diagonal",
  onto = no_friend,
  effect = capture,
}

game:move "knight" {
  text = "A knight leaps two squares one way and one square across.",
  from = kind "N",
  leap = knight_leap,
  onto = no_friend,
  effect = capture,
}

game:move "advance" {
  text = "A pawn steps forward to an empty square.",
  from = kind "P" - rank(7),
  step = "forward",
}

game:move "double_step" {
  text = "A pawn that has not moved may advance two squares.",
  from = { kind "P", need("unmoved", rank(2), "only a pawn's first move may be two squares") },
  slide = { exactly = 2, directions = "forward" },
}

game:move "pawn_capture" {
  text = "A pawn captures one square diagonally forward.",
  from = kind "P" - rank(7),
  step = slant,
  onto = need("prey", enemy, "a pawn moves diagonally only to capture"),
  effect = capture,
}

game:move "en_passant" {
  text = "A pawn that has just advanced two squares may be captured as if it had advanced one.",
  from = kind "P",
  step = slant,
  onto = has "passed",
  says = "{side} captures en passant on {to}",
  effect = clear(reach(has "passed", { step = "back" })),
}

game:move "promote" {
  text = "A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight.",
  like = "advance",
  from = kind "P" & rank(7),
  choices = { "Q", "R", "B", "N" },
  effect = become(),
}

game:move "capture_and_promote" {
  text = "It does so after a capture too.",
  like = "pawn_capture",
  from = kind "P" & rank(7),
  choices = { "Q", "R", "B", "N" },
  effect = { capture, become() },
}

local function castling(name, direction, rook_column, between)
  local corner = rank(1) & column(rook_column)
  game:move(name) {
    text = "The king moves two squares " .. direction .. ", and the rook on that side jumps over it.",
    when = {
      need("unmoved", corner & has "may_castle" & mine & kind "R", "the king or that rook has moved"),
      need("clear", none(rank(1) & between & occupied), "a piece stands between the king and the rook"),
      need("no_check", none(in_check), "the king cannot castle out of check"),
    },
    from = kind "K" & rank(1) & column(5),
    slide = { exactly = 2, directions = direction },
    through = need("safe", ~attacked, "the king cannot cross {blocked_at}, which is attacked"),
    says = "{side} castles",
    effect = function(pos, move) pos:move(pos:spots(corner)[1], move.behind) end,
  }
end
castling("castle_short", "east", 8, column(6, 7))
castling("castle_long", "west", 1, column(2, 3, 4))

game:forbid "king_safety" {
  text = "No move may leave the mover's king attacked.",
  leaving = in_check,
  reason = "that would leave your king in check",
}

game:trigger "lose_castling" {
  text = "A rook can no longer castle once it or its king has moved, or it is captured.",
  effect = function(pos, move)
    pos:set("may_castle", false, move.from)
    pos:set("may_castle", false, move.to)
    if move.kind == "K" then
      for _, corner in ipairs(pos:spots(rank(1) & column(1, 8))) do pos:set("may_castle", false, corner) end
    end
  end,
}

game:trigger "offer_en_passant" {
  text = "En passant is open for one move only.",
  effect = function(pos, move) pos:set("passed", move.rule == "double_step" and move.behind or nil) end,
}

game:trigger "forget_en_passant" {
  text = "A double step that cannot be captured en passant does not make a position different.",
  on = "turn_start",
  when = { has "passed", function(pos) return not pos:can_move { rules = "en_passant" } end },
  effect = reset "passed",
}

game:trigger "count_quiet_moves" {
  text = "A capture or a pawn move restarts the count of fifty moves.",
  effect = function(pos, move)
    if move.target or move.kind == "P" then pos:reset "quiet_moves" else pos:increase "quiet_moves" end
  end,
}

game:ending "checkmate" {
  text = "A side that is in check and has no move loses.",
  on = "no_move",
  when = in_check,
  result = "loss",
}

game:ending "stalemate" {
  text = "If it has no move and is not in check, the game is drawn.",
  on = "no_move",
  result = "draw",
}

game:ending "repetition" {
  text = "The game is drawn when a position occurs for the third time.",
  on = "turn_start",
  when = repeated(3),
  result = "draw",
}

game:ending "fifty_moves" {
  text = "It is drawn after fifty moves each without a capture or a pawn move, unless the last one mates.",
  on = "turn_start",
  when = { has("quiet_moves", 100), function(pos) return pos:can_move() end },
  result = "draw",
}

game:status(function(pos) return pos:any(in_check) and "Check!" or nil end)
