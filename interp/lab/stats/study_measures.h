/* Turns the parts of a tally that only some runs have into estimates. */
#pragma once

#include "lab/stats/run_stats.h"

void measure_studies(RunStats *run);
