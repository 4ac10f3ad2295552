/* No lack of memory, at any point, may crash, leak or give a wrong answer. */
#include <stdlib.h>

#include "../support/playing.h"
#include "base/random.h"
#include "failing_allocator.h"

static void put_files(void) {
    put("map.yaml", "format: 1\nspots: {p: [0, 0], q: {at: [9, 0], label: Quay}, r: [9, 9]}\n"
                    "roads: [[p, q, r], {from: r, to: p, spots: 4, name: s}]\nzones: {home: [p, q]}\n"
                    "scenery: [{type: river, name: Avon, points: [[0, 5], [9, 4]]}]\n");
    put("race.yaml",
        "format: 1\nboard: ./map.yaml\nrules: race.lua\nsides: [x, y]\npieces: {M: {count: $men}}\n"
        "zones: {home: {label: home, shape: ring}}\noptions: {men: &n {default: 1}, laps: *n}\n");
    put("race.lua",
        "game:variable 'tired' { per = 'piece', glyph = '*' }\n"
        "game:start 's' { pieces = { M = by_side { x = spots 'p', y = spots 'r' } } }\n"
        "game:chance 'roll' { when = ~dice_left(), throw = { dice = 2, faces = 2 } }\n"
        "game:move 'go' { route = { exactly = 'die' }, through = anywhere, onto = need('free', empty, "
        "'taken'),\n"
        "  effect = function(pos, move) move.piece.tired = true pos:say(('to %s'):format(move.to)) end }\n"
        "game:status(function(pos) return #pos:moves() .. ' moves' end)\n");
    put("mine.yaml", "format: 1\nextends: ./race.yaml\nrules: mine.lua\noptions: {laps: 2}\n");
    put("mine.lua", "game:change 'go.free' { reason = 'full' }\ngame:evaluate(function(pos) return "
                    "pos:count(mine & zone 'home') end)\n");
    put("game.yaml", "format: 1\ngame: ./mine.yaml\noptions: {men: 2}\nseed: 1\nplayers: [a, b]\nstart: "
                     "{dice: [1, 2], hands: {x: [M]}}\nmoves: [p-q, 2:q-s1]\n");
}

/* Takes over the text. NULL makes the hash 0 for good. */
static uint64_t with_text(uint64_t hash, char *text) {
    hash = hash && text ? hash_bytes(hash, text, strlen(text)) : 0;
    free(text);
    return hash;
}

static uint64_t hash_and_free(parlor_match *opened) {
    uint64_t hash =
        opened ? hash_with(parlor_match_state(opened)->hash, parlor_match_fingerprint(opened)) : 0;
    parlor_match_free(opened);
    return hash;
}

static uint64_t load(parlor_report *problems) {
    return hash_and_free(parlor_match_open("game.yaml", (const char *[]){"laps=3", NULL}, problems));
}

TEST(while_loading) {
    put_files();
    assert_int_equal(fail_each_allocation(load), 0);
}

static void note_journey(void *hash, const char *to, const char *const *moves, const int *dice) {
    *(uint64_t *)hash =
        hash_bytes(hash_bytes(*(uint64_t *)hash, to, strlen(to)), moves[1], strlen(moves[1])) +
        (uint64_t)dice[0];
}

static uint64_t play_on(parlor_match *game, parlor_report *problems) {
    uint64_t hash = 1;
    if (parlor_match_play_automatic(game, problems) != PARLOR_PLAYED ||
        parlor_match_play(game, "r-s1", problems) != PARLOR_REFUSED)
        return 0;
    const char *refusal = parlor_match_refusal(game)->message;
    if (strstr(refusal, "memory")) return report_out_of_memory(problems);
    hash = hash_bytes(hash, refusal, strlen(refusal));
    if (!parlor_match_journeys(game, "r", note_journey, &hash, problems)) return 0;
    parlor_player *player = parlor_player_new(&(parlor_effort){.nodes = 30}, problems);
    int index = player ? parlor_player_choose(player, game, problems) : -1;
    parlor_player_free(player);
    if (index < 0 || !(hash = with_text(hash, parlor_match_foretell(game, index, problems))) ||
        parlor_match_play(game, parlor_match_move(game, index)->text, problems) != PARLOR_PLAYED ||
        parlor_match_undo(game, 1, problems) != PARLOR_PLAYED ||
        parlor_match_redo(game, 2, problems) != PARLOR_PLAYED)
        return 0;
    const char *story = parlor_match_past_move(game, 3)->story;
    return hash_bytes(hash_with(hash, parlor_match_state(game)->hash), story, strlen(story));
}

