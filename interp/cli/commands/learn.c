/* `parlor learn`: self-play for a while, and then a match against what was known before. */
#include <inttypes.h>
#include <math.h>

#include "base/clock.h"
#include "base/path.h"
#include "computer.h"
#include "framework/operand.h"
#include "hint.h"
#include "saves.h"
#include "terminal/diagnostics.h"
#include "terminal/progress_bar.h"

/* What is known is saved after each slice. --work counts in billions of the library's units. */
enum { SLICE_MILLISECONDS = 60 * 1000, WORK_UNIT = 1000 * 1000 * 1000, SLICE_WORK_UNITS = 120 };

/* The closing match gets a share of what the learning had, within these bounds, in seconds or units of work.
 */
enum { MATCH_SHARE = 5, SHORTEST_MATCH = 1, LONGEST_MATCH = 120 };

enum { QUIET_MILLISECONDS = 5000 }; /* between lines of progress, where there is no bar */

typedef struct {
    Call *call;
    parlor_match *match;
    int threads;
    bool by_work;
    int64_t amount; /* of the whole course, in milliseconds or in work */
    int slices, slice;
    int64_t games; /* in the slices before this one */
    ProgressBar bar;
    int64_t next_line;
    char *file; /* where it has been saved; may be NULL */
} Course;

static parlor_lesson lesson_of(const Course *course, int64_t amount) {
    return (parlor_lesson){.milliseconds = course->by_work ? 0 : amount,
                           .work = course->by_work ? amount : 0,
                           .threads = course->threads};
}

static int64_t games_of(const parlor_knowledge *knowledge) {
    return is_learned(knowledge) ? parlor_knowledge_describe(knowledge)->games : 0;
}

/* A game without dice has only one course if it never offers a choice, so that is followed to its end. */
static bool has_no_choices(parlor_match *match) {
    enum { MOST_MOVES = 2000 };
    if (parlor_match_is_pure_luck(match)) return true;
    AUTO_REPORT *unused = new_report();
    AUTO_MATCH *copy = parlor_match_state(match)->ply ? NULL : parlor_match_copy(match, unused);
    while (copy && parlor_match_state(copy)->move_count == 1 && parlor_match_state(copy)->ply < MOST_MOVES)
        if (parlor_match_play(copy, parlor_match_move(copy, 0)->text, unused) != PARLOR_PLAYED) return false;
    return copy && parlor_match_state(copy)->move_count <= 1;
}

/* The file of --output is where an earlier run would have stopped, so it counts along with what is found. */
static bool find_start(const Course *course) {
    const Call *call = course->call;
    KnowledgeSource source = {.mode = call->flags[FLAG_FRESH] ? KNOWLEDGE_RULES : KNOWLEDGE_KEPT};
    if (call->flags[FLAG_KNOWLEDGE]) source = call->knowledge;
    if (source.mode == KNOWLEDGE_NONE) source.mode = KNOWLEDGE_RULES;
    if (!give_knowledge(course->match, source, call->report)) return false;
    if (!call->flags[FLAG_OUTPUT] || source.mode == KNOWLEDGE_RULES || source.mode == KNOWLEDGE_FILE)
        return true;
    AUTO_REPORT *unused = new_report();
    SHARED_KNOWLEDGE *earlier = can_replace(call->flags[FLAG_OUTPUT])
                                    ? parlor_knowledge_open(course->match, call->flags[FLAG_OUTPUT], unused)
                                    : NULL;
    if (work_of(earlier) > work_of(parlor_match_knowledge(course->match)))
        parlor_match_set_knowledge(course->match, earlier);
    return true;
}

/* Learning that could not be kept would be wasted, so that is found out first. */
static bool can_save(const Call *call) {
    const char *output = call->flags[FLAG_OUTPUT];
    if (output && (path_is_yaml(output) || path_ends_in(output, ".lua")))
        return complain(&call->err, PARLOR_ERROR,
                        "`%s` is named like a ruleset's own file; give one that ends in `.knowledge`",
                        output);
    if (output) return parlor_file_check(output, call->report);
    AUTO_FREE char *failure = NULL, *folder = open_cache(&failure);
    return folder || complain(&call->err, PARLOR_ERROR, "%s; `--output FILE` keeps it elsewhere", failure);
}

