/* Positions in words, as a record's `start` gives them and a rule test expects them. */
#ifndef PARLOR_MATCH_ARRANGE_H
#define PARLOR_MATCH_ARRANGE_H

#include "game/game.h"
#include "load/record.h"

/* Changes a game's first position as `start` says. Reports every name that it does not know. */
bool arrange_position(const Game *game, const Arrangement *start, Position *pos, Report *report);

/* Reports each way in which a position differs from what `expected` mentions, apart from the turn. */
bool arrangement_holds(const Game *game, const Arrangement *expected, const Position *pos, Report *report);

/* These return -1 after a located error. */
int arrange_find_side(const Game *game, Phrase name, Report *report);
int arrange_find_spot(const Game *game, Phrase name, Report *report);

#endif
