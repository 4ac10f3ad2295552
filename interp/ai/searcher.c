#include "ai/searcher.h"

#include <math.h>
#include <stdlib.h>

enum {
    NODES_BETWEEN_CLOCKS = 4,
    MAX_OVERRUN_NANOSECONDS =
        1000 * 1000 * 1000, /* for hooks so slow that the minimum of nodes takes longer */
};

bool searcher_fail(Searcher *searcher) {
    searcher->stopped = searcher->failed = true;
    atomic_store(searcher->cancelled, true);
    return false;
}

bool searcher_out_of_memory(Searcher *searcher) {
    game_out_of_memory(searcher->game);
    return searcher_fail(searcher);
}

static bool put(Searcher *searcher, int ply, const Position *pos) {
    assert(ply >= 0 && ply < MAX_PLY);
    const Layout *layout = &searcher->game->layout;
    Scratch *scratch = &searcher->stack[ply];
    if (!scratch->pos) scratch->pos = position_new(layout);
    if (!scratch->pos) return searcher_out_of_memory(searcher);
    position_copy(layout, scratch->pos, pos);
    return true;
}

static uint8_t sides_in_place(const uint8_t *places, int place) {
    uint8_t sides = 0;
    for (int side = 0; side < MAX_SIDES; side++) sides |= (uint8_t)((places[side] == place) << side);
    return sides;
}

static int find_prize(const Position *pos) {
    int place = 1;
    while (sides_in_place(pos->places, place)) place++;
    return place;
}

uint8_t searcher_prize_winners(const Searcher *searcher, int ply) {
    return searcher->prize ? sides_in_place(searcher_at(searcher, ply)->places, searcher->prize) : 0;
}

bool searcher_set_root(Searcher *searcher, const Position *pos, const uint64_t *past_keys) {
    Game *game = searcher->game;
    searcher->side = pos->turn;
    searcher->team = game_team_of(game, pos->turn);
    searcher->prize = game->gives_places ? find_prize(pos) : 0;
    searcher->by_default = default_evaluation_of(game);
    searcher->evaluates = searcher->network || game->evaluate.function || game->scores.count ||
                          searcher->by_default.track_count;
    searcher->nodes = 0;
    searcher->stopped = searcher->failed = false;
    if (searcher->network && !(searcher->features = features_of(game))) return searcher_fail(searcher);
    if (!game_note_position(game, pos)) return searcher_fail(searcher);
    for (uint32_t ply = 0; game->keeps_key_history && ply < pos->ply; ply++)
        key_history_set(&game->key_history, (int)ply, past_keys[ply]);
    return put(searcher, 0, pos);
}

void searcher_release(Searcher *searcher) {
    for (int ply = 0; ply < MAX_PLY; ply++) {
        free(searcher->stack[ply].pos);
        move_list_free(&searcher->stack[ply].list);
    }
    *searcher = (Searcher){0};
}

void searcher_start_stage(Searcher *searcher, int percent, int64_t min_nodes) {
    const SearchLimits *whole = &searcher->limits;
    bool timed = whole->nanoseconds != INT64_MAX;
    searcher->deadline = timed ? whole->started + share_of(whole->nanoseconds, percent) : INT64_MAX;
    searcher->node_limit = share_of(whole->nodes, percent);
    searcher->min_nodes =
        searcher->nodes + (searcher->is_strict && min_nodes > whole->nodes ? whole->nodes : min_nodes);
    searcher->cpu_deadline = INT64_MAX;
    searcher->stopped = searcher->failed;
}

void searcher_cap_min_nodes(Searcher *searcher, int64_t nanoseconds) {
    if (searcher->deadline != INT64_MAX)
        searcher->cpu_deadline = read_nanoseconds(CLOCK_THREAD_CPUTIME_ID) + nanoseconds;
}

static bool is_stop_requested(const Searcher *searcher) {
    return searcher->stop_requested && atomic_load_explicit(searcher->stop_requested, memory_order_relaxed);
}

bool searcher_has_time(const Searcher *searcher) {
    return !is_stop_requested(searcher) && searcher->nodes < searcher->node_limit &&
           read_nanoseconds(CLOCK_MONOTONIC) < searcher->deadline;
}

