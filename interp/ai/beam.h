/* Plans the rest of one side's turn: a move at a time, keeping only the lines that look best so far. */
#pragma once

#include "ai/root_bias.h"

enum { MAX_PLAN_LENGTH = MAX_DICE };

/* It holds moves and no position, so that replaying them also restores the key history. */
typedef struct {
    Score score; /* for the side that makes it, with its bias */
    Score bias;
    uint64_t hash; /* of the position at its end */
    int length;
    Move moves[MAX_PLAN_LENGTH];
} Plan;

/* The best few of the plans offered, each for a different position, in no order. */
typedef struct {
    Plan *plans; /* room for `width` */
    int count, width;
    int worst;
    bool overflowed;
} Shortlist;

typedef struct {
    int width;
    int max_length;            /* in moves, up to MAX_PLAN_LENGTH */
    const RootBias *root_bias; /* may be NULL */
    Plan *buffer;              /* for twice `width` */
    const bool *excluded;      /* first moves, by their index in the list; may be NULL */
} Beam;

/* Offers `finished` the plans for the side to move at `ply`, and uses the two plies below. A plan ends
 * with the turn or at chance's move. Returns whether a wider beam would have tried more. */
bool beam_search(Searcher *searcher, int ply, const Beam *beam, Shortlist *finished);

bool plan_play(Searcher *searcher, int ply, const Plan *plan);
