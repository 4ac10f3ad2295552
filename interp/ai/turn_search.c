/* The search for games with dice or more than two sides, and for setting up. It plans the whole turn with an
 * ever wider beam, and then compares the best few plans by rollouts: sampled throws and each other side's
 * greedy reply. */
#include <stdlib.h>

#include "ai/beam.h"
#include "ai/root.h"

enum {
    FINALISTS = 6,
    WIDENING = 3,
    PLANNING_PERCENT = 60,
    SETUP_MOVES = 2,
    SETUP_WIDTH = 3,
    MAX_ROLLOUT_LENGTH = 40, /* in plans and moves of chance */
    MAX_ROUNDS_WITHOUT_CHANCE = 4,
    PLAN_WEIGHT = 6,          /* a plan's own score weighs as much as this many rollouts */
    ROLLOUT_WIN = 15 * PIECE, /* in a rollout, where it is only one outcome among many */
};

typedef struct {
    int64_t sums[FINALISTS];
    int rollouts, weight;
} RolloutTotals;

typedef struct {
    Plan plans[FINALISTS];
    Shortlist finalists;
    const Level *level;
    RolloutTotals thread_totals[MAX_THREADS];
    Plan buffer[2 * MAX_BEAM_WIDTH];
} TurnSearch;

static bool has_win(const Shortlist *list) {
    for (int i = 0; i < list->count; i++)
        if (list->plans[i].score >= DECISIVE) return true;
    return false;
}

static bool all_begin_alike(const Shortlist *list) {
    for (int i = 1; i < list->count; i++)
        if (!moves_equal(list->plans[i].moves, list->plans[0].moves)) return false;
    return true;
}

static void find_finalists(const Root *root, TurnSearch *search, bool setting_up) {
    Searcher *searcher = root->searchers;
    Beam beam = {1, setting_up ? SETUP_MOVES : MAX_PLAN_LENGTH, &root->bias, search->buffer, root->excluded};
    search->finalists = (Shortlist){.plans = search->plans, .width = FINALISTS};
    searcher_start_stage(searcher, SEARCH_PERCENT, setting_up ? 0 : FIRST_PASS_NODES);
    while (beam_search(searcher, 0, &beam, &search->finalists) && !has_win(&search->finalists)) {
        beam.width *= WIDENING;
        if (beam.width > search->level->beam_width || (setting_up && beam.width > SETUP_WIDTH)) return;
        /* A wider beam finds nothing until its last move, so one that has begun may use all the time. */
        searcher_start_stage(searcher, PLANNING_PERCENT / WIDENING, 0);
        if (!searcher_has_time(searcher)) return;
        searcher_start_stage(searcher, SEARCH_PERCENT, 0);
    }
}

/* Plays chance's move, or a side's greedy plan, at ply 1. False at the end of the game. */
static bool rollout_step(Searcher *searcher, Random *dice, bool *by_chance) {
    const MoveList *list = searcher_list(searcher, 1);
    if (!list || !list->count) return false;
    if (list->chance) {
        *by_chance = true;
        const Move *move = searcher_sample_listed(searcher, 1, random_next(dice));
        return move && searcher_advance(searcher, 1, move);
    }
    Plan buffer[2], best = {0};
    beam_search(searcher, 1, &(Beam){1, MAX_PLAN_LENGTH, NULL, buffer, NULL},
                &(Shortlist){.plans = &best, .width = 1});
    return !searcher->stopped && plan_play(searcher, 1, &best);
}

/* The score after a plan, once the turn has come back `rounds` times. */
static Score roll_out(Searcher *searcher, const Plan *plan, int rounds, Random dice, bool *by_chance) {
    if (!searcher_copy_down(searcher, 0) || !plan_play(searcher, 1, plan)) return 0;
    for (int step = 0; step < MAX_ROLLOUT_LENGTH && rounds; step++) {
        bool was_away = searcher_at(searcher, 1)->turn != searcher->side;
        if (!rollout_step(searcher, &dice, by_chance)) break;
        rounds -= was_away && searcher_at(searcher, 1)->turn == searcher->side;
    }
    return searcher_evaluate(searcher, 1, searcher->side);
}

/* A rollout's score, made fit to be averaged with others. */
static Score rollout_value(const Plan *plan, Score score) {
    if (!is_decisive(score)) return score + plan->bias;
    return (is_decisive(plan->score) ? 0 : plan->score) + (score > 0 ? ROLLOUT_WIN : -ROLLOUT_WIN);
}

/* In each rollout all plans meet the same dice, so that luck cancels out between them. */
static void run_rollouts(Searcher *searcher, void *shared) {
    TurnSearch *search = shared;
    RolloutTotals *totals = &search->thread_totals[searcher->thread_index];
    searcher_start_stage(searcher, SEARCH_PERCENT, 0);
    for (int rounds = 1; totals->rollouts < search->level->rollouts && rounds <= MAX_ROUNDS_WITHOUT_CHANCE;
         totals->rollouts++) {
        Random dice = {random_next(&searcher->random)};
        Score scores[FINALISTS] = {0};
        bool by_chance = false;
        for (int i = 0; i < search->finalists.count; i++)
            scores[i] = roll_out(searcher, &search->plans[i], rounds, dice, &by_chance);
        if (searcher->stopped) return;
        int weight = by_chance ? 1 : PLAN_WEIGHT;
        for (int i = 0; i < search->finalists.count; i++)
            totals->sums[i] += (int64_t)weight * rollout_value(&search->plans[i], scores[i]);
        totals->weight += weight;
        rounds += !by_chance;
    }
}

/* Also gives the root its value. */
static const Plan *best_plan(Root *root, const TurnSearch *search) {
    const Plan *chosen = NULL;
    int64_t best = INT64_MIN;
    int weight = PLAN_WEIGHT;
    for (int thread = 0; thread < root->thread_count; thread++)
        weight += search->thread_totals[thread].weight;
    for (int i = 0; i < search->finalists.count; i++) {
        int64_t total = (int64_t)PLAN_WEIGHT * search->plans[i].score;
        for (int thread = 0; thread < root->thread_count; thread++)
            total += search->thread_totals[thread].sums[i];
        if (total <= best) continue;
        best = total;
        chosen = &search->plans[i];
        root->verdict.value =
            is_decisive(chosen->score) ? chosen->score : (Score)(total / weight) - chosen->bias;
    }
    return chosen;
}

void search_turns(Root *root) {
    Searcher *searcher = root->searchers;
    TurnSearch *search = malloc(sizeof *search);
    if (!search) {
        searcher_out_of_memory(searcher);
        return;
    }
    search->level = root->level;
    memset(search->thread_totals, 0, sizeof search->thread_totals);
    bool setting_up = searcher->game->phases[searcher_at(searcher, 0)->phase].setup;
    find_finalists(root, search, setting_up);
    if (!setting_up && !searcher->stopped && !has_win(&search->finalists) &&
        !all_begin_alike(&search->finalists))
        root_run_threads(root, run_rollouts, search);
    const Plan *chosen = best_plan(root, search);
    for (int i = 0; chosen && i < root->count; i++)
        if (moves_equal(&root->legal[root->moves[i].index], chosen->moves))
            root_moves_promote(root->moves, i);
    free(search);
}
