#include "lab/stats/tally.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/c_locale.h"
#include "base/numbers.h"

static bool is_part_of(const json_t *count, int64_t whole) {
    return json_is_integer(count) && json_integer_value(count) >= 0 && json_integer_value(count) <= whole;
}

static bool is_sound(const json_t *tally) {
    int64_t games = number_at(tally, "games"), left = games, limit = number_at(tally, "setup.max_moves");
    bool sound = json_is_object(json_at(tally, "lengths")) && json_object_size(json_at(tally, "wins")) &&
                 is_part_of(json_at(tally, "draws"), games) &&
                 is_part_of(json_at(tally, "unfinished"), games) &&
                 is_part_of(json_at(tally, "first_mover_wins"), games) &&
                 is_part_of(json_at(tally, "setup.max_moves"), INT_MAX);
    const char *key;
    json_t *count;
    FOR_EACH_KEY (key, count, json_at(tally, "wins")) sound = sound && is_part_of(count, games);
    FOR_EACH_KEY (key, count, json_at(tally, "lengths")) {
        char *end = NULL;
        long moves = strtol(key, &end, 10);
        sound = sound && !*end && moves >= 0 && moves <= limit && is_part_of(count, left);
        if (sound) left -= json_integer_value(count);
    }
    return sound && left == number_at(tally, "unfinished");
}

/* jansson's failures do not say whether memory ran out, so clear errno before the step that failed. */
static bool refuse(Report *report, const char *why) {
    return errno == ENOMEM ? report_out_of_memory(report) : report_error(report, NOWHERE, "%s", why);
}

/* jansson silently drops a byte if the buffer for a token cannot grow. So a longer string goes first, and any
 * growing is done within that. Its odd length keeps its closing quote from being the byte that is dropped. */
json_t *tally_parse(const char *text, Report *report) {
    AUTO_TEXT padded = {0};
    text_addf(&padded, "[\"%*s\",%s]", (int)(strnlen(text, INT_MAX / 2) + 8) | 1, "", text);
    locale_t host = use_c_locale();
    errno = padded.failed ? ENOMEM : 0;
    json_t *pair = padded.failed ? NULL : json_loads(padded.bytes, JSON_REJECT_DUPLICATES, NULL);
    json_t *tally = json_array_size(pair) == 2 ? json_array_get(pair, 1) : NULL;
    bool fine =
        !tally ? refuse(report, "this tally is not JSON")
               : is_sound(tally) || report_error(report, NOWHERE, "the counts in this tally do not add up");
    tally = fine ? json_incref(tally) : NULL;
    uselocale(host);
    json_decref(pair);
    return tally;
}

char *tally_write(json_t *value, Report *report) {
    char *text = json_to_text(value, JSON_COMPACT);
    if (!text) report_out_of_memory(report);
    return text;
}

/* False if the two have different shapes or cannot be counts. A sum too large to hold stays at INT64_MAX. */
static bool add_numbers(json_t *to, const json_t *more, bool may_be_negative) {
    if (!to || !more || json_typeof(to) != json_typeof(more)) return false;
    bool alike =
        json_array_size(to) == json_array_size(more) && json_object_size(to) == json_object_size(more);
    const char *key;
    json_t *item;
    FOR_EACH_KEY (key, item, to)
        alike = alike && add_numbers(item, json_object_get(more, key), may_be_negative);
    FOR_EACH_ITEM (item, i, to) alike = alike && add_numbers(item, json_array_get(more, i), may_be_negative);
    if (!json_is_integer(to)) return alike;
    json_int_t sum = 0;
    bool overflows = __builtin_add_overflow(json_integer_value(to), json_integer_value(more), &sum);
    json_integer_set(to, overflows ? INT64_MAX : sum);
    return may_be_negative || json_integer_value(more) >= 0;
}

static bool add_counts(json_t *to, const json_t *more) {
    return add_numbers(to, more, false);
}

/* If any part is without the key, so is the whole. */
static bool add_optional(json_t *tally, const json_t *more, const char *key, bool may_be_negative) {
    if (!json_at(more, key)) json_object_del(tally, key);
    return !json_at(tally, key) || add_numbers(json_at(tally, key), json_at(more, key), may_be_negative);
}

static bool add_lengths(json_t *to, json_t *more) {
    const char *key;
    json_t *count;
    FOR_EACH_KEY (key, count, more) {
        if (!json_object_get(to, key) && json_object_set_new(to, key, json_integer(0)) != 0) return false;
        if (!add_counts(json_object_get(to, key), count)) return false;
    }
    return true;
}

/* Of games that tie, the earlier tally's stays. False if memory runs out. */
static bool keep_notable(json_t *tally, const json_t *more, const char *key, bool longer) {
    json_t *kept = json_at(tally, key), *other = json_at(more, key);
    int64_t old = number_at(kept, "moves"), moves = number_at(other, "moves");
    bool replaces = json_is_object(other) && (!json_is_object(kept) || (longer ? moves > old : moves < old));
    return !replaces || json_object_set(tally, key, other) == 0;
}

