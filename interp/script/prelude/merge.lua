-- Works out each rule's final fields: those of the rule that it is like, then its own, then each edit in the
-- order of the files. So a change to a rule reaches the rules that are like it, whichever file made it.

---@type Core, Prelude
local core, prelude = ...
local check, conditions, rulebook = prelude.check, prelude.conditions, prelude.rulebook

---@class Merge
local merge = {}

local COMMON = { "text", "source", "enabled", "like", "before", "after" }
local CHOOSING = { "phase", "rules", "when", "from", "onto", "provided" }
local WAYS = { prelude.movement.fields, "place" }
local MOVING = {
  { "phase", conditions.stages, WAYS, "whose", "stay", "spend", "choices", "notation", "effect", "says" },
  { "continue", "stop", "alone", "enter", "aliases" },
}

---@type table<string, any[]>
local FIELDS = {
  move = { MOVING, COMMON },
  chance = { "throw", "weights", MOVING, COMMON },
  forbid = { CHOOSING, "leaving", "reason", COMMON },
  priority = { CHOOSING, "leaving", "most", "reason", COMMON },
  trigger = { "on", CHOOSING, "effect", "says", COMMON },
  ending = { "result", "on", CHOOSING, "says", COMMON },
  start = { "pieces", "effect", "says", COMMON },
  note = { "shows", "label", "glyph", "emblem", "color", COMMON },
  shared = { "spots", COMMON },
  score = { "spots", "pieces", "variable", "points", "side", "phase", "when", COMMON },
  measure = { "spots", "pieces", "variable", "value", "take", "per", "phase", "when", COMMON },
  hide = { "pieces", "kinds", "hands", "variables", "spots", "moves", "whose", "phase", "when", COMMON },
  try = { "phase", conditions.stages, WAYS, "whose", "stay", "spend", "choices", "notation", "says", "enter", COMMON },
  simultaneous = { "phase", "when", "effect", "says", COMMON },
}
for type_, fields in pairs(FIELDS) do
  FIELDS[type_] = check.list(fields, type_)
end

local LISTS = { "phase", "rules", "on", "continue", "choices", "place", "effect", "aliases", "variables", "moves" }
local EMPTY_UNLESS_GIVEN = { "effect", "continue", "choices", "aliases", "variables", "moves" }
local ways = check.list(WAYS, "ways")

---@param value any
---@return boolean
local function is_wrap(value)
  return type(value) == "table" and value.is == "wrap"
end

---@param rule Declared
---@param stage string
---@return Condition[]
local function stage_of(rule, stage)
  return rule.fields[stage] or conditions.usual(rule.fields, stage)
end

