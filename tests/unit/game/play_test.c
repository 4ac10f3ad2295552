/* Effects, what hooks can see and do, and the order of turns and events. */
#include "../support/playing.h"

#define VARIABLES "game:variable 'n' { per = 'side', initial = 0 }\ngame:variable 'hot' { per = 'piece' }\n"

/* Red's pawn slides from a1 to a3, over nothing and onto Blue's king. */
static void play_with_effect(const char *effect) {
    open_lua(format(VARIABLES "game:move 'm' { slide = true, onto = ~mine, effect = %s }", effect),
             "start: {pieces: {a1: red P, a3: blue K, e1: red P hot, e5: blue P}}");
    play("a1-a3");
}

TEST(declared_effects) {
    play_with_effect("false");
    assert_string_equal(pieces_at("a3"), "[blue K, red P]");
    play_with_effect("{ capture, become 'K', hand_over 'hot' }");
    assert_string_equal(pieces_at("a3"), "red K hot");
    assert_string_equal(pieces_at("e1"), "red P");
    assert_string_equal(story(), "Red's pawn moves from a1 to a3 and captures Blue's king.");
    play_with_effect("{ clear(stacked), convert(enemy), for_each_side(fill('K', rank(2) & edge 'left')) }");
    assert_string_equal(pieces_at("a3"), "empty");
    assert_string_equal(pieces_at("e5"), "red P");
    assert_string_equal(pieces_at("e4"), "blue K");
    play_with_effect("{ increase('n', 2), only_if(has('n', 2), again, draw) }");
    assert_int_equal(match->state.turn, 0);
    play("a3-a4");
    assert_string_equal(match->state.headline, "The game is drawn");
}

TEST(what_an_effect_sees) {
    play_with_effect(
        "function(pos, m) pos:say(table.concat({ m.rule, m.side, m.text, m.kind, m.passed[1], m.behind, "
        "m.beyond, m.stops[1], tostring(m.target), m.piece.spot, m.piece.below.kind, m.target.above.speed, "
        "pos:height 'a3', #pos:pieces(), pos.phase, pos:distance('a3', enemy) }, ' ')) end");
    assert_contains(story(), "M red a1-a3 P a2 a2 a4 a3 Blue's king a3 K 2 2 4 play 4.");
}

TEST(what_an_effect_can_do) {
    play_with_effect(
        "function(pos, m) pos:to_hand(m.target, 'red') pos:move('e1', 'e2') m.piece.side = 'blue' "
        "pos:put('P', 'c3', 'blue').hot = true pos:set('n', pos:in_hand 'K', 'blue') pos:set_dice { 4, 1 } "
        "pos:say(pos:get('n', 'blue') .. ' ' .. pos.dice[1] .. ' ' .. m.target.kind) end");
    assert_contains(story(), "1 1 K.");
    assert_string_equal(pieces_at("a3"), "blue P");
    assert_string_equal(pieces_at("c3"), "blue P hot");
    assert_string_equal(pieces_at("e2"), "red P hot");
    assert_int_equal(match->state.turn, 0);
}

TEST(events_come_in_order) {
    open_lua("game:event 'own'\ngame:move 'm' { says = 'M', effect = raise 'own' }\n"
             "game:ending 'e' { on = 'turn_start', when = by_side { blue = anywhere }, says = 'End', result "
             "= 'win' }\n"
             "for _, on in ipairs { 'turn_start', 'turn_end', 'move', 'own' } do\n"
             "  game:trigger(on) { on = on, says = on .. ' {side}' }\nend",
             "moves: [m]");
    assert_string_equal(story(), "M. Own Red. Move Red. Turn_end Red. Turn_start Blue. End.");
    assert_int_equal(match->state.winners, 2);
}

TEST(turns_need_not_alternate_and_teams_win_together) {
    put_game(
        "sides: [a, b, c, d]\nteams: [[a, c]]\n",
        "game:move 'on' {}\ngame:move 'back' { effect = turn_to 'a' }\ngame:move 'fall' { effect = lose }\n"
        "game:move 'rise' { effect = win }\n"
        "game:trigger 'rest' { on = 'turn_start', when = by_side { b = anywhere }, effect = end_turn }");
    open_game("g.yaml", "moves: ['on']");
    assert_int_equal(match->state.turn, 2);
    play("back on rise");
    assert_string_equal(match->state.headline, "A and C win");
    open_game("g.yaml", "moves: [fall]");
    assert_string_equal(match->state.headline, "B and D win");
}

