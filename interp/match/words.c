#include "match/words.h"

void words_write_value(const Game *game, const Variable *variable, int32_t value, Text *out) {
    if (variable->type == VALUE_NUMBER)
        text_addf(out, "%d", (int)value);
    else if (variable->type == VALUE_FLAG)
        text_add(out, value ? "true" : "false");
    else if (!value)
        text_add(out, "none");
    else
        text_add(out, variable->type == VALUE_SPOT ? game->board->names[value - 1]
                                                   : game->spec->sides[value - 1].id);
}

/* Bottom first. */
static void write_pieces(const Game *game, const Position *pos, int id, Text *out) {
    const Layout *layout = &game->layout;
    const Piece *piece = position_piece(layout, pos, id);
    if (piece->below != NO_PIECE) {
        write_pieces(game, pos, piece->below, out);
        text_add(out, ", ");
    }
    text_addf(out, "%s %s", game->spec->sides[piece->side].id, game->spec->kinds[piece->kind].id);
    for (int slot = 0; slot < layout->piece_value_count; slot++) {
        const Variable *variable = &layout->variables[layout->piece_variables[slot]];
        if (piece->values[slot] == variable->initial) continue;
        text_addf(out, " %s", variable->name);
        if (variable->type == VALUE_FLAG && piece->values[slot]) continue;
        text_add(out, "=");
        words_write_value(game, variable, piece->values[slot], out);
    }
}

void words_write_stack(const Game *game, const Position *pos, int spot, Text *out) {
    int height = position_height(&game->layout, pos, spot);
    text_add(out, height == 0 ? "empty" : height > 1 ? "[" : "");
    if (height) write_pieces(game, pos, position_top(&game->layout, pos, spot), out);
    if (height > 1) text_add(out, "]");
}

void words_write_hand(const Game *game, const Position *pos, int side, Text *out) {
    const char *separator = "";
    text_add(out, "[");
    for (int kind = 0; kind < game->spec->kind_count; kind++)
        for (int i = 0; i < *position_hand(&game->layout, pos, side, kind); i++, separator = ", ")
            text_addf(out, "%s%s", separator, game->spec->kinds[kind].id);
    text_add(out, "]");
}

void words_write_dice(const Position *pos, Text *out) {
    const char *separator = "";
    text_add(out, "[");
    for (int i = 0; i < pos->dice_count; i++) {
        if (die_is_spent(pos, i)) continue;
        text_addf(out, "%s%d", separator, pos->dice[i]);
        separator = ", ";
    }
    text_add(out, "]");
}
