/* The last resort for a particle that will not agree with a view. */
#pragma once

#include "ai/secrets/evidence.h"

/* Makes it the view after so many moves, plus as much of its own hidden parts as that has room for. */
void rebuild_from_view(Evidence *evidence, Particle *particle, int ply);
