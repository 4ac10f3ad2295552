/* Is it fair? Only the games that had a winner can tell. */
#include <math.h>
#include <string.h>

#include "report/answers/answers.h"

enum { FEWEST_DECIDED = 10 };

/* A share within this part of an even one is as good as even: 45% to 55% between two teams. */
static const double NEARLY = 0.1;

static bool is_team_share(const parlor_measure *measure) {
    return measure->topic == PARLOR_DECIDED_TEAM_WINS ||
           (measure->topic == PARLOR_DECIDED_SIDE_WINS && !measure->team);
}

/* Teams may share a win, so it can be more than one over their number. */
static double even_share(const Summary *run) {
    double sum = 0;
    FOR_EACH_MEASURE (measure, run) sum += is_team_share(measure) ? measure->estimate.value : 0;
    return sum / team_count_of(run);
}

/* Among three or more teams, Bonferroni's method allows for trying each. */
static const char *judge(const Summary *run, double even) {
    bool stands_out = false, is_far = false, may_be_far = false;
    int tests = team_count_of(run) > 2 ? team_count_of(run) : 1;
    FOR_EACH_MEASURE (measure, run) {
        if (!is_team_share(measure)) continue;
        parlor_estimate share = measure->estimate;
        double gap = fabs(share.value - even), error = sqrt(even * (1 - even) / share.effective_games);
        bool is_real = gap > 0 && erfc(gap / error / sqrt(2)) * tests < 0.05;
        stands_out |= is_real;
        is_far |= is_real && gap > NEARLY * even;
        may_be_far |= fmax(share.high - even, even - share.low) > NEARLY * even;
    }
    if (stands_out) return is_far ? "No." : may_be_far ? "Not quite." : "Nearly.";
    return may_be_far ? "It may be, but more games could show an edge." : "Yes.";
}

static void tell_shares(Answer *answer, const Summary *run, const parlor_measure *first_mover) {
    int64_t decided = (int64_t)first_mover->estimate.games;
    AUTO_STRINGS shares = {0};
    bool is_one_side_first = false;
    FOR_EACH_MEASURE (measure, run) {
        if (!is_team_share(measure)) continue;
        int name = (int)(strrchr(measure->label, ' ') - measure->label); /* all but its "wins" */
        strings_add(&shares, "%.*s%s %s", name, measure->label, shares.count ? "" : " won",
                    estimate_figure(measure->estimate).text);
        is_one_side_first |= measure->count == first_mover->count;
    }
    AUTO_FREE char *joined = strings_join(&shares, ", ", " and ");
    strings_add(&answer->sentences, "%s Of the %s game%s that had a winner, %s.",
                decided < FEWEST_DECIDED ? "Too few games were decided to tell."
                                         : judge(run, even_share(run)),
                count_figure(decided).text, plural(decided), joined);
    if (!is_one_side_first && first_mover->count)
        strings_add(&answer->sentences, "Whoever moved first won %s.",
                    estimate_figure(first_mover->estimate).text);
}

static void tell_undecided(Answer *answer, const Summary *run) {
    int64_t draws = number_at(run->tally, "draws"), unfinished = number_at(run->tally, "unfinished"),
            games = number_at(run->tally, "games");
    AUTO_STRINGS parts = {0};
    if (draws) strings_add(&parts, "%s drawn", count_figure(draws).text);
    if (unfinished) strings_add(&parts, "%s unfinished", count_figure(unfinished).text);
    AUTO_FREE char *joined = strings_join(&parts, "", " and ");
    if (draws + unfinished == games)
        strings_add(&answer->sentences, "These games cannot tell, since none had a winner (%s).", joined);
    else if (parts.count)
        strings_add(&answer->sentences, "That leaves out %s game%s%s.", joined, plural(draws + unfinished),
                    2 * unfinished > games ? ", so many that the rest may not be typical" : "");
}

static void tell_change(Answer *answer, const Summary *run) {
    parlor_verdict verdict = PARLOR_TOO_FEW_GAMES;
    bool seems_changed = false;
    FOR_EACH_MEASURE (measure, run) {
        if (!measure->base) continue;
        bool is_wins =
            measure->topic == PARLOR_DECIDED_TEAM_WINS || measure->topic == PARLOR_DECIDED_SIDE_WINS;
        if (is_wins && measure->verdict > verdict) verdict = measure->verdict;
        seems_changed |= measure->topic <= PARLOR_SIDE_WINS && is_side_effect(measure);
    }
    if (verdict == PARLOR_REAL) strings_add(&answer->sentences, "The balance is not that of the base.");
    if (verdict == PARLOR_DOUBTFUL)
        strings_add(&answer->sentences, "The balance may differ from the base's.");
    if (verdict == PARLOR_NOISE)
        strings_add(&answer->sentences, "The balance does not clearly differ from the base's%s.",
                    seems_changed
                        ? ": wins changed as a share of all games, but so did the number of games decided"
                        : "");
}

static bool has_unequal_seats(const Summary *run) {
    const json_t *players = json_at(run->tally, "setup.players"), *player;
    FOR_EACH_ITEM (player, i, players)
        if (!json_equal(player, json_array_get(players, 0)))
            return !json_is_true(json_at(run->tally, "setup.rotate"));
    return false;
}

void answer_fairness(Answer *answer, const Summary *run, const Summary *base) {
    const parlor_measure *first_mover = find_measure(run, PARLOR_DECIDED_FIRST_MOVER_WINS, ""),
                         *choices = find_measure(run, PARLOR_BRANCHING, "");
    if (!first_mover || team_count_of(run) < 2) return;
    if (first_mover->estimate.games > 0) tell_shares(answer, run, first_mover);
    tell_undecided(answer, run);
    if (base) {
        tell_change(answer, run);
    } else if (has_unequal_seats(run)) {
        strings_add(&answer->sentences,
                    "But unequal players kept their seats; `--rotate` would tell the game's "
                    "bias from their strength.");
    } else if (has_only_random_players(run) && choices->estimate.value > 1) {
        strings_add(&answer->sentences, "The moves were random, and good players may find otherwise.");
    }
}
