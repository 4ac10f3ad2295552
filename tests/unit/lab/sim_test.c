/* Self-play through parlor.h, on games small enough to know the answers. */
#include "../support/playing.h"

#define FILLING "game:move 'put' { place = 'P' }\ngame:ending 'full' { when = none(empty), result = 'win' }\n"
#define UNLIMITED_PIECES "pieces: {P: {count: unlimited}}\n"

static const parlor_sim_plan RANDOM_PLAY = {
    .seed = 1, .max_moves = 1000, .player_count = 1, .players = {{.name = "random"}}};

static parlor_sim *sim;

static int leave_sim(void **state) {
    parlor_sim_free(sim);
    sim = NULL;
    return leave_match(state);
}
#define WITH_SIM(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_sim)

static const parlor_totals *run(parlor_sim_plan plan, int games) {
    parlor_sim_free(sim);
    sim = parlor_sim_new(match, &plan, &report);
    assert_true(sim && parlor_sim_run(sim, 1, games, 2, NULL, NULL, &report));
    return parlor_sim_totals(sim);
}

static void open_filling(const char *record) {
    put_game(UNLIMITED_PIECES, FILLING);
    open_game("g.yaml", record);
}

TEST(everything_is_counted) {
    open_filling("");
    const parlor_totals *totals = run(RANDOM_PLAY, 16);
    assert_int_equal(totals->plies, 16 * 25);
    assert_int_equal(totals->lengths[25], 16);
    assert_int_equal(totals->side_wins[0], 16);
    assert_int_equal(totals->first_wins, 16);
    assert_int_equal(totals->shortest.number, 1);
    assert_int_equal(totals->rules[0].fired.squares, 16 * 25 * 25);
    for (int spot = 0; spot < 25; spot++) assert_int_equal(totals->landings[spot], 16);
}

TEST(branching_is_a_mean_over_decisions) {
    open_filling("");
    const parlor_totals *totals = run(RANDOM_PLAY, 5000);
    assert_in_range(totals->choices.sum, 12 * totals->decisions.sum, 14 * totals->decisions.sum);
    assert_in_range(totals->decisions.sum, 20 * 5000, 30 * 5000);
}

TEST(a_game_that_ends_on_the_limit_is_finished) {
    open_filling("");
    parlor_sim_plan plan = RANDOM_PLAY;
    plan.max_moves = 25;
    assert_int_equal(run(plan, 3)->unfinished, 0);
    plan.max_moves = 24;
    assert_int_equal(run(plan, 3)->unfinished, 3);
}

TEST(skips_in_a_circle_stop_a_game_early) {
    open_lua("game:move 'walk' { step = true }", "");
    const parlor_totals *totals = run(RANDOM_PLAY, 4);
    assert_int_equal(totals->stalled, 4);
    assert_int_equal(totals->unfinished, 4);
    assert_in_range(totals->plies, 4, 40);
}

TEST(games_start_from_the_match_and_can_be_played_again) {
    open_filling("");
    assert_true(match_play_index(match, 0, &report));
    const parlor_totals *totals = run(RANDOM_PLAY, 2);
    assert_int_equal(totals->lengths[24], 2);
    assert_int_equal(totals->first_wins, 0);
    parlor_match *game = parlor_sim_game(sim, 2, &report);
    assert_int_equal(parlor_match_state(game)->ply, 25);
    assert_string_equal(parlor_match_past_move(game, 0)->text, parlor_match_past_move(match, 0)->text);
    parlor_match_free(game);
}

/* The texts of chance's first moves in game 1. */
static void note_throws(parlor_sim_plan plan, Text *throws) {
    enum { THROWS = 6 };
    run(plan, 0);
    parlor_match *game = parlor_sim_game(sim, 1, &report);
    for (int ply = 0, count = 0; count < THROWS; ply++) {
        const parlor_past_move *move = parlor_match_past_move(game, ply);
        if (move->side == PARLOR_CHANCE) text_add(throws, move->text);
        count += move->side == PARLOR_CHANCE;
    }
    parlor_match_free(game);
}

TEST(the_dice_do_not_depend_on_who_plays) {
    open_game("little-people", "");
    parlor_sim_plan plan = RANDOM_PLAY;
    plan.max_moves = 40;
    Text by_chance = {0}, by_computer = {0};
    note_throws(plan, &by_chance);
    plan.players[0] = (parlor_sim_player){.name = "ai", .computer = true, .effort.nodes = 20};
    note_throws(plan, &by_computer);
    assert_string_equal(text_string(&by_chance), text_string(&by_computer));
    text_free(&by_chance);
    text_free(&by_computer);
}

static bool stop_once_begun(void *owner, int64_t games_played) {
    (void)owner;
    return games_played == 0;
}

TEST(a_stopped_run_holds_whole_games) {
    open_filling("");
    const parlor_totals *totals = run(RANDOM_PLAY, 0);
    assert_true(parlor_sim_run(sim, 1, INT64_MAX / 4, 2, stop_once_begun, NULL, &report));
    assert_true(totals->games > 0);
    assert_int_equal(totals->plies, 25 * totals->games);
    assert_int_equal(totals->landings[0], totals->games);
}

TEST(a_bad_plan_is_refused) {
    open_filling("");
    parlor_sim_plan plan = RANDOM_PLAY;
    plan.places[1] = 1;
    assert_null(parlor_sim_new(match, &plan, &report));
    assert_contains(diagnostics(), "seat 1 has no player");
    run(RANDOM_PLAY, 0);
    assert_false(parlor_sim_run(sim, 0, 1, 1, NULL, NULL, &report));
    assert_false(parlor_sim_run(sim, 1, 1, 0, NULL, NULL, &report));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SIM(everything_is_counted),
        WITH_SIM(branching_is_a_mean_over_decisions),
        WITH_SIM(a_game_that_ends_on_the_limit_is_finished),
        WITH_SIM(skips_in_a_circle_stop_a_game_early),
        WITH_SIM(games_start_from_the_match_and_can_be_played_again),
        WITH_SIM(the_dice_do_not_depend_on_who_plays),
        WITH_SIM(a_stopped_run_holds_whole_games),
        WITH_SIM(a_bad_plan_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
