-- Builds what model.c reads: the merged rules with every field checked and every name turned into a number.

---@type Core, Prelude
local core, prelude = ...
local check, names, conditions, effects = prelude.check, prelude.names, prelude.conditions, prelude.effects

---@class Model
local model = {}

---@type table<string, fun(rule: Declared, built: table, at_of: AtOf)>
local BUILDERS = { move = prelude.moves.build, chance = prelude.moves.build }

function BUILDERS.try(rule, built, at_of)
  built.type = "move"
  prelude.moves.build(rule, built, at_of)
  built.is_try = true
end

BUILDERS.hide = prelude.secrets.build_hide

function BUILDERS.simultaneous() end

function BUILDERS.note(rule, built, at_of)
  if rule.fields.shows == nil then return end
  built.shows = prelude.sets.check(rule.fields.shows, "shows", at_of "shows")
  built.mark = check.mark(rule.fields, rule.name, at_of)
end

function BUILDERS.shared(rule, built, at_of)
  built.spots = prelude.sets.check(rule.fields.spots or prelude.sets.api.anywhere, "spots", at_of "spots")
  local type_ = core.inspect(built.spots).type
  if type_ ~= "constant" and type_ ~= "missing" then
    check.complain(at_of "spots", "spots", "shared spots are the same in every position, so use zones and spots here")
  end
end

---Reads whichever of `spots`, `pieces` and `variable` a score rule or a measure counts.
---@param rule Declared
---@param built table
---@param at_of AtOf
---@return table? variable its declaration, if it counts one
local function read_counted(rule, built, at_of)
  local fields, noun = rule.fields or {}, rule.type == "score" and "rule" or "measure"
  for _, field in ipairs { "spots", "pieces", "variable" } do
    if fields[field] ~= nil and built.counting then
      check.complain(at_of(field), field, "a %s counts one thing; write another %s for `%s`",
        rule.type == "score" and "score rule" or noun, noun, field)
    elseif fields[field] ~= nil and field ~= "variable" then
      built.counting, built.spots = field, prelude.sets.check(fields[field], field, at_of(field))
    elseif fields[field] ~= nil then
      built.counting, built.variable = field, names.find(names.variables, fields.variable, at_of(field))
    end
  end
  return built.variable and names.variables.items[built.variable + 1]
end

function BUILDERS.score(rule, built, at_of)
  local fields = rule.fields or {}
  built.points = fields.points or 1
  if check.is_hook(fields.points, at_of "points") then
    built.counting, built.score, built.points = "hook", fields.points, 1
  elseif type(built.points) ~= "number" or built.points ~= built.points or math.abs(built.points) > 1e9 then
    check.complain(at_of "points", "points", "`points` takes a function or a number up to a billion, not %s",
      check.show(fields.points))
  end
  local variable = read_counted(rule, built, at_of)
  if variable and (variable.per ~= "side" or variable.type == "spot" or variable.type == "side") then
    check.complain(at_of "variable", fields.variable, 'a score counts a number with per = "side"')
  end
  if fields.side ~= nil then
    built.when = { { test = prelude.sets.is_side(fields.side, at_of "side") }, table.unpack(built.when) }
  end
end

function BUILDERS.measure(rule, built, at_of)
  local fields = rule.fields or {}
  if check.is_hook(fields.value, at_of "value") then
    built.counting, built.score = "hook", fields.value
  elseif fields.value ~= nil then
    check.complain(at_of "value", "value", "`value` takes a function(pos), not %s; a set goes in `spots` or `pieces`",
      check.show(fields.value))
  end
  local variable = read_counted(rule, built, at_of)
  if variable and (variable.per == "piece" or variable.per == "spot") then
    check.complain(at_of "variable", fields.variable,
      'each %s has its own `%s`; to count where it is set, write spots = has "%s"',
      variable.per, variable.name, variable.name)
  elseif variable and (variable.type == "spot" or variable.type == "side") then
    check.complain(at_of "variable", fields.variable, "a measure counts a number or a flag, and `%s` holds a %s",
      variable.name, variable.type)
  end
  local usual_per = variable and variable.per == "side" and "side" or "game"
  built.per_side = check.choice(fields.per or usual_per, { "game", "side" }, "per", at_of "per") == "side"
  built.take = check.choice(fields.take or "last", { "last", "most", "least", "mean", "total" }, "take", at_of "take")
  if not built.counting and fields.value == nil and built.take and built.take ~= "total" then
    check.complain(rule.at, nil, "the measure `%s` needs `spots`, `pieces`, `variable` or `value`; "
      .. 'to count positions, give it take = "total"', rule.name)
  end