static uint64_t show(parlor_match *game, parlor_report *problems) {
    uint64_t hash =
        with_text(1, parlor_match_draw(game, &(parlor_terminal){.columns = 80, .rows = 24}, problems));
    for (parlor_picture picture = PARLOR_CAPTIONED; hash && picture <= PARLOR_PRINT;
         picture += PARLOR_PRINT - PARLOR_CAPTIONED)
        hash = with_text(hash, parlor_match_svg(game, picture, problems));
    if (hash) hash = with_text(hash, parlor_match_position_json(game, problems));
    return hash ? with_text(hash, parlor_match_equipment_json(game, problems)) : 0;
}

static uint64_t try_board(parlor_match *game, parlor_report *problems) {
    parlor_board *board = parlor_board_open("map.yaml", problems);
    bool suits = board && parlor_board_suits(board, game, problems);
    parlor_board_free(board);
    return suits;
}

static uint64_t save(parlor_match *game, parlor_report *problems) {
    return parlor_match_save(game, "saved.yaml", problems);
}

static uint64_t advise(parlor_match *game, parlor_report *problems) {
    parlor_knowledge *knowledge = parlor_knowledge_from_rules(game, problems);
    parlor_match_set_knowledge(game, knowledge);
    parlor_player *player = knowledge ? parlor_player_new(&(parlor_effort){.nodes = 30}, problems) : NULL;
    parlor_advice best = {0};
    bool advised = player && parlor_match_seek(game, 0, problems) &&
                   parlor_player_advise(player, game, &best, 1, problems) == 1;
    parlor_player_free(player);
    parlor_knowledge_free(knowledge);
    return advised ? hash_bytes((uint64_t)best.move, &best.chances[0], sizeof best.chances[0]) : 0;
}

static uint64_t (*operation)(parlor_match *game, parlor_report *problems);

/* Only the operation's allocations fail. A failure must leave the match fit to go on with. */
static uint64_t run_operation(parlor_report *problems) {
    failing_allocator_pause(true);
    parlor_match *game = parlor_match_copy(match, problems);
    failing_allocator_pause(false);
    uint64_t hash = operation(game, problems);
    failing_allocator_pause(true);
    parlor_report *later = parlor_report_new();
    if (!parlor_match_seek(game, 0, later) || parlor_match_play(game, "p-q", later) != PARLOR_PLAYED) abort();
    parlor_report_free(later);
    parlor_match_free(game);
    return hash;
}

static void test_operation(uint64_t (*chosen)(parlor_match *, parlor_report *)) {
    put_files();
    assert_true(try_open("game.yaml"));
    operation = chosen;
    assert_int_equal(fail_each_allocation(run_operation), 0);
}

TEST(while_playing) {
    test_operation(play_on);
}

TEST(while_advising) {
    test_operation(advise);
}

TEST(while_drawing) {
    test_operation(show);
}

TEST(while_trying_a_board) {
    test_operation(try_board);
}

TEST(while_saving) {
    test_operation(save);
    assert_true(try_open("saved.yaml"));
}

static uint64_t describe_board(parlor_report *problems) {
    parlor_board *board = parlor_board_open("style.yaml", problems);
    uint64_t hash = board ? with_text(1, parlor_board_json(board, problems)) : 0;
    parlor_board_free(board);
    return hash;
}

static uint64_t show_match(parlor_report *problems) {
    return show(match, problems);
}

