#include "lab/stats/study_measures.h"

#include <math.h>
#include <stdlib.h>

#include "lab/sim/totals.h"
#include "lab/stats/intervals.h"

static void add_mean(RunStats *run, parlor_topic topic, const char *item, const char *label,
                     const json_t *sums) {
    run_add(run, topic, item, label, number_at(sums, "games"), mean_at(sums, THOUSAND));
}

static void add_own_measures(RunStats *run) {
    const char *name;
    const json_t *measure, *side;
    FOR_EACH_KEY (name, measure, json_at(run->tally, "measures")) {
        const json_t *sides = json_at(measure, "sides");
        if (!sides) add_mean(run, PARLOR_OWN_MEASURE, name, name, measure);
        FOR_EACH_ITEM (side, i, sides ? json_at(run->tally, "setup.sides") : NULL)
            add_mean(run, PARLOR_OWN_MEASURE, run_format(run, "%s:%s", name, text_at(side, "id")),
                     run_format(run, "%s: %s", text_at(side, "name"), name),
                     json_object_get(sides, text_at(side, "id")));
    }
}

static void add_percentage(RunStats *run, parlor_topic topic, const char *item, const char *label,
                           const json_t *sums) {
    parlor_estimate mean = mean_at(sums, THOUSAND);
    if (mean.low < 0) mean.low = 0;
    if (mean.high > 100) mean.high = 100;
    run_add(run, topic, item, label, number_at(sums, "games"), mean);
}

static void add_excitement(RunStats *run) {
    const json_t *excitement = json_at(run->tally, "excitement"),
                 *changes = json_at(excitement, "lead_changes"),
                 *curve = json_at(excitement, "winner_chances"), *point;
    if (!excitement) return;
    run_add(run, PARLOR_LEAD_CHANGES, "", "Lead changes", number_at(changes, "sum"),
            estimate_rate(sum_at(changes, "sum"), sum_at(changes, "squares"),
                          sum_at(excitement, "games_with_lead_changes"), sum_at(changes, "games")));
    run_add(run, PARLOR_COMEBACKS, "", "Comebacks", number_at(excitement, "comebacks"),
            parlor_estimate_share(sum_at(excitement, "comebacks"), sum_at(excitement, "settled.games")));
    add_percentage(run, PARLOR_SETTLED, "", "Settled after (%)", json_at(excitement, "settled"));
    FOR_EACH_ITEM (point, i, curve) {
        size_t percent = i * 100 / (CURVE_POINTS - 1);
        add_percentage(run, PARLOR_WINNER_CHANCE, run_format(run, "%zu", percent),
                       run_format(run, "Winner's chance after %zu%%", percent), point);
    }
}

/* The stronger player's results on some rungs, in whole games. */
typedef struct {
    double games, sum, squares, wins;
} Score;

static Score score_with(Score score, const json_t *rung) {
    return (Score){score.games + sum_at(rung, "parts.games"),
                   score.sum + sum_at(rung, "parts.sum") / PARTS_OF_A_GAME,
                   score.squares + sum_at(rung, "parts.squares") / PARTS_OF_A_GAME / PARTS_OF_A_GAME,
                   score.wins + (double)number_at(rung, "wins")};
}

static void add_score(RunStats *run, parlor_topic topic, const char *item, const char *label, Score score) {
    run_add(run, topic, item, label, (int64_t)fmax(0, fmin(score.wins, 9e18)),
            estimate_score(score.sum, score.squares, score.games));
}

/* The gap in rating at which one team would have that score against each of the others, as Bradley and Terry
 * model it. A perfect score is taken as 99.9%. */
static double elo_of(double score, double teams) {
    double kept = fmax(0.001, fmin(score, 0.999));
    return isnan(score) ? NAN : 400 * log10(kept * (teams - 1) / (1 - kept));
}

static void add_elo(RunStats *run, const parlor_measure *rung, double teams) {
    parlor_estimate score = rung->estimate;
    run_add(run, PARLOR_ELO, rung->item, rung->label, rung->count,
            (parlor_estimate){.games = score.games,
                              elo_of(score.value, teams),
                              elo_of(score.low, teams),
                              elo_of(score.high, teams),
                              NAN,
                              .is_skewed = true});
}

