/* Sets variants against their base, and judges the differences. */
#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "lab/stats/intervals.h"
#include "lab/stats/measures.h"

struct parlor_stats {
    Arena arena;
    RunStats *runs;
    int count;
    int tests; /* how many differences Holm's method allows for among the results */
};

const char *parlor_verdict_name(parlor_verdict verdict) {
    static const char *const NAMES[] = {"unknown", "noise", "doubtful", "real"};
    _Static_assert(COUNT_OF(NAMES) == PARLOR_REAL + 1, "every verdict needs a name");
    return (unsigned)verdict < COUNT_OF(NAMES) ? NAMES[verdict] : NULL;
}

const parlor_measure *parlor_stats_measures(const parlor_stats *stats, int run) {
    return run >= 0 && run < stats->count ? stats->runs[run].first : NULL;
}

const parlor_measure *parlor_stats_find(const parlor_stats *stats, int run, parlor_topic topic,
                                        const char *item) {
    return run >= 0 && run < stats->count ? run_find(&stats->runs[run], topic, item) : NULL;
}

/* Each is a family for Holm's method, so that the many rules, say, do not drown the results. */
typedef enum { RESULTS, RULES, STUDIES, FAMILY_COUNT, NOT_COMPARED } Family;

static Family family_of(parlor_topic topic) {
    if (topic == PARLOR_WINNER_CHANCE || topic >= PARLOR_ELO) return NOT_COMPARED;
    return topic == PARLOR_FIRINGS ? RULES : topic >= PARLOR_OWN_MEASURE ? STUDIES : RESULTS;
}

static double games_of(const RunStats *run) {
    return (double)number_at(run->tally, "games");
}

/* The figure whose test stands for this one's, which may be itself. */
static const parlor_measure *judge_of(const parlor_measure *measure) {
    return measure->judged_by && measure->judged_by->base ? measure->judged_by : measure;
}

/* A side is not compared if its team is, since that would be the same test again. */
static void compare_with_base(const parlor_stats *stats, const RunStats *variant) {
    FOR_EACH_MEASURE (measure, variant) {
        if ((measure->team && measure->team->base) || family_of(measure->topic) == NOT_COMPARED) continue;
        measure->base = parlor_stats_find(stats, 0, measure->topic, measure->item);
        if (!measure->base) continue;
        parlor_gap gap = measure->gap = gap_between(measure->base->estimate, measure->estimate);
        measure->verdict = isnan(gap.p)                  ? PARLOR_TOO_FEW_GAMES
                           : gap.low > 0 || gap.high < 0 ? PARLOR_DOUBTFUL
                                                         : PARLOR_NOISE;
    }
}

static int by_p(const void *a, const void *b) {
    double p = (*(parlor_measure *const *)a)->gap.p, q = (*(parlor_measure *const *)b)->gap.p;
    return (p > q) - (p < q);
}

/* Whether a test only repeats the one before it, as one side's losses repeat the other's wins. */
static bool repeats(parlor_measure *const *family, size_t i) {
    return i > 0 && family[i]->gap.p - family[i - 1]->gap.p <= family[i]->gap.p * 1e-9;
}

/* Holm's method, over every variant at once: the chance of calling any difference real by luck stays under
 * RISK. What never varied is no test. Returns how many there are. */
static int apply_holm(parlor_stats *stats, Family which) {
    size_t room = 0, count = 0, tests = 0;
    for (int i = 0; i < stats->count; i++)
        FOR_EACH_MEASURE (measure, &stats->runs[i]) room++;
    parlor_measure **family = ARENA_NEW(&stats->arena, parlor_measure *, room);
    if (!family) return 0;
    for (int i = 1; i < stats->count; i++)
        FOR_EACH_MEASURE (measure, &stats->runs[i])
            if (measure->verdict != PARLOR_TOO_FEW_GAMES && family_of(measure->topic) == which &&
                judge_of(measure) == measure && (measure->gap.value != 0 || measure->estimate.variance > 0))
                family[count++] = measure;
    assert(count <= room);
    qsort(family, count, sizeof(parlor_measure *), by_p);
    for (size_t i = 0; i < count; i++) tests += !repeats(family, i);
    for (size_t i = 0, left = tests; i < count; i++) {
        if (!repeats(family, i) && family[i]->gap.p * (double)left-- > RISK) break;
        if (family[i]->verdict == PARLOR_DOUBTFUL) family[i]->verdict = PARLOR_REAL;
    }
    return (int)tests;
}

/* In games played, of which a figure may count only some. More are needed than have already failed to tell.
 */
static double games_needed(const parlor_stats *stats, const RunStats *variant, const parlor_measure *measure,
                           int tests) {
    parlor_estimate old = measure->base->estimate, new = measure->estimate;
    double variances =
        old.variance * games_of(stats->runs) / old.games + new.variance *games_of(variant) / new.games;
    double needed = games_to_tell(measure->gap.value, variances, tests),
           played = fmax(games_of(stats->runs), games_of(variant));
    return measure->verdict != PARLOR_REAL && needed <= played ? played + 1 : needed;
}

