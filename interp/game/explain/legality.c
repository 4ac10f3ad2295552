#include "game/explain/legality.h"

#include "game/movegen/leaving.h"
#include "game/movegen/move_list.h"
#include "game/play/play.h"
#include "game/text/notation.h"
#include "game/text/wording.h"

typedef struct {
    Viewpoint view;
    const Rule *rule;
    Leg leg;
    Topic topic;
    Legality *legality;
} Attempt;

/* Always false. */
static bool refuse(const Attempt *attempt, FailurePoint failure, const Condition *condition, Wording reason) {
    Legality *legality = attempt->legality;
    legality->failure = failure;
    legality->passed = 0;
    legality->rule = attempt->view.rule;
    legality->condition = condition ? condition->name : NULL;
    legality->source = condition && condition->source ? condition->source : attempt->rule->source;
    if (condition && wording_given(condition->reason)) reason = condition->reason;
    legality->own_words = reason.hook.function || reason.text == attempt->rule->reason.text ||
                          (condition && reason.text == condition->reason.text);
    if (!legality->reason) return false;
    text_clear(legality->reason);
    wording_write(&attempt->view, reason, &attempt->topic, legality->reason);
    return false;
}

static Wording words(const char *text) {
    return (Wording){.text = text};
}

static Wording rule_reason_or(const Attempt *attempt, const char *text) {
    return wording_given(attempt->rule->reason) ? attempt->rule->reason : words(text);
}

/* For a candidate that is no move of this rule at all, so that the rule is not to be cited. */
static bool dismiss(const Attempt *attempt, FailurePoint failure, Wording reason) {
    refuse(attempt, failure, NULL, reason);
    attempt->legality->rule = NO_RULE;
    attempt->legality->source = "";
    return false;
}

static bool covers_own_piece(const Viewpoint *view, int top) {
    const Layout *layout = &view->game->layout;
    for (int id = top; id != NO_PIECE; id = position_piece(layout, view->pos, id)->below)
        if (piece_owner(layout, position_piece(layout, view->pos, id)) == view->side)
            return id != top && !layout_is_shared(layout, position_piece(layout, view->pos, id)->spot);
    return false;
}

static const char *usual_reason(const Attempt *attempt, Stage stage) {
    const MoveInPlay *subject = &attempt->topic.subject;
    const Layout *layout = &attempt->view.game->layout;
    if (stage == STAGE_WHEN) return "that cannot be done now";
    if (stage == STAGE_ONTO && attempt->rule->movement.type != MOVEMENT_PICK)
        return subject->target == NO_PIECE ? "{piece} may not go to {to}" : "{to} is occupied by {target}";
    if (stage > STAGE_ONTO) return "that move is not allowed here";
    if (subject->piece == NO_PIECE) return "there is no piece at {from}";
    if (covers_own_piece(&attempt->view, subject->piece))
        return "{side}'s piece at {from} lies under {piece}, and cannot move";
    int owner = piece_owner(layout, position_piece(layout, attempt->view.pos, subject->piece));
    bool own = owner < 0 || owner == attempt->view.side;
    if (!movement_travels(&attempt->rule->movement) && !attempt->rule->continuation_count)
        return "{piece} at {from} cannot be chosen";
    return own ? "{piece} at {from} cannot move that way now"
               : "that is {piece} at {from}, and it is {side}'s turn";
}

static bool passes(const Attempt *attempt, Stage stage, const Condition *condition) {
    if (stage == STAGE_WHEN) return expr_holds_plainly(&attempt->view, condition->set);
    if (stage == STAGE_PROVIDED && condition->set) return expr_holds_plainly(&attempt->view, condition->set);
    if (stage == STAGE_PROVIDED)
        return condition_is_provided(&attempt->view, condition, attempt->topic.subject);
    if (stage == STAGE_LEAVING) return leaving_holds(&attempt->view, condition, attempt->topic.subject.move);
    if (stage == STAGE_FROM && moves_one_of_several(&attempt->view, attempt->topic.subject))
        return expr_has_piece(&attempt->view, condition->set, attempt->topic.subject.piece);
    int spot = stage == STAGE_FROM ? attempt->leg.from : attempt->leg.to;
    return spot != NO_SPOT && expr_contains(&attempt->view, condition->set, spot);
}

/* Hooks are left for their place in the order, since they may count on the conditions before them. */
static bool is_topical(Stage stage, const Condition *condition) {
    return stage <= STAGE_ONTO && !condition->name && !condition->set->asks;
}

