/* What the rules tell the computer, and the files that hold what it has learned. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "ai/value/knowledge.h"
#include "fixture.h"

enum { BRIEF = 20 * 1000 * 1000 }; /* work */

static parlor_match *with_rules(parlor_match *match) {
    parlor_knowledge *knowledge = parlor_knowledge_from_rules(match, &report);
    assert_true(knowledge && parlor_match_set_knowledge(match, knowledge));
    parlor_knowledge_free(knowledge);
    return match;
}

static void assert_chooses(parlor_match *match, const char *move) {
    with_rules(match);
    for (uint64_t seed = 0; seed < 3; seed++) assert_string_equal(choice(match, SOME, seed), move);
    parlor_match_free(match);
}

static double first_chance(parlor_match *match) {
    double chances[PARLOR_MAX_SIDES];
    assert_true(parlor_match_chances(match, chances, &report));
    return chances[0];
}

static double chance_after(const char *game, const char *keys) {
    parlor_match *match = with_rules(open_record(game, keys));
    double chance = first_chance(match);
    parlor_match_free(match);
    return chance;
}

TEST(it_takes_a_free_queen_and_knows_it_from_a_knight) {
    assert_chooses(open_record("chess", "moves: [e2-e4, e7-e5, g1-f3, d8-g5]"), "f3-g5");
    assert_true(chance_after("chess", "moves: [e2-e4, e7-e5, g1-f3, d8-g5, f3-g5]") >
                chance_after("chess", "moves: [e2-e4, g8-f6, e4-e5, a7-a6, e5-f6]") + 0.1);
}

TEST(the_priors_see_lines_chains_and_liberties) {
    assert_true(chance_after("four-in-a-row", "moves: [d, a]") >
                chance_after("four-in-a-row", "moves: [a, d]"));
    assert_true(chance_after("hex", "moves: [f6, a1, e8, a2]") > 0.6);
    assert_true(chance_after("go", "moves: [e5, a1, a2, i9]") > 0.6);
}

TEST(unequal_sides_start_even) {
    assert_true(fabs(chance_after("tablut", "moves: []") - 0.5) < 1e-6);
}

/* The goal stands behind a test, and losing there turns it round. */
TEST(a_piece_heads_for_a_zone_that_an_ending_names) {
    const char *rules = "game:start 's' { pieces = { stone = by_side { a = spots 'o1', b = spots 'o3' } } }\n"
                        "game:move 'go' { step = { 'east', 'west' } }\n"
                        "game:ending 'there' { when = some(empty) & mine & column(26), result = ";
    assert_chooses(open_own_game(2, 26, 3, format("%s'win' }", rules)), "o1-p1");
    assert_chooses(open_own_game(2, 26, 3, format("%s'loss' }", rules)), "o1-n1");
}

TEST(rules_that_tell_nothing_are_played_by_playouts) {
    parlor_match *match = with_rules(open_own_game(
        2, 4, 4,
        "game:move 'put' { place = true }\n"
        "game:ending 'end' { when = function(pos) return pos:count(mine) == 5 end, result = 'win' }\n"));
    assert_string_equal(parlor_knowledge_describe(parlor_match_knowledge(match))->search, "Monte Carlo");
    parlor_match_free(match);
}

TEST(partners_share_a_chance_and_the_teams_add_up) {
    parlor_match *match = with_rules(open_game("kriegspiel-junior-4"));
    play_on(match, NULL, 0, 30);
    double chances[PARLOR_MAX_SIDES], by_team[2] = {0};
    assert_true(parlor_match_chances(match, chances, &report));
    for (int side = 0; side < 4; side++) by_team[parlor_match_side(match, side)->team] += chances[side] / 2;
    for (int side = 0; side < 4; side++)
        assert_true(chances[side] == by_team[parlor_match_side(match, side)->team]);
    assert_true(fabs(by_team[0] + by_team[1] - 1) < 1e-9);
    parlor_match_free(match);
}

TEST(advice_gives_different_moves_best_first) {
    parlor_match *match = open_record("tic-tac-toe", "moves: [a1, b1, a2, b2]");
    parlor_player *player = new_player(SOME, 1);
    parlor_advice advice[8];
    assert_int_equal(parlor_player_advise(player, match, advice, 8, &report), -1);
    assert_contains(diagnostics(), "without knowledge");
    assert_int_equal(parlor_player_advise(player, with_rules(match), advice, 8, &report), 5);
    assert_string_equal(parlor_match_move(match, advice[0].move)->text, "a3");
    assert_string_equal(parlor_match_move(match, advice[1].move)->text, "b3");
    assert_true(advice[0].chances[0] == 1 && advice[4].chances[0] == 0 && advice[4].chances[1] == 1);
    parlor_player_free(player);
    parlor_match_free(match);
}

static parlor_knowledge *learn_briefly(parlor_match *match, int times) {
    parlor_knowledge *knowledge =
        parlor_learn(match, &(parlor_lesson){.work = (int64_t)times * BRIEF}, NULL, NULL, &report);
    assert_clean();
    return knowledge;
}

static const char *found_for(parlor_match *match) {
    parlor_knowledge *knowledge = parlor_knowledge_find(match, "cache", &report);
    const parlor_knowledge_info *info = parlor_knowledge_describe(knowledge);
    const char *words = format("%d %s %s", info->origin, info->relative ? info->relative : "-", info->id);
    parlor_knowledge_free(knowledge);
    return words;
}

#define LINES                                                                                                \
    "game:move 'put' { place = true }\ngame:ending 'three' { when = lines(3, mine), result = 'win' }\n"      \
    "game:ending 'full' { when = none(empty), result = 'draw' }\n"

