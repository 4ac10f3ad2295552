#include "lab/stats/run_stats.h"

#include <math.h>
#include <string.h>

#include "lab/stats/intervals.h"

void run_add(RunStats *run, parlor_topic topic, const char *item, const char *label, int64_t count,
             parlor_estimate estimate) {
    parlor_measure *measure = ARENA_NEW(run->arena, parlor_measure, 1);
    if (!measure) return;
    *measure =
        (parlor_measure){.topic = topic, .item = item, .label = label, .count = count, .estimate = estimate};
    if (run->last) run->last->next = measure;
    if (!run->first) run->first = measure;
    run->last = measure;
}

parlor_measure *run_find(const RunStats *run, parlor_topic topic, const char *item) {
    FOR_EACH_MEASURE (measure, run)
        if (measure->topic == topic && strcmp(measure->item, item) == 0) return measure;
    return NULL;
}

const char *run_format(const RunStats *run, const char *format, ...) {
    AUTO_TEXT text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&text, format, arguments);
    va_end(arguments);
    const char *kept = arena_string(run->arena, text_string(&text));
    run->arena->failed |= text.failed;
    return kept ? kept : "";
}

double sum_at(const json_t *value, const char *path) {
    return number_at(value, path) == INT64_MAX ? NAN : (double)number_at(value, path);
}

parlor_estimate mean_at(const json_t *sums, double scale) {
    parlor_estimate mean = estimate_mean_of_sums(
        sum_at(sums, "sum") / scale, sum_at(sums, "squares") / (scale * scale), sum_at(sums, "games"));
    mean.low = 2 * mean.value - mean.high;
    return mean;
}
