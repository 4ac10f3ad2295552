/* `check`: reads a file through the same loader as play, and then plays a ruleset to see what goes wrong. */
#include <dirent.h>

#include "lab/combinations.h"
#include "lab/leaks.h"
#include "lab/playtest.h"
#include "lab/rule_tests.h"
#include "load/files.h"

/* Work is in the referee's units. The ruleset's own options get the larger share, and more if in doubt. */
enum {
    OWN_WORK = 8 * 1000 * 1000,
    WORK_IN_DOUBT = 150 * 1000 * 1000,
    OTHERS_WORK = 16 * 1000 * 1000,
    SHORTENING_WORK = 5 * 1000 * 1000,
    MOST_GAMES = 300,
    MOST_GAMES_IN_DOUBT = 3000,
    LONGEST_GAME = 5000,
    SAMPLE_MOVES = 20,
    GAMES_FOR_EACH_TEAM = 15,
};

typedef struct {
    Report *report;
    Match *own;                                /* the ruleset with its own options */
    bool enabled[MAX_RULES], fired[MAX_RULES]; /* by the numbers of its rules */
    bool failed, stalled;
    Listener prints;
    bool ran_away; /* a limit was reached, which takes long, so once is enough */
    int games, ended;
    unsigned winners, only_skippers;
    Text sample; /* the shortest game that ended, or else how one began */
    int sample_length;
} Checker;

static Location ruleset_location(const Match *match) {
    return game_rule_location(match->game, NO_RULE);
}

static int find_own_rule(const Checker *checker, const char *name) {
    const Game *game = checker->own->game;
    for (int i = 0; i < game->rule_count; i++)
        if (strcmp(game->rules[i].name, name) == 0) return i;
    return -1;
}

static void note_rules(Checker *checker, const Playtest *test) {
    const Game *game = test->match->game;
    for (int i = 0; i < game->rule_count; i++) {
        int own = find_own_rule(checker, game->rules[i].name);
        if (own < 0) continue;
        checker->enabled[own] |= game->rules[i].enabled;
        checker->fired[own] |= test->fired[i];
    }
}

static bool is_about_a_limit(const Report *faults) {
    return faults->count == 0 || strstr(faults->items[0].message, "limit");
}

/* Reports the latest game's faults with a record, after looking for a shorter game with the same. */
static void report_failure(Checker *checker, Playtest *test) {
    enum { SHORT_ENOUGH = 3, TRIES = 60 };
    Report found = {0};
    AUTO_TEXT record = {0};
    int length = test->move_count, first = checker->report->count;
    int64_t limit = test->work + SHORTENING_WORK;
    report_move(&found, &test->faults);
    checker->ran_away = is_about_a_limit(&found);
    playtest_write(test, length, true, &record);
    for (int i = 0;
         i < TRIES && !checker->ran_away && length > SHORT_ENOUGH && test->work < limit && found.count; i++) {
        if (playtest_game(test, i % 2, length - 1, limit) != GAME_FAILED || test->move_count >= length ||
            !test->faults.count || test->faults.items[0].line != found.items[0].line)
            continue;
        length = test->move_count;
        parlor_report_clear(&found);
        report_move(&found, &test->faults);
        text_clear(&record);
        playtest_write(test, length, true, &record);
    }
    /* One mistake words itself differently from game to game, so its place alone tells whether it is new. */
    for (int i = 0; found.count && i < first; i++) {
        const parlor_diagnostic *old = &checker->report->items[i], *fresh = &found.items[0];
        if (old->severity == PARLOR_ERROR && old->line == fresh->line && old->file && fresh->file &&
            strcmp(old->file, fresh->file) == 0)
            parlor_report_clear(&found);
    }
    report_move(checker->report, &found);
    report_attach_record(checker->report, first, text_string(&record));
    checker->failed = true;
}

static void report_stall(Checker *checker, Playtest *test) {
    int first = checker->report->count, length = test->move_count;
    const Game *game = test->match->game;
    if (checker->stalled) return;
    checker->stalled = true;
    while (length > 0 && (test->moves[length - 1].first.rule == SKIP_RULE ||
                          game->rules[test->moves[length - 1].first.rule].type == RULE_CHANCE))
        length--;
    AUTO_TEXT record = {0};
    playtest_write(test, length, true, &record);
    report_warning(checker->report, ruleset_location(checker->own),
                   "a game can stall, with no side able to move and no result; add an ending, such as "
                   "`game:ending \"stuck\" { on = \"no_move\", result = \"draw\" }`");
    report_attach_record(checker->report, first, text_string(&record));
}

