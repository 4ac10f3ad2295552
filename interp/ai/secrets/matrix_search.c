/* Regret matching: every side plays its moves in proportion to how much it regrets not having played them so
 * far. Between two sides, the average of those strategies tends to an equilibrium of the round. */
#include "ai/secrets/matrix_search.h"

#include <stdlib.h>

#include "ai/root.h"
#include "base/grow.h"
#include "game/umpire/same_text.h"

enum { MOST_ITERATIONS = 4000, LEAST_ITERATIONS = 2, SAMPLES = 8, CACHE_SIZE = 1 << 14, LAST_PERCENT = 96 };

/* A move that is played less than this share of the commonest one is taken for noise. */
static const float NEGLIGIBLE = 0.08F;

typedef struct {
    Move move;
    uint32_t text;
    uint8_t samples; /* a bit for each in which it is legal */
    float regret, weight, payoff, total_payoff;
    int payoffs;
} Action;

typedef struct {
    Action *actions;
    int count, capacity;
    int played;
} Strategy;

typedef struct {
    uint64_t key;
    float chance;
} CachedPayoff;

typedef struct {
    SampleSearch *search;
    Searcher *searcher;
    Position *samples[SAMPLES];
    int sample_count, sample;
    int last; /* the side that seals last */
    unsigned sides;
    Strategy strategies[MAX_SIDES];
    CachedPayoff cache[CACHE_SIZE];
} Matrix;

static bool add_action(Matrix *matrix, int side, const Move *move) {
    Strategy *strategy = &matrix->strategies[side];
    uint32_t text = move_text_hash(matrix->searcher->game, move);
    int i = matrix->sample ? 0 : strategy->count;
    while (i < strategy->count && strategy->actions[i].text != text) i++;
    if (i == strategy->count && !GROW(strategy->actions, strategy->capacity, i + 1))
        return searcher_out_of_memory(matrix->searcher);
    if (i == strategy->count) strategy->actions[strategy->count++] = (Action){.move = *move, .text = text};
    strategy->actions[i].samples |= (uint8_t)(1U << matrix->sample);
    return true;
}

/* The searcher's own moves are the view's, in their order. */
static bool add_sample(Matrix *matrix, int viewer) {
    Searcher *searcher = matrix->searcher;
    const Layout *layout = &searcher->game->layout;
    if (!sample_search_root(matrix->search, matrix->sample)) return false;
    Position *pos = matrix->samples[matrix->sample] = position_new(layout);
    if (!pos) return searcher_out_of_memory(searcher);
    position_copy(layout, pos, searcher_at(searcher, 0));
    for (unsigned rest = matrix->sides; rest; rest &= rest - 1) {
        int side = searcher->stack[0].pos->turn = (uint8_t)__builtin_ctz(rest);
        const MoveList *list =
            side == viewer ? &matrix->search->evidence->view->now.legal : searcher_list(searcher, 0);
        Move skip = move_of_skip();
        bool has_moves = list && list->count && !list->chance;
        for (int i = 0; list && i < (has_moves ? list->count : 1); i++)
            if (!add_action(matrix, side, has_moves ? &list->moves[i] : &skip)) return false;
    }
    return !searcher->failed;
}

/* One side's chance when every side makes the move that it has `played`; below 0 if that cannot be found. */
static float find_payoff(Matrix *matrix, int side) {
    Searcher *searcher = matrix->searcher;
    const Layout *layout = &searcher->game->layout;
    uint64_t key = hash_with((uint64_t)matrix->sample, (uint64_t)side);
    for (int each = 0; each < layout->spec->side_count; each++)
        key = hash_with(key, (uint64_t)matrix->strategies[each].played);
    CachedPayoff *cached = &matrix->cache[key % CACHE_SIZE];
    if (cached->key == key && !matrix->search->by_playouts) return cached->chance;
    Position *pos = searcher->stack[0].pos;
    position_copy(layout, pos, matrix->samples[matrix->sample]);
    pos->turn = (uint8_t)matrix->last;
    pos->sealed = (uint8_t)(matrix->sides & ~(1U << matrix->last));
    for (unsigned rest = pos->sealed; rest; rest &= rest - 1) {
        const Strategy *strategy = &matrix->strategies[__builtin_ctz(rest)];
        *position_sealed_move(layout, pos, __builtin_ctz(rest)) = strategy->actions[strategy->played].move;
    }
    const Strategy *last = &matrix->strategies[matrix->last];
    Score value = 0;
    searcher->nodes += 3;
    if (!searcher_descend(searcher, 0, &last->actions[last->played].move) ||
        !sample_search_judge(matrix->search, side, &value))
        return -1;
    *cached = (CachedPayoff){key, chance_of_logit((float)value / LOGIT, 2)};
    return cached->chance;
}

static float share_of_action(const Matrix *matrix, const Action *action, bool has_regrets) {
    return action->samples >> matrix->sample & 1 ? (has_regrets ? action->regret : 1) : 0;
}

static float total_share(const Matrix *matrix, const Strategy *strategy, bool *has_regrets) {
    float total = 0;
    for (int by_regret = 1; by_regret >= 0 && total <= 0; by_regret--) {
        *has_regrets = by_regret;
        for (int i = 0; i < strategy->count; i++)
            total += share_of_action(matrix, &strategy->actions[i], by_regret);
    }
    return total;
}

