/* Makes everything that a value reaches read-only. It works from a list, since chains of tables can be far
 * deeper than the C stack. */
#include "script/sandbox/guard.h"
#include "script/sandbox/library.h"

typedef struct {
    lua_State *lua;
    int seen, found; /* stack indexes of a set and of a list */
    lua_Integer count;
} Search;

static int frozen_length(lua_State *lua) {
    guard_push_contents(lua, 1);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, -1));
    return 1;
}

/* An `__index` function must be given the frozen table, never its changeable contents. */
static int read_absent_from_contents(lua_State *lua) {
    lua_copy(lua, lua_upvalueindex(1), 1);
    return guard_read_absent(lua);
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

static void freeze_table(lua_State *lua, int table) {
    guard_push_own(lua, table);
    int guard = lua_gettop(lua);
    lua_newtable(lua);
    guard_copy_entries(lua, table);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, guard, GUARD_CONTENTS);
    lua_setfield(lua, guard, "__index");
    if (lua_getfield(lua, guard, "__len") == LUA_TNIL) {
        lua_pushcfunction(lua, frozen_length);
        lua_setfield(lua, guard, "__len");
    }
    lua_settop(lua, guard);
    lua_setmetatable(lua, table);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        meter_charge(lua, 1);
        lua_copy(lua, -2, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    guard_forward_absent(lua, table);
}

/* Pops a value, and lists it if it is new and can lead to others. */
static void reach(Search *search) {
    lua_State *lua = search->lua;
    int value = lua_gettop(lua), type = lua_type(lua, value);
    meter_charge(lua, 1);
    if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TUSERDATA) {
        const void *address = lua_topointer(lua, value);
        if (lua_rawgetp(lua, search->seen, address) == LUA_TNIL) {
            lua_pushboolean(lua, true);
            lua_rawsetp(lua, search->seen, address);
            lua_pushvalue(lua, value);
            lua_rawseti(lua, search->found, ++search->count);
        }
    }
    lua_settop(lua, value - 1);
}

static void reach_entries(Search *search, int table) {
    for (lua_pushnil(search->lua); lua_next(search->lua, table);) {
        reach(search);
        lua_pushvalue(search->lua, -1);
        reach(search);
    }
}

static void visit_table(Search *search, int table) {
    lua_State *lua = search->lua;
    if (guard_push_contents(lua, table)) return;
    guard_refresh(lua, table);
    if (guard_push_slot(lua, table, GUARD_ORIGIN) != LUA_TNIL) guard_refresh(lua, -1);
    reach_entries(search, table);
    if (lua_getmetatable(lua, table)) reach_entries(search, lua_gettop(lua));
    freeze_table(lua, table);
}

static void visit_function(Search *search, int function) {
    lua_State *lua = search->lua;
    lua_CFunction native = lua_tocfunction(lua, function);
    if (native == library_pairs_step || native == library_gmatch_step) {
        lua_pushnil(lua);
        lua_setupvalue(lua, function, 1);
    }
    if (native) return;
    upvalues_note(lua, function);
    for (int i = 1; lua_getupvalue(lua, function, i); i++) reach(search);
}

void sandbox_freeze(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    int top = lua_gettop(lua), value = top + 3;
    Search search = {.lua = lua, .seen = top + 1, .found = top + 2};
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushvalue(lua, index);
    reach(&search);
    for (lua_Integer next = 1; next <= search.count; next++) {
        int type = lua_rawgeti(lua, search.found, next);
        if (type == LUA_TTABLE)
            visit_table(&search, value);
        else if (type == LUA_TFUNCTION)
            visit_function(&search, value);
        else
            for (int i = 1; lua_getiuservalue(lua, value, i) != LUA_TNONE; i++) reach(&search);
        lua_settop(lua, value - 1);
    }
    lua_settop(lua, top);
}
