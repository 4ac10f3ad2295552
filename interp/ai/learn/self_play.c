#include "ai/learn/self_play.h"

#include <stdlib.h>

#include "ai/root_bias.h"
#include "base/grow.h"

enum {
    WIDTH = 64, /* about the most moves that it compares */
    NOISE = 10 * POINT,
    EXPLORING_PERCENT = 10,
    LONGEST_OPENING = 6, /* of random moves */
    SAFETY_TRIES = 8,
    RECENT_PLIES = 24,
    REPEAT_PENALTY = PIECE,
    MOST_CHOICES = 600,
    LONGEST_GAME = 4000,
};

static const float TRUST = 0.6F;

static bool finish_segment(Lane *lane, Segment *segment) {
    if (!GROW(lane->finished, lane->finished_capacity, lane->finished_count + 1)) return false;
    segment->side = lane->judges[segment - lane->recording];
    lane->finished[lane->finished_count++] = *segment;
    *segment = (Segment){0};
    return true;
}

static bool append(Segment *segment, const Inputs *inputs) {
    int size = segment_size(segment);
    if (!GROW(segment->inputs, segment->capacity, size + inputs->count + 1) || !segment->inputs) return false;
    memcpy(segment->inputs + size, inputs->items, (size_t)inputs->count * sizeof *inputs->items);
    segment->ends[segment->length++] = size + inputs->count;
    return true;
}

/* A full segment's last position is the next one's first. */
static bool record_position(Lane *lane, Searcher *searcher, const SelfPlay *plan) {
    for (int i = 0; i < JUDGES; i++) {
        Segment *segment = &lane->recording[i];
        Inputs inputs;
        if (!features_read(searcher->features, searcher_at(searcher, 0), lane->judges[i], &inputs))
            return searcher_fail(searcher);
        if (!append(segment, &inputs) || (segment->length == SEGMENT_LENGTH &&
                                          !(finish_segment(lane, segment) && append(segment, &inputs))))
            return searcher_out_of_memory(searcher);
        lane->work += plan->costs->judging;
    }
    return true;
}

/* A game that is cut off counts as drawn. */
static bool finish_game(Lane *lane, Searcher *searcher, uint8_t winners) {
    lane->is_playing = false;
    lane->games++;
    for (int i = 0; i < JUDGES; i++) {
        Segment *segment = &lane->recording[i];
        segment->is_final = true;
        segment->is_drawn = !winners;
        segment->result = chance_of_result(winners, lane->judges[i], searcher->game->spec->team_count);
        if (segment->length && !finish_segment(lane, segment)) return searcher_out_of_memory(searcher);
    }
    return true;
}

static bool begin_game(Lane *lane, Searcher *searcher) {
    int sides = searcher->game->spec->side_count;
    lane->is_playing = true;
    lane->choices_made = 0;
    lane->opening_left = (int)random_below(&lane->random, LONGEST_OPENING + 1);
    lane->judges[0] = (int)random_below(&lane->random, (uint64_t)sides);
    lane->judges[1] = (lane->judges[0] + 1 + (int)random_below(&lane->random, (uint64_t)sides - 1)) % sides;
    return game_start(searcher->game, lane->pos) || searcher_fail(searcher);
}

static int count_repeats(const Lane *lane, int ply, uint64_t key) {
    int repeats = 0;
    for (int past = ply > RECENT_PLIES ? ply - RECENT_PLIES : 0; past <= ply; past++)
        repeats += lane->keys[past] == key;
    return repeats;
}

/* The most moves of any one rule that keep the whole within the width. A rule with few moves, which is often
 * the one that captures or scores, thus has them all tried. */
static int quota_for_rules(const int *counts, const uint8_t *rules, int rule_count) {
    for (int quota = (WIDTH + rule_count - 1) / rule_count;; quota++) {
        int total = 0;
        for (int i = 0; i < rule_count; i++) total += counts[rules[i]] < quota ? counts[rules[i]] : quota;
        if (total >= WIDTH) return quota;
    }
}

/* Whether the next side could win at once. It only plays moves, which is much quicker than judging them. */
static bool loses_at_once(Lane *lane, Searcher *searcher, const SelfPlay *plan, const Move *move) {
    if (!searcher_descend(searcher, 0, move)) return false;
    int side = searcher_at(searcher, 0)->turn;
    const Position *after = searcher_at(searcher, 1);
    if (after->over || after->turn == side || searcher->game->chances[after->phase].count) return false;
    const MoveList *replies = searcher_list(searcher, 1);
    lane->work += plan->costs->listing;
    for (int i = 0; replies && i < replies->count && searcher_descend(searcher, 1, &replies->moves[i]); i++) {
        const Position *end = searcher_at(searcher, 2);
        lane->work += plan->costs->playing;
        if (end->over && end->winners && !(end->winners >> side & 1)) return true;
    }
    return false;
}

typedef struct {
    const Move *move;
    Score score;
} Candidate;

