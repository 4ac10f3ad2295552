---@meta
-- The effects that let sides know what a hide rule keeps from them.

---Shows the pieces of a set for good, wherever they go.
---@param set Set
---@param who? Who "anyone" unless given
---@return Effect
function reveal(set, who) end

---Shows the pieces of a set to each side until it has next moved.
---@param set Set
---@param who? Who "anyone" unless given
---@return Effect
function glimpse(set, who) end

---Tells a sentence, which is written from the true position.
---@param words Words
---@param who? Who "anyone" unless given
---@return Effect
function announce(words, who) end
