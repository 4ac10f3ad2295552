#include "ai/features/survey.h"

#include "ai/default_evaluation.h"
#include "game/sets/compile.h"

enum {
    MAX_PLAIN_PARTS = 300,
    MAX_SURVEYED_PARTS = 4000,
    MAX_PLAIN_CONDITIONS = 16,
    MAX_ZONES_MEASURED = 128
};

/* An alias does not pass on its operand's traits, so this looks for itself. */
static bool is_plain_within(const Expr *set, int *parts) {
    if (!set) return true;
    return --*parts >= 0 && !set->asks && !set->reads_move && !set->remembers && !set->missing &&
           is_plain_within(set->a, parts) && is_plain_within(set->b, parts);
}

bool set_is_plain(const Expr *set) {
    return set && is_plain_within(set, &(int){MAX_PLAIN_PARTS});
}

/* A plane of the position stands for itself, whatever number its kind or variable has in this game. */
static const char *name_in_set(const Game *game, const Expr *set) {
    if (set->type == EXPR_KIND) return game->spec->kinds[set->index].id;
    bool reads_variable = set->type == EXPR_NONZERO || set->type == EXPR_BETWEEN;
    return reads_variable ? game->layout.variables[set->index].name : "";
}

uint64_t set_key(const Game *game, const Expr *set) {
    if (!set) return 0;
    uint64_t key = key_with(hash_with((uint64_t)set->type, (uint64_t)set->number), name_in_set(game, set));
    key = hash_with(hash_with(key, set->sides[0]), set->movement.directions[0]);
    key = hash_with(hash_with(key, (uint64_t)set->movement.most.value), (uint64_t)set->movement.type);
    for (int i = 0; set->type == EXPR_CONSTANT && i < game->words; i++)
        key = hash_with(key, set->spots[0][i]);
    return hash_with(hash_with(key, set_key(game, set->a)), set_key(game, set->b));
}

const Term *compile_plain_stage(Game *game, const Rule *rule, Stage stage, int side) {
    const Conditions *conditions = &rule->conditions[stage];
    const Expr *sets[MAX_PLAIN_CONDITIONS];
    int count = 0;
    for (int i = 0; i < conditions->count && count < MAX_PLAIN_CONDITIONS; i++)
        if (set_is_plain(conditions->items[i].set)) sets[count++] = conditions->items[i].set;
    const Term *term = compile_intersection(game, sets, count, side);
    return game->arena.failed ? NULL : term;
}

typedef struct {
    Game *game;
    Survey *survey;
    const Rule *rule;
    int sign; /* as a goal's; 0 unless the rule ends the game, or leads to its end or to points */
    int parts_left;
    unsigned sides; /* that the present part of a set matters to */
} Surveyor;

/* Whether a set says more than where pieces of some side or kind stand. */
static bool has_geometry(const Expr *set) {
    if (!set) return false;
    bool is_geometric = (set->type >= EXPR_REACH && set->type <= EXPR_NEAREST) || set->type == EXPR_PILE;
    return is_geometric || has_geometry(set->a) || has_geometry(set->b);
}

static bool names_pieces(const Expr *set) {
    return set && (set->type == EXPR_OWNED || set->type == EXPR_KIND || set->type == EXPR_NONZERO ||
                   names_pieces(set->a) || names_pieces(set->b));
}

bool set_names_owners(const Expr *set) {
    return set && (set->type == EXPR_OWNED || set_names_owners(set->a) || set_names_owners(set->b));
}

static bool is_simple_pieces(const Expr *set) {
    return set_is_plain(set) && !set->is_test && !has_geometry(set) && names_pieces(set);
}

static void add_set(Surveyor *surveyor, const Expr *set, const Expr *target) {
    Survey *survey = surveyor->survey;
    for (int i = 0; i < survey->set_count; i++)
        if (survey->sets[i].set == set) return;
    if (survey->set_count < MAX_SURVEYED_SETS)
        survey->sets[survey->set_count++] = (SurveyedSet){set, target, surveyor->sign};
}

/* Steps go on falling inside a zone, so that pieces make room for those behind them. A zone of more than half
 * the board is one to be left, so the goal is the rest. NULL if there is no such zone. */
static const uint16_t *measure_steps(Game *game, const Word *zone) {
    const Board *board = game->board;
    Word inside[MAX_WORDS], outside[MAX_WORDS];
    bool is_large = 2 * set_count(zone, game->words) > board->spot_count;
    set_copy(is_large ? outside : inside, zone, game->words);
    set_subtract(is_large ? inside : outside, board->all, zone, game->words);
    uint16_t *steps =
        set_is_empty(inside, game->words) ? NULL : ARENA_NEW(&game->arena, uint16_t, board->size);
    if (!steps) return NULL;
    uint16_t depths[MAX_SPOTS];
    int deepest = 1;
    board_distances(board, inside, steps);
    board_distances(board, outside, depths);
    FOR_EACH_SPOT (spot, inside, game->words)
        if (depths[spot] != UNREACHABLE && depths[spot] > deepest) deepest = depths[spot];
    FOR_EACH_SPOT (spot, board->all, game->words) {
        int depth = depths[spot] == UNREACHABLE ? deepest : depths[spot];
        if (steps[spot] != UNREACHABLE) steps[spot] = (uint16_t)(steps[spot] + deepest - (depth ? depth : 1));
    }
    return steps;
}