static bool add_impact(json_t *to, const json_t *more) {
    json_t *first = json_at(more, "first");
    int64_t kept = number_at(to, "first.game"), other = number_at(first, "game");
    return add_counts(json_at(to, "games"), json_at(more, "games")) &&
           add_counts(json_at(to, "positions"), json_at(more, "positions")) &&
           (!other || (kept && kept < other) || json_object_set(to, "first", first) == 0);
}

static bool add_impacts(json_t *to, const json_t *more) {
    return add_impact(json_at(to, "moves"), json_at(more, "moves")) &&
           add_impact(json_at(to, "results"), json_at(more, "results"));
}

/* A rule may be listed in only some of the parts. */
static bool add_changes(json_t *to, const json_t *more) {
    json_t *rules = json_at(to, "rules"), *impacts;
    bool fine = add_counts(json_at(to, "games"), json_at(more, "games")) &&
                add_counts(json_at(to, "positions"), json_at(more, "positions")) &&
                add_impacts(json_at(to, "any"), json_at(more, "any"));
    const char *name;
    FOR_EACH_KEY (name, impacts, json_at(more, "rules")) {
        json_t *kept = json_object_get(rules, name);
        fine = fine && (kept ? add_impacts(kept, impacts) : json_object_set(rules, name, impacts) == 0);
    }
    return fine;
}

static bool add_studies(json_t *tally, const json_t *more) {
    if (!json_at(more, "changes") || !json_at(tally, "changes")) {
        json_object_del(tally, "changes");
        json_object_del(json_at(tally, "setup"), "examine");
    } else if (!add_changes(json_at(tally, "changes"), json_at(more, "changes"))) {
        return false;
    }
    return add_optional(tally, more, "measures", true) && add_optional(tally, more, "excitement", false) &&
           add_optional(tally, more, "ladder", false);
}

static bool add_tally(json_t *tally, const json_t *more) {
    static const char *const COUNTS[] = {
        "games",       "plies",     "wins",  "draws",    "unfinished",       "stalled", "team_wins",
        "player_wins", "branching", "rules", "landings", "first_mover_wins", "forfeits"};
    for (int i = 0; i < COUNT_OF(COUNTS); i++)
        if (!add_counts(json_at(tally, COUNTS[i]), json_at(more, COUNTS[i]))) return false;
    if (!add_optional(tally, more, "rotations", false) || !add_optional(tally, more, "scores", true) ||
        !add_optional(tally, more, "places", false) || !add_studies(tally, more))
        return false;
    json_t *seconds = json_at(tally, "seconds");
    json_real_set(seconds, json_number_value(seconds) + json_number_value(json_at(more, "seconds")));
    return keep_notable(tally, more, "shortest", false) && keep_notable(tally, more, "longest", true) &&
           add_lengths(json_at(tally, "lengths"), json_at(more, "lengths"));
}

static bool check_same_setup(const json_t *tally, const json_t *more, Report *report) {
    static const char *const KEYS[] = {"fingerprint", "start",  "seed",     "players",
                                       "sides",       "rotate", "openings", "max_moves"};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (!json_equal(json_at(json_at(tally, "setup"), KEYS[i]), json_at(json_at(more, "setup"), KEYS[i])))
            return report_error(report, NOWHERE,
                                "these tallies are not parts of one run: they differ in `%s`", KEYS[i]);
    if (number_at(tally, "setup.ladder") != number_at(more, "setup.ladder"))
        return report_error(report, NOWHERE,
                            "these tallies are not parts of one run: they differ in `ladder`");
    const json_t *examined = json_at(tally, "setup.examine"), *also = json_at(more, "setup.examine");
    if (examined && also && !json_equal(examined, also))
        return report_error(report, NOWHERE,
                            "these tallies are not parts of one run: they differ in `examine`");
    if (strcmp(text_at(tally, "setup.knowledge.id"), text_at(more, "setup.knowledge.id")) != 0)
        return report_error(
            report, NOWHERE,
            "these tallies are not parts of one run: they were played with different knowledge");
    return true;
}

char *parlor_tally_merge(const char *const *tallies, parlor_report *report) {
    json_t *sum = *tallies ? tally_parse(*tallies, report) : NULL;
    bool fine = *tallies ? sum != NULL : report_error(report, NOWHERE, "there is no tally to merge");
    while (fine && *++tallies) {
        json_t *more = tally_parse(*tallies, report);
        errno = 0;
        fine = more && check_same_setup(sum, more, report) &&
               (add_tally(sum, more) || refuse(report, "these tallies do not count the same things"));
        json_decref(more);
    }
    if (fine) return tally_write(sum, report);
    json_decref(sum);
    return NULL;
}
