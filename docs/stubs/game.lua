---@meta
-- Declaring a game's rules, and changing a parent's.

---A sentence with {placeholders}, or a function that returns one.
---@alias Words string|fun(pos: Position, move: Move): string?
---@alias Names string|string[]
---A number, "die", or the name of an attribute or a number variable.
---@alias Distance integer|string
---@alias PositionHook fun(pos: Position): any
---@alias SpotHook fun(pos: Position, spot: Spot): any
---@alias MoveHook fun(pos: Position, move: Move): any

---@alias LandingHook fun(pos: Position, from: Spot, die: integer): Set|Spot|Spot[]|nil

---@class Need
---@class Wrap

---@alias PositionConditions Set|PositionHook|Need|Wrap|(Set|PositionHook|Need)[]
---@alias SpotConditions Set|SpotHook|Need|Wrap|(Set|SpotHook|Need)[]
---@alias MoveConditions Set|MoveHook|Need|(Set|MoveHook|Need)[]

---A named condition. Its reason is told when it refuses a move, and a variant can change it by its name.
---@param name string
---@param test Set|fun(pos: Position, spot_or_move: any): any
---@param reason? Words
---@param source? string where it comes from, if not from where its rule does
---@return Need
function need(name, test, reason, source) end

---In game:change, or beside `like`: makes a field's new value from its old one.
---@param wrapper fun(old: any): any
---@return Wrap
function wrap(wrapper) end

---@class Range
---@field directions? Directions all unless given
---@field exactly? Distance
---@field up_to? Distance
---@field at_least? Distance
---@field reason? Words told when the distance or the direction is wrong

---@class Leaps
---@field [integer] integer[] { right, forward }, as the side faces
---@field any_way? boolean also each turned and mirrored
---@field reason? Words

---A zone whose spots are in the order of travel, or a list of zones and spots to be joined in order. `{side}` in a
---name gives each side a track of its own.
---@alias Track string|string[]

---@class Along
---@field track Track
---@field by? Distance "die" unless given
---@field up_to? Distance any distance up to this, in place of `by`
---@field overshoot? "never"|"stop"|"bounce"|"loop" what a move past the end does; "never" allows no such move
---@field backward? boolean towards the start of the track
---@field reason? Words told when the distance is wrong

---@class Advance: Along
---@field while_on? Set the move is repeated, in its direction of travel, for as long as the piece stands on this

---@class Hops
---@field directions? Directions all unless given
---@field up_to? integer the most hops in a chain; any number unless given
---@field via? Set where it may touch down between hops; any empty spot unless given
---@field reason? Words

---@class Throw
---@field dice? integer one unless given
---@field faces? integer|integer[] six unless given; a list gives each face's number, which may be 0
---@field sum? boolean the dice make one number
---@field doubles? integer how many times the number is played when the dice are all alike

---One way of moving.
---@class Movement
---@field step? true|Directions|Wrap to a neighbouring spot
---@field slide? true|Directions|Range|Wrap in a straight line
---@field route? true|Directions|Range|Wrap step by step, visiting no spot twice
---@field leap? Leaps|Wrap by fixed offsets, over anything
---@field fly? boolean to any other spot
---@field hop? true|Directions|Hops|Wrap over a neighbour to the spot beyond, and on from there as often as it likes
---@field along? Track|Along|Wrap along a track
---@field lands? LandingHook|{[1]: LandingHook, reason: Words?}|Wrap to the spots that a function returns

---@class Rule
---@field text? string|Wrap the rule in words
---@field source? string|Wrap where it comes from; cited when it refuses a move
---@field enabled? boolean|Wrap false switches the rule off, but keeps its name
---@field like? string a rule whose fields this one starts from
---@field before? string a rule that this one goes before in the list; it goes last unless given
---@field after? string a rule that this one goes after

---@class MoveRule: Rule, Movement
---@field phase? Names|Wrap every phase unless given
---@field when? PositionConditions must hold before the move
---@field whose? Who whose pieces move; "me" unless given
---@field from? SpotConditions where it may start
---@field through? SpotConditions what it may pass: `empty`, but any piece for a hop and anything on a track
---@field onto? SpotConditions where it may land; an empty or a shared spot unless given
---@field provided? MoveConditions functions that must say yes to the move, or tests about the move
---@field leaving? PositionConditions must hold after the move and its effect
---@field place? true|Kind|Kind[]|Wrap places a piece from the hand
---@field stay? boolean the piece only points at its landing
---@field enter? true|Kind|Kind[] with `along`: the piece comes from the hand, which lies just before the track
---@field spend? "die"|"dice"|integer|integer[] one die; all that are left as one number; a die with such a number
---@field choices? (string|integer)[]|Wrap one move for each
---@field continue? Names|Wrap rules by which the same move goes on from its landing
---@field stop? "never"|"when_stuck"|"anywhere" whether it may end without going on
---@field alone? boolean false for a rule that only continues others
---@field notation? string|Wrap how the move is written, such as "{from}x{to}"
---@field aliases? Names other texts that people may type for it, such as "O-O"
---@field effect? EffectList|Wrap what happens after the piece has moved
---@field says? Words|Wrap the sentence that tells the move

