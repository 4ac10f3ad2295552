/* How pieces stand to each other, wherever on the board they are. */
#include <stdlib.h>

#include "ai/features/survey.h"

/* ---- Neighbours ---- */

/* Pairs with a friend and with an enemy are counted in each direction, as their side faces. */
enum {
    ENEMY_PAIRS = DIRECTION_COUNT / 2,
    LONE_CELL = ENEMY_PAIRS + DIRECTION_COUNT,
    SHUT_CELL,
    FRONTIER_CELL,
    NEIGHBOUR_CELLS
};
static const float PAIR_SCALE = 0.25F;

static void add_size(const Reading *reading, const Family *family, int side, int cell, int count) {
    if (count) input_add(reading, family, side, cell, (float)count * PAIR_SCALE);
}

SPECIALISED void read_grid_in(const Reading *reading, const Family *family, int side, int words) {
    const Game *game = reading->game;
    const Word *own = pieces_of_side(reading, side), *occupied = occupied_spots(reading);
    Word enemies[MAX_WORDS], empty[MAX_WORDS], near_own[MAX_WORDS], near_empty[MAX_WORDS], moved[MAX_WORDS];
    find_enemy_pieces(reading, side, enemies);
    set_subtract(empty, game->board->all, occupied, words);
    set_clear(near_own, words);
    set_clear(near_empty, words);
    int facing = game->board->shape == BOARD_HEX ? 0 : (int)game->spec->sides[side].facing;
    for (int turned = 0; turned < DIRECTION_COUNT; turned++) {
        Shift step = game->steps[(facing + turned) % DIRECTION_COUNT];
        if (!step.by) continue;
        shift_set(moved, own, step, words);
        if (turned < ENEMY_PAIRS) add_size(reading, family, side, turned, count_common(moved, own, words));
        add_size(reading, family, side, ENEMY_PAIRS + turned, count_common(moved, enemies, words));
        set_unite(near_own, near_own, moved, words);
        shift_set(moved, empty, step, words);
        set_unite(near_empty, near_empty, moved, words);
    }
    int pieces = set_count(own, words);
    add_size(reading, family, side, LONE_CELL, pieces - count_common(own, near_own, words));
    add_size(reading, family, side, SHUT_CELL, pieces - count_common(own, near_empty, words));
    add_size(reading, family, side, FRONTIER_CELL, count_common(empty, near_own, words) / 2);
}

static COUNTS_SPOTS void read_grid_of(const Reading *reading, const Family *family, int side) {
    int words = reading->game->words;
    FOR_SMALL_SIZE(words, read_grid_in, reading, family, side);
}

static void read_graph_of(const Reading *reading, const Family *family, int side) {
    const Board *board = reading->game->board;
    const Word *own = pieces_of_side(reading, side), *occupied = occupied_spots(reading);
    int counts[NEIGHBOUR_CELLS] = {0};
    FOR_EACH_SPOT (spot, own, board->words) {
        int friends = 0, others = 0, degree = board->first_neighbour[spot + 1] - board->first_neighbour[spot];
        for (int i = board->first_neighbour[spot]; i < board->first_neighbour[spot + 1]; i++) {
            friends += set_has(own, board->neighbours[i]);
            others += set_has(occupied, board->neighbours[i]);
        }
        counts[0] += friends;
        counts[ENEMY_PAIRS] += others - friends;
        counts[LONE_CELL] += !friends;
        counts[SHUT_CELL] += others == degree;
        counts[FRONTIER_CELL] += degree - others;
    }
    for (int cell = 0; cell < NEIGHBOUR_CELLS; cell++) add_size(reading, family, side, cell, counts[cell]);
}

static void read_neighbours(const Reading *reading, const void *family) {
    for (int side = 0; side < reading->game->spec->side_count; side++)
        (reading->game->steps ? read_grid_of : read_graph_of)(reading, family, side);
}

/* ---- A focus is a lone piece that decides the game, such as a king. The others are placed from it ---- */

enum { REACH = 6, SPAN = 2 * REACH + 1, OFFSETS = SPAN * SPAN, KINDS_APART = 12 };

/* The cells are the offsets of the focus's friends, and then of its enemies. Their owner is the focus's. */
typedef struct {
    const Expr *set;
    const Family *any, *by_kind[KINDS_APART];
} FocusFamily;

