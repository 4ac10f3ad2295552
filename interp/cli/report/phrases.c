#include "report/phrases.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static PRINTF_LIKE(1, 2) ShortText figure(const char *format, ...) {
    ShortText made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

ShortText count_figure(int64_t count) {
    return count < 1000 ? figure("%" PRId64, count)
                        : figure("%s,%03d", count_figure(count / 1000).text, (int)(count % 1000));
}

static double scale_of(parlor_estimate estimate) {
    return estimate.is_share ? 100 : 1;
}

/* Enough to show the interval's width, and a rare thing as more than nothing. */
static int decimals_of(parlor_estimate estimate) {
    double half = (estimate.high - estimate.low) / 2 * scale_of(estimate);
    if (estimate.is_share && (estimate.value == 0 || estimate.value == 1)) return 1;
    if (!(half > 0)) return estimate.value == floor(estimate.value) ? 0 : 1;
    return smaller(larger((int)ceil(-log10(half)), estimate.is_share || (estimate.value < 100 && half < 10)),
                   6);
}

ShortText value_figure(parlor_estimate estimate) {
    if (isnan(estimate.value)) return figure("-");
    return figure("%.*f%s", decimals_of(estimate), estimate.value * scale_of(estimate),
                  estimate.is_share ? "%" : "");
}

ShortText interval_figure(parlor_estimate estimate) {
    if (!(estimate.high > estimate.low)) return figure("%s", "");
    double scale = scale_of(estimate);
    int decimals = decimals_of((parlor_estimate){.is_share = estimate.is_share,
                                                 .value = (estimate.low + estimate.high) / 2,
                                                 .low = estimate.low,
                                                 .high = estimate.high});
    return figure("%.*f to %.*f", decimals, estimate.low * scale, decimals, estimate.high * scale);
}

static ShortText figure_with_unit(parlor_estimate estimate, const char *unit) {
    ShortText interval = interval_figure(estimate);
    return figure(*interval.text ? "%s%s (%s)" : "%s%s%s", value_figure(estimate).text, unit, interval.text);
}

ShortText estimate_figure(parlor_estimate estimate) {
    return figure_with_unit(estimate, "");
}

ShortText percentage_figure(parlor_estimate estimate) {
    return figure_with_unit(estimate, "%");
}

static ShortText signed_figure(const parlor_measure *measure, double value) {
    int decimals = larger(decimals_of(measure->estimate), decimals_of(measure->base->estimate));
    return isnan(value)
               ? figure("-")
               : figure(value == 0 ? "%.*f" : "%+.*f", decimals, value * scale_of(measure->estimate));
}

ShortText gap_figure(const parlor_measure *measure) {
    return signed_figure(measure, measure->gap.value);
}

ShortText gap_interval_figure(const parlor_measure *measure) {
    if (!(measure->gap.high > measure->gap.low)) return figure("%s", "");
    return figure("%s to %s", signed_figure(measure, measure->gap.low).text,
                  signed_figure(measure, measure->gap.high).text);
}

bool is_side_effect(const parlor_measure *measure) {
    return measure->judged_by && measure->verdict == PARLOR_NOISE &&
           (measure->gap.low > 0 || measure->gap.high < 0);
}

const char *verdict_in_words(const parlor_measure *measure) {
    static const char *const WORDS[] = {"too few games", "within noise", "doubtful", "more than noise"};
    return is_side_effect(measure) ? "a side effect" : WORDS[measure->verdict];
}

bool leaves_out_games(const Summary *run, const parlor_measure *measure) {
    const parlor_measure *all = find_measure(run, PARLOR_UNFINISHED, "");
    return measure->estimate.games < all->estimate.games ||
           (measure->base && all->base && measure->base->estimate.games < all->base->estimate.games);
}

bool has_only_random_players(const Summary *run) {
    const json_t *player;
    FOR_EACH_ITEM (player, i, json_at(run->tally, "setup.players"))
        if (number_at(player, "time") || number_at(player, "nodes")) return false;
    return true;
}

ShortText rule_reach_figure(const Summary *summary, const parlor_measure *rule) {
    const json_t *counts = json_object_get(json_at(summary->tally, "rules"), rule->item);
    return value_figure(parlor_estimate_share((double)number_at(counts, "games"), rule->estimate.games));
}

const char *run_label(const Summary *summary) {
    return text_at(summary->tally, "setup.label");
}

static char *players_in_words(const json_t *setup) {
    AUTO_STRINGS players = {0};
    const json_t *player;
    FOR_EACH_ITEM (player, i, json_at(setup, "players")) {
        int64_t time = number_at(player, "time"), nodes = number_at(player, "nodes");
        ShortText effort = time    ? figure(" (%" PRId64 " ms)", time)
                           : nodes ? figure(" (%s nodes)", count_figure(nodes).text)
                                   : figure("%s", "");
        strings_add(&players, "%s%s", text_at(player, "name"), effort.text);
    }
    AUTO_FREE char *joined = strings_join(&players, ", ", players.count == 2 ? " against " : " and ");
    return formatted("%s%s", joined,
                     players.count == 1                       ? " in every seat"
                     : json_is_true(json_at(setup, "rotate")) ? ", changing seats"
                                                              : "");
}