static float draw_fraction(Matrix *matrix) {
    return (float)evidence_random(matrix->search->evidence, 1 << 20) / (1 << 20);
}

static void draw_action(Matrix *matrix, Strategy *strategy) {
    bool has_regrets = false;
    float left = total_share(matrix, strategy, &has_regrets) * draw_fraction(matrix);
    for (int i = 0; i < strategy->count && left >= 0; i++) {
        float share = share_of_action(matrix, &strategy->actions[i], has_regrets);
        if (share > 0) strategy->played = i;
        left -= share;
    }
}

/* Regrets never go below 0, and later strategies count for more, both of which speed it up. */
static bool update(Matrix *matrix, int side, int iteration) {
    Strategy *strategy = &matrix->strategies[side];
    bool has_regrets = false;
    int played = strategy->played;
    float total = total_share(matrix, strategy, &has_regrets), expected = 0;
    for (strategy->played = 0; strategy->played < strategy->count; strategy->played++) {
        Action *action = &strategy->actions[strategy->played];
        if (!(action->samples >> matrix->sample & 1)) continue;
        if ((action->payoff = find_payoff(matrix, side)) < 0) return false;
        expected += action->payoff * share_of_action(matrix, action, has_regrets) / total;
    }
    for (Action *action = strategy->actions; action < strategy->actions + strategy->count; action++) {
        if (!(action->samples >> matrix->sample & 1)) continue;
        action->weight += (float)iteration * share_of_action(matrix, action, has_regrets) / total;
        action->regret += action->payoff - expected;
        if (action->regret < 0) action->regret = 0;
        action->total_payoff += action->payoff;
        action->payoffs++;
    }
    strategy->played = played;
    matrix->searcher->nodes += 1 + strategy->count / 16;
    return true;
}

static void iterate(Matrix *matrix) {
    Searcher *searcher = matrix->searcher;
    int most = matrix->search->level->playouts / 10 + LEAST_ITERATIONS;
    for (int i = 0; i < most && i < MOST_ITERATIONS; i++) {
        searcher_start_stage(searcher, LAST_PERCENT, i < LEAST_ITERATIONS ? FIRST_PASS_NODES : 0);
        if (searcher->failed || (i >= LEAST_ITERATIONS && !searcher_has_time(searcher))) return;
        matrix->sample = i % matrix->sample_count;
        for (unsigned rest = matrix->sides; rest; rest &= rest - 1)
            draw_action(matrix, &matrix->strategies[__builtin_ctz(rest)]);
        for (unsigned rest = matrix->sides; rest; rest &= rest - 1)
            if (!update(matrix, __builtin_ctz(rest), i)) return;
    }
}

static void choose(Matrix *matrix, const Strategy *own) {
    SampleSearch *search = matrix->search;
    for (RankedMove *move = search->moves; move < search->moves + search->count; move++) {
        const Action *action = &own->actions[move->index];
        move->merit = action->weight;
        if (action->payoffs)
            move->value = (Score)(logit_of_chance(action->total_payoff / (float)action->payoffs, 2) * LOGIT);
    }
    ranked_moves_sort(search->moves, search->count);
    int count = 0, drawn = 0;
    float left = 0;
    for (; count < search->count && search->moves[count].merit >= NEGLIGIBLE * search->moves->merit; count++)
        left += search->moves[count].merit;
    for (left *= draw_fraction(matrix); drawn + 1 < count && (left -= search->moves[drawn].merit) >= 0;)
        drawn++;
    RankedMove chosen = search->moves[drawn];
    memmove(search->moves + 1, search->moves, (size_t)drawn * sizeof *search->moves);
    search->moves[0] = chosen;
}

void search_matrix(SampleSearch *search) {
    Searcher *searcher = search->evidence->searcher;
    const Match *view = search->evidence->view;
    const Position *seen = view->now.pos;
    int sides = view->spec->side_count;
    Matrix *matrix = calloc(1, sizeof *matrix);
    if (!matrix) {
        searcher_out_of_memory(searcher);
        return;
    }
    matrix->search = search;
    matrix->searcher = searcher;
    matrix->sides = ((1U << sides) - 1) & ~(unsigned)seen->withdrawn;
    matrix->sample_count = match_sight(view, view->state.ply)->concealment.by_rules ? SAMPLES : 1;
    for (int i = 0; i < sides && !(seen->sealed >> (seen->turn + i) % sides & 1); i++)
        if (matrix->sides >> (seen->turn + i) % sides & 1) matrix->last = (seen->turn + i) % sides;
    while (matrix->sample < matrix->sample_count && add_sample(matrix, seen->turn)) matrix->sample++;
    if (matrix->sample == matrix->sample_count) {
        iterate(matrix);
        choose(matrix, &matrix->strategies[seen->turn]);
    }
    for (int i = 0; i < SAMPLES; i++) free(matrix->samples[i]);
    for (int side = 0; side < sides; side++) free(matrix->strategies[side].actions);
    free(matrix);
}
