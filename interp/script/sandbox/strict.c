/* What happens when a strict or frozen table is asked for a key that it lacks, or is assigned to. */
#include <string.h>

#include "base/names.h"
#include "script/sandbox/guard.h"
#include "script/sandbox/library.h"

enum { TABLE = 1, KEY, VALUE };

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

static int raise_unknown(lua_State *lua, const char *noun, bool assigning) {
    const char *name = sandbox_push_text(lua, KEY);
    if (assigning && strcmp(noun, "global") == 0)
        return luaL_error(lua, "assignment to the undeclared global `%s`; write `local %s`", name, name);
    const char *absence = assigning ? NULL : library_absence(noun, name);
    if (absence) return luaL_error(lua, "rulesets have no %s `%s`: %s", noun, name, absence);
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

int guard_read_absent(lua_State *lua) {
    if (guard_push_slot(lua, TABLE, GUARD_INDEX) != LUA_TNIL) read_inherited(lua);
    if (!lua_isnil(lua, -1) || guard_push_slot(lua, TABLE, GUARD_NOUN) == LUA_TNIL) return 1;
    return raise_unknown(lua, lua_tostring(lua, -1), false);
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
    intercept(lua, "__index", GUARD_INDEX, guard_read_absent);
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