/* Rules that name each side's zone by itself make one goal. NULL if the side has this one, or too many. */
static Goal *goal_with_room(Surveyor *surveyor, const Expr *pieces, int side, const uint16_t *steps) {
    Survey *survey = surveyor->survey;
    const Game *game = surveyor->game;
    for (Goal *goal = survey->goals; goal < survey->goals + survey->goal_count; goal++) {
        if (goal->steps[side] && !memcmp(goal->steps[side], steps, (size_t)game->board->size * sizeof *steps))
            return NULL;
        if (!goal->steps[side] && goal->sign == surveyor->sign &&
            set_key(game, goal->pieces) == set_key(game, pieces))
            return goal;
    }
    if (survey->goal_count == MAX_GOALS) return NULL;
    survey->goals[survey->goal_count] = (Goal){.pieces = pieces, .sign = surveyor->sign};
    return &survey->goals[survey->goal_count++];
}

static void add_goal(Surveyor *surveyor, const Expr *zone, const Expr *pieces) {
    Game *game = surveyor->game;
    for (int side = 0; side < game->spec->side_count && surveyor->survey->zones_left > 0; side++) {
        if (!(surveyor->sides >> side & 1)) continue;
        surveyor->survey->zones_left--;
        const uint16_t *steps = measure_steps(game, zone->spots[side]);
        Goal *goal = steps ? goal_with_room(surveyor, pieces, side, steps) : NULL;
        if (!goal) continue;
        goal->steps[side] = steps;
        FOR_EACH_SPOT (spot, game->board->all, game->words)
            if (steps[spot] != UNREACHABLE && steps[spot] > goal->farthest) goal->farthest = steps[spot];
    }
}

/* The sides for which the other operand matters, where one is a test that is constant for each side. */
static unsigned sides_concerned(const Game *game, const Expr *set) {
    if (set->type != EXPR_INTERSECTION && set->type != EXPR_UNION) return ~0U;
    const Expr *constant = set->a->type == EXPR_CONSTANT ? set->a : set->b;
    unsigned sides = ~0U;
    for (int side = 0; constant->type == EXPR_CONSTANT && side < game->spec->side_count; side++)
        if (set_count(constant->spots[side], game->words) ==
            (set->type == EXPR_UNION ? game->board->spot_count : 0))
            sides &= ~(1U << side);
    return sides;
}

static void find_focus(Surveyor *surveyor, const Expr *set) {
    Survey *survey = surveyor->survey;
    const Game *game = surveyor->game;
    bool is_marked = set->type == EXPR_NONZERO && game->layout.variables[set->index].scope == PER_PIECE;
    if ((set->type != EXPR_KIND && !is_marked) || survey->focus_count == MAX_FOCI) return;
    if (!survey->focus_count || set_key(game, survey->foci[0]) != set_key(game, set))
        survey->foci[survey->focus_count++] = set;
}

static const Expr *without_tests(const Expr *set) {
    while (set->type == EXPR_INTERSECTION && set->a->is_test != set->b->is_test)
        set = set->a->is_test ? set->b : set->a;
    return set;
}

/* Finds "these pieces, on these spots", however it is written. */
static void find_goal(Surveyor *surveyor, const Expr *set) {
    if (set->type != EXPR_INTERSECTION && set->type != EXPR_DIFFERENCE) return;
    const Expr *zone = set->b->type == EXPR_CONSTANT ? set->b : set->a;
    const Expr *rest = without_tests(zone == set->a ? set->b : set->a);
    if (zone->type != EXPR_CONSTANT || zone->is_test) return;
    if (is_simple_pieces(rest)) add_goal(surveyor, zone, rest);
    if (rest->type == EXPR_CONNECTED && set_is_plain(rest)) add_set(surveyor, rest, zone);
}

/* Takes the largest plain sets that follow the board, and every line and counted reach inside them. */
static void survey_set(Surveyor *surveyor, const Expr *set, bool is_inside) {
    if (!set || --surveyor->parts_left < 0) return;
    if (surveyor->sign) find_focus(surveyor, set);
    if (surveyor->sign) find_goal(surveyor, set);
    if (set->type == EXPR_CONNECTED && set->b->type != EXPR_CONSTANT) surveyor->survey->groups = set;
    bool stands_alone = set->type == EXPR_LINES || (set->type == EXPR_REACH && set->number > 1);
    bool is_taken = (!is_inside || stands_alone) && !set->is_test && set_is_plain(set) && has_geometry(set);
    if (is_taken) add_set(surveyor, set, NULL);
    if (set->type == EXPR_ALIAS) return;
    unsigned outer = surveyor->sides;
    surveyor->sides &= sides_concerned(surveyor->game, set);
    survey_set(surveyor, set->a, is_inside || is_taken);
    survey_set(surveyor, set->b, is_inside || is_taken);
    surveyor->sides = outer;
}

