#include "lab/rule_tests.h"

#include <math.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/c_locale.h"
#include "load/files.h"
#include "match/text/position_reader.h"

/* False, with the reason reported, if it is not refused as an illegal move. */
static bool expect_refusal(Match *match, Scalar move, Report *report) {
    parlor_outcome outcome = parlor_match_try(match, move.text, report);
    if (outcome == PARLOR_FAILED) return false;
    if (outcome == PARLOR_PLAYED || match->refusal.ambiguous)
        return report_error(report, move.at, "%s is expected to be illegal, but it is legal", move.text);
    /* A misspelt move would pass for ever and prove nothing. */
    return !match->refusal.unreadable || report_error(report, move.at, "%s", match->refusal.message);
}

static void expect_illegal(Match *match, const Entry *entry, Report *report) {
    if (!expect_refusal(match, entry->key, report) || entry->values.count == 0) return;
    const parlor_refusal *refusal = &match->refusal;
    AUTO_TEXT actual = {0};
    text_addf(&actual, "%s%s%s", refusal->rule ? refusal->rule : "", refusal->condition ? "." : "",
              refusal->condition ? refusal->condition : "");
    Scalar wanted = entry->values.items[0];
    if (!refusal->rule)
        report_error(report, wanted.at, "no one rule refuses %s, so leave the rule out; the reason is: %s",
                     entry->key.text, refusal->reason);
    else if (strcmp(wanted.text, refusal->rule) != 0 && strcmp(wanted.text, text_string(&actual)) != 0)
        report_error(report, wanted.at, "%s is refused by `%s`, not by `%s`: %s", entry->key.text,
                     text_string(&actual), wanted.text, refusal->reason);
}

static void expect_reason(Match *match, const Entry *entry, Report *report) {
    if (!expect_refusal(match, entry->key, report)) return;
    for (int i = 0; i < entry->values.count; i++)
        if (!strstr(match->refusal.message, entry->values.items[i].text))
            report_error(report, entry->values.items[i].at, "the reason is not as expected: it is \"%s\"",
                         match->refusal.message);
}

static void expect_legal(Match *match, Scalar move, Report *report) {
    if (parlor_match_try(match, move.text, report) == PARLOR_REFUSED)
        report_error(report, move.at, "a move that is expected to be legal is refused: %s",
                     match->refusal.message);
}

static bool is_listed(Scalars list, const char *text) {
    for (int i = 0; i < list.count; i++)
        if (strcmp(list.items[i].text, text) == 0) return true;
    return false;
}

/* `from` is NO_SPOT for the whole list. */
static void expect_exactly(Match *match, Scalars list, Location at, int from, Report *report) {
    enum { MOST_SHOWN = 30 };
    for (int i = 0; i < list.count; i++) {
        Scalar move = list.items[i];
        int index = match_find_text(match, move.text);
        if (index >= 0 && from != NO_SPOT && match->now.legal.moves[index].first.from != from)
            report_error(report, move.at, "%s does not start from this spot", move.text);
        else if (index < 0 && parlor_match_try(match, move.text, report) == PARLOR_PLAYED)
            report_error(report, move.at, "a whole list needs each move's exact text, and `%s` is not one",
                         move.text);
        else if (index < 0)
            expect_legal(match, move, report);
    }
    AUTO_TEXT extra = {0};
    int count = 0;
    for (int i = 0; i < match->state.move_count; i++) {
        if ((from != NO_SPOT && match->now.legal.moves[i].first.from != from) ||
            is_listed(list, match->now.moves[i].text))
            continue;
        if (++count <= MOST_SHOWN) text_addf(&extra, "%s%s", count > 1 ? ", " : "", match->now.moves[i].text);
    }
    if (count)
        report_error(report, at, "%d more %s legal: %s%s", count, count == 1 ? "move is" : "moves are",
                     text_string(&extra), count > MOST_SHOWN ? ", ..." : "");
}

