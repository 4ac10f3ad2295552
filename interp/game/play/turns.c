#include "game/play/turns.h"

/* A timer of a piece or a spot raises its event as if that spot had been picked. */
static void count_down(Play *play, int variable, int holder, int spot) {
    const Layout *layout = &play->game->layout;
    int32_t left = position_get(layout, play->pos, variable, holder);
    if (left <= 0 || play->pos->over) return;
    position_set(layout, play->pos, variable, holder, left - 1);
    if (left > 1) return;
    if (spot != NO_SPOT) {
        int id =
            layout->variables[variable].scope == PER_PIECE ? holder : position_top(layout, play->pos, spot);
        int kind = id == NO_PIECE ? NO_KIND : position_piece(layout, play->pos, id)->kind;
        play->leg.first = (Leg){(Spot)spot, (Spot)spot, .rule = SKIP_RULE, .kind = (uint8_t)kind};
        play->subject = (MoveInPlay){&play->leg, id, id};
    }
    play_raise(play, layout->variables[variable].event);
    play->subject.move = NULL;
}

/* A timer of a side or a piece counts its owner's turns, and any other counts every turn. */
static void run_timer(Play *play, int index) {
    const Layout *layout = &play->game->layout;
    const Variable *timer = &layout->variables[index];
    if (!variable_is_on_board(timer)) {
        count_down(play, index, timer->scope == PER_SIDE ? play->side : 0, NO_SPOT);
    } else if (timer->scope == PER_SPOT) {
        Word running[MAX_WORDS];
        set_copy(running, position_plane(layout, play->pos, timer->plane), layout->words);
        FOR_EACH_SPOT (spot, running, layout->words) count_down(play, index, spot, spot);
    } else {
        for (int id = 0, slots = play->pos->piece_slots; id < slots; id++) {
            const Piece *piece = position_piece(layout, play->pos, id);
            if (piece->spot != NO_SPOT && (layout->neutral[piece->kind] || piece->side == play->side))
                count_down(play, index, id, piece->spot);
        }
    }
}

/* Returns whether the side misses this turn. */
static bool keep_time(Play *play) {
    const Layout *layout = &play->game->layout;
    for (int i = 0; i < layout->variable_count; i++)
        if (layout->variables[i].lifetime == COUNTS_DOWN) run_timer(play, i);
    for (int i = 0; i < layout->variable_count && !play->pos->over; i++) {
        if (layout->variables[i].lifetime != COUNTS_MISSED_TURNS) continue;
        int32_t left = position_get(layout, play->pos, i, play->side);
        if (left <= 0) return false;
        position_set(layout, play->pos, i, play->side, left - 1);
        play_tell(play, SAID_BY_REFEREE, &(Wording){.text = "{side} misses a turn"});
        return true;
    }
    return false;
}

bool turn_start(Play *play, int side) {
    play->side = play->pos->turn = (uint8_t)side;
    play->flow = FLOW_USUAL;
    play->next_side = -1;
    if (play->game->keeps_time && keep_time(play)) {
        play->flow = FLOW_MISSED;
        return true;
    }
    play_raise(play, EVENT_TURN_START);
    return play->flow == FLOW_END || play->pos->withdrawn >> side & 1;
}

static void end_lifetimes(Play *play) {
    const Layout *layout = &play->game->layout;
    for (int i = 0; i < layout->variable_count; i++)
        if (layout->variables[i].lifetime == LASTS_A_TURN) position_reset_variable(layout, play->pos, i);
}

void turn_pass(Play *play) {
    Game *game = play->game;
    Position *pos = play->pos;
    Viewpoint view = play_view(play);
    play->subject.move = NULL;
    for (int turns = 0; turns < MAX_EMPTY_TURNS;) {
        /* A missed turn has no events, and is sure to be over in time. */
        bool was_missed = play->flow == FLOW_MISSED;
        turns += !was_missed;
        play->flow = FLOW_USUAL;
        if (!was_missed) play_raise(play, EVENT_TURN_END);
        if (pos->over || game->failed || (was_missed && !game_spend(&view, 1000))) return;
        if (pos->dice_count) dice_set(pos, NULL, 0);
        if (game->keeps_time) end_lifetimes(play);
        int next = play->next_side >= 0 ? play->next_side : pos->turn + (play->flow != FLOW_AGAIN);
        while (next == game->spec->side_count || pos->withdrawn >> next & 1)
            next = next == game->spec->side_count ? 0 : next + 1;
        if (!turn_start(play, next) || pos->over) return;
    }
    RuleList starters = game->triggers[EVENT_TURN_START];
    game_fail(game, game_rule_location(game, starters.count ? starters.rules[0] : NO_RULE),
              "the limit of %d turns in a row that end as they start is exceeded; let some side move, or end "
              "the game",
              MAX_EMPTY_TURNS);
}
