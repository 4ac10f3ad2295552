/* Turns a position into the inputs of the network, as one side judges it. */
#pragma once

#include "ai/features/family.h"

/* Made at first use and kept with the game. NULL when memory runs out, with the fault in the game. */
const Features *features_of(Game *game);

/* False after a fault in the ruleset's `evaluate` or scores. */
bool features_read(const Features *features, const Position *pos, int side, Inputs *inputs);

/* How many different zones the rules name for a side's pieces to win on. */
int features_count_goals(const Features *features, int side);

/* How many steps those pieces have come in all, towards the one zone that they are nearest to together. False
 * after a fault. */
bool features_goal_progress(const Features *features, const Position *pos, int side, int *steps);
