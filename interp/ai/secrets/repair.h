/* When no guess at the unseen moves explains what was seen, a particle is altered by force. It then agrees
 * with the view, and has the right pieces, but perhaps no game could have led to it. */
#pragma once

#include "ai/secrets/evidence.h"

/* Takes it through the view's next move whatever that needs, and counts a flaw. `trial` is room to work in.
 */
void repair_and_advance(Evidence *evidence, Particle *particle, Particle *trial);
