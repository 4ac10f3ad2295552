/* Fits the parameters to the games of self-play, by TD(lambda) over a buffer of recent play.
 *
 * The returns are worked out anew each time that a stretch of a game is replayed, so news of a result travels
 * back through old games too. That matters where games are long and few. */
#pragma once

#include "ai/value/parameters.h"

enum { SEGMENT_LENGTH = 24 };

/* Consecutive positions of one game, as one side judges them. */
typedef struct {
    int side, length;
    int ends[SEGMENT_LENGTH];      /* of each position's inputs */
    bool explored[SEGMENT_LENGTH]; /* the move from it was made at random, and says nothing of its value */
    float priors[SEGMENT_LENGTH];  /* the logits before any learning, which the trainer fills in */
    bool is_final; /* the last position leads to `result`; otherwise it only gives its value */
    bool is_drawn;
    float result;
    Input *inputs;
    int capacity;
} Segment;

static inline int segment_size(const Segment *segment) {
    return segment->length ? segment->ends[segment->length - 1] : 0;
}

typedef struct Trainer Trainer;

/* It changes `parameters`, which must outlive it. NULL when memory runs out. */
Trainer *trainer_new(Parameters *parameters, int team_count, uint64_t seed);
void trainer_free(Trainer *trainer);

/* Takes over the segment's inputs, and forgets the oldest segments to make room. */
void trainer_add(Trainer *trainer, Segment *segment);

/* Trains for at most about `work`, and returns what it took. The rest is how much play there has been in all.
 */
int64_t trainer_run(Trainer *trainer, int64_t work, int64_t games, int64_t positions);