static void expect_turn(const Match *match, Scalar turn, Report *report) {
    int wanted = ascii_strcasecmp(turn.text, "chance") == 0 ? PARLOR_CHANCE
                 : ascii_strcasecmp(turn.text, "none") == 0 ? PARLOR_NOBODY
                                                            : read_side_scalar(match->game, turn, report);
    bool known = wanted != -1 || ascii_strcasecmp(turn.text, "chance") == 0;
    if (known && wanted != match->state.turn)
        report_error(report, turn.at, "it should be the turn of %s, but: %s", turn.text,
                     match->state.headline);
}

/* A bit for each. False after an error. */
static bool read_sides(const Match *match, Scalars names, unsigned *sides, Report *report) {
    *sides = 0;
    for (int i = 0; i < names.count; i++) {
        int side = read_side_scalar(match->game, names.items[i], report);
        if (side < 0) return false;
        *sides |= 1U << side;
    }
    return true;
}

static void expect_result(const Match *match, const Expectation *expect, Report *report) {
    const parlor_state *state = &match->state;
    bool over = state->turn == PARLOR_NOBODY;
    bool wants_draw = expect->result.text && ascii_strcasecmp(expect->result.text, "draw") == 0;
    if (expect->result.text && (wants_draw ? !over || state->winners : over))
        report_error(report, expect->result.at, "the game should %s, but: %s",
                     wants_draw ? "be drawn" : "go on", state->headline);
    unsigned winners;
    if (expect->winners.given && read_sides(match, expect->winners, &winners, report) &&
        (!over || winners != state->winners))
        report_error(report, expect->winners.at, "these should have won, but: %s", state->headline);
}

static void expect_out(const Match *match, Scalars names, Report *report) {
    unsigned out;
    if (!read_sides(match, names, &out, report)) return;
    for (int side = 0; side < match->spec->side_count; side++)
        if ((out ^ match->state.out) >> side & 1)
            report_error(report, names.at, "%s should %s", match->spec->sides[side].id,
                         out >> side & 1 ? "be out, but is not" : "still be playing, but is out");
}

static void expect_place(const Match *match, const Entry *entry, Report *report) {
    int side = read_side_scalar(match->game, entry->key, report),
        wanted = read_place_entry(match->game, entry, report);
    if (side < 0 || wanted < 0 || wanted == match->state.places[side]) return;
    if (match->state.places[side])
        report_error(report, entry->key.at, "the place of %s is not as expected: it is %d", entry->key.text,
                     match->state.places[side]);
    else
        report_error(report, entry->key.at, "the place of %s is not as expected: it has none",
                     entry->key.text);
}

static void expect_score(const Match *match, const Entry *entry, Report *report) {
    const double rounding = 1e-9;
    int side = read_side_scalar(match->game, entry->key, report);
    if (side < 0) return;
    const char *text = entry->values.count == 1 ? entry->values.items[0].text : "";
    char *end;
    locale_t host = use_c_locale();
    double wanted = strtod(text, &end), score = match->state.scores[side];
    uselocale(host);
    if (!match->state.has_scores)
        report_error(report, entry->key.at, "this game has no game:score rule");
    else if (end == text || *end || !isfinite(wanted))
        report_error(report, entry->key.at, "a score is one number, such as 12 or 7.5");
    else if (fabs(wanted - score) > rounding * fmax(1, fabs(score)))
        report_error(report, entry->key.at, "the score of %s is not as expected: it is %.10g",
                     entry->key.text, score);
}

static void expect_story(const Match *match, Scalars texts, bool is_told, Report *report) {
    const char *story = match->state.ply ? match->history[match->state.ply - 1].info.story : "";
    for (int i = 0; i < texts.count; i++)
        if ((strstr(story, texts.items[i].text) != NULL) != is_told)
            report_error(report, texts.items[i].at, "the story is not as expected: it is \"%s\"", story);
}

