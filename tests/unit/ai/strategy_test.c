/* The computer at the bundled games. */
#include "fixture.h"
#include "match/match.h"

enum { LONGEST_GAME = 3000 };

static const char *const JUDGED[] = {"yale-harvard",        "kriegspiel-junior", "kriegspiel-junior-3",
                                     "kriegspiel-junior-4", "little-people",     "little-people-4"};

/* Returns the winners of a game, which must end. */
static unsigned play_to_the_end(parlor_match *match, int64_t nodes, unsigned sides) {
    parlor_player *player = new_player(nodes, 1);
    play_on(match, player, sides, LONGEST_GAME);
    assert_int_equal(parlor_match_state(match)->turn, PARLOR_NOBODY);
    unsigned winners = parlor_match_state(match)->winners;
    parlor_player_free(player);
    parlor_match_free(match);
    return winners;
}

TEST(self_play_ends_even_with_the_least_effort) {
    for (size_t i = 0; i < COUNT(JUDGED); i++) play_to_the_end(open_game(JUDGED[i]), LEAST, EVERYONE);
}

TEST(partners_with_three_pieces_at_two_cities_still_win) {
    parlor_match *match = open_record(
        "kriegspiel-junior-4",
        "seed: 1\nstart: {phase: war, pieces: {vienna1: paris I, brussels3: berlin I, liege1: berlin I, "
        "paris2: vienna I}}");
    unsigned team = game_team_of(match->game, 2);
    assert_int_equal(play_to_the_end(match, LEAST, EVERYONE), team);
}

TEST(it_beats_random_play_from_the_last_seat) {
    const char *const unjudged[] = {"four-in-a-row", "breakthrough", "nine-mens-morris"};
    for (size_t i = 0; i < COUNT(JUDGED) + COUNT(unjudged); i++) {
        bool judged = i < COUNT(JUDGED);
        parlor_match *match = open_game(judged ? JUDGED[i] : unjudged[i - COUNT(JUDGED)]);
        unsigned team = game_team_of(match->game, match->spec->side_count - 1);
        assert_int_equal(play_to_the_end(match, judged ? LEAST : PLENTY / 2, team), team);
    }
    assert_int_equal(play_to_the_end(open_record("hex", "options: {size: 7}"), PLENTY / 2, 2), 2);
}

TEST(it_plays_variants_that_score_and_start_again) {
    assert_int_equal(play_to_the_end(open_game("yale-harvard-three-touchdowns"), LEAST, 1), 1);
}

TEST(the_hooks_judge_bare_and_odd_positions) {
    const char *const starts[][2] = {
        {"yale-harvard", "pieces: {}"},
        {"yale-harvard", "phase: play, pieces: {g7: yale 9, a1: harvard 1}"},
        {"yale-harvard", "phase: play, pieces: {g20: yale 9 ball, g0: harvard 1 ball}"},
        {"yale-harvard", "phase: play, pieces: {g9: [yale 3 ball, harvard 4]}"},
        {"kriegspiel-junior-4", "pieces: {}"},
        {"kriegspiel-junior", "pieces: {berlin1: paris C}"},
        {"little-people-4", "pieces: {}"},
        {"little-people", "pieces: {berlin1: paris I, berlin2: paris I, berlin3: paris I, metz: paris I}"}};
    for (size_t i = 0; i < COUNT(starts); i++) {
        parlor_match *match = open_record(starts[i][0], format("start: {%s}\nexpect: {}", starts[i][1]));
        for (int side = 0; side < match->spec->side_count; side++) {
            double score = 0;
            if (!game_evaluate(match->game, match->now.pos, side, &score)) match_fail(match, &report);
            assert_clean();
        }
        parlor_match_free(match);
    }
}

