/* A piece as hooks see it: its side, kind and place, its kind's attributes, and its variables. */
#include "base/names.h"
#include "game/text/wording.h"
#include "script/bridge.h"

enum { FIELD_SIDE, FIELD_KIND, FIELD_SPOT, FIELD_ABOVE, FIELD_BELOW };
static const char *const FIELDS[] = {"side", "kind", "spot", "above", "below", NULL};

void push_piece(lua_State *lua, int owner, int id) {
    if (id == NO_PIECE) {
        lua_pushnil(lua);
        return;
    }
    owner = lua_absindex(lua, owner);
    lua_getiuservalue(lua, owner, 1);
    if (lua_rawgeti(lua, -1, id + 1) == LUA_TNIL) {
        lua_pop(lua, 1);
        PieceHandle *handle = new_object(lua, TYPE_PIECE, sizeof *handle, 1);
        *handle = (PieceHandle){lua_touserdata(lua, owner), id};
        lua_pushvalue(lua, owner);
        lua_setiuservalue(lua, -2, 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, id + 1);
    }
    lua_replace(lua, -2);
}

static const PieceHandle *check_current(lua_State *lua, const PieceHandle *handle) {
    if (handle->id >= check_live(lua, handle->owner)->pos->piece_slots)
        luaL_error(lua, "this piece is from an earlier hook; nothing may be kept between hooks");
    return handle;
}

static const PieceHandle *check_piece(lua_State *lua, int index) {
    return check_current(lua, check_object(lua, index, TYPE_PIECE));
}

static const Piece *piece_of(lua_State *lua, const PieceHandle *handle) {
    return position_piece(&script_of(lua)->game.layout, handle->owner->pos, handle->id);
}

static const Piece *check_on_board(lua_State *lua, const PieceHandle *handle) {
    const Piece *piece = piece_of(lua, handle);
    if (piece->spot == NO_SPOT) luaL_error(lua, "this piece has left the board");
    return piece;
}

int check_piece_or_spot(lua_State *lua, int index) {
    const PositionHandle *owner = check_position(lua, 1);
    if (lua_type(lua, index) == LUA_TSTRING) {
        int id = position_top(&script_of(lua)->game.layout, owner->pos, check_name(lua, index, NAMES_SPOT));
        if (id == NO_PIECE)
            luaL_error(lua, "there is no piece at `%s`%s", lua_tostring(lua, index),
                       owner->play && owner->play->subject.move ? "; an effect runs after the piece has moved"
                                                                : "");
        return id;
    }
    const PieceHandle *handle = check_piece(lua, index);
    if (handle->owner != owner) luaL_error(lua, "this piece belongs to another position");
    check_on_board(lua, handle);
    return handle->id;
}

static int piece_variable(lua_State *lua) {
    int variable = find_name(lua, 2, NAMES_VARIABLE);
    return variable >= 0 && script_of(lua)->variables[variable].scope == PER_PIECE ? variable : -1;
}

/* An attribute that only other kinds have is 0, as is any of a piece whose kind is hidden. */
static int push_attribute(lua_State *lua, int own_kind) {
    const Game *game = &script_of(lua)->game;
    const char *key = sandbox_push_text(lua, 2);
    Suggestion nearest = {.typed = key};
    for (int offset = 0; offset < game->spec->kind_count; offset++) {
        const KindSpec *kind = &game->spec->kinds[(own_kind + offset) % game->spec->kind_count];
        for (int i = 0; i < kind->attribute_count; i++) {
            if (strcmp(kind->attributes[i].name, key) != 0) continue;
            lua_pushinteger(lua,
                            offset || kind_is_unknown(game->spec, own_kind) ? 0 : kind->attributes[i].value);
            return 1;
        }
    }
    const KindSpec *own = &game->spec->kinds[own_kind];
    for (int i = 0; i < own->attribute_count; i++) suggestion_offer(&nearest, own->attributes[i].name);
    for (int i = 0; FIELDS[i]; i++) suggestion_offer(&nearest, FIELDS[i]);
    for (int i = 0; i < game->layout.piece_value_count; i++)
        suggestion_offer(&nearest, game->layout.variables[game->layout.piece_variables[i]].name);
    return luaL_error(lua, "a piece has no `%s`%s", key, suggestion_phrase(&nearest));
}

