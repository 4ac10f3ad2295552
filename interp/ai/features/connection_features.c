/* How near a side is to a chain that an ending asks for, between two parts of the board.
 *
 * It uses the two-distance of van Rijswijck: a spot is one step farther than the second nearest of its
 * neighbours, since the opponent will take the nearest. Spots that touch one group are all neighbours. */
#include "ai/features/survey.h"

enum { LARGEST_BOARD = 640, FAR = 30, POINTS_A_STEP = 60 };
enum { LENGTH_CELL = FAR + 1, CHOICE_CELL, CONNECTION_CELLS = CHOICE_CELL + COUNT_CELLS };

typedef struct {
    const Expr *chain, *target;
    const Family *family;
    const Word *neighbours; /* a set for each spot */
} ConnectionFamily;

/* The empty spots, and which of them each one touches, directly or through a group. */
typedef struct {
    Word open[LARGEST_BOARD / WORD_BITS];
    Word ends[2][LARGEST_BOARD / WORD_BITS]; /* those that touch each end */
    Word touching[LARGEST_BOARD * LARGEST_BOARD / WORD_BITS];
} Graph;

SPECIALISED void join_group(const ConnectionFamily *data, Graph *graph, Word *left, int first,
                            const Word *const ends[2], int words) {
    Word group[LARGEST_BOARD / WORD_BITS] = {0}, around[LARGEST_BOARD / WORD_BITS] = {0};
    for (int spot = first; spot >= 0;) {
        set_add(group, spot);
        set_remove(left, spot);
        set_unite(around, around, data->neighbours + (size_t)spot * (size_t)words, words);
        spot = -1;
        for (int word = 0; word < words; word++)
            if (around[word] & left[word])
                spot = word * WORD_BITS + __builtin_ctzll(around[word] & left[word]);
    }
    set_intersect(around, around, graph->open, words);
    for (int end = 0; end < 2; end++)
        if (sets_meet(group, ends[end], words)) set_unite(graph->ends[end], graph->ends[end], around, words);
    for (int word = 0; word < words; word++)
        for (Word rest = around[word]; rest; rest &= rest - 1) {
            Word *touching =
                graph->touching + (size_t)(word * WORD_BITS + __builtin_ctzll(rest)) * (size_t)words;
            set_unite(touching, touching, around, words);
        }
}

/* Adds each open spot's two-distance from one end to `sums`, or FAR. */
SPECIALISED void measure(const Graph *graph, int end, uint8_t *sums, int words) {
    Word front[LARGEST_BOARD / WORD_BITS], left[LARGEST_BOARD / WORD_BITS];
    Word once[LARGEST_BOARD / WORD_BITS] = {0}, twice[LARGEST_BOARD / WORD_BITS] = {0};
    set_copy(front, graph->ends[end], words);
    set_copy(left, graph->open, words);
    for (int steps = 1; steps < FAR && !set_is_empty(front, words); steps++) {
        set_subtract(left, left, front, words);
        for (int word = 0; word < words; word++)
            for (Word rest = front[word]; rest; rest &= rest - 1) {
                int spot = word * WORD_BITS + __builtin_ctzll(rest);
                const Word *touching = graph->touching + (size_t)spot * (size_t)words;
                sums[spot] = (uint8_t)(sums[spot] - FAR + steps);
                for (int i = 0; i < words; i++) {
                    twice[i] |= once[i] & touching[i];
                    once[i] |= touching[i];
                }
            }
        set_intersect(front, twice, left, words);
    }
}

SPECIALISED void read_connection_in(const Reading *reading, const ConnectionFamily *data, int side,
                                    int words) {
    const Board *board = reading->game->board;
    Viewpoint view = {reading->game, reading->pos, side, NO_RULE};
    Word left[MAX_WORDS], roots[MAX_WORDS];
    const Word *const ends[2] = {expr_spots(&view, data->chain->b, roots), data->target->spots[side]};
    set_copy(left, expr_spots(&view, data->chain->a, left), words);
    Graph graph;
    set_subtract(graph.open, board->all, occupied_spots(reading), words);
    set_subtract(graph.open, graph.open, left, words);
    memcpy(graph.touching, data->neighbours, (size_t)(board->size * words) * sizeof(Word));
    for (int end = 0; end < 2; end++) set_intersect(graph.ends[end], ends[end], graph.open, words);
    for (int spot; (spot = set_next(left, words, 0)) >= 0;) join_group(data, &graph, left, spot, ends, words);
    uint8_t sums[LARGEST_BOARD];
    memset(sums, 2 * FAR, (size_t)board->size);
    for (int end = 0; end < 2; end++) measure(&graph, end, sums, words);
    uint8_t shortest = FAR;
    int ways = 0;
    for (int spot = 0; spot < board->size; spot++) shortest = sums[spot] < shortest ? sums[spot] : shortest;
    for (int spot = 0; spot < board->size; spot++) ways += sums[spot] == shortest;
    input_add(reading, data->family, side, shortest, 1);
    input_add(reading, data->family, side, LENGTH_CELL, (float)shortest / 4);
    input_add_count(reading, data->family, side, CHOICE_CELL, clamp_int(ways, 0, 32), 1.0F / 16);
    game_spend(&view, 3 * board->size * words / 2);
}

static void read_connection(const Reading *reading, const void *data) {
    int words = reading->game->words;
    for (int side = 0; side < reading->game->spec->side_count; side++) {
        FOR_SMALL_SIZE(words, read_connection_in, reading, data, side);
    }
}

static const Word *list_neighbours(Game *game, unsigned directions) {
    Word *sets = ARENA_NEW(&game->arena, Word, game->board->size * game->words);
    FOR_EACH_SPOT (spot, game->board->all, sets ? game->words : 0) {
        Spot buffer[DIRECTION_COUNT];
        const Spot *next;
        int count = steps_from(game->board, spot, directions, buffer, &next);
        for (int i = 0; i < count; i++) set_add(sets + (size_t)spot * (size_t)game->words, next[i]);
    }
    return sets;
}

void add_connection_features(Features *features, const Survey *survey) {
    enum { MOST_CHAINS = 3 };
    Game *game = features->game;
    int chains = 0;
    for (int i = 0; i < survey->set_count && chains < MOST_CHAINS && game->board->size <= LARGEST_BOARD;
         i++) {
        const SurveyedSet *surveyed = &survey->sets[i];
        if (!surveyed->target) continue;
        Family *family =
            family_add(features, hash_with(key_of("chain", ""), (uint64_t)chains++), CONNECTION_CELLS, 2);
        ConnectionFamily *data = family ? ARENA_NEW(&game->arena, ConnectionFamily, 1) : NULL;
        if (!data) return;
        family->priors[LENGTH_CELL] = (float)(-surveyed->sign * 4 * POINTS_A_STEP);
        family->priors[CHOICE_CELL] = (float)(surveyed->sign * POINTS_A_STEP);
        *data = (ConnectionFamily){surveyed->set, surveyed->target, family,
                                   list_neighbours(game, surveyed->set->movement.directions[0])};
        features->has_guide = true;
        reader_add(features, read_connection, data);
    }
}
