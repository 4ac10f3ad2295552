/* How far pieces have to go: to the zones that endings name, and along their tracks. */
#include "ai/features/features.h"
#include "ai/features/survey.h"

enum {
    STEP_CELLS = 40, /* farther pieces share the last */
    POINTS_FOR_THE_WAY = 100,
    POINTS_FOR_ARRIVING = 250,
    POINTS_A_STEP = 10,
    STEPS_FOR_ENTERING = 6, /* to be under way at all is worth about a throw */
    LONGEST_SHOT = 12,
};

/* The cells of a goal's family. Each rank has a flag for each number of steps. */
typedef enum { RANK_NEAREST, RANK_SECOND, RANK_FARTHEST, RANKS } Rank;
enum { PROGRESS_CELL = RANKS * STEP_CELLS, SQUARED_CELL, GOAL_CELLS };

typedef struct GoalFamily {
    Goal goal;
    const Family *family;
    bool names_owners;
} GoalFamily;

/* Writes the spots of the pieces that count towards a side's goal. */
static void find_goal_pieces(const Reading *reading, const GoalFamily *data, int side, Word *pieces) {
    const Goal *goal = &data->goal;
    int words = reading->game->words;
    Word enemies[MAX_WORDS];
    const Word *chosen = goal->pieces ? expr_spots(&(Viewpoint){reading->game, reading->pos, side, NO_RULE},
                                                   goal->pieces, pieces)
                                      : pieces_of_side(reading, side);
    set_intersect(pieces, chosen, occupied_spots(reading), words);
    if (!data->names_owners) {
        find_enemy_pieces(reading, side, enemies);
        set_subtract(pieces, pieces, enemies, words);
    }
}

static void read_goal_of(const Reading *reading, const GoalFamily *data, int side) {
    const Goal *goal = &data->goal;
    int words = reading->game->words;
    Word pieces[MAX_WORDS];
    find_goal_pieces(reading, data, side, pieces);
    int ranked[RANKS] = {UNREACHABLE, UNREACHABLE, 0}, count = 0;
    float progress = 0, squared = 0, unit = 1 / (float)goal->farthest;
    FOR_EACH_SPOT (spot, pieces, words) {
        int steps = clamp_int(goal->steps[side][spot], 0, goal->farthest);
        float share = 1 - (float)steps * unit;
        progress += share;
        squared += share * share;
        count++;
        if (steps < ranked[RANK_SECOND])
            ranked[RANK_SECOND] = steps < ranked[RANK_NEAREST] ? ranked[RANK_NEAREST] : steps;
        if (steps < ranked[RANK_NEAREST]) ranked[RANK_NEAREST] = steps;
        if (steps > ranked[RANK_FARTHEST]) ranked[RANK_FARTHEST] = steps;
    }
    if (!count) return;
    input_add(reading, data->family, side, PROGRESS_CELL, progress);
    input_add(reading, data->family, side, SQUARED_CELL, squared);
    for (Rank rank = 0; rank < (count > 1 ? RANKS : 1); rank++)
        input_add(reading, data->family, side,
                  (int)rank * STEP_CELLS + clamp_int(ranked[rank], 0, STEP_CELLS - 1), 1);
}

static void read_goal(const Reading *reading, const void *data) {
    const GoalFamily *goal = data;
    for (int side = 0; side < reading->game->spec->side_count; side++)
        if (goal->goal.steps[side]) read_goal_of(reading, goal, side);
}

static void add_goal(Features *features, const Goal *goal, int index) {
    Game *game = features->game;
    Family *family = family_add(features, hash_with(key_of("goal", ""), (uint64_t)index), GOAL_CELLS, 2);
    GoalFamily *data = ARENA_NEW(&game->arena, GoalFamily, 1);
    uint16_t *coarse = ARENA_NEW(&game->arena, uint16_t, features->side_count * GOAL_CELLS);
    if (!family || !data || !coarse) return;
    for (int i = 0; i < features->side_count * GOAL_CELLS; i++) {
        int cell = i % GOAL_CELLS;
        coarse[i] = (uint16_t)(cell < PROGRESS_CELL ? cell - cell % 4 : cell);
    }
    family->classes[COARSE_CLASSES] = coarse;
    float sign = (float)goal->sign;
    family->priors[PROGRESS_CELL] = sign * POINTS_FOR_THE_WAY;
    for (int steps = 0; steps < STEP_CELLS; steps++) {
        family->priors[RANK_NEAREST * STEP_CELLS + steps] = sign * POINTS_FOR_ARRIVING / (float)(steps + 2);
        family->priors[RANK_FARTHEST * STEP_CELLS + steps] =
            -sign * POINTS_FOR_THE_WAY / 2 * (float)steps / (float)goal->farthest;
    }
    *data = (GoalFamily){*goal, family, set_names_owners(goal->pieces)};
    reader_add(features, read_goal, data);
    if (goal->sign > 0) features->winning_goals[features->winning_goal_count++] = data;
}

