/* The computer in games with secrets. */
#include "ai/secrets/belief.h"
#include "fixture.h"

enum { TWO_HUNDRED_MOVES = 200, SAMPLES = 24 };

static void assert_same_choices(const char *game, const char *one, const char *other) {
    parlor_match *first = open_record(game, one), *second = open_record(game, other);
    for (uint64_t seed = 1; seed <= 3; seed++)
        assert_string_equal(choice(first, SOME, seed), choice(second, SOME, seed));
    parlor_match_free(first);
    parlor_match_free(second);
}

/* In each first game a player that looked would have an obvious move. */
TEST(it_makes_the_same_move_whatever_is_hidden) {
    assert_same_choices("kriegspiel-chess", "moves: [f2-f3, e7-e5, g2-g4]", "moves: [b1-c3, e7-e5, c3-b1]");
    assert_same_choices("dark-hex", "options: {size: 3}\nmoves: [b1, a3, b2]",
                        "options: {size: 3}\nmoves: [c1, a3, a3, c3]");
    assert_same_choices("footsteps", "moves: ['1']", "moves: ['50']");
    assert_same_choices("yale-harvard-secret-setup", "moves: [3@f7, 3@g7, 3@h7, 4@i7, 4@f4, 5@i4, 5@g2]",
                        "moves: [5@f7, 5@g7, 4@h7, 4@i7, 3@f4, 3@i4, 3@g2]");
    assert_same_choices("battleship", "start: {pieces: {a1: blue D, l1: red D}, phase: battle}",
                        "start: {pieces: {a1: blue D, u7: red D, u8: red D}, phase: battle}");
    assert_same_choices("lattaque",
                        "start: {pieces: {a1: france F, b4: france 5, b5: britain F, i9: britain M, h9: "
                        "britain 2}, phase: battle}",
                        "start: {pieces: {a1: france F, b4: france 5, b5: britain M, i9: britain F, h9: "
                        "britain 2}, phase: battle}");
    assert_same_choices("kriegspiel-junior-fog",
                        "start: {pieces: {verdun: paris C, paris1: paris I, trier: berlin C, berlin1: berlin "
                        "I}, phase: war, dice: [3]}\noptions: {sight: 1}",
                        "start: {pieces: {verdun: paris C, paris1: paris I, dessau: berlin C, berlin1: "
                        "berlin I}, phase: war, dice: [3]}\noptions: {sight: 1}");
}

typedef void SampleCheck(const Match *truth, const Position *sample, int enemy);

static int count_pieces(const Layout *layout, const Position *pos, int side, int kind) {
    int count = 0;
    for (int id = 0; id < pos->piece_slots; id++) {
        const Piece *piece = position_piece(layout, pos, id);
        count += piece->spot != NO_SPOT && piece->side == side && (kind < 0 || piece->kind == kind);
    }
    return count;
}

/* The umpire would offer the same moves there, and would refuse this turn's failed tries again. */
static void check_sample(Match *truth, Evidence *evidence, const Position *sample) {
    const Match *view = evidence->view;
    const Layout *layout = evidence->layout;
    int enemy = 1 - view->state.turn;
    assert_true(evidence_agrees(evidence, sample, view->state.ply));
    assert_int_equal(count_pieces(layout, sample, enemy, -1),
                     count_pieces(layout, truth->now.pos, enemy, -1));
    for (int ply = view->state.ply - 1; view->history[ply].info.failed; ply--) {
        Ruling ruling;
        assert_true(umpire_rule(evidence->game, sample, &view->history[ply].move, &ruling));
        assert_true(ruling.fails);
    }
}

/* Side 0 keeps a belief through a game of random moves, and its samples are then checked. */
static void follow_random_game(const char *game, const char *keys, SampleCheck *check) {
    Match *match = open_record(game, keys);
    Belief belief = {0};
    Random random = {1915};
    Searcher searcher = {.random = {1}, .limits = {.nanoseconds = INT64_MAX, .nodes = 6000}};
    for (bool is_done = false; !is_done;) {
        assert_int_not_equal(match->state.turn, PARLOR_NOBODY);
        if (match->state.turn == 0) {
            Match *view = parlor_match_view(match, 0, &report);
            Evidence evidence;
            searcher.game = view->game;
            searcher.game->footing = ON_SAMPLE;
            searcher.nodes = 0;
            searcher_start_stage(&searcher, 100, 0);
            assert_true(evidence_open(&evidence, view, &searcher) && belief_update(&belief, &evidence));
            is_done = match->state.ply >= TWO_HUNDRED_MOVES;
            for (int i = 0; is_done && i < SAMPLES; i++) {
                const Position *sample = belief_sample(&belief, &evidence, i)->pos;
                check_sample(match, &evidence, sample);
                if (check) check(match, sample, 1);
            }
            evidence_close(&evidence);
        }
        if (match->state.turn == PARLOR_CHANCE)
            assert_int_equal(parlor_match_play_automatic(match, &report), PARLOR_PLAYED);
        else
            assert_true(match_play_index(match, (int)random_below(&random, (uint64_t)match->state.move_count),
                                         &report));
    }
    belief_free(&belief);
    parlor_match_free(match);
}