static int offset_cell(const Board *board, Direction facing, int from, int to) {
    int east = to % board->columns - from % board->columns,
        north = to / board->columns - from / board->columns;
    int forward = facing == EAST ? east : facing == WEST ? -east : facing == SOUTH ? -north : north;
    int right = facing == EAST ? -north : facing == WEST ? north : facing == SOUTH ? -east : east;
    return (clamp_int(forward, -REACH, REACH) + REACH) * SPAN + clamp_int(right, -REACH, REACH) + REACH;
}

static bool is_near(int cell) {
    return cell % SPAN % (SPAN - 1) && cell / SPAN % (SPAN - 1);
}

static void read_around(const Reading *reading, const FocusFamily *focus, const Piece *centre) {
    const Layout *layout = &reading->game->layout;
    const Spec *spec = layout->spec;
    int owner = centre->side;
    for (int id = 0; id < reading->pos->piece_slots; id++) {
        const Piece *piece = position_piece(layout, reading->pos, id);
        if (piece == centre || piece->spot == NO_SPOT ||
            position_top(layout, reading->pos, piece->spot) != id)
            continue;
        int offset = offset_cell(spec->board, spec->sides[owner].facing, centre->spot, piece->spot);
        int cell = (spec->sides[piece->side].team != spec->sides[owner].team) * OFFSETS + offset;
        input_add(reading, focus->any, owner, cell, 0.5F);
        if (is_near(offset) && piece->kind < KINDS_APART)
            input_add(reading, focus->by_kind[piece->kind], owner, cell, 0.5F);
    }
}

static void read_focus(const Reading *reading, const void *data) {
    const FocusFamily *focus = data;
    const Layout *layout = &reading->game->layout;
    for (int side = 0; side < layout->spec->side_count; side++) {
        Word scratch[MAX_WORDS], spots[MAX_WORDS];
        set_intersect(
            spots, expr_spots(&(Viewpoint){reading->game, reading->pos, side, NO_RULE}, focus->set, scratch),
            pieces_of_side(reading, side), layout->words);
        int spot = set_next(spots, layout->words, 0);
        if (spot >= 0 && set_next(spots, layout->words, spot + 1) < 0)
            read_around(reading, focus,
                        position_piece(layout, reading->pos, position_top(layout, reading->pos, spot)));
    }
}

/* Mirror images are alike, and so, more loosely, are offsets in the same block of two by two. */
static const uint16_t *classify_offsets(Features *features, ClassLevel level) {
    uint16_t *classes = ARENA_NEW(&features->game->arena, uint16_t, features->side_count * 2 * OFFSETS);
    for (int i = 0; classes && i < features->side_count * 2 * OFFSETS; i++) {
        int cell = i % (2 * OFFSETS), forward = cell % OFFSETS / SPAN - REACH,
            across = abs(cell % SPAN - REACH);
        if (level == COARSE_CLASSES) {
            forward = (forward + (forward > 0) - (forward < 0)) / 2;
            across = (across + 1) / 2;
        }
        classes[i] = (uint16_t)(cell / OFFSETS * OFFSETS + (forward + REACH) * SPAN + across);
    }
    return classes;
}

static void add_focus(Features *features, const Expr *set) {
    Game *game = features->game;
    uint64_t key = hash_with(key_of("focus", ""), set_key(game, set));
    Family *any = family_add(features, key, 2 * OFFSETS, 2);
    FocusFamily *focus = any ? ARENA_NEW(&game->arena, FocusFamily, 1) : NULL;
    if (!focus) return;
    for (ClassLevel level = 0; level < CLASS_LEVELS; level++)
        any->classes[level] = classify_offsets(features, level);
    *focus = (FocusFamily){.set = set, .any = any};
    int kinds = game->spec->kind_count;
    for (int kind = 0; kinds > 2 && kind < kinds && kind < KINDS_APART; kind++) {
        Family *family = family_add(features, key_with(key, game->spec->kinds[kind].id), 2 * OFFSETS, 1);
        if (family) memcpy(family->classes, any->classes, sizeof any->classes);
        focus->by_kind[kind] = family;
    }
    reader_add(features, read_focus, focus);
}

void add_neighbour_features(Features *features, const Survey *survey) {
    Game *game = features->game;
    const Family *family =
        survey->track_count ? NULL : family_add(features, key_of("neighbours", ""), NEIGHBOUR_CELLS, 2);
    if (family) reader_add(features, read_neighbours, family);
    for (int i = 0; game->steps && i < survey->focus_count; i++) add_focus(features, survey->foci[i]);
}
