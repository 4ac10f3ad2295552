/* How freely each rule lets each side move, and what it lets it hit, whoever has the turn. Only the
 * conditions that are plain sets are tried, so these counts are upper bounds. */
#include "ai/features/survey.h"
#include "game/sets/compile.h"

enum {
    MOST_RULES = 16,
    LARGEST_BOARD = 1024,
    HIT_KINDS = 8,
    FEW_LANDINGS = 12,
    MOST_WHEN = 8,
    LONGEST_THROW = 12
};

/* The cells of a rule's family. Hits are counted by the kind that is hit, and near misses by their distance.
 */
enum {
    LANDING_CELL = 0,
    HIT_CELL = COUNT_CELLS,
    APPROACH_CELL = HIT_CELL + 2 * HIT_KINDS,
    ARRIVAL_CELL = APPROACH_CELL + LONGEST_THROW + 1,
    FREEDOM_CELL = ARRIVAL_CELL + COUNT_CELLS,
    MOBILITY_CELLS = FREEDOM_CELL + COUNT_CELLS
};

static const float LANDING_SCALE = 0.125F, POINTS_A_LANDING = 2, POINTS_AN_ARRIVAL = 150;

typedef struct {
    const Branch *when;
    const Term *from, *through, *onto;
    Strides strides; /* without shifts if the pieces must be followed one by one */
} SideMobility;

typedef struct {
    const Rule *rule;
    const Family *family, *spots;
    const Goal *goal; /* may be NULL */
    SideMobility sides[MAX_SIDES];
    const uint8_t *distances; /* between any two spots, for a rule that moves by a die */
} RuleMobility;

SPECIALISED int count_by_shifts(Strides strides, const Word *from, const Word *through, const Word *onto,
                                Word *reached, int words) {
    int count = 0;
    for (int i = 0; i < strides.count; i++) {
        Word front[MAX_WORDS];
        set_copy(front, from, words);
        for (int steps = 1; steps <= strides.most && !set_is_empty(front, words); steps++) {
            shift_set(front, front, strides.shifts[i], words);
            for (int word = 0; steps >= strides.least && word < words; word++) {
                count += __builtin_popcountll(front[word] & onto[word]);
                reached[word] |= front[word] & onto[word];
            }
            set_intersect(front, front, through, words);
        }
    }
    return count;
}

static int count_by_pieces(const Viewpoint *view, const Movement *movement, const Word *from,
                           const Word *through, const Word *onto, Word *reached) {
    Spot landings[MAX_SPOTS];
    int total = 0;
    FOR_EACH_SPOT (spot, from, view->game->words) {
        Journey journey = journey_begin(view, movement, spot, 0);
        int count = journey_landings(view, &journey, through, onto, landings);
        for (int i = 0; i < count; i++) set_add(reached, landings[i]);
        total += count;
    }
    return total;
}

static void read_hits(const Reading *reading, const RuleMobility *mobility, int side, const Word *reached) {
    int words = reading->game->words;
    Word hit[MAX_WORDS];
    unsigned kinds = 0;
    find_enemy_pieces(reading, side, hit);
    set_intersect(hit, hit, reached, words);
    FOR_EACH_SPOT (spot, hit, words) {
        int kind = position_kind_at(&reading->game->layout, reading->pos, spot) % HIT_KINDS;
        input_add(reading, mobility->family, side, HIT_CELL + 2 * kind + (int)(kinds >> kind & 1), 1);
        kinds |= 1U << kind;
    }
}

/* How near to its goal a lone piece can get in one move. */
static void read_approach(const Reading *reading, const RuleMobility *mobility, int side,
                          const Word *reached) {
    const uint16_t *steps = mobility->goal->steps[side];
    int fewest = LONGEST_THROW, arrivals = 0, count = 0;
    FOR_EACH_SPOT (spot, reached, reading->game->words) {
        if (steps[spot] < fewest) fewest = steps[spot];
        arrivals += !steps[spot];
        count++;
    }
    input_add_count(reading, mobility->family, side, ARRIVAL_CELL, arrivals, 0.5F);
    input_add_count(reading, mobility->family, side, FREEDOM_CELL, count, 2 * LANDING_SCALE);
    input_add(reading, mobility->family, side, APPROACH_CELL + fewest, 1);
}

