#include <errno.h>
#include <string.h>

#include "framework/command.h"
#include "paths.h"
#include "terminal/diagnostics.h"
#include "terminal/display.h"

typedef struct {
    Call *call;
    int passed, failed;
    json_t *results, *diagnostics; /* NULL without --json */
} TestCounts;

static json_t *result_in_json(const parlor_test_result *result) {
    AUTO_REPORT *unused = new_report();
    AUTO_FREE char *svg =
        !result->passed && result->match ? parlor_match_svg(result->match, PARLOR_CAPTIONED, unused) : NULL;
    return json_pack("{so si so sb so ss?}", "file", lenient_string(result->file), "line", result->line,
                     "name", lenient_string(result->name), "passed", result->passed, "diagnostics",
                     result->passed ? json_array() : report_as_json(result->problems), "svg", svg);
}

/* Empties the report. */
static void tell_report(const TestCounts *tests) {
    parlor_report *report = tests->call->report;
    for (int i = 0; tests->diagnostics && i < parlor_report_count(report); i++)
        append_json(tests->diagnostics, diagnostic_as_json(parlor_report_get(report, i)));
    if (tests->diagnostics) parlor_report_clear(report);
    show_report(&tests->call->err, report);
}

static void show_result(void *owner, const parlor_test_result *result) {
    TestCounts *tests = owner;
    const Call *call = tests->call;
    *(result->passed ? &tests->passed : &tests->failed) += 1;
    if (tests->results) append_json(tests->results, result_in_json(result));
    if (result->passed || tests->results) return;
    stream_print(&call->out, TEXT_RED, "FAILED");
    stream_print(&call->out, TEXT_PLAIN, " %s:%d: %s\n", result->file, result->line, result->name);
    /* The diagnostics may go elsewhere than the board. */
    for (int i = 0;
         !(call->out.is_terminal && call->err.is_terminal) && i < parlor_report_count(result->problems); i++)
        stream_print(&call->out, TEXT_PLAIN, "  %s\n", parlor_report_get(result->problems, i)->message);
    show_diagnostics(&call->err, result->problems);
    if (result->match) show_board(&call->out, result->match, call->report);
    fputc('\n', call->out.file);
}

/* A file that cannot be run counts as one failure. */
static void run_file(TestCounts *tests, const char *file) {
    const Call *call = tests->call;
    TestCounts before = *tests;
    tests->failed += !parlor_run_tests_with_listener(file, show_result, tests, show_print, &tests->call->err,
                                                     call->report);
    tell_report(tests);
    int passed = tests->passed - before.passed, failed = tests->failed - before.failed;
    if (passed + failed == 0 || tests->results) return;
    stream_print(&call->out, failed ? TEXT_RED : TEXT_GREEN, failed ? "fail" : "ok  ");
    stream_print(&call->out, TEXT_PLAIN, " %s (%d of %d)\n", file, passed, passed + failed);
}

static void run_folder(TestCounts *tests, const char *folder) {
    AUTO_STRINGS files = {0};
    AUTO_FREE char *unreadable = find_yaml_files(folder, &files);
    if (unreadable) {
        complain(&tests->call->err, PARLOR_ERROR, "cannot read the folder `%s`: %s", unreadable,
                 strerror(errno));
        tests->failed++;
    }
    for (int i = 0; i < files.count; i++)
        if (parlor_may_hold_tests(files.items[i])) run_file(tests, files.items[i]);
}

static void run_tests_beside(TestCounts *tests, const char *ruleset) {
    AUTO_FREE char *home = folder_of(ruleset),
                   *folder = path_join(strcmp(home, ".") == 0 ? "" : home, "tests");
    if (is_folder(folder)) run_folder(tests, folder);
}

static void run_game(TestCounts *tests, const char *name) {
    AUTO_MATCH *match = parlor_match_open(name, NULL, tests->call->report);
    tell_report(tests);
    if (match)
        run_tests_beside(tests, parlor_match_game(match)->file);
    else
        tests->failed++;
}

/* Returns whether it found any test. */
static bool run_operand(TestCounts *tests, const char *operand) {
    int before = tests->passed + tests->failed;
    if (is_folder(operand))
        run_folder(tests, operand);
    else if (!is_path(operand))
        run_game(tests, operand);
    else if (parlor_may_hold_tests(operand))
        run_file(tests, operand);
    else
        run_tests_beside(tests, operand);
    return tests->passed + tests->failed > before ||
           complain(&tests->call->err, PARLOR_ERROR,
                    "found no rule test for `%s`; they are YAML files with `game` and `tests`, usually in a "
                    "`tests` "
                    "folder beside the ruleset",
                    operand);
}

static Status run_test(Call *call) {
    TestCounts tests = {.call = call};
    if (call->flags[FLAG_JSON]) {
        tests.results = allocated(json_array());
        tests.diagnostics = allocated(json_array());
    }
    bool found = true;
    for (int i = 0; i < call->operands.count; i++) found &= run_operand(&tests, call->operands.items[i]);
    bool fine = found && !tests.failed;
    if (tests.results) {
        print_json(&call->out, json_pack("{si si so so}", "passed", tests.passed, "failed", tests.failed,
                                         "tests", tests.results, "diagnostics", tests.diagnostics));
    } else {
        stream_print(&call->out, fine ? TEXT_GREEN : TEXT_RED, "%d passed, %d failed", tests.passed,
                     tests.failed);
        fputc('\n', call->out.file);
    }
    return fine ? STATUS_FINE : STATUS_BAD_INPUT;
}

const Command TEST_COMMAND = {
    .name = "test",
    .operands = "FILE|FOLDER...",
    .flags = TAKES(FLAG_JSON),
    .summary = "runs rule tests",
    .about =
        "Runs the rule tests in each file, or in and below each folder. For a ruleset's file or a game's "
        "name, it runs the `tests` folder beside the ruleset. A failure shows what went wrong, and the "
        "board.",
    .examples = {{"test my-rules", "Every test in a folder."},
                 {"test my-rules/tests/my-rules.yaml", "The tests of one file."}},
    .run = run_test,
};
