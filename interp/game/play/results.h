/* How a game comes out: scores, winners, and the places of sides that leave before the others. */
#pragma once

#include "game/play/context.h"

/* One side's points by the ruleset's score rules. */
bool game_score(Game *game, const Position *pos, int side, double *points);

/* What the rule `measure` counts, as one side sees it; NAN in a position that it is not about. */
bool game_measure(Game *game, const Position *pos, int measure, int side, double *value);

/* Gives the team of a side that has left the game its place, if none of its sides plays on. */
void results_place_team(const Game *game, Position *pos, int side, bool has_finished);