static bool die_is_there(const Attempt *attempt) {
    const Position *pos = attempt->view.pos;
    uint8_t numbers[MAX_DICE];
    if (attempt->rule->spends == SPEND_DICE)
        return dice_left(pos) && attempt->leg.die == dice_total_left(pos);
    return attempt->rule->spends == SPEND_NOTHING ||
           (memchr(numbers, attempt->leg.die, (size_t)dice_numbers_left(pos, numbers)) &&
            attempt->rule->die_numbers >> attempt->leg.die & 1);
}

/* Whether the movement would get there on an empty board. It matters only to the choice of an explanation. A
 * hook is not asked, since it may count on conditions that have failed. */
static bool movement_fits(const Attempt *attempt) {
    const Movement *movement = &attempt->rule->movement;
    if (!attempt->legality->reason || !movement_has_way(movement) || attempt->leg.to == NO_SPOT ||
        movement->hook.function)
        return true;
    Journey journey = journey_of_piece(&attempt->view, movement, attempt->topic.subject.piece,
                                       attempt->leg.from, attempt->leg.die);
    Path path;
    path.explains = false;
    journey_find_path(&attempt->view, &journey, attempt->leg.to, passes_anything, NULL, &path);
    return path.result == PATH_ARRIVES;
}

static bool is_about(const Attempt *attempt, Stage stage, FailurePoint failure) {
    const Conditions *conditions = &attempt->rule->conditions[stage];
    for (int i = 0; i < conditions->count; i++) {
        if (!is_topical(stage, &conditions->items[i]) || passes(attempt, stage, &conditions->items[i]))
            continue;
        Wording reason = words(usual_reason(attempt, stage));
        bool is_meant = stage == STAGE_ONTO && attempt->rule->enabled &&
                        !attempt->rule->movement.hook.function && die_is_there(attempt) &&
                        movement_fits(attempt);
        return is_meant ? refuse(attempt, FAILS_WRONG_LANDING, NULL, reason)
                        : dismiss(attempt, failure, reason);
    }
    return true;
}

static FailurePoint if_movement_fits(const Attempt *attempt, FailurePoint failure) {
    return failure > FAILS_FROM || movement_fits(attempt) ? failure : FAILS_UNFIT_DEMAND;
}

static bool meets(const Attempt *attempt, Stage stage, FailurePoint failure) {
    const Conditions *conditions = &attempt->rule->conditions[stage];
    for (int i = 0; i < conditions->count; i++) {
        const Condition *condition = &conditions->items[i];
        if (is_topical(stage, condition) || passes(attempt, stage, condition)) continue;
        refuse(attempt, if_movement_fits(attempt, failure), condition, words(usual_reason(attempt, stage)));
        attempt->legality->passed = i;
        return false;
    }
    return true;
}

static bool has_its_piece(const Attempt *attempt) {
    const Viewpoint *view = &attempt->view;
    if (movement_travels(&attempt->rule->movement) && attempt->topic.subject.piece == NO_PIECE)
        return dismiss(attempt, FAILS_AT_ONCE, words("there is no piece at {from}"));
    if (attempt->rule->movement.type != MOVEMENT_PLACE) return true;
    if (!*position_hand(&view->game->layout, view->pos, view->side, attempt->leg.kind))
        return dismiss(attempt, FAILS_OTHER_PIECE, words("{side} has no {kind} in hand"));
    return attempt->rule->places[attempt->leg.kind] ||
           dismiss(attempt, FAILS_OTHER_PIECE, words("{piece} cannot be placed now"));
}

static bool is_in_phase(const Attempt *attempt) {
    if (rule_in_phase(attempt->rule, attempt->view.pos)) return true;
    const Phase *phase = &attempt->view.game->phases[attempt->view.pos->phase];
    dismiss(attempt, FAILS_OTHER_PHASE, phase->reason);
    attempt->legality->source = phase->source;
    return false;
}

static bool has_its_die(const Attempt *attempt) {
    if (die_is_there(attempt)) return true;
    if (attempt->rule->spends == SPEND_DIE && attempt->leg.die <= MAX_DIE_FACES &&
        !(attempt->rule->die_numbers >> attempt->leg.die & 1))
        return refuse(attempt, FAILS_DIE, NULL, words("that move cannot be made with a {die}"));
    return refuse(attempt, FAILS_DIE, NULL,
                  words(dice_left(attempt->view.pos) ? "there is no {die} to play, only the {dice_left}"
                                                     : "there is no die to play"));
}

