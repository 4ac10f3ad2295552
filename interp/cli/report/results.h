/* What every form of report is made from: each run's tally, and the library's figures for it. */
#pragma once

#include "json.h"
#include "terminal/stream.h"

typedef struct {
    json_t *tally; /* one that was read from a file may lack any key */
    const parlor_stats *stats;
    int index; /* in `stats` */
} Summary;

/* One run, or a base and its variants. */
typedef struct {
    parlor_stats *stats;
    Summary *runs;
    int count;
} Results;

#define FOR_EACH_MEASURE(measure, summary)                                                                   \
    for (const parlor_measure *measure = parlor_stats_measures((summary)->stats, (summary)->index); measure; \
         (measure) = (measure)->next)

static inline const parlor_measure *find_measure(const Summary *run, parlor_topic topic, const char *item) {
    return parlor_stats_find(run->stats, run->index, topic, item);
}

static inline int team_count_of(const Summary *run) {
    return (int)json_array_size(json_at(run->tally, "team_wins"));
}

typedef void ReportWriter(const Stream *out, const Results *results);

ReportWriter write_text, write_csv, write_html;
