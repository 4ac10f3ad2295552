/* Remembers the sets and effects that hooks make, since a hook that says `rank(1)` says it at every call.
 *
 * A function is memoised when it is given only names, whole numbers, booleans and sets. A remembered result
 * is charged just what it cost to make, so the work of a call does not depend on the calls before it. */
#include "script/bridge.h"

enum { MEMO_BITS = 9, MEMO_SIZE = 1 << MEMO_BITS, MOST_ARGUMENTS = 8, COST_OF_A_RESULT = 32 };
enum { UPVALUE_FUNCTION = 1, UPVALUE_PATTERN };

typedef struct {
    const void *function;
    int64_t call_site;
    uint32_t types; /* four bits for each argument */
    int count;
    uint64_t values[MOST_ARGUMENTS];
} MemoKey;

/* Its result and its arguments are in a Lua table, which keeps the addresses in the key from being reused.
 * Sets that a hook has made can be of any size, so an entry with such an argument is in a weak table. */
typedef struct MemoEntry {
    MemoKey key;
    SandboxCost cost;
} MemoEntry;

static int slot_of(int entry, int argument) {
    return entry * (MOST_ARGUMENTS + 1) + argument + 1;
}

/* The arguments are on the stack from `first` up. False if one may differ the next time, as a table may. */
static bool read_key(lua_State *lua, int first, MemoKey *key, bool *is_weak) {
    key->count = lua_gettop(lua) - first + 1;
    if (key->count > MOST_ARGUMENTS) return false;
    for (int i = 0; i < key->count; i++) {
        int index = first + i, type = lua_type(lua, index);
        const Expr *set = type == LUA_TUSERDATA ? test_object(lua, index, TYPE_SET) : NULL;
        if (set) {
            key->values[i] = (uintptr_t)set;
            *is_weak |= set->is_temporary;
        } else if (type == LUA_TSTRING && lua_rawlen(lua, index) <= MAX_NAME_LENGTH) {
            key->values[i] = (uintptr_t)lua_topointer(lua, index);
        } else if (type == LUA_TNUMBER && lua_isinteger(lua, index)) {
            key->values[i] = (uint64_t)lua_tointeger(lua, index);
        } else if (type == LUA_TBOOLEAN || type == LUA_TNIL) {
            key->values[i] = (uint64_t)lua_toboolean(lua, index);
        } else {
            return false;
        }
        key->types = key->types << 4 | (uint32_t)type;
    }
    return true;
}

static int entry_for(const MemoKey *key) {
    uint64_t hash = ((uintptr_t)key->function + (uint64_t)key->call_site) * HASH_MULTIPLIER;
    for (int i = 0; i < key->count; i++) hash = ((hash ^ hash >> 32) + key->values[i]) * HASH_MULTIPLIER;
    return (int)(hash >> (64 - MEMO_BITS));
}

static bool same_key(const MemoKey *a, const MemoKey *b) {
    bool same = a->function == b->function && a->call_site == b->call_site && a->types == b->types &&
                a->count == b->count;
    for (int i = 0; same && i < a->count; i++) same = a->values[i] == b->values[i];
    return same;
}

/* Pushes an entry's result from the table on top of the stack, unless it or an argument has been collected.
 */
static bool push_remembered(lua_State *lua, int entry, const MemoKey *key, bool is_weak) {
    for (int i = 0; is_weak && i < key->count; i++) {
        if ((key->types >> 4 * (key->count - 1 - i) & 15) != LUA_TUSERDATA) continue;
        bool is_gone = lua_rawgeti(lua, -1, slot_of(entry, i + 1)) == LUA_TNIL;
        lua_pop(lua, 1);
        if (is_gone) return false;
    }
    if (lua_rawgeti(lua, -1, slot_of(entry, 0)) != LUA_TNIL) return true;
    lua_pop(lua, 1);
    return false;
}

static void call_with_arguments(lua_State *lua, int first, int count) {
    lua_pushvalue(lua, lua_upvalueindex(UPVALUE_FUNCTION));
    for (int i = 0; i < count; i++) lua_pushvalue(lua, first + i);
    lua_call(lua, count, 1);
}

