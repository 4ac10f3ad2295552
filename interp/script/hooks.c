/* Calls a hook: pushes its arguments and reads its answer, all in protected mode. */
#include <math.h>

#include "script/bridge.h"

typedef struct {
    Hook hook;
    HookCall *call;
    PositionHandle *handle;
} Request;

/* Pushes this depth's position and move, which are made once and used for every call. */
static void push_handles(lua_State *lua, const Script *script) {
    lua_Integer first = 2 * (lua_Integer)script->hook_depth;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->handles);
    int table = lua_gettop(lua);
    if (lua_rawgeti(lua, table, first) == LUA_TNIL) {
        push_position(lua, 0);
        push_move(lua, -1);
        lua_rawseti(lua, table, first + 1);
        lua_rawseti(lua, table, first);
        lua_pop(lua, 1);
        lua_rawgeti(lua, table, first);
    }
    lua_rawgeti(lua, table, first + 1);
    lua_remove(lua, table);
}

static int push_arguments(lua_State *lua, Request *request) {
    const HookCall *call = request->call;
    int before = lua_gettop(lua);
    push_handles(lua, script_of(lua));
    request->handle = lua_touserdata(lua, -2);
    *request->handle = (PositionHandle){.pos = call->pos, .play = call->play, .side = call->side};
    MoveHandle *move = lua_touserdata(lua, -1);
    if (call->subject.move)
        *move = (MoveHandle){request->handle,     *call->subject.move,  call->side,
                             call->subject.piece, call->subject.target, call->play != NULL};
    else
        lua_pop(lua, 1);
    if (call->spot) push_spot(lua, *call->spot);
    if (call->die) lua_pushinteger(lua, call->die);
    return lua_gettop(lua) - before;
}

static void read_spots(lua_State *lua, const Request *request) {
    int words = script_of(lua)->game.words;
    Word *spots = request->call->spots;
    if (!lua_toboolean(lua, -1)) return;
    Viewpoint view = view_of(lua, request->handle);
    set_copy(spots, expr_spots(&view, check_set(lua, -1), spots), words);
    check_game(lua);
}

static void read_words(lua_State *lua, Text *words) {
    size_t length = 0;
    if (!lua_toboolean(lua, -1)) return;
    const char *bytes = lua_tolstring(lua, -1, &length);
    if (!bytes)
        luaL_error(lua, "this function must return a string, but it returned %s", describe_value(lua, -1));
    text_add_printable(words, bytes, length < LONGEST_SENTENCE ? length : LONGEST_SENTENCE, false);
}

static void read_answer(lua_State *lua, const Request *request) {
    HookCall *call = request->call;
    switch (call->wanted) {
    case ANSWER_NOTHING:
        if (test_object(lua, -1, TYPE_EFFECT))
            luaL_error(lua, "this function returns an effect, which does nothing; write pos:apply(effect)");
        break;
    case ANSWER_TRUTH:
        if (test_object(lua, -1, TYPE_SET))
            luaL_error(lua, "this function must say yes or no, but it returned a set; ask pos:any(set)");
        if (lua_type(lua, -1) == LUA_TNUMBER)
            luaL_error(lua, "this function must say yes or no, but it returned a number, and 0 is true in "
                            "Lua; compare it");
        call->truth = lua_toboolean(lua, -1);
        break;
    case ANSWER_NUMBER:
        if (lua_type(lua, -1) != LUA_TNUMBER)
            luaL_error(lua, "this function must return a number, but it returned %s",
                       describe_value(lua, -1));
        call->number = lua_tonumber(lua, -1);
        if (!isfinite(call->number)) luaL_error(lua, "this function must return a finite number");
        break;
    case ANSWER_SPOTS: read_spots(lua, request); break;
    case ANSWER_WORDS: read_words(lua, call->words); break;
    }
}

static int run_request(lua_State *lua) {
    Request *request = lua_touserdata(lua, 1);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script_of(lua)->functions);
    lua_rawgetp(lua, -1, request->hook.function);
    lua_call(lua, push_arguments(lua, request), 1);
    read_answer(lua, request);
    return 0;
}

bool script_call_hook(void *owner, Hook hook, HookCall *call) {
    Script *script = owner;
    Game *game = &script->game;
    lua_State *lua = sandbox_state(script->sandbox);
    if (script->hook_depth == MAX_LOOKAHEAD)
        return game_fail(game, hook.at,
                         "the limit of %d hooks within hooks is exceeded; this one may be using itself",
                         MAX_LOOKAHEAD);
    if (!lua_checkstack(lua, 2)) return game_out_of_memory(game);
    Request request = {hook, call, NULL};
    lua_pushcfunction(lua, run_request);
    lua_pushlightuserdata(lua, &request);
    script->hook_depth++;
    bool answered = sandbox_call(script->sandbox, 1, 0, hook.at, &game->faults);
    script->hook_depth--;
    if (request.handle) request.handle->pos = NULL;
    return answered;
}