---@class ChanceRule: MoveRule
---@field throw? integer|Throw how many six-sided dice, or other dice
---@field weights? integer[]|fun(pos: Position, move: Move): integer

---The fields that pick out other rules' moves. If a move has several legs, a forbid tries each leg in turn. A
---priority matches `rules` with the first leg, and `from` and `onto` with the ends of the whole move. A trigger or
---an ending sees only the last leg, in the position after the move.
---@class Choosing: Rule
---@field phase? Names|Wrap
---@field rules? Names|Wrap the move rules to match: of any leg in a forbid, the first in a priority, else the last
---@field when? PositionConditions
---@field from? SpotConditions
---@field onto? SpotConditions
---@field provided? MoveConditions

---@class ForbidRule: Choosing
---@field leaving? PositionConditions
---@field reason? Words|Wrap

---@class PriorityRule: ForbidRule
---@field most? "dice"|"pips"|"legs"|fun(pos: Position, move: Move): number

---@alias Event "start"|"move"|"chance"|"skip"|"turn_start"|"turn_end"|"no_move"|"failed_try"|string

---@class TriggerRule: Choosing
---@field on? Event|Event[]|Wrap "move" unless given
---@field effect? EffectList|Wrap
---@field says? Words|Wrap

---"most" and "fewest" compare the teams' scores. With "finish" and "drop_out" only this side leaves the game.
---@alias Result "win"|"loss"|"draw"|"most"|"fewest"|"finish"|"drop_out"

---@class EndingRule: Choosing
---@field on? Event|Event[]|Wrap "move" unless given
---@field result? Result|Side|Wrap|fun(pos: Position, move: Move): string|Side[]
---@field says? Words|Wrap

---@class StartRule: Rule
---@field pieces? table<Kind, Set>|Wrap where each side's pieces start, as that side sees the sets
---@field effect? EffectList|Wrap
---@field says? Words|Wrap

---@class SharedRule: Rule
---@field spots? Set every spot unless given; it may not depend on the position

---It counts one of `spots`, `pieces` and `variable`, as each side sees it, or else gives its points once.
---@class ScoreRule: Rule
---@field spots? Set
---@field pieces? Set
---@field variable? string a number of each side
---@field points? number|fun(pos: Position): number for each thing counted; 1 unless given
---@field side? Side the only side that gets them
---@field phase? Names|Wrap
---@field when? PositionConditions

---It counts one of `spots`, `pieces`, `variable` and `value`, or with take = "total" the positions themselves.
---@class MeasureRule: Rule
---@field spots? Set
---@field pieces? Set
---@field variable? string a number or a flag, of the game or of each side
---@field value? fun(pos: Position): number
---@field take? "last"|"most"|"least"|"mean"|"total" what to make of a game's positions; "last" unless given
---@field per? "game"|"side" one figure as the side to move sees it, or one for each side
---@field phase? Names|Wrap
---@field when? PositionConditions

---Its sets and conditions are worked out on the true position, as the side that looks sees them.
---@class HideRule: Rule
---@field pieces? Set|Wrap
---@field kinds? Set|Wrap pieces that show without their kind
---@field variables? Names|Wrap
---@field hands? boolean true if it has `pieces` or `kinds`
---@field moves? Names|Wrap rules whose moves are unseen
---@field whose? Who whose hands, variables and moves are meant; "enemies" unless given
---@field spots? Set|Wrap where the variables of spots and pieces are hidden
---@field phase? Names|Wrap
---@field when? PositionConditions

---@class SimultaneousRule: Rule
---@field phase? Names|Wrap
---@field when? PositionConditions
---@field effect? EffectList|Wrap runs when all of the moves have been made
---@field says? Words

---The fields of any rule, or for one condition `test`, `reason` and `source`.
---@class Amendment: ChanceRule, PriorityRule, TriggerRule, EndingRule, StartRule, ScoreRule, MeasureRule, HideRule
---@field test? Set|function|Wrap
---@field note? string a sentence to add to the rule's text

---@class PhaseFields
---@field prompt? string completes "Red to ..."
---@field reason? Words told when a move of another phase is tried
---@field source? string
---@field setup? boolean its moves arrange the pieces, so `auto` may make them

---With a glyph or an emblem, it shows on the board where it is set.
---@class VariableFields: Mark
---@field per? "game"|"side"|"piece"|"spot" "game" unless given
---@field type? "flag"|"number"|"spot"|"side" "number" if `initial` is one, or else "flag"
---@field initial? boolean|integer|string
---@field clock? boolean it only counts time, so `repeated` ignores it
---@field lasts? "game"|"turn" with "turn", it goes back to its initial value as each turn ends

