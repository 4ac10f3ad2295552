/* Simultaneous moves. Each side in turn seals a move, which changes nothing that the others can see. When the
 * last has, all of the moves are made in the order in which they were sealed. */
#pragma once

#include "game/play/context.h"

/* Whether a move of the side to move would be sealed. */
bool simultaneous_applies(Game *game, const Position *pos);

/* Seals the move and returns true, if that is so. The turn is then to pass. */
bool simultaneous_seal(Play *play, const Move *move);
