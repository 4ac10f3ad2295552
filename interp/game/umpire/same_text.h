/* A move is known by its text. The rule that makes it may differ between a view and the truth, as when a step
 * onto what looks like an empty spot is a capture. */
#pragma once

#include "game/rules/referee.h"

/* Never 0. */
uint32_t move_text_hash(Game *game, const Move *move);

/* Finds the legal move of the side to move that has the same text as `move`. False if there is none, or after
 * a fault. */
bool find_same_text(Game *game, const Position *pos, const Move *move, Move *found);
