/* Reads the fields of the prelude's tables. The prelude has checked them, so nothing is checked twice. */
#include "script/bridge.h"

int field_integer(lua_State *lua, int table, const char *key, int otherwise) {
    int value = lua_getfield(lua, table, key) == LUA_TNUMBER ? (int)lua_tointeger(lua, -1) : otherwise;
    lua_pop(lua, 1);
    return value;
}

bool field_boolean(lua_State *lua, int table, const char *key) {
    lua_getfield(lua, table, key);
    bool value = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return value;
}

int field_choice(lua_State *lua, int table, const char *key, const char *const choices[]) {
    lua_getfield(lua, table, key);
    int choice = luaL_checkoption(lua, -1, choices[0], choices);
    lua_pop(lua, 1);
    return choice;
}

void *field_object(lua_State *lua, int table, const char *key, Type type) {
    lua_getfield(lua, table, key);
    void *object = test_object(lua, -1, type);
    lua_pop(lua, 1);
    return object;
}

Location field_location(lua_State *lua, int table) {
    const Location *at = field_object(lua, table, "at", TYPE_LOCATION);
    return at ? *at : sandbox_caller(lua);
}

int field_list(lua_State *lua, int table, const char *key) {
    return lua_getfield(lua, table, key) == LUA_TTABLE ? (int)luaL_len(lua, -1) : 0;
}

int item_integer(lua_State *lua, int list, int index) {
    lua_geti(lua, list, index + 1);
    int value = (int)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return value;
}

void field_by_side(lua_State *lua, int table, const char *key, uint8_t bytes[MAX_SIDES]) {
    int count = field_list(lua, table, key);
    for (int side = 0; side < count && side < MAX_SIDES; side++)
        bytes[side] = (uint8_t)item_integer(lua, -1, side);
    lua_pop(lua, 1);
}

void *keep_array(lua_State *lua, int count, size_t item_size) {
    Game *game = &script_of(lua)->game;
    sandbox_charge(lua, (int64_t)((size_t)count * item_size));
    void *items = arena_array(&game->arena, (size_t)count, item_size);
    if (!items) game_out_of_memory(game);
    check_game(lua);
    return items;
}

const char *keep_string(lua_State *lua, int index) {
    size_t length = 0;
    const char *bytes = lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &length) : NULL;
    if (!bytes) return NULL;
    char *kept = keep_array(lua, (int)length + 1, 1);
    Text text = {0};
    text_add_printable(&text, bytes, length, false);
    if (text.failed) game_out_of_memory(&script_of(lua)->game);
    memcpy(kept, text_string(&text), (size_t)text.length);
    text_free(&text);
    check_game(lua);
    return kept;
}

const char *field_string(lua_State *lua, int table, const char *key) {
    lua_getfield(lua, table, key);
    const char *string = keep_string(lua, -1);
    lua_pop(lua, 1);
    return string;
}

Mark field_mark(lua_State *lua, int table) {
    Mark mark = {0};
    if (lua_getfield(lua, table, "mark") == LUA_TTABLE) {
        int declared = lua_gettop(lua);
        const char *color = field_string(lua, declared, "color");
        if (color) color_parse(color, &mark.color);
        mark.label = field_string(lua, declared, "label");
        mark.glyph = field_string(lua, declared, "glyph");
        mark.emblem = field_string(lua, declared, "emblem");
    }
    lua_pop(lua, 1);
    return mark;
}

Hook field_hook(lua_State *lua, int table, const char *key) {
    table = lua_absindex(lua, table);
    Hook hook = {0};
    if (lua_getfield(lua, table, key) == LUA_TFUNCTION) {
        hook = (Hook){lua_topointer(lua, -1), sandbox_function_start(lua, -1)};
        if (!hook.at.source) hook.at = field_location(lua, table);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, script_of(lua)->functions);
        lua_pushvalue(lua, -2);
        lua_rawsetp(lua, -2, hook.function);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return hook;
}

const int *field_integers(lua_State *lua, int table, const char *key, int *count) {
    *count = field_list(lua, table, key);
    /* A list by kind needs a zero for each unknown kind. */
    int *numbers = lua_newuserdatauv(lua, ((size_t)*count + 2) * sizeof *numbers, 0);
    numbers[*count] = numbers[*count + 1] = 0;
    for (int i = 0; i < *count; i++) numbers[i] = item_integer(lua, -2, i);
    lua_rawsetp(lua, table, numbers);
    lua_pop(lua, 1);
    return numbers;
}

static Distance field_distance(lua_State *lua, int movement, const char *key, int otherwise) {
    static const char *const TYPES[] = {"fixed", "die", "attribute", "variable", NULL};
    Distance distance = {.value = otherwise};
    if (lua_getfield(lua, movement, key) == LUA_TTABLE) {
        int table = lua_gettop(lua), kinds = 0;
        distance.type = field_choice(lua, table, "type", TYPES);
        distance.value = field_integer(lua, table, "value", 0);
        if (distance.type == DISTANCE_ATTRIBUTE)
            distance.by_kind = field_integers(lua, table, "by_kind", &kinds);
    }
    lua_pop(lua, 1);
    return distance;
}

Movement field_movement(lua_State *lua, int table) {
    static const char *const TYPES[] = {"none", "pick", "place", TRAVELLING_MOVEMENTS(TABLE_NAME) NULL};
    static const char *const OVERSHOOTS[] = {"never", "stop", "bounce", "loop", NULL};
    _Static_assert(sizeof(Offset) == 2 * sizeof(int), "a leap's offsets are read as pairs of integers");
    Movement movement = {0};
    if (lua_getfield(lua, table, "movement") == LUA_TTABLE) {
        int declared = lua_gettop(lua);
        movement.type = field_choice(lua, declared, "type", TYPES);
        movement.least = field_distance(lua, declared, "least", 1);
        movement.most = field_distance(lua, declared, "most", MAX_SPOTS);
        field_by_side(lua, declared, "directions", movement.directions);
        movement.offsets = (const Offset *)field_integers(lua, declared, "offsets", &movement.offset_count);
        movement.offset_count /= 2;
        int track = field_integer(lua, declared, "track", -1);
        movement.tracks = track < 0 ? NULL : script_of(lua)->game.tracks[track];
        movement.overshoot = field_choice(lua, declared, "overshoot", OVERSHOOTS);
        movement.backward = field_boolean(lua, declared, "backward");
        movement.hook = field_hook(lua, declared, "hook");
    }
    lua_pop(lua, 1);
    return movement;
}
