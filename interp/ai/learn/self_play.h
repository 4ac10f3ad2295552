/* A lane plays one game after another against itself, one move deep, and records them for the trainer. It
 * keeps all its own state, so any thread can take it on for a while. */
#pragma once

#include "ai/learn/costs.h"
#include "ai/learn/trainer.h"
#include "ai/searcher.h"

enum { JUDGES = 2 }; /* the sides from whose view a game is recorded */

typedef struct {
    Random random;
    Position *pos;
    bool is_playing;
    uint64_t *keys; /* by ply, for rules about repetition */
    int key_capacity;
    int choices_made, opening_left;
    int judges[JUDGES];
    Segment recording[JUDGES];

    /* Since they were last collected. */
    Segment *finished;
    int finished_count, finished_capacity;
    int64_t games, unfinished, work;
} Lane;

typedef struct {
    const Network *network;
    const Costs *costs;
    int64_t work; /* for each lane */
} SelfPlay;

/* Plays on until the lane has done its work or the searcher is stopped. False after a fault. */
bool lane_play(Lane *lane, Searcher *searcher, const SelfPlay *plan);
void lane_free(Lane *lane);