TEST(on_every_style_of_board) {
    static const char *const BOARDS[] = {
        "tracks: {t: {shape: spiral, spots: 20, start: s, tints: red}}\nzones: {z: [3 to 1, t]}\nlinks: {2: "
        "9}",
        "tracks: {t: {via: [[0, 0], [2, 0]]}}\nroads: [[3 to 2]]\n"
        "holders: [{type: pit, spots: t, size: [1, 1]}, {hand: x, at: [1, 1], size: [3, 1]}]",
        "style: crossings\ngrid: {columns: 3, rows: 3, lines: a1 to c3}",
        "grid: {shape: boxes, columns: 2, rows: 2}"};
    put("placing.lua", "game:move 'put' { place = true }\n");
    put("placing.yaml",
        "format: 1\nboard: ./style.yaml\nrules: placing.lua\nsides: [x, y]\npieces: {M: {count: 2}}\n");
    for (size_t i = 0; i < COUNT(BOARDS); i++) {
        put("style.yaml", format("format: 1\n%s\n", BOARDS[i]));
        assert_int_equal(fail_each_allocation(describe_board), 0);
        assert_true(try_open("placing.yaml"));
        assert_int_equal(fail_each_allocation(show_match), 0);
    }
}

static parlor_sim *sim;

static uint64_t measure_sim(parlor_report *problems) {
    char *tally = parlor_sim_tally(sim, "a label that is longer than jansson's first buffer", 4, problems);
    char *sum = tally ? parlor_tally_merge((const char *[]){tally, tally, NULL}, problems) : NULL;
    parlor_stats *stats = sum ? parlor_stats_new((const char *[]){tally, sum, NULL}, problems) : NULL;
    uint64_t hash = stats ? with_text(1, parlor_stats_json(stats, problems)) : 0;
    parlor_stats_free(stats);
    free(sum);
    free(tally);
    return hash;
}

TEST(while_measuring) {
    put_files();
    assert_true(try_open("game.yaml"));
    sim = parlor_sim_new(
        match, &(parlor_sim_plan){.max_moves = 4, .player_count = 1, .players = {{.name = "random"}}},
        &report);
    assert_true(sim && parlor_sim_run(sim, 1, 2, 1, NULL, NULL, &report));
    assert_int_equal(fail_each_allocation(measure_sim), 0);
    parlor_sim_free(sim);
}

static uint64_t play_blind(parlor_report *problems) {
    failing_allocator_pause(true);
    parlor_match *game = parlor_match_copy(match, problems), *view = parlor_match_view(game, 0, problems);
    failing_allocator_pause(false);
    parlor_player *player = parlor_player_new(&(parlor_effort){.nodes = 40}, problems);
    uint64_t hash = player && parlor_match_play(game, "a1", problems) == PARLOR_PLAYED &&
                    parlor_match_play(game, "b1", problems) == PARLOR_PLAYED &&
                    parlor_match_play(game, "b1", problems) == PARLOR_PLAYED &&
                    parlor_match_view(game, 0, problems);
    for (int ply = 0; hash && ply < view->state.ply; ply++)
        hash = hash_bytes(hash, view->history[ply].info.story, strlen(view->history[ply].info.story));
    int index = hash ? parlor_player_choose(player, game, problems) : -1;
    hash = index < 0 ? 0 : with_text(hash + (uint64_t)index, parlor_match_position_json(view, problems));
    parlor_player_free(player);
    parlor_match_free(game);
    return hash;
}

TEST(with_secrets) {
    put_game(
        "board: {grid: {columns: 4, rows: 1}}\npieces: {P: {count: 2}}\n",
        "game:move 'put' { place = true }\ngame:hide 'dark' { pieces = enemy }\n"
        "game:trigger 'bump' { on = 'failed_try', effect = { reveal(landing), announce 'a bump at {to}' } }");
    assert_true(try_open("g.yaml"));
    assert_int_equal(fail_each_allocation(play_blind), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {WITH_MATCH(while_playing), WITH_MATCH(while_advising),
                                       WITH_MATCH(while_drawing), WITH_MATCH(while_trying_a_board),
                                       WITH_MATCH(while_saving),  WITH_MATCH(while_measuring),
                                       WITH_MATCH(while_loading), WITH_MATCH(on_every_style_of_board),
                                       WITH_MATCH(with_secrets)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
