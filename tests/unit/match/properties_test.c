/* What must be true of every game, tried along seeded random play of each ruleset in the project. */
#include <ctype.h>
#include <glob.h>
#include <math.h>
#include <stdlib.h>

#include "../support/playing.h"
#include "base/random.h"
#include "game/explain/legality.h"
#include "match/text/position_reader.h"
#include "match/text/position_writer.h"

#ifdef PARLOR_SANITIZED
enum { GAMES = 1, MOST_MOVES = 90, MOVES_RETYPED = 6 };
#else
enum { GAMES = 2, MOST_MOVES = 150, MOVES_RETYPED = 6 };
#endif

static void texts_are_unique_and_both_evaluators_give_them(void) {
    const char *texts = legal_by_both_evaluators(), *previous = "";
    char *rest = NULL;
    for (char *text = strtok_r(arena_string(&arena, texts), " ", &rest); text;
         text = strtok_r(NULL, " ", &rest)) {
        assert_string_not_equal(text, previous);
        previous = text;
    }
}

/* Counts how often each legal move is picked, and holds that to a uniform draw. */
static void picks_are_legal_and_uniform(Random *random, int rounds) {
    const MoveList *legal_moves = &match->now.legal;
    int count = 0, picks = rounds * legal_moves->count, *hits = ARENA_NEW(&arena, int, legal_moves->count);
    assert_true(game_count_moves(match->game, match->now.pos, &count));
    assert_int_equal(count, legal_moves->count);
    for (int i = 0; i < picks; i++) {
        Sample pick;
        assert_true(game_sample_move(match->game, match->now.pos, random, &pick));
        assert_true(!pick.over && pick.chance == legal_moves->chance &&
                    (pick.count == 0 || pick.count == count));
        int index = 0;
        while (index < count && !moves_equal(&legal_moves->moves[index], &pick.move)) index++;
        assert_in_range(index, 0, count - 1);
        hits[index]++;
    }
    double chi_square = 0;
    for (int i = 0; i < count && rounds > 1 && !legal_moves->chance; i++) {
        assert_true(hits[i] > 0);
        chi_square += (double)(hits[i] - rounds) * (hits[i] - rounds) / rounds;
    }
    assert_true(chi_square < count + 7 * sqrt(2.0 * count) + 10);
}

/* In capitals, with spaces around its punctuation, so that it has to be parsed and not just looked up. */
static const char *as_typed(const char *text) {
    char *typed = arena_array(&arena, 3 * strlen(text) + 2, 1), *out = typed;
    for (; *text; text++) {
        if (!isalnum((unsigned char)*text) && *text != '_') *out++ = ' ';
        *out++ = (char)toupper((unsigned char)*text);
    }
    return typed;
}

static void a_move_parses_back_and_undo_restores(int index) {
    const char *text = format("%s", match->now.moves[index].text);
    const Layout *layout = &match->game->layout;
    size_t bytes = position_bytes(layout, match->now.pos);
    const void *before = arena_copy(&arena, match->now.pos, 1, bytes);
    Move move = match->now.legal.moves[index];
    Legality legality = {0};
    if (move.first.rule != SKIP_RULE && !match->game->has_secrets) {
        assert_true(legality_of_move(match->game, match->now.pos, &move, &legality));
        assert_int_equal(legality.failure, FAILS_NOTHING);
    }
    if (parlor_match_play(match, as_typed(text), &report) != PARLOR_PLAYED)
        fail_msg("%s%s", match->refusal.message, diagnostics());
    assert_string_equal(parlor_match_past_move(match, match->state.ply - 1)->text, text);
    assert_true(parlor_match_seek(match, match->state.ply - 1, &report));
    assert_memory_equal(match->now.pos, before, bytes);
}

static void a_position_survives_being_put_in_words(void) {
    Game *game = match->game;
    if (match->now.pos->spent || match->now.pos->over) return;
    PositionSpec words = position_spec_of(&arena, game, match->now.pos);
    assert_true(game_start(game, match->spare.pos));
    assert_true(position_spec_apply(game, &words, match->spare.pos, &report));
    assert_true(position_hash(&game->layout, match->spare.pos) == match->state.hash);
}

static void a_save_replays_to_the_same_position(int game) {
    const char *path = format("save%d.yaml", game);
    assert_true(parlor_match_save(match, path, &report));
    Match *again = parlor_match_open(path, NULL, &report);
    assert_clean();
    assert_true(again->state.hash == match->state.hash);
    assert_int_equal(again->state.turn, match->state.turn);
    /* A view that has been through undo is as one that has not. */
    for (int side = 0; side < match->spec->side_count; side++) {
        const Match *kept = parlor_match_view(match, side, &report),
                    *fresh = parlor_match_view(again, side, &report);
        assert_true(kept->state.hash == fresh->state.hash);
        assert_int_equal(kept->state.ply, fresh->state.ply);
    }
    parlor_match_free(again);
}

static void play_one_game(const char *ruleset, int game) {
    Random random = random_stream(1894, (uint64_t)game);
    uint64_t hashes[MOST_MOVES + 1];
    try_open(ruleset);
    assert_clean();
    for (int ply = 0;; ply++) {
        uint64_t count = (uint64_t)match->state.move_count;
        hashes[ply] = match->state.hash;
        if (match->game->has_secrets) {
            assert_non_null(parlor_match_view(match, ply % 2, &report));
        } else {
            texts_are_unique_and_both_evaluators_give_them();
            a_position_survives_being_put_in_words();
            picks_are_legal_and_uniform(&random, ply % 15 ? 1 : 25);
        }
        if (ply == MOST_MOVES || count == 0) break;
        for (int i = 0; i < (ply % 10 ? 1 : MOVES_RETYPED); i++)
            a_move_parses_back_and_undo_restores((int)random_below(&random, count));
        assert_true(match_play_index(match, (int)random_below(&random, count), &report));
    }
    a_save_replays_to_the_same_position(game);
    for (int jumps = 0, length = match->state.ply; jumps < 10; jumps++) {
        int ply = (int)random_below(&random, (uint64_t)length + 1);
        assert_true(parlor_match_seek(match, ply, &report));
        assert_true(match->state.hash == hashes[ply]);
    }
}

static void properties_hold(void **state) {
    const char *ruleset = *state;
    assert_int_equal(enter_scratch(state), 0);
    for (int game = 0; game < GAMES; game++) play_one_game(ruleset, game);
}

int main(void) {
    glob_t found;
    if (glob(PROJECT_ROOT "/rulesets/*/*.yaml", 0, NULL, &found) != 0) return 1;
    glob(PROJECT_ROOT "/tests/games/*/*.yaml", GLOB_APPEND, NULL, &found);
    glob(PROJECT_ROOT "/tests/conformance/rulesets/*.yaml", GLOB_APPEND, NULL, &found);
    struct CMUnitTest *all = calloc(found.gl_pathc, sizeof *all);
    size_t count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        if (file_type(found.gl_pathv[i], &report) != FILE_BOARD)
            all[count++] = (struct CMUnitTest){strrchr(found.gl_pathv[i], '/') + 1, properties_hold, NULL,
                                               leave_match, found.gl_pathv[i]};
    int failed = _cmocka_run_group_tests("properties", all, count, NULL, NULL);
    free(all);
    globfree(&found);
    return failed;
}
