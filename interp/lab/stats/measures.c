#include "lab/stats/measures.h"

#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "lab/stats/intervals.h"
#include "lab/stats/study_measures.h"

const char *parlor_topic_name(parlor_topic topic) {
    static const char *const NAMES[] = {"team_wins",
                                        "wins",
                                        "player_wins",
                                        "first_mover_wins",
                                        "draws",
                                        "unfinished",
                                        "length",
                                        "branching",
                                        "rule",
                                        "score",
                                        "place",
                                        "decided_team_wins",
                                        "decided_wins",
                                        "decided_player_wins",
                                        "decided_first_mover_wins",
                                        "ended_draws",
                                        "measure",
                                        "lead_changes",
                                        "comebacks",
                                        "settled",
                                        "winner_chance",
                                        "doubling",
                                        "over_weakest",
                                        "over_random",
                                        "elo",
                                        "luck",
                                        "altered_moves",
                                        "altered_results"};
    _Static_assert(COUNT_OF(NAMES) == PARLOR_ALTERED_RESULTS + 1, "every topic needs a name");
    return (unsigned)topic < COUNT_OF(NAMES) ? NAMES[topic] : NULL;
}

/* Where a tally keeps a count: under `key`, and then under a side's `id` or at an `index` if there are
 * several. */
typedef struct {
    const char *key, *id;
    size_t index;
} CountPath;

static int64_t count_at(const json_t *counts, CountPath path) {
    const json_t *found = json_at(counts, path.key);
    return json_integer_value(path.id                ? json_object_get(found, path.id)
                              : json_is_array(found) ? json_array_get(found, path.index)
                                                     : found);
}

/* Which games a share is of. */
typedef enum { OF_ALL, OF_ENDED, OF_DECIDED } Basis;

static double games_in(const json_t *counts, Basis basis) {
    return sum_at(counts, "games") - (basis == OF_ALL ? 0 : sum_at(counts, "unfinished")) -
           (basis == OF_DECIDED ? sum_at(counts, "draws") : 0);
}

/* `topic` is that for all games. */
static parlor_topic topic_of(parlor_topic topic, Basis basis) {
    _Static_assert(PARLOR_DRAWS + PARLOR_DECIDED_TEAM_WINS == PARLOR_ENDED_DRAWS,
                   "both lists have one order");
    return basis == OF_ALL ? topic : topic + PARLOR_DECIDED_TEAM_WINS;
}

static void add_share(RunStats *run, parlor_topic topic, Basis basis, const char *item, const char *label,
                      CountPath path) {
    Stratum strata[PARLOR_MAX_SIDES];
    int stratum_count = 0;
    const json_t *tally = run->tally, *rotation;
    FOR_EACH_ITEM (rotation, i, json_at(tally, "rotations"))
        if (stratum_count < PARLOR_MAX_SIDES)
            strata[stratum_count++] = (Stratum){(double)count_at(rotation, path), games_in(rotation, basis)};
    int64_t count = count_at(tally, path);
    parlor_measure *of_all = basis == OF_ALL ? NULL : run_find(run, topic, item);
    run_add(run, topic_of(topic, basis), item, label, count,
            estimate_stratified_share((double)count, games_in(tally, basis), strata, stratum_count));
    if (of_all) of_all->judged_by = run->last;
}

static void add_team(RunStats *run, int64_t team, Basis basis) {
    const json_t *sides = json_at(run->tally, "setup.sides"), *side;
    AUTO_TEXT ids = {0}, names = {0};
    int count = 0, listed = 0;
    FOR_EACH_ITEM (side, i, sides) count += number_at(side, "team") == team;
    FOR_EACH_ITEM (side, i, sides) {
        if (number_at(side, "team") != team) continue;
        text_addf(&ids, "%s%s", listed ? "+" : "", text_at(side, "id"));
        text_add_separator(&names, listed++, count, "and");
        text_add(&names, text_at(side, "name"));
    }
    add_share(run, PARLOR_TEAM_WINS, basis, run_format(run, "%s", text_string(&ids)),
              run_format(run, "%s win%s", text_string(&names), count > 1 ? "" : "s"),
              (CountPath){"team_wins", .index = (size_t)team});
    run->arena->failed |= ids.failed || names.failed;
}

/* The teams' measures come first, in the order of their numbers. */
static void add_sides(RunStats *run, Basis basis) {
    const json_t *sides = json_at(run->tally, "setup.sides"), *teams = json_at(run->tally, "team_wins"),
                 *item;
    if (json_array_size(teams) < json_array_size(sides))
        FOR_EACH_ITEM (item, team, teams) add_team(run, (int64_t)team, basis);
    FOR_EACH_ITEM (item, i, sides) {
        const char *id = text_at(item, "id");
        int64_t team = 0;
        add_share(run, PARLOR_SIDE_WINS, basis, id, run_format(run, "%s wins", text_at(item, "name")),
                  (CountPath){"wins", .id = id});
        FOR_EACH_MEASURE (measure, run)
            if (measure->topic == topic_of(PARLOR_TEAM_WINS, basis) && team++ == number_at(item, "team"))
                run->last->team = measure;
    }
}

