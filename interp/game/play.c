#include "game/play.h"

#include "game/conditions.h"
#include "game/wording.h"

static Play play_begin(Game *game, Position *pos, bool in_earnest) {
    return (Play){.game = game, .pos = pos, .side = pos->turn, .in_earnest = in_earnest, .next_side = -1};
}

void play_add_to_story(Play *play, const Wording *wording) {
    Viewpoint view = play_view(play);
    wording_tell(&view, *wording, &(Topic){.subject = play->subject}, play->game->observer.story);
}

static __attribute__((noinline)) bool is_about_the_move(const Viewpoint *view, MoveInPlay subject) {
    Matcher matcher;
    matcher_begin(&matcher, view);
    return matcher_matches(&matcher, subject);
}

static bool trigger_applies(Play *play, int index) {
    const Rule *rule = &play->game->rules[index];
    Viewpoint view = {play->game, play->pos, play->side, index};
    if (!rule_in_phase(rule, play->pos) || play->game->asking[index]) return false;
    if (!rule_covers(rule, play->subject.move ? play->leg.first.rule : SKIP_RULE)) return false;
    return conditions_hold_now(&view) && (!rule->is_choosy || is_about_the_move(&view, play->subject));
}

void play_run_triggers(Play *play, int event) {
    Game *game = play->game;
    RuleList triggers = game->triggers[event];
    for (int i = 0; i < triggers.count && !play->pos->over && !game->failed; i++) {
        const Rule *rule = &game->rules[triggers.rules[i]];
        if (!trigger_applies(play, triggers.rules[i])) continue;
        if (play->event_depth == MAX_EVENT_DEPTH) {
            game_fail(game, rule->at,
                      "the limit of %d events within events is exceeded; `%s` may raise its own",
                      MAX_EVENT_DEPTH, rule->name);
            return;
        }
        if (play->in_earnest) game_note_fired(game, triggers.rules[i]);
        play_tell(play, &rule->says);
        play->event_depth++;
        play_effect(play, rule->effect);
        play->event_depth--;
    }
}

int play_put(Play *play, int side, int kind, int spot, Location at) {
    int id = position_put(&play->game->layout, play->pos, side, kind, spot);
    if (id == NO_PIECE) game_fail(play->game, at, PIECE_LIMIT_MESSAGE, MAX_PIECES);
    return id;
}

SPECIALISED void carry_piece(Play *play, const Rule *rule, Leg leg) {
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

SPECIALISED void make_leg(Play *play, Leg leg) {
    const Rule *rule = &play->game->rules[leg.rule];
    Viewpoint view = play_view(play);
    leg.further = 0;
    play->leg.first = leg;
    play->subject = move_in_play(&view, &play->leg);
    if (play->in_earnest) game_note_fired(play->game, leg.rule);
    play_tell(play, &rule->says);
    if (rule->throws) dice_set(play->pos, rule->throws[leg.choice].dice, rule->dice_thrown);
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
        make_leg(play, leg);
    }
}

bool play_legs(Game *game, Position *pos, const Move *move) {
    Play play = play_begin(game, pos, false);
    make_legs(&play, move);
    return !game->failed;
}

static void make_skip(Play *play) {
    play_tell(play, &(Wording){.text = dice_left(play->pos) ? "{side} cannot play the {dice_left}, and skips"
                                                            : "{side} has no legal move, and skips"});
    play->flow = FLOW_END;
    play_raise(play, EVENT_SKIP);
}

/* Returns whether the turn goes on. */
SPECIALISED bool make_move(Play *play, const Move *move) {
    if (play->game->keeps_trail && !game_note_position(play->game, play->pos)) return false;
    play->pos->ply++;
    bool by_chance = move->first.rule != SKIP_RULE && play->game->rules[move->first.rule].type == RULE_CHANCE;
    if (move->first.rule == SKIP_RULE) {
        make_skip(play);
    } else {
        make_legs(play, move);
        play_raise(play, by_chance ? EVENT_CHANCE : EVENT_MOVE);
    }
    if (play->pos->over || play->game->failed) return false;
    return play->flow == FLOW_AGAIN || (play->flow == FLOW_USUAL && (by_chance || dice_left(play->pos)));
}

bool play_within_turn(Game *game, Position *pos, const Move *move) {
    Play play = play_begin(game, pos, false);
    return make_move(&play, move);
}

/* Returns whether a rule has ended the new turn at once. */
SPECIALISED bool start_turn(Play *play, int side) {
    play->side = play->pos->turn = (uint8_t)side;
    play->flow = FLOW_USUAL;
    play->next_side = -1;
    play_raise(play, EVENT_TURN_START);
    return play->flow == FLOW_END;
}

SPECIALISED void pass_turn(Play *play) {
    Game *game = play->game;
    Position *pos = play->pos;
    play->subject.move = NULL;
    for (int turns = 0; turns < MAX_EMPTY_TURNS; turns++) {
        play->flow = FLOW_USUAL;
        play_raise(play, EVENT_TURN_END);
        if (pos->over || game->failed) return;
        if (pos->dice_count) dice_set(pos, NULL, 0);
        int next = play->next_side >= 0 ? play->next_side : pos->turn + (play->flow != FLOW_AGAIN);
        if (!start_turn(play, next == game->spec->side_count ? 0 : next) || pos->over) return;
    }
    game_fail(game, game_rule_location(game, game->triggers[EVENT_TURN_START].rules[0]),
              "the limit of %d turns in a row that end as they start is exceeded; let some side move, or end "
              "the game",
              MAX_EMPTY_TURNS);
}

bool game_play(Game *game, Position *pos, const Move *move) {
    game_enter(game);
    Play play = play_begin(game, pos, game_is_in_earnest(game));
    if (!make_move(&play, move) && !pos->over && !game->failed) pass_turn(&play);
    if (pos->first_gone != NO_PIECE) position_sweep(&game->layout, pos);
    return game_leave(game);
}

bool game_start(Game *game, Position *pos) {
    game_enter(game);
    position_reset(&game->layout, pos);
    Play play = play_begin(game, pos, game_is_in_earnest(game));
    play_raise(&play, EVENT_START);
    if (start_turn(&play, play.next_side < 0 ? 0 : play.next_side)) pass_turn(&play);
    position_sweep(&game->layout, pos);
    return game_leave(game);
}

bool play_no_move(const Viewpoint *view, uint8_t *winners) {
    bool in_earnest = game_is_in_earnest(view->game);
    Scratch *scratch = game_look_ahead(view);
    if (!scratch) return false;
    Play play = play_begin(view->game, scratch->pos, in_earnest);
    play_raise(&play, EVENT_NO_MOVE);
    *winners = scratch->pos->winners;
    game_look_back(view->game);
    return scratch->pos->over;
}