static double as_luck(double upsets, double teams) {
    return isnan(upsets) ? NAN : 100 * fmin(1, upsets * teams / (teams - 1));
}

/* The games that the strongest lost to the weakest, against those that it would lose by drawing lots. */
static void add_luck(RunStats *run, const json_t *rung, double teams) {
    double games = sum_at(rung, "parts.games"),
           lost = fmax(games - sum_at(rung, "wins") - sum_at(rung, "draws"), 0);
    parlor_estimate upsets = parlor_estimate_share(lost, games);
    run_add(run, PARLOR_LUCK, "", "Luck (%)", (int64_t)fmin(lost, 9e18),
            (parlor_estimate){.games = games,
                              as_luck(upsets.value, teams),
                              as_luck(upsets.low, teams),
                              as_luck(upsets.high, teams),
                              NAN,
                              .is_skewed = true});
}

static void add_ladder(RunStats *run) {
    const json_t *ladder = json_at(run->tally, "ladder"), *rung;
    if (!ladder) return;
    Score all = {0};
    long long fewest = 0;
    const char *nodes;
    FOR_EACH_KEY (nodes, rung, json_at(ladder, "doublings")) {
        long long half = strtoll(nodes, NULL, 10) / 2;
        add_score(run, PARLOR_DOUBLING, nodes, run_format(run, "%s nodes over %lld", nodes, half),
                  score_with((Score){0}, rung));
        all = score_with(all, rung);
        if (!fewest) fewest = half;
    }
    add_score(run, PARLOR_DOUBLING, "", "Any doubling", all);
    nodes = run_format(run, "%lld", (long long)number_at(run->tally, "setup.ladder"));
    add_score(run, PARLOR_OVER_WEAKEST, nodes, run_format(run, "%s nodes over %lld", nodes, fewest),
              score_with((Score){0}, json_at(ladder, "over_weakest")));
    add_score(run, PARLOR_OVER_RANDOM, nodes, run_format(run, "%s nodes over random", nodes),
              score_with((Score){0}, json_at(ladder, "over_random")));
    double teams = fmax(2, (double)json_array_size(json_at(run->tally, "team_wins")));
    FOR_EACH_MEASURE (measure, run)
        if (measure->topic == PARLOR_DOUBLING) add_elo(run, measure, teams);
    add_luck(run, json_at(ladder, "over_weakest"), teams);
}

static void add_impacts(RunStats *run, const char *name, const json_t *impacts) {
    double games = sum_at(run->tally, "changes.games");
    const char *label = *name ? name : "Any change";
    run_add(run, PARLOR_ALTERED_MOVES, name, label, number_at(impacts, "moves.games"),
            parlor_estimate_share(sum_at(impacts, "moves.games"), games));
    run_add(run, PARLOR_ALTERED_RESULTS, name, label, number_at(impacts, "results.games"),
            parlor_estimate_share(sum_at(impacts, "results.games"), games));
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The variant's own edits come first. The rest are sorted, since a merge leaves them in any order. */
static void add_changes(RunStats *run) {
    json_t *changes = json_at(run->tally, "changes"), *rules = json_at(changes, "rules"), *impacts;
    const char **others = changes ? ARENA_NEW(run->arena, const char *, json_object_size(rules)) : NULL,
               *name;
    if (!others) return;
    size_t count = 0;
    add_impacts(run, "", json_at(changes, "any"));
    FOR_EACH_KEY (name, impacts, rules) {
        if (*text_at(impacts, "edit"))
            add_impacts(run, name, impacts);
        else
            others[count++] = name;
    }
    qsort((void *)others, count, sizeof *others, by_name);
    for (size_t i = 0; i < count; i++) add_impacts(run, others[i], json_object_get(rules, others[i]));
}

void measure_studies(RunStats *run) {
    add_own_measures(run);
    add_excitement(run);
    add_ladder(run);
    add_changes(run);
}
