/* A move is one leg, made by one rule, and any further legs by which that rule continues. */
#pragma once

#include <assert.h>
#include <string.h>

#include "base/spotset.h"

enum { SKIP_RULE = 0xff };

typedef struct {
    Spot from, to;   /* NO_SPOT where the rule has none; equal for a rule that only picks a spot */
    uint16_t choice; /* an index into the rule's choices or throws */
    uint8_t rule;    /* SKIP_RULE for the move of a side that has no other */
    uint8_t die;     /* the number spent, or 0 */
    uint8_t kind;    /* of the piece that moves or is placed, or NO_KIND */
    uint8_t further; /* how many legs follow; kept here, where it costs no room */
} Leg;

typedef struct {
    Leg first;
    uint16_t next[MAX_LEGS - 1]; /* a further leg's end, plus MAX_SPOTS times which continuation it takes */
} Move;

typedef struct {
    Move *moves; /* release with move_list_free */
    int count, capacity;
    bool chance;     /* these are chance's outcomes, not a side's moves */
    bool may_repeat; /* they have not been merged, and some may share a text */
    bool is_told;    /* the side had nothing left to try, so the umpire has told it its legal moves */
    uint8_t winners; /* when count is 0 the game is over, and this has a bit for each winning side */
} MoveList;

void move_list_free(MoveList *list);

static inline Move move_of_leg(Leg leg) {
    leg.further = 0;
    return (Move){.first = leg};
}

static inline Move move_of_skip(void) {
    return move_of_leg((Leg){NO_SPOT, NO_SPOT, .rule = SKIP_RULE, .kind = UINT8_MAX});
}

/* A side's resignation from a game that other teams play on. It is never among the legal moves. */
static inline Move move_of_withdrawal(int side) {
    return move_of_leg(
        (Leg){NO_SPOT, NO_SPOT, .rule = SKIP_RULE, .choice = (uint16_t)(side + 1), .kind = UINT8_MAX});
}

/* The side that withdraws, or -1 for any other move. */
static inline int move_withdraws(const Move *move) {
    return move->first.rule == SKIP_RULE ? move->first.choice - 1 : -1;
}

static inline void move_add_leg(Move *move, int continuation, int to) {
    assert(move->first.further < MAX_LEGS - 1 && continuation < MAX_CONTINUATIONS);
    move->next[move->first.further++] = (uint16_t)(continuation * MAX_SPOTS + to);
}

static inline bool moves_equal(const Move *a, const Move *b) {
    return memcmp(&a->first, &b->first, sizeof a->first) == 0 &&
           memcmp(a->next, b->next, a->first.further * sizeof *a->next) == 0;
}

/* Where the last leg ends. */
static inline int move_end(const Move *move) {
    return move->first.further ? move->next[move->first.further - 1] % MAX_SPOTS : move->first.to;
}
