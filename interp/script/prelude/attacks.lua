-- The set `attacks(rules)`, which is worked out from the move rules once every variant has had its say.

---@type Core, Prelude
local core, prelude = ...
local check, sets = prelude.check, prelude.sets
local api = sets.api

---@class Attacks
local attacks = {}

---@type {alias: Set, rules: any[]?, at: Location}[]
local pending = {}

---@param ... string|string[]
---@return Set
function api.attacks(...)
  if not core.loading() then
    return check.complain(nil, "attacks", "call `attacks` outside any hook, and keep the set in a local") or api.nowhere
  end
  local alias, rules = core.set { type = "alias" }, check.list({ ... }, "attacks")
  table.insert(pending, { alias = alias, rules = rules[1] and rules or nil, at = core.here "attacks" })
  return alias
end

---@param set Set
---@return Set
local function with_enemy_there(set)
  if set == api.enemy or set == api.occupied then return api.anywhere end
  if set == api.mine or set == api.friendly then return api.nowhere end
  local parts = core.inspect(set)
  if parts.type ~= "union" and parts.type ~= "intersection" and parts.type ~= "difference" then return set end
  local a, b = with_enemy_there(parts[1]), with_enemy_there(parts[2])
  if parts.type == "union" then return a | b end
  if parts.type == "difference" then b = ~b end
  return (core.inspect(a).extent == "none" or core.inspect(b).extent == "none") and api.nowhere or a & b
end

---@param conditions Condition[]
---@param change? fun(set: Set): Set
---@return Set
local function all_of(conditions, change)
  local all = api.anywhere
  for _, condition in ipairs(conditions) do
    local set = condition.test --[[@as Set]]
    set = change and change(set) or set
    if core.inspect(set).extent == "none" then return api.nowhere end
    all = all & set
  end
  return all
end

---@param rule table as model.lua has built it
---@param at Location
---@return Set?
local function attacked_by(rule, at)
  local onto = all_of(rule.onto, with_enemy_there)
  if onto == api.nowhere then return nil end
  local set = all_of(rule.when, api.some) & sets.reach(all_of(rule.from), rule.movement, all_of(rule.through), 1) & onto
  local traits = core.inspect(set)
  if rule.spend or traits.reads_move or traits.reads_rules then
    local fault = rule.spend and "spends a die" or "has a condition about the move, repetition or `attacks` itself"
    return check.complain(at, "attacks", "`attacks` cannot use the rule `%s`, which %s; name the rules to use",
      rule.name, fault)
  end
  if rule.phases == -1 then return set end
  local phases = {}
  for index, name in ipairs(prelude.names.phases.names) do
    phases[#phases + 1] = rule.phases >> (index - 1) & 1 == 1 and name or nil
  end
  return api.in_phase(table.unpack(phases)) & set
end

---@param rule table
---@return boolean
local function travels(rule)
  local type_ = rule.type == "move" and not rule.is_try and rule.movement.type
  return type_ and type_ ~= "none" and type_ ~= "pick" and type_ ~= "place"
end

---@param all table[] the built rules
---@param numbers table<string, integer>
function attacks.define(all, numbers)
  for _, wanted in ipairs(pending) do
    local rules, union = wanted.rules and {} or all, api.nowhere
    for _, name in ipairs(wanted.rules or {}) do
      -- A rule that a variant has removed attacks nothing.
      local rule = prelude.rulebook.find(name, wanted.at, true) and numbers[name] and all[numbers[name] + 1]
      if rule and not travels(rule) then
        check.complain(wanted.at, name, "`attacks` takes rules that move a piece, and `%s` does not", name)
      end
      rules[#rules + 1] = rule or nil
    end
    for _, rule in ipairs(rules) do
      local set = travels(rule) and rule.enabled and (wanted.rules or rule.alone) and attacked_by(rule, wanted.at)
      union = set and union | set or union
    end
    core.define(wanted.alias, union)
  end
end

return attacks
