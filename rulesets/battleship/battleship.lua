game:phase "deployment" { prompt = "lay out a ship", setup = true }
game:phase "battle" { prompt = "fire", reason = "the fleets are laid out" }

game:variable "miss" { per = "spot", glyph = "o", emblem = "M26 50a24 24 0 0 1 48 0a24 24 0 0 1-48 0z", color = "#fff" }
game:variable "hit" { per = "spot", glyph = "X", emblem = "cross", color = "#d8261c" }

local waters = zone "{side}_waters"
local open_water = waters & empty

---@type [Kind, string, integer][]
local FLEET = { { "A", "aircraft_carrier", 5 }, { "B", "battleship", 4 }, { "C", "cruiser", 3 },
  { "S", "submarine", 3 }, { "D", "destroyer", 2 } }

game:hide "horizon" { text = "You do not see the other side's ships until they are sunk.", pieces = enemy & ~waters }

local sinkings = {}
for index, ship in ipairs(FLEET) do
  local id, name, length = ship[1], ship[2], ship[3]
  local title = name:gsub("_", " ")
  local fits, hull = {}, {}
  for choice, way in pairs { across = { "east", "west" }, down = { "south", "north" } } do
    fits[choice] = reach(open_water, { slide = { exactly = length - 1, directions = way[2] } })
    hull[choice] = fill(id, reach(landing, { slide = { up_to = length - 1, directions = way[1] } }))
  end
  game:move(name) {
    text = ("The %s covers %d squares of your own waters, across or down."):format(title, length),
    phase = "deployment",
    when = index > 1 and need("in_order", ~in_hand(1, FLEET[index - 1][1]), "the larger ships come first") or nil,
    place = id,
    onto = { empty, need("own_waters", waters, "{to} is not in {side}'s waters") },
    choices = { "across", "down" },
    provided = need("room", function(pos, move) return pos:is(move.to, fits[move.choice]) end,
      "there is no room for {piece} there"),
    notation = "{kind}@{to}={choice}",
    says = "{piece} lies {choice} from {to}",
    effect = { function(pos, move) pos:apply(hull[move.choice]) end, only_if(in_hand(), again) },
  }
  local squares = enemy & kind(id)
  sinkings[index] = only_if(some(squares & landing) & none(squares - has "hit"),
    { announce(("The %s sinks"):format(title)), reveal(squares) })
end

game:trigger "deployed" {
  text = "The battle begins when both fleets are laid out.",
  on = "turn_end",
  phase = "deployment",
  when = ~of("anyone", in_hand()),
  effect = go_to "battle",
}

game:move "fire" {
  text = "Take turns to fire at a square of the other side's waters. Both are told whether it is a hit or a miss.",
  phase = "battle",
  onto = {
    need("their_waters", ~waters, "{to} is in your own waters"),
    need("fresh", ~(has "hit" | has "miss"), "you have fired at {to} already"),
  },
  says = "{side} fires at {to}",
  effect = only_if(landing & enemy,
    { assign("hit", true), announce "A hit" }, { assign("miss", true), announce "A miss" }),
}

game:trigger "sinking" {
  text = "A ship sinks when each of its squares is hit, and is then shown.",
  rules = "fire",
  when = landing & enemy,
  effect = sinkings,
}

game:score "hits" { text = "Each side's hits are counted.", spots = has "hit" - waters }

game:ending "fleet_sunk" {
  text = "The first side to sink the whole of the other's fleet wins.",
  rules = "fire", when = none(enemy - has "hit"), result = "win",
}
