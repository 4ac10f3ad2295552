/* What the War Game asks of its bundled map, one requirement a test. */
#include "../support/testing.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>

#include "load/files.h"

enum { CITIES = 4, MOBILIZE_WITHIN = 8, ARMY = 10, MOST_SPOTS = 300 };

/* Each city's opposite is two further on. */
static const char *const CITY_NAMES[CITIES] = {"paris", "brussels", "berlin", "vienna"};

static Arena arena;
static Report report;
static const Board *board;

/* NO_SPOT after the last. */
static int neighbour(int spot, int index) {
    index += board->first_neighbour[spot];
    return index < board->first_neighbour[spot + 1] ? board->neighbours[index] : NO_SPOT;
}

#define FOR_EACH_NEIGHBOUR(other, spot)                                                                      \
    for (int other = neighbour(spot, 0), seen_##other = 1; (other) != NO_SPOT;                               \
         (other) = neighbour(spot, seen_##other++))

static int load_map(void **state __attribute__((unused))) {
    board = board_load(&arena, (Reference){.name = PROJECT_ROOT "/boards/western-front.yaml"}, &report);
    return board && board->size <= MOST_SPOTS ? 0 : -1;
}

static int free_map(void **state __attribute__((unused))) {
    arena_free(&arena);
    parlor_report_clear(&report);
    return 0;
}

static const Zone *zone(const char *name) {
    const Zone *found = board_find_zone(board, name);
    assert_non_null(found);
    return found;
}

static int spot_named(const char *name) {
    int spot = board_find_spot(board, name);
    if (spot == NO_SPOT) fail_msg("there is no spot %s", name);
    return spot;
}

static int degree(int spot) {
    return board->first_neighbour[spot + 1] - board->first_neighbour[spot];
}

static bool joined(int a, int b) {
    FOR_EACH_NEIGHBOUR(other, a) {
        if (other == b) return true;
    }
    return false;
}

static bool is_gold(int spot) {
    for (int city = 0; city < CITIES; city++)
        if (set_has(zone(CITY_NAMES[city])->set, spot)) return true;
    return false;
}

TEST(loads_without_a_warning) {
    assert_int_equal(report.count, 0);
    assert_int_equal(board->shape, BOARD_GRAPH);
}

TEST(has_200_to_300_spots_and_no_dead_end) {
    assert_in_range(board->spot_count, 200, MOST_SPOTS);
    uint16_t steps[MOST_SPOTS];
    board_distances(board, zone("paris")->set, steps);
    FOR_EACH_SPOT (spot, board->all, board->words) {
        assert_int_not_equal(steps[spot], UNREACHABLE);
        assert_in_range(degree(spot), 2, 5);
    }
}

TEST(a_town_is_named_as_it_is_labelled) {
    FOR_EACH_SPOT (spot, board->all, board->words) {
        const char *label = board->labels[spot], *name = board->names[spot];
        if (!label) continue;
        assert_in_range(strlen(name), 3, 10);
        for (; *name; name++) {
            uint32_t letter = 0;
            label += utf8_decode(label, strlen(label), &letter);
            assert_true(islower((unsigned char)*name));
            if (letter < 0x80) assert_int_equal(tolower((int)letter), *name);
        }
        assert_string_equal(label, "");
    }
}

TEST(a_road_spot_is_numbered_away_from_its_town) {
    FOR_EACH_SPOT (spot, board->all, board->words) {
        if (board->labels[spot] || is_gold(spot)) continue;
        char name[MAX_NAME_LENGTH + 1];
        int last = snprintf(name, sizeof name, "%s", board->names[spot]) - 1;
        assert_in_range(name[last], '1', '9');
        name[last]--;
        int previous = board_find_spot(board, name);
        name[last] = '\0';
        int town = spot_named(name), towns_beside = 0;
        assert_non_null(board->labels[town]);
        assert_true(joined(spot, town) || (previous != NO_SPOT && joined(spot, previous)));
        /* Between two towns, a picture could not show which it is named after. */
        FOR_EACH_NEIGHBOUR(other, spot) towns_beside += board->labels[other] != NULL;
        assert_in_range(towns_beside, 0, 1);
    }
}

TEST(every_junction_is_a_town_or_a_capital) {
    FOR_EACH_SPOT (spot, board->all, board->words)
        if (degree(spot) > 2 && !is_gold(spot)) assert_non_null(board->labels[spot]);
}

static double side_of(Point a, Point b, Point p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static bool segments_cross(Point a, Point b, Point c, Point d) {
    return side_of(a, b, c) * side_of(a, b, d) < -1e-6 && side_of(c, d, a) * side_of(c, d, b) < -1e-6;
}

static double distance_to_segment(Point p, Point a, Point b) {
    double dx = b.x - a.x, dy = b.y - a.y;
    double share = fmax(0, fmin(1, ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy)));
    return hypot(p.x - a.x - share * dx, p.y - a.y - share * dy);
}

TEST(roads_neither_cross_nor_graze_a_spot) {
    const Point *at = board->places;
    FOR_EACH_SPOT (a, board->all, board->words) FOR_EACH_NEIGHBOUR(b, a) {
            FOR_EACH_SPOT (c, board->all, board->words) {
                if (c == a || c == b) continue;
                assert_true(distance_to_segment(at[c], at[a], at[b]) >= 20);
                FOR_EACH_NEIGHBOUR(d, c) assert_false(segments_cross(at[a], at[b], at[c], at[d]));
            }
        }
}

TEST(each_capital_is_a_triangle) {
    for (int city = 0; city < CITIES; city++) {
        const Zone *gold = zone(CITY_NAMES[city]);
        assert_int_equal(gold->count, 3);
        for (int i = 0; i < 3; i++) {
            char name[MAX_NAME_LENGTH];
            snprintf(name, sizeof name, "%s%d", gold->name, i + 1);
            assert_string_equal(board->names[gold->spots[i]], name);
            assert_true(joined(gold->spots[i], gold->spots[(i + 1) % 3]));
        }
    }
}

TEST(each_gold_spot_has_a_road_of_its_own) {
    FOR_EACH_SPOT (spot, board->all, board->words) {
        int gold_beside = 0;
        FOR_EACH_NEIGHBOUR(other, spot) gold_beside += is_gold(other);
        if (is_gold(spot))
            assert_true(degree(spot) > gold_beside);
        else
            assert_in_range(gold_beside, 0, 1);
    }
}

static Point centre(void) {
    Point sum = {0};
    FOR_EACH_SPOT (spot, board->all, board->words)
        sum = (Point){sum.x + board->places[spot].x, sum.y + board->places[spot].y};
    return (Point){sum.x / board->spot_count, sum.y / board->spot_count};
}

TEST(the_capitals_are_in_their_corners) {
    Point middle = centre();
    for (int city = 0; city < CITIES; city++) {
        Point at = board->places[zone(CITY_NAMES[city])->spots[0]];
        assert_int_equal(at.x > middle.x, city >= 2);
        assert_int_equal(at.y < middle.y, city == 1 || city == 2);
    }
}

TEST(six_forts_include_strassburg_and_cologne) {
    const Zone *forts = zone("forts");
    assert_int_equal(forts->count, 6);
    assert_true(set_has(forts->set, spot_named("strassburg")));
    assert_true(set_has(forts->set, spot_named("cologne")));
    for (int i = 0; i < forts->count; i++) assert_non_null(board->labels[forts->spots[i]]);
}

static bool is_bridge(int a, int b) {
    const Scenery *river = &board->scenery[0];
    assert_int_equal(river->type, SCENERY_RIVER);
    assert_string_equal(river->name, "Rhine");
    int crossings = 0;
    /* The nudge keeps a bend of the river from lying exactly on a road. */
    for (int i = 1; i < river->point_count; i++) {
        Point from = river->points[i - 1], to = river->points[i];
        crossings += segments_cross(board->places[a], board->places[b], (Point){from.x + 0.3, from.y + 0.1},
                                    (Point){to.x + 0.3, to.y + 0.1});
    }
    return crossings % 2;
}

/* Adds to `reached` every spot that can be reached from `spot` without entering it. */
static void flood(Word *reached, int spot, bool over_bridges) {
    set_add(reached, spot);
    FOR_EACH_NEIGHBOUR(other, spot) {
        if (!set_has(reached, other) && (over_bridges || !is_bridge(spot, other)))
            flood(reached, other, over_bridges);
    }
}

TEST(the_river_parts_the_allies_from_their_enemies) {
    Word west[MAX_WORDS] = {0};
    flood(west, spot_named("paris1"), false);
    for (int city = 0; city < CITIES; city++)
        assert_int_equal(sets_meet(west, zone(CITY_NAMES[city])->set, board->words), city < 2);
}

TEST(there_are_more_bridges_than_forts) {
    int bridges = 0;
    FOR_EACH_SPOT (spot, board->all, board->words)
        FOR_EACH_NEIGHBOUR(other, spot) bridges += other > spot && is_bridge(spot, other);
    assert_true(bridges > zone("forts")->count);
}

TEST(with_every_fort_held_each_capital_still_reaches_the_others) {
    Word reached[MAX_WORDS] = {0};
    set_copy(reached, zone("forts")->set, board->words);
    flood(reached, spot_named("paris1"), true);
    for (int city = 0; city < CITIES; city++)
        for (int i = 0; i < 3; i++) assert_true(set_has(reached, zone(CITY_NAMES[city])->spots[i]));
}

static void mobilization_area(int city, Word *area) {
    uint16_t steps[MOST_SPOTS];
    board_distances(board, zone(CITY_NAMES[city])->set, steps);
    set_clear(area, MAX_WORDS);
    FOR_EACH_SPOT (spot, board->all, board->words)
        if (steps[spot] <= MOBILIZE_WITHIN) set_add(area, spot);
}

TEST(mobilization_areas_neither_share_nor_neighbour_a_spot) {
    for (int city = 0; city < CITIES; city++)
        for (int other_city = 0; other_city < city; other_city++) {
            Word area[MAX_WORDS], other_area[MAX_WORDS];
            mobilization_area(city, area);
            mobilization_area(other_city, other_area);
            assert_false(sets_meet(area, other_area, board->words));
            FOR_EACH_SPOT (spot, area, board->words)
                FOR_EACH_NEIGHBOUR(other, spot) assert_false(set_has(other_area, other));
        }
}

static int open_around(const Word *open, int spot) {
    int count = 1;
    FOR_EACH_NEIGHBOUR(other, spot) count += set_has(open, other);
    return count;
}

/* Whether `pieces` or fewer can be posted so as to leave no open spot. One of them must stand on or beside
 * each open spot, so trying all of those for a single spot misses nothing. */
static bool can_fill(const Word *open, int pieces) {
    int loneliest = NO_SPOT, most = 0;
    FOR_EACH_SPOT (spot, open, board->words) {
        most = open_around(open, spot) > most ? open_around(open, spot) : most;
        if (loneliest == NO_SPOT || open_around(open, spot) < open_around(open, loneliest)) loneliest = spot;
    }
    if (loneliest == NO_SPOT) return true;
    if (pieces * most < set_count(open, board->words)) return false;
    FOR_EACH_SPOT (post, open, board->words) {
        if (post != loneliest && !joined(post, loneliest)) continue;
        Word rest[MAX_WORDS];
        set_copy(rest, open, board->words);
        set_remove(rest, post);
        FOR_EACH_NEIGHBOUR(other, post) set_remove(rest, other);
        if (can_fill(rest, pieces - 1)) return true;
    }
    return false;
}

TEST(each_area_has_room_for_ten_however_badly_they_are_posted) {
    static const int FEWEST_THAT_FILL[] = {19, 14};
    for (int city = 0; city < CITIES; city++) {
        Word area[MAX_WORDS];
        mobilization_area(city, area);
        assert_false(can_fill(area, ARMY - 1));
        assert_false(can_fill(area, FEWEST_THAT_FILL[city % 2] - 1));
        assert_true(can_fill(area, FEWEST_THAT_FILL[city % 2]));
    }
}

static int opposite(int spot, Point middle) {
    Point at = {2 * middle.x - board->places[spot].x, 2 * middle.y - board->places[spot].y};
    FOR_EACH_SPOT (other, board->all, board->words)
        if (hypot(board->places[other].x - at.x, board->places[other].y - at.y) < 1) return other;
    fail_msg("nothing lies opposite %s", board->names[spot]);
    return NO_SPOT;
}

TEST(a_half_turn_keeps_the_roads_and_swaps_the_capitals) {
    Point middle = centre();
    FOR_EACH_SPOT (spot, board->all, board->words) {
        int image = opposite(spot, middle);
        assert_int_equal(opposite(image, middle), spot);
        FOR_EACH_NEIGHBOUR(other, spot) assert_true(joined(image, opposite(other, middle)));
        assert_int_equal(set_has(zone("forts")->set, spot), set_has(zone("forts")->set, image));
        for (int city = 0; city < CITIES; city++)
            assert_int_equal(set_has(zone(CITY_NAMES[city])->set, spot),
                             set_has(zone(CITY_NAMES[(city + 2) % CITIES])->set, image));
    }
}

/* Whether exactly `steps` lead from one spot to another over spots not `taken`, none of them twice. */
static bool has_route(Word *taken, int from, int to, int steps) {
    if (steps == 1) return joined(from, to);
    bool found = false;
    FOR_EACH_NEIGHBOUR(next, from) {
        if (found || next == to || set_has(taken, next)) continue;
        set_add(taken, next);
        found = has_route(taken, next, to, steps - 1);
        set_remove(taken, next);
    }
    return found;
}

/* The leaflet's illustration. Black has the first five, and White the rest. */
static void set_up_example(Word *taken) {
    static const char *const PIECES[] = {"metz1",  "metz2",   "strassburg", "munich", "belfort1",
                                         "trier6", "prague5", "prague4",    "cologne"};
    set_clear(taken, MAX_WORDS);
    for (size_t i = 0; i < sizeof PIECES / sizeof *PIECES; i++) set_add(taken, spot_named(PIECES[i]));
}

static bool reaches(Word *taken, const char *from, const char *to, int steps) {
    return has_route(taken, spot_named(from), spot_named(to), steps);
}

TEST(the_example_has_its_4_and_its_2_3_5) {
    Word taken[MAX_WORDS];
    set_up_example(taken);
    assert_true(reaches(taken, "prague5", "munich", 4));
    assert_false(reaches(taken, "prague4", "munich", 5));
    assert_true(reaches(taken, "prague5", "ulm5", 2));
    assert_true(reaches(taken, "prague5", "ulm6", 3));
    assert_true(reaches(taken, "ulm6", "strassburg", 2));
    set_remove(taken, spot_named("prague5"));
    set_add(taken, spot_named("ulm5"));
    set_add(taken, spot_named("ulm6"));
    assert_true(reaches(taken, "prague4", "munich", 5));
}

TEST(the_example_has_its_9_its_13_from_the_rear_and_its_6) {
    Word taken[MAX_WORDS];
    set_up_example(taken);
    assert_true(reaches(taken, "strassburg", "trier6", 6));
    for (int steps = 1; steps <= 13; steps++)
        assert_int_equal(reaches(taken, "belfort1", "trier6", steps), steps == 9 || steps == 13);
    set_add(taken, spot_named("trier5"));
    assert_false(reaches(taken, "belfort1", "trier6", 9));
    assert_true(reaches(taken, "belfort1", "trier6", 13));
}

TEST(in_the_example_only_the_white_cavalry_s_road_leads_past_strassburg) {
    for (int cavalry_stays = 0; cavalry_stays <= 1; cavalry_stays++) {
        Word reached[MAX_WORDS];
        set_up_example(reached);
        /* The long ways round, north of Cologne. */
        set_add(reached, spot_named("wesel"));
        if (!cavalry_stays) set_remove(reached, spot_named("trier6"));
        flood(reached, spot_named("prague5"), true);
        assert_int_equal(set_has(reached, spot_named("paris1")), !cavalry_stays);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loads_without_a_warning),
        cmocka_unit_test(has_200_to_300_spots_and_no_dead_end),
        cmocka_unit_test(a_town_is_named_as_it_is_labelled),
        cmocka_unit_test(a_road_spot_is_numbered_away_from_its_town),
        cmocka_unit_test(every_junction_is_a_town_or_a_capital),
        cmocka_unit_test(roads_neither_cross_nor_graze_a_spot),
        cmocka_unit_test(each_capital_is_a_triangle),
        cmocka_unit_test(each_gold_spot_has_a_road_of_its_own),
        cmocka_unit_test(the_capitals_are_in_their_corners),
        cmocka_unit_test(six_forts_include_strassburg_and_cologne),
        cmocka_unit_test(the_river_parts_the_allies_from_their_enemies),
        cmocka_unit_test(there_are_more_bridges_than_forts),
        cmocka_unit_test(with_every_fort_held_each_capital_still_reaches_the_others),
        cmocka_unit_test(mobilization_areas_neither_share_nor_neighbour_a_spot),
        cmocka_unit_test(each_area_has_room_for_ten_however_badly_they_are_posted),
        cmocka_unit_test(a_half_turn_keeps_the_roads_and_swaps_the_capitals),
        cmocka_unit_test(the_example_has_its_4_and_its_2_3_5),
        cmocka_unit_test(the_example_has_its_9_its_13_from_the_rear_and_its_6),
        cmocka_unit_test(in_the_example_only_the_white_cavalry_s_road_leads_past_strassburg),
    };
    return cmocka_run_group_tests(tests, load_map, free_map);
}
