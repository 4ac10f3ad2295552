#include "ai/beam.h"

typedef struct {
    Searcher *searcher;
    int level;
    const Beam *beam;
    Shortlist *finished;
    bool won;
} Planner;

static void offer(Shortlist *list, const Plan *plan) {
    bool full = list->count == list->width;
    list->overflowed |= full;
    if (full && plan->score <= list->plans[list->worst].score) return;
    for (int i = 0; i < list->count; i++)
        if (list->plans[i].hash == plan->hash) return;
    list->plans[full ? list->worst : list->count++] = *plan;
    for (int i = 0; i < list->count; i++)
        if (list->plans[i].score < list->plans[list->worst].score) list->worst = i;
}

bool plan_play(Searcher *searcher, int level, const Plan *plan) {
    for (int i = 0; i < plan->length; i++)
        if (!searcher_advance(searcher, level, &plan->moves[i])) return false;
    return true;
}

/* With its dice spent, a side that keeps the turn is about to throw again. */
static bool ends_plan(const Planner *planner, const Position *pos, const Plan *plan) {
    const Position *start = searcher_at(planner->searcher, planner->level);
    const Phase *phases = planner->searcher->game->phases;
    return pos->over || pos->turn != start->turn || plan->length == planner->beam->longest ||
           is_decisive(plan->score) || phases[pos->phase].setup != phases[start->phase].setup ||
           (start->dice_count && !pos->dice_count);
}

static void extend(Planner *planner, const Plan *stem, Shortlist *unfinished) {
    Searcher *searcher = planner->searcher;
    const Temper *temper = planner->beam->temper;
    int side = searcher_at(searcher, planner->level)->turn, level = planner->level + 1;
    if (!searcher_copy_down(searcher, planner->level) || !plan_play(searcher, level, stem)) return;
    const MoveList *list = searcher_list(searcher, level);
    if (!list) return;
    if (list->chance || !list->count) {
        offer(planner->finished, stem);
        return;
    }
    Plan plan = *stem;
    plan.length++;
    /* Among equals the first is kept, so start anywhere. */
    int first = (int)random_below(&searcher->random, (uint64_t)list->count);
    for (int i = 0; i < list->count && !planner->won; i++) {
        const Move *move = &list->moves[(first + i) % list->count];
        if (!searcher_descend(searcher, level, move)) return;
        plan.moves[stem->length] = *move;
        plan.hash = searcher_hash(searcher, level + 1);
        plan.bias = temper ? temper_bias(temper, searcher_likeness(searcher, level + 1)) : 0;
        plan.score = with_bias(searcher_judge(searcher, level + 1, side), plan.bias);
        offer(ends_plan(planner, searcher_at(searcher, level + 1), &plan) ? planner->finished : unfinished,
              &plan);
        planner->won = plan.score >= DECISIVE;
    }
}

bool beam_search(Searcher *searcher, int level, const Beam *beam, Shortlist *finished) {
    Planner planner = {searcher, level, beam, finished, false};
    Shortlist stems = {.plans = beam->room, .count = 1};
    Plan *spare = beam->room + beam->width;
    bool overflowed = false;
    stems.plans[0] = (Plan){0};
    while (stems.count && !planner.won && !searcher->stopped) {
        Shortlist longer = {.plans = spare, .width = beam->width};
        for (int i = 0; i < stems.count && !planner.won && !searcher->stopped; i++)
            extend(&planner, &stems.plans[i], &longer);
        overflowed |= longer.overflowed;
        spare = stems.plans;
        stems = longer;
    }
    return overflowed;
}