---A wrap sees a stage's unnamed sets as one; named conditions have names to be changed by.
---@param rule Declared
---@param stage string
---@param wrapper function
---@param at Location
---@return Condition[]
local function wrap_stage(rule, stage, wrapper, at)
  local unnamed, kept = prelude.sets.api.anywhere, {}
  if stage == "provided" then
    check.complain(at, stage, "wrap one condition of `provided` by its name, or add one with game:extend")
    return stage_of(rule, stage)
  end
  for _, condition in ipairs(stage_of(rule, stage)) do
    if condition.name then
      table.insert(kept, condition)
    else
      unnamed = unnamed & condition.test
    end
  end
  local list = conditions.read(wrapper(unnamed), stage, rule, at)
  return table.move(kept, 1, #kept, #list + 1, list)
end

---@param rule Declared
---@param key string
---@param value any
---@param at Location
local function set_field(rule, key, value, at)
  local fields = assert(rule.fields)
  if check.index_of(conditions.stages, key) then
    value = is_wrap(value) and wrap_stage(rule, key, value.wrapper, at) or conditions.read(value, key, rule, at)
  elseif is_wrap(value) then
    local usual = key == "points" and 1 or key == "spots" and rule.type == "shared" and prelude.sets.api.anywhere
    local old = key == "effect" and prelude.effects.check(fields.effect, key, at) or fields[key]
    value = value.wrapper(old == nil and usual or old)
  end
  fields[key], rule.places[key] = value, at
end

---@param rule Declared
---@param body table<string, any>
---@param at Location
local function set_fields(rule, body, at)
  -- A new way of moving takes the place of the old one, and goes first because the usual conditions follow it.
  for _, way in ipairs(ways) do
    for _, other in ipairs(body[way] ~= nil and ways or {}) do
      if body[other] == nil then rule.fields[other] = nil end
    end
    if body[way] ~= nil then set_field(rule, way, body[way], at) end
  end
  for key, value in pairs(body) do
    if not check.index_of(ways, key) then set_field(rule, key, value, at) end
  end
end

---@param rule Declared
---@param body table<string, any>
---@param at Location
local function extend_fields(rule, body, at)
  for key, value in pairs(body) do
    if check.index_of(conditions.stages, key) then
      local list = { table.unpack(stage_of(rule, key)) }
      local more = conditions.read(value, key, rule, at)
      rule.fields[key] = table.move(more, 1, #more, #list + 1, list)
    elseif not check.index_of(LISTS, key) then
      check.complain(at, key, "`%s` is not a list, so it cannot be extended; use game:change", key)
    elseif rule.fields[key] ~= nil or check.index_of(EMPTY_UNLESS_GIVEN, key) then
      rule.fields[key], rule.places[key] = { rule.fields[key] or {}, value }, at
    elseif key == "on" then
      rule.fields.on, rule.places.on = { "move", value }, at
    end
  end
end

---@param old Condition
---@param stage string
---@param edit Edit
---@return Condition
local function changed_condition(old, stage, edit)
  local body = check.fields(edit.body, { "test", "reason", "source", "note" }, "a condition", edit.at)
  local test = body.test
  if is_wrap(test) then test = test.wrapper(old.test) end
  return {
    name = old.name,
    owner = old.owner,
    test = body.test == nil and old.test or conditions.test(test, stage, edit.at),
    reason = check.words(body.reason, "reason", edit.at) or old.reason,
    source = check.typed(body.source, "string", "source", edit.at) or old.source,
  }
end

---@param rule Declared
---@param edit Edit
---@return boolean found
---@return string[] names of all the rule's conditions
local function edit_condition(rule, edit)
  local found, known = false, {}
  for _, stage in ipairs(conditions.stages) do
    local list = {}
    for _, condition in ipairs(rule.fields[stage] or {}) do
      known[#known + 1] = condition.name
      -- An edit of every rule has already reached what this one has from a rule that it is like.
      if condition.name ~= edit.condition or not (edit.rule or condition.owner == rule) then
        table.insert(list, condition)
      else
        found = true
        list[#list + 1] = edit.verb == "change" and changed_condition(condition, stage, edit) or nil
      end
    end
    rule.fields[stage] = rule.fields[stage] and list
  end
  return found, known
end

---@param rule Declared
---@param like any
---@param at Location
local function inherit(rule, like, at)
  local model = rulebook.find(like, at, true)
  if model and model.merging then
    return check.complain(at, "like", "`%s` and `%s` cannot each be like the other", rule.name, like)
  end
  for key, value in pairs(model and merge.fields_of(model) or {}) do
    if check.index_of(FIELDS[rule.type], key) and not check.index_of(COMMON, key) and key ~= "aliases" then
      rule.fields[key], rule.places[key] = value, model and model.places[key]
    end
  end
end

---@param rule Declared
---@param body table<string, any>
---@param at Location
---@param verb string
local function apply(rule, body, at, verb)
  local known = verb == "declare" and FIELDS[rule.type] or { "note", table.unpack(FIELDS[rule.type]) }
  body = check.fields(body, known, ("the %s rule `%s`"):format(rule.type, rule.name), at)
  body.note = nil
  if verb == "extend" then return extend_fields(rule, body, at) end
  if verb == "replace" then rule.fields, rule.at = {}, at end
  if body.like then inherit(rule, body.like, at) end
  set_fields(rule, body, at)
end

---Conditions seen in any rule, for suggestions.
---@type string[]
local condition_names = {}

---@param rule Declared
---@param edit Edit
local function make_edit(rule, edit)
  if edit.condition then
    local found, known = edit_condition(rule, edit)
    table.move(known, 1, #known, #condition_names + 1, condition_names)
    if not found and edit.rule and not rule.places["." .. edit.condition] then
      check.complain(edit.at, edit.condition, "the rule `%s` has no condition `%s`%s", rule.name, edit.condition,
        check.mend(edit.condition, known))
    end
    if not found then return end
    -- Two variants may each remove the same condition.
    rule.places["." .. edit.condition] = edit.verb == "remove" and edit.at or nil
  else
    apply(rule, edit.body, edit.at, edit.verb)
  end
  edit.matched = true
  local note, text = check.typed(edit.body.note, "string", "note", edit.at), rule.fields.text
  if note then rule.fields.text = type(text) == "string" and text .. " " .. note or note end
end

---@param rule Declared
---@return table<string, any>
function merge.fields_of(rule)
  if rule.fields then return rule.fields end
  rule.fields, rule.places, rule.merging = {}, {}, true
  if not rule.body then
    check.complain(rule.at, nil, "the rule `%s` needs a table of fields after its name", rule.name)
  end
  apply(rule, rule.body or {}, rule.at, "declare")
  for _, edit in ipairs(rulebook.edits) do
    if edit.body and (edit.rule == rule or edit.condition and not edit.rule) then make_edit(rule, edit) end
  end
  rule.merging = false
  return rule.fields
end

---The rules that are in force, in order, with their fields merged.
---@return Declared[]
function merge.all()
  local rules = {}
  for _, rule in ipairs(rulebook.rules) do
    if not rule.removed_by then
      merge.fields_of(rule)
      table.insert(rules, rule)
    end
  end
  for _, edit in ipairs(rulebook.edits) do
    if not edit.body then
      check.complain(edit.at, nil, "game:%s needs a table of fields after the name", edit.verb)
    elseif not edit.matched and not edit.rule then
      check.complain(edit.at, edit.condition, "no rule has a condition `%s`%s", edit.condition,
        core.suggest(edit.condition, condition_names))
    end
  end
  return rules
end

return merge
