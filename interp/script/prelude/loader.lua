-- What script.c calls around each of a ruleset's files, and at the end.

---@type Core, Prelude
local core, prelude = ...
local check, names, rulebook = prelude.check, prelude.names, prelude.rulebook

---@type table<string, any>
local globals = { game = prelude.game.game, board = core.board, need = prelude.conditions.need }

---@param wrapper fun(old: any): any
---@return table
function globals.wrap(wrapper)
  return { is = "wrap", wrapper = check.typed(wrapper or false, "function", "wrap") or function(old) return old end }
end

for _, api in ipairs { prelude.sets.api, prelude.effects.api, prelude.secrets.api } do
  for name, value in pairs(api) do
    if type(value) == "function" then
      value = api == prelude.sets.api and core.memoise(value) or value
      check.builtins[value] = name
    end
    globals[name] = value
  end
end

---What the earlier files have returned.
---@type table<string, any>
local exported = {}

local loader = {}

---@param environment table<string, any>
---@param layer integer
---@param layer_name string
function loader.begin_file(environment, layer, layer_name)
  rulebook.layer, rulebook.layer_name = layer, layer_name
  local parent = {}
  for name, value in pairs(exported) do
    parent[name] = value
  end
  environment.parent = core.strict(parent, "export of a parent")
  for name, value in pairs(globals) do
    environment[name] = value
  end
end

---@param exports any
function loader.end_file(exports)
  for name, value in pairs(type(exports) == "table" and exports or {}) do
    exported[name] = value
  end
  if #names.phases.names == 0 then names.declare(names.phases, "play", {}) end
end

---@return table
function loader.finish()
  for name, at in pairs(prelude.game.unfinished) do
    check.complain(at, name, 'the variable `%s` needs a table of fields, such as { per = "piece" }', name)
  end
  local rules = prelude.model.rules()
  return {
    rules = rules,
    failed_try = prelude.secrets.failed_try,
    seen_by = prelude.secrets.flags.seen_by,
    glimpsed_by = prelude.secrets.flags.glimpsed_by,
    phases = prelude.model.phases(),
    gives_places = prelude.effects.gives_places,
    amendments = rulebook.amendments,
    alterations = rulebook.alterations,
    evaluate = prelude.game.hooks.evaluate or {},
    status = prelude.game.hooks.status or {},
  }
end

return loader
