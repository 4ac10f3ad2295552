/* Picks a strategy by quick games, in which each of the others plays the usual one. */
#pragma once

#include "ai/learn/duel.h"

/* The one to beat, for what has been learned so far. */
PlayStrategy usual_strategy(const Parameters *parameters);

/* Plays until the schedule ends, and adds the results to header->trials. */
bool trial_run(const Match *match, const Costs *costs, const Knowledge *knowledge, Schedule *schedule,
               KnowledgeHeader *header, Report *report);

/* The challenger that has clearly done best, or else `usual`. Playouts are safe in any game, so if they were
 * in use `before`, they stay until they have lost. */
PlayStrategy trial_winner(const KnowledgeHeader *header, PlayStrategy usual, PlayStrategy before,
                          int team_count);
