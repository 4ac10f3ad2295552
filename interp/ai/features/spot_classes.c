/* Guesses which spots are alike, so that what is learned about one is partly learned about the others. A
 * wrong guess only slows the learning, since each spot has weights of its own too. */
#include "ai/features/survey.h"

static int nearer_end(int index, int count) {
    return index < count - 1 - index ? index : count - 1 - index;
}

/* The same rank as the side faces, and as far from the nearer flank. */
static int mirrored_class(const Board *board, Direction facing, int spot) {
    int column = spot % board->columns, row = spot / board->columns;
    bool across = facing == EAST || facing == WEST, reversed = facing > EAST && facing <= WEST;
    int ranks = across ? board->columns : board->rows, files = across ? board->rows : board->columns;
    int rank = across ? column : row, file = across ? row : column;
    if (board->shape == BOARD_HEX) {
        int turned = rank * files + file;
        return turned < board->size - 1 - turned ? turned : board->size - 1 - turned;
    }
    return (reversed ? ranks - 1 - rank : rank) * files + nearer_end(file, files);
}

/* As far from the edges, whichever they are. */
static int ring_class(const Board *board, int spot) {
    int column = nearer_end(spot % board->columns, board->columns),
        row = nearer_end(spot / board->columns, board->rows);
    bool swaps = board->columns == board->rows && column < row;
    return (swaps ? column : row) * board->columns + (swaps ? row : column);
}

static int spot_class(const Game *game, const Survey *survey, ClassLevel level, int side, int spot) {
    const Board *board = game->board;
    int place = survey->track_count ? survey->tracks[0][side].places[spot] : -1;
    const uint16_t *steps = survey->goal_count ? survey->goals[0].steps[side] : NULL;
    if (place >= 0) return level == FINE_CLASSES ? place : place / 3;
    if (board->shape != BOARD_GRAPH && level == FINE_CLASSES)
        return mirrored_class(board, game->spec->sides[side].facing, spot);
    if (steps) return board->shape == BOARD_GRAPH && level == COARSE_CLASSES ? steps[spot] / 3 : steps[spot];
    if (board->shape != BOARD_GRAPH) return ring_class(board, spot);
    return level == FINE_CLASSES ? spot : board->first_neighbour[spot + 1] - board->first_neighbour[spot];
}

/* For cells that are a spot at one of several depths. */
static const uint16_t *classify(Game *game, const Survey *survey, ClassLevel level, int depths) {
    int size = game->board->size;
    uint16_t *classes = ARENA_NEW(&game->arena, uint16_t, game->spec->side_count * depths * size);
    for (int side = 0; classes && side < game->spec->side_count; side++)
        FOR_EACH_SPOT (spot, game->board->all, game->words) {
            int class = clamp_int(spot_class(game, survey, level, side, spot), 0, size - 1);
            for (int depth = 0; depth < depths; depth++)
                classes[(side * depths + depth) * size + spot] = (uint16_t)(depth * size + class);
        }
    return classes;
}

Family *family_by_depth(Features *features, const Survey *survey, uint64_t key, int depths, int turns) {
    Game *game = features->game;
    Family *family = family_add(features, key, depths * game->board->size, turns);
    for (ClassLevel level = 0; family && level < CLASS_LEVELS; level++) {
        if (!features->spot_classes[level]) features->spot_classes[level] = classify(game, survey, level, 1);
        family->classes[level] =
            depths == 1 ? features->spot_classes[level] : classify(game, survey, level, depths);
    }
    return family;
}
