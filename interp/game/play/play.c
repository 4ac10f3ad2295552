#include "game/play/play.h"

#include "game/play/results.h"
#include "game/play/turns.h"

void play_begin(Play *play, Game *game, Position *pos, bool is_root) {
    play->game = game;
    play->pos = pos;
    play->side = pos->turn;
    play->is_root = is_root;
    play->subject = (MoveInPlay){NULL, NO_PIECE, NO_PIECE};
    play->flow = FLOW_USUAL;
    play->next_side = -1;
    play->event_depth = 0;
    play->is_simultaneous = false;
    play->outer_subject = swap_subject(game, &play->subject);
}

static void play_end(const Play *play) {
    swap_subject(play->game, play->outer_subject);
}

static void carry_piece(Play *play, const Rule *rule, Leg leg) {
    if (rule->movement.type == MOVEMENT_PLACE) {
        play->subject.piece = play_put(play, play->side, leg.kind, leg.to, rule->at);
    } else if (movement_travels(&rule->movement) && !rule->stays) {
        if (play->subject.piece == NO_PIECE)
            game_fail(play->game, rule->at,
                      "a move by `%s` is made where it has no piece; it is from another position",
                      rule->name);
        else
            position_move(&play->game->layout, play->pos, play->subject.piece, leg.to);
    }
}

static void make_leg(Play *play, Leg leg) {
    const Rule *rule = &play->game->rules[leg.rule];
    Viewpoint view = play_view(play);
    leg.further = 0;
    play->leg.first = leg;
    play->subject = move_in_play(&view, &play->leg);
    if (play->is_root) game_note_fired(play->game, leg.rule);
    play_tell(play, SAID_OF_LEG, &rule->says);
    if (rule->throws) dice_set(play->pos, rule->throws[leg.choice].dice, rule->throws[leg.choice].count);
    if (rule->spends == SPEND_DIE) dice_spend(play->pos, leg.die);
    if (rule->spends == SPEND_DICE) dice_spend_all(play->pos);
    carry_piece(play, rule, leg);
    if (rule->effect) play_effect(play, rule->effect);
}

SPECIALISED void make_legs(Play *play, const Move *move) {
    Leg leg = move->first;
    make_leg(play, leg);
    for (int index = 1; index <= move->first.further && !play->game->failed; index++) {
        leg = move_next_leg(play->game, move, leg, index);
        make_leg(play, leg_of_arrival(&play->game->layout, play->pos, leg));
    }
}

void play_make_legs(Play *play, const Move *move) {
    make_legs(play, move);
}

void play_fail_try(Play *play, const Move *move, const char *sentence, unsigned audience) {
    Viewpoint view = play_view(play);
    play->leg = move_of_leg(move->first);
    play->subject = move_in_play(&view, &play->leg);
    if (play_is_heard(play)) play_say(play, SAID_BY_REFEREE, &(Wording){.text = sentence}, NO_RULE, audience);
    if (play->game->secrets.failed_try >= 0) play_raise(play, play->game->secrets.failed_try);
}

bool play_legs(Game *game, Position *pos, const Move *move) {
    Play play;
    play_begin(&play, game, pos, false);
    make_legs(&play, move);
    play_end(&play);
    return !game->failed;
}

static void make_skip(Play *play) {
    /* An ending that takes the side out of the game, and lets the others play on, has not yet happened. */
    if (play->game->gives_places) play_raise(play, EVENT_NO_MOVE);
    if (play->pos->withdrawn >> play->side & 1) return;
    play_tell(play, SAID_OF_SKIP,
              &(Wording){.text = dice_left(play->pos) ? "{side} cannot play the {dice_left}, and skips"
                                                      : "{side} has no legal move, and skips"});
    play->flow = FLOW_END;
    play_raise(play, EVENT_SKIP);
}

/* The side's whole team leaves with its pieces, which would only be in the way. Returns whether the turn goes
 * on. */
static bool withdraw(Play *play, int side) {
    const Layout *layout = &play->game->layout;
    Position *pos = play->pos;
    play->side = side;
    play_tell(play, SAID_BY_REFEREE, &(Wording){.text = "{side} resigns, and the others play on"});
    play->side = pos->turn;
    unsigned team = game_team_of(play->game, side);
    pos->withdrawn |= team;
    if (play->game->gives_places) results_place_team(play->game, pos, side, false);
    for (int id = 0; id < pos->piece_slots; id++) {
        const Piece *piece = position_piece(layout, pos, id);
        if (piece->spot != NO_SPOT && !layout->neutral[piece->kind] && team >> piece->side & 1)
            position_remove(layout, pos, id);
    }
    for (int each = 0; each < layout->spec->side_count; each++)
        for (int kind = 0; team >> each & 1 && kind < layout->spec->kind_count; kind++)
            *position_hand(layout, pos, each, kind) = 0;
    return !(pos->withdrawn >> pos->turn & 1);
}

static bool turn_goes_on(const Play *play, bool by_chance) {
    if (play->pos->over || play->game->failed || play->pos->withdrawn >> play->pos->turn & 1) return false;
    return play->flow == FLOW_AGAIN || (play->flow == FLOW_USUAL && (by_chance || dice_left(play->pos)));
}

