/* Undo, saving and reloading lose nothing, and never give a fresh throw. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../support/playing.h"

#define STEPS "game:start 's' { pieces = { K = rank(1) & edge 'left' } }\ngame:move 'm' { step = true }\n"
#define DICE                                                                                                 \
    "game:chance 'roll' { when = ~dice_left(), throw = 3 }\ngame:move 'm' { choices = { 1, 2 }, effect = "   \
    "end_turn }"

static const char *contents(const char *path) {
    char *text = arena_array(&arena, 4096, 1);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_true(fread(text, 1, 4095, file) > 0);
    fclose(file);
    return text;
}

static const char *throw_dice(void) {
    assert_int_equal(parlor_match_play_automatic(match, &report), PARLOR_PLAYED);
    return format("%s", parlor_match_past_move(match, match->state.ply - 1)->text);
}

TEST(neither_undo_nor_reopening_gives_a_fresh_throw) {
    open_lua(DICE, "");
    assert_true(parlor_match_set_seed(match, 7));
    const char *first = throw_dice();
    assert_true(parlor_match_save(match, "s.yaml", &report));
    play("m:1");
    const char *second = throw_dice();
    assert_string_not_equal(first, second);
    assert_int_equal(parlor_match_undo(match, 1, &report), PARLOR_PLAYED);
    assert_int_equal(match->state.ply, 1);
    play("m:2");
    assert_string_equal(throw_dice(), second);
    assert_true(try_open("s.yaml"));
    assert_false(parlor_match_set_seed(match, 8));
    play("m:2");
    assert_string_equal(throw_dice(), second);
}

TEST(undo_and_redo_go_between_a_players_own_moves) {
    open_lua(STEPS, "moves: [a1-a2, e5-e4, a2-a3, e4-e3]");
    assert_int_equal(parlor_match_redo(match, 1, &report), PARLOR_REFUSED);
    parlor_match_undo(match, 1, &report);
    parlor_match_undo(match, 1, &report);
    assert_int_equal(match->state.ply, 0);
    assert_int_equal(parlor_match_undo(match, 1, &report), PARLOR_REFUSED);
    parlor_match_redo(match, 1, &report);
    assert_int_equal(match->state.ply, 2);
    play("a2-b2");
    assert_int_equal(match->state.length, 3);
}

TEST(a_save_keeps_options_start_players_and_resignation) {
    open_game("kriegspiel-junior-3",
              "options: {Doublets: No}\nstart: {phase: war, dice: [3, 4], pieces: {metz: berlin C, rouen: "
              "paris I, sens: paris I, meaux: paris I}, turn: berlin}");
    play("3:metz-trier");
    assert_true(parlor_match_set_player(match, 0, "human", &report));
    assert_int_equal(parlor_match_resign(match, 2, &report), PARLOR_PLAYED);
    uint64_t hash = match->state.hash;
    assert_true(parlor_match_save(match, "s.yaml", &report));
    assert_true(try_open("s.yaml"));
    assert_clean();
    assert_true(match->state.hash == hash);
    assert_string_equal(match->state.headline, "Berlin resigns. Paris and Brussels win");
    assert_string_equal(parlor_match_player(match, 0), "human");
    assert_contains(contents("s.yaml"), "doublets: false");
    parlor_match_undo(match, 1, &report);
    assert_int_equal(match->state.turn, 2);
}

TEST(a_save_under_changed_rules_says_so) {
    open_lua(STEPS, "moves: [a1-a2]");
    assert_true(parlor_match_save(match, "s.yaml", &report));
    put("g.lua", "-- Only a comment.\n" STEPS);
    assert_true(try_open("s.yaml"));
    assert_clean();
    put("g.lua", STEPS "game:move 'wait' {}");
    assert_true(try_open("s.yaml"));
    assert_contains(diagnostics(), "warning: the rules of `g` have changed");
    put("g.lua", STEPS "game:forbid 'f' { onto = row(2) }");
    assert_false(try_open("s.yaml"));
    assert_contains(diagnostics(), "error: move 1, a1-a2: that move is forbidden (rule `f`)");
}

TEST(a_save_and_its_ruleset_can_be_moved_together) {
    open_lua(STEPS, "");
    assert_true(parlor_match_save(match, "s.yaml", &report));
    assert_contains(contents("s.yaml"), "game: ./g.yaml");
}

TEST(saving_spoils_no_other_file) {
    open_lua(STEPS, "moves: [a1-a2]");
    assert_true(parlor_match_save(match, "other.yaml", &report));
    open_lua(STEPS, "moves: [a1-b1]");
    put("notes.txt", "my notes");
    const char *paths[] = {"other.yaml", "notes.txt", "g.yaml", "r.yaml", ".", "/dev/null", "nowhere/s.yaml"};
    for (size_t i = 0; i < COUNT(paths); i++) {
        assert_false(parlor_match_save(match, paths[i], &report));
        assert_contains(diagnostics(), "cannot save to");
    }
    assert_contains(contents("other.yaml"), "a1-a2");
    assert_string_equal(contents("notes.txt"), "my notes");
}

TEST(saving_keeps_a_link_and_the_files_permissions) {
    struct stat status;
    open_lua(STEPS, "");
    put("real.yaml", "");
    assert_int_equal(chmod("real.yaml", 0600) | symlink("real.yaml", "link.yaml"), 0);
    assert_true(parlor_match_save(match, "link.yaml", &report));
    play("a1-a2");
    assert_true(parlor_match_save(match, "link.yaml", &report));
    assert_contains(contents("real.yaml"), "a1-a2");
    assert_int_equal(stat("real.yaml", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(reload_replays_under_the_new_rules_or_changes_nothing) {
    open_lua(STEPS, "moves: [a1-a2, e5-e4, a2-a3]");
    put("g.lua", STEPS "game:move 'wait' {}");
    assert_true(parlor_match_reload(match, false, &report));
    assert_contains(legal(), "wait");
    put("g.lua", STEPS "game:move 'wait' {");
    assert_false(parlor_match_reload(match, false, &report));
    put("g.lua", STEPS "game:forbid 'f' { onto = row(3) }");
    assert_false(parlor_match_reload(match, false, &report));
    assert_contains(diagnostics(), "the new rules refuse move 3");
    assert_contains(legal(), "wait");
    assert_true(parlor_match_reload(match, true, &report));
    assert_int_equal(match->state.ply, 2);
}

TEST(a_move_whose_hook_fails_changes_nothing) {
    open_lua(STEPS
             "game:trigger 't' { onto = spots 'b2', effect = { clear(enemy), function() error 'no' end } }",
             "");
    uint64_t hash = match->state.hash;
    assert_int_equal(parlor_match_play(match, "a1-b2", &report), PARLOR_FAILED);
    assert_contains(diagnostics(), "g.lua:3:");
    assert_true(match->state.hash == hash);
    play("a1-a2");
}

int main(void) {
    const struct CMUnitTest all[] = {
        WITH_MATCH(neither_undo_nor_reopening_gives_a_fresh_throw),
        WITH_MATCH(undo_and_redo_go_between_a_players_own_moves),
        WITH_MATCH(a_save_keeps_options_start_players_and_resignation),
        WITH_MATCH(a_save_under_changed_rules_says_so),
        WITH_MATCH(a_save_and_its_ruleset_can_be_moved_together),
        WITH_MATCH(saving_spoils_no_other_file),
        WITH_MATCH(saving_keeps_a_link_and_the_files_permissions),
        WITH_MATCH(reload_replays_under_the_new_rules_or_changes_nothing),
        WITH_MATCH(a_move_whose_hook_fails_changes_nothing),
    };
    return cmocka_run_group_tests(all, NULL, NULL);
}