/* Players who keep their seats win just when their sides do. */
static void add_players(RunStats *run, Basis basis) {
    const json_t *tally = run->tally, *player;
    if (!json_is_true(json_at(tally, "setup.rotate"))) return;
    FOR_EACH_ITEM (player, i, json_at(tally, "setup.players")) {
        const char *item = run_format(run, "%s#%zu", text_at(player, "name"), i + 1);
        add_share(run, PARLOR_PLAYER_WINS, basis, item,
                  run_format(run, "Player %zu (%s) wins", i + 1, text_at(player, "name")),
                  (CountPath){"player_wins", .index = i});
    }
}

static void add_wins(RunStats *run, Basis basis) {
    add_sides(run, basis);
    add_players(run, basis);
    add_share(run, PARLOR_FIRST_MOVER_WINS, basis, "", "First mover wins",
              (CountPath){.key = "first_mover_wins"});
}

/* A lone team has every decided game, so its wins are judged by the games that ended without one. */
static void add_balance(RunStats *run) {
    if (json_array_size(json_at(run->tally, "team_wins")) != 1) add_wins(run, OF_DECIDED);
    add_share(run, PARLOR_DRAWS, OF_ENDED, "", "Draws", (CountPath){.key = "draws"});
    FOR_EACH_MEASURE (measure, run)
        if (measure->topic < PARLOR_DRAWS && !measure->judged_by) measure->judged_by = run->last;
}

static void add_length(RunStats *run) {
    double games = 0, sum = 0, squares = 0;
    const char *key;
    const json_t *count;
    FOR_EACH_KEY (key, count, json_at(run->tally, "lengths")) {
        double moves = (double)strtol(key, NULL, 10), times = json_number_value(count);
        games += times;
        sum += times * moves;
        squares += times * moves * moves;
    }
    run_add(run, PARLOR_LENGTH, "", "Moves a game", (int64_t)fmin(sum, 9e18),
            estimate_mean_of_sums(sum, squares, games));
}

/* A ratio of two sums over games. Positions of one game are alike, so its variance is taken between games. */
static void add_branching(RunStats *run) {
    const json_t *sums = json_at(run->tally, "branching");
    double games = sum_at(run->tally, "games"), decisions = sum_at(sums, "decisions");
    double ratio = sum_at(sums, "choices") / decisions;
    double spread = sum_at(sums, "choice_squares") - 2 * ratio * sum_at(sums, "products") +
                    ratio * ratio * sum_at(sums, "decision_squares");
    run_add(run, PARLOR_BRANCHING, "", "Choices a move", number_at(sums, "choices"),
            estimate_mean(ratio, spread / (games - 1) / pow(decisions / games, 2), games));
}

static void add_rules(RunStats *run) {
    const char *name;
    const json_t *rule;
    FOR_EACH_KEY (name, rule, json_at(run->tally, "rules")) {
        run_add(run, PARLOR_FIRINGS, name, name, number_at(rule, "fired"),
                estimate_rate(sum_at(rule, "fired"), sum_at(rule, "squares"), sum_at(rule, "games"),
                              sum_at(run->tally, "games")));
    }
}

/* The tally's sums are in units of which `scale` make one. */
static void add_means_by_side(RunStats *run, parlor_topic topic, const char *key, double scale) {
    const json_t *side;
    FOR_EACH_ITEM (side, i, json_at(run->tally, "setup.sides")) {
        const json_t *sums = json_object_get(json_at(run->tally, key), text_at(side, "id"));
        if (number_at(sums, "games") <= 0) continue;
        run_add(run, topic, text_at(side, "id"),
                run_format(run, "%s: %s", text_at(side, "name"), parlor_topic_name(topic)),
                number_at(sums, "games"), mean_at(sums, scale));
    }
}

void measure_run(RunStats *run) {
    add_wins(run, OF_ALL);
    add_share(run, PARLOR_DRAWS, OF_ALL, "", "Draws", (CountPath){.key = "draws"});
    add_share(run, PARLOR_UNFINISHED, OF_ALL, "", "Unfinished", (CountPath){.key = "unfinished"});
    add_means_by_side(run, PARLOR_SCORE, "scores", 100);
    add_means_by_side(run, PARLOR_PLACE, "places", 1);
    add_length(run);
    add_branching(run);
    add_rules(run);
    add_balance(run);
    measure_studies(run);
}
