/* Each set means what the manual says, by both evaluators. */
#include "../support/playing.h"

/*  5  .  .  .  .  bK
 *  4  .  .  .  .  .
 *  3  .  bP .  .  .      b3 is a blue pawn on a red king
 *  2  .  rP .  .  .
 *  1  rP rP rK .  .  */
#define START                                                                                                \
    "start:\n  pieces: {a1: red P, b1: red P tired, c1: red K age=3, b2: red P, b3: [red K, blue P], e5: "   \
    "blue K}\n"                                                                                              \
    "  hands: {red: [P, P]}\n  dice: [2, 2, 5]\n  variables: {red.score: 2, d4.trap: true, flag: e1}\n"

#define DECLARATIONS                                                                                         \
    "game:variable 'tired' { per = 'piece' }\ngame:variable 'age' { per = 'piece', initial = 0 }\n"          \
    "game:variable 'score' { per = 'side', initial = 0 }\ngame:variable 'trap' { per = 'spot' }\n"           \
    "game:variable 'flag' { type = 'spot' }\ngame:phase 'play'\n"

static const char *spots_of(const char *set, const char *turn) {
    open_lua(format(DECLARATIONS "game:move 'pick' { from = %s }", set), format(START "  turn: %s", turn));
    return strcmp(legal(), "skip") == 0 ? "" : legal();
}

#define assert_set(set, spots) assert_string_equal(spots_of(set, "red"), spots)
#define assert_test(test, holds) assert_set("spots 'a1' & (" test ")", (holds) ? "a1" : "")

TEST(pieces_and_stacks) {
    assert_set("mine", "a1 b1 b2 c1");
    assert_set("enemy", "b3 e5");
    assert_set("occupied - mine - enemy", "");
    assert_set("stacked", "b3");
    assert_set("height(3)", "");
    assert_set("kind 'K'", "c1 e5");
    assert_set("kind('K', 'P') & row(3)", "b3");
    assert_set("empty & column(2)", "b4 b5");
    assert_string_equal(spots_of("mine", "blue"), "b3 e5");
}

TEST(operators) {
    assert_set("mine & kind 'K' | enemy - stacked", "c1 e5");
    assert_set("~(empty | mine)", "b3 e5");
    assert_set("mine - 'a1' - { 'b1', 'b2' }", "c1");
}

TEST(variables_and_attributes) {
    assert_set("has 'tired'", "b1");
    assert_set("mine & has('tired', false)", "a1 b2 c1");
    assert_set("has('age', 2, math.huge)", "c1");
    assert_set("has 'speed'", "a1 b1 b2 b3");
    assert_set("has('speed', 0)", "c1 e5");
    assert_set("has 'trap' | has 'flag'", "d4 e1");
    assert_test("has('score', 2)", true);
    assert_test("of('enemies', has 'score')", false);
    assert_test("has('flag', 'e1')", true);
}

TEST(parts_of_the_board) {
    assert_set("zone 'keep'", "c3 c4");
    assert_set("rank(2) & edge 'right'", "e2");
    assert_string_equal(spots_of("rank(2) & edge 'right'", "blue"), "a4");
    assert_string_equal(spots_of("edge 'north' & edge 'west'", "blue"), "a5");
    assert_set("of('anyone', rank(1) & edge 'left')", "a1 e5");
    assert_set("by_side { red = spots 'a2', blue = spots 'a3' }", "a2");
    assert_set("of('blue', mine & kind 'K')", "e5");
}

TEST(neighbourhoods) {
    assert_set("next_to(enemy & kind 'K')", "d4 d5 e4");
    assert_set("next_to(mine, 3)", "a2 b1 b2 c2");
    assert_set("next_to(spots 'a5')", "a4 b4 b5");
    assert_set("within(1, enemy & kind 'K')", "d4 d5 e4 e5");
    assert_set("reach(mine & kind 'K', { slide = 'diagonal' })", "b2 d2 e3");
    assert_set("reach(mine & kind 'K', { slide = 'northwest', through = anywhere })", "a3 b2");
    assert_set("reach(spots 'a1', { leap = { { 1, 2 }, any_way = true } })", "b3 c2");
    assert_set("reach(spots 'b2', { slide = { directions = 'east', exactly = 'speed' } })", "d2");
    assert_set("reach(spots 'a1', { route = { exactly = 3, directions = 'orthogonal' } })", "a4 b3");
    assert_string_equal(spots_of("reach(mine, { step = 'forward' })", "blue"), "b2 e4");
}

