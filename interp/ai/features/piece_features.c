/* Where the pieces stand, what they are worth, and the variables of pieces and spots. */
#include <math.h>
#include <stdlib.h>

#include "ai/features/lone_piece.h"

enum { PIECE_POINTS = 100, DEEPEST = 24, SPOTS_FOR_DEPTH = 400, SAMPLED_SPOTS = 24 };

/* The cells of a kind's supply. */
enum { ON_BOARD = 0, IN_HAND = COUNT_CELLS, SUPPLY_CELLS = 2 * COUNT_CELLS };
static const float COUNT_SCALE = 0.5F;

typedef struct {
    const Family *spots[MAX_KINDS], *supplies[MAX_KINDS], *covered;
    const Family *variables[MAX_VARIABLES];
    int depths; /* that `covered` tells apart */
} PieceFamilies;

static float value_input(int32_t value, const Variable *variable) {
    enum { LARGEST = 16 };
    return variable->type == VALUE_NUMBER ? (float)clamp_int(value, -LARGEST, LARGEST) / 4 : 1;
}

static void read_piece(const Reading *reading, const PieceFamilies *families, const Piece *piece, int depth) {
    const Layout *layout = &reading->game->layout;
    int owner = layout->neutral[piece->kind] ? reading->side : piece->side;
    if (!depth || layout_is_shared(layout, piece->spot))
        input_add(reading, families->spots[piece->kind], owner, piece->spot, 1);
    if (depth) {
        int level = clamp_int(depth, 1, families->depths) - 1;
        input_add(reading, families->covered, owner, level * layout->spec->board->size + piece->spot, 1);
    }
    for (int slot = 0; slot < layout->piece_value_count; slot++) {
        int variable = layout->piece_variables[slot];
        if (piece->values[slot])
            input_add(reading, families->variables[variable], owner, piece->spot,
                      value_input(piece->values[slot], &layout->variables[variable]));
    }
}

static void read_spot_variables(const Reading *reading, const PieceFamilies *families) {
    const Layout *layout = &reading->game->layout;
    for (int i = 0; i < layout->variable_count; i++) {
        const Variable *variable = &layout->variables[i];
        if (variable->scope != PER_SPOT) continue;
        FOR_EACH_SPOT (spot, position_plane(layout, reading->pos, variable->plane), layout->words) {
            int32_t value = position_get(layout, reading->pos, i, spot);
            input_add(reading, families->variables[i],
                      variable->type == VALUE_SIDE ? value - 1 : reading->side, spot,
                      value_input(value, variable));
        }
    }
}

static void read_pieces(const Reading *reading, const void *data) {
    const PieceFamilies *families = data;
    const Layout *layout = &reading->game->layout;
    const Spec *spec = layout->spec;
    const Position *pos = reading->pos;
    uint16_t counts[MAX_SIDES * MAX_KINDS];
    memset(counts, 0, (size_t)(spec->side_count * spec->kind_count) * sizeof *counts);
    for (int id = 0; id < pos->piece_slots; id++) {
        const Piece *piece = position_piece(layout, pos, id);
        if (piece->spot != NO_SPOT) counts[piece->side * spec->kind_count + piece->kind]++;
    }
    for (int side = 0; side < spec->side_count; side++)
        for (int kind = 0; kind < spec->kind_count; kind++) {
            const Family *supply = families->supplies[kind];
            input_add_count(reading, supply, side, ON_BOARD, counts[side * spec->kind_count + kind],
                            COUNT_SCALE);
            input_add_count(reading, supply, side, IN_HAND, *position_hand(layout, pos, side, kind),
                            COUNT_SCALE);
        }
    for (int word = 0; word < layout->words; word++)
        for (Word rest = occupied_spots(reading)[word]; rest; rest &= rest - 1) {
            int depth = 0;
            FOR_EACH_PIECE (id, layout, pos, word * WORD_BITS + __builtin_ctzll(rest))
                read_piece(reading, families, position_piece(layout, pos, id), depth++);
        }
    read_spot_variables(reading, families);
}

/* ---- What a kind is worth before any learning ---- */

/* The mean number of spots that a lone piece of the kind can go to. */
static float freedom_of(Game *game, Position *pos, int kind, int stride) {
    int landings = 0, samples = 0, index = 0;
    FOR_EACH_SPOT (spot, game->board->all, game->words) {
        if (index++ % stride) continue;
        Word reached[MAX_WORDS];
        lone_piece_landings(game, pos, (LonePiece){0, kind, -1}, spot, reached);
        landings += set_count(reached, game->words);
        samples++;
    }
    return (float)landings / (float)(samples ? samples : 1);
}

/* The least free kind is worth a piece, and the others more by the power 3/4 of their freedom. */
static void value_kinds(Game *game, float *points) {
    enum { MOST_TIMES = 12, MOST_SAMPLES = 400 };
    int kinds = game->spec->kind_count, samples = clamp_int(MOST_SAMPLES / (kinds + 1), 2, SAMPLED_SPOTS);
    Position *pos = kinds > 1 ? position_new(&game->layout) : NULL;
    if (kinds > 1 && !pos) game_out_of_memory(game);
    float least = MAX_SPOTS;
    for (int kind = 0; kind < kinds; kind++) {
        points[kind] = pos ? freedom_of(game, pos, kind, (game->board->spot_count / samples) | 1) : 0;
        if (points[kind] > 0 && points[kind] < least) least = points[kind];
    }
    for (int kind = 0; kind < kinds; kind++) {
        float times = points[kind] > least ? points[kind] / least : 1;
        times = sqrtf(times * sqrtf(times));
        points[kind] = PIECE_POINTS * (times < MOST_TIMES ? times : MOST_TIMES);
    }
    free(pos);
}

static void add_supplies(Features *features, const Survey *survey, PieceFamilies *families) {
    Game *game = features->game;
    float points[MAX_KINDS] = {0};
    /* Where there are points or a race, those are what counts. */
    if (!survey->track_count && !survey->score_sign) value_kinds(game, points);
    for (int kind = 0; kind < game->spec->kind_count; kind++) {
        const KindSpec *spec = &game->spec->kinds[kind];
        Family *family =
            spec->neutral ? NULL : family_add(features, key_of("supply", spec->id), SUPPLY_CELLS, 2);
        if (family) family->priors[ON_BOARD] = family->priors[IN_HAND] = points[kind] / COUNT_SCALE;
        families->supplies[kind] = family;
    }
}

void add_piece_features(Features *features, const Survey *survey) {
    Game *game = features->game;
    PieceFamilies *families = ARENA_NEW(&game->arena, PieceFamilies, 1);
    if (!families) return;
    add_supplies(features, survey, families);
    families->depths = clamp_int(SPOTS_FOR_DEPTH / game->board->size, 1, DEEPEST);
    for (int i = 0; i < game->layout.variable_count; i++)
        if (variable_is_on_board(&game->layout.variables[i]))
            families->variables[i] =
                family_by_spot(features, survey, key_of("marked", game->layout.variables[i].name), 2);
    for (int kind = 0; kind < game->spec->kind_count; kind++)
        families->spots[kind] =
            family_by_spot(features, survey, key_of("kind", game->spec->kinds[kind].id), 1);
    families->covered = family_by_depth(features, survey, key_of("covered", ""), families->depths, 1);
    reader_add(features, read_pieces, families);
}
