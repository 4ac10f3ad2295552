/* What advice and trials need of a player, beyond parlor.h. */
#pragma once

#include "ai/root.h"
#include "ai/secrets/blind_search.h"
#include "ai/value/strategy.h"
#include "match/match.h"

/* Forgets any request to hurry. Returns what the side to move knows of the match, which is all that the
 * player may use; NULL, with an error, unless a side is to move. */
Match *player_begin_choice(parlor_player *player, Match *match, Report *report);

/* The index of the best move that is not excluded, or -1, within a share of the player's limits. `excluded`
 * is NULL except for advice, and must leave some move. */
int player_search(parlor_player *player, Match *match, const bool *excluded, int percent, Verdict *verdict,
                  Report *report);

/* Ranks all of a view's moves where needs_blind_search, within the player's limits. The result lasts until
 * its next search, and is NULL after an error. */
const RankedMove *player_search_blind(parlor_player *player, Match *view, bool advises, Report *report);

/* Has it use this strategy with any knowledge, keep to its nodes however few, and stop when `stopped` is set.
 */
void player_set_trial(parlor_player *player, PlayStrategy strategy, const atomic_bool *stopped);

/* Those of its latest choice. */
int64_t player_nodes(const parlor_player *player);
