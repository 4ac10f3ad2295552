/* What an effect's hook can do to a position. The prelude adds a method for each declared effect. */
#include "script/bridge.h"

static Play *check_play(lua_State *lua) {
    return check_changeable(lua, check_position(lua, 1));
}

static int optional_side(lua_State *lua, int index, int otherwise) {
    return lua_isnoneornil(lua, index) ? otherwise : check_name(lua, index, NAMES_SIDE);
}

static int pos_put(lua_State *lua) {
    Play *play = check_play(lua);
    int kind = check_name(lua, 2, NAMES_KIND), spot = check_name(lua, 3, NAMES_SPOT);
    int id = position_put(&play->game->layout, play->pos, optional_side(lua, 4, play->side), kind, spot);
    if (id == NO_PIECE) return luaL_error(lua, PIECE_LIMIT_MESSAGE, MAX_PIECES);
    push_piece(lua, 1, id);
    return 1;
}

static int pos_move(lua_State *lua) {
    Play *play = check_play(lua);
    int id = check_piece_or_spot(lua, 2);
    position_move(&play->game->layout, play->pos, id, check_name(lua, 3, NAMES_SPOT));
    return 0;
}

static int pos_remove(lua_State *lua) {
    Play *play = check_play(lua);
    position_remove(&play->game->layout, play->pos, check_piece_or_spot(lua, 2));
    return 0;
}

static void add_to_hand(lua_State *lua, Play *play, int side, int kind, int count) {
    if (kind_is_unknown(play->game->spec, kind)) return;
    int32_t *hand = position_hand(&play->game->layout, play->pos, side, kind);
    if (*hand == UNLIMITED) return;
    if (*hand + count < 0 || *hand + count > MAX_PIECES)
        luaL_error(lua, "a hand holds from 0 to %d pieces of a kind, and this makes it %d", MAX_PIECES,
                   *hand + count);
    *hand += count;
}

static int pos_to_hand(lua_State *lua) {
    Play *play = check_play(lua);
    int id = check_piece_or_spot(lua, 2);
    const Piece *piece = position_piece(&play->game->layout, play->pos, id);
    int owner = piece_owner(&play->game->layout, piece);
    add_to_hand(lua, play, optional_side(lua, 3, owner < 0 ? play->side : owner), piece->kind, 1);
    position_remove(&play->game->layout, play->pos, id);
    return 0;
}

static int pos_give(lua_State *lua) {
    Play *play = check_play(lua);
    int kind = check_name(lua, 2, NAMES_KIND);
    int count = lua_isnoneornil(lua, 3) ? 1 : check_integer(lua, 3, "a count", -MAX_PIECES, MAX_PIECES);
    add_to_hand(lua, play, optional_side(lua, 4, play->side), kind, count);
    return 0;
}

static int pos_set(lua_State *lua) {
    Play *play = check_play(lua);
    int holder = 0, variable = check_variable(lua, 2, 4, &holder);
    position_set(&play->game->layout, play->pos, variable, holder,
                 check_value(lua, 3, &script_of(lua)->variables[variable]));
    return 0;
}

static int pos_set_dice(lua_State *lua) {
    Play *play = check_play(lua);
    uint8_t dice[MAX_DICE];
    if (!lua_istable(lua, 2) || luaL_len(lua, 2) > MAX_DICE)
        return luaL_error(lua, "the dice are a list of at most %d numbers", MAX_DICE);
    int count = 0;
    for (; count < MAX_DICE && lua_geti(lua, 2, count + 1) != LUA_TNIL; count++)
        dice[count] = (uint8_t)check_integer(lua, lua_gettop(lua), "a die", 0, MAX_DIE_FACES);
    dice_set(play->pos, dice, count);
    return 0;
}

static int say(lua_State *lua, SentenceSource source, unsigned audience) {
    Play *play = check_play(lua);
    size_t length = 0;
    const char *words = lua_tolstring(lua, 2, &length);
    if (!words) return luaL_error(lua, "a sentence is needed here, but this is %s", describe_value(lua, 2));
    if (!play_is_heard(play)) return 0;
    Text text = {0};
    text_add_printable(&text, words, length < LONGEST_SENTENCE ? length : LONGEST_SENTENCE, false);
    if (text.failed) game_out_of_memory(play->game);
    play_say(play, source, &(Wording){.text = text_string(&text)}, NO_RULE, audience);
    text_free(&text);
    check_game(lua);
    return 0;
}

static int pos_say(lua_State *lua) {
    return say(lua, SAID_BY_EFFECT, EVERY_SIDE);
}

/* core.announce(pos, words, audiences), with the sides that hear for each point of view. */
static int core_announce(lua_State *lua) {
    return say(lua, SAID_IN_ANNOUNCEMENT, (unsigned)item_integer(lua, 3, check_play(lua)->side));
}

static int pos_apply(lua_State *lua) {
    Play *play = check_play(lua);
    play_effect(play, check_object(lua, 2, TYPE_EFFECT));
    check_game(lua);
    return 0;
}

void open_changes(lua_State *lua) {
    static const luaL_Reg CHANGES[] = {
        {"put", pos_put},     {"move", pos_move}, {"remove", pos_remove},     {"to_hand", pos_to_hand},
        {"give", pos_give},   {"set", pos_set},   {"set_dice", pos_set_dice}, {"say", pos_say},
        {"apply", pos_apply}, {NULL, NULL}};
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script_of(lua)->position_methods);
    luaL_setfuncs(lua, CHANGES, 0);
    lua_pop(lua, 1);
    lua_pushcfunction(lua, core_announce);
    lua_setfield(lua, -2, "announce");
}
