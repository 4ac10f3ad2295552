/* A variant edits its parent's rules by name, and two variants combine. */
#include "../support/playing.h"

static void open_variant(const char *lua) {
    put_game("", "game:move 'walk' { text = 'Walk.', slide = { directions = 'east', up_to = 3 },\n"
                 "  onto = { empty, need('short', ~column(4), 'too far') } }\n"
                 "game:move 'climb' { like = 'walk', step = 'north' }\nreturn { top = row(2) }");
    put("v.yaml", "format: 1\nextends: g.yaml\nrules: v.lua\n");
    put("v.lua", lua);
    open_game("v.yaml", "start: {pieces: {a1: red P}}");
}

#define assert_variant(lua, moves) (open_variant(lua), assert_string_equal(legal(), moves))

TEST(each_kind_of_edit) {
    assert_variant("", "a1-a2 a1-b1 a1-c1");
    assert_variant("game:remove 'walk'", "a1-a2");
    assert_variant("game:remove 'walk.short'", "a1-a2 a1-b1 a1-c1 a1-d1");
    assert_variant("game:change 'walk' { step = 'northeast' }", "a1-a2 a1-b2");
    assert_variant("game:change 'climb' { enabled = false }", "a1-b1 a1-c1");
    assert_variant("game:extend 'climb' { onto = ~parent.top }", "a1-b1 a1-c1");
    assert_variant("game:replace 'climb' { fly = true, onto = spots 'd4' }", "a1-b1 a1-c1 a1-d4");
    assert_variant("game:forbid 'f' { onto = column(1, 2) }", "a1-c1");
    assert_variant("game:change 'walk' { onto = wrap(function(old) return old - 'b1' end) }", "a1-a2 a1-c1");
}

TEST(a_change_reaches_the_rules_that_are_like_it_once) {
    assert_variant("game:change 'walk.short' { test = ~parent.top }", "a1-b1 a1-c1 a1-d1");
    assert_variant("game:change '*.short' { test = wrap(function(old) return ~old end), note = 'Turned.' }",
                   "a1-d1");
    assert_string_equal(parlor_match_rule(match, 0)->text, "Walk. Turned.");
    assert_contains(refusal("a1-a2"), "too far");
}

TEST(rules_take_their_places_and_changes_are_listed) {
    open_variant("game:note 'n' { text = 'Hello.', before = 'climb' }\ngame:remove 'walk.short'");
    assert_string_equal(parlor_match_rule(match, 1)->name, "n");
    assert_string_equal(parlor_match_change(match, 0)->text, "adds `n`: Hello.");
    assert_string_equal(parlor_match_change(match, 1)->text, "removes `walk.short`");
    assert_null(parlor_match_change(match, 2));
}

TEST(the_bundled_house_rules_combine_in_either_order) {
    const char *orders[] = {"kriegspiel-junior-flanking, kriegspiel-junior-columns",
                            "kriegspiel-junior-columns, kriegspiel-junior-flanking"};
    for (size_t i = 0; i < COUNT(orders); i++) {
        put("both.yaml", format("format: 1\nextends: [%s]\n", orders[i]));
        open_game("both.yaml",
                  "start: {phase: war, dice: [3], pieces: {metz1: paris I, metz3: paris I, meaux: paris I, "
                  "metz: berlin I, metz5: berlin I}}");
        play("3:meaux-metz");
        assert_string_equal(pieces_at("metz"), "paris I marched");
    }
    put("all.yaml", "format: 1\nextends: [yale-harvard-forward-pass, yale-harvard-three-touchdowns, "
                    "yale-harvard-short-holds]\noptions: {holding: false}\n");
    open_game("all.yaml", "start: {phase: play, pieces: {g13: yale 3 ball, g16: yale 4}}");
    play("g13/g16-g20");
    assert_string_equal(match->state.headline, "Harvard to place a piece");
}

int main(void) {
    const struct CMUnitTest all[] = {
        WITH_MATCH(each_kind_of_edit),
        WITH_MATCH(a_change_reaches_the_rules_that_are_like_it_once),
        WITH_MATCH(rules_take_their_places_and_changes_are_listed),
        WITH_MATCH(the_bundled_house_rules_combine_in_either_order),
    };
    return cmocka_run_group_tests(all, NULL, NULL);
}
