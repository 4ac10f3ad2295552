#include "script/sandbox/guard.h"

#include <string.h>

#include "base/names.h"

enum { TABLE = 1, KEY, VALUE };

#define OUTSIDE "they cannot reach files, programs or the clock"
#define ONE_FILE "a rule file cannot load other code; to build on another ruleset, use `extends`"
#define LAST_MOVE                                                                                            \
    "to keep where the last move landed, declare `game:variable \"last\" { type = \"spot\" }`, give "        \
    "the move `effect = assign(\"last\", moved)`, and read `has \"last\"`"
#define CHANCE "chance is a move, so that undo, saving and the computer can follow it; declare a chance move"

static const struct {
    const char *noun, *name, *reason;
} ABSENT_NAMES[] = {
    {"global", "io", OUTSIDE},
    {"global", "os", OUTSIDE},
    {"global", "package", ONE_FILE},
    {"global", "require", ONE_FILE},
    {"global", "load", ONE_FILE},
    {"global", "loadstring", ONE_FILE},
    {"global", "loadfile", ONE_FILE},
    {"global", "dofile", ONE_FILE},
    {"global", "debug", "it could undo the sandbox; use `print` to see what a rule does"},
    {"global", "warn", "use `print`"},
    {"global", "collectgarbage", "its answers differ from run to run, and memory is freed without it"},
    {"global", "coroutine", "a paused function is state that undo and saving cannot follow; " STATE_ADVICE},
    {"global", "_G", "they keep no state in globals; " STATE_ADVICE},
    {"global", "pos", "it is a hook's argument, so put the code in `function(pos) ... end`"},
    {"global", "move", "it is a hook's argument, so put the code in `function(pos, move) ... end`"},
    {"global", "count", "a test counts by `at_least(n, set)`, and a hook by `pos:count(set)`"},
    {"global", "last", LAST_MOVE},
    {"global", "last_move", LAST_MOVE},
    {"global", "yes", "write `true`"},
    {"global", "no", "write `false`"},
    {"global", "unpack", "write `table.unpack`"},
    {"math function", "random", CHANCE},
    {"math function", "randomseed", CHANCE},
    {"string function", "dump", "they cannot make or load bytecode"},
};

/* Why a standard name is missing from a strict table whose keys are `noun`s, or NULL. */
static const char *why_absent(const char *noun, const char *name) {
    for (size_t i = 0; i < sizeof ABSENT_NAMES / sizeof *ABSENT_NAMES; i++)
        if (strcmp(ABSENT_NAMES[i].noun, noun) == 0 && strcmp(ABSENT_NAMES[i].name, name) == 0)
            return ABSENT_NAMES[i].reason;
    return NULL;
}

int guard_push_slot(lua_State *lua, int index, GuardSlot slot) {
    if (!lua_getmetatable(lua, index)) {
        lua_pushnil(lua);
        return LUA_TNIL;
    }
    int type = lua_rawgeti(lua, -1, slot);
    lua_replace(lua, -2);
    return type;
}

bool guard_push_contents(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    if (guard_push_slot(lua, index, GUARD_CONTENTS) != LUA_TNIL) return true;
    lua_copy(lua, index, -1);
    return false;
}

void guard_copy_entries(lua_State *lua, int from) {
    from = lua_absindex(lua, from);
    for (lua_pushnil(lua); lua_next(lua, from);) {
        if (sandbox_of(lua)->depth > 0) meter_charge(lua, 1);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
}

/* Of two names that are equally near, the first in the alphabet wins, whatever order the table has. */
static void offer_keys(lua_State *lua, int index, Suggestion *suggestion) {
    guard_push_contents(lua, index);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        meter_charge(lua, MAX_NAME_LENGTH);
        if (lua_type(lua, -2) != LUA_TSTRING) continue;
        const char *name = lua_tostring(lua, -2);
        Suggestion alone = {.typed = suggestion->typed};
        suggestion_offer(&alone, name);
        if (alone.best && suggestion->best && alone.distance == suggestion->distance &&
            strcmp(name, suggestion->best) < 0)
            suggestion->best = NULL;
        suggestion_offer(suggestion, name);
    }
    lua_pop(lua, 1);
}

void sandbox_set_adviser(Sandbox *sandbox, SandboxAdviser *adviser) {
    sandbox->adviser = adviser;
}

static int raise_unknown(lua_State *lua, const char *noun, bool assigning) {
    const char *name = sandbox_push_text(lua, KEY);
    if (assigning && strcmp(noun, "global") == 0)
        return luaL_error(lua, "assignment to the undeclared global `%s`; write `local %s`", name, name);
    const char *absence = assigning ? NULL : why_absent(noun, name);
    if (absence) return luaL_error(lua, "rulesets have no %s `%s`: %s", noun, name, absence);
    SandboxAdviser *adviser = strcmp(noun, "global") == 0 ? sandbox_of(lua)->adviser : NULL;
    const char *advice = adviser ? adviser(lua, TABLE, name) : NULL;
    if (advice) return luaL_error(lua, "unknown global `%s`; %s", name, advice);
    Suggestion suggestion = {.typed = name};
    if (lua_type(lua, KEY) == LUA_TSTRING) {
        offer_keys(lua, TABLE, &suggestion);
        if (guard_push_slot(lua, TABLE, GUARD_INDEX) == LUA_TTABLE) offer_keys(lua, -1, &suggestion);
    }
    return luaL_error(lua, "%s %s `%s`%s", assigning ? "cannot add the" : "unknown", noun, name,
                      suggestion_phrase(&suggestion));
}