---@class TimerFields: Mark
---@field per? "game"|"side"|"piece"|"spot" "game" unless given
---@field initial? integer a timer that runs from the start of the game, whose first turn counts

---How something shows on the board.
---@class Mark
---@field label? string for the legend; the name unless given
---@field glyph? string one character; a terminal shows only what has one
---@field emblem? string for pictures: an SVG path in a box of 100 by 100
---@field color? string for pictures: a name or "#rrggbb"

---@class NoteRule: Rule, Mark
---@field shows? Set the spots to mark, as each side sees them

---@class Game
---@field options table<string, any> the options' values
---@field sides Side[] those in play, in turn order
---@field names table<Side, string> their names for people
---@field kinds string[]
game = {}

---Declares a phase. The game starts in the first; if its first Lua file declares none, that is "play".
---@param name string
---@return fun(fields: PhaseFields)
function game:phase(name) end

---Declares something for the game to remember. After `game:variable "last" { type = "spot" }`, the effect
---`assign("last", moved)` keeps where a move lands, and `has "last"` is that spot.
---@param name string
---@return fun(fields: VariableFields)
function game:variable(name) end

---Declares a number variable that counts down as turns start, and an event of the same name for when it reaches 0.
---A side's or a piece's counts its owner's turns, and any other counts every turn. Start it with `assign`. For a
---piece or a spot, `landing` is that spot during the event.
---@param name string
---@return fun(fields: TimerFields)
function game:timer(name) end

---Declares an event for `raise` and `on`.
---@param name string
function game:event(name) end

---Sets up the first position. The board starts empty.
---@param name string
---@return fun(fields: StartRule)
function game:start(name) end

---A way for a side to move.
---@param name string
---@return fun(fields: MoveRule)
function game:move(name) end

---A move by chance. While chance has a move, no side has.
---@param name string
---@return fun(fields: ChanceRule)
function game:chance(name) end

---Forbids the moves that meet all its conditions.
---@param name string
---@return fun(fields: ForbidRule)
function game:forbid(name) end

---If any move meets all its conditions, only those are legal; with `most`, only the best of them.
---@param name string
---@return fun(fields: PriorityRule)
function game:priority(name) end

---Does something when an event happens.
---@param name string
---@return fun(fields: TriggerRule)
function game:trigger(name) end

---Ends the game. Endings run after the triggers of their event, and the first that applies decides.
---@param name string
---@return fun(fields: EndingRule)
function game:ending(name) end

---On these spots pieces stand side by side, and not in a stack. Any of them can move, and `mine`, `kind` and the like
---hold if they do for any.
---@param name string
---@return fun(fields: SharedRule)
function game:shared(name) end

---Gives points. A side's score is the sum of all such rules in the position as it now is.
---@param name string
---@return fun(fields: ScoreRule)
function game:score(name) end

---A figure that `parlor sim` and `parlor compare` take of each game. It has no effect on play.
---@param name string
---@return fun(fields: MeasureRule)
function game:measure(name) end

---Keeps something from the sides, each of which then plays from its own view.
---@param name string
---@return fun(fields: HideRule)
function game:hide(name) end

---Moves that a side may put to the umpire although its view does not allow them. It has no effect of its own.
---@param name string
---@return fun(fields: MoveRule)
function game:try(name) end

---Has the sides choose their moves unseen, and then makes them together.
---@param name string
---@return fun(fields: SimultaneousRule)
function game:simultaneous(name) end

---A rule in words only, which may mark the spots that it speaks of.
---@param name string
---@return fun(fields: NoteRule)
function game:note(name) end

---Gives new values to some fields of "rule", of "rule.condition", or of "*.condition" in every rule.
---@param target string
---@return fun(fields: Amendment)
function game:change(target) end

---Adds to a rule's conditions, effect and other lists.
---@param rule string
---@return fun(fields: Amendment)
function game:extend(rule) end

---Gives a rule wholly new fields, in its old place in the list.
---@param rule string
---@return fun(fields: Amendment)
function game:replace(rule) end

---Removes each "rule", "rule.condition" or "*.condition".
---@param targets Names
function game:remove(targets) end

---How good a position is for `pos.side`; the computer searches with it. `inherited` is the previous hook.
---@param hook fun(pos: Position, inherited: fun(pos: Position): number): number
function game:evaluate(hook) end

---A line to show beside the board.
---@param hook fun(pos: Position, inherited: fun(pos: Position): string): string?
function game:status(hook) end

---Stops loading with an error at the place where the option was set.
---@param name string
---@param reason string
function game:refuse_option(name, reason) end

---What the earlier Lua files of this ruleset and its ancestors have returned, merged.
---@type table<string, any>
parent = {}
