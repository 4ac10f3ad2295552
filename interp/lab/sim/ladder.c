#include "lab/sim/ladder.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/numbers.h"

enum { STRONGER, WEAKER };

/* Without dice, two near equals would otherwise play the same few games again and again. The other rungs
 * measure luck, so they get none that was not asked for. */
enum { LEAST_OPENINGS = 2 };

int64_t ladder_nodes_on(const parlor_sim *sim, int rung) {
    if (rung >= DOUBLINGS) return sim->ladder_nodes;
    return sim->ladder_nodes >> rung > 1 ? sim->ladder_nodes >> rung : 0;
}

int64_t ladder_fewest_nodes(const parlor_sim *sim) {
    return sim->ladder_nodes >> DOUBLINGS ? sim->ladder_nodes >> DOUBLINGS : 1;
}

Ladder *ladder_open(const parlor_sim *sim, const atomic_bool *stopped, Report *report) {
    Ladder *ladder = calloc(1, sizeof *ladder);
    if (!ladder) {
        report_out_of_memory(report);
        return NULL;
    }
    ladder->sim = (parlor_sim){
        .start = sim->start,
        .plan = {.max_moves = sim->plan.max_moves,
                 .player_count = 2,
                 .players = {{.name = "hard", .computer = true}, {.name = "hard", .computer = true}}},
        .wants_only_results = true};
    if (!worker_open(&ladder->worker, &ladder->sim, false, report)) {
        ladder_close(ladder);
        return NULL;
    }
    ladder->worker.stopped = stopped;
    return ladder;
}

void ladder_close(Ladder *ladder) {
    if (ladder) worker_close(&ladder->worker);
    free(ladder);
}

/* The stronger player has each team in turn, and the weaker has all the others. */
static int stronger_team(const Spec *spec, int64_t number) {
    return (int)((number - 1) % spec->team_count);
}

static void plan_rung(parlor_sim_plan *plan, const parlor_sim *sim, int rung, int64_t number) {
    const Spec *spec = sim->start->spec;
    bool against_random = rung == RANDOM_RUNG;
    int64_t nodes = ladder_nodes_on(sim, rung);
    /* The complement keeps these seeds apart from those of the sim's own games. */
    plan->seed = hash_with(sim->plan.seed, ~(uint64_t)rung);
    plan->openings = rung >= DOUBLINGS ? sim->plan.openings : larger(sim->plan.openings, LEAST_OPENINGS);
    plan->players[STRONGER].effort.nodes = nodes;
    plan->players[WEAKER] =
        (parlor_sim_player){against_random ? "random" : "hard", !against_random,
                            .effort.nodes = rung == WEAKEST_RUNG ? ladder_fewest_nodes(sim) : nodes / 2};
    for (const SideSpec *side = spec->sides; side < spec->sides + spec->side_count; side++)
        plan->places[side->seat] = side->team == stronger_team(spec, number) ? STRONGER : WEAKER;
}

bool ladder_play(Ladder *ladder, const parlor_sim *sim, int64_t number) {
    SimWorker *worker = &ladder->worker;
    for (int rung = 0; rung < RUNG_COUNT && !worker->abandoned; rung++) {
        if (!ladder_nodes_on(sim, rung)) continue;
        plan_rung(&ladder->sim.plan, sim, rung, number);
        if (!worker_play(worker, number)) {
            report_note(worker->report, NOWHERE,
                        "that was on the ladder, in game %" PRId64 " with %" PRId64 " nodes", number,
                        ladder_nodes_on(sim, rung));
            return false;
        }
        ladder->results[rung] = worker->result;
    }
    return true;
}

void ladder_add_to(const Ladder *ladder, const parlor_sim *sim, Totals *totals) {
    const Spec *spec = sim->start->spec;
    for (int rung = 0; rung < RUNG_COUNT; rung++) {
        if (!ladder_nodes_on(sim, rung)) continue;
        const GameResult *result = &ladder->results[rung];
        RungTotals *its = &totals->rungs[rung];
        bool won = result->winning_teams >> stronger_team(spec, result->number) & 1,
             drawn = result->over && !result->winners;
        int sharers = drawn ? spec->team_count : __builtin_popcount(result->winning_teams);
        if (result->over) moments_add(&its->parts, won || drawn ? PARTS_OF_A_GAME / sharers : 0);
        its->wins += won;
        its->draws += drawn;
        its->unfinished += !result->over;
    }
}
