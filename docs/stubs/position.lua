---@meta
-- What hooks see. None of these may be kept after the hook returns.

---@class Piece
---@field side Side nil for a neutral piece; an effect may assign it
---@field kind string an effect may assign it
---@field spot Spot? nil once it has left the board
---@field above Piece?
---@field below Piece?
---@field [string] any its kind's attributes, and its variables, which an effect may assign

---A move, or one leg of a move that has several. A move rule's conditions and effect, and a forbid, get each leg
---in turn. A trigger or an ending gets the last leg. Only a priority and `pos:moves` give the whole move.
---@class Move
---@field rule string the rule that makes it; of a whole move, the rule of its first leg
---@field side Side
---@field text string as it is written in a record
---@field from Spot nil for a placement, and for a move without spots
---@field to Spot the landing; nil for a move without spots
---@field piece Piece the piece that moves; a placed one exists only in its effect
---@field target Piece the piece that stood on `to`, or nil
---@field kind string of the piece that moves or is placed
---@field die integer the number spent, or nil
---@field choice string nil for a rule without `choices`
---@field passed Spot[] the spots between the ends of a slide or a route
---@field behind Spot the last spot before `to`; `from` if none is passed
---@field beyond Spot the spot straight past the end of a slide, or nil
---@field stops Spot[] where each leg ends; only `to` if this is one leg, as it is in a move rule's condition

---@class MoveQuery
---@field side? Side `pos.side` unless given
---@field from? Set|Spot|Spot[]
---@field onto? Set|Spot|Spot[]
---@field rules? Names

---Where a method takes a set and then a side, the set is seen from that side, and otherwise from `pos.side`.
---@class Position
---@field side Side whose point of view this is: the mover's, or in `evaluate` the side being judged
---@field turn Side whose turn it is
---@field phase string
---@field dice integer[] those left to play
---@field throw integer[] all of the turn's dice
---@field over boolean whether an effect or an ending has finished the game
---@field winners Side[]
local pos = {}

---How many spots a set has.
---@param set Set|Spot|Spot[]
---@param side? Side
---@return integer
function pos:count(set, side) end

---Whether a set is not empty, or a test holds.
---@param set Set
---@param side? Side
---@return boolean
function pos:any(set, side) end

---The spots of a set, as a list.
---@param set Set
---@param side? Side
---@return Spot[]
function pos:spots(set, side) end

---Whether a spot is in a set. False for nil.
---@param spot Spot?
---@param set Set|Spot[]
---@param side? Side
---@return boolean
function pos:is(spot, set, side) end

---The fewest steps to a spot of the set, whatever stands between; nil if there is no way.
---@param spot Spot
---@param set Set|Spot|Spot[]
---@param side? Side
---@return integer?
function pos:distance(spot, set, side) end

---The top piece on a spot, or nil if it is empty.
---@param spot Spot?
---@return Piece?
function pos:piece(spot) end

---Every piece on the set or on the board, covered ones too; each stack top first.
---@param set? Set|Spot|Spot[]
---@param side? Side
---@return Piece[]
function pos:pieces(set, side) end

---How many pieces are on a spot.
---@param spot Spot
---@return integer
function pos:height(spot) end

---How many pieces a side has in hand, of one kind or of all. An unlimited supply counts as 1,024.
---@param kind? Kind
---@param side? Side
---@return integer
function pos:in_hand(kind, side) end

---The value of a variable.
---@param variable string
---@param holder? Side|Spot|Piece whose it is; a side's variable is `pos.side`'s unless given
---@return any
function pos:get(variable, holder) end

---A side's moves as if it were its turn: after forbids, before priorities, and never the automatic `skip`.
---The rule whose condition is asking is left out.
---@param which? MoveQuery
---@return Move[]
function pos:moves(which) end

---Whether `pos:moves` would give any; much faster.
---@param which? MoveQuery
---@return boolean
function pos:can_move(which) end

---The position after one of this position's moves, from the same point of view. It cannot be changed.
---@param move Move
---@return Position
function pos:after(move) end

-- Only an effect may call the methods below.

---Puts a piece on top of a spot, from the hand if one is there.
---@param kind Kind
---@param spot Spot
---@param side? Side
---@return Piece
function pos:put(kind, spot, side) end

---Moves a piece, from anywhere in its stack, to the top of a spot. A spot stands for its top piece.
---@param piece Piece|Spot
---@param to Spot
function pos:move(piece, to) end

---Takes a piece out of the game. A spot stands for its top piece.
---@param piece Piece|Spot
function pos:remove(piece) end

---Takes a piece off the board and into its own side's hand, or another's.
---@param piece Piece|Spot
---@param side? Side
function pos:to_hand(piece, side) end

---Adds pieces to a hand, or with a negative count takes them away.
---@param kind Kind
---@param count? integer
---@param side? Side
function pos:give(kind, count, side) end

---Sets a variable of the game, or of the side, spot or piece given as `holder`.
---@param variable string
---@param value boolean|integer|string|nil
---@param holder? Side|Spot|Piece
function pos:set(variable, value, holder) end

---Replaces the turn's dice, all unspent.
---@param dice integer[]
function pos:set_dice(dice) end

---Adds a sentence, which may have placeholders, to what the players are told of the move.
---@param sentence string
function pos:say(sentence) end

---Runs a declared effect.
---@param effect Effect
function pos:apply(effect) end

---These sides and their partners win; `pos.side` unless given.
---@param sides? Side|Side[]
function pos:win(sides) end

-- Each method below runs the effect of the same name, which effects.lua describes.

function pos:lose() end
function pos:draw() end
function pos:again() end
function pos:end_turn() end
function pos:capture() end
function pos:capture_passed() end

---@param side Side
function pos:turn_to(side) end

---@param phase string
function pos:go_to(phase) end

---@param event string
function pos:raise(event) end

---@param kind? Kind
function pos:become(kind) end

---@param kind Kind
---@param set Set
---@param count? integer
function pos:fill(kind, set, count) end

---@param set Set
function pos:clear(set) end

---@param set Set
function pos:convert(set) end

---@param variable string
---@param value boolean|integer|string|Set|nil
---@param where? Set
function pos:assign(variable, value, where) end

---@param set Set
---@param where Set|"hand"
function pos:send(set, where) end

---@param how Track|Advance
function pos:advance(how) end

function pos:follow_link() end

---@param how Track|{track: Track, skip: Set?}
function pos:sow(how) end

---@param count? integer
function pos:miss_turns(count) end

---@param set Set
---@param who? Who
function pos:reveal(set, who) end

---@param set Set
---@param who? Who
function pos:glimpse(set, who) end

---@param words string
---@param who? Who
function pos:announce(words, who) end

function pos:finish() end

function pos:drop_out() end

---A side's points by the score rules.
---@param side? Side
---@return number
function pos:score(side) end

---@param variable string
---@param amount? integer|Set
---@param where? Set
function pos:increase(variable, amount, where) end

---@param variable string
---@param where? Set
function pos:reset(variable, where) end

---@param variable string
---@param where? Set
function pos:hand_over(variable, where) end
