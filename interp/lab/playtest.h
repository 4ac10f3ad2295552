/* Plays seeded games of one ruleset, with one choice of options, to see what goes wrong in them. */
#pragma once

#include "lab/refusals.h"

typedef enum { GAME_ENDED, GAME_CUT_OFF, GAME_STALLED, GAME_FAILED } GameEnd;

typedef struct {
    Match *match; /* lends its referee and its start, and never moves */
    Position *pos, *scratch, *other;
    MoveList legal, replies;
    Random random;
    int64_t work; /* spent so far, in the referee's own units, so that a check is the same on every machine */
    bool fired[MAX_RULES];
    unsigned movers, skippers; /* the sides that have had a move of their own, and that have had to skip */
    bool was_told;             /* a side has had nothing left to try */
    RefusalProbe probe;

    /* The latest game. */
    Move *moves;
    int move_count, move_capacity;
    unsigned winners;
    Report faults; /* why it failed */
} Playtest;

bool playtest_begin(Playtest *test, Match *match, uint64_t seed);
void playtest_end(Playtest *test);

/* Plays until the game ends, or is `most_moves` long, or test->work reaches `work_limit`. A purposeful game
 * prefers moves that the ruleset's `evaluate` likes, since chance alone never finishes some games. */
GameEnd playtest_game(Playtest *test, bool purposeful, int most_moves, int64_t work_limit);

/* The first `count` moves of the latest game as a record. With `from_near_the_end`, a long one starts from
 * a position shortly before. */
void playtest_write(Playtest *test, int count, bool from_near_the_end, Text *out);