TEST(the_cache_keeps_the_most_work_and_a_variant_starts_from_it) {
    parlor_match *match = open_own_game(2, 4, 4, LINES);
    parlor_knowledge *less = learn_briefly(match, 1), *more = learn_briefly(match, 3);
    assert_int_equal(mkdir("cache", 0700), 0);
    free(parlor_knowledge_keep(more, "cache", &report));
    free(parlor_knowledge_keep(less, "cache", &report));
    assert_string_equal(found_for(match), format("%d - %s", PARLOR_LEARNED, more->id));

    put("variant.lua", "game:forbid 'corner' { onto = spots 'a1' }");
    put("variant.yaml", "format: 1\nextends: ./own.yaml\nrules: variant.lua\n");
    parlor_match *variant = open_game("variant.yaml");
    assert_contains(found_for(variant), format("%d own ", PARLOR_FROM_RELATIVE));
    assert_false(parlor_match_set_knowledge(variant, more));
    parlor_knowledge *inherited = parlor_knowledge_find(variant, "cache", &report);
    assert_true(parlor_match_set_knowledge(variant, inherited) && parlor_match_set_knowledge(match, more));
    assert_true(first_chance(match) > 0.6 && fabs(first_chance(variant) - first_chance(match)) < 0.02);

    put("own.lua", LINES "game:forbid 'other' { onto = spots 'b1' }");
    assert_true(parlor_match_reload(match, false, &report));
    assert_null(parlor_match_knowledge(match));
    assert_clean();
    parlor_knowledge_free(less);
    parlor_knowledge_free(more);
    parlor_knowledge_free(inherited);
    parlor_match_free(variant);
    parlor_match_free(match);
}

TEST(a_damaged_or_foreign_file_is_ignored_with_a_note) {
    parlor_match *match = open_own_game(2, 4, 4, LINES), *other = open_game("tic-tac-toe");
    parlor_knowledge *ours = learn_briefly(match, 1), *foreign = learn_briefly(other, 1);
    assert_int_equal(mkdir("cache", 0700), 0);
    char *path = parlor_knowledge_keep(ours, "cache", &report),
         *flipped = arena_copy(&arena, ours->bytes.bytes, (size_t)ours->bytes.length, 1);
    flipped[ours->bytes.length / 2] ^= 4;
    const struct {
        const char *bytes;
        int length;
        const char *why;
    } files[] = {{"", 0, "not a file of parlor's"},
                 {ours->bytes.bytes, 20, "damaged"},
                 {ours->bytes.bytes, ours->bytes.length - 1, "damaged"},
                 {flipped, ours->bytes.length, "damaged"},
                 {foreign->bytes.bytes, foreign->bytes.length, "other rules"}};
    for (size_t i = 0; i < COUNT(files); i++) {
        put_bytes(path, files[i].bytes, (size_t)files[i].length);
        assert_contains(found_for(match), format("%d - ", PARLOR_FROM_RULES));
        const char *said = diagnostics();
        assert_contains(said, "note: the computer ignores");
        assert_contains(said, files[i].why);
    }
    assert_true(remove(path) == 0 && mkfifo(path, 0600) == 0);
    assert_null(parlor_knowledge_open(match, path, &report));
    assert_contains(diagnostics(), "not a plain file");
    free(path);
    parlor_knowledge_free(ours);
    parlor_knowledge_free(foreign);
    parlor_match_free(match);
    parlor_match_free(other);
}

/* A stranger can mend the checksum. */
TEST(any_file_that_opens_gives_chances_and_moves) {
    parlor_match *match = open_own_game(2, 3, 3, LINES);
    parlor_knowledge *sound = learn_briefly(match, 1);
    size_t length = (size_t)sound->bytes.length - sizeof(uint64_t);
    Random random = random_stream(1, 1);
    int opened = 0;
    for (int i = 0; i < 100; i++) {
        char *bytes = arena_copy(&arena, sound->bytes.bytes, (size_t)sound->bytes.length, 1);
        for (int change = 0; change < 3; change++)
            bytes[random_below(&random, i % 2 ? 250 : length)] = (char)random_next(&random);
        uint64_t checksum = hash_bytes(0, bytes, length);
        for (size_t byte = 0; byte < sizeof checksum; byte++)
            bytes[length + byte] = (char)(checksum >> 8 * byte);
        put_bytes("odd.knowledge", bytes, (size_t)sound->bytes.length);
        parlor_knowledge *odd = parlor_knowledge_open(match, "odd.knowledge", &report);
        assert_true(odd ? !*diagnostics() : strstr(diagnostics(), "cannot use") != NULL);
        if (!odd) continue;
        opened++;
        assert_true(parlor_match_set_knowledge(match, odd));
        assert_true(first_chance(match) >= 0 && first_chance(match) <= 1);
        choice(match, 100, 1);
        parlor_knowledge_free(odd);
    }
    assert_in_range(opened, 20, 99);
    parlor_knowledge_free(sound);
    parlor_match_free(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(it_takes_a_free_queen_and_knows_it_from_a_knight),
        IN_SCRATCH(the_priors_see_lines_chains_and_liberties),
        IN_SCRATCH(unequal_sides_start_even),
        IN_SCRATCH(a_piece_heads_for_a_zone_that_an_ending_names),
        IN_SCRATCH(rules_that_tell_nothing_are_played_by_playouts),
        IN_SCRATCH(partners_share_a_chance_and_the_teams_add_up),
        IN_SCRATCH(advice_gives_different_moves_best_first),
        IN_SCRATCH(the_cache_keeps_the_most_work_and_a_variant_starts_from_it),
        IN_SCRATCH(a_damaged_or_foreign_file_is_ignored_with_a_note),
        IN_SCRATCH(any_file_that_opens_gives_chances_and_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