static int count_pieces(const Match *match, int side, const char *kind, const char *zone, int steps) {
    const Layout *layout = &match->game->layout;
    uint16_t distances[MAX_SPOTS];
    board_distances(match->spec->board, board_find_zone(match->spec->board, zone)->set, distances);
    int count = 0;
    FOR_EACH_SPOT (spot, position_plane(layout, match->now.pos, PLANE_FIRST_SIDE + side), layout->words)
        count += distances[spot] <= steps &&
                 strcmp(match->spec->kinds[position_kind_at(layout, match->now.pos, spot)].id, kind) == 0;
    return count;
}

TEST(it_lines_up_as_the_leaflet_advises) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        parlor_match *match = open_game("yale-harvard");
        assert_int_equal(play_turn(match, seed ? SOME : LEAST, seed), 7);
        assert_int_equal(count_pieces(match, 0, "3", "yale_rush", 0), 1);
        assert_int_equal(count_pieces(match, 0, "4", "yale_rush", 0), 2);
        assert_int_equal(count_pieces(match, 0, "5", "yale_rush", 0), 1);
        parlor_match_free(match);
    }
}

TEST(it_lines_up_a_piece_that_can_kick_off) {
    put("narrow.yaml",
        "format: 1\nname: Narrow\nextends: yale-harvard\noptions: {pieces: [9, 9, 9, 1]}\n"
        "board:\n  grid: {columns: 3, rows: 8}\n  zones: {yale_goal: [b1], yale_footballs: [b2], "
        "yale_backs: [a2, c2, a1], yale_rush: [b3], harvard_goal: [b8], harvard_footballs: [b7], "
        "harvard_backs: [a7, c7, a8], harvard_rush: [b6]}\n");
    for (uint64_t seed = 0; seed < 5; seed++) {
        parlor_match *match = open_game("narrow.yaml");
        play_turn(match, SOME, seed);
        assert_int_equal(count_pieces(match, 0, "1", "yale_rush", 0), 1);
        parlor_match_free(match);
    }
}

TEST(it_mobilizes_both_a_guard_and_a_van) {
    parlor_match *match = open_game("kriegspiel-junior");
    assert_int_equal(play_turn(match, SOME, 1), 10);
    assert_in_range(count_pieces(match, 0, "I", "paris", 4), 2, 5);
    assert_in_range(count_pieces(match, 0, "I", "forts", 4), 3, 8);
    parlor_match_free(match);
}

TEST(it_tackles_a_carrier_who_is_about_to_score) {
    parlor_match *match = open_record(
        "yale-harvard",
        "start: {phase: play, turn: harvard, pieces: {g16: yale 5 ball, d16: harvard 3, a4: harvard 4}}");
    assert_string_equal(choice(match, SOME, 1), "d16-g16");
    parlor_match_free(match);
}

TEST(it_raids_with_two_dice_of_a_throw) {
    parlor_match *match = open_record(
        "kriegspiel-junior", "start: {phase: war, dice: [1, 2, 6], pieces: {meaux: paris C, lille: paris I, "
                             "ghent: paris I, sens4: berlin C, kiel: berlin I, posen: berlin I}}");
    play_turn(match, PLENTY, 1);
    assert_int_equal(count_pieces(match, 1, "C", "paris", MAX_SPOTS), 0);
    parlor_match_free(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(self_play_ends_even_with_the_least_effort),
        IN_SCRATCH(partners_with_three_pieces_at_two_cities_still_win),
        IN_SCRATCH(it_beats_random_play_from_the_last_seat),
        IN_SCRATCH(it_plays_variants_that_score_and_start_again),
        IN_SCRATCH(the_hooks_judge_bare_and_odd_positions),
        IN_SCRATCH(it_lines_up_as_the_leaflet_advises),
        IN_SCRATCH(it_lines_up_a_piece_that_can_kick_off),
        IN_SCRATCH(it_mobilizes_both_a_guard_and_a_van),
        IN_SCRATCH(it_tackles_a_carrier_who_is_about_to_score),
        IN_SCRATCH(it_raids_with_two_dice_of_a_throw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