static bool save(Course *course) {
    const Call *call = course->call;
    const parlor_knowledge *knowledge = parlor_match_knowledge(course->match);
    const char *output = call->flags[FLAG_OUTPUT];
    AUTO_FREE char *failure = NULL;
    free(course->file);
    course->file = output ? formatted("%s", output) : keep_knowledge(knowledge, &failure);
    if (failure) return complain(&call->err, PARLOR_ERROR, "%s", failure);
    /* The cache prefers whatever has had more work, which a fresh start is meant to replace. */
    return (!output && !call->flags[FLAG_FRESH]) ||
           parlor_knowledge_save(knowledge, course->file, call->report);
}

static bool show_learning(void *owner, double share_done, int64_t games_played) {
    Course *course = owner;
    const Stream *err = &course->call->err;
    double share = (course->slice + share_done) / course->slices;
    int64_t games = course->games + games_played, now = monotonic_milliseconds();
    if (!err->is_terminal && now >= course->next_line) {
        stream_say(err, TEXT_PLAIN, "Learning: %d%%, %" PRId64 " game%s", (int)(100 * share), games,
                   plural(games));
        course->next_line = now + QUIET_MILLISECONDS + (now - course->bar.started) / 4;
    }
    return progress_bar_show_share(&course->bar, share, games);
}

static bool learn(Course *course) {
    const Call *call = course->call;
    int64_t first_games = games_of(parlor_match_knowledge(course->match));
    course->bar = progress_bar_begin(&call->err, "Learning", 0);
    course->next_line = course->bar.started + QUIET_MILLISECONDS;
    interrupt_on_termination();
    for (; course->slice < course->slices && !was_interrupted(); course->slice++) {
        parlor_lesson lesson = lesson_of(course, course->amount / course->slices);
        SHARED_KNOWLEDGE *learned = parlor_learn(course->match, &lesson, show_learning, course, call->report);
        progress_bar_erase(&call->err);
        if (!learned) return false;
        /* If it was stopped at once, it would pass for learned and keep other commands from learning. */
        if (!work_of(learned) || (was_interrupted() && !games_of(learned))) continue;
        parlor_match_set_knowledge(course->match, learned);
        course->games = games_of(learned) - first_games;
        if (!save(course)) return false;
    }
    return true;
}

static bool show_brief_match(void *owner, double share_done, int64_t games_played) {
    progress_bar_show_share(owner, share_done, games_played);
    return true;
}

/* After Ctrl-C it is as short as it can be, and nothing is lost if a second one ends it. */
static bool play_match(const Course *course, const parlor_knowledge *rival, parlor_duel *duel) {
    const Call *call = course->call;
    int64_t unit = course->by_work ? WORK_UNIT : 1000, amount = course->amount / MATCH_SHARE;
    amount = amount < SHORTEST_MATCH * unit  ? SHORTEST_MATCH * unit
             : amount > LONGEST_MATCH * unit ? LONGEST_MATCH * unit
                                             : amount;
    parlor_lesson limits = lesson_of(course, was_interrupted() ? SHORTEST_MATCH * unit : amount);
    ProgressBar bar = progress_bar_begin(&call->err, "Testing", 0);
    bool played = parlor_knowledge_duel(course->match, rival, &limits,
                                        was_interrupted() ? show_brief_match : progress_bar_show_share, &bar,
                                        duel, call->report);
    progress_bar_erase(&call->err);
    return played;
}

typedef struct {
    double low, high;
} Interval;

/* Wilson's, at 95%. Draws vary less than wins and losses do, so with them it errs on the wide side. */
static Interval interval_of(const parlor_duel *duel) {
    if (!duel->games) return (Interval){0, 1};
    double z = 1.96, n = (double)duel->games, p = duel->score, scale = 1 + z * z / n;
    double middle = (p + z * z / (2 * n)) / scale,
           reach = z * sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / scale;
    return (Interval){fmax(middle - reach, 0), fmin(middle + reach, 1)};
}