static void has_the_same_army(const Match *truth, const Position *sample, int enemy) {
    const Layout *layout = &truth->game->layout;
    for (int kind = 0; kind < truth->spec->kind_count; kind++)
        assert_int_equal(count_pieces(layout, sample, enemy, kind),
                         count_pieces(layout, truth->now.pos, enemy, kind));
}

/* What has moved is no mine or flag, and what has gone far is a scout. */
static void ranks_fit_the_moves(const Match *truth, const Position *sample, int enemy) {
    const Board *board = truth->spec->board;
    int farthest[MAX_SPOTS] = {0}, checked = 0;
    has_the_same_army(truth, sample, enemy);
    for (const Ply *ply = truth->history; ply < truth->history + truth->state.ply; ply++) {
        Leg leg = ply->move.first;
        if (leg.from == NO_SPOT) continue;
        int steps = ply->trail_length - 1 > farthest[leg.from] ? ply->trail_length - 1 : farthest[leg.from];
        farthest[leg.from] = 0;
        farthest[leg.to] = ply->info.side == enemy && !strstr(ply->info.story, "attacks") ? steps : 0;
    }
    FOR_EACH_SPOT (spot, board->all, board->words) {
        if (!farthest[spot]) continue;
        const char *kind = truth->spec->kinds[position_kind_at(&truth->game->layout, sample, spot)].id;
        assert_true(farthest[spot] > 1 ? *kind == '2' : *kind != 'M' && *kind != 'F');
        checked++;
    }
    assert_true(checked > 5);
}

/* Every shot would have had the same result, and every ship is in one straight line. */
static void fleet_fits_the_shots(const Match *truth, const Position *sample, int enemy) {
    const Layout *layout = &truth->game->layout;
    const Board *board = truth->spec->board;
    has_the_same_army(truth, sample, enemy);
    for (const Ply *ply = truth->history; ply < truth->history + truth->state.ply; ply++)
        if (ply->move.first.from != NO_SPOT)
            assert_int_equal(position_top(layout, sample, ply->move.first.to) != NO_PIECE,
                             strstr(ply->info.story, "A hit") != NULL);
    for (int kind = 0; kind < truth->spec->kind_count; kind++) {
        int previous = -1, stride = 0;
        FOR_EACH_SPOT (spot, position_plane(layout, sample, PLANE_FIRST_SIDE + enemy), board->words) {
            if (position_kind_at(layout, sample, spot) != kind) continue;
            if (previous >= 0 && !stride) stride = spot - previous;
            assert_true(previous < 0 ||
                        (spot - previous == stride && (stride == 1 || stride == board->columns)));
            previous = spot;
        }
    }
}

static void has_one_king(const Match *truth, const Position *sample, int enemy) {
    assert_int_equal(count_pieces(&truth->game->layout, sample, enemy, 0), 1);
}

TEST(after_two_hundred_moves_its_samples_agree_with_all_that_it_has_seen) {
    follow_random_game("lattaque", "seed: 1", ranks_fit_the_moves);
    follow_random_game("battleship", "", fleet_fits_the_shots);
    follow_random_game("kriegspiel-chess", "", has_one_king);
    follow_random_game("kriegspiel-junior-fog", "seed: 1", NULL);
    follow_random_game("dark-hex", "options: {size: 13}", NULL);
}

static int count_different_choices(parlor_match *match, int seeds) {
    const char *seen = "";
    int count = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        const char *text = format(" %s ", choice(match, 4 * SOME, (uint64_t)seed));
        count += !strstr(seen, text);
        seen = format("%s%s", seen, text);
    }
    return count;
}

TEST(it_mixes_its_choices_where_a_fixed_one_could_be_exploited) {
    static const char *const games[] = {"footsteps", "battleship", "lattaque", "yale-harvard-secret-setup"};
    for (size_t i = 0; i < COUNT(games); i++) {
        parlor_match *match = open_game(games[i]);
        assert_in_range(count_different_choices(match, 8), 3, 8);
        parlor_match_free(match);
    }
}