static bool is_limit_reached(const Searcher *searcher) {
    bool below_minimum = searcher->nodes < searcher->min_nodes;
    if (!below_minimum && searcher->nodes >= searcher->node_limit) return true;
    if (searcher->nodes % NODES_BETWEEN_CLOCKS) return false;
    if (is_stop_requested(searcher)) return true;
    if (searcher->deadline == INT64_MAX) return false;
    if (atomic_load_explicit(searcher->cancelled, memory_order_relaxed)) return true;
    int64_t late = read_nanoseconds(CLOCK_MONOTONIC) - searcher->deadline;
    if (late < 0) return false;
    return !below_minimum || late >= MAX_OVERRUN_NANOSECONDS ||
           (searcher->cpu_deadline != INT64_MAX &&
            read_nanoseconds(CLOCK_THREAD_CPUTIME_ID) >= searcher->cpu_deadline);
}

bool searcher_advance(Searcher *searcher, int ply, const Move *move) {
    if (searcher->stopped || is_limit_reached(searcher)) {
        searcher->stopped = true;
        return false;
    }
    searcher->nodes++;
    return game_play(searcher->game, searcher->stack[ply].pos, move) || searcher_fail(searcher);
}

bool searcher_copy_down(Searcher *searcher, int ply) {
    return put(searcher, ply + 1, searcher_at(searcher, ply));
}

bool searcher_descend(Searcher *searcher, int ply, const Move *move) {
    return searcher_copy_down(searcher, ply) && searcher_advance(searcher, ply + 1, move);
}

const MoveList *searcher_list(Searcher *searcher, int ply) {
    Scratch *scratch = &searcher->stack[ply];
    if (searcher->failed) return NULL;
    if (game_list_moves(searcher->game, scratch->pos, &scratch->list)) return &scratch->list;
    searcher_fail(searcher);
    return NULL;
}

const Move *searcher_sample_listed(Searcher *searcher, int ply, uint64_t random_bits) {
    const MoveList *list = &searcher->stack[ply].list;
    int index = list->chance
                    ? game_sample_chance(searcher->game, searcher_at(searcher, ply), list, random_bits)
                    : (int)random_below(&(Random){random_bits}, (uint64_t)list->count);
    if (index >= 0) return &list->moves[index];
    searcher_fail(searcher);
    return NULL;
}

bool searcher_sample(Searcher *searcher, int ply, Sample *sample) {
    if (searcher->failed) return false;
    return game_sample_move(searcher->game, searcher_at(searcher, ply), &searcher->random, sample) ||
           searcher_fail(searcher);
}

bool searcher_is_over(Searcher *searcher, int ply, uint8_t *winners) {
    const Position *pos = searcher_at(searcher, ply);
    uint8_t places[MAX_SIDES];
    if ((*winners = searcher_prize_winners(searcher, ply))) {
        /* Teams that share the first place have drawn. */
        if (pos->over && searcher->prize == 1) *winners = pos->winners;
        return true;
    }
    *winners = pos->winners;
    if (pos->over || !searcher->game->triggers[EVENT_NO_MOVE].count) return pos->over;
    int count = 0;
    if (searcher->failed || !game_count_moves(searcher->game, pos, &count)) return searcher_fail(searcher);
    const MoveList *list = count ? NULL : searcher_list(searcher, ply);
    if (!list) return false;
    *winners = list->winners;
    if (searcher->prize < 2) return true;
    if (!game_final_places(searcher->game, pos, places)) return searcher_fail(searcher);
    *winners = sides_in_place(places, searcher->prize);
    return true;
}

static bool find_points(Searcher *searcher, const Position *pos, int side, double *points) {
    float logit = 0;
    if (!searcher->network)
        return searcher->game->evaluate.function
                   ? game_evaluate(searcher->game, pos, side, points)
                   : default_evaluate(&searcher->by_default, searcher->game, pos, side, points);
    if (!network_judge(searcher->network, searcher->trust, searcher->features, pos, side, &logit))
        return false;
    *points = (double)logit * POINTS_A_LOGIT;
    return true;
}

Score searcher_evaluate(Searcher *searcher, int ply, int side) {
    uint8_t winners = 0;
    const Position *pos = searcher_at(searcher, ply);
    if (searcher_is_over(searcher, ply, &winners))
        return score_of_result(winners, side, (int)(pos->ply - searcher_at(searcher, 0)->ply));
    if (searcher->prize && pos->places[side]) return -DECISIVE;
    if (!searcher->evaluates || searcher->failed) return 0;
    uint64_t key = searcher->tt ? searcher_tt_key(searcher, ply, TT_EVALUATION, side) : 0;
    TtEntry known = {0};
    if (searcher->tt && tt_probe(searcher->tt, key, &known)) return known.score;
    double points = 0;
    if (!find_points(searcher, pos, side, &points)) return searcher_fail(searcher);
    known.score = (Score)(fmax(-MAX_POINTS, fmin(points, MAX_POINTS)) * POINT);
    if (searcher->tt) tt_store(searcher->tt, key, known);
    return known.score;
}
