/* What a game's steps cost, in work of roughly a nanosecond. It is worked out from counts and not from a
 * clock, so that a lesson or a trial that is limited by work is the same on every machine. */
#pragma once

#include "ai/features/features.h"

typedef struct {
    int64_t listing;    /* the legal moves of a position */
    int64_t playing;    /* one move */
    int64_t judging;    /* a position, by the network */
    int64_t evaluating; /* a position, without knowledge; 0 where that goes by playouts */
    int64_t sampling;   /* one random move, and playing it */
} Costs;

/* From a short random game. The Game must be new, since what its hooks remember makes them cheaper. False
 * after a fault. */
bool costs_measure(Game *game, Costs *costs);
