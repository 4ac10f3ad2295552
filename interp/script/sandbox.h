/* A Lua state that a stranger's code can run in: it reaches nothing outside, gives the same answers on every
 * run, and stops with a located error when it uses too much work, memory or stack.
 *
 * Code is either trusted (parlor's own Lua) or a ruleset's. Errors are located at the innermost line of a
 * ruleset's code. Functions that take a lua_State may raise Lua errors, so call them in protected mode. */
#pragma once

#include <lauxlib.h>
#include <lua.h>

#include "base/budget.h"
#include "base/report.h"

typedef struct Sandbox Sandbox;

/* Receives each line of `print`, free of control codes. */
typedef void SandboxPrinter(void *owner, Location at, const char *line);

/* `budget` and `owner` must outlive it, and the caller refills the budget. NULL when memory runs out. */
Sandbox *sandbox_new(Budget *budget, SandboxPrinter *printer, void *owner);
void sandbox_free(Sandbox *sandbox);
lua_State *sandbox_state(Sandbox *sandbox);

/* The owner given to sandbox_new, which is the Sandbox's first member so that every API call can afford it.
 */
static inline void *sandbox_owner(lua_State *lua) {
    return **(void ***)lua_getextraspace(lua);
}

/* Pushes a new table of the safe standard globals. */
void sandbox_push_library(lua_State *lua);

/* Compiles text (never bytecode) and pushes it as a function whose globals are the table at `environment`.
 * `source` must outlive the sandbox. */
void sandbox_load(lua_State *lua, const Source *source, int environment, bool trusted);

/* Makes reading an absent key of the table at `index`, or assigning a new one, an error that suggests the
 * nearest key. `noun` says what the keys are: "global", "option". */
void sandbox_make_strict(lua_State *lua, int index, const char *noun);

/* Says what to write for a name that the globals at `globals` lack, or gives NULL. It may push values. */
typedef const char *SandboxAdviser(lua_State *lua, int globals, const char *name);
void sandbox_set_adviser(Sandbox *sandbox, SandboxAdviser *adviser);

/* Like lua_pcall, and may be nested. On failure it leaves nothing on the stack and adds one error to
 * `report`, at `fallback` if no line of a ruleset was running. */
bool sandbox_call(Sandbox *sandbox, int arguments, int results, Location fallback, Report *report);

/* Raises an error that no `pcall` in a ruleset can stop, and that sandbox_call does not report: for a
 * failure that the caller has reported already. */
int sandbox_abort(lua_State *lua);

/* Draws on the budget for work done in C, and raises the limit's error if it runs out. */
void sandbox_charge(lua_State *lua, int64_t work);

/* These let a caller skip a piece of work that it has done before, and charge the same for it. The
 * cost since a mark leaves out memory, and so is the same each time that the same work is done. A refund
 * gives back everything that has been charged since the mark. */
typedef struct {
    int64_t work, library;
} SandboxCost;

typedef struct {
    Budget budget;
    int64_t memory_work;
} SandboxMark;

SandboxMark sandbox_mark(lua_State *lua);
SandboxCost sandbox_cost_since(lua_State *lua, SandboxMark mark);
void sandbox_refund(lua_State *lua, SandboxMark mark);
void sandbox_charge_cost(lua_State *lua, SandboxCost cost);

/* The same outside protected mode. False, and nothing is charged, if that would reach a limit. */
bool sandbox_try_charge(Sandbox *sandbox, SandboxCost cost);

/* A number for the line that sandbox_caller would give, which is quicker to find. */
int64_t sandbox_call_site(lua_State *lua);

/* The innermost running line of a ruleset's code, or NOWHERE. */
Location sandbox_caller(lua_State *lua);

/* The first line of the function at `index`, or NOWHERE if it is not a ruleset's. */
Location sandbox_function_start(lua_State *lua, int index);

/* Makes every table reachable from the value at `index` (through keys, values, metatables and the upvalues
 * of Lua functions) read-only, and notes the upvalues' values. Frozen tables still work with indexing, `#`,
 * `pairs`, `ipairs`, `next` and the table library; from C, use lua_geti, lua_getfield and luaL_len. */
void sandbox_freeze(lua_State *lua, int index);

/* Like lua_next, but in the fixed order of `pairs`, and frozen tables work too. */
bool sandbox_next(lua_State *lua, int index);

/* Pushes and returns what `tostring` gives: luaL_tolstring without addresses. */
const char *sandbox_push_text(lua_State *lua, int index);

/* Adds an error for each upvalue that has changed since sandbox_freeze. True if there is none. */
bool sandbox_check_upvalues(Sandbox *sandbox, Report *report);
