#include "game/play/effects.h"

#include "game/play/conditions.h"

void apply_both(Play *play, const Effect *effect) {
    play_effect(play, effect->first);
    play_effect(play, effect->second);
}

void apply_either(Play *play, const Effect *effect) {
    Viewpoint view = play_view(play);
    play_effect(play, expr_holds(&view, effect->set) ? effect->first : effect->second);
}

void for_each_side(Play *play, const Effect *effect) {
    int side = play->side;
    for (play->side = 0; play->side < play->game->spec->side_count; play->side++)
        if ((effect->sides[side] & ~play->pos->withdrawn) >> play->side & 1) play_effect(play, effect->first);
    play->side = side;
}

void call_hook(Play *play, const Effect *effect) {
    Viewpoint view = play_view(play);
    game_ask(&view, effect->hook, &(HookCall){.play = play, .subject = play->subject});
}

void go_to_phase(Play *play, const Effect *effect) {
    play->pos->phase = (uint8_t)effect->index;
}

void move_again(Play *play, const Effect *effect) {
    play->flow = FLOW_AGAIN;
    play->next_side = effect->index;
}

void end_turn(Play *play, const Effect *effect) {
    play->flow = FLOW_END;
    if (effect->index >= 0) play->next_side = effect->index;
}

void raise_event(Play *play, const Effect *effect) {
    play_raise(play, effect->index);
}

void play_effect(Play *play, const Effect *effect) {
    static const struct {
        bool needs_landing;
        void (*apply)(Play *play, const Effect *effect);
    } TRAITS[] = {
#define X(id, name, ...) {__VA_ARGS__},
        EFFECT_TYPES(X)
#undef X
    };
    Viewpoint view = play_view(play);
    if (effect && game_descend(&view, 1) &&
        (!TRAITS[effect->type].needs_landing || play_has_landed(play, effect)))
        TRAITS[effect->type].apply(play, effect);
}

static NOINLINE bool is_about_the_move(const Viewpoint *view, MoveInPlay subject) {
    Matcher matcher;
    matcher_begin(&matcher, view);
    return matcher_matches(&matcher, subject);
}

static inline bool trigger_applies(const Play *play, const Viewpoint *view, const Rule *rule) {
    const Branch *when = rule->compiled[view->side].when;
    if (!rule_in_phase(rule, play->pos) || play->game->asking[view->rule]) return false;
    if (rule->covers && !rule_covers(rule, play->subject.move ? play->leg.first.rule : SKIP_RULE))
        return false;
    return (play->game->words == 1 ? term_test_in(view, when, 1) : branch_holds(view, when)) &&
           (!rule->filters_moves || is_about_the_move(view, play->subject));
}

static void fire(Play *play, int index) {
    Game *game = play->game;
    const Rule *rule = &game->rules[index];
    if (play->event_depth == MAX_EVENT_DEPTH) {
        game_fail(game, rule->at, "the limit of %d events within events is exceeded; `%s` may raise its own",
                  MAX_EVENT_DEPTH, rule->name);
        return;
    }
    if (play->is_root) game_note_fired(game, index);
    if (play_is_heard(play)) play_say(play, SAID_BY_TRIGGER, &rule->says, index, EVERY_SIDE);
    play->event_depth++;
    play_effect(play, rule->effect);
    play->event_depth--;
}

void play_run_trigger(Play *play, int index) {
    Viewpoint view = {play->game, play->pos, play->side, index};
    if (trigger_applies(play, &view, &play->game->rules[index])) fire(play, index);
}

void play_run_triggers(Play *play, int event) {
    Game *game = play->game;
    RuleList triggers = game->triggers[event];
    Viewpoint view = play_view(play);
    for (int i = 0; i < triggers.count && !play->pos->over && !game->failed; i++)
        if (trigger_applies(play, &view, &game->rules[view.rule = triggers.rules[i]])) fire(play, view.rule);
}
