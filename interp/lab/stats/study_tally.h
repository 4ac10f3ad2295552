/* Writes the parts of a tally that only some runs have: knowledge, measures, excitement, ladder and changes.
 */
#pragma once

#include "base/json.h"
#include "lab/sim/worker.h"

/* Each takes over the object and returns it, or NULL if memory runs out. */
json_t *tally_with_studies(json_t *tally, const parlor_sim *sim);
json_t *setup_with_studies(json_t *setup, const parlor_sim *sim);
