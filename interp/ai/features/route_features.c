/* How many moves of its own a piece needs to reach the first goal, on an empty board. That differs from the
 * number of steps wherever pieces leap, or must go an exact distance. Where the goal is for a marked piece,
 * such as one with a ball, the others are counted too, since they might be given it. */
#include <stdlib.h>

#include "ai/features/lone_piece.h"

enum {
    LARGEST_BOARD = 640,
    MOST_SEARCHES = 12000,
    FAR = 6,
    POINTS_FOR_A_MOVE = 300,
    POINTS_FOR_A_RESERVE = 60
};
enum {
    OWN_CELL = 0,
    RESERVE_CELL = FAR + 1,
    IN_TOUCH_CELL = RESERVE_CELL + FAR,
    ROUTE_CELLS = IN_TOUCH_CELL + FAR
};

typedef struct {
    const Family *family;
    const Expr *pieces;
    int mark;
    const uint8_t *moves[MAX_SIDES][MAX_KINDS]; /* by spot, up to FAR; NULL for a side without the goal */
} RouteFamily;

/* Whether a straight line that no enemy blocks joins two spots. */
static bool are_in_touch(const Board *board, const Word *enemies, int from, int to) {
    for (int i = board->first_ray[from]; i < board->first_ray[from + 1]; i++)
        for (const Spot *ray = board->rays[i]; *ray != NO_SPOT && *ray != from && !set_has(enemies, *ray);
             ray++)
            if (*ray == to) return true;
    return false;
}

static void read_reserves(const Reading *reading, const RouteFamily *data, int side, int carrier) {
    const Layout *layout = &reading->game->layout;
    Word enemies[MAX_WORDS];
    find_enemy_pieces(reading, side, enemies);
    FOR_EACH_SPOT (spot, pieces_of_side(reading, side), layout->words) {
        int moves = data->moves[side][position_kind_at(layout, reading->pos, spot)][spot];
        if (spot == carrier || moves > 2) continue;
        input_add(reading, data->family, side, RESERVE_CELL + moves, 1);
        if (are_in_touch(reading->game->board, enemies, carrier, spot))
            input_add(reading, data->family, side, IN_TOUCH_CELL + moves, 1);
    }
}

static void read_routes(const Reading *reading, const void *context) {
    const RouteFamily *data = context;
    const Layout *layout = &reading->game->layout;
    for (int side = 0; side < layout->spec->side_count; side++) {
        if (!data->moves[side][0]) continue;
        Word pieces[MAX_WORDS];
        set_intersect(
            pieces,
            expr_spots(&(Viewpoint){reading->game, reading->pos, side, NO_RULE}, data->pieces, pieces),
            pieces_of_side(reading, side), layout->words);
        int fewest = FAR + 1, nearest = NO_SPOT;
        FOR_EACH_SPOT (spot, pieces, layout->words) {
            int moves = data->moves[side][position_kind_at(layout, reading->pos, spot)][spot];
            if (moves < fewest) nearest = spot;
            if (moves < fewest) fewest = moves;
        }
        if (nearest == NO_SPOT) continue;
        input_add(reading, data->family, side, OWN_CELL + fewest, 1);
        if (data->mark >= 0) read_reserves(reading, data, side, nearest);
    }
}

/* `landings` has room for a set for each spot. */
static const uint8_t *count_moves(Game *game, Position *pos, LonePiece piece, const uint16_t *steps,
                                  Word *landings) {
    const Board *board = game->board;
    size_t words = (size_t)game->words;
    uint8_t *moves = ARENA_NEW(&game->arena, uint8_t, board->size);
    Word near[MAX_WORDS] = {0}, nearer[MAX_WORDS];
    if (!moves) return NULL;
    FOR_EACH_SPOT (spot, board->all, game->words) {
        lone_piece_landings(game, pos, piece, spot, landings + (size_t)spot * words);
        moves[spot] = steps[spot] ? FAR : 0;
        if (!steps[spot]) set_add(near, spot);
    }
    for (int count = 1; count < FAR; count++) {
        set_copy(nearer, near, game->words);
        FOR_EACH_SPOT (spot, board->all, game->words) {
            if (moves[spot] < FAR || !sets_meet(landings + (size_t)spot * words, nearer, game->words))
                continue;
            moves[spot] = (uint8_t)count;
            set_add(near, spot);
        }
    }
    return moves;
}

static int find_mark(const Game *game, const Expr *set) {
    if (!set) return -1;
    if (set->type == EXPR_NONZERO && game->layout.variables[set->index].scope == PER_PIECE) return set->index;
    int mark = find_mark(game, set->a);
    return mark >= 0 || set->type != EXPR_INTERSECTION ? mark : find_mark(game, set->b);
}

void add_route_features(Features *features, const Survey *survey) {
    Game *game = features->game;
    const Goal *goal = survey->goals;
    const Spec *spec = game->spec;
    if (!survey->goal_count || survey->track_count || !goal->pieces || spec->kind_count < 2 ||
        game->board->size > LARGEST_BOARD ||
        spec->side_count * spec->kind_count * game->board->size > MOST_SEARCHES)
        return;
    Family *family = family_add(features, key_of("routes", ""), ROUTE_CELLS, 2);
    RouteFamily *data = family ? ARENA_NEW(&game->arena, RouteFamily, 1) : NULL;
    if (!data) return;
    *data = (RouteFamily){.family = family, .pieces = goal->pieces, .mark = find_mark(game, goal->pieces)};
    Position *pos = position_new(&game->layout);
    Word *landings = calloc((size_t)game->board->size * (size_t)game->words, sizeof *landings);
    if (!pos || !landings) game_out_of_memory(game);
    for (int side = 0; !game->failed && side < spec->side_count; side++)
        for (int kind = 0; goal->steps[side] && kind < spec->kind_count; kind++)
            data->moves[side][kind] =
                count_moves(game, pos, (LonePiece){side, kind, data->mark}, goal->steps[side], landings);
    free(pos);
    free(landings);
    for (int moves = 1; moves < FAR; moves++) {
        float share = (float)goal->sign / (float)(moves * moves);
        family->priors[OWN_CELL + moves] = family->priors[IN_TOUCH_CELL + moves] = POINTS_FOR_A_MOVE * share;
        family->priors[RESERVE_CELL + moves] = POINTS_FOR_A_RESERVE * share;
    }
    family->priors[IN_TOUCH_CELL + 1] /= 2;
    family->priors[IN_TOUCH_CELL + 2] /= 4;
    if (!game->failed && !game->arena.failed) reader_add(features, read_routes, data);
}
