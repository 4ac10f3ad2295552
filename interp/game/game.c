#include "game/game.h"

#include "game/play/conditions.h"
#include "game/sampling/strategy.h"
#include "game/text/notation.h"

static bool makes_moves(const Rule *rule) {
    return rule->type == RULE_MOVE || rule->type == RULE_CHANCE;
}

static void check_used_set(Game *game, const Rule *rule, Stage stage, const Expr *set) {
    if (!set) return;
    if (set->reads_move && !rule->events &&
        (stage == STAGE_WHEN || stage == STAGE_FROM || stage == STAGE_THROUGH))
        report_error(&game->faults, rule->at,
                     "`%s` has a set about the move, such as `landing`, in a condition that is tried before "
                     "there is a move; put it in `onto`, `provided` or `leaving`",
                     rule->name);
    if (set->missing) report_error(&game->faults, set->missing->at, "%s", set->missing->message);
    if (set->remembers && rule->events >> EVENT_MOVE & 1)
        report_error(
            &game->faults, rule->at,
            "`repeated` compares positions with a side to move, so give this rule on = \"turn_start\"");
}

static void check_used_sets(Game *game, const Rule *rule) {
    check_used_set(game, rule, STAGE_ONTO, rule->spots);
    if (rule->secret) {
        check_used_set(game, rule, STAGE_WHEN, rule->secret->pieces);
        check_used_set(game, rule, STAGE_WHEN, rule->secret->kinds);
        check_used_set(game, rule, STAGE_WHEN, rule->secret->spots);
    }
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        for (int i = 0; i < rule->conditions[stage].count; i++)
            check_used_set(game, rule, stage, rule->conditions[stage].items[i].set);
}

static bool compile_rule(Game *game, Rule *rule) {
    conditions_compile(game, rule);
    for (int i = 0; rule->throws && i < rule->choice_count; i++) rule->rolls += rule->throws[i].ways;
    return !game->arena.failed && (!makes_moves(rule) || notation_compile(game, rule));
}

static RuleList keep_list(Game *game, const uint8_t *rules, int count) {
    return (RuleList){arena_copy(&game->arena, rules, (size_t)count, 1), count};
}

static RuleList list_in_phases(Game *game, RuleType type, uint32_t phases) {
    uint8_t found[MAX_RULES];
    int count = 0;
    for (int i = 0; i < game->rule_count; i++) {
        const Rule *rule = &game->rules[i];
        if (rule->type == type && rule->enabled && rule->phases & phases && !rule->is_try &&
            (rule->alone || !makes_moves(rule)))
            found[count++] = (uint8_t)i;
    }
    return keep_list(game, found, count);
}

static RuleList list_on_event(Game *game, int event) {
    uint8_t found[MAX_RULES];
    int count = 0;
    for (int last = 0; last <= 1; last++)
        for (int i = 0; i < game->rule_count; i++) {
            const Rule *rule = &game->rules[i];
            if (rule->type == (last ? RULE_ENDING : RULE_TRIGGER) && rule->enabled &&
                rule->events >> event & 1)
                found[count++] = (uint8_t)i;
        }
    return keep_list(game, found, count);
}

static void find_move_triggers(Game *game, int index) {
    Rule *rule = &game->rules[index];
    RuleList triggers = game->triggers[EVENT_MOVE];
    uint8_t found[MAX_RULES];
    int count = 0;
    for (int i = 0; i < triggers.count; i++)
        if (rule_covers(&game->rules[triggers.rules[i]], index)) found[count++] = triggers.rules[i];
    rule->move_triggers = keep_list(game, found, count);
    bool travels = movement_travels(&rule->movement) && !rule->stays;
    rule->is_simple =
        rule->type == RULE_MOVE && !rule->continuation_count && rule->spends == SPEND_NOTHING &&
        !game->layout.shared && !rule->movement.tracks && !game->secrets.seal &&
        (travels ? !rule->effect || rule->effect->type == EFFECT_CAPTURE : rule->places && !rule->effect);
}

