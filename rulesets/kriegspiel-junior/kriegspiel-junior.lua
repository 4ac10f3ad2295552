-- Parker Brothers' War Game, or Kriegspiel Junior (1915), in the order of its leaflet.

local option = game.options

if option.first ~= "throw" and not game.names[option.first] then
  game:refuse_option("first", "that army is in play only with `armies: 4`")
end
if option.infantry + option.cavalry == 0 then
  game:refuse_option("infantry", "with no cavalry either, the armies would have no pieces")
end

game:phase "mobilization" { prompt = "post a piece", setup = true }
game:phase "first_throw"
game:phase "war" { prompt = "march" }

game:variable "marched" { per = "piece" }
game:event "ready"

local infantry, cavalry = kind "I", kind "C"
local forts = zone "forts"
local city = zone "{side}"
local enemy_cities = of("enemies", city)

-- Mobilization -----------------------------------------------------------------------------------------------

game:move "mobilize" {
  source = "rule K1, Mobilization",
  text = ("Each army in turn posts all its pieces, at most %d steps from its own gold spots and next to no "
    .. "other piece."):format(option.mobilize_within),
  phase = "mobilization",
  place = true,
  onto = {
    empty,
    need("near_city", within(option.mobilize_within, city),
      ("{to} is more than %d steps from {side}"):format(option.mobilize_within)),
    need("not_their_gold", ~of("others", city), "{to} is another army's gold spot"),
    need("apart", ~next_to(occupied), "no two pieces may start on adjacent spots"),
  },
  notation = "{kind}@{to}",
  says = "{side} posts {kind} at {to}",
  effect = only_if(in_hand(), again),
}