typedef enum { STRONGER, WEAKER, UNCLEAR } Verdict;

static Verdict verdict_of(const parlor_duel *duel) {
    Interval interval = interval_of(duel);
    return interval.low > duel->even_score ? STRONGER : interval.high < duel->even_score ? WEAKER : UNCLEAR;
}

static void tell_match(const Stream *out, const parlor_duel *duel) {
    static const char *const VERDICTS[] = {"It got stronger", "It got weaker",
                                           "It is not clear that it got stronger"};
    Interval interval = interval_of(duel);
    if (!duel->games)
        stream_say(out, TEXT_BOLD, "%s: no game against what it knew before ended in time.",
                   VERDICTS[UNCLEAR]);
    else
        stream_say(out, TEXT_BOLD,
                   "%s: it scored %d%% (%d%% to %d%%) in %" PRId64
                   " quick game%s against what it knew before, where an equal would score %d%%.",
                   VERDICTS[verdict_of(duel)], as_percent(duel->score), as_percent(interval.low),
                   as_percent(interval.high), duel->games, plural(duel->games), as_percent(duel->even_score));
}

static json_t *duel_as_json(const parlor_duel *duel) {
    static const char *const VERDICTS[] = {"stronger", "weaker", "unclear"};
    Interval interval = interval_of(duel);
    return json_pack(
        "{ss sI sI sI so so so so}", "verdict", VERDICTS[verdict_of(duel)], "games", (json_int_t)duel->games,
        "wins", (json_int_t)duel->wins, "losses", (json_int_t)duel->losses, "score",
        duel->games ? chance_as_json(duel->score) : json_null(), "low", chance_as_json(interval.low), "high",
        chance_as_json(interval.high), "even_score", chance_as_json(duel->even_score));
}

/* `before` and `duel` may be NULL. */
static void print_result(const Course *course, const parlor_knowledge *before, const parlor_duel *duel) {
    print_rounded_json(&course->call->out,
                       json_pack("{ss sI sb so so so so?}", "game", parlor_match_game(course->match)->id,
                                 "games", (json_int_t)course->games, "interrupted", was_interrupted(), "file",
                                 lenient_string(course->file), "before", knowledge_as_json(before),
                                 "knowledge", knowledge_as_json(parlor_match_knowledge(course->match)),
                                 "match", duel ? duel_as_json(duel) : NULL));
}

static void tell_learning(const Course *course) {
    const Stream *out = &course->call->out;
    if (!course->file) {
        stream_say(out, TEXT_PLAIN, "It stopped before it had learned anything, so nothing is kept.");
        return;
    }
    AUTO_FREE char *known = knowledge_in_words(parlor_match_knowledge(course->match));
    stream_say(out, TEXT_PLAIN, "%s %" PRId64 " game%s of %s in %.0f s. It now has %s.",
               was_interrupted() ? "Stopped after" : "The computer played", course->games,
               plural(course->games), parlor_match_game(course->match)->name,
               (double)(monotonic_milliseconds() - course->bar.started) / 1000, known);
    stream_print(out, TEXT_PLAIN, "Saved as %s\n", course->file);
    fflush(out->file);
}

/* A fresh start may lose to a file beside the ruleset, and any other start to the cache's own. */
static void warn_if_outranked(const Course *course) {
    const Call *call = course->call;
    if (call->flags[FLAG_OUTPUT]) return;
    AUTO_REPORT *unused = new_report();
    AUTO_FREE char *failure = NULL, *folder = open_cache(&failure);
    SHARED_KNOWLEDGE *found = parlor_knowledge_find(course->match, folder, unused);
    if (work_of(found) > work_of(parlor_match_knowledge(course->match)) &&
        parlor_knowledge_describe(found)->file)
        complain(&call->err, PARLOR_NOTE,
                 "`%s` has had more work, so it is still the one that other commands find",
                 parlor_knowledge_describe(found)->file);
}