static const Move *best_safe_move(Lane *lane, Searcher *searcher, const SelfPlay *plan, Candidate *candidates,
                                  int count) {
    const Move *best_of_all = NULL;
    for (int tries = 0; count; tries++) {
        Candidate *best = candidates;
        for (Candidate *each = candidates; each < candidates + count; each++)
            if (each->score > best->score) best = each;
        if (!tries) best_of_all = best->move;
        if (is_decisive(best->score) || tries == SAFETY_TRIES) break;
        if (!loses_at_once(lane, searcher, plan, best->move)) return best->move;
        *best = candidates[--count];
    }
    return best_of_all;
}

static const Move *choose_greedily(Lane *lane, Searcher *searcher, const SelfPlay *plan,
                                   const MoveList *list) {
    const Position *pos = searcher_at(searcher, 0);
    int counts[SKIP_RULE + 1] = {0}, wanted[SKIP_RULE + 1], rule_count = 0;
    uint8_t rules[SKIP_RULE + 1];
    for (int i = 0; i < list->count; i++)
        if (!counts[list->moves[i].first.rule]++) rules[rule_count++] = list->moves[i].first.rule;
    int quota = list->count > WIDTH ? quota_for_rules(counts, rules, rule_count) : list->count;
    for (int i = 0; i < rule_count; i++) wanted[rules[i]] = quota;
    Candidate candidates[WIDTH + SKIP_RULE + 1];
    int count = 0;
    bool has_win = false;
    for (const Move *move = list->moves; move < list->moves + list->count && !has_win; move++) {
        int rule = move->first.rule;
        if ((int)random_below(&lane->random, (uint64_t)counts[rule]--) >= wanted[rule]) continue;
        wanted[rule]--;
        if (!searcher_descend(searcher, 0, move)) return NULL;
        Score score = searcher_evaluate(searcher, 1, pos->turn);
        lane->work += plan->costs->playing + plan->costs->judging;
        int repeats = count_repeats(lane, (int)pos->ply, searcher_repetition_key(searcher, 1));
        score = with_bias(score, (Score)random_below(&lane->random, NOISE + 1) - REPEAT_PENALTY * repeats);
        has_win = score >= DECISIVE;
        candidates[count++] = (Candidate){move, score};
    }
    return best_safe_move(lane, searcher, plan, candidates, count);
}

static const Move *choose(Lane *lane, Searcher *searcher, const SelfPlay *plan, const MoveList *list) {
    /* Judging a simultaneous move by its result would let the last side to seal see the others' moves. */
    if (list->chance || list->count == 1 || simultaneous_applies(searcher->game, searcher_at(searcher, 0)))
        return searcher_sample_listed(searcher, 0, random_next(&lane->random));
    lane->choices_made++;
    if (lane->opening_left-- <= 0 && random_below(&lane->random, 100) >= EXPLORING_PERCENT)
        return choose_greedily(lane, searcher, plan, list);
    for (int i = 0; i < JUDGES; i++) lane->recording[i].explored[lane->recording[i].length - 1] = true;
    return searcher_sample_listed(searcher, 0, random_next(&lane->random));
}

/* Plays one move, or ends the game. */
static bool step(Lane *lane, Searcher *searcher, const SelfPlay *plan) {
    const Position *pos = searcher_at(searcher, 0);
    uint8_t winners = 0;
    lane->work += plan->costs->listing + plan->costs->playing;
    if (searcher_is_over(searcher, 0, &winners)) return finish_game(lane, searcher, winners);
    const MoveList *list = searcher_list(searcher, 0);
    if (!list) return false;
    if (!list->count) return finish_game(lane, searcher, list->winners);
    if (!record_position(lane, searcher, plan)) return false;
    if (lane->choices_made >= MOST_CHOICES || pos->ply >= LONGEST_GAME) {
        lane->unfinished++;
        return finish_game(lane, searcher, 0);
    }
    if (!GROW(lane->keys, lane->key_capacity, (int)pos->ply + 1)) return searcher_out_of_memory(searcher);
    lane->keys[pos->ply] = searcher_repetition_key(searcher, 0);
    const Move *move = choose(lane, searcher, plan, list);
    return move && searcher_advance(searcher, 0, move);
}

bool lane_play(Lane *lane, Searcher *searcher, const SelfPlay *plan) {
    const Layout *layout = &searcher->game->layout;
    if (!lane->pos && !(lane->pos = position_new(layout))) return searcher_out_of_memory(searcher);
    searcher->network = plan->network;
    searcher->trust = TRUST;
    while (lane->work < plan->work) {
        if (!lane->is_playing && !begin_game(lane, searcher)) return false;
        if (!searcher_set_root(searcher, lane->pos, lane->keys)) return false;
        searcher_start_stage(searcher, 100, 0);
        while (lane->is_playing && lane->work < plan->work)
            if (!step(lane, searcher, plan)) return !searcher->failed;
        position_copy(layout, lane->pos, searcher_at(searcher, 0));
    }
    return true;
}

void lane_free(Lane *lane) {
    for (int i = 0; i < lane->finished_count; i++) free(lane->finished[i].inputs);
    for (int i = 0; i < JUDGES; i++) free(lane->recording[i].inputs);
    free(lane->finished);
    free(lane->keys);
    free(lane->pos);
}
