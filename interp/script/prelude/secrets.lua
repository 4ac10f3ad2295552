-- Hidden information: the hide rule, and the effects that reveal and announce. See docs/stubs/secrets.lua.
---@type Core, Prelude
local core, prelude = ...
local check, names, sets = prelude.check, prelude.names, prelude.sets

local api = {}

---@class SecretRules
---@field failed_try integer? the event's number, in a game that has it
---@field flags table<string, integer> the variable of the first side's `seen_by` and `glimpsed_by`
local secrets = { api = api, flags = {} }

---Only a game with secrets has this event, so any other is free to use the name.
function secrets.declare_event()
  if secrets.failed_try then return end
  names.declare(names.events, "failed_try", { builtin = true })
  secrets.failed_try = names.events.numbers.failed_try
end

---@param listed any
---@param at Location
---@return integer bits
---@return boolean on_board whether one of them belongs to pieces or spots
local function read_variables(listed, at)
  local bits, on_board = 0, false
  for _, name in ipairs(check.list(listed, "variables", at)) do
    local index = names.find(names.variables, name, at)
    local per = index and names.variables.items[index + 1].per
    bits, on_board = bits | (index and 1 << index or 0), on_board or per == "piece" or per == "spot"
  end
  return bits, on_board
end

---@param rule Declared
---@param built table
---@param at_of AtOf
function secrets.build_hide(rule, built, at_of)
  local fields, secret = rule.fields or {}, {}
  for _, field in ipairs { "pieces", "kinds", "spots" } do
    secret[field] = fields[field] ~= nil and sets.check(fields[field], field, at_of(field)) or nil
  end
  local variables, on_board = read_variables(fields.variables, at_of "variables")
  secret.variables, secret.whose = variables, names.whom(fields.whose or "enemies", at_of "whose")
  -- A hand that shrinks would tell what has been placed.
  secret.hands = check.typed(fields.hands, "boolean", "hands", at_of "hands")
  if secret.hands == nil then secret.hands = (secret.pieces or secret.kinds) ~= nil end
  if not (secret.pieces or secret.kinds or fields.hands or fields.variables or fields.moves) then
    check.complain(rule.at, nil, "the rule `%s` hides nothing; give it `pieces`, `kinds`, `hands`, `variables` "
      .. "or `moves`", rule.name)
  elseif secret.spots and not on_board then
    check.complain(at_of "spots", "spots", "`spots` says where the `variables` of pieces and spots are hidden; "
      .. "to hide what stands on some spots, write `pieces`")
  end
  built.secret = secret
end

---What a side has been shown is part of the position: each piece has these flags for each side.
---@param at Location
local function declare_flags(at)
  for _, flag in ipairs { "seen_by", "glimpsed_by" } do
    for _, side in ipairs(core.sides) do
      local variable = { name = flag .. "_" .. side.id, per = "piece", type = "flag", clock = true }
      if not names.declare(names.variables, variable.name, variable, at) then return end
      local index = core.variable(variable)
      secrets.flags[flag] = secrets.flags[flag] or index
    end
  end
end

---@param all table[] the built rules
function secrets.finish(all)
  local count = 0
  for _, rule in ipairs(all) do
    if rule.secret and rule.enabled then
      count = count + 1
      if count == core.limits.hides + 1 then
        check.complain(rule.at, nil, "the limit of %d hide rules is exceeded", core.limits.hides)
      end
      if (rule.secret.pieces or rule.secret.kinds) and not secrets.flags.seen_by then declare_flags(rule.at) end
    end
  end
end

---@param name string
local function refuse_in_hook(name)
  if not core.loading() then check.complain(nil, name, "inside a hook, write pos:%s(...)", name) end
end

for name, for_good in pairs { reveal = 1, glimpse = 0 } do
  ---@param set Set
  ---@param who string?
  ---@return Effect
  local function make(set, who)
    local sides = names.whom(who or "anyone")
    return core.effect { type = "reveal", set = sets.check(set, name), sides = sides, value = for_good }
  end
  api[name] = function(set, who)
    refuse_in_hook(name)
    return make(set, who)
  end
  core.add_method(name, core.applying(make, false))
end

---@param words Words
---@param who string?
---@return Effect
function api.announce(words, who)
  refuse_in_hook "announce"
  local checked = check.words(words or false, "announce")
  return core.effect { type = "announce", text = checked, hook = checked, sides = names.whom(who or "anyone") }
end

---@param pos Position
---@param words string
---@param who string?
core.add_method("announce", function(pos, words, who) core.announce(pos, words, names.whom(who or "anyone")) end)

return secrets
