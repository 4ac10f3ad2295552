/* Each kind of expectation can fail, and says how. */
#include "../support/playing.h"

static void keep_problems(void *owner, const parlor_test_result *result) {
    report_copy(owner, result->problems);
    assert_int_equal(result->passed, !parlor_report_failed(result->problems));
}

static const char *problems_of(const char *expect) {
    put("t.yaml", format("format: 1\ngame: yale-harvard\nstart: {phase: play, hands: {yale: [3]}, pieces: "
                         "{a1: yale 1 ball, b1: [harvard 2, yale 2]}}\nexpect: %s\n",
                         expect));
    assert_true(parlor_run_tests("t.yaml", keep_problems, &report, &report));
    return diagnostics();
}

TEST(what_holds_passes) {
    assert_string_equal(
        problems_of("{turn: Yale, result: none, dice: [], hands: {yale: [3]}, legal: [a1 a2], "
                    "illegal: [a1-a3], pieces: {b1: [harvard 2, yale 2], c1: empty}}"),
        "");
}

TEST(what_does_not_hold_fails) {
    static const char *const cases[][2] = {
        {"{legal: [a1-a3]}",
         "t.yaml:4:18: error: a move that is expected to be legal is refused: a1-a3: the carrier"},
        {"{illegal: [a1-a2]}", "but it is legal"},
        {"{illegal: [a1-z2]}", "there is no square `z2`"},
        {"{illegal: {a1-a3: move}}", "refused by `run`, not by `move`"},
        {"{illegal: {c3-c4: move}}", "no one rule refuses"},
        {"{reasons: {a1-a3: blocked}}", "must run exactly 1 square"},
        {"{moves: [a1-a2]}", "more moves are legal: "},
        {"{moves_from: {a1: [a1-a2, a1-b2, a1/b1-b3, a1/b1-d1, a1/b1-d3, b1-b2]}}",
         "does not start from this spot"},
        {"{pieces: {b1: yale 2}}", "it is [harvard 2, yale 2]"},
        {"{pieces: {a1: yale 1 ball=false}}", "it is yale 1 ball"},
        {"{pieces: {a1: yale 1 bal}}", "did you mean `ball`?"},
        {"{hands: {yale: []}}", "it is [3]"},
        {"{dice: [4]}", "they are []"},
        {"{phase: kickoff}", "it is play"},
        {"{turn: harvard}", "Yale to move"},
        {"{turn: chance}", "Yale to move"},
        {"{result: draw}", "Yale to move"},
        {"{winners: [yale]}", "Yale to move"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) assert_contains(problems_of(cases[i][0]), cases[i][1]);
}

int main(void) {
    const struct CMUnitTest all[] = {WITH_MATCH(what_holds_passes), WITH_MATCH(what_does_not_hold_fails)};
    return cmocka_run_group_tests(all, NULL, NULL);
}
