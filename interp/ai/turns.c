/* The search for dice, for more than two sides and for setting up. It plans the whole turn with an ever wider
 * beam, and then tries the best few plans against sampled throws and each other side's greedy reply. */
#include <stdlib.h>

#include "ai/beam.h"
#include "ai/decision.h"

enum {
    FINALISTS = 6,
    WIDENING = 3,
    PLANNING_PERCENT = 60,
    SETUP_MOVES = 2,
    SETUP_WIDTH = 3,
    LONGEST_TRIAL = 40,     /* in plans and moves of chance */
    DEEPEST_SURE_TRIAL = 4, /* in rounds of turns, where there is no chance to sample */
    TRUST = 6,              /* a plan's own score weighs as much as this many trials */
    WIN_WORTH = 15 * PIECE, /* in a trial, where it is only one outcome among many */
};

typedef struct {
    int64_t totals[FINALISTS];
    int trials;
} Tally;

typedef struct {
    Plan plans[FINALISTS];
    Shortlist finalists;
    const Level *level;
    Tally tallies[MAX_THREADS];
    Plan room[2 * WIDEST_BEAM];
} Contest;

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

static void find_finalists(Searcher *searcher, const Temper *temper, Contest *contest, bool setting_up) {
    Beam beam = {1, setting_up ? SETUP_MOVES : LONGEST_PLAN, temper, contest->room};
    contest->finalists = (Shortlist){.plans = contest->plans, .width = FINALISTS};
    searcher_allow(searcher, SEARCH_PERCENT, setting_up ? 0 : ASSURED_NODES);
    while (beam_search(searcher, 0, &beam, &contest->finalists) && !has_win(&contest->finalists)) {
        beam.width *= WIDENING;
        if (beam.width > contest->level->beam_width || (setting_up && beam.width > SETUP_WIDTH)) return;
        /* A wider beam finds nothing until its last move, so one that has begun may use all the time. */
        searcher_allow(searcher, PLANNING_PERCENT / WIDENING, 0);
        if (!searcher_has_time(searcher)) return;
        searcher_allow(searcher, SEARCH_PERCENT, 0);
    }
}

/* Plays chance's move, or a side's greedy plan, at level 1. False at the end of the game. */
static bool play_on(Searcher *searcher, Random *dice, bool *by_chance) {
    const MoveList *list = searcher_list(searcher, 1);
    if (!list || !list->count) return false;
    if (list->chance) {
        *by_chance = true;
        const Move *move = searcher_pick(searcher, 1, random_next(dice));
        return move && searcher_advance(searcher, 1, move);
    }
    Plan room[2], best = {0};
    beam_search(searcher, 1, &(Beam){1, LONGEST_PLAN, NULL, room}, &(Shortlist){.plans = &best, .width = 1});
    return !searcher->stopped && plan_play(searcher, 1, &best);
}

/* The score after a plan, once the turn has come back `rounds` times. */
static Score try_plan(Searcher *searcher, const Plan *plan, int rounds, Random dice, bool *by_chance) {
    if (!searcher_copy_down(searcher, 0) || !plan_play(searcher, 1, plan)) return 0;
    for (int step = 0; step < LONGEST_TRIAL && rounds; step++) {
        bool was_away = searcher_at(searcher, 1)->turn != searcher->side;
        if (!play_on(searcher, &dice, by_chance)) break;
        rounds -= was_away && searcher_at(searcher, 1)->turn == searcher->side;
    }
    return searcher_judge(searcher, 1, searcher->side);
}

/* A trial's score, made fit to be averaged with others. */
static Score weigh_trial(const Plan *plan, Score score) {
    if (!is_decisive(score)) return score + plan->bias;
    return (is_decisive(plan->score) ? 0 : plan->score) + (score > 0 ? WIN_WORTH : -WIN_WORTH);
}

/* In each trial all plans meet the same dice, so that luck cancels out between them. */
static void run_trials(Searcher *searcher, void *shared) {
    Contest *contest = shared;
    Tally *tally = &contest->tallies[searcher->number];
    searcher_allow(searcher, SEARCH_PERCENT, 0);
    for (int rounds = 1; tally->trials < contest->level->trials && rounds <= DEEPEST_SURE_TRIAL;
         tally->trials++) {
        Random dice = {random_next(&searcher->random)};
        Score scores[FINALISTS] = {0};
        bool by_chance = false;
        for (int i = 0; i < contest->finalists.count; i++)
            scores[i] = try_plan(searcher, &contest->plans[i], rounds, dice, &by_chance);
        if (searcher->stopped) return;
        int weight = by_chance ? 1 : TRUST;
        for (int i = 0; i < contest->finalists.count; i++)
            tally->totals[i] += (int64_t)weight * weigh_trial(&contest->plans[i], scores[i]);
        rounds += !by_chance;
    }
}

static const Plan *pick_winner(const Decision *decision, const Contest *contest) {
    const Plan *winner = NULL;
    int64_t best = INT64_MIN;
    for (int i = 0; i < contest->finalists.count; i++) {
        int64_t total = (int64_t)TRUST * contest->plans[i].score;
        for (int thread = 0; thread < decision->thread_count; thread++)
            total += contest->tallies[thread].totals[i];
        if (total <= best) continue;
        best = total;
        winner = &contest->plans[i];
    }
    return winner;
}

void search_turns(Decision *decision) {
    Searcher *searcher = decision->searchers;
    Contest *contest = malloc(sizeof *contest);
    if (!contest) {
        searcher_out_of_memory(searcher);
        return;
    }
    contest->level = decision->level;
    memset(contest->tallies, 0, sizeof contest->tallies);
    bool setting_up = searcher->game->phases[searcher_at(searcher, 0)->phase].setup;
    find_finalists(searcher, &decision->temper, contest, setting_up);
    if (!setting_up && !searcher->stopped && !has_win(&contest->finalists) &&
        !all_begin_alike(&contest->finalists))
        decision_share_out(decision, run_trials, contest);
    const Plan *winner = pick_winner(decision, contest);
    for (int i = 0; winner && i < decision->count; i++)
        if (moves_equal(&decision->moves[decision->candidates[i].index], winner->moves))
            candidates_promote(decision->candidates, i);
    free(contest);
}