static const char *distance_reason(const Journey *journey, const Path *path) {
    if (journey->movement->type == MOVEMENT_ROUTE && journey->least == journey->most)
        return "no route of exactly {distance} leads from {from} to {to}; the shortest is {steps}";
    if (journey->least == journey->most)
        return "{piece} must go exactly {distance}, and {to} is {steps} away";
    if (path->steps > journey->most) return "{piece} may go at most {distance}, and {to} is {steps} away";
    return "{piece} must go farther than {steps}";
}

static bool lands_badly(const Attempt *attempt) {
    const Conditions *onto = &attempt->rule->conditions[STAGE_ONTO];
    for (int i = 0; i < onto->count; i++)
        if (!onto->items[i].set->asks && !passes(attempt, STAGE_ONTO, &onto->items[i])) return true;
    return false;
}

static bool has_a_way(const Attempt *attempt) {
    if (!movement_has_way(&attempt->rule->movement)) return true;
    Journey journey;
    Path path;
    path.explains = attempt->legality->reason != NULL;
    conditions_find_path(&attempt->view, attempt->leg, &journey, &path);
    Attempt with_path = *attempt;
    with_path.topic.journey = &journey;
    with_path.topic.path = &path;
    if (path.result == PATH_ARRIVES) return true;
    if (path.result == PATH_WRONG_DISTANCE) {
        attempt->legality->lands_badly = path.explains && lands_badly(attempt);
        return refuse(&with_path, FAILS_DISTANCE, NULL,
                      rule_reason_or(attempt, distance_reason(&journey, &path)));
    }
    if (path.result == PATH_BLOCKED && path.blocker != NO_SPOT) {
        bool by_piece =
            position_top(&attempt->view.game->layout, attempt->view.pos, path.blocker) != NO_PIECE;
        return refuse(
            &with_path, FAILS_THROUGH, conditions_blocking(&attempt->view, path.blocker),
            words(by_piece ? "blocked at {blocked_at} by {blocker}" : "{blocked_at} cannot be crossed"));
    }
    const Movement *movement = journey.movement;
    if (movement->tracks && attempt->leg.from != NO_SPOT)
        return refuse(
            &with_path, FAILS_DIRECTION, NULL,
            rule_reason_or(attempt, movement->tracks[attempt->view.side].places[attempt->leg.from] < 0
                                        ? "{from} is not on {side}'s track"
                                        : "{to} does not lie ahead of {from} on {side}'s track"));
    bool any_line =
        movement->type == MOVEMENT_SLIDE && movement->directions[attempt->view.side] == ANY_DIRECTION;
    return refuse(&with_path, FAILS_DIRECTION, NULL,
                  any_line && attempt->leg.from != attempt->leg.to
                      ? words("no straight line leads from {from} to {to}")
                      : rule_reason_or(attempt, "{piece} cannot move from {from} to {to}"));
}

static bool is_forbidden_by(const Attempt *attempt) {
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        for (int i = 0; i < attempt->rule->conditions[stage].count; i++)
            if (!passes(attempt, stage, &attempt->rule->conditions[stage].items[i])) return false;
    return true;
}

static bool escapes_forbids(const Attempt *attempt) {
    const Game *game = attempt->view.game;
    RuleList forbids = game->forbids[attempt->view.pos->phase];
    for (int i = 0; i < forbids.count; i++) {
        Attempt ban = *attempt;
        ban.view.rule = forbids.rules[i];
        ban.rule = &game->rules[ban.view.rule];
        if (rule_forbids_for(ban.rule, attempt->rule, attempt->leg.rule) && is_forbidden_by(&ban))
            return refuse(&ban, FAILS_FORBID, NULL, rule_reason_or(&ban, "that move is forbidden"));
    }
    return true;
}

static bool passes_every_stage(const Attempt *attempt) {
    bool whole = attempt->leg.to != NO_SPOT || attempt->rule->movement.type == MOVEMENT_NONE;
    if (attempt->rule->movement.type == MOVEMENT_PLACE && !is_in_phase(attempt)) return false;
    if (!has_its_piece(attempt) || !is_about(attempt, STAGE_FROM, FAILS_OTHER_PIECE) ||
        !is_in_phase(attempt) || !is_about(attempt, STAGE_WHEN, FAILS_OTHER_PHASE) ||
        (whole && !is_about(attempt, STAGE_ONTO, FAILS_OTHER_LANDING)))
        return false;
    if (!attempt->rule->enabled)
        return refuse(attempt, if_movement_fits(attempt, FAILS_DISABLED), NULL,
                      words("that kind of move is switched off in this game"));
    if ((whole && !has_its_die(attempt)) || !meets(attempt, STAGE_WHEN, FAILS_WHEN) ||
        !meets(attempt, STAGE_FROM, FAILS_FROM))
        return false;
    if (whole && !(has_a_way(attempt) && meets(attempt, STAGE_ONTO, FAILS_ONTO) &&
                   meets(attempt, STAGE_PROVIDED, FAILS_PROVIDED) &&
                   meets(attempt, STAGE_LEAVING, FAILS_PROVIDED) && escapes_forbids(attempt)))
        return false;
    attempt->legality->failure = FAILS_NOTHING;
    return true;
}

