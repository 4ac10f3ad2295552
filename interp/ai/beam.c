#include "ai/beam.h"

typedef struct {
    Searcher *searcher;
    int ply;
    const Beam *beam;
    Shortlist *finished;
    bool found_win;
} BeamSearch;

static void shortlist_add(Shortlist *list, const Plan *plan) {
    bool full = list->count == list->width;
    list->overflowed |= full;
    if (full && plan->score <= list->plans[list->worst].score) return;
    for (int i = 0; i < list->count; i++)
        if (list->plans[i].hash == plan->hash) return;
    list->plans[full ? list->worst : list->count++] = *plan;
    for (int i = 0; i < list->count; i++)
        if (list->plans[i].score < list->plans[list->worst].score) list->worst = i;
}

bool plan_play(Searcher *searcher, int ply, const Plan *plan) {
    for (int i = 0; i < plan->length; i++)
        if (!searcher_advance(searcher, ply, &plan->moves[i])) return false;
    return true;
}

/* With its dice spent, a side that keeps the turn is about to throw again. */
static bool ends_plan(const BeamSearch *search, const Position *pos, const Plan *plan) {
    const Position *start = searcher_at(search->searcher, search->ply);
    const Phase *phases = search->searcher->game->phases;
    return pos->over || pos->turn != start->turn || plan->length == search->beam->max_length ||
           is_decisive(plan->score) || phases[pos->phase].setup != phases[start->phase].setup ||
           (start->dice_count && !pos->dice_count);
}

static void extend(BeamSearch *search, const Plan *prefix, Shortlist *unfinished) {
    Searcher *searcher = search->searcher;
    const RootBias *root_bias = search->beam->root_bias;
    int side = searcher_at(searcher, search->ply)->turn, ply = search->ply + 1;
    if (!searcher_copy_down(searcher, search->ply) || !plan_play(searcher, ply, prefix)) return;
    const MoveList *list = searcher_list(searcher, ply);
    if (!list) return;
    if (list->chance || !list->count) {
        shortlist_add(search->finished, prefix);
        return;
    }
    Plan plan = *prefix;
    plan.length++;
    /* Among equals the first is kept, so start anywhere. */
    int first = (int)random_below(&searcher->random, (uint64_t)list->count);
    for (int i = 0; i < list->count && !search->found_win; i++) {
        int index = (first + i) % list->count;
        if (!prefix->length && search->beam->excluded && search->beam->excluded[index]) continue;
        const Move *move = &list->moves[index];
        if (!searcher_descend(searcher, ply, move)) return;
        plan.moves[prefix->length] = *move;
        plan.hash = searcher_hash(searcher, ply + 1);
        plan.bias = root_bias ? root_bias_of(root_bias, root_bias_read(root_bias, searcher, ply + 1)) : 0;
        plan.score = with_bias(searcher_evaluate(searcher, ply + 1, side), plan.bias);
        shortlist_add(
            ends_plan(search, searcher_at(searcher, ply + 1), &plan) ? search->finished : unfinished, &plan);
        search->found_win = plan.score >= DECISIVE;
    }
}

bool beam_search(Searcher *searcher, int ply, const Beam *beam, Shortlist *finished) {
    assert(beam->width <= MAX_BEAM_WIDTH && beam->max_length <= MAX_PLAN_LENGTH);
    BeamSearch search = {searcher, ply, beam, finished, false};
    Shortlist prefixes = {.plans = beam->buffer, .count = 1};
    Plan *spare = beam->buffer + beam->width;
    bool overflowed = false;
    prefixes.plans[0] = (Plan){0};
    while (prefixes.count && !search.found_win && !searcher->stopped) {
        Shortlist longer = {.plans = spare, .width = beam->width};
        for (int i = 0; i < prefixes.count && !search.found_win && !searcher->stopped; i++)
            extend(&search, &prefixes.plans[i], &longer);
        overflowed |= longer.overflowed;
        spare = prefixes.plans;
        prefixes = longer;
    }
    return overflowed;
}