SPECIALISED void read_moves_in(const Reading *reading, const RuleMobility *mobility, int side, int words) {
    const SideMobility *sets = &mobility->sides[side];
    Viewpoint view = {reading->game, reading->pos, side, NO_RULE};
    Word from[MAX_WORDS], through[MAX_WORDS], onto[MAX_WORDS], reached[MAX_WORDS];
    if (!branch_holds(&view, sets->when)) return;
    term_spots(&view, sets->from, from, words);
    if (set_is_empty(from, words)) return;
    term_spots(&view, sets->onto, onto, words);
    if (set_is_empty(onto, words)) return;
    /* Following many pieces one by one costs a search more than it adds to an `evaluate`. */
    if (reading->game->evaluate.function && !sets->strides.shifts && set_count(from, words) > 2 &&
        set_count(onto, words) > 2)
        return;
    term_spots(&view, sets->through, through, words);
    set_clear(reached, words);
    int count = sets->strides.shifts
                    ? count_by_shifts(sets->strides, from, through, onto, reached, words)
                    : count_by_pieces(&view, &mobility->rule->movement, from, through, onto, reached);
    if (!count) return;
    input_add_count(reading, mobility->family, side, LANDING_CELL, count, LANDING_SCALE);
    if (sets_meet(reached, occupied_spots(reading), words)) read_hits(reading, mobility, side, reached);
    if (!mobility->goal || !mobility->goal->steps[side]) return;
    Word scratch[MAX_WORDS];
    int movers = set_count(from, words);
    if (mobility->goal->pieces)
        set_intersect(from, from, expr_spots(&view, mobility->goal->pieces, scratch), words);
    if (set_count(from, words) != 1) return;
    if (movers > 1) {
        set_clear(reached, words);
        count_by_pieces(&view, &mobility->rule->movement, from, through, onto, reached);
    }
    read_approach(reading, mobility, side, reached);
}

static COUNTS_SPOTS void read_moves_of(const Reading *reading, const RuleMobility *mobility, int side) {
    int words = reading->game->words;
    FOR_SMALL_SIZE(words, read_moves_in, reading, mobility, side);
}

static void read_moves(const Reading *reading, const void *data) {
    for (int side = 0; side < reading->game->spec->side_count; side++) read_moves_of(reading, data, side);
}

static void read_placements(const Reading *reading, const void *data) {
    const RuleMobility *mobility = data;
    int words = reading->game->words;
    for (int side = 0; rule_in_phase(mobility->rule, reading->pos) && side < reading->game->spec->side_count;
         side++) {
        Word onto[MAX_WORDS];
        term_spots(&(Viewpoint){reading->game, reading->pos, side, NO_RULE}, mobility->sides[side].onto, onto,
                   words);
        int count = set_count(onto, words);
        input_add_count(reading, mobility->family, side, LANDING_CELL, count, LANDING_SCALE);
        if (count > 2 * FEW_LANDINGS) continue;
        FOR_EACH_SPOT (spot, onto, words) input_add(reading, mobility->spots, side, spot, 0.5F);
    }
}

/* With dice, an enemy that a rule could hit is in danger by how many steps away the nearest pieces are. */
static void read_ranges(const Reading *reading, const void *data) {
    const RuleMobility *mobility = data;
    const Board *board = reading->game->board;
    int words = board->words;
    for (int side = 0; rule_in_phase(mobility->rule, reading->pos) && side < reading->game->spec->side_count;
         side++) {
        Word targets[MAX_WORDS], enemies[MAX_WORDS];
        term_spots(&(Viewpoint){reading->game, reading->pos, side, NO_RULE}, mobility->sides[side].onto,
                   targets, words);
        find_enemy_pieces(reading, side, enemies);
        set_intersect(targets, targets, enemies, words);
        input_add_count(reading, mobility->family, side, LANDING_CELL, set_count(targets, words),
                        2 * LANDING_SCALE);
        float pairs[LONGEST_THROW + 1] = {0};
        FOR_EACH_SPOT (target, targets, words) {
            const uint8_t *steps = mobility->distances + (size_t)target * (size_t)board->size;
            FOR_EACH_SPOT (spot, pieces_of_side(reading, side), words)
                if (steps[spot] <= LONGEST_THROW) pairs[steps[spot]] += 0.5F;
        }
        for (int steps = 1; steps <= LONGEST_THROW; steps++)
            if (pairs[steps] > 0)
                input_add(reading, mobility->family, side, APPROACH_CELL + steps, pairs[steps]);
    }
}

