/* Turns the prelude's finished model into the referee's rules. */
#include "script/bridge.h"

static Wording field_wording(lua_State *lua, int table, const char *key) {
    return (Wording){field_string(lua, table, key), field_hook(lua, table, key)};
}

typedef void ItemReader(lua_State *lua, int table, void *item);

/* Reads a list of tables, or of anything else that `read` understands. NULL if the field is absent. */
static void *read_list(lua_State *lua, int table, const char *key, ItemReader *read, size_t item_size,
                       int *count) {
    int length = field_list(lua, table, key);
    char *items = lua_isnil(lua, -1) ? NULL : keep_array(lua, length, item_size);
    for (int i = 0; items && i < length; i++) {
        lua_geti(lua, -1, i + 1);
        read(lua, lua_gettop(lua), items + (size_t)i * item_size);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    if (count) *count = length;
    return items;
}

static void read_boolean(lua_State *lua, int index, void *item) {
    *(bool *)item = lua_toboolean(lua, index);
}

static void read_string(lua_State *lua, int index, void *item) {
    *(const char **)item = keep_string(lua, index);
}

static void read_weight(lua_State *lua, int index, void *item) {
    *(uint64_t *)item = (uint64_t)lua_tointeger(lua, index);
}

static void read_condition(lua_State *lua, int table, void *item) {
    *(Condition *)item = (Condition){.name = field_string(lua, table, "name"),
                                     .source = field_string(lua, table, "source"),
                                     .set = field_object(lua, table, "test", TYPE_SET),
                                     .hook = field_hook(lua, table, "test"),
                                     .reason = field_wording(lua, table, "reason")};
}

static void read_throws(lua_State *lua, int table, Rule *rule) {
    int faces = field_integer(lua, table, "faces", 0);
    rule->dice_thrown = field_integer(lua, table, "dice", 0);
    if (!rule->dice_thrown) return;
    rule->choice_count = dice_throw_count(rule->dice_thrown, faces);
    if (rule->choice_count >= MAX_MOVES) {
        game_fail(&script_of(lua)->game, rule->at,
                  "the limit of %d moves in one position is exceeded by these dice; throw fewer at a time",
                  MAX_MOVES);
        check_game(lua);
    }
    Throw *throws = keep_array(lua, rule->choice_count, sizeof *throws);
    dice_list_throws(rule->dice_thrown, faces, throws);
    int count = 0, repeats = field_integer(lua, table, "doubles", 0);
    bool sum = field_boolean(lua, table, "sum");
    const int *numbers = field_integers(lua, table, "numbers", &count);
    if (count) rule->choice_count = dice_renumber_throws(throws, rule->choice_count, numbers, sum);
    if (sum) rule->dice_thrown = 1;
    for (Throw *each = throws; repeats && each < throws + rule->choice_count; each++) {
        if (each->dice[0] != each->dice[each->count - 1]) continue;
        each->count = repeats;
        memset(each->dice, each->dice[0], (size_t)repeats);
    }
    rule->throws = throws;
}

static void read_move_parts(lua_State *lua, int table, Rule *rule) {
    static const char *const SPENDINGS[] = {"nothing", "die", "dice", NULL};
    static const char *const STOPPINGS[] = {"never", "when_stuck", "anywhere", NULL};
    rule->movement = field_movement(lua, table);
    rule->places = read_list(lua, table, "places", read_boolean, sizeof(bool), NULL);
    rule->stays = field_boolean(lua, table, "stay");
    rule->alone = field_boolean(lua, table, "alone");
    rule->is_try = field_boolean(lua, table, "is_try");
    rule->spends = field_choice(lua, table, "spend", SPENDINGS);
    rule->die_numbers = (uint32_t)field_integer(lua, table, "die_numbers", -1);
    rule->aliases = read_list(lua, table, "aliases", read_string, sizeof(char *), &rule->alias_count);
    rule->choices = read_list(lua, table, "choices", read_string, sizeof(char *), &rule->choice_count);
    rule->weights = read_list(lua, table, "weights", read_weight, sizeof(uint64_t), NULL);
    rule->weight = field_hook(lua, table, "weight");
    read_throws(lua, table, rule);
    rule->notation = field_string(lua, table, "notation");
    rule->stops = field_choice(lua, table, "stop", STOPPINGS);
    rule->continuation_count = field_list(lua, table, "continuations");
    for (int i = 0; i < rule->continuation_count; i++)
        rule->continuations[i] = (uint8_t)item_integer(lua, -1, i);
    lua_pop(lua, 1);
}

static uint64_t field_bits(lua_State *lua, int table, const char *key) {
    lua_getfield(lua, table, key);
    uint64_t bits = (uint64_t)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return bits;
}

static const Secret *field_secret(lua_State *lua, int rule) {
    Secret *secret = NULL;
    if (lua_getfield(lua, rule, "secret") == LUA_TTABLE) {
        int table = lua_gettop(lua);
        secret = keep_array(lua, 1, sizeof *secret);
        *secret = (Secret){.pieces = field_object(lua, table, "pieces", TYPE_SET),
                           .kinds = field_object(lua, table, "kinds", TYPE_SET),
                           .variables = field_bits(lua, table, "variables"),
                           .spots = field_object(lua, table, "spots", TYPE_SET),
                           .hands = field_boolean(lua, table, "hands")};
        field_by_side(lua, table, "whose", secret->whose);
    }
    lua_pop(lua, 1);
    return secret;
}

static void read_rule(lua_State *lua, int table, void *item) {
    static const char *const TYPES[] = {"move",   "chance",       "forbid", "priority", "trigger",
                                        "ending", "note",         "shared", "score",    "measure",
                                        "hide",   "simultaneous", NULL};
    static const char *const STAGES[] = {"when", "from", "through", "onto", "provided", "leaving"};
    static const char *const RANKINGS[] = {"matching", "dice", "legs", "hook", "pips", NULL};
    static const char *const COUNTINGS[] = {"once", "spots", "pieces", "variable", "hook", NULL};
    static const char *const TAKINGS[] = {"last", "most", "least", "mean", "total", NULL};
    Rule *rule = item;
    *rule = (Rule){.type = field_choice(lua, table, "type", TYPES),
                   .name = field_string(lua, table, "name"),
                   .source = field_string(lua, table, "source"),
                   .text = field_string(lua, table, "text"),
                   .at = field_location(lua, table),
                   .enabled = field_boolean(lua, table, "enabled"),
                   .phases = (uint32_t)field_bits(lua, table, "phases"),
                   .effect = field_object(lua, table, "effect", TYPE_EFFECT),
                   .says = field_wording(lua, table, "says"),
                   .reason = field_wording(lua, table, "reason"),
                   .covers = read_list(lua, table, "covers", read_boolean, sizeof(bool), NULL),
                   .events = field_bits(lua, table, "events"),
                   .ranking = field_choice(lua, table, "ranking", RANKINGS),
                   .score = field_hook(lua, table, "score"),
                   .shows = field_object(lua, table, "shows", TYPE_SET),
                   .mark = field_mark(lua, table),
                   .secret = field_secret(lua, table),
                   .spots = field_object(lua, table, "spots", TYPE_SET),
                   .counting = field_choice(lua, table, "counting", COUNTINGS),
                   .taking = field_choice(lua, table, "take", TAKINGS),
                   .per_side = field_boolean(lua, table, "per_side"),
                   .variable = field_integer(lua, table, "variable", 0)};
    lua_getfield(lua, table, "points");
    rule->points = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        rule->conditions[stage].items = read_list(lua, table, STAGES[stage], read_condition,
                                                  sizeof(Condition), &rule->conditions[stage].count);
    read_move_parts(lua, table, rule);
}

static void read_phase(lua_State *lua, int table, void *item) {
    *(Phase *)item = (Phase){.name = field_string(lua, table, "name"),
                             .prompt = field_string(lua, table, "prompt"),
                             .reason = field_wording(lua, table, "reason"),
                             .source = field_string(lua, table, "source"),
                             .setup = field_boolean(lua, table, "setup")};
}

static void read_amendment(lua_State *lua, int table, void *item) {
    *(Amendment *)item = (Amendment){field_integer(lua, table, "layer", 0), field_string(lua, table, "text")};
}

static void read_alteration(lua_State *lua, int table, void *item) {
    *(Alteration *)item = (Alteration){field_integer(lua, table, "layer", 0),
                                       field_string(lua, table, "verb"), field_string(lua, table, "target")};
}

static Hook read_hook(lua_State *lua, int model, const char *key) {
    lua_getfield(lua, model, key);
    Hook hook = field_hook(lua, -1, "hook");
    lua_pop(lua, 1);
    return hook;
}

static void check_mark_count(lua_State *lua, Game *game) {
    int count = 0;
    for (int i = 0; i < game->layout.variable_count; i++)
        count += script_of(lua)->variables[i].mark.label != NULL;
    for (int i = 0; i < game->rule_count; i++)
        if (game->rules[i].shows && ++count > MAX_MARKS)
            game_fail(game, game->rules[i].at,
                      "the limit of %d variables and notes that show on the board is exceeded", MAX_MARKS);
    check_game(lua);
}

/* A spot is shared if it is for any side. */
static void find_shared_spots(lua_State *lua, Game *game) {
    Word *shared = keep_array(lua, game->words, sizeof(Word));
    for (int i = 0; i < game->rule_count; i++) {
        const Rule *rule = &game->rules[i];
        if (rule->type != RULE_SHARED || !rule->enabled || rule->spots->type != EXPR_CONSTANT) continue;
        for (int side = 0; side < game->spec->side_count; side++)
            set_unite(shared, shared, rule->spots->spots[side], game->words);
    }
    game->shared = set_is_empty(shared, game->words) ? NULL : shared;
}

void read_model(lua_State *lua, int index) {
    Game *game = &script_of(lua)->game;
    index = lua_absindex(lua, index);
    game->rules = read_list(lua, index, "rules", read_rule, sizeof(Rule), &game->rule_count);
    game->phases = read_list(lua, index, "phases", read_phase, sizeof(Phase), &game->phase_count);
    game->amendments =
        read_list(lua, index, "amendments", read_amendment, sizeof(Amendment), &game->amendment_count);
    game->alterations =
        read_list(lua, index, "alterations", read_alteration, sizeof(Alteration), &game->alteration_count);
    game->evaluate = read_hook(lua, index, "evaluate");
    game->status = read_hook(lua, index, "status");
    game->gives_places = field_boolean(lua, index, "gives_places");
    game->secrets.failed_try = field_integer(lua, index, "failed_try", -1);
    game->secrets.seen_by = field_integer(lua, index, "seen_by", -1);
    game->secrets.glimpsed_by = field_integer(lua, index, "glimpsed_by", -1);
    find_shared_spots(lua, game);
    check_mark_count(lua, game);
    for (int i = 0; i < game->rule_count; i++) define_name(lua, NAMES_RULE, i, game->rules[i].name);
}
