#include "../support/testing.h"

#include "base/text.h"
#include "board/build.h"

static Arena arena;

static Board grid(BoardShape shape, int columns, int rows, const Word *missing) {
    Board board = {.shape = shape, .columns = columns, .rows = rows, .first_row = 1};
    assert_true(board_build_grid(&arena, &board, missing));
    return board;
}

static Board graph(const Road *roads, int road_count) {
    static const char *const NAMES[] = {"a", "B", "c", "d", "e"};
    Board board = {.size = 5, .names = NAMES, .roads = roads, .road_count = road_count};
    assert_true(board_build_graph(&arena, &board));
    return board;
}

/* Each ray's spots, with `|` after each ray. */
static void assert_rays(const Board *board, const char *name, const char *expected) {
    Text text = {0};
    int spot = board_find_spot(board, name);
    for (int ray = board->first_ray[spot]; ray < board->first_ray[spot + 1]; ray++) {
        for (const Spot *at = board->rays[ray]; *at != NO_SPOT; at++) text_add(&text, board->names[*at]);
        text_add(&text, "|");
    }
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

static int neighbour_count(const Board *board, const char *name) {
    int spot = board_find_spot(board, name);
    return board->first_neighbour[spot + 1] - board->first_neighbour[spot];
}

TEST(columns_are_lettered_as_in_a_spreadsheet) {
    static const struct {
        int column;
        const char *name;
    } CASES[] = {{0, "a"}, {25, "z"}, {26, "aa"}, {27, "ab"}, {701, "zz"}, {702, "aaa"}, {4095, "fan"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char name[4];
        board_column_name(CASES[i].column, name);
        assert_string_equal(name, CASES[i].name);
    }
}

TEST(square_rays_go_clockwise_from_north) {
    Board board = grid(BOARD_SQUARE, 4, 4, NULL);
    assert_rays(&board, "b2", "b3b4|c3d4|c2d2|c1|b1|a1|a2|a3|");
    assert_rays(&board, "a1", "a2a3a4|b2c3d4|b1c1d1||||||");
    assert_int_equal(neighbour_count(&board, "a1"), 3);
    Point corner = board.places[board_find_spot(&board, "B1")];
    assert_true(corner.x == 1 && corner.y == 3);
    arena_free(&arena);
}

TEST(a_missing_square_ends_a_ray) {
    Word missing[1] = {1 << 2};
    Board board = grid(BOARD_SQUARE, 5, 1, missing);
    assert_int_equal(board.size, 5);
    assert_int_equal(board.spot_count, 4);
    assert_int_equal(board_find_spot(&board, "c1"), NO_SPOT);
    assert_int_equal(board_spot_at(&board, 2, 0), NO_SPOT);
    assert_int_equal(board_spot_at(&board, 5, 0), NO_SPOT);
    assert_rays(&board, "a1", "||b1||||||");
    assert_rays(&board, "d1", "||e1||||||");
    uint16_t islands[5];
    assert_int_equal(board_islands(&board, islands), 2);
    assert_memory_equal(islands, ((uint16_t[]){1, 1, 0, 2, 2}), sizeof islands);
    arena_free(&arena);
}

TEST(a_hex_has_six_neighbours_each_one_away) {
    Board board = grid(BOARD_HEX, 3, 3, NULL);
    assert_rays(&board, "b2", "|b3|c2|c1||b1|a2|a3|");
    int centre = board_find_spot(&board, "b2");
    for (int i = board.first_neighbour[centre]; i < board.first_neighbour[centre + 1]; i++) {
        Point near = board.places[board.neighbours[i]];
        double x = near.x - board.places[centre].x, y = near.y - board.places[centre].y;
        assert_float_equal(x * x + y * y, 1, 1e-6);
    }
    arena_free(&arena);
}

TEST(every_spot_of_the_largest_grid_is_found_by_name) {
    Board board = grid(BOARD_SQUARE, 64, 64, NULL);
    for (int spot = 0; spot < MAX_SPOTS; spot++)
        assert_int_equal(board_find_spot(&board, board.names[spot]), spot);
    Word corner[MAX_WORDS] = {1};
    uint16_t steps[MAX_SPOTS];
    board_distances(&board, corner, steps);
    assert_int_equal(steps[board_find_spot(&board, "bl64")], 63);
    assert_int_equal(steps[board_find_spot(&board, "c9")], 8);
    arena_free(&arena);
}

TEST(a_road_gives_a_ray_each_way_and_a_neighbour_counts_once) {
    const Road roads[] = {{(Spot[]){0, 1, 2, 3}, 4}, {(Spot[]){1, 2}, 2}};
    Board board = graph(roads, 2);
    assert_rays(&board, "b", "cd|a|c|");
    assert_rays(&board, "d", "cBa|");
    assert_rays(&board, "e", "");
    assert_int_equal(neighbour_count(&board, "b"), 2);
    uint16_t steps[5];
    board_distances(&board, (Word[]){1 | 1 << 3}, steps);
    assert_memory_equal(steps, ((uint16_t[]){0, 1, 1, 0, UNREACHABLE}), sizeof steps);
    arena_free(&arena);
}

TEST(no_ray_of_a_ring_comes_back_to_its_start) {
    const Road ring = {(Spot[]){0, 1, 2, 3, 0}, 5};
    Board board = graph(&ring, 1);
    assert_rays(&board, "a", "Bcd|d|");
    assert_rays(&board, "d", "cBa|a|");
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columns_are_lettered_as_in_a_spreadsheet),
        cmocka_unit_test(square_rays_go_clockwise_from_north),
        cmocka_unit_test(a_missing_square_ends_a_ray),
        cmocka_unit_test(a_hex_has_six_neighbours_each_one_away),
        cmocka_unit_test(every_spot_of_the_largest_grid_is_found_by_name),
        cmocka_unit_test(a_road_gives_a_ray_each_way_and_a_neighbour_counts_once),
        cmocka_unit_test(no_ray_of_a_ring_comes_back_to_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