/* Empty if the computer had none. */
static char *knowledge_in_use(const json_t *knowledge) {
    if (!knowledge) return formatted("%s", "");
    const char *origin = text_at(knowledge, "origin");
    AUTO_FREE char *source =
        strcmp(origin, "rules") == 0 ? formatted("from the rules alone")
        : strcmp(origin, "relative") == 0
            ? formatted("learned for the relative `%s`", text_at(knowledge, "relative"))
            : formatted("%s %s games", strcmp(origin, "shipped") == 0 ? "shipped after" : "learned in",
                        count_figure(number_at(knowledge, "games")).text);
    return formatted(" Knowledge %s, %s; search: %s.", text_at(knowledge, "id"), source,
                     text_at(knowledge, "search"));
}

char *setup_in_words(const Summary *summary) {
    const json_t *tally = summary->tally, *setup = json_at(tally, "setup");
    int64_t games = number_at(tally, "games"), ply = number_at(setup, "start.ply");
    int64_t openings = number_at(setup, "openings");
    AUTO_FREE char *players = players_in_words(setup),
                   *knowledge = knowledge_in_use(json_at(setup, "knowledge"));
    return formatted("%s game%s%s with %s%s. Seed %s; %.2f s.%s", count_figure(games).text, plural(games),
                     ply ? figure(" from move %" PRId64 " of the record", ply).text : "", players,
                     openings ? figure(", after %" PRId64 " random move%s", openings, plural(openings)).text
                              : "",
                     text_at(setup, "seed"), json_number_value(json_at(tally, "seconds")), knowledge);
}

char *length_in_words(const Summary *summary, const Histogram *histogram) {
    const json_t *tally = summary->tally;
    if (!histogram->count) return formatted("No game ended.");
    return formatted("Half of the games that ended took at most %s moves. The shortest took %s (game %" PRId64
                     ") and the longest %s (game %" PRId64 ").",
                     count_figure(histogram->median).text,
                     count_figure(number_at(tally, "shortest.moves")).text, number_at(tally, "shortest.game"),
                     count_figure(number_at(tally, "longest.moves")).text, number_at(tally, "longest.game"));
}

void add_cautions(Strings *sentences, const Summary *summary) {
    const json_t *tally = summary->tally, *player;
    int64_t stalled = number_at(tally, "stalled"), cut = number_at(tally, "unfinished") - stalled;
    if (json_is_true(json_at(tally, "interrupted")))
        strings_add(sentences, "Interrupted after %s of %s games.",
                    count_figure(number_at(tally, "games")).text,
                    count_figure(number_at(tally, "setup.games")).text);
    if (cut > 0)
        strings_add(sentences, "%s game%s reached the limit of %s moves; lengths leave out unfinished games.",
                    count_figure(cut).text, plural(cut),
                    count_figure(number_at(tally, "setup.max_moves")).text);
    if (stalled > 0)
        strings_add(sentences, "%s game%s stalled, with no side able to move.", count_figure(stalled).text,
                    plural(stalled));
    FOR_EACH_ITEM (player, i, json_at(tally, "setup.players")) {
        int64_t forfeits = json_integer_value(json_array_get(json_at(tally, "forfeits"), (size_t)i));
        if (forfeits > 0)
            strings_add(sentences, "%s forfeited %s game%s, which count%s as lost.", text_at(player, "name"),
                        count_figure(forfeits).text, plural(forfeits), forfeits == 1 ? "s" : "");
    }
    FOR_EACH_ITEM (player, i, json_at(tally, "setup.players"))
        if (number_at(player, "time"))
            strings_add_once(sentences,
                             "With a time limit the totals vary from run to run, even with one seed; "
                             "`--nodes` makes them repeatable.");
}

/* Frees the names. */
static void add_list(Strings *sentences, const char *before, Strings *names) {
    AUTO_FREE char *joined = strings_join(names, ", ", " and ");
    if (names->count) strings_add(sentences, "%s %s.", before, joined);
    strings_free(names);
}

void add_rule_note(Strings *sentences, const Summary *summary) {
    Strings names = {0};
    const char *name;
    const json_t *rule;
    FOR_EACH_KEY (name, rule, json_at(summary->tally, "rules"))
        if (strcmp(text_at(rule, "type"), "forbid") == 0 || strcmp(text_at(rule, "type"), "priority") == 0)
            strings_add(&names, "`%s`", name);
    add_list(sentences, "Counted each time it refused a candidate, though not every move is tried:", &names);
}

void add_measure_notes(Strings *sentences, const Summary *summary) {
    const char *name;
    const json_t *measure;
    FOR_EACH_KEY (name, measure, json_at(summary->tally, "measures"))
        if (*text_at(measure, "text")) strings_add(sentences, "`%s`: %s", name, text_at(measure, "text"));
}

