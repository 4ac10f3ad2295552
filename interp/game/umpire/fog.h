/* The fog is the spots that look empty in a view, but where a piece could stand unseen. */
#pragma once

#include "game/umpire/view.h"

/* It is worked out from the view alone. */
bool fog_find(Game *game, const Position *view, const Concealment *concealment, Word *fog);
