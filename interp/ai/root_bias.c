#include "ai/root_bias.h"

#include "ai/features/features.h"

enum {
    RECENT_PLIES = 200,
    REPEAT_PENALTY = PIECE / 2,
    LOSING = -PIECE,
    SIGNIFICANT_CHANGE = PIECE / 2,
    STALLED_MOVES_BEFORE_NOISE = 50,
    NOISE_PER_STALLED_MOVE = POINT / 2,
    MAX_STALL_NOISE = 3 * PIECE / 2,
    MAX_STEP_BONUS = 40 * POINT,
    MAX_STEPS_COUNTED = 100, /* so that no bonus looks like a win */
};

/* A score that swings to and fro is no progress, so only a new extreme counts. */
static void update_score_history(ScoreHistory *history, Score score, uint32_t ply) {
    if (!history->ply || ply < history->ply) *history = (ScoreHistory){score, score, ply, 0};
    bool better = score >= history->best + SIGNIFICANT_CHANGE,
         worse = score <= history->worst - SIGNIFICANT_CHANGE;
    if (better) history->best = score;
    if (worse) history->worst = score;
    history->stalled_moves = better || worse ? 0 : history->stalled_moves + (ply > history->ply);
    history->ply = ply;
}

static Score stall_noise(const ScoreHistory *history) {
    int64_t noise = (int64_t)(history->stalled_moves - STALLED_MOVES_BEFORE_NOISE) * NOISE_PER_STALLED_MOVE;
    return noise < 0 ? 0 : noise < MAX_STALL_NOISE ? (Score)noise : MAX_STALL_NOISE;
}

static Score step_bonus_for(Searcher *searcher, Score noise) {
    /* The default evaluation knows no goals, so it cannot be torn between them. */
    if (!noise || (!searcher->network && !searcher->game->evaluate.function)) return 0;
    const Features *features = features_of(searcher->game);
    if (!features) searcher_fail(searcher);
    if (!features || features_count_goals(features, searcher->side) < 2) return 0;
    return noise < MAX_STEP_BONUS ? noise : MAX_STEP_BONUS;
}

static int goal_progress(Searcher *searcher, int ply) {
    int steps = 0;
    if (!features_goal_progress(searcher->game->features, searcher_at(searcher, ply), searcher->side, &steps))
        searcher_fail(searcher);
    return steps;
}

RootBias root_bias_new(Searcher *searcher, const uint64_t *past_keys, ScoreHistory *history) {
    const Position *pos = searcher_at(searcher, 0);
    Score score = searcher_evaluate(searcher, 0, searcher->side);
    if (!searcher->game->phases[pos->phase].setup) update_score_history(history, score, pos->ply);
    int count = pos->ply < RECENT_PLIES ? (int)pos->ply : RECENT_PLIES;
    Score noise = stall_noise(history), step_bonus = step_bonus_for(searcher, noise);
    return (RootBias){.recent = past_keys + pos->ply - count,
                      .recent_count = count,
                      .avoids_repeats = score > LOSING || noise,
                      .noise = noise,
                      .salt = random_next(&searcher->random),
                      .step_bonus = step_bonus,
                      .root_progress = step_bonus ? goal_progress(searcher, 0) : 0};
}

void root_bias_add_noise(RootBias *bias, const Level *level, int64_t spread) {
    int64_t variety = spread * level->noise_percent / 100;
    bias->noise += variety < level->noise ? (Score)variety : level->noise;
}

int root_bias_repeats(const RootBias *bias, uint64_t key) {
    int repeats = 0;
    for (int i = 0; bias->avoids_repeats && i < bias->recent_count; i++) repeats += bias->recent[i] == key;
    return repeats;
}

Successor root_bias_read(const RootBias *bias, Searcher *searcher, int ply) {
    int steps = bias->step_bonus ? goal_progress(searcher, ply) - bias->root_progress : 0;
    return (Successor){searcher_repetition_key(searcher, ply),
                       clamp_int(steps, -MAX_STEPS_COUNTED, MAX_STEPS_COUNTED)};
}

Score root_bias_of(const RootBias *bias, Successor successor) {
    Random random = random_stream(bias->salt, successor.key);
    return (Score)random_below(&random, (uint64_t)bias->noise + 1) + successor.steps * bias->step_bonus -
           root_bias_repeats(bias, successor.key) * REPEAT_PENALTY;
}
