#include "lab/playtest.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/grow.h"
#include "game/movegen/move_list.h"
#include "game/play/results.h"
#include "game/text/notation.h"
#include "match/text/position_writer.h"
#include "script/script.h"

enum { COST_OF_A_CALL = 150, CANDIDATES = 16, SHORT_RECORD = 12 };

bool playtest_begin(Playtest *test, Match *match, uint64_t seed) {
    const Layout *layout = &match->game->layout;
    *test = (Playtest){.match = match, .random = random_stream(seed, 0)};
    test->pos = position_new(layout);
    test->scratch = position_new(layout);
    test->other = position_new(layout);
    test->probe = (RefusalProbe){match->game, test->pos, .random = random_stream(seed, 1)};
    return test->pos && test->scratch && test->other;
}

void playtest_end(Playtest *test) {
    free(test->pos);
    free(test->scratch);
    free(test->other);
    free(test->moves);
    move_list_free(&test->legal);
    move_list_free(&test->replies);
    parlor_report_clear(&test->faults);
}

static void note_fired(void *test, int rule) {
    ((Playtest *)test)->fired[rule] = true;
}

static void on_print(void *test, Location at, const char *line) {
    listener_print(&((Playtest *)test)->match->session.search_listener, at, line);
}

/* Adds the work of the referee's latest call, and passes on its answer. */
static bool count_work(Playtest *test, bool succeeded) {
    test->work += COST_OF_A_CALL + MAX_WORK - test->match->game->budget.left;
    return succeeded;
}

static bool note_move(Playtest *test, const Move *move) {
    if (!GROW(test->moves, test->move_capacity, test->move_count + 1))
        return game_out_of_memory(test->match->game);
    test->moves[test->move_count++] = *move;
    return true;
}

/* Stays among the game's moves if it fails, so that the record shows it. */
static bool try_move(Playtest *test, const Move *move, Position *after) {
    Game *game = test->match->game;
    if (!note_move(test, move)) return false;
    if (after != test->pos) position_copy(&game->layout, after, test->pos);
    if (!count_work(test, umpire_play(game, after, move))) return false;
    test->move_count -= after != test->pos;
    return true;
}

static bool same_result(Playtest *test, const Move *a, const Move *b, const char *text) {
    Game *game = test->match->game;
    bool has_secrets = game->has_secrets;
    game->has_secrets = false; /* the umpire would take both for the first */
    bool played = try_move(test, a, test->scratch) && try_move(test, b, test->other);
    game->has_secrets = has_secrets;
    if (!played) return false;
    if (position_hash(&game->layout, test->scratch) == position_hash(&game->layout, test->other)) return true;
    const Rule *first = &game->rules[a->first.rule], *second = &game->rules[b->first.rule];
    if (first == second)
        return report_error(
            &game->faults, first->at,
            "`%s` gives two moves written %s, with different results; put what tells them apart "
            "in its notation",
            first->name, text);
    return report_error(
        &game->faults, second->at,
        "`%s` and `%s` both give a move written %s, with different results; narrow one of them, "
        "or give it another notation",
        first->name, second->name, text);
}

typedef struct {
    const char *text;
    const Move *move;
} Written;

static int compare_written(const void *a, const void *b) {
    const Written *x = a, *y = b;
    int order = strcmp(x->text, y->text);
    return order ? order : (x->move > y->move) - (x->move < y->move);
}

static bool texts_are_identities(Playtest *test) {
    Game *game = test->match->game;
    int count = test->legal.count;
    AUTO_TEXT texts = {0};
    Written *written = calloc((size_t)count, sizeof *written);
    for (int i = 0; i < count; i++) {
        notation_write(game, &test->legal.moves[i], &texts);
        text_add_bytes(&texts, "", 1);
    }
    bool sound = written && !texts.failed;
    if (!sound) game_out_of_memory(game);
    const char *text = texts.bytes;
    for (int i = 0; sound && i < count; i++, text += strlen(text) + 1)
        written[i] = (Written){text, &test->legal.moves[i]};
    if (sound) qsort(written, (size_t)count, sizeof *written, compare_written);
    for (int i = 1; sound && i < count; i++)
        if (strcmp(written[i - 1].text, written[i].text) == 0)
            sound = same_result(test, written[i - 1].move, written[i].move, written[i].text);
    test->work += 40 * (int64_t)count;
    free(written);
    return sound;
}

