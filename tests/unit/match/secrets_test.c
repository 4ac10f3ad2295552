/* Views, the umpire and simultaneous moves. */
#include <stdlib.h>

#include "../support/playing.h"

#define STEP "game:move 'step' { step = true, onto = ~mine, effect = capture }\n"
#define SLIDE "game:move 'slide' { slide = 'orthogonal', onto = ~mine, effect = capture }\n"
#define FOG "game:hide 'fog' { pieces = enemy - within(1, friendly) }\n"
#define DARK "game:hide 'dark' { pieces = enemy }\n"
#define APART "start: {pieces: {a1: red P, e5: blue P, e4: blue K}}"

enum { RED, BLUE };

static Match *view(int side) {
    Match *seen = parlor_match_view(match, side, &report);
    assert_clean();
    return seen;
}

static const char *take(char *text) {
    assert_non_null(text);
    const char *kept = format("%s", text);
    free(text);
    return kept;
}

static const char *json_for(int side) {
    return take(parlor_match_position_json(view(side), &report));
}

static const char *heard_by(int side) {
    const Match *seen = view(side);
    return seen->state.ply ? parlor_match_past_move(seen, seen->state.ply - 1)->story : "";
}

/* All that the library can tell a seat. */
static const char *all_that_reaches(int side) {
    Match *seen = view(side);
    AUTO_TEXT all = {0};
    const parlor_state *state = parlor_match_state(seen);
    text_addf(&all, "%d %d %d %s %llx\n", state->ply, state->turn, state->move_count, state->headline,
              (unsigned long long)state->hash);
    text_add(&all, json_for(side));
    text_add(&all, take(parlor_match_svg(seen, PARLOR_CAPTIONED, &report)));
    text_add(&all, take(parlor_match_draw(seen, &(parlor_terminal){.columns = 100, .rows = 40}, &report)));
    text_add(&all, take(parlor_match_record(seen)));
    for (int i = 0; i < state->move_count; i++) text_addf(&all, "%s ", parlor_match_move(seen, i)->text);
    for (int ply = 0; ply < state->ply; ply++) {
        const parlor_past_move *past = parlor_match_past_move(seen, ply);
        text_addf(&all, "%s %s %d %d ", past->text, past->story, past->side, past->automatic);
        for (int i = 0; parlor_match_trail(seen, ply, i); i++)
            text_add(&all, parlor_match_trail(seen, ply, i));
    }
    for (int i = 0; parlor_match_spot(seen, i) && state->move_count; i++)
        if (parlor_match_try_spot(seen, parlor_match_spot(seen, i), &report) == PARLOR_REFUSED)
            text_add(&all, parlor_match_refusal(seen)->message);
    assert_clean();
    return format("%s", text_string(&all));
}

static void assert_alike_to(int side, const char *game, const char *one, const char *other) {
    open_game(game, one);
    const char *first = all_that_reaches(side), *truth = take(parlor_match_record(match));
    open_game(game, other);
    assert_string_equal(all_that_reaches(side), first);
    assert_string_not_equal(take(parlor_match_record(match)), truth);
}

TEST(games_that_differ_only_in_secrets_give_a_side_the_same_bytes) {
    assert_alike_to(1, "dark-hex", "seed: 1\nmoves: [a1, b2, c3]", "seed: 2\nmoves: [k9, b2, b2, d4]");
    assert_alike_to(1, "kriegspiel-chess", "moves: [e2-e4, a7-a6, e1-e2]", "moves: [g1-f3, a7-a6, h2-h3]");
    assert_alike_to(1, "yale-harvard-secret-setup", "moves: [4@f7]", "moves: [3@g2, 5@h7, 5@f4]");
    assert_alike_to(1, "battleship", "moves: [A@a1=across]", "moves: [A@j9=down, B@a5=across]");
    assert_alike_to(1, "footsteps", "moves: ['1']", "moves: ['50']");
    assert_alike_to(1, "lattaque", "moves: [F@a1, M@b2]", "moves: [deal, F@c1]");
    assert_alike_to(
        1, "lattaque",
        "start: {pieces: {a1: france F, b4: france 2, c4: france C, i9: britain F, a9: britain 5}, "
        "phase: battle}\nmoves: [b4-b5]",
        "start: {pieces: {c4: france F, b4: france C, a1: france 2, i9: britain F, a9: britain 5}, "
        "phase: battle}\nmoves: [b4-b5]");
#define WAR "options: {infantry: 2, cavalry: 0, first: paris}\nmoves: "
    assert_alike_to(1, "kriegspiel-junior-fog",
                    WAR "[I@paris1, I@verdun, I@berlin1, I@dessau, roll:1-2-3, 1:verdun-verdun3]",
                    WAR "[I@meaux, I@reims, I@berlin1, I@dessau, roll:1-2-3]");
}

