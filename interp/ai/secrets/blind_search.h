/* The computer's way to choose when its side does not see everything. */
#pragma once

#include "ai/secrets/sample_search.h"

/* Whether an ordinary search of the view would be wrong. */
bool needs_blind_search(const Match *view);

/* Fills `moves` with each of the view's legal moves, the one to play first and the rest by merit. The
 * searcher has the view's Game, and says whether it has failed. */
void search_blind(const Match *view, Searcher *searcher, Belief *belief, const Level *level, bool by_playouts,
                  RankedMove *moves);
