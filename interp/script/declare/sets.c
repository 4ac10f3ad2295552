/* Sets and effects as Lua values. Each keeps alive, as its user value, whatever it points at. */
#include "script/bridge.h"

static const char *const SET_NAMES[] = {EXPR_TYPES(TABLE_NAME) NULL};
static const char *const EFFECT_NAMES[] = {EFFECT_TYPES(TABLE_NAME) NULL};

static Word *storage_of(Expr *expr) {
    return (Word *)(expr + 1);
}

static Expr *new_set(lua_State *lua, const Expr *model) {
    const Game *game = &script_of(lua)->game;
    size_t sets = expr_is_fixed(model) ? (size_t)game->spec->side_count : 0;
    Expr *expr = new_object(lua, TYPE_SET, sizeof *expr + sets * (size_t)game->words * sizeof(Word), 2);
    *expr = *model;
    expr->is_temporary = !script_of(lua)->loading;
    return expr;
}

static int finish_set(lua_State *lua, Expr *expr) {
    expr_finish(&script_of(lua)->game, expr, storage_of(expr));
    check_game(lua);
    if (expr->depth > MAX_SET_DEPTH || expr->parts > MAX_SET_PARTS)
        return luaL_error(lua, "the limit on a set (%d parts, %d deep) is exceeded; use computed(function)",
                          MAX_SET_PARTS, MAX_SET_DEPTH);
    return 1;
}