end

function BUILDERS.forbid(rule, built, at_of)
  built.reason = check.words(rule.fields.reason, "reason", at_of "reason")
end

function BUILDERS.priority(rule, built, at_of)
  local most = rule.fields.most
  BUILDERS.forbid(rule, built, at_of)
  if check.is_hook(most, at_of "most") then
    built.ranking, built.score = "hook", most
  elseif most ~= nil then
    built.ranking = check.choice(most, { "dice", "pips", "legs" }, "most", at_of "most")
  end
end

function BUILDERS.trigger(rule, built, at_of)
  built.events = names.bits(names.events, rule.fields.on or "move", at_of "on")
  if built.type == "trigger" and built.events & names.bits(names.events, "no_move") ~= 0 then
    check.complain(at_of "on", "no_move", "only an ending can be on `no_move`; a trigger can be on `skip`")
  end
end

function BUILDERS.start(rule, built, at_of)
  local at, fills = at_of "pieces", {}
  for kind, set in pairs(check.typed(rule.fields.pieces, "table", "pieces", at) or {}) do
    local index = names.find(names.kinds, kind, at)
    set = prelude.sets.check(set, "pieces", at)
    if index then
      local fill = core.effect { type = "fill", index = index, set = set, value = 1, at = at }
      local stacked = conditions.shared and set - conditions.shared or set
      if not core.kinds[index + 1].neutral and core.is_shared(stacked) then
        check.complain(at, kind, "this puts every side's `%s` on the same spots; use rank, by_side or a zone with "
          .. "{side}, give each side its own `facing`, or for a stack use an effect with fill", kind)
      end
      fills[#fills + 1] = core.kinds[index + 1].neutral and fill or effects.api.for_each_side(fill)
    end
  end
  built.type, built.events = "trigger", names.bits(names.events, "start")
  built.effect = effects.check({ fills, built.effect }, "effect", at)
end

---@type table<string, Effect>
local OUTCOMES = {
  win = effects.api.win,
  loss = effects.api.lose,
  draw = effects.api.draw,
  most = core.effect { type = "compare_scores", value = 1 },
  fewest = core.effect { type = "compare_scores", value = -1 },
  finish = effects.api.finish,
  drop_out = effects.api.drop_out,
}
local OUTCOME_NAMES = { "win", "loss", "draw", "most", "fewest", "finish", "drop_out" }

function BUILDERS.ending(rule, built, at_of)
  local result, at = rule.fields.result, at_of "result"
  BUILDERS.trigger(rule, built, at_of)
  if names.sides.numbers[result or false] then
    local winner = result
    ---@type function
    result = function() return winner end
  end
  if not check.is_hook(result, at) then
    if result == nil then
      check.complain(at, nil, 'the ending `%s` needs a `result`: "win", "loss", "draw" or a function', rule.name)
    else
      built.effect = effects.check(OUTCOMES[check.choice(result, OUTCOME_NAMES, "result", at) or "draw"], "result", at)
      built.compares_scores = result == "most" or result == "fewest"
    end
    return
  end
  built.effect = effects.check(function(pos, move)
    local winners = result(pos, move)
    if not winners then check.complain(at, nil, '`result` must return "win", "loss", "draw" or the winners') end
    if OUTCOMES[winners] and not names.sides.numbers[winners] then return pos:apply(OUTCOMES[winners]) end
    pos:win(winners)
  end, "result", at)
end

---@param rule Declared
---@param built table
local function check_condition_names(rule, built)
  local seen = {}
  for _, stage in ipairs(conditions.stages) do
    for _, condition in ipairs(built[stage]) do
      if seen[condition.name or false] then
        check.complain(rule.at, nil, "the rule `%s` has two conditions named `%s`", rule.name, condition.name)
      end
      seen[condition.name or true] = true
    end
  end
end

---@param rule Declared
---@return AtOf
local function locator(rule)
  return function(field) return rule.places[field] or rule.at end
end

---@param rule Declared
---@return table
local function build_rule(rule)
  local fields, at_of = rule.fields or {}, locator(rule)
  local built = {
    type = rule.type,
    name = rule.name,
    at = rule.at,
    text = check.typed(fields.text, "string", "text", at_of "text") or "",
    source = check.typed(fields.source, "string", "source", at_of "source") or "",
    enabled = check.typed(fields.enabled, "boolean", "enabled", at_of "enabled") ~= false,
    phases = fields.phase == nil and -1 or names.bits(names.phases, fields.phase, at_of "phase"),
    effect = fields.effect and effects.check(fields.effect, "effect", at_of "effect"),
    says = check.words(fields.says, "says", at_of "says"),
  }
  for _, stage in ipairs(conditions.stages) do
    built[stage] = fields[stage] or conditions.usual(fields, stage)
  end
  check_condition_names(rule, built)
  BUILDERS[rule.type](rule, built, at_of)
  return built
end

---@param rule Declared
---@param numbers table<string, integer>
---@param all table[]
---@return boolean[]?
local function covered_rules(rule, numbers, all)
  local field = rule.type == "hide" and "moves" or "rules"
  if rule.fields[field] == nil then return nil end
  local covers, at = {}, locator(rule)(field)
  for index in ipairs(all) do
    covers[index] = false
  end
  for _, name in ipairs(check.list(rule.fields[field], field, at)) do
    -- A rule that a variant has removed simply makes no moves to cover.
    local other = prelude.rulebook.find(name, at, true)
    if other and other.type ~= "move" and other.type ~= "chance" and other.type ~= "try" then
      check.complain(at, name, "`%s` lists rules that make moves, and `%s` is a %s", field, name, other.type)
    elseif other and numbers[name] then
      covers[numbers[name] + 1] = true
    end
  end
  return covers
end

---Other rules' usual conditions depend on these, so they are settled first.
local function open_shared_spots()
  for _, rule in ipairs(prelude.rulebook.rules) do
    local fields = rule.type == "shared" and not rule.removed_by and prelude.merge.fields_of(rule)
    if fields and fields.enabled ~= false then
      local spots = core.describe(fields.spots) == "a set" and fields.spots or prelude.sets.api.anywhere
      conditions.shared = prelude.sets.api.of("anyone", spots) | (conditions.shared or prelude.sets.api.nowhere)
    end
  end
end

---@param all table[]
local function check_scores(all)
  for _, rule in ipairs(all) do
    if rule.type == "score" then return end
  end
  for _, rule in ipairs(all) do
    if rule.compares_scores and rule.enabled then
      check.complain(rule.at, "result", "this ending compares scores, but there is no game:score rule")
    end
  end
end

---@return table[]
function model.rules()
  open_shared_spots()
  local merged, all, numbers, any_move = prelude.merge.all(), {}, {}, false
  if #merged > core.limits.rules then
    check.complain(merged[#merged].at, nil, "the limit of %d rules is exceeded", core.limits.rules)
    return {}
  end
  for index, rule in ipairs(merged) do
    all[index], numbers[rule.name] = build_rule(rule), index - 1
    any_move = any_move or rule.type == "move"
  end
  for index, rule in ipairs(merged) do
    all[index].covers = covered_rules(rule, numbers, all)
    if all[index].movement then prelude.moves.link(all[index], numbers, all, locator(rule) "continue") end
  end
  prelude.attacks.define(all, numbers)
  check_scores(all)
  prelude.secrets.finish(all)
  if not any_move then check.complain(nil, nil, "the rules give no way to move; declare one with game:move") end
  return all
end

---@return table[]
function model.phases()
  local phases = {}
  for index, phase in ipairs(names.phases.items) do
    local now = phase.prompt and "{side} is to " .. phase.prompt .. " now"
    phases[index] = {
      name = names.phases.names[index],
      prompt = phase.prompt,
      reason = phase.reason or now or "that kind of move cannot be made now",
      source = phase.source or "",
      setup = phase.setup,
    }
  end
  return phases
end

return model
