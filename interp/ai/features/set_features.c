/* The sets that the rules ask about: how large each is, and how near lines and counts are to being complete.
 */
#include "ai/features/survey.h"

enum { MOST_SETS = 12, MOST_WINDOWS = 4096, LONGEST_LINE = 8, NEAR_MISSES = 2 };

/* ---- Any set, by what stands on it ---- */

enum { OWN_CELL = 0, ENEMY_CELL = COUNT_CELLS, EMPTY_CELL = 2 * COUNT_CELLS, SET_CELLS = 3 * COUNT_CELLS };

typedef struct {
    const Expr *set;
    const Family *family;
    bool by_side; /* it differs from side to side */
    float empty_scale;
} SetFamily;

static COUNTS_SPOTS void count_set(const Reading *reading, const SetFamily *data, int side) {
    int words = reading->game->words;
    Word scratch[MAX_WORDS], enemies[MAX_WORDS];
    const Word *spots =
        expr_spots(&(Viewpoint){reading->game, reading->pos, side, NO_RULE}, data->set, scratch);
    find_enemy_pieces(reading, side, enemies);
    int empty = set_count(spots, words) - count_common(spots, occupied_spots(reading), words);
    input_add_count(reading, data->family, side, OWN_CELL,
                    count_common(spots, pieces_of_side(reading, side), words), 0.25F);
    input_add_count(reading, data->family, side, ENEMY_CELL, count_common(spots, enemies, words), 0.25F);
    input_add_count(reading, data->family, side, EMPTY_CELL, empty, data->empty_scale);
}

static void read_set(const Reading *reading, const void *context) {
    const SetFamily *data = context;
    for (int side = 0; side < reading->game->spec->side_count; side++)
        if (data->by_side || side == reading->side) count_set(reading, data, side);
}

static void add_set(Features *features, const Expr *set) {
    Game *game = features->game;
    const Family *family =
        family_add(features, hash_with(key_of("set", ""), set_key(game, set)), SET_CELLS, 2);
    SetFamily *data = family ? ARENA_NEW(&game->arena, SetFamily, 1) : NULL;
    if (!data) return;
    *data = (SetFamily){set, family, set_names_owners(set),
                        set->number > 1 ? 0.25F : 8 / (32 + (float)game->board->spot_count)};
    reader_add(features, read_set, data);
}

/* Spots that are reached from one fewer than a rule asks for are about to matter. */
static void add_near_misses(Features *features, const Expr *set) {
    for (int fewer = 1; fewer <= NEAR_MISSES && set->number - fewer > 1; fewer++) {
        Expr *near = arena_copy(&features->game->arena, set, 1, sizeof *set);
        if (!near) return;
        near->number -= fewer;
        near->compiled = NULL;
        add_set(features, near);
    }
}

/* ---- Lines. A window is a place for one, and is open to a side while no enemy stands in it ---- */

enum {
    THREAT_CELL = LONGEST_LINE + 1,
    READY_CELL = THREAT_CELL + COUNT_CELLS,
    LINE_CELLS = READY_CELL + COUNT_CELLS
};

typedef struct {
    const Expr *members;
    const Family *family, *threats;
    int length;
    Strides strides[MAX_SIDES]; /* on a grid */
    const Word *windows;        /* on a graph */
    int window_count;
    const Term *playable[MAX_SIDES]; /* where a piece may be placed; may be NULL */
} LineFamily;

/* Counts the windows by how many members they hold, and finds the spots that would complete one. */
SPECIALISED void scan_grid(Strides strides, int length, const Word *members, const Word *open, int *counts,
                           Word *threats, int words) {
    for (const Shift *shift = strides.shifts; shift < strides.shifts + strides.count; shift++) {
        Word exactly[LONGEST_LINE + 1][MAX_WORDS], member[MAX_WORDS], vacant[MAX_WORDS];
        set_copy(exactly[0], shift->able, words);
        for (int step = 0; step < length; step++) {
            shift_off_the_end(member, members, -step * shift->by, words);
            shift_off_the_end(vacant, open, -step * shift->by, words);
            for (int word = 0; word < words; word++) {
                exactly[step + 1][word] = exactly[step][word] & member[word];
                for (int held = step; held > 0; held--)
                    exactly[held][word] =
                        (exactly[held][word] & vacant[word]) | (exactly[held - 1][word] & member[word]);
                exactly[0][word] &= vacant[word];
            }
        }
        for (int held = 1; held <= length; held++) counts[held] += set_count(exactly[held], words);
        for (int step = 0; step < length && !set_is_empty(exactly[length - 1], words); step++) {
            shift_bits(member, exactly[length - 1], step * shift->by, words);
            set_unite(threats, threats, member, words);
        }
    }
}

static COUNTS_SPOTS void scan_windows(const LineFamily *data, int side, const Word *members, const Word *open,
                                      int *counts, Word *threats, int words) {
    if (!data->windows && words == 1)
        scan_grid(data->strides[side], data->length, members, open, counts, threats, 1);
    else if (!data->windows)
        scan_grid(data->strides[side], data->length, members, open, counts, threats, words);
    for (int i = 0; data->windows && i < data->window_count; i++) {
        const Word *window = data->windows + (size_t)i * (size_t)words;
        int held = count_common(window, members, words);
        if (!held || held + count_common(window, open, words) < data->length) continue;
        counts[held]++;
        if (held == data->length - 1) set_unite(threats, threats, window, words);
    }
    set_intersect(threats, threats, open, words);
}