static void expect_failure(Match *match, Scalar move, Report *report) {
    int ply = match->state.ply;
    parlor_outcome outcome = parlor_match_play(match, move.text, report);
    if (outcome == PARLOR_REFUSED)
        report_error(report, move.at, "a try that is expected to fail cannot even be made: %s",
                     match->refusal.message);
    if (outcome != PARLOR_PLAYED) return;
    if (!match->history[match->state.ply - 1].info.failed)
        report_error(report, move.at, "%s is expected to fail, but the umpire allows it", move.text);
    if (parlor_match_seek(match, ply, report)) match_truncate_history(match, ply);
}

static void check_what_is_known(Match *match, const Expectation *expect, Report *report) {
    int side = expect->as.text ? read_side_scalar(match->game, expect->as, report) : PARLOR_UMPIRE;
    const Match *view = side == -1 ? NULL : parlor_match_view(match, side, report);
    if (!view) return;
    position_spec_check(view->game, &expect->position, view->now.pos, report);
    for (int i = 0; i < expect->scores.count; i++) expect_score(view, &expect->scores.items[i], report);
    expect_story(view, expect->told, true, report);
    expect_story(view, expect->not_told, false, report);
}

static void check_expectation(Match *match, const Expectation *expect, Report *report) {
    check_what_is_known(match, expect, report);
    if (expect->position.turn.text) expect_turn(match, expect->position.turn, report);
    expect_result(match, expect, report);
    if (expect->position.out.given) expect_out(match, expect->position.out, report);
    for (int i = 0; i < expect->position.places.count; i++)
        expect_place(match, &expect->position.places.items[i], report);
    for (int i = 0; i < expect->fails.count; i++) expect_failure(match, expect->fails.items[i], report);
    for (int i = 0; i < expect->legal.count; i++) expect_legal(match, expect->legal.items[i], report);
    for (int i = 0; i < expect->illegal.count; i++) expect_illegal(match, &expect->illegal.items[i], report);
    for (int i = 0; i < expect->reasons.count; i++) expect_reason(match, &expect->reasons.items[i], report);
    if (expect->moves.given) expect_exactly(match, expect->moves, expect->moves.at, NO_SPOT, report);
    for (int i = 0; i < expect->moves_from.count; i++) {
        const Entry *entry = &expect->moves_from.items[i];
        int from = read_spot_scalar(match->game, entry->key, report);
        if (from >= 0) expect_exactly(match, entry->values, entry->key.at, from, report);
    }
}

static void run_one(const Record *test, TestListeners listeners) {
    AUTO_CLEAR Report problems = {0};
    Match *match = match_new(test, &problems);
    if (match &&
        (!listeners.rules.callback ||
         parlor_match_listen(match, listeners.rules.callback, listeners.rules.owner, true, &problems)) &&
        match_play_all(match, test->moves, &problems))
        check_expectation(match, &test->expect, &problems);
    const char *file = test->at.source ? test->at.source->path : "";
    parlor_test_result result = {file,          test->name.text ? test->name.text : file,
                                 test->at.line, !parlor_report_failed(&problems),
                                 &problems,     match};
    if (listeners.result) listeners.result(listeners.owner, &result);
    parlor_match_free(match);
}

void rule_tests_run(const Record *file, TestListeners listeners) {
    if (file->test_count == 0) run_one(file, listeners);
    for (int i = 0; i < file->test_count; i++) run_one(&file->tests[i], listeners);
}

bool parlor_run_tests(const char *file, parlor_test_listener *listener, void *owner, parlor_report *report) {
    return parlor_run_tests_with_listener(file, listener, owner, NULL, NULL, report);
}

bool parlor_run_tests_with_listener(const char *file, parlor_test_listener *results, void *results_owner,
                                    parlor_listener *listener, void *owner, parlor_report *report) {
    AUTO_ARENA arena = {0};
    const Record *record = record_load(&arena, file, report);
    if (record) rule_tests_run(record, (TestListeners){results, results_owner, {listener, owner}});
    return record != NULL;
}

bool parlor_may_hold_tests(const char *file) {
    AUTO_CLEAR Report unused = {0};
    FileType type = file_type(file, &unused);
    return type == FILE_RECORD || type == FILE_UNKNOWN;
}
