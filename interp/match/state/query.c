/* Questions about the present position and the history, which change neither. */
#include "game/text/wording.h"
#include "match/match.h"

const parlor_state *parlor_match_state(const parlor_match *match) {
    return &match->state;
}

const parlor_move *parlor_match_move(const parlor_match *match, int index) {
    return index >= 0 && index < match->state.move_count ? &match->now.moves[index] : NULL;
}

const parlor_past_move *parlor_match_past_move(const parlor_match *match, int ply) {
    return ply >= 0 && ply < match->state.length ? &match->history[ply].info : NULL;
}

const char *parlor_match_stop(const parlor_match *match, int move, int leg) {
    const Move *legal = parlor_match_move(match, move) ? &match->now.legal.moves[move] : NULL;
    if (!legal || leg < 0 || leg > legal->first.further) return NULL;
    return spot_name_or_null(match->spec->board, leg ? legal->next[leg - 1] % MAX_SPOTS : legal->first.to);
}

const char *parlor_match_trail(const parlor_match *match, int ply, int index) {
    if (!parlor_match_past_move(match, ply) || index < 0 || index >= match->history[ply].trail_length)
        return NULL;
    return match->spec->board->names[match->history[ply].trail[index]];
}

bool parlor_match_timer(const parlor_match *match, int index, parlor_timer *timer) {
    const Layout *layout = &match->game->layout;
    for (int i = 0; i < layout->variable_count && match->state.turn != PARLOR_NOBODY; i++) {
        const Variable *variable = &layout->variables[i];
        bool misses_turns = variable->lifetime == COUNTS_MISSED_TURNS, by_side = variable->scope == PER_SIDE;
        if ((variable->lifetime != COUNTS_DOWN && !misses_turns) || variable_is_on_board(variable)) continue;
        for (int side = 0; side < (by_side ? match->spec->side_count : 1); side++) {
            *timer = (parlor_timer){variable->name, by_side ? side : -1,
                                    position_get(layout, match->now.pos, i, side), misses_turns};
            if (timer->turns > 0 && !(by_side && match->state.out >> side & 1) && index-- == 0) return true;
        }
    }
    return false;
}

bool parlor_match_is_shared(const parlor_match *match, const char *spot) {
    int at = board_find_spot(match->spec->board, spot);
    return at != NO_SPOT && layout_is_shared(&match->game->layout, at);
}

int kinds_meant_at(const Game *game, const Position *pos, int spot, uint8_t kinds[MAX_KINDS]) {
    const Layout *layout = &game->layout;
    int count = 0;
    kinds[0] = (uint8_t)position_kind_at(layout, pos, spot);
    if (!position_is_mixed(layout, pos, spot)) return 1;
    FOR_EACH_PIECE (id, layout, pos, spot) {
        const Piece *piece = position_piece(layout, pos, id);
        int owner = piece_owner(layout, piece);
        if ((owner < 0 || owner == pos->turn) && !memchr(kinds, piece->kind, (size_t)count) &&
            count < MAX_KINDS)
            kinds[count++] = piece->kind;
    }
    return count ? count : 1;
}

int dice_for_rule(const Rule *rule, const Position *pos, uint8_t dice[MAX_DICE]) {
    dice[0] = rule->spends == SPEND_DICE ? (uint8_t)dice_total_left(pos) : 0;
    return rule->spends == SPEND_DIE && dice_left(pos) ? dice_numbers_left(pos, dice) : 1;
}

int piece_meant_at(const Layout *layout, const Position *pos, int spot) {
    FOR_EACH_PIECE (id, layout, pos, spot)
        if (layout_is_shared(layout, spot) &&
            piece_owner(layout, position_piece(layout, pos, id)) == pos->turn)
            return id;
    return position_top(layout, pos, spot);
}

char *parlor_match_piece_at(const parlor_match *match, const char *spot) {
    const Layout *layout = &match->game->layout;
    int at = board_find_spot(match->spec->board, spot);
    int id = at == NO_SPOT ? NO_PIECE : piece_meant_at(layout, match->now.pos, at);
    if (id == NO_PIECE) return NULL;
    const Piece *piece = position_piece(layout, match->now.pos, id);
    Text words = {0};
    wording_write_piece(match->game, piece->side, piece->kind, &words);
    return text_take(&words);
}

/* On a view, what follows a move would be told as if nothing were hidden. */
static void tell_only_legs(void *story, const Sentence *sentence) {
    if (sentence->source == SAID_OF_LEG && !sentence->is_simultaneous)
        wording_tell(&sentence->view, sentence->wording, &(Topic){.subject = sentence->subject}, story);
}

char *parlor_match_foretell(parlor_match *match, int index, parlor_report *report) {
    if (!(match = match_as_mover_knows_it(match, report))) return NULL;
    Game *game = match->game;
    if (!parlor_match_move(match, index)) {
        report_error(report, NOWHERE, "there is no legal move %d", index);
        return NULL;
    }
    Text story = {0};
    position_copy(&game->layout, match->spare.pos, match->now.pos);
    game->observer = parlor_match_conceals(match) ? (Observer){.said = tell_only_legs, .owner = &story}
                                                  : (Observer){.story = &story};
    /* A view may lack what the move's effects need, and then the story ends there. */
    bool goes_on;
    if (!game_play_in_turn(game, match->spare.pos, &match->now.legal.moves[index], &goes_on) &&
        !(match->viewers && game_forgive(game)))
        story.failed = true;
    game->observer = (Observer){0};
    if (story.failed && !game->failed) game_out_of_memory(game);
    if (story.failed) match_fail(match, report);
    return text_take(&story);
}
