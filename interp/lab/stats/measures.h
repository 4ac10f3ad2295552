/* Turns a tally's counts into estimates. */
#pragma once

#include "lab/stats/run_stats.h"

/* Give it a run with only its tally and arena. */
void measure_run(RunStats *run);