static void count_game(Checker *checker, Playtest *test, GameEnd end) {
    bool ended = end == GAME_ENDED;
    if (ended ? !checker->ended || test->move_count < checker->sample_length : !checker->games) {
        bool to_the_end = ended && !test->match->game->keeps_key_history;
        int count = to_the_end || test->move_count < SAMPLE_MOVES ? test->move_count : SAMPLE_MOVES;
        text_clear(&checker->sample);
        playtest_write(test, count, count > SAMPLE_MOVES, &checker->sample);
        checker->sample_length = test->move_count;
    }
    checker->games++;
    checker->ended += ended;
    checker->winners |= ended ? test->winners : 0;
}

static unsigned everyone(const Match *match) {
    return (1U << match->spec->side_count) - 1;
}

/* Plays games until the work or their number runs out, or with `until_all_win` until every side has won. */
static void play_games(Checker *checker, Playtest *test, int64_t work, int most_games, bool until_all_win) {
    bool is_own = test->match == checker->own;
    int64_t limit = test->work + work;
    for (int game = 0; game < most_games && test->work < limit; game++) {
        if (until_all_win && checker->winners == everyone(test->match)) break;
        /* No one game may take all the work, or a game that chance never ends would be the only one. */
        int64_t share = test->work + work / (until_all_win ? 8 : 2);
        bool purposeful = until_all_win ? game % 4 != 3 : game % 2 == 0;
        GameEnd end = playtest_game(test, purposeful, LONGEST_GAME, share < limit ? share : limit);
        if (end == GAME_FAILED) {
            report_failure(checker, test);
            break;
        }
        if (end == GAME_STALLED) report_stall(checker, test);
        if (is_own) count_game(checker, test, end);
    }
    note_rules(checker, test);
    if (is_own) checker->only_skippers = test->skippers & ~test->movers;
}

static void check_secrets(const Checker *checker, Playtest *test) {
    const Game *game = test->match->game;
    if (!game->secrets.hides.count) return;
    if (test->was_told)
        report_warning(
            checker->report, hide_rule(game, 0)->at,
            "a side can have legal moves that its view does not allow, and the umpire then has to show "
            "it them; add a game:try rule that offers them");
    find_leaks(test, checker->report);
}

static void play_match(Checker *checker, Match *match, int number, int64_t work) {
    Playtest test;
    match->session.search_listener = checker->prints;
    if (playtest_begin(&test, match, (uint64_t)number)) {
        play_games(checker, &test, work, match == checker->own ? MOST_GAMES : MOST_GAMES / 10, false);
        if (match == checker->own && !checker->failed)
            play_games(checker, &test, WORK_IN_DOUBT, MOST_GAMES_IN_DOUBT, true);
        if (match == checker->own && !checker->failed) check_secrets(checker, &test);
    } else {
        report_out_of_memory(checker->report);
    }
    playtest_end(&test);
}

/* The YAML or the ruleset may refuse a combination; only an error in its Lua is reported. */
static bool is_fault_of_lua(const Checker *checker, const Report *problems) {
    const Spec *spec = checker->own->spec;
    for (int i = 0; i < problems->count; i++)
        for (int j = 0; j < spec->script_count; j++)
            if (problems->items[i].severity == PARLOR_ERROR && problems->items[i].file &&
                strcmp(problems->items[i].file, spec->scripts[j].source->path) == 0)
                return true;
    return problems->out_of_memory;
}

static void play_combination(Checker *checker, const Record *combination, int number, int64_t work) {
    AUTO_CLEAR Report problems = {0};
    Match *match = match_new(combination, &problems);
    if (match) {
        play_match(checker, match, number, work);
    } else if (is_fault_of_lua(checker, &problems)) {
        Record record = *combination;
        AUTO_TEXT text = {0};
        int first = checker->report->count;
        record.game.name = checker->own->spec->locator;
        record_write(&record, &text);
        checker->ran_away = is_about_a_limit(&problems);
        report_move(checker->report, &problems);
        report_attach_record(checker->report, first, text_string(&text));
        checker->failed = true;
    }
    parlor_match_free(match);
}

static void on_rule_fired(void *owner, parlor_event event, const char *file, int line, const char *name) {
    (void)file, (void)line;
    int rule = event == PARLOR_FIRED ? find_own_rule(owner, name) : -1;
    if (rule >= 0) ((Checker *)owner)->fired[rule] = true;
}

