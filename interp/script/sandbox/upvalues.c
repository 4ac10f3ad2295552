/* Finds state that hides in upvalues. STORE_UPVALUES maps each frozen function to its upvalues' values. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "script/sandbox/guard.h"

enum { MOST_CHANGES = 200, STACK_NEEDED = 8 };

typedef struct {
    const void *id; /* functions that share an upvalue share this */
    const char *name;
    Location at;
    bool assigned_here;
} Change;

void upvalues_note(lua_State *lua, int index) {
    /* parlor's own functions keep no state, and they are most of what a check would go through. */
    if (!sandbox_function_start(lua, index).source) return;
    int top = lua_gettop(lua), store = top + 1;
    store_push(lua, STORE_UPVALUES);
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, store) == LUA_TNIL) {
        lua_pushvalue(lua, index);
        lua_newtable(lua);
        for (int i = 1; lua_getupvalue(lua, index, i); i++) lua_rawseti(lua, -2, i);
        lua_rawset(lua, store);
    }
    lua_settop(lua, top);
}

static bool is_nan(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TNUMBER && isnan(lua_tonumber(lua, index));
}

static bool top_two_are_same(lua_State *lua) {
    if (is_nan(lua, -1)) return is_nan(lua, -2);
    return lua_rawequal(lua, -1, -2) && lua_isinteger(lua, -1) == lua_isinteger(lua, -2);
}

/* The first line from `first` to `last` that has `name =`, or 0. */
static int find_assignment(const Source *source, int first, int last, const char *name) {
    size_t ignored, length = strlen(name);
    const char *at = source_line(source, first, &ignored);
    for (int line = first; at && *at && line <= last; line += *at++ == '\n') {
        bool joined = at > source->text && (is_name_character(at[-1]) || at[-1] == '.');
        if (joined || strncmp(at, name, length) != 0) continue;
        const char *after = at + length + strspn(at + length, " \t");
        if (after[0] == '=' && after[1] != '=') return line;
    }
    return 0;
}

static Change describe_change(lua_State *lua, int function, int upvalue, const char *name) {
    Change change = {.id = lua_upvalueid(lua, function, upvalue), .name = name};
    lua_Debug info;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">S", &info);
    const Chunk *chunk = chunk_named(sandbox_of(lua), info.source);
    if (!chunk || chunk->trusted) return change;
    int first = info.linedefined > 0 ? info.linedefined : 1;
    int line = find_assignment(chunk->source, first, info.lastlinedefined, name);
    change.assigned_here = line > 0;
    change.at = line ? source_find(chunk->source, line, 0, name)
                     : source_find(chunk->source, first, info.lastlinedefined - first, name);
    return change;
}

static int compare_changes(const void *first, const void *second) {
    const Change *a = first, *b = second;
    if (a->assigned_here != b->assigned_here) return a->assigned_here ? -1 : 1;
    int paths = strcmp(a->at.source ? a->at.source->path : "", b->at.source ? b->at.source->path : "");
    if (paths) return paths;
    return a->at.line != b->at.line ? a->at.line - b->at.line : strcmp(a->name, b->name);
}

static int find_changes(lua_State *lua, Change *changes) {
    int count = 0, function = lua_gettop(lua) + 2, noted = function + 1;
    store_push(lua, STORE_UPVALUES);
    for (lua_pushnil(lua); lua_next(lua, function - 1); lua_pop(lua, 1)) {
        const char *name;
        for (int i = 1; (name = lua_getupvalue(lua, function, i)); i++) {
            lua_rawgeti(lua, noted, i);
            if (!top_two_are_same(lua) && count < MOST_CHANGES)
                changes[count++] = describe_change(lua, function, i, name);
            lua_pop(lua, 2);
        }
    }
    lua_pop(lua, 1);
    return count;
}

bool sandbox_check_upvalues(Sandbox *sandbox, Report *report) {
    if (!lua_checkstack(sandbox->lua, STACK_NEEDED)) return report_out_of_memory(report);
    Change changes[MOST_CHANGES];
    int count = find_changes(sandbox->lua, changes);
    qsort(changes, (size_t)count, sizeof *changes, compare_changes);
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (changes[first].id != changes[i].id) first++;
        if (first < i) continue;
        report_error(report, changes[i].at,
                     "the upvalue `%s` changed during play, which undo, saving and the computer cannot "
                     "follow; " STATE_ADVICE,
                     changes[i].name);
    }
    return count == 0;
}