TEST(a_view_lacks_the_pieces_and_knows_where_they_could_be) {
    open_lua(STEP FOG, APART);
    assert_contains(json_for(RED), "\"pieces\":{\"a1\"");
    assert_null(strstr(json_for(RED), "king"));
    assert_contains(json_for(RED), "\"fog\":[\"c1\",\"d1\",\"e1\",\"c2\",");
    assert_contains(json_for(PARLOR_NOBODY), "\"pieces\":{}");
    assert_ptr_equal(view(PARLOR_UMPIRE), match);
    assert_true(parlor_match_conceals(view(RED)) && !parlor_match_conceals(match));
}

TEST(the_fog_of_a_line_of_sight_ends_at_the_first_piece) {
    open_lua(SLIDE "game:hide 'fog' { pieces = enemy - reach(mine, { slide = 'orthogonal' }) }",
             "start: {pieces: {a1: red P, a4: blue P, a5: blue K}}");
    assert_contains(json_for(RED), "\"fog\":[\"b2\",");
    assert_contains(json_for(RED), "\"e4\",\"a5\",");
    assert_null(strstr(json_for(RED), "king"));
}

TEST(what_was_last_seen_stays_until_its_spot_is_in_sight_again) {
    open_lua(STEP FOG, "start: {pieces: {b2: red P, c3: blue K, e5: blue P}}");
    play("b2-a1 c3-d4");
    assert_contains(json_for(RED), "\"last_seen\":{\"c3\":{\"side\":\"blue\",\"kind\":\"K\"");
    play("a1-b2");
    assert_contains(json_for(RED), "\"last_seen\":{}");
}

TEST(a_failed_try_is_a_move_that_only_its_side_knows_of) {
    open_lua(SLIDE DARK, "start: {pieces: {a1: red P, a3: blue P}}");
    play("a1-a5");
    assert_true(match->history[0].info.failed && match->state.turn == RED);
    assert_string_equal(heard_by(RED), "The umpire does not allow a1-a5.");
    assert_int_equal(view(BLUE)->state.ply, 0);
    assert_string_equal(refusal("A1 - A5"), "A1 - A5: the umpire has already refused a1-a5 in this turn");
    play("a1-a2 a3-b3");
    assert_true(match_find_text(match, "a2-a5") >= 0);
    assert_true(parlor_match_seek(match, 1, &report));
    assert_int_equal(match_find_text(match, "a1-a5"), -1);
}

TEST(a_refusal_comes_from_the_view) {
    open_lua(SLIDE DARK, APART);
    assert_string_equal(refusal("e5-d5"), "e5-d5: there is no piece at e5");
    assert_int_equal(parlor_match_try(view(BLUE), "e5-d5", &report), PARLOR_REFUSED);
    assert_string_equal(view(BLUE)->refusal.message, "e5-d5: it is Red's turn");
}

TEST(taking_an_unseen_piece_does_not_tell_its_kind) {
    open_lua(SLIDE DARK, "start: {pieces: {a1: red P, a3: blue K, e5: blue P}}");
    play("a1-a3");
    assert_string_equal(heard_by(RED), "Red's pawn moves from a1 to a3. An unseen piece is taken at a3.");
    assert_string_equal(heard_by(BLUE), "Red moves unseen. Blue's king is gone from a3.");
}

TEST(an_event_can_answer_a_failed_try) {
    open_lua(SLIDE DARK
             "game:trigger 'bump' { on = 'failed_try', effect = { glimpse(passed, 'me'), end_turn } }",
             "start: {pieces: {a1: red P, a3: blue K, e5: blue P}}");
    play("a1-a5");
    assert_int_equal(match->state.turn, BLUE);
    assert_string_equal(heard_by(BLUE), "Red moves unseen.");
    play("e5-e4");
    assert_contains(json_for(RED), "king");
    play("a1-b1");
    assert_null(strstr(json_for(RED), "Blue's king\",\"variables"));
}

