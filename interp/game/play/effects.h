/* Applies effects, and answers events with triggers. Each can cause the other. */
#pragma once

#include "game/play/context.h"

void play_run_triggers(Play *play, int event);

/* Fires one trigger or ending if it applies, whatever its event. */
void play_run_trigger(Play *play, int index);

static inline void play_raise(Play *play, int event) {
    if (play->game->triggers[event].count) play_run_triggers(play, event);
}

void play_effect(Play *play, const Effect *effect);
