/* How pieces and stacks are written, on the board and in the legend. */
#include "../support/testing.h"

#include "picture.h"
#include "stage.h"

#define ROW_OF_FOUR "grid: {columns: 4, rows: 1}"
#define TRACK "spots: {1: [0, 0], 2: [1, 0], 10: [2, 0], 24: [3, 0]}\nroads: [[1, 2, 10, 24]]"

static Stage *with_checkers(const char *board) {
    Stage *stage = stage_new(board, "White Black");
    stage->spec.sides[0].glyph = "O";
    stage_kind(stage, "checker", "C");
    return stage;
}

static Stage *with_seeds(const char *board) {
    Stage *stage = stage_new(board, "South North");
    stage_kind(stage, "seed", "o")->neutral = true;
    return stage;
}

static void heap(Stage *stage, const char *spot, int height, int side, int kind) {
    for (int i = 0; i < height; i++) stage_put(stage, spot, side, kind);
}

#define assert_lacks(picture, part) assert_int_equal(count_of(picture, part), 0)

TEST(a_games_only_kind_is_shown_by_its_side_alone) {
    Stage *stage = with_checkers(ROW_OF_FOUR);
    stage_put(stage, "a1", 0, 0);
    stage_put(stage, "b1", 1, 0);
    const char *picture = stage_draw(stage, ASCII_SCREEN);
    assert_contains(picture, "| O | B | . |");
    assert_contains(picture, "B Black");
    assert_lacks(picture, "C");
    stage_free(stage);
}

TEST(a_neutral_piece_has_no_sides_glyph_or_colour) {
    Stage *stage = with_seeds(ROW_OF_FOUR);
    stage->scene.turn = -1;
    stage_put(stage, "a1", 0, 0);
    const char *picture = stage_draw(stage, ASCII_SCREEN);
    assert_contains(picture, "| o | . |");
    assert_contains(picture, "o seed");
    assert_lacks(picture, "o South");
    assert_int_equal(count_of(stage_draw(stage, COLOR_SCREEN), ";5;26m"), 1); /* in the list of sides */
    stage_free(stage);
}

TEST(a_neutral_piece_is_listed_apart_and_never_looks_like_a_sides) {
    Stage *stage = with_checkers(TRACK);
    stage_kind(stage, "wall", "O")->neutral = true;
    stage_put(stage, "1", 0, 0);
    stage_put(stage, "2 24", 0, 1);
    const char *picture = stage_draw(stage, ASCII_SCREEN);
    assert_contains(picture, "W-------O-------o-------O");
    assert_contains(picture, "W White  1\n");
    assert_contains(picture, "wall at 2 24\n");
    assert_contains(picture, "O wall");
    stage_free(stage);
}

TEST(like_pieces_are_counted_in_place_and_mixed_ones_in_a_note) {
    Stage *stage = with_checkers(ROW_OF_FOUR);
    heap(stage, "a1", 5, 0, 0);
    heap(stage, "b1", 12, 1, 0);
    stage_put(stage, "c1", 0, 0);
    stage_put(stage, "c1", 1, 0);
    const char *picture = stage_draw(stage, ASCII_SCREEN);
    assert_contains(picture, "| O5  | B12 | B+  |");
    assert_contains(picture, "+ c1: B on top of O");
    assert_int_equal(count_of(picture, "1:"), 1);
    assert_contains(picture, "O5 checker x5");
    stage_free(stage);
}

TEST(heaps_of_the_only_neutral_kind_are_plain_numbers) {
    Stage *stage = with_seeds(ROW_OF_FOUR "\nzones: {pits: [a1..d1]}");
    stage_look(stage, "pits", (ZoneLook){.label = "pit", .shape = ZONE_RING, .side = 0});
    heap(stage, "a1", 4, 0, 0);
    heap(stage, "b1", 1, 0, 0);
    heap(stage, "c1", 23, 0, 0);
    const char *picture = stage_draw(stage, PLAIN_SCREEN);
    assert_contains(picture, "│ 4  │ 1  │ 23 │ ◎  │");
    assert_contains(picture, "pit a1 to d1");
    assert_lacks(picture, "o seed");
    stage_kind(stage, "stone", "s")->neutral = true;
    assert_contains(stage_draw(stage, PLAIN_SCREEN), "│◎o4  │◎o   │◎o23 │");
    stage_free(stage);
}

TEST(a_count_is_kept_apart_from_a_numbered_piece) {
    Stage *stage = stage_new(ROW_OF_FOUR, "White Black");
    stage_kind(stage, "3", "3");
    stage_kind(stage, "4", "4");
    heap(stage, "a1", 2, 0, 1);
    assert_contains(stage_draw(stage, PLAIN_SCREEN), "│ w4×2 │");
    stage_free(stage);
}

TEST(a_count_never_runs_into_a_name_and_lists_go_by_number) {
    Stage *stage = with_checkers(TRACK);
    heap(stage, "24", 12, 0, 0);
    stage_put(stage, "10 2 1", 0, 0);
    stage_highlight(stage, "24 10 2");
    const char *picture = stage_draw(stage, ASCII_SCREEN);
    char after = strstr(picture, "[O12]")[5];
    assert_true(after == ' ' || after == '\n');
    assert_contains(picture, "O White  1 2 10 24\n");
    assert_contains(picture, "[ ] 2 10 24\n");
    stage_free(stage);
}

TEST(the_legend_explains_only_what_shows) {
    Stage *stage = with_checkers(ROW_OF_FOUR "\nzones: {start: [a1]}");
    stage_kind(stage, "king", "K");
    stage_look(stage, "start", (ZoneLook){.label = "start", .shape = ZONE_DOT, .side = -1});
    stage_trail(stage, "b1", "b1");
    const char *picture = stage_draw(stage, PLAIN_SCREEN);
    assert_contains(picture, "∘ start");
    assert_contains(picture, "◆ last move");
    assert_lacks(picture, "checker");
    stage_put(stage, "a1 b1", 0, 0);
    picture = stage_draw(stage, PLAIN_SCREEN);
    assert_contains(picture, "C checker");
    assert_contains(picture, " > last move");
    assert_lacks(picture, "start");
    assert_lacks(picture, "king");
    stage_free(stage);
}

TEST(a_graph_gets_a_background_only_for_black_or_white_pieces) {
    Stage *stage = with_checkers(TRACK);
    assert_lacks(stage_draw(stage, COLOR_SCREEN), "48;5;180m");
    stage->spec.sides[1].color = (Color){.given = true};
    assert_contains(stage_draw(stage, COLOR_SCREEN), "48;5;180m");
    stage_free(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_games_only_kind_is_shown_by_its_side_alone),
        cmocka_unit_test(a_neutral_piece_has_no_sides_glyph_or_colour),
        cmocka_unit_test(a_neutral_piece_is_listed_apart_and_never_looks_like_a_sides),
        cmocka_unit_test(like_pieces_are_counted_in_place_and_mixed_ones_in_a_note),
        cmocka_unit_test(heaps_of_the_only_neutral_kind_are_plain_numbers),
        cmocka_unit_test(a_count_is_kept_apart_from_a_numbered_piece),
        cmocka_unit_test(a_count_never_runs_into_a_name_and_lists_go_by_number),
        cmocka_unit_test(the_legend_explains_only_what_shows),
        cmocka_unit_test(a_graph_gets_a_background_only_for_black_or_white_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
