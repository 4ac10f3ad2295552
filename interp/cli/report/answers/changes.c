/* Did my rule ever matter? A variant's positions have been put to its ancestor's rules too. */
#include <inttypes.h>
#include <string.h>

#include "report/answers/answers.h"

enum { MOST_DETAILS = 6 };

static const json_t *impacts_of(const Summary *run, const char *name) {
    return json_object_get(json_at(run->tally, "changes.rules"), name);
}

static char *name_change(const Summary *run, const char *name) {
    const char *edit = text_at(impacts_of(run, name), "edit");
    int stem = (int)strlen(edit) - (strcmp(edit, "adds") == 0 ? 1 : 2);
    return stem > 0 ? formatted("`%s` (%.*sed)", name, stem, edit) : formatted("`%s`", name);
}

static char *example_in_words(const json_t *first) {
    static const char *const WORDS[][2] = {{"allowed", "it allowed"},
                                           {"refused", "it ruled out"},
                                           {"reweighed", "it changed the odds of"},
                                           {"redirected", "it changed the result of"}};
    const char *move = text_at(first, "move"), *words = NULL;
    for (int i = 0; *move && i < COUNT_OF(WORDS); i++)
        if (strcmp(text_at(first, "difference"), WORDS[i][0]) == 0) words = WORDS[i][1];
    AUTO_FREE char *where = words ? formatted(", where %s `%s`", words, move) : formatted("%s", "");
    return formatted("first at move %" PRId64 " of game %" PRId64 "%s", number_at(first, "after") + 1,
                     number_at(first, "game"), where);
}

/* Returns the game that shows it. */
static int64_t add_detail(Answer *answer, const Summary *run, const parlor_measure *measure) {
    bool on_moves = measure->topic == PARLOR_ALTERED_MOVES;
    const json_t *impact =
        json_at(*measure->item ? impacts_of(run, measure->item) : json_at(run->tally, "changes.any"),
                on_moves ? "moves" : "results");
    int64_t times = number_at(impact, "positions");
    AUTO_FREE char *name = *measure->item ? name_change(run, measure->item) : formatted("The variant"),
                   *example = example_in_words(json_at(impact, "first"));
    strings_add(&answer->details, "%s altered %s %s time%s, in %s of the games: %s.", name,
                on_moves ? "the legal moves" : "a move's result", count_figure(times).text, plural(times),
                value_figure(measure->estimate).text, example);
    return number_at(impact, "first.game");
}

static bool is_impact(const parlor_measure *measure) {
    return measure->topic == PARLOR_ALTERED_MOVES || measure->topic == PARLOR_ALTERED_RESULTS;
}

/* Returns a game that shows one of them, or 0. */
static int64_t add_details(Answer *answer, const Summary *run) {
    int64_t shown = 0;
    int count = 0;
    for (int named = 1; named >= 0 && !count; named--)
        FOR_EACH_MEASURE (measure, run) {
            if (!is_impact(measure) || !measure->count || (*measure->item != 0) != named ||
                ++count > MOST_DETAILS)
                continue;
            int64_t game = add_detail(answer, run, measure);
            if (!shown) shown = game;
        }
    if (count > MOST_DETAILS) strings_add(&answer->details, "The tables have %d more.", count - MOST_DETAILS);
    return shown;
}

static void add_idle(Answer *answer, const Summary *run) {
    AUTO_STRINGS names = {0};
    const char *name;
    const json_t *impacts;
    FOR_EACH_KEY (name, impacts, json_at(run->tally, "changes.rules"))
        if (!number_at(impacts, "moves.games") && !number_at(impacts, "results.games"))
            strings_take(&names, name_change(run, name));
    AUTO_FREE char *joined = strings_join(&names, ", ", " and ");
    if (names.count)
        strings_add(&answer->details,
                    "%s never altered the legal moves or a move's result, apart from any variables that the "
                    "variant adds.",
                    joined);
}

static void tell_overall(Answer *answer, const Summary *run, const parlor_measure *moves,
                         const parlor_measure *results) {
    const char *ancestor = text_at(run->tally, "setup.examine.ancestor");
    int64_t games = number_at(run->tally, "changes.games");
    bool are_all = games == number_at(run->tally, "games");
    AUTO_FREE char *which =
        formatted("the %s%s game%s", are_all ? "" : "first ", count_figure(games).text, plural(games));
    AUTO_STRINGS parts = {0};
    if (moves->count) strings_add(&parts, "other legal moves in %s", count_figure(moves->count).text);
    if (results->count)
        strings_add(&parts, "another result of a move in %s", count_figure(results->count).text);
    AUTO_FREE char *joined = strings_join(&parts, "", " and ");
    if (parts.count)
        strings_add(&answer->sentences, "Yes. In the same positions, `%s` would have given %s of %s.",
                    ancestor, joined, which);
    else
        strings_add(
            &answer->sentences,
            "Not in %s: `%s` would have given the same legal moves and the same results in all %s positions. "
            "It may still matter in up to %.2g%% of such games.",
            which, ancestor, count_figure(number_at(run->tally, "changes.positions")).text,
            100 * moves->estimate.high);
    if (!are_all) strings_add(&answer->sentences, "`--examine N` looks at more games.");
}

void answer_changes(Answer *answer, const Summary *run, const Summary *base) {
    (void)base;
    const parlor_measure *moves = find_measure(run, PARLOR_ALTERED_MOVES, ""),
                         *results = find_measure(run, PARLOR_ALTERED_RESULTS, "");
    if (!moves || !results || !number_at(run->tally, "changes.games")) return;
    tell_overall(answer, run, moves, results);
    int64_t game = add_details(answer, run);
    if (!game) return;
    add_idle(answer, run);
    const char *command = text_at(run->tally, "changes.command");
    if (!*command) {
        strings_add(&answer->details,
                    "These games cannot be played again, but `--save-all FOLDER` keeps a run's games.");
        return;
    }
    strings_add(&answer->details, "To save game %" PRId64 " as a record:", game);
    answer->command = formatted("%s %" PRId64, command, game);
}