static bool list_true_moves(Playtest *test) {
    Game *game = test->match->game;
    if (!count_work(test, move_list_build(game, test->pos, move_list_generate, false, &test->legal)))
        return false;
    if (!test->legal.may_repeat || test->legal.count < 2) return true;
    if (!texts_are_identities(test)) return false;
    move_list_merge(game, &test->legal, 0);
    return !game->failed;
}

static bool list_moves(Playtest *test) {
    Game *game = test->match->game;
    if (!list_true_moves(test)) return false;
    if (game->has_secrets && !count_work(test, umpire_list_choices(game, test->pos, &test->legal)))
        return false;
    test->was_told |= test->legal.is_told;
    return true;
}

static bool score_move(Playtest *test, const Move *move, double *score) {
    Game *game = test->match->game;
    int side = test->pos->turn;
    *score = 0;
    if (!try_move(test, move, test->scratch)) return false;
    if (test->scratch->over && test->scratch->winners)
        *score = test->scratch->winners >> side & 1 ? INFINITY : -INFINITY;
    if (test->scratch->over || !game->evaluate.function ||
        count_work(test, game_evaluate(game, test->scratch, side, score)))
        return true;
    test->move_count++;
    return false;
}

/* The best of a few moves. Returns an index, or -1. */
static int choose_with_purpose(Playtest *test) {
    int count = test->legal.count, best = -1, first = (int)random_below(&test->random, (uint64_t)count);
    double best_score = 0;
    for (int i = 0; i < count && i < CANDIDATES; i++) {
        int index =
            count <= CANDIDATES ? (first + i) % count : (int)random_below(&test->random, (uint64_t)count);
        double score = 0;
        if (!score_move(test, &test->legal.moves[index], &score)) return -1;
        if (best >= 0 && score <= best_score) continue;
        best = index;
        best_score = score;
    }
    return best;
}

static int choose(Playtest *test, bool purposeful) {
    enum { ONE_RANDOM_MOVE_IN = 10 };
    Game *game = test->match->game;
    if (test->legal.chance)
        return game_sample_chance(game, test->pos, &test->legal, random_next(&test->random));
    if (!purposeful || test->legal.count == 1 || random_below(&test->random, ONE_RANDOM_MOVE_IN) == 0)
        return (int)random_below(&test->random, (uint64_t)test->legal.count);
    Observer observer = game->observer;
    game->observer = (Observer){0};
    int index = choose_with_purpose(test);
    game->observer = observer;
    return index;
}

/* The hooks that only a person's screen, the computer or the lab would call. */
static bool exercise_other_hooks(Playtest *test, Text *words) {
    enum { EVERY = 16 };
    Game *game = test->match->game;
    double score = 0;
    if (test->move_count > SHORT_RECORD && test->move_count % EVERY && test->legal.count) return true;
    for (int side = 0; game->scores.count && side < game->spec->side_count; side++)
        if (!count_work(test, game_score(game, test->pos, side, &score))) return false;
    for (int i = 0; i < game->measures.count; i++)
        for (int side = 0; side < game->spec->side_count; side++) {
            const Rule *measure = &game->rules[game->measures.rules[i]];
            bool is_taken = (measure->per_side || side == test->pos->turn) &&
                            (!rule_measures_only_the_end(measure) || !test->legal.count);
            if (is_taken &&
                !count_work(test, game_measure(game, test->pos, game->measures.rules[i], side, &score)))
                return false;
        }
    return count_work(test, game_write_status(game, test->pos, words)) &&
           (!game->evaluate.function || !test->legal.count ||
            count_work(test, game_evaluate(game, test->pos, test->pos->turn, &score))) &&
           script_check_state(game, &game->faults);
}

/* If a hook fails on a move, that joins the game's moves. */
static bool try_refusals(Playtest *test) {
    enum { HEAD_START = 500 * 1000 };
    RefusalProbe *probe = &test->probe;
    if (!test->legal.count || probe->work > HEAD_START + test->work / 2 ||
        probe_refusals(probe, test->legal.chance))
        return true;
    if (probe->has_culprit) note_move(test, &probe->culprit);
    return false;
}

