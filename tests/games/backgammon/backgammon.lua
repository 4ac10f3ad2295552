local bar, home, off = zone "{side}_bar", zone "{side}_home", zone "{side}_off"

-- For each side, its points by number, and each spot's pips from bearing off.
local point, pips = {}, {}
for _, side in ipairs(game.sides) do
  point[side] = board:zone(side .. "_track")
  pips[side] = { [board:zone(side .. "_bar")[1]] = 25, [board:zone(side .. "_off")[1]] = 0 }
  for number, spot in ipairs(point[side]) do pips[side][spot] = number end
end

local function hit(pos, move)
  local blot = move.target
  if blot and blot.side ~= pos.side then
    pos:move(blot, pos:spots(bar, blot.side)[1])
    pos:say "{target} is hit and goes to the bar"
  end
end

local function exact_or_rearmost(pos, move)
  local distance = pips[pos.side][move.from]
  if move.die == distance then return true end
  for _, spot in ipairs(pos:spots(mine)) do
    if pips[pos.side][spot] > distance then return false end
  end
  return true
end

game:phase "opening" {}
game:phase "race" {}
game:variable "first_die" { per = "side", initial = 0 } -- kept until both sides have thrown

game:start "array" {
  text = "Each side has two checkers on its 24-point, five on its 13, three on its 8 and five on its 6.",
  effect = for_each_side(function(pos)
    for number, count in pairs { [24] = 2, [13] = 5, [8] = 3, [6] = 5 } do
      for _ = 1, count do pos:put("C", point[pos.side][number]) end
    end
  end),
}

game:chance "open" {
  text = "To begin, each side throws one die.",
  phase = "opening",
  throw = 1,
  effect = function(pos)
    pos:set("first_die", pos.dice[1])
    pos:end_turn()
  end,
}

game:trigger "first_turn" {
  text = "The higher plays first, with those two dice. Equal dice are thrown again.",
  on = "turn_start",
  phase = "opening",
  when = { has "first_die", of("enemies", has "first_die") },
  effect = function(pos)
    local white, black = pos:get("first_die", "white"), pos:get("first_die", "black")
    if pos:get "first_die" < math.max(white, black) then return pos:end_turn() end
    pos:reset "first_die"
    if white ~= black then
      pos:set_dice { white, black }
      pos:go_to "race"
    end
  end,
}

game:chance "roll" {
  text = "A turn begins with a throw of two dice. A double is played four times.",
  phase = "race",
  when = ~dice_left(),
  throw = 2,
  effect = only_if(dice_alike(), function(pos)
    local die = pos.dice[1]
    pos:set_dice { die, die, die, die }
  end),
}

game:move "run" {
  text = "A checker moves forward by one die, to a point without two enemies. It hits a lone enemy there.",
  phase = "race",
  from = ~off,
  spend = "die",
  lands = {
    function(pos, from, die) return point[pos.side][pips[pos.side][from] - die] end,
    reason = "{to} is not {dice_left} pips ahead of {from}",
  },
  onto = need("open", ~(enemy & stacked), "point {to} is blocked"),
  effect = hit,
}

game:forbid "enter_first" {
  text = "A side with checkers on the bar must enter them before it moves any other.",
  when = mine & bar,
  from = ~bar,
  reason = "you must first enter from the bar",
}

game:move "bear_off" {
  text = "With all its checkers home, a side bears off from the point of a die, or else from its highest.",
  phase = "race",
  when = need("all_home", none(mine - home - off), "all your checkers must be home before you bear off"),
  from = home,
  spend = "die",
  lands = function(pos, from, die) return die >= pips[pos.side][from] and off or nil end,
  onto = anywhere,
  provided = need("rearmost", exact_or_rearmost, "a larger die bears off only from your highest point"),
  says = "{side} bears off from {from}",
}

game:priority "use_all_dice" {
  text = "A side must play as many of its dice as it can.",
  most = "dice",
  reason = "you must play as many of your dice as you can",
}

game:priority "use_larger_die" {
  text = "If it can play either die but not both, it must play the larger.",
  when = dice_left(2),
  leaving = function(pos) return pos:any(mine - off) and not pos:can_move() end,
  most = function(_, move) return move.die end,
  reason = "you can play only one die, so it must be the larger",
}

game:ending "all_off" {
  text = "The first side to bear off all its checkers wins.",
  when = none(mine - off),
  result = "win",
}
