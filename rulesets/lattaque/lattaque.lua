game:phase "muster" { prompt = "place a piece", setup = true }
game:phase "battle" { reason = "the armies are placed" }

game:variable "dealing" { per = "side", lasts = "turn" }
game:variable "known" {
  per = "piece", label = "known to the enemy", glyph = "!", color = "#2e2114",
  emblem = "M4 50Q50 2 96 50Q50 98 4 50z M15 50Q50 84 85 50Q50 16 15 50z M35 50a15 15 0 0 1 30 0a15 15 0 0 1-30 0z",
}
game:variable "quiet_moves" { initial = 0, clock = true }

local camp = rank(1, 2, 3, 4)
local dry = need("dry", ~zone "lakes", "{to} is a lake")

game:hide "screen" {
  text = "The armies are placed behind a screen.",
  phase = "muster", pieces = enemy, moves = "deal", variables = "dealing",
}
game:hide "ranks" {
  text = "You see where the enemy's pieces stand, but not what they are.",
  kinds = enemy - has "known",
}

game:move "place" {
  text = "Each side in turn places its whole army on its first four rows.",
  phase = "muster",
  place = true,
  onto = { empty, need("camp", camp, "{to} is not on {side}'s first four rows") },
  effect = only_if(in_hand(), again),
}

game:move "deal" {
  text = "It may have the pieces that it still holds dealt at random.",
  phase = "muster",
  says = "{side} has the rest dealt at random",
  effect = { assign("dealing", true), again },
}

local free = camp & empty

game:chance "dealt_flag" {
  text = "The flag is dealt first, as far back as there is room.",
  phase = "muster",
  when = { has "dealing", in_hand(1, "F") },
  place = "F",
  onto = nearest(free, rank(1)),
  notation = "{kind}@{to}",
  effect = only_if(~in_hand(), end_turn),
}

game:chance "dealt" {
  text = "Any other piece is as likely to go to one free square as to another.",
  like = "dealt_flag",
  when = { has "dealing", ~in_hand(1, "F") },
  place = true,
  onto = nearest(free, rank(1) & column(1)),
  weights = function(pos, move) return pos:in_hand(move.kind) end,
}

game:trigger "mustered" {
  text = "The battle begins when both armies are placed.",
  on = "turn_end",
  phase = "muster",
  when = ~of("anyone", in_hand()),
  effect = go_to "battle",
}

game:move "march" {
  text = "A piece steps along a row or a column, onto an empty square or an enemy. A mine and the flag stay put.",
  phase = "battle",
  from = { ~kind "2", need("mobile", ~kind("M", "F"), "{piece} never moves") },
  step = true,
  onto = { need("no_friend", ~mine, "{to} holds one of your own pieces"), dry },
  says = "{piece} moves from {from} to {to}",
}

game:move "scout" {
  text = "A scout goes any distance in a straight line, over empty squares.",
  like = "march",
  from = kind "2",
  slide = "all",
  through = { empty, need("dry_way", ~zone "lakes", "{blocked_at} is a lake") },
}

---@param attacker Piece
---@param defender Piece
---@return integer lead above 0 if the attacker wins, and below if it loses
local function lead(attacker, defender)
  if attacker.kind == "3" and defender.kind == "M" or attacker.kind == "S" and defender.kind == "C" then return 1 end
  return attacker.rank - defender.rank
end

game:trigger "fight" {
  text = "When pieces meet, both are shown and the lower rank is lost, or both if they are equal. A mine beats any "
    .. "attacker but a sapper, and the spy beats the commander if it attacks.",
  phase = "battle",
  when = met,
  effect = function(pos, move)
    local attacker, defender = move.piece, move.target
    local result = lead(attacker, defender)
    pos:announce("{piece} attacks {target}, and " .. (result > 0 and "wins" or result < 0 and "falls" or "both fall"))
    attacker.known, defender.known = true, true
    if result >= 0 then pos:remove(defender) end
    if result <= 0 then pos:remove(attacker) end
  end,
}

game:trigger "count_quiet_moves" {
  text = "A fight restarts the count of quiet moves.",
  phase = "battle",
  effect = only_if(met, reset "quiet_moves", increase "quiet_moves"),
}

game:ending "flag" {
  text = "Taking the flag wins.",
  phase = "battle", when = { met, none(enemy & kind "F") }, result = "win", says = "{side} takes the flag",
}
game:ending "no_move" { text = "A side that cannot move loses.", on = "no_move", phase = "battle", result = "loss" }
game:ending "standoff" {
  text = ("The game is drawn after %d moves without a fight."):format(game.options.patience),
  when = has("quiet_moves", game.options.patience), result = "draw",
}
