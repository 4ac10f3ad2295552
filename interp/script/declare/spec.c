/* Hands the prelude what the ruleset's YAML has declared, and the limits that it must keep to. */
#include "game/text/wording.h"
#include "script/bridge.h"

static void set_string(lua_State *lua, const char *key, const char *value) {
    lua_pushstring(lua, value);
    lua_setfield(lua, -2, key);
}

static void push_item(lua_State *lua, const Option *option, int number) {
    if (option->type != OPTION_INTEGER && option->choice_count)
        lua_pushstring(lua, option->choices[number]);
    else
        lua_pushinteger(lua, number);
}

static void push_option(lua_State *lua, const Option *option) {
    if (option->type == OPTION_BOOLEAN) {
        lua_pushboolean(lua, option->value.number);
    } else if (option->type == OPTION_LIST) {
        lua_createtable(lua, option->value.item_count, 0);
        for (int i = 0; i < option->value.item_count; i++) {
            push_item(lua, option, option->value.items[i]);
            lua_rawseti(lua, -2, i + 1);
        }
    } else {
        push_item(lua, option, option->value.number);
    }
}

static void add_options(lua_State *lua, const Spec *spec) {
    lua_newtable(lua);
    for (int i = 0; i < spec->option_count; i++) {
        push_option(lua, &spec->options[i]);
        lua_setfield(lua, -2, spec->options[i].name);
    }
    sandbox_make_strict(lua, -1, "option");
    sandbox_freeze(lua, -1);
    lua_setfield(lua, -2, "options");
}

static void add_sides(lua_State *lua, const Spec *spec) {
    lua_newtable(lua);
    for (int side = 0; side < spec->side_count; side++) {
        define_name(lua, NAMES_SIDE, side, spec->sides[side].id);
        lua_newtable(lua);
        set_string(lua, "id", spec->sides[side].id);
        set_string(lua, "name", spec->sides[side].name);
        set_integer(lua, "facing", (int)spec->sides[side].facing);
        set_integer(lua, "team", game_team_of(&script_of(lua)->game, side));
        lua_rawseti(lua, -2, side + 1);
    }
    lua_setfield(lua, -2, "sides");
    lua_newtable(lua);
    for (int i = 0; i < spec->absent_side_count; i++) set_integer(lua, spec->absent_sides[i], i);
    lua_setfield(lua, -2, "absent_sides");
}

static void add_kinds(lua_State *lua, const Spec *spec) {
    lua_newtable(lua);
    for (int index = 0; index < spec->kind_count; index++) {
        const KindSpec *kind = &spec->kinds[index];
        define_name(lua, NAMES_KIND, index, kind->id);
        lua_newtable(lua);
        set_string(lua, "id", kind->id);
        set_string(lua, "name", kind->name);
        lua_pushboolean(lua, kind->neutral);
        lua_setfield(lua, -2, "neutral");
        lua_newtable(lua);
        for (int i = 0; i < kind->attribute_count; i++)
            set_integer(lua, kind->attributes[i].name, kind->attributes[i].value);
        lua_setfield(lua, -2, "attributes");
        lua_rawseti(lua, -2, index + 1);
    }
    lua_setfield(lua, -2, "kinds");
}

static void add_limits(lua_State *lua) {
    static const Attribute LIMITS[] = {
        {"spots", MAX_SPOTS},     {"pieces", MAX_PIECES},       {"name", MAX_NAME_LENGTH},
        {"rules", MAX_RULES},     {"phases", MAX_PHASES},       {"events", MAX_EVENTS},
        {"choices", MAX_CHOICES}, {"variables", MAX_VARIABLES}, {"continuations", MAX_CONTINUATIONS},
        {"dice", MAX_DICE},       {"faces", MAX_DIE_FACES},     {"tracks", MAX_TRACKS},
        {"hides", MAX_HIDE_RULES}};
    lua_newtable(lua);
    for (size_t i = 0; i < sizeof LIMITS / sizeof *LIMITS; i++)
        set_integer(lua, LIMITS[i].name, LIMITS[i].value);
    lua_setfield(lua, -2, "limits");
    lua_newtable(lua);
    for (int i = 0; wording_placeholder(i); i++) set_string(lua, wording_placeholder(i), "");
    lua_setfield(lua, -2, "placeholders");
}

void open_spec(lua_State *lua) {
    const Spec *spec = script_of(lua)->game.spec;
    FOR_EACH_SPOT (spot, spec->board->all, spec->board->words)
        define_name(lua, NAMES_SPOT, spot, spec->board->names[spot]);
    add_options(lua, spec);
    add_sides(lua, spec);
    add_kinds(lua, spec);
    add_limits(lua);
}
