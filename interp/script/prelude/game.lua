-- The `game` object through which a ruleset declares everything. docs/stubs/game.lua describes it.

---@type Core, Prelude
local core, prelude = ...
local check, names, rulebook = prelude.check, prelude.names, prelude.rulebook

---@class GameMethods
local module = {
  ---@type table<string, {hook: function, at: Location}>
  hooks = {},
  ---Variables whose fields have not been given yet.
  ---@type table<string, Location>
  unfinished = {},
}

---@type table<string, function>
local methods = { remove = rulebook.remove }

local RULE_TYPES = {
  "move", "chance", "forbid", "priority", "start", "trigger", "ending", "note", "shared", "score", "measure",
}
for _, type_ in ipairs(RULE_TYPES) do
  methods[type_] = function(name) return rulebook.declare(type_, name) end
end
for _, type_ in ipairs { "hide", "try", "simultaneous" } do
  methods[type_] = function(name)
    prelude.secrets.declare_event()
    return rulebook.declare(type_, name)
  end
end

for _, verb in ipairs { "change", "extend", "replace" } do
  methods[verb] = function(target) return rulebook.edit(verb, target) end
end

---@param name string
---@return fun(fields: table)
function methods.phase(name)
  local at, phase = core.here(name), {}
  names.declare(names.phases, name, phase, at)
  return function(fields)
    fields = check.fields(fields, { "prompt", "reason", "source", "setup" }, "a phase", at)
    phase.prompt = check.typed(fields.prompt, "string", "prompt", at)
    phase.reason = check.words(fields.reason, "reason", at)
    phase.source = check.typed(fields.source, "string", "source", at)
    phase.setup = check.typed(fields.setup, "boolean", "setup", at)
  end
end

---@param name string
function methods.event(name)
  names.declare(names.events, name, {})
end

local PIECE_FIELDS = { "side", "kind", "spot", "above", "below" }

---@param name string
---@param fields table<string, any>
---@param at Location
---@param event integer? what it raises, if it is a timer
local function declare_variable(name, fields, at, event)
  local type_ = fields.type or type(fields.initial) == "number" and "number" or "flag"
  local variable = {
    name = name,
    per = check.choice(fields.per or "game", { "game", "side", "piece", "spot" }, "per", at),
    type = check.choice(type_, { "flag", "number", "spot", "side" }, "type", at),
    initial = fields.initial,
    clock = check.typed(fields.clock, "boolean", "clock", at),
    lasts = event and "timer" or check.choice(fields.lasts or "game", { "game", "turn" }, "lasts", at),
    event = event,
  }
  if fields.glyph or fields.emblem then variable.mark = check.mark(fields, name, function() return at end) end
  if variable.mark and variable.per ~= "piece" and variable.per ~= "spot" and variable.type ~= "spot" then
    check.complain(at, fields.glyph and "glyph" or "emblem",
      "only a variable of a piece or a spot, or one that holds a spot, has a glyph or an emblem")
  end
  if names.attributes[name] or variable.per == "piece" and check.index_of(PIECE_FIELDS, name) then
    check.complain(at, name, "a piece already has `%s`; give the variable another name", name)
  elseif names.declare(names.variables, name, variable, at) then
    core.variable(variable)
  end
end

---@param name string
---@return fun(fields: table)
function methods.variable(name)
  local at = core.here(name)
  name = check.name(name, "variable", at) and name or "unnamed"
  module.unfinished[name] = at
  return function(fields)
    module.unfinished[name] = nil
    local known = { "per", "type", "initial", "clock", "lasts", "glyph", "emblem", "color", "label" }
    declare_variable(name, check.fields(fields, known, "a variable", at), at)
  end
end

---@param name string
---@return fun(fields: table)
function methods.timer(name)
  local at = core.here(name)
  name = check.name(name, "timer", at) and name or "unnamed"
  module.unfinished[name] = at
  return function(fields)
    module.unfinished[name] = nil
    fields = check.fields(fields, { "per", "initial", "glyph", "emblem", "color", "label" }, "a timer", at)
    fields.type, fields.initial = "number", check.integer(fields.initial or 0, 0, 1000000, "initial", at)
    if names.declare(names.events, name, {}, at) then declare_variable(name, fields, at, names.events.numbers[name]) end
  end
end

for name, usual in pairs { evaluate = 0, status = "" } do
  ---@param hook fun(pos: Position, inherited: function): any
  methods[name] = function(hook)
    if not check.typed(hook or false, "function", "game:" .. name) then return end
    local old = module.hooks[name]
    local inherited = old and old.hook or function() return usual end
    if old then rulebook.note_amendment("changes the `%s` hook", name) end
    module.hooks[name] = { hook = function(pos) return hook(pos, inherited) end, at = core.here() }
  end
end

---@param name string
---@param reason string
function methods.refuse_option(name, reason)
  local _ = core.options[name] -- an unknown option is an error
  core.refuse_option(name, tostring(reason))
end

---@type table<string, any>
local game = { options = core.options, sides = { table.unpack(names.sides.names) }, names = {} }
game.kinds = { table.unpack(names.kinds.names) }
for _, side in ipairs(core.sides) do
  game.names[side.id] = side.name
end
for name, method in pairs(methods) do
  ---@cast method fun(first: any, second: any): function?
  game[name] = function(self, first, second)
    if self ~= game then error(("write game:%s with a colon, not a dot"):format(name)) end
    if not core.loading() then error(("game:%s belongs outside any hook"):format(name)) end
    local takes_fields = method(first, second)
    if takes_fields and second ~= nil then return takes_fields(second) end
    return takes_fields
  end
end
module.game = core.strict(game, "field of `game`")

for name, ask in pairs { can_move = core.can_move, moves = core.moves } do
  ---@param pos Position
  ---@param which MoveQuery?
  core.add_method(name, function(pos, which)
    if which == nil then return ask(pos) end
    which = check.fields(which, { "side", "from", "onto", "rules" }, "pos:" .. name)
    return ask(pos, which.side, which.from, which.onto, table.unpack(check.list(which.rules, "rules")))
  end)
end
core.add_method("after", core.after)
core.add_method("score", core.score)

return module
