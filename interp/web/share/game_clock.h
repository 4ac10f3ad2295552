/* A Fischer clock for each seat: a time for the whole game, which grows by an increment after each turn. All
 * times are in milliseconds. */
#pragma once

#include "parlor.h"

typedef struct {
    int64_t total, increment; /* `total` is 0 if the table has no clocks */
    int64_t left[PARLOR_MAX_SIDES];
    bool has_begun;
    int running; /* the seat whose time is going, or -1 */
    int last;    /* the seat whose turn it last was, or -1 */
    int64_t since;
} GameClock;

GameClock game_clock_new(int64_t total, int64_t increment);

/* Says whose turn it now is, or with -1 that it is chance's or nobody's. A computer's seat is not timed. */
void game_clock_pass(GameClock *clock, int seat, bool is_timed);

int64_t game_clock_left(const GameClock *clock, int seat);

/* For a turn that an undo gives back: it earns no increment, and leaves everyone time to move. */
void game_clock_go_back(GameClock *clock);
