/* Plays unequal efforts against each other, to show what skill is worth. */
#pragma once

#include "lab/sim/worker.h"

/* One thread's state. Its games are those of a sim of its own, whose plan changes from rung to rung. */
typedef struct {
    parlor_sim sim;
    SimWorker worker;
    GameResult results[RUNG_COUNT];
} Ladder;

/* The stronger player's nodes on a rung, or 0 if too few would be left for its rival. */
int64_t ladder_nodes_on(const parlor_sim *sim, int rung);
int64_t ladder_fewest_nodes(const parlor_sim *sim);

/* NULL after an error. */
Ladder *ladder_open(const parlor_sim *sim, const atomic_bool *stopped, Report *report);
void ladder_close(Ladder *ladder);

/* Plays this game on every rung, unless the run is stopped, when ladder->worker is `abandoned`. */
bool ladder_play(Ladder *ladder, const parlor_sim *sim, int64_t number);

/* Adds the results of the latest games. */
void ladder_add_to(const Ladder *ladder, const parlor_sim *sim, Totals *totals);