static void add_listed_spots(lua_State *lua, int index, Word *spots) {
    if (!lua_istable(lua, index)) {
        set_add(spots, check_name(lua, index, NAMES_SPOT));
        return;
    }
    for (lua_Integer i = 1; lua_geti(lua, index, i) != LUA_TNIL; i++) {
        sandbox_charge(lua, 1);
        set_add(spots, check_name(lua, -1, NAMES_SPOT));
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

/* Pushes a constant from the spots at `index`, or from a list of those with one item for each side. */
static int push_constant(lua_State *lua, int index, bool by_side) {
    const Game *game = &script_of(lua)->game;
    Expr *expr = new_set(lua, &(Expr){.type = EXPR_CONSTANT});
    for (int side = 0; side < game->spec->side_count; side++) {
        if (by_side)
            lua_geti(lua, index, side + 1);
        else
            lua_pushvalue(lua, index);
        add_listed_spots(lua, lua_gettop(lua), storage_of(expr) + (size_t)side * (size_t)game->words);
        lua_pop(lua, 1);
    }
    return finish_set(lua, expr);
}

const Expr *check_set(lua_State *lua, int index) {
    const Expr *expr = test_object(lua, index, TYPE_SET);
    if (expr) return expr;
    if (!lua_istable(lua, index) && lua_type(lua, index) != LUA_TSTRING)
        luaL_error(lua, "a set is needed here, but this is %s%s", describe_value(lua, index),
                   lua_isboolean(lua, index)
                       ? "; sets combine with &, |, - and ~, not with and, or, not or =="
                   : lua_isfunction(lua, index) ? "; wrap it in where(...), computed(...) or holds(...)"
                                                : "");
    index = lua_absindex(lua, index);
    push_constant(lua, index, false);
    lua_replace(lua, index);
    return lua_touserdata(lua, index);
}

static int combine(lua_State *lua, ExprType type) {
    Expr *expr = new_set(lua, &(Expr){.type = type, .a = check_set(lua, 1), .b = check_set(lua, 2)});
    for (int operand = 1; operand <= 2; operand++) {
        lua_pushvalue(lua, operand);
        lua_setiuservalue(lua, -2, operand);
    }
    return finish_set(lua, expr);
}

static int set_or(lua_State *lua) {
    return combine(lua, EXPR_UNION);
}

static int set_and(lua_State *lua) {
    return combine(lua, EXPR_INTERSECTION);
}

static int set_minus(lua_State *lua) {
    return combine(lua, EXPR_DIFFERENCE);
}

static int set_not(lua_State *lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_replace(lua, 1);
    return combine(lua, EXPR_DIFFERENCE);
}

static int set_misused(lua_State *lua) {
    return luaL_error(lua,
                      "a set has only a | b, a & b, a - b and ~a; it has no spots until there is a position, "
                      "so use at_least(n, set) in a rule, or pos:count(set) and pos:spots(set) in a hook");
}

static int set_called(lua_State *lua) {
    return luaL_error(lua,
                      "a set is not a function; if something else follows it here, put a comma between them");
}

/* core.set{type = ..., ...} */
static int core_set(lua_State *lua) {
    Script *script = script_of(lua);
    Expr model = {.type = field_choice(lua, 1, "type", SET_NAMES),
                  .a = field_object(lua, 1, "a", TYPE_SET),
                  .b = field_object(lua, 1, "b", TYPE_SET),
                  .number = field_integer(lua, 1, "number", 1),
                  .most = field_integer(lua, 1, "most", 0),
                  .index = field_integer(lua, 1, "index", -1),
                  .movement = field_movement(lua, 1),
                  .hook = field_hook(lua, 1, "hook")};
    field_by_side(lua, 1, "sides", model.sides);
    if (model.type == EXPR_MISSING) {
        model.message = field_string(lua, 1, "message");
        model.at = field_location(lua, 1);
    }
    if (model.type == EXPR_KIND && script->loading) script->watched_kinds[model.index] = true;
    if (model.type == EXPR_REPEATED && script->loading) {
        script->game.keeps_key_history = true;
        /* A plane for each kind makes the repetition key cheap, unless there are very many. */
        if (script->game.spec->kind_count <= 16) memset(script->watched_kinds, true, 16);
    }
    if (model.type == EXPR_REPEATED && !script->game.keeps_key_history)
        return luaL_error(lua, "call `repeated` once outside any hook, so that earlier positions are kept");
    Expr *expr = new_set(lua, &model);
    lua_pushvalue(lua, 1);
    lua_setiuservalue(lua, -2, 1);
    return finish_set(lua, expr);
}

/* core.constant(lists), with a list of spots for each side. */
static int core_constant(lua_State *lua) {
    return push_constant(lua, 1, true);
}

static int core_to_set(lua_State *lua) {
    check_set(lua, 1);
    lua_settop(lua, 1);
    return 1;
}

static int core_is_shared(lua_State *lua) {
    const Game *game = &script_of(lua)->game;
    const Expr *set = check_set(lua, 1);
    bool shared = false;
    for (int side = 1; set->type == EXPR_CONSTANT && side < game->spec->side_count; side++)
        for (int other = 0; other < side; other++)
            shared |= sets_meet(set->spots[side], set->spots[other], game->words);
    lua_pushboolean(lua, shared);
    return 1;
}

/* core.inspect(set): its type; "all" or "none" if it is always that; and the operands of &, | and -. */
static int core_inspect(lua_State *lua) {
    const Game *game = &script_of(lua)->game;
    const Expr *set = check_set(lua, 1);
    lua_createtable(lua, 0, 6);
    lua_pushstring(lua, SET_NAMES[set->type]);
    lua_setfield(lua, -2, "type");
    int count = 0;
    for (int side = 0; set->type == EXPR_CONSTANT && side < game->spec->side_count; side++)
        count += set_count(set->spots[side], game->words);
    bool is_full = count == game->board->spot_count * game->spec->side_count;
    lua_pushstring(lua, set->type != EXPR_CONSTANT ? NULL : !count ? "none" : is_full ? "all" : NULL);
    lua_setfield(lua, -2, "extent");
    lua_pushboolean(lua, set->reads_move);
    lua_setfield(lua, -2, "reads_move");
    lua_pushboolean(lua, set->has_alias || set->remembers);
    lua_setfield(lua, -2, "reads_rules");
    for (int operand = 1; operand <= 2; operand++) {
        lua_getiuservalue(lua, 1, operand);
        lua_rawseti(lua, -2, operand);
    }
    return 1;
}

/* core.define(alias, set) */
static int core_define(lua_State *lua) {
    Expr *alias = check_object(lua, 1, TYPE_SET);
    alias->a = check_set(lua, 2);
    lua_setiuservalue(lua, 1, 2);
    return 0;
}

/* core.effect{type = ..., ...} */
static int core_effect(lua_State *lua) {
    Effect *effect = new_object(lua, TYPE_EFFECT, sizeof *effect, 1);
    lua_pushvalue(lua, 1);
    lua_setiuservalue(lua, -2, 1);
    *effect = (Effect){.type = field_choice(lua, 1, "type", EFFECT_NAMES),
                       .first = field_object(lua, 1, "first", TYPE_EFFECT),
                       .second = field_object(lua, 1, "second", TYPE_EFFECT),
                       .set = field_object(lua, 1, "set", TYPE_SET),
                       .other = field_object(lua, 1, "other", TYPE_SET),
                       .movement = field_movement(lua, 1),
                       .index = field_integer(lua, 1, "index", -1),
                       .value = field_integer(lua, 1, "value", 0),
                       .hook = field_hook(lua, 1, "hook"),
                       .text = field_string(lua, 1, "text"),
                       .at = field_location(lua, 1)};
    field_by_side(lua, 1, "sides", effect->sides);
    int first = effect->first ? effect->first->depth : 0, second = effect->second ? effect->second->depth : 0;
    effect->depth = 1 + (first > second ? first : second);
    if (effect->depth <= MAX_SET_DEPTH) return 1;
    const char *message = lua_pushfstring(
        lua, "the limit of %d effects in one list is exceeded; use a function", MAX_SET_DEPTH);
    if (!effect->at.source) return luaL_error(lua, "%s", message);
    game_fail(&script_of(lua)->game, effect->at, "%s", message);
    return sandbox_abort(lua);
}

static int effect_misused(lua_State *lua) {
    return luaL_error(lua, "this effect is a value, not a function: name it in a rule's `effect` without "
                           "brackets, or in a hook write pos:apply(effect)");
}

static void push_anywhere(lua_State *lua) {
    push_spots(lua, script_of(lua)->game.board->all);
    check_set(lua, -1);
}

void open_sets(lua_State *lua) {
    static const luaL_Reg SET[] = {{"__bor", set_or},        {"__band", set_and},
                                   {"__sub", set_minus},     {"__add", set_misused},
                                   {"__mul", set_misused},   {"__unm", set_misused},
                                   {"__bxor", set_misused},  {"__lt", set_misused},
                                   {"__le", set_misused},    {"__len", set_misused},
                                   {"__index", set_misused}, {"__call", set_called},
                                   {"__pairs", set_misused}, {NULL, NULL}};
    static const luaL_Reg EFFECT[] = {{"__call", effect_misused}, {NULL, NULL}};
    static const luaL_Reg CORE[] = {{"set", core_set},         {"constant", core_constant},
                                    {"to_set", core_to_set},   {"is_shared", core_is_shared},
                                    {"inspect", core_inspect}, {"define", core_define},
                                    {"effect", core_effect},   {NULL, NULL}};
    define_type(lua, TYPE_SET, SET);
    push_anywhere(lua);
    lua_pushcclosure(lua, set_not, 1);
    lua_setfield(lua, -2, "__bnot");
    define_type(lua, TYPE_EFFECT, EFFECT);
    lua_pop(lua, 2);
    luaL_setfuncs(lua, CORE, 0);
}
