/* Excitement, from chances that are made up so that the answers are known. */
#include <stdlib.h>

#include "../support/testing.h"
#include "lab/sim/excitement.h"

/* The percentages are the first of two teams' chances, turn by turn, and end in -1. */
static ExcitementTotals judge(unsigned winners, const int *percentages) {
    Spec spec = {.side_count = 2, .team_count = 2, .sides = {{.team = 0}, {.team = 1}}};
    ChanceHistory history = {0};
    for (; *percentages >= 0; percentages++)
        assert_true(chance_history_add(&history, &spec,
                                       (double[MAX_SIDES]){*percentages / 100.0, 1 - *percentages / 100.0}));
    ExcitementTotals totals = {0};
    excitement_add_game(&totals, &history, &spec, winners);
    free(history.turns);
    return totals;
}

TEST(neither_noise_nor_the_turn_changes_the_lead) {
    assert_int_equal(judge(1, (int[]){45, 45, 58, 58, 42, 42, 58, 58, 90, 90, -1}).lead_changes.sums.sum, 0);
    ExcitementTotals swinging = judge(1, (int[]){80, 20, 80, 20, 80, 20, -1});
    assert_int_equal(swinging.lead_changes.sums.sum, 0);
    assert_int_equal(swinging.comebacks, 0);
}

TEST(a_comeback) {
    ExcitementTotals totals = judge(1, (int[]){70, 70, 20, 20, 80, 80, -1});
    assert_int_equal(totals.lead_changes.sums.sum, 2);
    assert_int_equal(totals.games_with_lead_changes, 1);
    assert_int_equal(totals.comebacks, 1);
    assert_int_equal(totals.settled.sums.sum, 80 * THOUSAND);
    assert_int_equal(totals.winner_chances[0].sums.sum, 70 * THOUSAND);
    assert_int_equal(totals.winner_chances[CURVE_POINTS / 2].sums.sum, 20 * THOUSAND);
    assert_int_equal(totals.winner_chances[CURVE_POINTS - 1].sums.sum, 80 * THOUSAND);
}

TEST(the_result_has_the_last_word) {
    const int ahead[] = {90, 90, 90, -1};
    assert_int_equal(judge(1, ahead).settled.sums.sum, 0);
    ExcitementTotals upset = judge(2, ahead), draw = judge(0, ahead);
    assert_int_equal(upset.lead_changes.sums.sum, 1);
    assert_int_equal(upset.settled.sums.sum, 100 * THOUSAND);
    assert_int_equal(draw.lead_changes.games, 1);
    assert_int_equal(draw.lead_changes.sums.sum + draw.settled.games, 0);
}

TEST(a_game_shorter_than_a_round) {
    assert_int_equal(judge(1, (int[]){50, -1}).settled.games, 1);
    assert_int_equal(judge(1, (int[]){-1}).lead_changes.games, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_noise_nor_the_turn_changes_the_lead), cmocka_unit_test(a_comeback),
        cmocka_unit_test(the_result_has_the_last_word), cmocka_unit_test(a_game_shorter_than_a_round)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
