/* Quick games between two ways of playing, at equal work. */
#pragma once

#include "ai/learn/costs.h"
#include "ai/learn/schedule.h"
#include "ai/value/knowledge.h"

typedef struct {
    const Knowledge *knowledge; /* may be NULL */
    PlayStrategy strategy;
} Duellist;

typedef struct {
    const Match *match;
    const Costs *costs;
    Duellist ours, theirs; /* ours plays one team, and theirs all the others */
    uint64_t seed;
    int64_t work_a_move;
} Duel;

/* Plays so many games, or fewer if the schedule stops, and adds them to the schedule's work and to `result`.
 */
bool duel_play(const Duel *duel, int games, Schedule *schedule, parlor_duel *result, Report *report);

/* Measures the costs of a match's game. */
bool duel_costs(const Match *match, Costs *costs, Report *report);