static void find_turn_triggers(Game *game) {
    for (int i = 0; i < game->layout.variable_count; i++)
        game->keeps_time |= game->layout.variables[i].lifetime != LASTS_FOR_GOOD;
    if (game->keeps_time) game->phases_with_turn_triggers = UINT32_MAX;
    for (int event = EVENT_TURN_START; event <= EVENT_TURN_END; event++)
        for (int i = 0; i < game->triggers[event].count; i++)
            game->phases_with_turn_triggers |= game->rules[game->triggers[event].rules[i]].phases;
}

static void find_preferred_rules(Game *game, int phase) {
    RuleList priorities = game->priorities[phase], moves = game->moves[phase];
    const Rule *first = priorities.count ? &game->rules[priorities.rules[0]] : NULL;
    if (!first || first->ranking != RANK_MATCHING || !first->covers || first->filters_moves ||
        game->chances[phase].count)
        return;
    uint8_t found[2][MAX_RULES];
    int counts[2] = {0};
    for (int i = 0; i < moves.count; i++) {
        bool covered = first->covers[moves.rules[i]];
        found[covered][counts[covered]++] = moves.rules[i];
    }
    game->outranked[phase] = keep_list(game, found[false], counts[false]);
    game->preferred[phase] = keep_list(game, found[true], counts[true]);
}

static RuleList list_tries(Game *game, int phase) {
    uint8_t found[MAX_RULES];
    int count = 0;
    for (int i = 0; i < game->rule_count; i++)
        if (game->rules[i].is_try && game->rules[i].enabled && game->rules[i].phases >> phase & 1)
            found[count++] = (uint8_t)i;
    return keep_list(game, found, count);
}

static void find_secrets(Game *game) {
    Secrets *secrets = &game->secrets;
    secrets->hides = list_in_phases(game, RULE_HIDE, UINT32_MAX);
    secrets->simultaneous = list_in_phases(game, RULE_SIMULTANEOUS, UINT32_MAX);
    secrets->seal = secrets->simultaneous.count ? simultaneous_seal : NULL;
    game->has_secrets = secrets->hides.count || secrets->simultaneous.count;
    for (int phase = 0; phase < game->phase_count; phase++) secrets->tries[phase] = list_tries(game, phase);
}

static const uint8_t *find_overlaps(Game *game) {
    int count = game->rule_count;
    uint8_t *overlaps = ARENA_NEW(&game->arena, uint8_t, count * count);
    for (int a = 0; overlaps && a < count; a++)
        for (int b = 0; b < count; b++)
            if (makes_moves(&game->rules[a]) && makes_moves(&game->rules[b]))
                overlaps[a * count + b] = (uint8_t)notation_overlap(game, &game->rules[a], &game->rules[b]);
    return overlaps;
}

bool game_compile(Game *game) {
    shifts_prepare(game);
    if (game->arena.failed) return game_out_of_memory(game);
    for (int i = 0; i < game->rule_count; i++) {
        Rule *rule = &game->rules[i];
        if (rule->enabled) check_used_sets(game, rule);
        if (!compile_rule(game, rule)) return game_out_of_memory(game);
    }
    for (int phase = 0; phase < game->phase_count; phase++) {
        game->chances[phase] = list_in_phases(game, RULE_CHANCE, 1U << phase);
        game->moves[phase] = list_in_phases(game, RULE_MOVE, 1U << phase);
        game->forbids[phase] = list_in_phases(game, RULE_FORBID, 1U << phase);
        game->priorities[phase] = list_in_phases(game, RULE_PRIORITY, 1U << phase);
    }
    game->scores = list_in_phases(game, RULE_SCORE, UINT32_MAX);
    game->measures = list_in_phases(game, RULE_MEASURE, UINT32_MAX);
    find_secrets(game);
    for (int event = 0; event < MAX_EVENTS; event++) game->triggers[event] = list_on_event(game, event);
    if (game->arena.failed) return game_out_of_memory(game);
    for (int i = 0; i < game->rule_count; i++) find_move_triggers(game, i);
    for (int phase = 0; phase < game->phase_count; phase++) find_preferred_rules(game, phase);
    find_turn_triggers(game);
    game->overlaps = find_overlaps(game);
    if (!game->overlaps) return game_out_of_memory(game);
    notation_compare_rules(game);
    strategies_choose(game);
    if (!game->arena.failed) playouts_prepare(game);
    return game->arena.failed ? game_out_of_memory(game) : !parlor_report_failed(&game->faults);
}