static void read_lines(const Reading *reading, const void *context) {
    const LineFamily *data = context;
    int words = reading->game->words;
    Word open[MAX_WORDS], scratch[MAX_WORDS], threats[MAX_WORDS];
    for (int side = 0; side < reading->game->spec->side_count; side++) {
        Viewpoint view = {reading->game, reading->pos, side, NO_RULE};
        const Word *members = expr_spots(&view, data->members, scratch);
        int counts[LONGEST_LINE + 1] = {0};
        set_subtract(open, reading->game->board->all, occupied_spots(reading), words);
        set_subtract(open, open, members, words);
        set_clear(threats, words);
        scan_windows(data, side, members, open, counts, threats, words);
        for (int held = 1; held <= data->length; held++)
            if (counts[held])
                input_add(reading, data->family, side, held,
                          (float)(counts[held] * held * held) / (float)(2 * data->length * data->length));
        if (set_is_empty(threats, words)) continue;
        input_add_count(reading, data->family, side, THREAT_CELL, set_count(threats, words), 0.5F);
        FOR_EACH_SPOT (spot, threats, words) input_add(reading, data->threats, side, spot, 1);
        if (!data->playable[side]) continue;
        term_spots(&view, data->playable[side], scratch, words);
        input_add_count(reading, data->family, side, READY_CELL, count_common(threats, scratch, words), 0.5F);
    }
}

/* Each window of a graph lies along one road, and is listed from its lower end. */
static void list_windows(Game *game, LineFamily *data) {
    const Board *board = game->board;
    int most = clamp_int(board->first_ray[board->size], 1, MOST_WINDOWS / game->words);
    Word *windows = ARENA_NEW(&game->arena, Word, most * game->words);
    data->windows = windows;
    FOR_EACH_SPOT (start, board->all, windows ? game->words : 0)
        for (int i = board->first_ray[start]; i < board->first_ray[start + 1] && data->window_count < most;
             i++) {
            const Spot *ray = board->rays[i];
            int room = 1;
            while (room < data->length && ray[room - 1] != NO_SPOT && ray[room - 1] != start) room++;
            if (room < data->length || ray[room - 2] < start) continue;
            Word *window = windows + (size_t)data->window_count++ * (size_t)game->words;
            set_add(window, start);
            while (--room) set_add(window, ray[room - 1]);
        }
}

static const Rule *find_placing_rule(const Game *game) {
    for (const Rule *rule = game->rules; rule < game->rules + game->rule_count; rule++)
        if (rule->enabled && rule->type == RULE_MOVE && !rule->is_try &&
            rule->movement.type == MOVEMENT_PLACE)
            return rule;
    return NULL;
}

static void add_lines(Features *features, const Survey *survey, const SurveyedSet *surveyed) {
    enum { POINTS_A_WINDOW = 60, POINTS_A_THREAT = 100 };
    Game *game = features->game;
    const Expr *set = surveyed->set;
    uint64_t key = set_key(game, set);
    Family *family = family_add(features, hash_with(key_of("lines", ""), key), LINE_CELLS, 2);
    LineFamily *data = family ? ARENA_NEW(&game->arena, LineFamily, 1) : NULL;
    if (!data) return;
    *data = (LineFamily){.members = set->a, .family = family, .length = set->number};
    data->threats = family_by_spot(features, survey, hash_with(key_of("threats", ""), key), 2);
    for (int held = 1; held < set->number; held++)
        family->priors[held] = (float)(surveyed->sign * POINTS_A_WINDOW * held);
    family->priors[THREAT_CELL] = (float)(surveyed->sign * POINTS_A_THREAT);
    features->has_guide |= surveyed->sign != 0;
    if (game->board->shape == BOARD_GRAPH) list_windows(game, data);
    const Rule *placing = find_placing_rule(game);
    for (int side = 0; side < features->side_count; side++) {
        if (game->steps)
            data->strides[side] = strides_of_lines(game, set->movement.directions[side], set->number);
        if (placing) data->playable[side] = compile_plain_stage(game, placing, STAGE_ONTO, side);
    }
    reader_add(features, read_lines, data);
}

void add_set_features(Features *features, const Survey *survey) {
    int first_reader = features->reader_count;
    for (int i = 0; i < survey->set_count && features->reader_count - first_reader < MOST_SETS; i++) {
        const SurveyedSet *surveyed = &survey->sets[i];
        const Expr *set = surveyed->set;
        if (surveyed->target) continue;
        if (set->type == EXPR_LINES && set->number >= 2 && set->number <= LONGEST_LINE) {
            add_lines(features, survey, surveyed);
            continue;
        }
        add_set(features, set);
        if (set->type == EXPR_REACH) add_near_misses(features, set);
    }
}