static const uint8_t *measure_all_distances(Game *game) {
    const Board *board = game->board;
    uint8_t *distances = ARENA_NEW(&game->arena, uint8_t, board->size * board->size);
    FOR_EACH_SPOT (from, board->all, distances ? board->words : 0) {
        Word source[MAX_WORDS] = {0};
        uint16_t steps[MAX_SPOTS];
        set_add(source, from);
        board_distances(board, source, steps);
        for (int to = 0; to < board->size; to++)
            distances[from * board->size + to] = (uint8_t)clamp_int(steps[to], 0, UINT8_MAX);
    }
    return distances;
}

static bool compile_side(Game *game, const Rule *rule, int side, SideMobility *sets) {
    const Expr *tests[MOST_WHEN];
    int count = 0;
    for (int i = 0; i < rule->conditions[STAGE_WHEN].count && count < MOST_WHEN; i++)
        if (set_is_plain(rule->conditions[STAGE_WHEN].items[i].set))
            tests[count++] = rule->conditions[STAGE_WHEN].items[i].set;
    sets->when = compile_conjunction(game, tests, count, side);
    sets->from = compile_plain_stage(game, rule, STAGE_FROM, side);
    sets->through = compile_plain_stage(game, rule, STAGE_THROUGH, side);
    sets->onto = compile_plain_stage(game, rule, STAGE_ONTO, side);
    sets->strides = rule->compiled[side].strides;
    return !game->arena.failed;
}

static bool is_only_for_setting_up(const Game *game, const Rule *rule) {
    for (int phase = 0; phase < game->phase_count; phase++)
        if (rule->phases >> phase & 1 && !game->phases[phase].setup) return false;
    return true;
}

static bool restricts_by_owner(const Rule *rule) {
    for (int i = 0; i < rule->conditions[STAGE_ONTO].count; i++) {
        const Expr *set = rule->conditions[STAGE_ONTO].items[i].set;
        if (set_is_plain(set) && set_names_owners(set)) return true;
    }
    return false;
}

/* NULL if the rule says nothing, or would be slow to ask. */
static Reader *reader_for(const Game *game, const Rule *rule) {
    const Movement *movement = &rule->movement;
    if (!rule->enabled || rule->type != RULE_MOVE || !rule->alone || rule->is_try ||
        is_only_for_setting_up(game, rule) || movement->tracks)
        return NULL;
    if (movement->type == MOVEMENT_PLACE) return restricts_by_owner(rule) ? read_placements : NULL;
    if (!movement_travels(movement) || movement->type == MOVEMENT_FLY || movement->type == MOVEMENT_HOP)
        return NULL;
    if (movement->most.type == DISTANCE_DIE) return restricts_by_owner(rule) ? read_ranges : NULL;
    return rule_moves_freely(rule) && (movement->type != MOVEMENT_ROUTE || !movement_is_exact(movement))
               ? read_moves
               : NULL;
}

void add_mobility_features(Features *features, const Survey *survey) {
    Game *game = features->game;
    const uint8_t *distances = NULL;
    const Goal *goal = survey->goal_count ? arena_copy(&game->arena, survey->goals, 1, sizeof *goal) : NULL;
    int rules_left = game->board->size <= LARGEST_BOARD ? MOST_RULES : 0;
    for (const Rule *rule = game->rules; rule < game->rules + game->rule_count && rules_left; rule++) {
        Reader *read = reader_for(game, rule);
        RuleMobility *mobility = read ? ARENA_NEW(&game->arena, RuleMobility, 1) : NULL;
        Family *family =
            mobility ? family_add(features, key_of("mobility", rule->name), MOBILITY_CELLS, 2) : NULL;
        if (!family) continue;
        rules_left--;
        if (read == read_ranges && !distances && !(distances = measure_all_distances(game))) return;
        *mobility = (RuleMobility){.rule = rule, .family = family, .goal = goal, .distances = distances};
        if (read == read_placements)
            mobility->spots = family_by_spot(features, survey, key_of("placement", rule->name), 2);
        if (read != read_ranges)
            family->priors[LANDING_CELL] = (read == read_moves ? 1 : 10) * POINTS_A_LANDING / LANDING_SCALE;
        if (goal) family->priors[ARRIVAL_CELL] = (float)goal->sign * POINTS_AN_ARRIVAL;
        for (int side = 0; side < features->side_count; side++)
            if (!compile_side(game, rule, side, &mobility->sides[side])) return;
        reader_add(features, read, mobility);
    }
}