/* Tells when only skips and chance have been moving, for long or in a circle. */
typedef struct {
    int waited, skips;
    uint64_t seen; /* a position in the present run of skips, renewed at each power of two */
} StallDetector;

static bool has_stalled(StallDetector *detector, const Playtest *test) {
    bool skips = test->legal.moves[0].first.rule == SKIP_RULE;
    detector->waited = skips || test->legal.chance ? detector->waited + 1 : 0;
    detector->skips = skips ? detector->skips + 1 : 0;
    uint64_t hash = skips ? position_hash(&test->match->game->layout, test->pos) : 0;
    if (detector->waited > MAX_IDLE_MOVES || (detector->skips > 1 && hash == detector->seen)) return true;
    if ((detector->skips & (detector->skips - 1)) == 0) detector->seen = hash;
    return false;
}

static GameEnd play_out(Playtest *test, bool purposeful, int most_moves, int64_t work_limit, Text *words) {
    Game *game = test->match->game;
    StallDetector detector = {0};
    if (!count_work(test, game_start(game, test->pos))) return GAME_FAILED;
    for (;;) {
        text_clear(words);
        if (!list_moves(test) || !exercise_other_hooks(test, words) || !try_refusals(test))
            return GAME_FAILED;
        test->winners = test->legal.winners;
        if (test->legal.count == 0) return GAME_ENDED;
        if (!test->legal.chance)
            *(test->legal.moves[0].first.rule == SKIP_RULE ? &test->skippers : &test->movers) |=
                1U << test->pos->turn;
        if (has_stalled(&detector, test)) return GAME_STALLED;
        if (test->move_count >= most_moves || test->work >= work_limit) return GAME_CUT_OFF;
        int index = choose(test, purposeful);
        if (index < 0 || !try_move(test, &test->legal.moves[index], test->pos)) return GAME_FAILED;
    }
}

GameEnd playtest_game(Playtest *test, bool purposeful, int most_moves, int64_t work_limit) {
    Game *game = test->match->game;
    AUTO_TEXT words = {0};
    test->move_count = 0;
    parlor_report_clear(&test->faults);
    game->observer = (Observer){.story = &words, .fired = note_fired, .printed = on_print, .owner = test};
    GameEnd end = play_out(test, purposeful, most_moves, work_limit, &words);
    game->observer = (Observer){0};
    report_move(&test->faults, &game->faults);
    return end;
}

/* Leaves in test->scratch the latest position before the last move that words can give whole, and returns its
 * ply. A start cannot tell of spent dice or of earlier positions. */
static int find_late_start(Playtest *test, int count) {
    Game *game = test->match->game;
    int start = 0;
    if (game->keeps_key_history || game->has_secrets || count <= SHORT_RECORD || !game_start(game, test->pos))
        return 0;
    for (int ply = 1; ply < count && game_play(game, test->pos, &test->moves[ply - 1]); ply++) {
        if (test->pos->spent) continue;
        start = ply;
        position_copy(&game->layout, test->scratch, test->pos);
    }
    return start;
}

void playtest_write(Playtest *test, int count, bool from_near_the_end, Text *out) {
    Game *game = test->match->game;
    assert(count <= test->move_count);
    AUTO_ARENA arena = {0};
    AUTO_TEXT text = {0};
    Record record = test->match->origin;
    int first = from_near_the_end ? find_late_start(test, count) : 0;
    if (first) record.start = position_spec_of(&arena, game, test->scratch);
    record.moves = (Scalars){.items = ARENA_NEW(&arena, Scalar, count - first), .given = true};
    for (int ply = first; record.moves.items && ply < count; ply++) {
        text_clear(&text);
        notation_write(game, &test->moves[ply], &text);
        record.moves.items[record.moves.count++].text = arena_string(&arena, text_string(&text));
    }
    out->failed |= arena.failed || text.failed;
    if (!out->failed) record_write(&record, out);
    parlor_report_clear(&game->faults);
}