TEST(with_nothing_left_to_try_a_side_is_shown_its_moves) {
    open_lua("game:move 'take' { slide = 'orthogonal', onto = enemy, effect = capture }\n" DARK,
             "start: {pieces: {a1: red P, a3: blue K}}");
    assert_true(match->now.legal.is_told && match->state.move_count == 1);
    open_lua("game:move 'take' { slide = 'orthogonal', onto = enemy, effect = capture }\n"
             "game:try 'shot' { like = 'take', onto = ~mine }\n" DARK,
             "start: {pieces: {a1: red P, a3: blue K}}");
    assert_true(!match->now.legal.is_told && match->state.move_count == 8);
    play("a1-a2 a1-a3");
    assert_string_equal(pieces_at("a3"), "red P");
}

TEST(a_side_with_no_move_skips_only_when_it_has_tried_all) {
    open_lua("game:move 'up' { step = 'north' }\n" DARK, "start: {pieces: {a1: red P, a2: blue K}}");
    assert_false(match->state.must_skip);
    play("a1-a2");
    assert_true(match->state.must_skip);
}

TEST(variables_hands_and_choices_can_be_hidden) {
    put_game(
        "pieces: {P: {count: 2}, K: {count: 1}}\n",
        "game:variable 'plan' { per = 'side', initial = 0 }\ngame:variable 'boast' { initial = 0 }\n"
        "local function keep(name) return function(pos, move) pos:set(name, tonumber(move.choice)) end end\n"
        "game:move 'plan' { choices = { 0, 1 }, effect = keep 'plan' }\n"
        "game:move 'boast' { choices = { 0, 1 }, effect = keep 'boast' }\n"
        "game:hide 'plans' { variables = 'plan', hands = true }");
    assert_alike_to(BLUE, "g.yaml", "moves: ['plan:0']", "moves: ['plan:1']");
    assert_contains(json_for(BLUE), "\"hands\":{\"red\":{\"?\":3},\"blue\":{\"P\":2,\"K\":1}}");
    assert_contains(json_for(BLUE), "\"variables\":{\"blue.plan\":0,\"boast\":0}");
    assert_contains(json_for(RED), "\"red.plan\":1");
    play("boast:1");
    assert_string_equal(view(RED)->history[1].info.text, "boast:1");
}

TEST(a_throw_can_be_hidden) {
    put_game("", "game:chance 'roll' { when = ~dice_left(), throw = 2 }\ngame:move 'call' { spend = 'dice', "
                 "notation = 'call' }\n"
                 "game:hide 'cup' { moves = 'roll' }");
    assert_alike_to(BLUE, "g.yaml", "moves: ['roll:1-2']", "moves: ['roll:6-6']");
    assert_string_equal(heard_by(RED), "Red throws 6-6.");
}

TEST(only_announcements_come_from_the_truth) {
    open_lua(STEP DARK
             "game:trigger 'a' { effect = function(pos) pos:say('the king is at ' .. pos:spots(kind 'K')[1]) "
             "end }\n"
             "game:trigger 'b' { when = enemy & kind 'K', says = 'there is a king' }\n"
             "game:trigger 'c' { says = function(pos) return pos:count(occupied) .. ' in sight' end }\n"
             "game:trigger 'd' { effect = { announce('{to} is mine', 'me'), announce 'a move' } }",
             APART);
    play("a1-a2");
    assert_string_equal(story(), "Red's pawn moves from a1 to a2. The king is at e4. There is a king. 3 in "
                                 "sight. A2 is mine. A move.");
    assert_string_equal(heard_by(RED), "Red's pawn moves from a1 to a2. 1 in sight. A2 is mine. A move.");
    assert_string_equal(heard_by(BLUE), "Red moves unseen. A move.");
}

TEST(a_hook_that_fails_on_a_view_shows_nothing) {
    open_lua(STEP DARK "game:status(function(pos) return pos:pieces(kind 'K')[1].spot end)", APART);
    assert_contains(json_for(RED), "\"status\":\"\"");
    assert_contains(json_for(BLUE), "\"status\":\"e4\"");
}