static void add_unshared(Strings *sentences, const char *before, const Summary *run, const Summary *other) {
    Strings names = {0};
    FOR_EACH_MEASURE (measure, run) {
        bool is_rule = measure->topic == PARLOR_FIRINGS;
        if ((is_rule || measure->topic == PARLOR_SIDE_WINS) &&
            !find_measure(other, measure->topic, measure->item))
            strings_add(&names, "the %s `%s` (%s%s)", is_rule ? "rule" : "side", measure->item,
                        value_figure(measure->estimate).text, is_rule ? " a game" : " wins");
    }
    add_list(sentences, before, &names);
}

void add_leftovers(Strings *sentences, const Summary *base, const Summary *variant) {
    bool has_side_effect = false;
    FOR_EACH_MEASURE (measure, variant) has_side_effect |= measure->base && is_side_effect(measure);
    if (has_side_effect)
        strings_add(sentences,
                    "\"A side effect\" is a change in a share of all games that does not hold without "
                    "the drawn or unfinished ones.");
    add_unshared(sentences, "Only the variant has", variant, base);
    add_unshared(sentences, "Only the base has", base, variant);
}

/* To two significant digits, which is more than the estimate deserves. */
static ShortText rough_count(double count) {
    double step = pow(10, fmax(floor(log10(count)) - 1, 0));
    return count_figure((int64_t)fmin(ceil(count / step) * step, 1e18));
}

/* The figure that speaks for this one among the conclusions, or NULL if it has no place there. */
static const parlor_measure *spokesman_of(const parlor_measure *measure) {
    bool is_judge = measure->topic >= PARLOR_DECIDED_TEAM_WINS && measure->topic <= PARLOR_ENDED_DRAWS;
    if (!measure->base || is_judge || measure->topic == PARLOR_FIRINGS) return NULL;
    const parlor_measure *judge = measure->judged_by;
    bool is_same_figure = judge && (measure->topic == PARLOR_DRAWS || judge->topic != PARLOR_ENDED_DRAWS);
    return is_same_figure && judge->base ? judge : measure;
}

static char *full_label(const Summary *run, const parlor_measure *measure) {
    bool is_judge = measure->topic >= PARLOR_DECIDED_TEAM_WINS && measure->topic <= PARLOR_ENDED_DRAWS;
    return formatted("%s%s", measure->label,
                     !is_judge || !leaves_out_games(run, measure) ? ""
                     : measure->topic == PARLOR_ENDED_DRAWS       ? " among the games that ended"
                                                                  : " among decided games");
}

/* Doubtful gaps tend to be overstated, so this asks for twice the games that their size calls for, which is
 * never fewer than were played. */
static void add_doubts(Strings *sentences, const Summary *variant) {
    Strings labels = {0};
    double needed = 10;
    FOR_EACH_MEASURE (each, variant) {
        const parlor_measure *measure = spokesman_of(each);
        if (!measure || measure->verdict != PARLOR_DOUBTFUL) continue;
        needed = fmax(needed, measure->games_to_tell);
        strings_take(&labels, full_label(variant, measure));
    }
    AUTO_FREE char *advice =
        formatted("Perhaps luck, which %s games of each with another seed should settle:",
                  rough_count(2 * needed).text);
    add_list(sentences, advice, &labels);
}

static void add_search_note(Strings *sentences, const Summary *base, const Summary *variant) {
    const char *old = text_at(base->tally, "setup.knowledge.search"),
               *search = text_at(variant->tally, "setup.knowledge.search");
    if (*old && *search && strcmp(old, search) != 0)
        strings_add(
            sentences,
            "The two were played by different searches (%s for the base, and %s here), so a change may "
            "be the computer's and not the rule's.",
            old, search);
}

void add_conclusions(Strings *sentences, const Summary *base, const Summary *variant) {
    Strings changes = {0};
    FOR_EACH_MEASURE (each, variant) {
        const parlor_measure *measure = spokesman_of(each);
        if (!measure || measure->verdict != PARLOR_REAL) continue;
        AUTO_FREE char *label = full_label(variant, measure);
        strings_add(&changes, "%s (%s from %s to %s)", label, measure->gap.value > 0 ? "up" : "down",
                    value_figure(measure->base->estimate).text, value_figure(measure->estimate).text);
    }
    if (!changes.count)
        strings_add(sentences, "No change in the results or the length is clearly more than noise.");
    add_list(sentences, "More than noise:", &changes);
    add_doubts(sentences, variant);
    add_search_note(sentences, base, variant);
}

char *method_in_words(const Results *results) {
    parlor_power power = parlor_stats_power(results->stats);
    double played = 0;
    for (int i = 0; i < results->count; i++)
        played = fmax(played, (double)number_at(results->runs[i].tally, "games"));
    return formatted(
        "Intervals are 95%%, and changes in a share are in percentage points. \"More than noise\" allows "
        "for making so many comparisons at once; \"doubtful\" would pass only as the sole one. "
        "\"Within noise\" does not mean equal: these games can miss a change in wins of under %.2g points%s.",
        fmin(100 * power.smallest_gap, 99),
        power.games_for_one_point > played ? figure(", and telling one point takes about %s games of each",
                                                    rough_count(power.games_for_one_point).text)
                                                 .text
                                           : "");
}
