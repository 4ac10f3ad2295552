/* For rules that speak of connected groups: how many liberties the groups have, and which side is nearer to
 * the empty spots. */
#include "ai/features/survey.h"

enum { LARGEST_BOARD = 640, MOST_LIBERTIES = 5, ROUNDS = 3 };

/* Groups and their pieces are counted by their liberties, and empty spots by how soon only one side reaches
 * them. An eye is an empty spot with only that side's pieces around it. */
enum {
    GROUP_CELL = 0,
    PIECE_CELL = MOST_LIBERTIES,
    SPHERE_CELL = 2 * MOST_LIBERTIES,
    EYE_CELL = SPHERE_CELL + ROUNDS,
    SAFE_CELL = EYE_CELL + COUNT_CELLS,
    GROUP_CELLS = SAFE_CELL + 2
};
static const float POINTS_BY_LIBERTIES[MOST_LIBERTIES] = {-120, -40, -10}, POINTS_A_SPOT = 10, SCALE = 0.25F;

typedef struct {
    const Family *family;
    Strides steps;
} GroupFamily;

SPECIALISED void find_around(const GroupFamily *data, const Word *set, Word *out, int words) {
    Word moved[MAX_WORDS];
    set_clear(out, words);
    for (int i = 0; i < data->steps.count; i++) {
        shift_set(moved, set, data->steps.shifts[i], words);
        set_unite(out, out, moved, words);
    }
}

SPECIALISED void count_groups(const GroupFamily *data, const Word *own, const Word *empty, const Word *eyes,
                              int *counts, int words) {
    Word left[MAX_WORDS], group[MAX_WORDS], around[MAX_WORDS];
    set_copy(left, own, words);
    for (int spot; (spot = set_next(left, words, 0)) >= 0;) {
        set_clear(group, words);
        set_add(group, spot);
        set_remove(left, spot);
        for (find_around(data, group, around, words); sets_meet(around, left, words);
             find_around(data, group, around, words))
            for (int i = 0; i < words; i++) {
                group[i] |= around[i] & left[i];
                left[i] &= ~around[i];
            }
        int level = clamp_int(count_common(around, empty, words), 1, MOST_LIBERTIES) - 1,
            size = set_count(group, words);
        int eye_count = count_common(around, eyes, words);
        counts[GROUP_CELL + level] += 2;
        counts[PIECE_CELL + level] += size;
        if (eye_count) counts[SAFE_CELL + (eye_count > 1)] += size;
    }
}

SPECIALISED void read_groups_in(const Reading *reading, const GroupFamily *data, int side, int words) {
    Word empty[MAX_WORDS], ours[MAX_WORDS], theirs[MAX_WORDS], eyes[MAX_WORDS], open[MAX_WORDS],
        next[MAX_WORDS];
    const Word *own = pieces_of_side(reading, side), *all = reading->game->board->all;
    int counts[GROUP_CELLS] = {0};
    set_subtract(empty, all, occupied_spots(reading), words);
    set_subtract(open, all, own, words);
    find_around(data, open, next, words);
    set_subtract(eyes, empty, next, words);
    count_groups(data, own, empty, eyes, counts, words);
    set_copy(ours, own, words);
    find_enemy_pieces(reading, side, theirs);
    set_copy(open, empty, words);
    for (int round = 0; round < ROUNDS; round++) {
        find_around(data, ours, next, words);
        set_intersect(ours, next, open, words);
        find_around(data, theirs, next, words);
        set_intersect(theirs, next, open, words);
        counts[SPHERE_CELL + round] = set_count(ours, words) - count_common(ours, theirs, words);
        for (int i = 0; i < words; i++) open[i] &= ~(ours[i] | theirs[i]);
    }
    for (int cell = 0; cell < GROUP_CELLS; cell++)
        if (counts[cell]) input_add(reading, data->family, side, cell, (float)counts[cell] * SCALE);
    input_add_count(reading, data->family, side, EYE_CELL, set_count(eyes, words), SCALE);
    game_spend(&(Viewpoint){reading->game, reading->pos, side, NO_RULE}, 40 * words * words);
}

static COUNTS_SPOTS void read_groups_of(const Reading *reading, const GroupFamily *data, int side) {
    int words = reading->game->words;
    FOR_SMALL_SIZE(words, read_groups_in, reading, data, side);
}

static void read_groups(const Reading *reading, const void *data) {
    for (int side = 0; side < reading->game->spec->side_count; side++) read_groups_of(reading, data, side);
}

void add_group_features(Features *features, const Survey *survey) {
    Game *game = features->game;
    if (!survey->groups || !game->steps || game->board->size > LARGEST_BOARD) return;
    Family *family = family_add(features, key_of("groups", ""), GROUP_CELLS, 2);
    GroupFamily *data = family ? ARENA_NEW(&game->arena, GroupFamily, 1) : NULL;
    if (!data) return;
    for (int level = 0; level < MOST_LIBERTIES; level++)
        family->priors[GROUP_CELL + level] = family->priors[PIECE_CELL + level] =
            POINTS_BY_LIBERTIES[level] / 4 / SCALE;
    for (int round = 0; round < ROUNDS; round++)
        family->priors[SPHERE_CELL + round] = (float)survey->score_sign * POINTS_A_SPOT / SCALE;
    *data = (GroupFamily){family, strides_of_directions(game, survey->groups->movement.directions[0])};
    reader_add(features, read_groups, data);
}
