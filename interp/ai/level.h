/* What holds each level back. The limits count work and not time, so a level is the same on any machine. */
#ifndef PARLOR_AI_LEVEL_H
#define PARLOR_AI_LEVEL_H

#include "ai/searcher.h"
#include "parlor.h"

typedef struct {
    const char *name;
    int turns;           /* that alpha-beta looks ahead; with 0 there is no search of any kind */
    int beam_width;      /* the widest, in planning a turn */
    int trials;          /* of its best plans against replies, on each thread */
    int playouts;        /* on each thread... */
    int playouts_a_move; /* ...and for each legal move, unless this is 0 */
    int look;            /* how many moves beyond its own it looks for forced wins and losses */
    Score whim;          /* the most that is added to a score at random... */
    int whim_percent;    /* ...and as a share of the spread among the legal moves */
    int lapse_percent;   /* how often it chooses as the easy level does */
} Level;

/* The limits for one move, which `random` may make a lapse. */
const Level *level_for_move(parlor_level level, Random *random);

#endif
