/* What each search must find, in small games whose right moves are known. */
#include "fixture.h"

#define FLAT "game:evaluate(function() return 0 end)\n"
#define IN_A_ROW                                                                                             \
    "game:move 'put' { text = 'Put.', place = true }\n"                                                      \
    "game:ending 'row' { text = 'Row.', when = lines(3, mine), result = 'win' }\n"                           \
    "game:ending 'full' { text = 'Full.', when = none(empty), result = 'draw' }\n"

enum { SEEDS = 5 };

static void assert_always_chooses(parlor_match *match, int64_t nodes, const char *expected) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) assert_string_equal(choice(match, nodes, seed), expected);
}

static parlor_match *open_row_game(int sides, bool evaluates, const char *moves) {
    parlor_match_free(open_own_game(sides, 6, 6, evaluates ? IN_A_ROW FLAT : IN_A_ROW));
    return open_record("./own.yaml", format("moves: [%s]", moves));
}

TEST(every_search_takes_a_win_and_answers_a_threat_with_the_least_effort) {
    const struct {
        int sides;
        const char *moves, *best;
    } cases[] = {{2, "a1, f6, a2, f5", "a3"},
                 {2, "a1, f6, a2", "a3"},
                 {3, "a1, f6, d1, a2, f5, c6", "a3"},
                 {3, "a1, f6, d1, a2, c6", "a3"}};
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        parlor_match *match = open_row_game(cases[i / 2].sides, i % 2, cases[i / 2].moves);
        assert_always_chooses(match, LEAST, cases[i / 2].best);
        parlor_match_free(match);
    }
}

TEST(a_forced_win_is_taken_by_the_shortest_way) {
    for (uint64_t seed = 0; seed < 2 * SEEDS; seed++) {
        parlor_match *match = open_row_game(2, seed % 2, "c3, a6");
        parlor_player *player = new_player(10 * PLENTY, seed);
        play_on(match, player, EVERYONE, 36);
        assert_int_equal(parlor_match_state(match)->winners, 1);
        assert_int_equal(parlor_match_state(match)->ply, 5);
        parlor_player_free(player);
        parlor_match_free(match);
    }
}

/* Tries every reply to every one of the computer's moves. */
static void assert_never_loses(parlor_match *match, int side, uint64_t seed) {
    const parlor_state *state = parlor_match_state(match);
    int ply = state->ply, count = state->turn == side ? 1 : state->move_count;
    if (state->winners & ~(1U << side)) fail_msg("it has lost:\n%s", parlor_match_record(match));
    for (int i = 0; i < count; i++) {
        play(match, state->turn == side ? choice(match, LEAST, seed) : parlor_match_move(match, i)->text);
        assert_never_loses(match, side, seed);
        assert_true(parlor_match_seek(match, ply, &report));
    }
}

TEST(it_never_loses_tic_tac_toe) {
    parlor_match *match = open_game("tic-tac-toe");
    for (uint64_t seed = 0; seed < 2 * SEEDS; seed++) assert_never_loses(match, (int)(seed % 2), seed);
    parlor_match_free(match);
}

TEST(a_move_that_keeps_the_turn_is_followed_up) {
    parlor_match *match = open_own_game(
        2, 9, 1,
        "game:move 'put' { text = 'Put.', place = true, effect = only_if(some(mine & spots 'e1'), again) }\n"
        "game:ending 'three' { text = 'Three.', when = at_least(3, mine), result = 'win' }\n"
        "game:evaluate(function(pos) return pos:is('e1', mine) and -50 or 0 end)");
    assert_always_chooses(match, PLENTY, "e1");
    assert_int_equal(play_turn(match, PLENTY, 1), 3);
    assert_int_equal(parlor_match_state(match)->winners, 1);
    parlor_match_free(match);
}

TEST(a_loss_for_want_of_a_move_is_foreseen) {
    for (int evaluates = 0; evaluates < 2; evaluates++) {
        parlor_match *match = open_own_game(
            2, 3, 1,
            format("game:move 'put' { text = 'Put.', place = true, onto = empty - next_to(occupied) }\n"
                   "game:ending 'stuck' { text = 'Stuck.', on = 'no_move', result = 'loss' }\n%s",
                   evaluates ? FLAT : ""));
        assert_always_chooses(match, LEAST, "b1");
        parlor_match_free(match);
    }
}