static int piece_above(const Layout *layout, const Position *pos, int id) {
    int above = NO_PIECE, spot = position_piece(layout, pos, id)->spot;
    for (int each = position_top(layout, pos, spot); each != id;
         each = position_piece(layout, pos, each)->below)
        above = each;
    return above;
}

static int piece_index(lua_State *lua) {
    const Layout *layout = &script_of(lua)->game.layout;
    const PieceHandle *handle = check_current(lua, lua_touserdata(lua, 1));
    const Position *pos = handle->owner->pos;
    const Piece *piece = position_piece(layout, pos, handle->id);
    int field = asked_field(lua, TYPE_PIECE);
    if (field < 0) {
        int variable = piece_variable(lua);
        if (variable < 0) return push_attribute(lua, piece->kind);
        push_value(lua, &layout->variables[variable], position_get(layout, pos, variable, handle->id));
        return 1;
    }
    switch (field) {
    case FIELD_SIDE: push_name(lua, NAMES_SIDE, piece_owner(layout, piece)); break;
    case FIELD_KIND:
        if (kind_is_unknown(layout->spec, piece->kind))
            lua_pushstring(lua, layout->spec->kinds[piece->kind].id);
        else
            push_name(lua, NAMES_KIND, piece->kind);
        break;
    case FIELD_SPOT: push_spot(lua, piece->spot); break;
    default:
        sandbox_charge(lua, pos->piece_slots / 8);
        lua_getiuservalue(lua, 1, 1);
        push_piece(lua, -1,
                   piece->spot == NO_SPOT ? NO_PIECE
                   : field == FIELD_BELOW ? piece->below
                                          : piece_above(layout, pos, handle->id));
    }
    return 1;
}

static int piece_assign(lua_State *lua) {
    const Layout *layout = &script_of(lua)->game.layout;
    const PieceHandle *handle = check_piece(lua, 1);
    Position *pos = check_changeable(lua, handle->owner)->pos;
    const Piece *piece = check_on_board(lua, handle);
    int side = piece_owner(layout, piece) < 0 ? handle->owner->side : piece->side;
    int variable = piece_variable(lua);
    const char *key = sandbox_push_text(lua, 2);
    if (variable >= 0)
        position_set(layout, pos, variable, handle->id, check_value(lua, 3, &layout->variables[variable]));
    else if (strcmp(key, "kind") == 0)
        position_recast(layout, pos, handle->id, side, check_name(lua, 3, NAMES_KIND));
    else if (strcmp(key, "side") == 0)
        position_recast(layout, pos, handle->id, check_name(lua, 3, NAMES_SIDE), piece->kind);
    else
        luaL_error(lua, "`%s` cannot be assigned; only a piece's side, kind and declared variables can", key);
    return 0;
}

static int piece_to_string(lua_State *lua) {
    Script *script = script_of(lua);
    const Piece *piece = piece_of(lua, check_piece(lua, 1));
    text_clear(&script->text);
    wording_write_piece(&script->game, piece->side, piece->kind, &script->text);
    lua_pushstring(lua, text_string(&script->text));
    return 1;
}

void open_pieces(lua_State *lua) {
    static const luaL_Reg METAMETHODS[] = {
        {"__newindex", piece_assign}, {"__tostring", piece_to_string}, {NULL, NULL}};
    define_type(lua, TYPE_PIECE, METAMETHODS);
    define_fields(lua, TYPE_PIECE, FIELDS, piece_index);
    lua_pop(lua, 2);
}
