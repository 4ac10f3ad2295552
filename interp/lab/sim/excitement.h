/* Follows the teams' chances of winning through one game, and tells how exciting it was. */
#pragma once

#include "lab/sim/totals.h"

typedef struct {
    double of_team[MAX_SIDES];
} TeamChances;

/* The chances as each turn began. A zeroed one is empty; free its `turns`. */
typedef struct {
    TeamChances *turns;
    int count, capacity;
} ChanceHistory;

/* The chances are by side. False when memory runs out. */
bool chance_history_add(ChanceHistory *history, const Spec *spec, const double chances[MAX_SIDES]);

/* For a game that has ended, with a bit for each winning team. It spoils the history. */
void excitement_add_game(ExcitementTotals *totals, ChanceHistory *history, const Spec *spec,
                         unsigned winners);