/* The result is on top of the stack, and the table is under it. */
static void remember(lua_State *lua, int first, int entry, const MemoKey *key, SandboxCost cost) {
    const Expr *set = test_object(lua, -1, TYPE_SET);
    if (set && set->missing) return; /* it holds the line that made it */
    MemoEntry *kept = &script_of(lua)->memo[entry];
    kept->key.function = NULL; /* in case memory runs out below */
    for (int i = 0; i <= key->count; i++) {
        lua_pushvalue(lua, i ? first + i - 1 : -1);
        lua_rawseti(lua, -3, slot_of(entry, i));
    }
    *kept = (MemoEntry){*key, cost};
}

/* Pushes what the function in the first upvalue returns for the arguments from `first` up. */
static void push_result(lua_State *lua, int first, int64_t call_site) {
    Script *script = script_of(lua);
    MemoKey key = {.function = lua_topointer(lua, lua_upvalueindex(UPVALUE_FUNCTION)),
                   .call_site = call_site};
    bool is_weak = false;
    if (script->loading || !read_key(lua, first, &key, &is_weak)) {
        lua_pushvalue(lua, lua_upvalueindex(UPVALUE_FUNCTION));
        lua_insert(lua, first);
        lua_call(lua, lua_gettop(lua) - first, 1);
        return;
    }
    if (!script->memo) script->memo = ARENA_NEW(&script->game.arena, MemoEntry, MEMO_SIZE);
    if (!script->memo) game_out_of_memory(&script->game);
    check_game(lua);
    int entry = entry_for(&key);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, is_weak ? script->weak_results : script->results);
    SandboxCost cost = script->memo[entry].cost;
    if (!same_key(&script->memo[entry].key, &key) || !push_remembered(lua, entry, &key, is_weak)) {
        SandboxMark start = sandbox_mark(lua);
        call_with_arguments(lua, first, key.count);
        remember(lua, first, entry, &key, sandbox_cost_since(lua, start));
        cost = sandbox_cost_since(lua, start);
        sandbox_refund(lua, start);
    }
    script->game.budget.recalled += cost.work;
    cost.work += COST_OF_A_RESULT + script->game.spec->side_count * script->game.words / 2;
    sandbox_charge_cost(lua, cost);
}

static int call_memoised(lua_State *lua) {
    push_result(lua, 1, 0);
    return 1;
}

bool is_set_maker(lua_State *lua, int index) {
    return lua_tocfunction(lua, index) == call_memoised;
}

static void memoise(lua_State *lua) {
    lua_pushcclosure(lua, call_memoised, 1);
}

/* core.memoise(function), for one that makes a set from its arguments alone. */
static int core_memoise(lua_State *lua) {
    lua_settop(lua, 1);
    memoise(lua);
    return 1;
}

/* An effect holds the line that made it, for its errors, so each line has its own. */
static int apply_memoised(lua_State *lua) {
    const PositionHandle *handle = check_position(lua, 1);
    const Effect *pattern = lua_touserdata(lua, lua_upvalueindex(UPVALUE_PATTERN));
    const Expr *set = pattern && lua_gettop(lua) == 2 ? test_object(lua, 2, TYPE_SET) : NULL;
    if (!set) push_result(lua, 2, sandbox_call_site(lua));
    Effect effect = set ? *pattern : *(const Effect *)check_object(lua, -1, TYPE_EFFECT);
    if (set) effect.set = set;
    play_effect(check_changeable(lua, handle), &effect);
    check_game(lua);
    return 0;
}

/* core.applying(function, pattern): a method that applies the effect which the function makes of its
 * arguments. If the optional pattern is given, a lone set takes the place of that effect's own, and nothing
 * is made. */
static int core_applying(lua_State *lua) {
    lua_settop(lua, UPVALUE_PATTERN);
    lua_pushcclosure(lua, apply_memoised, UPVALUE_PATTERN);
    return 1;
}

void open_memo(lua_State *lua) {
    static const luaL_Reg CORE[] = {{"memoise", core_memoise}, {"applying", core_applying}, {NULL, NULL}};
    static const char *const OPERATORS[] = {"__bor", "__band", "__sub", "__bnot"};
    luaL_setfuncs(lua, CORE, 0);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script_of(lua)->metatables[TYPE_SET]);
    for (size_t i = 0; i < sizeof OPERATORS / sizeof *OPERATORS; i++) {
        lua_getfield(lua, -1, OPERATORS[i]);
        memoise(lua);
        lua_setfield(lua, -2, OPERATORS[i]);
    }
    lua_pop(lua, 1);
}