bool legality_of_leg(Game *game, const Position *pos, Leg leg, Legality *legality) {
    Move move = move_of_leg(leg);
    Attempt attempt = {.view = {game, pos, pos->turn, leg.rule},
                       .rule = &game->rules[leg.rule],
                       .leg = leg,
                       .legality = legality};
    attempt.topic.subject = move_in_play(&attempt.view, &move);
    const MoveInPlay *outer = swap_subject(game, &attempt.topic.subject);
    bool legal = passes_every_stage(&attempt);
    swap_subject(game, outer);
    return legal && !game->failed;
}

static bool refuse_whole(const Viewpoint *view, const Move *move, Legality *legality, FailurePoint failure,
                         Wording reason) {
    Attempt attempt = {.view = *view, .rule = &view->game->rules[view->rule], .legality = legality};
    attempt.topic.subject = move_in_play(view, move);
    return refuse(&attempt, failure, NULL, reason);
}

static bool may_stop(Game *game, Scratch *scratch, Leg last) {
    const Rule *rule = &game->rules[last.rule];
    if (!rule->continuation_count || scratch->pos->over || rule->stops == STOP_ANYWHERE) return true;
    if (rule->stops == STOP_NEVER) return false;
    scratch->list.count = 0;
    generate_continuations(game, scratch->pos, last.rule, last.to, &scratch->list);
    return scratch->list.count == 0;
}

static bool check_legs(const Viewpoint *view, const Move *move, Legality *legality) {
    Game *game = view->game;
    Scratch *scratch = game_look_ahead(view);
    if (!scratch) return false;
    Leg leg = move->first;
    bool legal = true;
    for (int index = 0; legal && index <= move->first.further; index++) {
        if (index) leg = leg_of_arrival(&game->layout, scratch->pos, move_next_leg(game, move, leg, index));
        Move alone = move_of_leg(leg);
        legal = legality_of_leg(game, scratch->pos, leg, legality) && play_legs(game, scratch->pos, &alone);
        legality->legs += legal;
    }
    if (legal && !may_stop(game, scratch, leg))
        legal = refuse_whole(&(Viewpoint){game, view->pos, view->side, leg.rule}, move, legality,
                             FAILS_AT_ONCE, words("the move must go on from {to}"));
    game_look_back(game);
    return legal;
}

static bool is_listed(const MoveList *list, const Move *move) {
    for (int i = 0; i < list->count; i++)
        if (moves_equal(&list->moves[i], move)) return true;
    return false;
}

static void check_priorities(const Viewpoint *view, const Move *move, Legality *legality) {
    Game *game = view->game;
    RuleList priorities = game->priorities[view->pos->phase];
    Scratch *scratch =
        priorities.count && game->rules[move->first.rule].type == RULE_MOVE ? game_look_ahead(view) : NULL;
    if (!scratch) return;
    scratch->list.count = 0;
    move_list_generate(game, view->pos, game->moves[view->pos->phase], &scratch->list);
    for (int i = 0; i < priorities.count && legality->failure == FAILS_NOTHING; i++) {
        Viewpoint own = {game, view->pos, view->side, priorities.rules[i]};
        Wording reason = game->rules[own.rule].reason;
        move_list_apply_priority(&own, &scratch->list);
        if (!is_listed(&scratch->list, move))
            refuse_whole(&own, move, legality, FAILS_PRIORITY,
                         wording_given(reason) ? reason : words("another move must be made instead"));
    }
    game_look_back(game);
}

bool legality_of_move(Game *game, const Position *pos, const Move *move, Legality *legality) {
    *legality = (Legality){.rule = NO_RULE, .source = "", .reason = legality->reason};
    game_enter(game);
    Viewpoint view = {game, pos, pos->turn, NO_RULE};
    if (check_legs(&view, move, legality)) check_priorities(&view, move, legality);
    return game_leave(game);
}
