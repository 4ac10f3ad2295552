#include "ai/temper.h"

#include <stdlib.h>

enum {
    RECENT_PLIES = 200,
    REPEAT_PENALTY = PIECE / 2,
    LOSING = -PIECE,
    VARIETY = 3 * POINT,
    VARIETY_PERCENT = 5,
    REAL_CHANGE = PIECE,
    PATIENCE = 40, /* idle choices before the whims grow, by a point for each further one */
    WILDEST_WHIM = 3 * PIECE,
};

static void note_progress(Progress *progress, Score score, uint32_t ply) {
    if (ply < progress->ply || abs(score - progress->standing) >= REAL_CHANGE)
        *progress = (Progress){.standing = score};
    else if (ply > progress->ply)
        progress->idle++;
    progress->ply = ply;
}

Temper temper_of(Searcher *searcher, const uint64_t *earlier, Progress *progress) {
    const Position *pos = searcher_at(searcher, 0);
    Score score = searcher_judge(searcher, 0, searcher->side);
    if (!searcher->game->phases[pos->phase].setup) note_progress(progress, score, pos->ply);
    int count = pos->ply < RECENT_PLIES ? (int)pos->ply : RECENT_PLIES;
    Score impatience = progress->idle > PATIENCE ? (progress->idle - PATIENCE) * POINT : 0;
    return (Temper){.recent = earlier + pos->ply - count,
                    .recent_count = count,
                    .shuns_repeats = score > LOSING || impatience,
                    .whim = impatience < WILDEST_WHIM ? impatience : WILDEST_WHIM,
                    .salt = random_next(&searcher->random)};
}

void temper_scale(Temper *temper, int64_t spread) {
    int64_t variety = spread * VARIETY_PERCENT / 100;
    temper->whim += variety < VARIETY ? (Score)variety : VARIETY;
}

int temper_repeats(const Temper *temper, uint64_t hash) {
    int repeats = 0;
    for (int i = 0; temper->shuns_repeats && i < temper->recent_count; i++)
        repeats += temper->recent[i] == hash;
    return repeats;
}

Score temper_bias(const Temper *temper, uint64_t hash) {
    Random random = random_stream(temper->salt, hash);
    return (Score)random_below(&random, (uint64_t)temper->whim + 1) -
           temper_repeats(temper, hash) * REPEAT_PENALTY;
}
