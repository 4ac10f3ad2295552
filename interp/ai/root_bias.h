/* What is added to a root move's score: a penalty for repetition, and noise. The noise is slight, for
 * variety, until the game stalls. Then it grows, so that the computer tries moves that look worse.
 * A side with several goals is then also drawn to one, since an evaluation that sends each piece to its own
 * nearest can leave too few at any. */
#pragma once

#include "ai/level.h"

/* How one side's game has been going. A zeroed ScoreHistory suits a game not yet seen. */
typedef struct {
    Score best, worst; /* its scores when it last did much better or worse than ever before */
    uint32_t ply;      /* of its latest move */
    int stalled_moves; /* its moves since either changed */
} ScoreHistory;

typedef struct {
    const uint64_t *recent; /* the repetition keys of the latest positions */
    int recent_count;
    bool avoids_repeats;
    Score noise; /* the most that is added at random */
    uint64_t salt;
    Score step_bonus;  /* for each step towards a goal */
    int root_progress; /* the steps that had been made already */
} RootBias;

/* All that the bias depends on in a position after the root. */
typedef struct {
    uint64_t key; /* for repetition */
    int steps;    /* made towards a goal since the root */
} Successor;

/* Brings `history` up to date with the searcher's ply 0. `past_keys` must outlive the RootBias. */
RootBias root_bias_new(Searcher *searcher, const uint64_t *past_keys, ScoreHistory *history);

/* Adds the level's noise, but keeps it from drowning a hook whose scores for the legal moves differ only by
 * `spread`. */
void root_bias_add_noise(RootBias *bias, const Level *level, int64_t spread);

/* How often a position has occurred lately, or 0 if repeating it would be welcome. */
int root_bias_repeats(const RootBias *bias, uint64_t key);

Successor root_bias_read(const RootBias *bias, Searcher *searcher, int ply);

/* What to add to the score of going to a position. */
Score root_bias_of(const RootBias *bias, Successor successor);

static inline Score with_bias(Score score, Score bias) {
    return is_decisive(score) ? score : score + bias;
}