TEST(a_view_follows_undo_and_a_new_line) {
    open_lua(STEP FOG, APART);
    play("a1-b2 e4-d4 b2-c3");
    assert_contains(json_for(RED), "king");
    assert_true(parlor_match_undo_reveals(match, 1U << RED));
    assert_int_equal(parlor_match_undo(match, 1U << RED, &report), PARLOR_PLAYED);
    play("b2-a1");
    const char *after_undo = all_that_reaches(RED);
    open_lua(STEP FOG, APART "\nmoves: [a1-b2, e4-d4, b2-a1]");
    assert_string_equal(all_that_reaches(RED), after_undo);
}

TEST(undo_reveals_nothing_in_a_setup_or_in_the_open) {
    open_game("yale-harvard-secret-setup", "moves: [4@f7]");
    assert_false(parlor_match_undo_reveals(match, 1));
    open_game("footsteps", "moves: ['3']");
    assert_false(parlor_match_undo_reveals(match, 1));
    play("4");
    assert_true(parlor_match_undo_reveals(match, 1));
}

TEST(a_view_cannot_be_played_on_or_turned_into_another) {
    open_lua(STEP FOG, "seed: 77\n" APART);
    Match *copy = parlor_match_copy(view(RED), &report);
    assert_string_equal(take(parlor_match_position_json(copy, &report)), json_for(RED));
    assert_int_equal(parlor_match_play(copy, "a1-a2", &report), PARLOR_FAILED);
    assert_contains(diagnostics(), "a view has only what one seat knows, so it cannot be played on");
    assert_true(!parlor_match_view(copy, BLUE, &report) && !parlor_match_view(copy, PARLOR_UMPIRE, &report));
    assert_false(parlor_match_save(copy, "view.yaml", &report));
    assert_null(parlor_match_view(match, 2, &report));
    assert_contains(diagnostics(), "there is no side 2");
    const char *record = take(parlor_match_record(copy));
    assert_true(!strstr(record, "77") && !strstr(record, "e5"));
    parlor_match_free(copy);
}

#define AT_ONCE                                                                                              \
    "game:move 'put' { place = 'P' }\ngame:simultaneous 'round' {}\n"                                        \
    "game:ending 'pair' { when = lines(2, mine), result = 'win' }\n"
#define PLENTY_OF_PAWNS "pieces: {P: {name: pawn, count: unlimited}}\n"

TEST(simultaneous_moves_are_made_together) {
    put_game(PLENTY_OF_PAWNS, AT_ONCE);
    assert_alike_to(BLUE, "g.yaml", "moves: [e5]", "moves: [a1]");
    assert_string_equal(pieces_at("a1"), "empty");
    play("a1");
    assert_string_equal(heard_by(RED), "Red's pawn is placed at a1. Blue's move can no longer be made.");
    play("c5 e1 c4 e2");
    assert_true(match->state.turn == PARLOR_NOBODY && match->state.winners == 0);
}

TEST(three_sides_choose_at_once_and_one_may_resign) {
    put_game(PLENTY_OF_PAWNS "sides: [red, blue, green]\n", AT_ONCE);
    open_game("g.yaml", "moves: [a1, c3]");
    assert_int_equal(parlor_match_resign(match, BLUE, &report), PARLOR_PLAYED);
    play("e5");
    assert_string_equal(format("%s %s %s", pieces_at("a1"), pieces_at("c3"), pieces_at("e5")),
                        "red P empty green P");
}

