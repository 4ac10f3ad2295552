/* The referee, as the layers above see it. Each folder of game/ uses only those before it in this list:
 * state, rules, movement, sets, text, play, movegen, sampling, umpire, explain. */
#pragma once

#include "game/movegen/chance.h"
#include "game/movegen/move_list.h"
#include "game/play/play.h"
#include "game/play/results.h"
#include "game/sampling/playout.h"
#include "game/sampling/sampler.h"
#include "game/sets/evaluate.h"
#include "game/text/wording.h"
#include "game/umpire/simultaneous.h"
#include "game/umpire/umpire.h"

/* Compiles and indexes the rules, once a script has supplied them. */
bool game_compile(Game *game);