TEST(a_result_may_be_worked_out) {
    const char *cases[][2] = {{"'blue'", "Blue wins"},
                              {"function() return 'loss' end", "Blue wins"},
                              {"function() return game.sides end", "Red and Blue win"},
                              {"function() return 'draw' end", "The game is drawn"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        open_lua(format("game:move 'm' {}\ngame:ending 'e' { result = %s }", cases[i][0]), "moves: [m]");
        assert_string_equal(match->state.headline, cases[i][1]);
    }
}

TEST(repetition_is_counted_along_the_present_line) {
    open_lua(
        "game:move 'm' { step = true }\ngame:ending 'e' { on = 'turn_start', when = repeated(3), result = "
        "'draw' }",
        "start: {pieces: {a1: red K, e5: blue K}}\nmoves: [a1-a2, e5-e4, a2-a1, e4-e5, a1-a2, e5-e4, a2-a1]");
    assert_true(parlor_match_seek(match, 1, &report));
    uint64_t total = 0;
    assert_true(parlor_match_perft(match, 4, &total, NULL, &report));
    assert_true(parlor_match_seek(match, 7, &report));
    assert_int_equal(match->state.turn, 1);
    play("e4-e5");
    assert_string_equal(match->state.headline, "The game is drawn");
}

TEST(a_hash_ignores_which_of_two_like_pieces_stands_where) {
    open_lua("game:move 'm' { fly = true, effect = again }",
             "start: {pieces: {a1: red P, b1: red P, c1: red K}}");
    uint64_t hash = match->state.hash;
    play("a1-e5 b1-a1 e5-b1");
    assert_true(match->state.hash == hash);
    play("a1-e5 c1-a1 e5-c1");
    assert_true(match->state.hash != hash);
}

TEST(a_clock_does_not_keep_a_position_from_repeating) {
    open_lua(
        "game:variable 'moves' { initial = 0, clock = true }\ngame:move 'm' { effect = increase 'moves' }\n"
        "game:ending 'e' { on = 'turn_start', when = repeated(2), result = 'draw' }",
        "moves: [m, m]");
    assert_string_equal(match->state.headline, "The game is drawn");
}

TEST(neutral_pieces_belong_to_nobody) {
    put_game("pieces: {P: {}, W: {name: wall, neutral: true, count: 1}}\n",
             "game:start 's' { pieces = { W = spots 'c3' }, effect = fill('W', spots 'a1', 2) }\n"
             "game:move 'build' { place = 'W', onto = spots 'e5' }\n"
             "game:move 'push' { whose = 'anyone', from = ~(mine | enemy | stacked), step = 'east' }");
    open_game("g.yaml", "moves: [c3-d3, e5]");
    assert_string_equal(story(), "The wall is placed at e5.");
    assert_string_equal(pieces_at("a1"), "[W, W]");
    assert_string_equal(legal(), "d3-e3");
    open_game("g.yaml", "start: {pieces: {a1: [2 wall, 2 blue P]}}");
    assert_string_equal(pieces_at("a1"), "[W, W, blue P, blue P]");
}

int main(void) {
    const struct CMUnitTest all[] = {
        WITH_MATCH(declared_effects),
        WITH_MATCH(a_result_may_be_worked_out),
        WITH_MATCH(a_clock_does_not_keep_a_position_from_repeating),
        WITH_MATCH(neutral_pieces_belong_to_nobody),
        WITH_MATCH(what_an_effect_sees),
        WITH_MATCH(what_an_effect_can_do),
        WITH_MATCH(events_come_in_order),
        WITH_MATCH(turns_need_not_alternate_and_teams_win_together),
        WITH_MATCH(repetition_is_counted_along_the_present_line),
        WITH_MATCH(a_hash_ignores_which_of_two_like_pieces_stands_where),
    };
    return cmocka_run_group_tests(all, NULL, NULL);
}