static int ending_sign(const Effect *effect) {
    if (!effect) return 0;
    if (effect->type == EFFECT_LEAVE) return effect->value ? 1 : -1;
    if (effect->type == EFFECT_END_GAME && effect->sides[0])
        return effect->sides[0] & 1 || effect->sides[1] & 2 ? 1 : -1;
    int sign = ending_sign(effect->first);
    return sign ? sign : ending_sign(effect->second);
}

static bool increases_score(const Game *game, const Effect *effect) {
    if (!effect) return false;
    if (effect->type == EFFECT_INCREASE && game->layout.variables[effect->index].scope == PER_SIDE)
        return true;
    return increases_score(game, effect->first) || increases_score(game, effect->second);
}

/* What an effect does for the side that causes it, by the rules that answer the events that it raises. */
static int raised_sign(const Game *game, const Effect *effect) {
    if (!effect) return 0;
    RuleList answers = effect->type == EFFECT_RAISE ? game->triggers[effect->index] : (RuleList){0};
    for (int i = 0; i < answers.count; i++) {
        const Effect *answer = game->rules[answers.rules[i]].effect;
        int sign = increases_score(game, answer) ? 1 : ending_sign(answer);
        if (sign) return sign;
    }
    int sign = raised_sign(game, effect->first);
    return sign ? sign : raised_sign(game, effect->second);
}

static const Expr *zone_in(const Expr *set) {
    if (set->type == EXPR_CONSTANT) return set->is_test ? NULL : set;
    if (set->type != EXPR_INTERSECTION && set->type != EXPR_DIFFERENCE) return NULL;
    const Expr *zone = zone_in(set->a);
    return zone || set->type == EXPR_DIFFERENCE ? zone : zone_in(set->b);
}

/* A move that decides the game by landing in a zone. */
static void find_landing_goal(Surveyor *surveyor) {
    const Conditions *from = &surveyor->rule->conditions[STAGE_FROM];
    const Conditions *onto = &surveyor->rule->conditions[STAGE_ONTO];
    const Expr *pieces = NULL;
    for (int i = 0; i < from->count; i++)
        if (is_simple_pieces(from->items[i].set)) pieces = from->items[i].set;
    for (int i = 0; i < onto->count; i++) {
        const Expr *zone = onto->items[i].set ? zone_in(onto->items[i].set) : NULL;
        const Game *game = surveyor->game;
        if (zone && 2 * set_count(zone->spots[0], game->words) < game->board->spot_count)
            add_goal(surveyor, zone, pieces);
    }
}

/* What an effect takes away or turns over is at risk. */
static void survey_effect(Surveyor *surveyor, const Effect *effect) {
    if (!effect) return;
    surveyor->survey->captures |= effect->type == EFFECT_CAPTURE || effect->type == EFFECT_CAPTURE_PASSED ||
                                  effect->type == EFFECT_REMOVE;
    if (effect->type == EFFECT_REMOVE || effect->type == EFFECT_CONVERT)
        survey_set(surveyor, effect->set, true);
    survey_effect(surveyor, effect->first);
    survey_effect(surveyor, effect->second);
}

static void survey_rule(Game *game, Survey *survey, const Rule *rule, bool decisive_rules) {
    int sign = ending_sign(rule->effect);
    if (!sign) sign = raised_sign(game, rule->effect);
    if (!sign && rule->type == RULE_SCORE) sign = rule->points < 0 ? -survey->score_sign : survey->score_sign;
    if (decisive_rules != (sign != 0)) return;
    Surveyor surveyor = {game, survey, rule, sign, MAX_SURVEYED_PARTS, ~0U};
    if (sign) find_landing_goal(&surveyor);
    /* A move's own spots are counted by its mobility, and a set-up is soon over. */
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        for (int i = 0; i < rule->conditions[stage].count; i++)
            if (rule->type != RULE_MOVE || rule->is_try ||
                (movement_travels(&rule->movement) && stage != STAGE_WHEN) || stage == STAGE_LEAVING)
                survey_set(&surveyor, rule->conditions[stage].items[i].set, false);
    survey_effect(&surveyor, rule->effect);
    if (rule->type == RULE_SCORE) survey_set(&surveyor, rule->spots, true);
}

Survey survey_rules(Game *game) {
    DefaultEvaluation by_default = default_evaluation_of(game);
    Survey survey = {.track_count = by_default.track_count,
                     .score_sign = by_default.score_sign,
                     .zones_left = MAX_ZONES_MEASURED};
    for (int i = 0; i < by_default.track_count; i++) survey.tracks[i] = by_default.tracks[i];
    for (int decisive = 1; decisive >= 0; decisive--)
        for (const Rule *rule = game->rules; rule < game->rules + game->rule_count; rule++)
            if (rule->enabled) survey_rule(game, &survey, rule, decisive);
    return survey;
}