/* The first stone is a bet on a draw of lots, in which b1 is four times as likely. The hook fancies a1. */
TEST(chance_is_sampled_at_its_odds) {
    for (int evaluates = 0; evaluates < 2; evaluates++) {
        parlor_match *match = open_own_game(
            2, 2, 1,
            format("game:phase 'bet'\ngame:phase 'lots'\ngame:phase 'over'\n"
                   "game:variable 'drawn' { type = 'spot' }\n"
                   "game:move 'put' { text = 'Put.', phase = 'bet', place = true, effect = { go_to 'lots', "
                   "again } }\n"
                   "game:chance 'lot' { text = 'Lot.', phase = 'lots', choices = { 'a1', 'b1' }, weights = { "
                   "1, 4 },\n"
                   "  effect = function(pos, move) pos:set('drawn', move.choice) pos:go_to 'over' end }\n"
                   "game:ending 'right' { text = 'R.', on = 'chance', when = some(mine & has 'drawn'), "
                   "result = 'win' }\n"
                   "game:ending 'wrong' { text = 'W.', on = 'chance', result = 'loss' }\n%s",
                   evaluates ? "game:evaluate(function(pos) return pos:is('a1', mine) and 20 or 0 end)"
                             : ""));
        assert_always_chooses(match, PLENTY, "b1");
        parlor_match_free(match);
    }
}

#define PACING                                                                                               \
    "game:start 'out' { text = 'Out.', pieces = { stone = by_side { a = spots 'a1' } } }\n"                  \
    "game:move 'step' { text = 'Step.', step = true }\n"                                                     \
    "game:ending 'far' { text = 'Far.', when = some(mine & edge 'east'), result = 'win' }\n"

/* The hook holds a lone stone near the west end, and the win is at the east end, out of sight. */
static int plies_to_leave_home(int columns, int rows, const char *hook, int most_plies) {
    parlor_match *match = open_own_game(2, columns, rows, format(PACING "game:evaluate(%s)", hook));
    parlor_player *player = new_player(LEAST, 1);
    play_on(match, player, EVERYONE, most_plies);
    int plies = parlor_match_state(match)->ply;
    parlor_player_free(player);
    parlor_match_free(match);
    return plies;
}

TEST(it_would_rather_give_up_a_little_than_repeat) {
    assert_in_range(
        plies_to_leave_home(8, 1, "function(pos) return -10 * pos:distance('a1', occupied) end", 200), 14 - 1,
        60);
}

TEST(it_takes_a_risk_when_nothing_else_makes_progress) {
    const char *hook = "function(pos) return pos:any(occupied & column(4, 5)) and -60 or 0 end";
    assert_in_range(plies_to_leave_home(6, 150, hook, 3000), 2 * 50, 3000 - 1);
}

#define TWO_GOALS                                                                                            \
    "game:start 'out' { text = 'Out.', pieces = { stone = by_side { a = spots('a2', 'a5', 'n4') } } }\n"     \
    "game:move 'step' { text = 'Step.', step = true }\n"                                                     \
    "local west, east = column(1), column(14)\n"                                                             \
    "game:ending 'all' { text = 'All.', when = at_least(3, mine & west) | at_least(3, mine & east),\n"       \
    "  result = 'win' }\n"                                                                                   \
    "game:evaluate(function(pos)\n"                                                                          \
    "  local score = 0\n"                                                                                    \
    "  for _, spot in ipairs(pos:spots(mine)) do score = score - 30 * pos:distance(spot, west | east) end\n" \
    "  return score\n"                                                                                       \
    "end)\n"

/* All three stones must reach one end, but the hook keeps each at the end that is nearest. */
TEST(it_gathers_at_one_goal_when_its_pieces_are_stuck_at_two) {
    parlor_match *match = open_own_game(2, 14, 100, TWO_GOALS);
    parlor_player *player = new_player(SOME, 1);
    play_on(match, player, EVERYONE, 1500);
    assert_int_equal(parlor_match_state(match)->winners, 1);
    parlor_player_free(player);
    parlor_match_free(match);
}

