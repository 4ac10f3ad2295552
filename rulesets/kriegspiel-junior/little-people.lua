-- "For Little People", the last part of the War Game's leaflet: a race, with each army on its own.

local target = by_side {
  paris = of("berlin", parent.city),
  berlin = of("paris", parent.city),
  brussels = of("vienna", parent.city),
  vienna = of("brussels", parent.city),
}

game:remove { "mobilize", "mobilized", "capture", "support", "doublets", "obligation", "last_pair", "most_dice" }
game:remove { "conquest", "exhaustion", "annihilation", "beaten_army" }

game:start "at_home" {
  source = "rule L1",
  text = "Each army's three pieces start on its own gold spots.",
  before = "first_army",
  pieces = { I = parent.city },
  effect = raise "ready",
}

game:change "march" {
  source = "rule L2",
  text = "Each die moves a different piece exactly that many steps, in any direction, without passing a piece.",
}

game:move "whole_count" {
  like = "march",
  source = "rule L2",
  text = "Instead, one piece may go the whole count of the three dice, by one unbroken route.",
  when = need("unspent", dice_left(3), "the whole count can be used only before any die is spent"),
  spend = "dice",
}

game:move "rest" {
  source = "ruling L3",
  text = "Pieces that have arrived need not move: an army may skip when no other piece can play a die.",
  phase = "war",
  when = need("others_stuck", function(pos) return not pos:can_move { from = ~target } end,
    "a piece that has not arrived can still play a die"),
  notation = "skip",
  says = "{side} has no piece on the road that can play the {dice_left}, and skips",
  effect = end_turn,
}

game:ending "arrival" {
  source = "rule L4",
  text = "The first army with its three pieces on the gold spots in the opposite corner wins.",
  when = at_least(3, mine & target),
  result = "win",
}

return { target = target }
