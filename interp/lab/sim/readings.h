/* Takes a ruleset's own measures over one game. */
#pragma once

#include "lab/sim/totals.h"

typedef struct {
    double value;
    int positions; /* that it was about */
} MeasureReading;

typedef struct {
    MeasureReading (*by_measure)[MAX_SIDES]; /* laid out as in Totals */
    bool needs_every_position;
} Readings;

/* False when memory runs out. */
bool readings_init(Readings *readings, const Game *game);
void readings_free(Readings *readings);
void readings_begin(Readings *readings, const Game *game);

/* `is_end` tells that the game is over. False on a fault in the rules. */
bool readings_take(Readings *readings, Game *game, const Position *pos, bool is_end);
void readings_add_to(const Readings *readings, const Game *game, bool has_ended, Totals *totals);