static bool run_course(Course *course) {
    const Call *call = course->call;
    bool as_json = call->flags[FLAG_JSON];
    if (has_no_choices(course->match)) {
        if (as_json)
            print_result(course, NULL, NULL);
        else
            stream_say(&call->out, TEXT_PLAIN, "%s has no choices to make, so there is nothing to learn.",
                       parlor_match_game(course->match)->name);
        return true;
    }
    if (!can_save(call) || !find_start(course)) return false;
    show_report(&call->err, call->report);
    SHARED_KNOWLEDGE *before = parlor_knowledge_share(parlor_match_knowledge(course->match));
    if (!learn(course)) return false;
    if (!as_json) tell_learning(course);
    bool has_match = course->file && parlor_match_game(course->match)->team_count > 1;
    if (course->file) warn_if_outranked(course);
    parlor_duel duel;
    if (has_match && !play_match(course, before, &duel)) return false;
    if (as_json)
        print_result(course, before, has_match ? &duel : NULL);
    else if (has_match)
        tell_match(&call->out, &duel);
    return true;
}

static bool check_flags(const Call *call) {
    if (call->flags[FLAG_SECONDS] && call->flags[FLAG_WORK])
        return usage_error(call, "give either --seconds or --work, not both");
    if (call->flags[FLAG_FRESH] && call->flags[FLAG_KNOWLEDGE])
        return usage_error(call, "--fresh starts from the rules alone, so it cannot go with --knowledge");
    return true;
}

static Status run_learn(Call *call) {
    if (!check_flags(call)) return STATUS_BAD_USAGE;
    AUTO_MATCH *match = open_operand(call);
    if (!match) return STATUS_BAD_INPUT;
    bool by_work = call->flags[FLAG_WORK];
    int64_t amount = by_work ? (int64_t)call->numbers[FLAG_WORK] * WORK_UNIT
                             : (int64_t)call->numbers[FLAG_SECONDS] * 1000,
            slice = by_work ? (int64_t)SLICE_WORK_UNITS * WORK_UNIT : SLICE_MILLISECONDS;
    int threads = call->flags[FLAG_THREADS] ? (int)call->numbers[FLAG_THREADS] : usable_processors();
    Course course = {.call = call,
                     .match = match,
                     .threads = smaller(threads, MOST_COMPUTER_THREADS),
                     .by_work = by_work,
                     .amount = amount,
                     .slices = (int)((amount + slice - 1) / slice)};
    bool ran = run_course(&course);
    free(course.file);
    return ran ? STATUS_FINE : STATUS_BAD_INPUT;
}

static const char *const FLAG_ABOUTS[FLAG_COUNT] = {
    [FLAG_THREADS] = "how many threads to learn on (default: one for each processor that parlor may use)",
    [FLAG_KNOWLEDGE] = "what to go on from: `kept` (the default), `rules`, or a file",
    [FLAG_OUTPUT] = "keeps the result in this file instead of the cache; also -o",
};

const Command LEARN_COMMAND = {
    .name = "learn",
    .operands = "GAME",
    .flags = TAKES(FLAG_PROGRESS) | TAKES(FLAG_SECONDS) | TAKES(FLAG_WORK) | TAKES(FLAG_THREADS) |
             TAKES(FLAG_KNOWLEDGE) | TAKES(FLAG_FRESH) | TAKES(FLAG_OUTPUT) | TAKES(FLAG_SET) |
             TAKES(FLAG_JSON),
    .flag_abouts = FLAG_ABOUTS,
    .summary = "makes the computer stronger at a game",
    .about = "Has the computer play a game against itself, and keeps what it learns in ~/.cache/parlor, "
             "where every other command "
             "finds it. Ctrl-C stops it and loses nothing, and the next run goes on from there. It ends with "
             "a short match against "
             "what it knew before, and says how that went.",
    .examples = {{"learn my-rules/", "Learn for a minute."},
                 {"learn hex --set size=7 --seconds 600", "Ten minutes on a smaller board."},
                 {"learn my-rules/ --fresh --work 300 -o my-rules/my-rules.knowledge",
                  "A file to ship beside the ruleset, the same on any machine."}},
    .run = run_learn,
};