TEST(lines_and_connection) {
    assert_set("(row(5) | lines(3, mine)) & kind 'K'", "c1 e5");
    assert_set("~(row(1) - lines(3, mine)) & row(1)", "a1 b1 c1");
    assert_set("occupied - (column(1) | next_to(enemy))", "b1 b3 c1 e5");
    assert_set("lines(3, mine)", "a1 b1 c1");
    assert_set("lines(3, occupied, 'north')", "b1 b2 b3");
    assert_set("lines(4, occupied)", "");
    assert_set("connected(occupied, spots 'b3')", "a1 b1 b2 b3 c1");
    assert_set("connected(mine - 'b1', spots 'a1', 'orthogonal')", "a1");
    assert_set("connected(occupied, spots 'b2', 'north')", "b2 b3");
}

TEST(tests) {
    assert_test("some(enemy) & none(mine & stacked) & at_least(4, mine)", true);
    assert_test("at_least(5, mine)", false);
    assert_test("in_hand(2, 'P') - in_hand(1, 'K') - of('enemies', in_hand())", true);
    assert_test("dice_left(3) & dice_alike(2) & in_phase 'play'", true);
    assert_test("dice_alike(3) | dice_left(4)", false);
}

TEST(functions) {
    assert_set("mine & where(function(pos, spot) return pos:piece(spot).speed == 0 end)", "c1");
    assert_set("next_to(enemy & where(function(pos, spot) return pos:piece(spot).kind == 'K' end))",
               "d4 d5 e4");
    assert_set("computed(function(pos) return { pos:get 'flag', 'a5' } end)", "a5 e1");
    assert_set("computed(function() return stacked end)", "b3");
    assert_test("holds(function(pos) return pos:count(mine) == 4 and pos:count(mine, 'blue') == 2 end)",
                true);
}

/* Sets of one word, of two and of many have code of their own. */
TEST(shifts_on_boards_of_every_size) {
    const int sizes[][2] = {{8, 8}, {11, 11}, {70, 1}, {9, 14}, {20, 20}, {130, 5}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        put_game(format("board: {grid: {columns: %d, rows: %d}}\n", sizes[i][0], sizes[i][1]),
                 "game:start 's' { effect = function(pos) for index, spot in ipairs(board:spots()) do\n"
                 "  if index * index % 7 < 2 or index % 11 == 0 then pos:put('P', spot, index % 5 == 0 and "
                 "'blue' or 'red') end\n"
                 "end end }\n"
                 "game:move 'a' { from = lines(3, occupied), notation = 'a:{to}' }\n"
                 "game:move 'b' { from = connected(occupied, edge 'east'), notation = 'b/{to}' }\n"
                 "game:move 'c' { from = reach(enemy, { slide = { at_least = 2 } }), notation = 'c={to}' }\n"
                 "game:move 'd' { leap = { { 1, 2 }, { 0, 3 }, any_way = true }, from = column(2) }\n"
                 "game:move 'e' { slide = { up_to = 3 }, from = column(5), notation = '{from}>{to}' }");
        open_game("g.yaml", "");
        assert_contains(legal(), "c=");
    }
}

TEST(a_road_is_a_line_and_a_hex_has_six_neighbours) {
    put_game("board: {spots: {a: [0, 0], b: [1, 0], c: [2, 0], d: [1, 1]}, roads: [[a, b, c], [b, d]]}\n",
             "game:move 'pick' { from = lines(3, anywhere) }");
    open_game("g.yaml", "");
    assert_string_equal(legal(), "a b c");
    put_game("board: {grid: {shape: hex, columns: 3, rows: 3}}\n",
             "game:move 'pick' { from = next_to(spots 'b2') }");
    open_game("g.yaml", "");
    assert_string_equal(legal(), "a2 a3 b1 b3 c1 c2");
}

int main(void) {
    const struct CMUnitTest all[] = {
        WITH_MATCH(pieces_and_stacks),
        WITH_MATCH(operators),
        WITH_MATCH(variables_and_attributes),
        WITH_MATCH(parts_of_the_board),
        WITH_MATCH(neighbourhoods),
        WITH_MATCH(lines_and_connection),
        WITH_MATCH(tests),
        WITH_MATCH(functions),
        WITH_MATCH(shifts_on_boards_of_every_size),
        WITH_MATCH(a_road_is_a_line_and_a_hex_has_six_neighbours),
    };
    return cmocka_run_group_tests(all, NULL, NULL);
}
