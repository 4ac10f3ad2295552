/* Self-play as parlor.h offers it, apart from the running. */
#include <stdlib.h>

#include "lab/sim/worker.h"

_Static_assert((int)PARLOR_MAX_SIDES == (int)MAX_SIDES, "parlor.h must have room for every side");

static bool check_plan(const Match *start, const parlor_sim_plan *plan, Report *report) {
    if (start->state.turn == PARLOR_NOBODY)
        return report_error(report, NOWHERE, "there is nothing to play, because the game is over: %s",
                            start->state.headline);
    if (plan->max_moves < 1 || plan->openings < 0)
        return report_error(report, NOWHERE, "the move limit must be 1 or more, and the openings 0 or more");
    if (plan->player_count < 1 || plan->player_count > MAX_SIDES)
        return report_error(report, NOWHERE, "there must be from 1 to %d players", MAX_SIDES);
    for (int seat = 0; seat < start->spec->seat_count; seat++)
        if (plan->places[seat] < 0 || plan->places[seat] >= plan->player_count)
            return report_error(report, NOWHERE, "seat %d has no player", seat);
    return true;
}

parlor_sim *parlor_sim_new(const parlor_match *start, const parlor_sim_plan *plan, parlor_report *report) {
    if (!match_needs_truth(start, "simulated", report) || !check_plan(start, plan, report)) return NULL;
    parlor_sim *sim = calloc(1, sizeof *sim);
    if (!sim || !totals_init(&sim->totals, start->game, start->spec->board->spot_count)) {
        parlor_sim_free(sim);
        report_out_of_memory(report);
        return NULL;
    }
    sim->start = start;
    sim->plan = *plan;
    return sim;
}

void parlor_sim_free(parlor_sim *sim) {
    if (!sim) return;
    totals_free(&sim->totals);
    change_list_free(&sim->changes);
    free(sim);
}

/* The cost is in moves listed. Ten games are worth three times the usual. */
static bool wants_more_games(const parlor_totals *sums) {
    enum { FEW_GAMES = 10, MOST_GAMES = 1000, COST_OF_A_POSITION = 20, USUAL_COST = 1000 * 1000 };
    int64_t cost = sums->choices.sum + COST_OF_A_POSITION * sums->plies;
    return sums->games < MOST_GAMES && cost < (sums->games < FEW_GAMES ? 3 * USUAL_COST : USUAL_COST);
}

/* Examining a position costs far more than playing a random move. So the first games are played once for
 * their size, which is the same on any machine, and as many are examined as take some tenths of a second. A
 * game that fails ends the count, and is the run's to report. */
static bool count_cheap_games(const parlor_sim *sim, int64_t *games, Report *report) {
    parlor_sim trial = {.start = sim->start, .plan = sim->plan, .wants_only_results = true};
    AUTO_CLEAR Report faults = {0};
    SimWorker worker;
    bool opened = worker_open(&worker, &trial, false, &faults);
    worker.is_silent = true;
    const parlor_totals *sums = &worker.totals.sums;
    for (bool fine = opened; fine && wants_more_games(sums);) fine = worker_play(&worker, sums->games + 1);
    *games = sums->games ? sums->games : 1;
    worker_close(&worker);
    if (opened && !faults.out_of_memory) return true;
    report_move(report, &faults);
    return false;
}

bool parlor_sim_examine(parlor_sim *sim, const char *ancestor, int64_t games, parlor_report *report) {
    const Spec *spec = sim->start->spec;
    int layer = ancestor_find(spec, ancestor);
    if (sim->totals.sums.games || sim->changes.ancestor)
        return report_error(report, NOWHERE, "ask for an examination once, before any game is played");
    if (layer < 0)
        return report_error(report, NOWHERE, "`%s` does not extend `%s`", spec->id,
                            ancestor ? ancestor : "any game");
    if (!games) return true;
    ChangeList changes = {.games = games < 0 ? INT64_MAX : games};
    bool fine = change_list_init(&changes, sim->start, layer, report);
    if (fine && changes.ancestor && games < 0 && !plan_has_computer(&sim->plan))
        fine = count_cheap_games(sim, &changes.games, report);
    if (fine && changes.ancestor)
        fine = totals_expect_changes(&sim->totals, changes.count) || report_out_of_memory(report);
    if (fine && changes.ancestor)
        sim->changes = changes;
    else
        change_list_free(&changes);
    return fine;
}

bool parlor_sim_add_ladder(parlor_sim *sim, int64_t nodes, parlor_report *report) {
    if (sim->totals.sums.games)
        return report_error(report, NOWHERE, "ask for a ladder before any game is played");
    if (nodes < 2)
        return report_error(report, NOWHERE, "a ladder needs 2 nodes or more, so that they can be halved");
    if (sim->start->spec->team_count < 2)
        return report_error(report, NOWHERE, "a ladder needs opponents, and `%s` has only one team",
                            sim->start->spec->id);
    sim->ladder_nodes = nodes;
    return true;
}

void parlor_sim_limit_runs(parlor_sim *sim, int64_t milliseconds) {
    sim->run_milliseconds = milliseconds < 0 ? 0 : milliseconds < INT32_MAX ? milliseconds : INT32_MAX;
}

const parlor_totals *parlor_sim_totals(const parlor_sim *sim) {
    return &sim->totals.sums;
}

parlor_match *parlor_sim_game(const parlor_sim *sim, int64_t number, parlor_report *report) {
    if (number < 1) {
        report_error(report, NOWHERE, "games count from 1");
        return NULL;
    }
    parlor_sim alone = {.start = sim->start, .plan = sim->plan};
    alone.plan.folder = NULL;
    SimWorker worker;
    Match *match = NULL;
    if (worker_open(&worker, &alone, true, report)) {
        worker_play(&worker, number);
        match = worker.match;
        worker.match = NULL;
    }
    worker_close(&worker);
    return match;
}