int features_count_goals(const Features *features, int side) {
    int count = 0;
    for (int i = 0; i < features->winning_goal_count; i++)
        count += features->winning_goals[i]->goal.steps[side] != NULL;
    return count;
}

bool features_goal_progress(const Features *features, const Position *pos, int side, int *steps) {
    Game *game = features->game;
    /* One starting line for all goals, or the most remote would seem to be the furthest on. */
    int farthest = 0;
    for (int i = 0; i < features->winning_goal_count; i++)
        if (features->winning_goals[i]->goal.farthest > farthest)
            farthest = features->winning_goals[i]->goal.farthest;
    *steps = 0;
    game_enter(game);
    for (int i = 0; i < features->winning_goal_count; i++) {
        const GoalFamily *data = features->winning_goals[i];
        if (!data->goal.steps[side]) continue;
        Word pieces[MAX_WORDS] = {0};
        find_goal_pieces(&(Reading){.game = game, .pos = pos}, data, side, pieces);
        int sum = 0;
        FOR_EACH_SPOT (spot, pieces, game->words)
            sum += farthest - clamp_int(data->goal.steps[side][spot], 0, farthest);
        if (sum > *steps) *steps = sum;
    }
    return game_leave(game);
}

/* The cells of the tracks' family. A shot is at a lone piece, by the distance of an enemy behind it. */
enum {
    STEPS_CELL,
    SHOT_CELL,
    WEIGHTED_SHOT_CELL = SHOT_CELL + LONGEST_SHOT,
    TRACK_CELLS = WEIGHTED_SHOT_CELL + LONGEST_SHOT
};

typedef struct {
    const Track *tracks; /* by side */
    const Family *family;
    float unit; /* of progress, so that the whole track is 1 */
} TrackFamily;

static void read_shots(const Reading *reading, const TrackFamily *data, const Piece *piece, float progress) {
    const Spec *spec = reading->game->spec;
    for (int side = 0; side < spec->side_count; side++) {
        if (spec->sides[side].team == spec->sides[piece->side].team) continue;
        const Track *track = &data->tracks[side];
        const Word *enemies = pieces_of_side(reading, side);
        int place = track->places[piece->spot];
        for (int steps = 1; steps <= LONGEST_SHOT && steps <= place; steps++) {
            if (!set_has(enemies, track->spots[place - steps])) continue;
            input_add(reading, data->family, piece->side, SHOT_CELL + steps - 1, 0.5F);
            input_add(reading, data->family, piece->side, WEIGHTED_SHOT_CELL + steps - 1, progress);
        }
    }
}

static void read_track(const Reading *reading, const void *context) {
    const TrackFamily *data = context;
    const Layout *layout = &reading->game->layout;
    const Position *pos = reading->pos;
    int steps[MAX_SIDES] = {0};
    for (int id = 0; id < pos->piece_slots; id++) {
        const Piece *piece = position_piece(layout, pos, id);
        int place = piece->spot == NO_SPOT || piece_owner(layout, piece) < 0
                        ? 0
                        : data->tracks[piece->side].places[piece->spot];
        if (place <= 0) continue;
        steps[piece->side] += place + STEPS_FOR_ENTERING;
        if (piece->below == NO_PIECE && position_top(layout, pos, piece->spot) == id)
            read_shots(reading, data, piece, (float)place * data->unit);
    }
    for (int side = 0; side < layout->spec->side_count; side++)
        input_add(reading, data->family, side, STEPS_CELL, (float)steps[side] * data->unit);
}

static void add_track(Features *features, const Track *tracks, int index) {
    Family *family = family_add(features, hash_with(key_of("track", ""), (uint64_t)index), TRACK_CELLS, 2);
    TrackFamily *data = ARENA_NEW(&features->game->arena, TrackFamily, 1);
    if (!family || !data) return;
    int length = 1;
    for (int side = 0; side < features->side_count; side++)
        if (tracks[side].length > length) length = tracks[side].length;
    family->priors[STEPS_CELL] = (float)(POINTS_A_STEP * length);
    *data = (TrackFamily){tracks, family, 1 / (float)length};
    reader_add(features, read_track, data);
}

void add_goal_features(Features *features, const Survey *survey) {
    enum { MOST_TRACKS = 4 };
    /* A track knows the way better than the board's distances do. */
    for (int i = 0; !survey->track_count && i < survey->goal_count; i++)
        if (survey->goals[i].farthest) add_goal(features, &survey->goals[i], i);
    for (int i = 0; i < survey->track_count && i < MOST_TRACKS; i++)
        add_track(features, survey->tracks[i], i);
}