TEST(it_repeats_to_save_a_lost_game_where_the_rules_draw_it) {
    const char *lua =
        "game:start 'out' { text = 'Out.', pieces = { stone = by_side { a = spots 'a1' } } }\n"
        "game:move 'step' { text = 'Step.', step = true }\n"
        "game:ending 'again' { text = 'Again.', on = 'turn_start', when = repeated(2), result = 'draw' }\n"
        "game:evaluate(function(pos) return 10 * pos:distance('a1', occupied) - 500 end)";
    parlor_match *match = open_own_game(2, 9, 1, lua);
    play(match, "a1-b1");
    play(match, "skip");
    parlor_player *player = new_player(PLENTY, 1);
    play_on(match, player, EVERYONE, 20);
    assert_int_equal(parlor_match_state(match)->turn, PARLOR_NOBODY);
    assert_int_equal(parlor_match_state(match)->winners, 0);
    parlor_player_free(player);
    parlor_match_free(match);
}

/* The mover's chance after its best move, by the rules' priors. Advice always searches with the network. */
static double best_chance(parlor_match *match, int64_t nodes, uint64_t seed) {
    parlor_knowledge *knowledge = parlor_knowledge_from_rules(match, &report);
    assert_true(parlor_match_set_knowledge(match, knowledge));
    parlor_knowledge_free(knowledge);
    parlor_player *player = new_player(nodes, seed);
    parlor_advice advice;
    assert_int_equal(parlor_player_advise(player, match, &advice, 1, &report), 1);
    parlor_player_free(player);
    return advice.chances[parlor_match_state(match)->turn];
}

TEST(a_selective_search_proves_a_touchdown_only_when_it_is_forced) {
    const char *moves = "i7-e11, g13-i11, g7-j10, h18-m18, h7-i7, i16-j17";
    for (int is_won = 0; is_won < 2; is_won++) {
        parlor_match *match = open_record("yale-harvard", format("options: {setup: standard}\nmoves: [%s%s]",
                                                                 moves, is_won ? ", e11-i15, f13-i16" : ""));
        assert_int_equal(best_chance(match, (is_won ? 10 : 1) * PLENTY, 1) == 1, is_won);
        parlor_match_free(match);
    }
}

/* Looking for threats asks about a side's moves when it has just moved, which play never does. */
TEST(a_hook_that_fails_only_out_of_turn_is_no_fault) {
    parlor_match *match = open_own_game(
        2, 5, 1,
        "game:start 'out' { text = 'Out.', pieces = { stone = by_side { a = spots 'a1' } } }\n"
        "game:variable 'last' { type = 'side' }\n"
        "game:move 'step' { text = 'Step.', step = true,\n"
        "  provided = function(pos) return assert(pos:get 'last' ~= pos.turn) end }\n"
        "game:trigger 'note' { text = 'Note.', on = 'turn_end', effect = function(pos) pos:set('last', "
        "pos.turn) end }\n"
        "game:ending 'far' { text = 'Far.', when = some(mine & edge 'east'), result = 'win' }\n" FLAT);
    assert_true(best_chance(match, PLENTY, 1) == 1);
    parlor_match_free(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_search_takes_a_win_and_answers_a_threat_with_the_least_effort),
        IN_SCRATCH(a_forced_win_is_taken_by_the_shortest_way),
        IN_SCRATCH(it_never_loses_tic_tac_toe),
        IN_SCRATCH(a_move_that_keeps_the_turn_is_followed_up),
        IN_SCRATCH(a_loss_for_want_of_a_move_is_foreseen),
        IN_SCRATCH(chance_is_sampled_at_its_odds),
        IN_SCRATCH(it_would_rather_give_up_a_little_than_repeat),
        IN_SCRATCH(it_takes_a_risk_when_nothing_else_makes_progress),
        IN_SCRATCH(it_gathers_at_one_goal_when_its_pieces_are_stuck_at_two),
        IN_SCRATCH(it_repeats_to_save_a_lost_game_where_the_rules_draw_it),
        IN_SCRATCH(a_selective_search_proves_a_touchdown_only_when_it_is_forced),
        IN_SCRATCH(a_hook_that_fails_only_out_of_turn_is_no_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
