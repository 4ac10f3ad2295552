/* One run's list of figures, as it is built. */
#pragma once

#include "lab/stats/tally.h"

typedef struct {
    json_t *tally;
    Arena *arena; /* holds the measures, and its `failed` says whether memory ran out */
    parlor_measure *first, *last;
} RunStats;

/* The links are const only for the library's users. */
#define FOR_EACH_MEASURE(measure, run)                                                                       \
    for (parlor_measure *measure = (run)->first; measure; (measure) = (parlor_measure *)(measure)->next)

/* The strings must last as long as the tally and the arena. */
void run_add(RunStats *run, parlor_topic topic, const char *item, const char *label, int64_t count,
             parlor_estimate estimate);
parlor_measure *run_find(const RunStats *run, parlor_topic topic, const char *item);

/* The string is in the run's arena, or is "" if memory ran out. */
const char *run_format(const RunStats *run, const char *format, ...) PRINTF_LIKE(2, 3);

/* NAN for a sum that grew too large to hold. */
double sum_at(const json_t *value, const char *path);

/* From `games`, `sum` and `squares`, in units of which `scale` make one. Its interval may reach below 0. */
parlor_estimate mean_at(const json_t *sums, double scale);
