-- The list of named rules, as the files declare them, with the edits that later files ask for. Edits are
-- only noted here; merge.lua makes them once every file has run.

---@type Core, Prelude
local core, prelude = ...
local check = prelude.check

---@class Edit
---@field verb "change"|"extend"|"replace"|"remove"
---@field rule Declared? nil for every rule that has the condition
---@field condition string?
---@field body table<string, any>?
---@field at Location
---@field matched boolean?

---@class Declared
---@field name string
---@field type string
---@field at Location
---@field body table<string, any>?
---@field removed_by string?
---@field fields table<string, any>? once merged
---@field places table<string, Location>? where each field was last given
---@field merging boolean?

---@class Rulebook
local rulebook = {
  ---@type Declared[]
  rules = {},
  ---@type table<string, Declared>
  named = {},
  ---@type Edit[]
  edits = {},
  ---@type {layer: integer, text: string}[]
  amendments = {},
  ---@type {layer: integer, verb: string, target: string}[]
  alterations = {},
  layer = 0,
  layer_name = "",
}

---@param message string
---@param ... any
function rulebook.note_amendment(message, ...)
  if rulebook.layer > 0 then
    table.insert(rulebook.amendments, { layer = rulebook.layer, text = message:format(...) })
  end
end

---@param verb "adds"|"changes"|"removes"
---@param target string
local function note_alteration(verb, target)
  if rulebook.layer > 0 then
    table.insert(rulebook.alterations, { layer = rulebook.layer, verb = verb, target = target })
  end
end

local WORDS = { "text", "note", "source", "reason", "says", "aliases" }

---@param body table<string, any>
---@return boolean
local function is_only_words(body)
  for key in pairs(body) do
    if not check.index_of(WORDS, key) then return false end
  end
  return true
end

---@param name any
---@param at Location?
---@param even_removed boolean?
---@return Declared?
function rulebook.find(name, at, even_removed)
  local rule = rulebook.named[name or false]
  if rule and rule.removed_by and not even_removed then
    return check.complain(at, name, "the rule `%s` has been removed by `%s`", name, rule.removed_by)
  end
  if rule then return rule end
  local known = {}
  for _, other in ipairs(rulebook.rules) do
    known[#known + 1] = not other.removed_by and other.name or nil
  end
  return check.complain(at, name, "there is no rule %s%s", check.show(name), check.mend(name, known))
end

---@param rule Declared
---@param body table<string, any>
local function put_in_place(rule, body)
  local neighbour = (body.before or body.after) and rulebook.find(body.before or body.after, rule.at, true)
  if not neighbour or neighbour == rule then return end
  table.remove(rulebook.rules, check.index_of(rulebook.rules, rule))
  table.insert(rulebook.rules, check.index_of(rulebook.rules, neighbour) + (body.before and 0 or 1), rule)
end

---A copy, so that a table used for several rules may be altered between them.
---@param body any
---@param what string
---@param at Location
---@return table<string, any>
local function snapshot(body, what, at)
  local copy = {}
  for key, value in pairs(check.typed(body or false, "table", what, at) or {}) do
    copy[key] = value
  end
  return copy
end

---@param type_ string
---@param name any
---@return fun(body: table)
function rulebook.declare(type_, name)
  ---@type Declared
  local rule = { type = type_, name = name, at = core.here(name) }
  local old = rulebook.named[name or false]
  if old and not old.removed_by then
    check.complain(rule.at, name, "there is already a rule `%s`; use game:change, game:extend or game:replace",
      name)
  elseif check.name(name, "rule", rule.at) then
    rulebook.named[name] = rule
    table.insert(rulebook.rules, rule)
  end
  return function(body)
    rule.body = snapshot(body, "game:" .. type_, rule.at)
    if rulebook.named[name or false] ~= rule then return end
    put_in_place(rule, rule.body)
    local text = type(rule.body.text) == "string" and ": " .. rule.body.text or ""
    rulebook.note_amendment("adds `%s`%s", name, text)
    note_alteration("adds", name)
  end
end

---Splits "rule", "rule.condition" or "*.condition".
---@param verb "change"|"extend"|"replace"|"remove"
---@param target any
---@return Edit?
local function new_edit(verb, target)
  local at = core.here(target)
  local dot = type(target) == "string" and target:find(".", 1, true)
  local name, condition = dot and target:sub(1, dot - 1) or target, dot and target:sub(dot + 1) or nil
  if condition and (verb == "extend" or verb == "replace") then
    return check.complain(at, target, "game:%s takes a whole rule; for one condition use game:change", verb)
  end
  local everywhere = condition and name == "*"
  local rule = not everywhere and rulebook.find(name, at, verb == "remove") or nil
  return (rule or everywhere) and { verb = verb, rule = rule, condition = condition, at = at } or nil
end

---@param verb "change"|"extend"|"replace"
---@param target any
---@return fun(body: table)
function rulebook.edit(verb, target)
  local edit = new_edit(verb, target)
  table.insert(rulebook.edits, edit or { matched = true, body = {} })
  return function(body)
    if not edit then return end
    edit.body = snapshot(body, "game:" .. verb, edit.at)
    local note = edit.body.note or edit.body.text
    local what = edit.rule and target or edit.condition
    rulebook.note_amendment("%ss `%s`%s%s", verb, what, edit.rule and "" or " in every rule",
      type(note) == "string" and ": " .. note or "")
    if verb == "replace" or not is_only_words(edit.body) then note_alteration("changes", target) end
  end
end

---@param targets any
function rulebook.remove(targets)
  local shown = {}
  for _, target in ipairs(check.list(targets, "game:remove")) do
    local edit = new_edit("remove", target)
    if edit and edit.condition then
      edit.body = {}
      table.insert(rulebook.edits, edit)
    elseif edit then
      edit.rule.removed_by = rulebook.layer_name
    end
    if edit then note_alteration("removes", target) end
    shown[#shown + 1] = check.show(target)
  end
  rulebook.note_amendment("removes %s", table.concat(shown, ", "))
end

return rulebook
