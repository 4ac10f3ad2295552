/* How each rule's moves can be counted, or drawn at random, without being listed.
 *
 * A rule sells tickets, at least one for each of its moves, in lots. A ticket is drawn and then checked, and
 * a blank is drawn again; since each legal move has exactly one ticket that passes, the draw is uniform. So
 * a slow condition is asked about a few candidates, and not about all. */
#ifndef PARLOR_GAME_LOTS_H
#define PARLOR_GAME_LOTS_H

#include "game/term.h"

typedef enum {
    SALE_LISTED,  /* a ticket for each move, from the ordinary generator */
    SALE_PLACED,  /* for each landing and kind in hand */
    SALE_SHIFTED, /* for each landing, found for all pieces at once; small grids only */
    SALE_SLID,    /* for each piece, direction and distance */
    SALE_ROUTED,  /* for each piece and die, as many as the routes on an empty board */
    SALE_CHAINED, /* for each first leg, as many as it could have ways to go on */
} Sale;

/* One rule, for one side. */
typedef struct {
    const Question *when;
    const Term *from, *through, *onto; /* without the conditions that ask a hook about each spot */
    Sale sale;
    Strides strides;                     /* SALE_SHIFTED */
    uint8_t directions[DIRECTION_COUNT]; /* SALE_SLID */
    int direction_count;
    const Word *in_line; /* the only spots worth starting from; may be NULL */
    const Word *sight;   /* SALE_CHAINED: for each spot, those in line with it; may be NULL */
    int continuations;   /* SALE_CHAINED: the most ways to go on or stop */
} RulePlan;

typedef struct {
    uint64_t start, end; /* its tickets' numbers */
    Sale sale;
    uint8_t rule, die, kind;
    Spot from, to; /* NO_SPOT for a lot of several pieces, or landings */
    int by;        /* SALE_SHIFTED: from the piece to its landing. SALE_LISTED: its first move's index. */
    Word landings[2];
} Lot;

/* Decides how the rule's tickets are sold. */
void lots_plan_rule(Game *game, int index);

/* Works out what is needed of the rules together, once each has its plan. */
void lots_plan_game(Game *game);

#endif