/* Returns whether the turn goes on. */
SPECIALISED bool make_move(Play *play, const Move *move) {
    if (!game_note_position(play->game, play->pos)) return false;
    play->pos->ply++;
    if (move_withdraws(move) >= 0) return withdraw(play, move_withdraws(move));
    bool by_chance = move_is_chance(play->game, move);
    if (play->game->secrets.seal && !by_chance && play->game->secrets.seal(play, move)) return false;
    if (move->first.rule == SKIP_RULE) {
        make_skip(play);
    } else {
        make_legs(play, move);
        play_raise(play, by_chance ? EVENT_CHANCE : EVENT_MOVE);
    }
    return turn_goes_on(play, by_chance);
}

bool play_within_turn(Game *game, Position *pos, const Move *move) {
    Play play;
    play_begin(&play, game, pos, false);
    bool goes_on = make_move(&play, move);
    play_end(&play);
    return goes_on;
}

SPECIALISED void finish_move(Play *play, bool goes_on) {
    if (!goes_on && !play->pos->over && !play->game->failed) turn_pass(play);
    position_sweep(&play->game->layout, play->pos);
    play_end(play);
}

void play_finish(Play *play, bool goes_on) {
    finish_move(play, goes_on);
}

NOINLINE bool game_play_in_turn(Game *game, Position *pos, const Move *move, bool *goes_on) {
    game_enter(game);
    Play play;
    play_begin(&play, game, pos, game_is_at_root(game));
    *goes_on = make_move(&play, move);
    finish_move(&play, *goes_on);
    return game_leave(game);
}

void play_answer_events(Game *game, Position *pos, MoveInPlay subject, bool may_fire) {
    Play play;
    play_begin(&play, game, pos, game_is_at_root(game));
    play.leg.first = subject.move->first;
    play.subject = (MoveInPlay){&play.leg, subject.piece, subject.target};
    if (may_fire) play_raise(&play, EVENT_MOVE);
    finish_move(&play, turn_goes_on(&play, false));
}

SPECIALISED bool play_simply(Game *game, Position *pos, const Move *move, int words) {
    game_enter(game);
    game_note_fired(game, move->first.rule);
    if (!game->keeps_key_history || game_note_position(game, pos)) play_simple_move(game, pos, move, words);
    return game_leave(game);
}

static COUNTS_SPOTS bool play_move(Game *game, Position *pos, const Move *move) {
    bool is_simple = move->first.rule != SKIP_RULE && game->rules[move->first.rule].is_simple &&
                     !game->entered && !game->observer.story && !(pos->dice_count | pos->withdrawn) &&
                     pos->piece_slots < MAX_PIECES;
    bool goes_on;
    return is_simple ? FOR_SIZE(game->words, play_simply, game, pos, move)
                     : game_play_in_turn(game, pos, move, &goes_on);
}

bool game_play(Game *game, Position *pos, const Move *move) {
    assert(move->first.rule == SKIP_RULE || move->first.rule < game->rule_count);
    return play_move(game, pos, move);
}

bool game_start(Game *game, Position *pos) {
    game_enter(game);
    position_reset(&game->layout, pos);
    Play play;
    play_begin(&play, game, pos, game_is_at_root(game));
    play_raise(&play, EVENT_START);
    int first = play.next_side >= 0 ? play.next_side : (play.flow == FLOW_END) % game->spec->side_count;
    if (turn_start(&play, first) && !pos->over) turn_pass(&play);
    position_sweep(&game->layout, pos);
    play_end(&play);
    return game_leave(game);
}

int game_find_standing_ending(Game *game, const Position *pos, int *side) {
    const uint64_t every_turn = 1U << EVENT_MOVE | 1U << EVENT_TURN_END;
    int found = NO_RULE;
    game_enter(game);
    for (int index = 0; found == NO_RULE && index < game->rule_count; index++) {
        const Rule *rule = &game->rules[index];
        if (rule->type != RULE_ENDING || !rule->enabled || !(rule->events & every_turn) ||
            rule->filters_moves || rule->covers || !rule->conditions[STAGE_WHEN].count ||
            !rule_in_phase(rule, pos))
            continue;
        for (int back = 1; found == NO_RULE && back <= game->spec->side_count; back++) {
            *side = (pos->turn + game->spec->side_count - back) % game->spec->side_count;
            if (conditions_hold_now(&(Viewpoint){game, pos, *side, index})) found = index;
        }
    }
    if (game_leave(game)) return found;
    /* Play might never have asked a hook this, so its failure is no fault. */
    if (!game->faults.out_of_memory) parlor_report_clear(&game->faults);
    return NO_RULE;
}

/* The position as the endings on `no_move` leave it, until the next look-ahead; NULL after a fault. */
static const Position *after_no_move(const Viewpoint *view, bool is_root) {
    Scratch *scratch = game_look_ahead(view);
    if (!scratch) return NULL;
    Play play;
    play_begin(&play, view->game, scratch->pos, is_root);
    play_raise(&play, EVENT_NO_MOVE);
    play_end(&play);
    game_look_back(view->game);
    return scratch->pos;
}

bool play_no_move(const Viewpoint *view, uint8_t *winners) {
    Game *game = view->game;
    /* If the game goes on, the skip that follows runs the ending again, and it is told then. */
    const Position *after = after_no_move(view, game_is_at_root(game) && !game->gives_places);
    if (after && after->over && game->gives_places) after = after_no_move(view, game_is_at_root(game));
    if (after) *winners = after->winners;
    return after && after->over;
}

bool game_final_places(Game *game, const Position *pos, uint8_t places[MAX_SIDES]) {
    game_enter(game);
    const Position *end = pos->over ? pos : after_no_move(&(Viewpoint){game, pos, pos->turn, NO_RULE}, false);
    if (end) memcpy(places, end->places, MAX_SIDES);
    return game_leave(game);
}