/* Whoever shows the same as the first side loses to it, so each choice must come about half of the time. */
TEST(it_plays_matching_pennies_evenly) {
    parlor_match *match = open_own_game(
        2, 2, 1,
        "game:variable 'heads' { initial = 0 }\ngame:move 'heads' { effect = increase 'heads' }\ngame:move "
        "'tails' {}\n"
        "game:simultaneous 'toss' {}\n"
        "game:ending 'e' { result = function(pos) return pos:get 'heads' == 1 and 'b' or 'a' end }");
    for (int side = 0; side < 2; side++) {
        int heads = 0;
        for (uint64_t seed = 1; seed <= 60; seed++) heads += strcmp(choice(match, SOME, seed), "heads") == 0;
        assert_in_range(heads, 18, 42);
        play(match, "heads");
    }
    parlor_match_free(match);
}

TEST(it_follows_up_a_hit_and_takes_a_sure_bid) {
    parlor_match *match =
        open_record("battleship", "moves: [A@a1=across, B@a2=across, C@a3=across, S@a4=across, D@a5=across, "
                                  "A@n5=across, B@l1=across, C@l2=across, S@l3=across, D@l9=across, p5, j9]");
    assert_contains(" o5 q5 p4 p6 ", format(" %s ", choice(match, PLENTY, 1)));
    parlor_match_free(match);
    match =
        open_record("footsteps", "start: {pieces: {f1: marker}, variables: {blue.points: 6, red.points: 5}}");
    assert_string_equal(choice(match, PLENTY, 1), "6");
    parlor_match_free(match);
}

TEST(advice_comes_from_the_view_and_chances_do_not) {
    parlor_match *match = open_record("kriegspiel-chess", "moves: [f2-f3, e7-e5, g2-g4]");
    parlor_knowledge *knowledge = parlor_knowledge_from_rules(match, &report);
    parlor_player *player = new_player(SOME, 1);
    parlor_advice advice[3];
    double chances[PARLOR_MAX_SIDES];
    assert_true(parlor_match_set_knowledge(match, knowledge));
    assert_int_equal(parlor_player_advise(player, match, advice, 3, &report), 3);
    assert_true(advice[0].chances[1] < 0.95 && advice[0].chances[1] >= advice[2].chances[1]);
    assert_false(parlor_match_chances(parlor_match_view(match, 1, &report), chances, &report));
    assert_contains(diagnostics(), "cannot be told from a view");
    assert_int_equal(parlor_player_choose(player, parlor_match_view(match, 0, &report), &report), -1);
    assert_contains(diagnostics(), "not to move");
    parlor_player_free(player);
    parlor_knowledge_free(knowledge);
    parlor_match_free(match);
}

TEST(any_bundled_game_can_be_played_blind_by_adding_a_rule) {
    static const char *const games[] = {"backgammon", "draughts",         "go",      "kalah",
                                        "ludo",       "nine-mens-morris", "reversi", "yale-harvard"};
    static const char *const rules[] = {"game:hide 'fog' { pieces = enemy - within(1, friendly) }",
                                        "game:hide 'backs' { kinds = occupied - mine }"};
    for (size_t i = 0; i < COUNT(games) * COUNT(rules); i++) {
        put("blind.lua", rules[i % COUNT(rules)]);
        put("blind.yaml", format("format: 1\nextends: %s\nrules: blind.lua\n", games[i / COUNT(rules)]));
        parlor_match *match = open_game("blind.yaml");
        parlor_player *player = new_player(100, i);
        play_on(match, player, 1, 40);
        assert_true(parlor_match_state(match)->ply == 40 || parlor_match_state(match)->turn == PARLOR_NOBODY);
        parlor_player_free(player);
        parlor_match_free(match);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(it_makes_the_same_move_whatever_is_hidden),
        IN_SCRATCH(after_two_hundred_moves_its_samples_agree_with_all_that_it_has_seen),
        IN_SCRATCH(it_mixes_its_choices_where_a_fixed_one_could_be_exploited),
        IN_SCRATCH(it_plays_matching_pennies_evenly),
        IN_SCRATCH(it_follows_up_a_hit_and_takes_a_sure_bid),
        IN_SCRATCH(advice_comes_from_the_view_and_chances_do_not),
        IN_SCRATCH(any_bundled_game_can_be_played_blind_by_adding_a_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