/* A change in a share of all games is its own only if the games that could show it changed the same way. */
static void take_verdict(parlor_measure *measure, const parlor_measure *judge) {
    bool is_complement = measure->topic != PARLOR_DRAWS && judge->topic == PARLOR_ENDED_DRAWS,
         agrees = (measure->gap.value * judge->gap.value > 0) != is_complement;
    if (measure->verdict > PARLOR_NOISE)
        measure->verdict = agrees || judge->verdict < PARLOR_NOISE ? judge->verdict : PARLOR_NOISE;
    if (measure->verdict == PARLOR_REAL || judge->verdict != PARLOR_REAL)
        measure->games_to_tell = judge->games_to_tell;
}

static void judge_gaps(parlor_stats *stats) {
    for (int i = 1; i < stats->count; i++) compare_with_base(stats, &stats->runs[i]);
    int tests[FAMILY_COUNT];
    for (Family family = 0; family < FAMILY_COUNT; family++) tests[family] = apply_holm(stats, family);
    stats->tests = tests[RESULTS];
    for (const RunStats *run = stats->runs + 1; run < stats->runs + stats->count; run++) {
        FOR_EACH_MEASURE (measure, run)
            if (measure->base && family_of(measure->topic) != NOT_COMPARED)
                measure->games_to_tell = games_needed(stats, run, measure, tests[family_of(measure->topic)]);
        FOR_EACH_MEASURE (measure, run)
            if (measure->base && judge_of(measure) != measure) take_verdict(measure, measure->judged_by);
    }
}

static bool read_runs(parlor_stats *stats, const char *const *tallies, Report *report) {
    int count = 0;
    while (tallies[count]) count++;
    if (!count) return report_error(report, NOWHERE, "there is no tally to measure");
    stats->runs = ARENA_NEW(&stats->arena, RunStats, count);
    if (!stats->runs) return report_out_of_memory(report);
    while (stats->count < count) {
        RunStats *run = &stats->runs[stats->count];
        *run = (RunStats){.tally = tally_parse(tallies[stats->count++], report), .arena = &stats->arena};
        if (!run->tally) return false;
        measure_run(run);
    }
    judge_gaps(stats);
    return !stats->arena.failed || report_out_of_memory(report);
}

parlor_stats *parlor_stats_new(const char *const *tallies, parlor_report *report) {
    parlor_stats *stats = calloc(1, sizeof *stats);
    if (stats ? read_runs(stats, tallies, report) : report_out_of_memory(report)) return stats;
    parlor_stats_free(stats);
    return NULL;
}

void parlor_stats_free(parlor_stats *stats) {
    if (!stats) return;
    for (int i = 0; i < stats->count; i++) json_decref(stats->runs[i].tally);
    arena_free(&stats->arena);
    free(stats);
}

parlor_power parlor_stats_power(const parlor_stats *stats) {
    const double variances = 0.5; /* of two shares that are near a half, added up */
    double games = INFINITY, decided_share = 1;
    for (const RunStats *run = stats->runs; run < stats->runs + stats->count; run++) {
        const parlor_measure *wins = run_find(run, PARLOR_DECIDED_FIRST_MOVER_WINS, "");
        double decided = wins && wins->estimate.games > 0 ? wins->estimate.games : games_of(run);
        games = fmin(games, decided);
        decided_share = fmin(decided_share, decided / games_of(run));
    }
    return (parlor_power){gap_to_tell(games, variances, stats->tests),
                          games_to_tell(0.01, variances / decided_share, stats->tests)};
}

static json_t *real_or_null(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

static json_t *interval_as_json(double value, double low, double high) {
    return json_pack("{so so so}", "value", real_or_null(value), "low", real_or_null(low), "high",
                     real_or_null(high));
}

static void write_key(const parlor_measure *measure, Text *key) {
    text_addf(key, "%s%s%s", parlor_topic_name(measure->topic), *measure->item ? ":" : "", measure->item);
}

static json_t *measure_as_json(const parlor_measure *measure) {
    json_t *estimate =
        interval_as_json(measure->estimate.value, measure->estimate.low, measure->estimate.high);
    if (!measure->base) return estimate;
    json_t *gap = interval_as_json(measure->gap.value, measure->gap.low, measure->gap.high);
    gap = object_with(gap, "p", real_or_null(measure->gap.p));
    gap = object_with(gap, "verdict", json_string(parlor_verdict_name(measure->verdict)));
    gap = object_with(gap, "games_to_tell", real_or_null(measure->games_to_tell));
    if (judge_of(measure) != measure) {
        AUTO_TEXT key = {0};
        write_key(measure->judged_by, &key);
        gap = object_with(gap, "judged_by", key.failed ? NULL : json_string(key.bytes));
    }
    return object_with(estimate, "difference", gap);
}

static json_t *run_as_json(const RunStats *run) {
    json_t *estimates = json_object();
    FOR_EACH_MEASURE (measure, run) {
        AUTO_TEXT key = {0};
        write_key(measure, &key);
        estimates = object_with(estimates, key.bytes, measure_as_json(measure));
    }
    return object_with(json_incref(run->tally), "estimates", estimates);
}

char *parlor_stats_json(parlor_stats *stats, parlor_report *report) {
    if (stats->count == 1) return tally_write(run_as_json(stats->runs), report);
    json_t *runs = json_array();
    for (int i = 0; i < stats->count; i++) runs = array_with(runs, run_as_json(&stats->runs[i]));
    return tally_write(object_with(json_object(), "runs", runs), report);
}
