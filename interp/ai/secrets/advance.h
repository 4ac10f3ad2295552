/* Takes a particle through the view's moves, guessing those that were not seen. */
#pragma once

#include "ai/secrets/evidence.h"

/* The guesses of an earlier line, oldest first, which are tried again before any others. */
typedef struct {
    Guess *const *guesses;
    int count, next;
} Script;

/* Through one more of the view's moves. If nothing explains it, the particle is left just before it. `script`
 * may be NULL. */
bool advance_once(Evidence *evidence, Particle *particle, Script *script);

/* Makes any unseen moves of chance that must have followed the view's last. */
bool advance_to_choice(Evidence *evidence, Particle *particle);

/* Makes one guessed move, which evidence_try has just found to fit. */
void advance_by_guess(Evidence *evidence, Particle *particle, const Move *move, Fit fit);