/* Whether the ruleset's own files declare a rule that could have fired and has not. */
static bool never_fired(const Checker *checker, int index) {
    const Spec *spec = checker->own->spec;
    const Rule *rule = &checker->own->game->rules[index];
    if (checker->fired[index] || !checker->enabled[index] || rule->type == RULE_NOTE ||
        rule->type == RULE_SHARED || rule->type == RULE_SCORE || rule->type == RULE_MEASURE)
        return false;
    for (int i = 0; i < spec->script_count; i++)
        if (spec->scripts[i].source == rule->at.source)
            return spec->scripts[i].layer == spec->layer_count - 1;
    return false;
}

static bool never_won(const Checker *checker, int side) {
    return !(checker->winners >> side & 1) &&
           checker->ended >= GAMES_FOR_EACH_TEAM * checker->own->spec->team_count;
}

static bool has_unseen_rule_or_win(const Checker *checker) {
    for (int side = 0; side < checker->own->spec->side_count; side++)
        if (never_won(checker, side)) return true;
    for (int i = 0; i < checker->own->game->rule_count; i++)
        if (never_fired(checker, i)) return true;
    return false;
}

/* Sides are matched by id, since a test's options may put other sides in play. */
static void note_test_winners(void *owner, const parlor_test_result *result) {
    Checker *checker = owner;
    const Spec *own = checker->own->spec;
    const Match *test = result->match;
    for (int winner = 0; test && winner < test->spec->side_count; winner++)
        for (int side = 0; side < own->side_count && test->state.winners >> winner & 1; side++)
            if (strcmp(own->sides[side].id, test->spec->sides[winner].id) == 0)
                checker->winners |= 1U << side;
}

/* A rule or a win that games rarely reach is excused by a test in the `tests` folder beside the ruleset. */
static void run_rule_tests(Checker *checker) {
    const char *path = ruleset_location(checker->own).source->path;
    AUTO_TEXT folder = {0}, file = {0};
    text_addf(&folder, "%.*stests", path_folder_length(path), path);
    DIR *entries = has_unseen_rule_or_win(checker) ? opendir(text_string(&folder)) : NULL;
    for (struct dirent *entry; entries && has_unseen_rule_or_win(checker) && (entry = readdir(entries));) {
        if (!is_path(entry->d_name)) continue;
        AUTO_ARENA arena = {0};
        AUTO_CLEAR Report unused = {0};
        text_clear(&file);
        text_addf(&file, "%s/%s", text_string(&folder), entry->d_name);
        const Record *tests = record_load(&arena, text_string(&file), &unused);
        if (tests)
            rule_tests_run(tests, (TestListeners){note_test_winners, checker, {on_rule_fired, checker}});
    }
    if (entries) closedir(entries);
}

static const char *advice_for_unfired(const Match *match, const Rule *rule) {
    const Game *game = match->game;
    bool has_dice = false, has_supply = false;
    for (int i = 0; i < game->rule_count; i++) has_dice |= game->rules[i].throws != NULL;
    for (int kind = 0; rule->places && kind < game->spec->kind_count; kind++)
        for (int side = 0; side < game->spec->side_count; side++)
            has_supply |= rule->places[kind] && *position_hand(&game->layout, match->start, side, kind);
    if (rule->places && !has_supply) return "no side starts with such a piece in hand, so give it a `count`";
    if (rule->spends != SPEND_NOTHING && !has_dice)
        return "it needs dice, so add a game:chance rule with `throw`";
    return "see whether all its conditions can hold together, or if it is only rare, show it in a rule test "
           "in "
           "the `tests` folder";
}

static void warn_of_what_never_happens(Checker *checker) {
    const Match *own = checker->own;
    int first = checker->report->count;
    if (!checker->ended && !checker->stalled)
        report_warning(
            checker->report, ruleset_location(own),
            "none of %d trial games came to an end; add an ending, or an `evaluate` hook that leads "
            "the players to one",
            checker->games);
    run_rule_tests(checker);
    for (int side = 0; side < own->spec->side_count; side++)
        if (never_won(checker, side))
            report_warning(checker->report, ruleset_location(own),
                           "%s won none of %d finished trial games; see whether the endings can apply to it, "
                           "or if it only needs skill, show its win in a rule test in the `tests` folder",
                           own->spec->sides[side].name, checker->ended);
    for (int side = 0; side < own->spec->side_count && !checker->stalled; side++)
        if (checker->only_skippers >> side & 1)
            report_warning(
                checker->report, ruleset_location(own),
                "%s could only skip in all %d trial games; see whether any move rule can apply to it",
                own->spec->sides[side].name, checker->games);
    for (int i = 0; i < own->game->rule_count; i++)
        if (never_fired(checker, i))
            report_warning(checker->report, own->game->rules[i].at,
                           "the rule `%s` never fired in the trial games; %s", own->game->rules[i].name,
                           advice_for_unfired(own, &own->game->rules[i]));
    report_attach_record(checker->report, first, text_string(&checker->sample));
}