/* Reads through the `__index` on top of the stack, as Lua would. */
static void read_inherited(lua_State *lua) {
    if (lua_isfunction(lua, -1)) {
        lua_pushvalue(lua, TABLE);
        lua_pushvalue(lua, KEY);
        lua_call(lua, 2, 1);
    } else {
        lua_pushvalue(lua, KEY);
        lua_gettable(lua, -2);
    }
}

static int read_absent(lua_State *lua) {
    if (guard_push_slot(lua, TABLE, GUARD_INDEX) != LUA_TNIL) read_inherited(lua);
    if (!lua_isnil(lua, -1) || guard_push_slot(lua, TABLE, GUARD_NOUN) == LUA_TNIL) return 1;
    return raise_unknown(lua, lua_tostring(lua, -1), false);
}

/* An `__index` function must be given the frozen table, never its changeable contents. */
static int read_absent_from_contents(lua_State *lua) {
    lua_copy(lua, lua_upvalueindex(1), 1);
    return read_absent(lua);
}

void guard_forward_absent(lua_State *lua, int index) {
    int top = lua_gettop(lua), contents = top + 1;
    bool frozen = guard_push_contents(lua, index);
    bool strict = guard_push_slot(lua, index, GUARD_NOUN) != LUA_TNIL;
    int inherited = guard_push_slot(lua, index, GUARD_INDEX);
    if (frozen && (strict || inherited != LUA_TNIL)) {
        lua_createtable(lua, 0, 1);
        if (strict || inherited == LUA_TFUNCTION) {
            lua_pushvalue(lua, index);
            lua_pushcclosure(lua, read_absent_from_contents, 1);
        } else {
            lua_pushvalue(lua, -2);
        }
        lua_setfield(lua, -2, "__index");
        lua_setmetatable(lua, contents);
    }
    lua_settop(lua, top);
}

int guard_refuse_change(lua_State *lua) {
    const char *what = "this table";
    if (lua_type(lua, KEY) == LUA_TSTRING) what = lua_pushfstring(lua, "`%s`", lua_tostring(lua, KEY));
    return luaL_error(lua, "cannot change %s: tables are read-only once the rules have loaded; " STATE_ADVICE,
                      what);
}

static int write_guarded(lua_State *lua) {
    guard_push_contents(lua, TABLE);
    lua_pushvalue(lua, KEY);
    if (lua_rawget(lua, -2) != LUA_TNIL) return guard_refuse_change(lua);
    if (guard_push_slot(lua, TABLE, GUARD_NOUN) != LUA_TNIL)
        return raise_unknown(lua, lua_tostring(lua, -1), true);
    /* A function may keep the value in the position; whatever else it can reach is frozen too. */
    if (guard_push_slot(lua, TABLE, GUARD_NEWINDEX) != LUA_TFUNCTION) return guard_refuse_change(lua);
    lua_insert(lua, TABLE);
    lua_settop(lua, VALUE + 1);
    lua_call(lua, VALUE, 0);
    return 0;
}

/* Moves the guard's metamethod to `slot`, and puts `function` in its place. */
static void intercept(lua_State *lua, const char *event, GuardSlot slot, lua_CFunction function) {
    lua_getfield(lua, -1, event);
    lua_rawseti(lua, -2, slot);
    lua_pushcfunction(lua, function);
    lua_setfield(lua, -2, event);
}

void guard_push_own(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    lua_createtable(lua, GUARD_ORIGIN, 4);
    if (lua_getmetatable(lua, index)) {
        lua_insert(lua, -2);
        guard_copy_entries(lua, -2);
        lua_remove(lua, -2);
    }
    lua_pushnil(lua);
    lua_rawseti(lua, -2, GUARD_ORIGIN);
    lua_getfield(lua, -1, "__newindex");
    bool intercepted = lua_tocfunction(lua, -1) == write_guarded;
    lua_pop(lua, 1);
    if (intercepted) return;
    intercept(lua, "__index", GUARD_INDEX, read_absent);
    intercept(lua, "__newindex", GUARD_NEWINDEX, write_guarded);
}

void sandbox_make_strict(lua_State *lua, int index, const char *noun) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    guard_push_own(lua, index);
    lua_pushstring(lua, noun);
    lua_rawseti(lua, -2, GUARD_NOUN);
    lua_setmetatable(lua, index);
    guard_forward_absent(lua, index);
}
