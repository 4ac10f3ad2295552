/* Carries out a move: its legs and their effects, the events that follow, and passing the turn. */
#pragma once

#include "game/play/conditions.h"
#include "game/play/effects.h"

/* Sets up the first position. */
bool game_start(Game *game, Position *pos);

/* An ending that is not about any one move, and whose conditions already hold for `*side`; or NO_RULE. */
int game_find_standing_ending(Game *game, const Position *pos, int *side);

/* Plays a move that game_list_moves gave for this position. */
bool game_play(Game *game, Position *pos, const Move *move);

/* The same, and tells whether the turn goes on. */
bool game_play_in_turn(Game *game, Position *pos, const Move *move, bool *goes_on);

/* The places in a game that is over, which an ending on `no_move` does not leave in the position. */
bool game_final_places(Game *game, const Position *pos, uint8_t places[MAX_SIDES]);

/* Only the legs and their own effects. */
bool play_legs(Game *game, Position *pos, const Move *move);

/* All but passing the turn. Returns whether the same turn goes on. */
bool play_within_turn(Game *game, Position *pos, const Move *move);

/* Whether a rule ends the game because the side to move has no move, and if so who wins. */
bool play_no_move(const Viewpoint *view, uint8_t *winners);

/* ---- The steps of a move, for the umpire ---- */

/* Until play_finish, the sets about a move are about this one's latest leg. */
void play_begin(Play *play, Game *game, Position *pos, bool is_root);
void play_make_legs(Play *play, const Move *move);

/* Tells some sides that a move cannot be made, and raises `failed_try` with its first leg as the subject. */
void play_fail_try(Play *play, const Move *move, const char *sentence, unsigned audience);

/* Passes the turn unless it goes on. */
void play_finish(Play *play, bool goes_on);

/* ---- The moves of rules that are `is_simple`, inline for each size of board ---- */

/* Takes over from play_simple_move once the piece has moved. */
void play_answer_events(Game *game, Position *pos, MoveInPlay subject, bool may_fire);

SPECIALISED bool may_fire_trigger(Game *game, const Position *pos, RuleList move_triggers, int words) {
    Viewpoint view = {game, pos, pos->turn, NO_RULE};
    for (int i = 0; i < move_triggers.count; i++) {
        const Rule *rule = &game->rules[move_triggers.rules[i]];
        view.rule = move_triggers.rules[i];
        if (rule_in_phase(rule, pos) && term_test_in(&view, rule->compiled[pos->turn].when, words))
            return true;
    }
    return false;
}

/* Most moves only move a piece and pass the turn, and this spares them the bookkeeping for the rest. Returns
 * whether that was all. */
SPECIALISED bool play_simple_move(Game *game, Position *pos, const Move *move, int words) {
    const Layout *layout = &game->layout;
    const Rule *rule = &game->rules[move->first.rule];
    int from = move->first.from, to = move->first.to;
    MoveInPlay subject = {move, NO_PIECE, position_top(layout, pos, to)};
    pos->ply++;
    if (from == NO_SPOT) {
        subject.piece = position_put_in(layout, pos, pos->turn, move->first.kind, to, words);
    } else {
        subject.piece = position_top(layout, pos, from);
        position_move_in(layout, pos, subject.piece, to, words);
        if (rule->effect && subject.target != NO_PIECE) position_remove(layout, pos, subject.target);
    }
    game->subject = &subject;
    bool may_fire = may_fire_trigger(game, pos, rule->move_triggers, words);
    game->subject = NULL;
    if (may_fire || game->phases_with_turn_triggers >> pos->phase & 1) {
        play_answer_events(game, pos, subject, may_fire);
        return false;
    }
    pos->turn = pos->turn + 1 == game->spec->side_count ? 0 : pos->turn + 1;
    if (pos->first_gone != NO_PIECE) position_sweep(layout, pos);
    return true;
}