TEST(mistakes_in_rules_about_secrets_are_located) {
    static const char *const cases[][2] = {
        {"game:hide 'h' {}", "g.lua:2:12: error: the rule `h` hides nothing"},
        {"game:hide 'h' { pieces = 'enemy' }", "g.lua:2:17: error: `pieces` takes a set"},
        {"game:hide 'h' { variables = 'x' }", "there is no variable `x`"},
        {"game:hide 'h' { pieces = enemy, spots = rank(1) }",
         "to hide what stands on some spots, write `pieces`"},
        {"game:hide 'h' { pieces = landing }", "`h` has a set about the move"},
        {"game:hide 'h' { moves = 'h' }", "`moves` lists rules that make moves, and `h` is a hide"},
        {"game:trigger 't' { effect = reveal(enemy, 'us') }", "`us` is no side or group of sides"},
        {"game:trigger 't' { effect = announce '{where}' }", "there is no placeholder `{where}`"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        put_game("", format(STEP "%s", cases[i][0]));
        assert_false(try_open("g.yaml"));
        assert_contains(diagnostics(), cases[i][1]);
    }
}

TEST(an_open_game_keeps_the_new_names_for_itself) {
    open_lua(STEP "game:event 'failed_try'\ngame:variable 'seen_by_red' { per = 'piece' }\n"
                  "local reveal, announce = raise 'failed_try', 1\n"
                  "game:trigger 't' { effect = reveal }\ngame:trigger 'u' { on = 'failed_try', says = "
                  "'heard' .. announce }",
             APART);
    play("a1-a2");
    assert_contains(story(), "Heard1.");
    assert_false(parlor_match_has_secrets(match));
    assert_ptr_equal(view(RED), match);
}

static const char *check(const char *lua) {
    put_game(
        "",
        format("game:start 's' { pieces = { P = rank(1) & column(1, 5), K = rank(1) & column(3) } }\n" STEP
               "game:ending 'e' { when = none(enemy & kind 'K'), result = 'win' }\n%s",
               lua));
    parlor_check("g.yaml", NULL, &report);
    return diagnostics();
}

TEST(check_names_the_rule_that_gives_a_secret_away) {
    assert_string_equal(check(FOG), "");
    const char *counting = "game:variable 'n' { initial = 0 }\ngame:trigger 'count' { when = moved & kind "
                           "'K', effect = increase 'n' }\n";
    const char *found = check(format("%s" FOG, counting));
    assert_contains(found, "g.lua:5:15: warning: `count` gives away a secret to ");
    assert_contains(found, "`n` differs; list it in a hide rule's `variables`");
    assert_string_equal(check(format("%sgame:hide 'h' { variables = 'n' }\n" FOG, counting)), "");
    assert_contains(
        check("game:hide 'k' { kinds = enemy }\n"
              "game:move 'change' { from = mine & kind 'P', choices = { 'P', 'K' }, effect = become() }\n"
              "game:move 'royal' { like = 'step', from = kind 'K', before = 'step' }\n"
              "game:trigger 'fanfare' { rules = 'royal', says = 'trumpets' }"),
        "`fanfare` gives away a secret");
    assert_contains(check(FOG "game:status(function(pos) return pos:pieces(enemy)[1].spot end)"), "g.lua:5:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_MATCH(games_that_differ_only_in_secrets_give_a_side_the_same_bytes),
        WITH_MATCH(a_view_lacks_the_pieces_and_knows_where_they_could_be),
        WITH_MATCH(the_fog_of_a_line_of_sight_ends_at_the_first_piece),
        WITH_MATCH(what_was_last_seen_stays_until_its_spot_is_in_sight_again),
        WITH_MATCH(a_failed_try_is_a_move_that_only_its_side_knows_of),
        WITH_MATCH(a_refusal_comes_from_the_view),
        WITH_MATCH(taking_an_unseen_piece_does_not_tell_its_kind),
        WITH_MATCH(an_event_can_answer_a_failed_try),
        WITH_MATCH(with_nothing_left_to_try_a_side_is_shown_its_moves),
        WITH_MATCH(a_side_with_no_move_skips_only_when_it_has_tried_all),
        WITH_MATCH(variables_hands_and_choices_can_be_hidden),
        WITH_MATCH(a_throw_can_be_hidden),
        WITH_MATCH(only_announcements_come_from_the_truth),
        WITH_MATCH(a_hook_that_fails_on_a_view_shows_nothing),
        WITH_MATCH(a_view_follows_undo_and_a_new_line),
        WITH_MATCH(undo_reveals_nothing_in_a_setup_or_in_the_open),
        WITH_MATCH(a_view_cannot_be_played_on_or_turned_into_another),
        WITH_MATCH(simultaneous_moves_are_made_together),
        WITH_MATCH(three_sides_choose_at_once_and_one_may_resign),
        WITH_MATCH(mistakes_in_rules_about_secrets_are_located),
        WITH_MATCH(an_open_game_keeps_the_new_names_for_itself),
        WITH_MATCH(check_names_the_rule_that_gives_a_secret_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
