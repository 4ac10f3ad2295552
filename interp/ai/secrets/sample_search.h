/* Chooses a move from a view, by searching across the samples of a belief. */
#pragma once

#include "ai/level.h"
#include "ai/secrets/belief.h"

typedef struct {
    int index;   /* among the view's legal moves */
    float merit; /* what they are ranked by */
    Score value;
    int order; /* its place before a sort, which settles ties */
} RankedMove;

typedef struct {
    Evidence *evidence;
    const Belief *belief;
    const Level *level;
    bool by_playouts;
    RankedMove *moves; /* one for each legal move; the search leaves the one to play first */
    int count;
} SampleSearch;

void search_samples(SampleSearch *search);

/* ---- For matrix_search.c too ---- */

/* Makes a sample the searcher's root. */
bool sample_search_root(SampleSearch *search, int index);

/* What the position at ply 1 is worth to a side. False if that could
 * not be found. */
bool sample_search_judge(SampleSearch *search, int side, Score *value);

void ranked_moves_sort(RankedMove *moves, int count);
