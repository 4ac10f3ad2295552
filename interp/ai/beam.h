/* Plans the rest of one side's turn: a move at a time, keeping only the lines that look best so far. */
#ifndef PARLOR_AI_BEAM_H
#define PARLOR_AI_BEAM_H

#include "ai/temper.h"

enum { LONGEST_PLAN = MAX_DICE, WIDEST_BEAM = 256 };

/* It holds moves and no position, so that playing them again also restores the referee's trail. */
typedef struct {
    Score score; /* for the side that makes it, with its bias */
    Score bias;
    uint64_t hash; /* of the position at its end */
    int length;
    Move moves[LONGEST_PLAN];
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
    int longest;          /* in moves, up to LONGEST_PLAN */
    const Temper *temper; /* may be NULL */
    Plan *room;           /* for twice `width` */
} Beam;

/* Offers `finished` the plans for the side to move at `level`, and uses the two levels below. A plan ends
 * with the turn or at chance's move. Returns whether a wider beam would have tried more. */
bool beam_search(Searcher *searcher, int level, const Beam *beam, Shortlist *finished);

bool plan_play(Searcher *searcher, int level, const Plan *plan);

#endif
