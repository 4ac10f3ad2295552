/* Remembers what a hook says of a spot when it has not looked at the position, as a `lands` function that
 * indexes a table does not. Tables are frozen, so unless a ruleset assigns to upvalues, such an answer
 * depends only on the side, the spot and the die. It is charged just what it cost to find. */
#include "script/bridge.h"

enum { ANSWER_BITS = 12, MOST_SPOTS = 6 };

typedef struct KnownAnswer {
    const void *function;
    uint32_t question;
    int32_t work, library;
    bool truth;
    uint8_t count;
    Spot spots[MOST_SPOTS];
} KnownAnswer;

/* An outermost call costs a step more than a nested one, so they are kept apart. */
static uint32_t question_of(const Script *script, const HookCall *call) {
    uint32_t question = (uint32_t)call->die * MAX_SIDES + (uint32_t)call->side;
    question = (question * 2 + (call->wanted == ANSWER_SPOTS)) * 2 + (script->hook_depth > 0);
    return question << 16 | *call->spot;
}

static KnownAnswer *place_of(const Script *script, Hook hook, uint32_t question) {
    return &script->answers[((uintptr_t)hook.function + question) * HASH_MULTIPLIER >> (64 - ANSWER_BITS)];
}

void answers_open(lua_State *lua) {
    Script *script = script_of(lua);
    if (script->assigns_upvalues) return;
    lua_newtable(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->functions);
    for (lua_pushnil(lua); lua_next(lua, -2);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -5);
    }
    lua_pop(lua, 1);
    script->lasting_functions = luaL_ref(lua, LUA_REGISTRYINDEX);
}

bool answers_recall(Script *script, Hook hook, HookCall *call) {
    if (!script->answers) return false;
    uint32_t question = question_of(script, call);
    const KnownAnswer *known = place_of(script, hook, question);
    if (known->function != hook.function || known->question != question ||
        !sandbox_try_charge(script->sandbox, (SandboxCost){known->work, known->library}))
        return false;
    script->game.budget.recalled += known->work;
    call->truth = known->truth;
    if (call->wanted != ANSWER_SPOTS || !known->truth) return true;
    set_clear(call->spots, script->game.words);
    for (int i = 0; i < known->count; i++) set_add(call->spots, known->spots[i]);
    return true;
}

/* A function that a hook has made may see that hook's locals change, and may be collected. */
static bool is_lasting(const Script *script, Hook hook) {
    lua_State *lua = sandbox_state(script->sandbox);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->lasting_functions);
    bool lasts = lua_rawgetp(lua, -1, hook.function) != LUA_TNIL;
    lua_pop(lua, 2);
    return lasts;
}

bool answers_remember(Script *script, Hook hook, const HookCall *call, SandboxCost cost) {
    Game *game = &script->game;
    bool has_spots = call->wanted == ANSWER_SPOTS && call->truth;
    if ((has_spots && set_count(call->spots, game->words) > MOST_SPOTS) || !is_lasting(script, hook))
        return true;
    if (!script->answers) script->answers = ARENA_NEW(&game->arena, KnownAnswer, 1 << ANSWER_BITS);
    if (!script->answers) return game_out_of_memory(game);
    KnownAnswer answer = {hook.function, question_of(script, call), (int32_t)cost.work, (int32_t)cost.library,
                          .truth = call->truth};
    if (has_spots)
        FOR_EACH_SPOT (spot, call->spots, game->words) answer.spots[answer.count++] = (Spot)spot;
    *place_of(script, hook, answer.question) = answer;
    return true;
}
