#include "lab/stats/study_tally.h"

#include "base/numbers.h"
#include "lab/sim/ladder.h"

static json_t *moments_as_json(Moments moments) {
    return json_pack("{sI sI sI}", "games", (json_int_t)moments.games, "sum", (json_int_t)moments.sums.sum,
                     "squares", (json_int_t)moments.sums.squares);
}

static json_t *measure_as_json(const Spec *spec, const Rule *measure, const Moments *figures) {
    if (!measure->per_side) return moments_as_json(*figures);
    json_t *sides = json_object();
    for (int side = 0; side < spec->side_count; side++)
        sides = object_with(sides, spec->sides[side].id, moments_as_json(figures[side]));
    return object_with(json_object(), "sides", sides);
}

static json_t *measures_as_json(const Game *game, const Totals *totals) {
    json_t *measures = json_object();
    for (int i = 0; i < game->measures.count; i++) {
        const Rule *measure = &game->rules[game->measures.rules[i]];
        json_t *figures = measure_as_json(game->spec, measure, totals->measures[i]);
        measures =
            object_with(measures, measure->name, object_with(figures, "text", lenient_string(measure->text)));
    }
    return measures;
}

static json_t *excitement_as_json(const ExcitementTotals *totals) {
    json_t *curve = json_array();
    for (int i = 0; i < CURVE_POINTS; i++)
        curve = array_with(curve, moments_as_json(totals->winner_chances[i]));
    json_t *excitement =
        json_pack("{sI sI}", "games_with_lead_changes", (json_int_t)totals->games_with_lead_changes,
                  "comebacks", (json_int_t)totals->comebacks);
    excitement = object_with(excitement, "lead_changes", moments_as_json(totals->lead_changes));
    excitement = object_with(excitement, "settled", moments_as_json(totals->settled));
    return object_with(excitement, "winner_chances", curve);
}

static json_t *rung_as_json(const RungTotals *rung) {
    return object_with(json_pack("{sI sI sI}", "wins", (json_int_t)rung->wins, "draws",
                                 (json_int_t)rung->draws, "unfinished", (json_int_t)rung->unfinished),
                       "parts", moments_as_json(rung->parts));
}

static json_t *ladder_as_json(const parlor_sim *sim) {
    json_t *doublings = json_object();
    for (int rung = DOUBLINGS - 1; rung >= 0; rung--) {
        if (!ladder_nodes_on(sim, rung)) continue;
        AUTO_TEXT nodes = {0};
        text_addf(&nodes, "%lld", (long long)ladder_nodes_on(sim, rung));
        doublings = object_with(doublings, nodes.bytes, rung_as_json(&sim->totals.rungs[rung]));
    }
    json_t *ladder = object_with(json_object(), "doublings", doublings);
    ladder = object_with(ladder, "over_weakest", rung_as_json(&sim->totals.rungs[WEAKEST_RUNG]));
    return object_with(ladder, "over_random", rung_as_json(&sim->totals.rungs[RANDOM_RUNG]));
}

static json_t *impact_as_json(const Impact *impact) {
    static const char *const DIFFERENCES[] = {"allowed", "refused", "reweighed", "redirected"};
    json_t *counts =
        json_pack("{sI sI}", "games", (json_int_t)impact->games, "positions", (json_int_t)impact->positions);
    if (!impact->first.game) return object_with(counts, "first", json_null());
    json_t *first = json_pack("{sI si ss}", "game", (json_int_t)impact->first.game, "after",
                              impact->first.ply, "difference", DIFFERENCES[impact->first.difference]);
    return object_with(counts, "first", object_with(first, "move", lenient_string(impact->first.move)));
}

static json_t *impacts_as_json(const Impact *impacts) {
    return object_with(object_with(json_object(), "moves", impact_as_json(&impacts[ON_MOVES])), "results",
                       impact_as_json(&impacts[ON_RESULTS]));
}

/* What the variant's Lua leaves alone is listed only if it mattered. */
static json_t *changes_as_json(const ChangeList *list, const Totals *totals) {
    json_t *rules = json_object();
    for (int i = ANY_CHANGE + 1; i < list->count; i++) {
        const Change *change = &list->changes[i];
        const Impact *impacts = totals->impacts[i];
        if (change->verb || impacts[ON_MOVES].games || impacts[ON_RESULTS].games)
            rules = object_with(rules, change->name,
                                object_with(impacts_as_json(impacts), "edit", lenient_string(change->verb)));
    }
    json_t *changes = json_pack("{sI sI}", "games", (json_int_t)totals->examined_games, "positions",
                                (json_int_t)totals->examined_positions);
    changes = object_with(changes, "any", impacts_as_json(totals->impacts[ANY_CHANGE]));
    return object_with(changes, "rules", rules);
}

json_t *tally_with_studies(json_t *tally, const parlor_sim *sim) {
    const Game *game = sim->start->game;
    if (game->measures.count) tally = object_with(tally, "measures", measures_as_json(game, &sim->totals));
    if (sim_follows_chances(sim))
        tally = object_with(tally, "excitement", excitement_as_json(&sim->totals.excitement));
    if (sim->ladder_nodes) tally = object_with(tally, "ladder", ladder_as_json(sim));
    if (sim->changes.ancestor)
        tally = object_with(tally, "changes", changes_as_json(&sim->changes, &sim->totals));
    return tally;
}

static json_t *knowledge_as_json(const parlor_knowledge_info *info) {
    static const char *const ORIGINS[] = {"rules", "relative", "shipped", "learned"};
    _Static_assert(COUNT_OF(ORIGINS) == PARLOR_LEARNED + 1, "every origin needs a name");
    return object_with(json_pack("{ss ss ss sI sI}", "id", info->id, "origin", ORIGINS[info->origin],
                                 "search", info->search, "games", (json_int_t)info->games, "work",
                                 (json_int_t)info->work),
                       "relative", lenient_string(info->relative));
}

json_t *setup_with_studies(json_t *setup, const parlor_sim *sim) {
    const parlor_knowledge *knowledge = parlor_match_knowledge(sim->start);
    if (knowledge && (sim->ladder_nodes || plan_uses_knowledge(&sim->plan)))
        setup = object_with(setup, "knowledge", knowledge_as_json(parlor_knowledge_describe(knowledge)));
    if (sim->ladder_nodes) setup = object_with(setup, "ladder", json_integer(sim->ladder_nodes));
    if (!sim->changes.ancestor) return setup;
    json_t *examine = object_with(json_object(), "ancestor", lenient_string(sim->changes.ancestor->id));
    json_t *games = sim->changes.games == INT64_MAX ? json_null() : json_integer(sim->changes.games);
    return object_with(setup, "examine", object_with(examine, "games", games));
}
