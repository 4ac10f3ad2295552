/* Tries one move against its rule's conditions in order, with the plain evaluator, and so can say why it is
 * refused. The tests hold the fast generator to its answers. */
#pragma once

#include "game/rules/referee.h"

/* Where a move fails, from first to last. Of several readings of a typed move, the latest explains best. */
typedef enum {
    FAILS_AT_ONCE,
    FAILS_OTHER_PIECE, /* the rule is not about this piece */
    FAILS_OTHER_PHASE,
    FAILS_OTHER_LANDING, /* the rule is not about this landing, and could not reach it */
    FAILS_DIE,
    FAILS_UNFIT_DEMAND, /* a need refuses it, but so would the movement */
    FAILS_DIRECTION,
    FAILS_WRONG_LANDING, /* the rule is not about this landing, but its movement fits */
    FAILS_DISTANCE,
    FAILS_DISABLED,
    FAILS_WHEN,
    FAILS_FROM,
    FAILS_THROUGH,
    FAILS_ONTO,
    FAILS_PROVIDED,
    FAILS_FORBID,
    FAILS_PRIORITY,
    FAILS_NOTHING,
} FailurePoint;

typedef struct {
    int legs; /* how many legs passed */
    FailurePoint failure;
    int passed;            /* how many of that stage's conditions come before the one that refuses */
    int rule;              /* the rule that refuses, or NO_RULE if the move fits none */
    const char *condition; /* the name of its condition; may be NULL */
    const char *source;    /* "" if none */
    bool own_words;        /* the reason is the ruleset's, and not a stock one */
    bool lands_badly;      /* its distance is wrong, and its landing would be refused too */
    Text *reason;          /* set by the caller; NULL when only the answer is wanted */
} Legality;

/* Tries one leg, up to the forbids. With leg.to NO_SPOT it tries only whether the piece may move at all. */
bool legality_of_leg(Game *game, const Position *pos, Leg leg, Legality *legality);

/* Tries a whole move through every stage; it is legal if the failure is FAILS_NOTHING. False on a fault. */
bool legality_of_move(Game *game, const Position *pos, const Move *move, Legality *legality);
