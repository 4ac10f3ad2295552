/* Lessons. Each is limited by work, so each test repeats. */
#include "ai/learn/trial.h"
#include "fixture.h"

enum { MILLION = 1000 * 1000 };

/* Whoever holds c2 when the board is full has won, and only a hook says so. */
#define HIDDEN_PRIZE                                                                                         \
    "game:move 'put' { place = true }\n"                                                                     \
    "game:ending 'prize' { when = { none(empty), function(pos) return pos:is('c2', mine) end }, result = "   \
    "'win' }\n"                                                                                              \
    "game:ending 'other' { when = none(empty), result = 'loss' }\n"

static parlor_knowledge *learn(parlor_match *match, int millions, int threads) {
    parlor_knowledge *knowledge =
        parlor_learn(match, &(parlor_lesson){.work = (int64_t)millions * MILLION, .threads = threads}, NULL,
                     NULL, &report);
    assert_clean();
    return knowledge;
}

static void teach(parlor_match *match, int millions) {
    parlor_knowledge *knowledge = learn(match, millions, 2);
    assert_true(parlor_match_set_knowledge(match, knowledge));
    parlor_knowledge_free(knowledge);
}

static double chance_after(parlor_match *match, const char *move) {
    double chances[PARLOR_MAX_SIDES];
    play(match, move);
    assert_true(parlor_match_chances(match, chances, &report));
    assert_int_equal(parlor_match_undo(match, 1, &report), PARLOR_PLAYED);
    return chances[0];
}

/* A sanitized build has no vector instructions, so the one id also shows that they change nothing. */
TEST(a_lesson_gives_the_same_bits_on_any_threads_and_in_any_build) {
    parlor_match *match = open_own_game(2, 4, 4, HIDDEN_PRIZE);
    for (int threads = 1; threads <= 3; threads += 2) {
        parlor_knowledge *knowledge = learn(match, 80, threads);
        assert_string_equal(knowledge->id, "27747e3cc2f0ef56");
        parlor_knowledge_free(knowledge);
    }
    parlor_match_free(match);
}

TEST(dice_hooks_and_repetition_do_not_depend_on_the_threads) {
    const char *const games[] = {"ur", "nine-mens-morris"};
    for (size_t i = 0; i < COUNT(games); i++) {
        parlor_match *match = open_game(games[i]);
        parlor_knowledge *alone = learn(match, 70, 1), *together = learn(match, 70, 3);
        assert_true(alone->info.games > 0);
        assert_string_equal(alone->id, together->id);
        parlor_knowledge_free(alone);
        parlor_knowledge_free(together);
        parlor_match_free(match);
    }
}

TEST(it_finds_what_only_a_hook_knows_even_against_a_wrong_evaluate) {
    const char *const rules[] = {HIDDEN_PRIZE,
                                 HIDDEN_PRIZE "game:evaluate(function(pos) return pos:is('c2', enemy) and "
                                              "100 or pos:is('c2', mine) and -100 or 0 end)"};
    for (size_t i = 0; i < COUNT(rules); i++) {
        parlor_match *match = open_own_game(2, 4, 4, rules[i]);
        teach(match, 300);
        assert_true(chance_after(match, "c2") > 0.7 && chance_after(match, "b2") < 0.4);
        parlor_match_free(match);
    }
}

static bool stop_at_once(void *calls, double share_done, int64_t games) {
    assert_true(share_done >= 0 && share_done < 1 && games >= 0);
    ++*(int *)calls;
    return false;
}

TEST(a_lesson_can_be_stopped_and_continued) {
    parlor_match *match = open_own_game(3, 4, 4, HIDDEN_PRIZE);
    teach(match, 20);
    int64_t work = parlor_match_knowledge(match)->info.work;
    int calls = 0;
    parlor_knowledge *more =
        parlor_learn(match, &(parlor_lesson){.milliseconds = 3600 * 1000}, stop_at_once, &calls, &report);
    assert_int_equal(calls, 1);
    assert_true(work > 0 && more->info.work >= work);
    parlor_knowledge_free(more);
    parlor_match_free(match);
}

TEST(a_fault_in_a_hook_ends_the_lesson_with_its_place) {
    parlor_match *match = open_own_game(
        2, 4, 4,
        HIDDEN_PRIZE
        "game:trigger 'bad' { when = at_least(4, mine & row(1)), effect = function() error 'boom' end }");
    assert_null(
        parlor_learn(match, &(parlor_lesson){.work = 1000 * MILLION, .threads = 2}, NULL, NULL, &report));
    assert_contains(diagnostics(), "own.lua:4:");
    assert_null(parlor_learn(match, &(parlor_lesson){0}, NULL, NULL, &report));
    assert_contains(diagnostics(), "needs a time or an amount of work");
    parlor_match_free(match);
}

TEST(a_challenger_must_win_clearly_but_playouts_stay_until_they_lose) {
    KnowledgeHeader header = {.trials = {[STRATEGY_BOLD] = {.games = 10, .wins = 6}}};
    assert_int_equal(trial_winner(&header, STRATEGY_BALANCED, STRATEGY_BALANCED, 2), STRATEGY_BALANCED);
    assert_int_equal(trial_winner(&header, STRATEGY_BALANCED, STRATEGY_BALANCED, 4), STRATEGY_BOLD);
    assert_int_equal(trial_winner(&header, STRATEGY_BALANCED, STRATEGY_PLAYOUTS, 2), STRATEGY_PLAYOUTS);
    header.trials[STRATEGY_PLAYOUTS] = (TrialRecord){.games = 2, .draws = 1};
    assert_int_equal(trial_winner(&header, STRATEGY_BALANCED, STRATEGY_PLAYOUTS, 2), STRATEGY_BALANCED);
    header.trials[STRATEGY_BOLD].draws = 4;
    assert_int_equal(trial_winner(&header, STRATEGY_BALANCED, STRATEGY_BALANCED, 2), STRATEGY_BOLD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_lesson_gives_the_same_bits_on_any_threads_and_in_any_build),
        IN_SCRATCH(dice_hooks_and_repetition_do_not_depend_on_the_threads),
        IN_SCRATCH(it_finds_what_only_a_hook_knows_even_against_a_wrong_evaluate),
        IN_SCRATCH(a_lesson_can_be_stopped_and_continued),
        IN_SCRATCH(a_fault_in_a_hook_ends_the_lesson_with_its_place),
        IN_SCRATCH(a_challenger_must_win_clearly_but_playouts_stay_until_they_lose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
