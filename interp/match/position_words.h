/* Writes the parts of a position as a record's `start` would give them. */
#ifndef PARLOR_MATCH_POSITION_WORDS_H
#define PARLOR_MATCH_POSITION_WORDS_H

#include "game/game.h"
#include "load/record.h"

void words_write_value(const Game *game, const Variable *variable, int32_t value, Text *out);
/* The whole position as a record's start, in `arena`. Dice already spent are left out. */
Arrangement words_arrange(Arena *arena, const Game *game, const Position *pos);

void words_write_stack(const Game *game, const Position *pos, int spot, Text *out);
void words_write_hand(const Game *game, const Position *pos, int side, Text *out);

/* Those that are left. */
void words_write_dice(const Position *pos, Text *out);

#endif