static Location start_location(const Match *match) {
    RuleList starts = match->game->triggers[EVENT_START];
    return starts.count ? match->game->rules[starts.rules[starts.count - 1]].at : ruleset_location(match);
}

/* As when every side fills the same spot, in the hope that their pieces will stand side by side. */
static void warn_of_buried_piece(const Checker *checker) {
    const Match *own = checker->own;
    const Layout *layout = &own->game->layout;
    for (int id = 0; id < own->start->piece_slots; id++) {
        const Piece *piece = position_piece(layout, own->start, id);
        if (piece->spot == NO_SPOT || piece_owner(layout, piece) < 0) continue;
        int over = piece_owner(
            layout, position_piece(layout, own->start, position_top(layout, own->start, piece->spot)));
        if (over < 0 || over == piece->side || layout_is_shared(layout, piece->spot)) continue;
        report_warning(
            checker->report, start_location(own),
            "%s starts with a piece buried under one of %s at %s, where it cannot move; give each side "
            "spots of its own, as with by_side, or let them stand side by side with game:shared",
            own->spec->sides[piece->side].name, own->spec->sides[over].name,
            own->spec->board->names[piece->spot]);
        return;
    }
}

static void check_ruleset(Arena *arena, const Record *origin, Listener prints, Report *report) {
    Checker checker = {.report = report, .prints = prints, .own = match_new(origin, report)};
    if (!checker.own) return;
    int count = 0;
    const Record *combinations = combinations_list(arena, origin, checker.own->spec, &count);
    if (!combinations) report_out_of_memory(report);
    warn_of_buried_piece(&checker);
    play_match(&checker, checker.own, 0, OWN_WORK);
    for (int i = 1; combinations && i < count && !checker.ran_away; i++)
        play_combination(&checker, &combinations[i], i, OTHERS_WORK / (count - 1));
    if (!checker.failed) warn_of_what_never_happens(&checker);
    text_free(&checker.sample);
    parlor_match_free(checker.own);
}

static void pass_on_problems(void *report, const parlor_test_result *result) {
    report_copy(report, result->problems);
}

static void forward_prints(void *prints, parlor_event event, const char *file, int line, const char *text) {
    const Listener *listener = prints;
    if (event == PARLOR_PRINTED) listener->callback(listener->owner, event, file, line, text);
}

static void check_record(const Record *record, Listener prints, Report *report) {
    Listener moves = {prints.callback ? forward_prints : NULL, &prints};
    if (record->test_count || record->expect.given) {
        rule_tests_run(record, (TestListeners){pass_on_problems, report, moves});
        return;
    }
    Match *match = match_from_record(record, report);
    if (match && moves.callback) parlor_match_listen(match, moves.callback, moves.owner, true, report);
    parlor_match_free(match);
}

static bool is_bundled_board(Arena *arena, const char *name) {
    int count = 0;
    const char **games = list_games(arena, &count);
    for (int i = 0; games && i < count; i++)
        if (strcmp(games[i], name) == 0) return false;
    AUTO_CLEAR Report unused = {0};
    return board_load(arena, (Reference){name, NOWHERE}, &unused) != NULL;
}

bool parlor_check(const char *file, const char *const *settings, parlor_report *report) {
    return parlor_check_with_listener(file, settings, NULL, NULL, report);
}

bool parlor_check_with_listener(const char *file, const char *const *settings, parlor_listener *listener,
                                void *owner, parlor_report *report) {
    Listener prints = {listener, owner};
    AUTO_ARENA arena = {0};
    Report found = {0};
    FileType type = is_path(file)                    ? file_type(file, &found)
                    : is_bundled_board(&arena, file) ? FILE_BOARD
                                                     : FILE_RULESET;
    if (type == FILE_BOARD) board_load(&arena, (Reference){file, NOWHERE}, &found);
    const Record *origin = type == FILE_RULESET || type == FILE_RECORD
                               ? match_read_record(&arena, file, settings, &found)
                               : NULL;
    if (origin && type == FILE_RULESET) check_ruleset(&arena, origin, prints, &found);
    if (origin && type == FILE_RECORD) check_record(origin, prints, &found);
    bool sound = !parlor_report_failed(&found);
    report_move(report, &found);
    return sound;
}
