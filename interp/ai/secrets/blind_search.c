#include "ai/secrets/blind_search.h"

#include <math.h>

#include "ai/secrets/matrix_search.h"

enum { BELIEF_PERCENT = 45 };

bool needs_blind_search(const Match *view) {
    return view->viewers && (parlor_match_conceals(view) || view->state.simultaneous);
}

void search_blind(const Match *view, Searcher *searcher, Belief *belief, const Level *level, bool by_playouts,
                  RankedMove *moves) {
    Evidence evidence;
    SampleSearch search = {&evidence, belief, level, by_playouts, moves, view->state.move_count};
    for (int i = 0; i < search.count; i++) {
        int other = (int)random_below(&searcher->random, (uint64_t)i + 1);
        if (other != i) moves[i] = moves[other];
        moves[other] = (RankedMove){.index = i, .merit = -INFINITY};
    }
    Footing footing = searcher->game->footing;
    searcher->game->footing = ON_SAMPLE;
    searcher->nodes = 0;
    searcher->failed = false;
    searcher_start_stage(searcher, BELIEF_PERCENT, 0);
    if (!evidence_open(&evidence, view, searcher) || !belief_update(belief, &evidence))
        searcher_out_of_memory(searcher);
    else if (view->state.simultaneous)
        search_matrix(&search);
    else
        search_samples(&search);
    if (evidence_has_failed(&evidence)) searcher_fail(searcher);
    evidence_close(&evidence);
    searcher->game->footing = footing;
}