game:trigger "mobilized" {
  source = "ruling K1",
  text = "Pieces for which there is no room stay out. The war begins when the last army has had its turn.",
  on = "turn_end",
  phase = "mobilization",
  when = by_side { [game.sides[#game.sides]] = anywhere },
  effect = raise "ready",
}

game:trigger "first_army" {
  source = "rule K2",
  text = option.first == "throw" and "The army that throws highest plays first; then they play in turn."
    or game.names[option.first] .. " plays first; then the armies play in turn.",
  on = "ready",
  effect = option.first == "throw" and go_to "first_throw" or { go_to "war", turn_to(option.first) },
}

game:chance "highest_throw" {
  source = "ruling K2",
  text = "That throw is one even chance among the armies.",
  enabled = option.first == "throw",
  phase = "first_throw",
  choices = game.sides,
  notation = "first:{choice}",
  says = "{choice} throws highest and plays first",
  effect = { go_to "war", function(pos, move) pos:turn_to(move.choice) end },
}

-- Moves ------------------------------------------------------------------------------------------------------

game:chance "roll" {
  source = "rule K3, Moves",
  text = "A turn begins with a throw of three dice.",
  phase = "war",
  when = ~dice_left(),
  throw = 3,
  effect = reset "marched",
}

game:move "march" {
  source = "rule K4, Moves",
  text = "Each die moves one piece exactly that many steps along the roads, without passing a piece or "
    .. "retracing its way. Infantry use one die of a throw; cavalry may use several, one after another.",
  phase = "war",
  from = need("one_die", cavalry | ~has "marched", "{piece} at {from} has already used a die of this throw"),
  route = { exactly = "die" },
  through = need("clear_road", empty),
  says = "{piece} marches {die} from {from} to {to}",
  effect = assign("marched", true),
}

---@param pos Position
---@param move Move
---@return string
local function name_the_supporter(pos, move)
  local supporter = pos:pieces(next_to(spots(move.to)) & enemy)[1]
  local arm = supporter and supporter.kind == "C" and "cavalry" or "infantry"
  return supporter and ("{target} is supported by the %s at %s"):format(arm, supporter.spot) or "{target} is safe"
end

game:move "capture" {
  like = "march",
  source = "rule K5, Forts and support",
  text = "A march that ends on an enemy piece captures it, unless that piece is on a fort or is supported by a "
    .. "friend on an adjacent spot. On the gold spots of its own city a piece is never safe.",
  onto = {
    enemy,
    need("outside_fort", ~forts | enemy_cities, "{target} is safe in the fort at {to}"),
    need("unsupported", ~next_to(enemy) | enemy_cities, name_the_supporter),
  },
  says = "{piece} marches {die} from {from} and captures {target} at {to}",
  effect = wrap(function(as_march) return { capture, as_march } end),
}

game:note "support" {
  source = "rule K5, Forts and support",
  text = "A piece that is safe from capture bears a small shield in the browser.",
  shows = mine & (next_to(friendly) | forts) - of("team", city),
  label = "supported, or in a fort",
  color = "#2f7d4f",
  emblem = "M50 20q12 8 26 7v22q0 24-26 35-26-11-26-35V27q14 1 26-7z",
}

game:trigger "doublets" {
  source = "rule K7",
  text = "After a throw with two or three dice alike, played or not, the same army throws again.",
  enabled = option.doublets,
  on = "turn_end",
  when = dice_alike(2),
  says = "Doublets: {side} throws again",
  effect = again,
}

game:note "obligation" {
  source = "rule K6",
  text = "While any die can be played, one must be, even out of the enemy's gold. The rest are lost.",
}

game:forbid "last_pair" {
  source = "ruling K6",
  text = "An army of one infantry and one cavalry piece may not spend its last die on the cavalry while the "
    .. "infantry has not moved and can play it.",
  enabled = option.last_pair == "split",
  phase = "war",
  when = { ~dice_left(2), ~at_least(3, mine), some(mine & infantry) },
  from = cavalry,
  provided = function(pos) return pos:can_move { from = infantry } end,
  reason = "the last die is the infantry's: an army's last two pieces must share the throw",
}

game:priority "most_dice" {
  source = "ruling K6",
  text = "The dice must be played so as to use as many of them as possible.",
  enabled = option.must_play == "most",
  phase = "war",
  most = "dice",
  reason = "another way of playing uses more of the dice",
}

-- The Object -------------------------------------------------------------------------------------------------

local to_win = option.armies == 2 and 2 or 3

---Whether the side and its partner have enough pieces on some enemy city, or on every one.
---@return Set
local function conquest()
  local one, each = nowhere, anywhere
  for _, side in ipairs(game.sides) do
    local gold = of(side, city)
    local is_enemy = some(gold & enemy_cities)
    one = one | is_enemy & at_least(to_win, friendly & gold)
    each = each & (~is_enemy | at_least(2, friendly & gold))
  end
  return one | each
end

game:ending "conquest" {
  source = "rule K8, The Object",
  text = option.armies == 2 and "Two pieces on the gold spots of the enemy's city win at once."
    or "Partners win at once with three of their pieces on the gold of one enemy city, or two on each.",
  phase = "war",
  when = conquest(),
  result = "win",
  says = "The city falls",
}

game:ending "exhaustion" {
  source = "ruling K9",
  text = ("If neither side has the %d pieces that it needs to win, the game is drawn."):format(to_win),
  phase = "war",
  when = { ~at_least(to_win, friendly), ~at_least(to_win, enemy) },
  result = "draw",
  says = "Neither side has pieces enough to win",
}

game:ending "annihilation" {
  source = "ruling K9",
  text = "Otherwise a side with no piece loses.",
  phase = "war",
  when = none(enemy),
  result = "win",
  says = "The enemy has no piece left",
}

game:trigger "beaten_army" {
  source = "ruling K9",
  text = "An army with no piece gets no turn while its partner plays on.",
  enabled = option.armies == 4,
  on = "turn_start",
  phase = "war",
  when = { none(mine), some(friendly) },
  effect = end_turn,
}

return { infantry = infantry, cavalry = cavalry, forts = forts, city = city, enemy_cities = enemy_cities }
