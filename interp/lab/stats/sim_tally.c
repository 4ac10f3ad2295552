/* Writes a sim's totals as a tally. */
#include <inttypes.h>
#include <stdio.h>

#include "base/numbers.h"
#include "lab/stats/study_tally.h"
#include "lab/stats/tally.h"

static json_t *sides_as_json(const parlor_match *match, const parlor_sim_plan *plan) {
    json_t *sides = json_array();
    const parlor_side *side;
    for (int i = 0; (side = parlor_match_side(match, i)); i++)
        sides = array_with(sides, json_pack("{ss ss si si}", "id", side->id, "name", side->name, "team",
                                            side->team, "player", plan->places[side->seat]));
    return sides;
}

static json_t *players_as_json(const parlor_sim_plan *plan) {
    json_t *players = json_array();
    for (const parlor_sim_player *player = plan->players; player < plan->players + plan->player_count;
         player++)
        players = array_with(players, json_pack("{so si sI}", "name", lenient_string(player->name), "time",
                                                player->effort.milliseconds, "nodes",
                                                (json_int_t)player->effort.nodes));
    return players;
}

static json_t *option_values_as_json(const parlor_match *match) {
    json_t *options = json_object();
    const parlor_option *option;
    for (int i = 0; (option = parlor_match_option(match, i)); i++)
        options = object_with(options, option->name, json_string(option->value));
    return options;
}

/* Numbers of 64 bits are strings, since many readers of JSON would round them. */
static json_t *setup_as_json(const parlor_match *match, const parlor_sim_plan *plan, const char *label,
                             int64_t games) {
    const parlor_game_info *game = parlor_match_game(match);
    const parlor_state *state = parlor_match_state(match);
    return json_pack("{ss so ss so so s{si so} so sI so sb si si so so}", "version", parlor_version(), "game",
                     lenient_string(game->id), "name", game->name, "options", option_values_as_json(match),
                     "fingerprint", json_sprintf("%016" PRIx64, parlor_match_fingerprint(match)), "start",
                     "ply", state->ply, "hash", json_sprintf("%016" PRIx64, state->hash), "seed",
                     json_sprintf("%" PRIu64, plan->seed), "games", (json_int_t)games, "players",
                     players_as_json(plan), "rotate", plan->rotate, "openings", plan->openings, "max_moves",
                     plan->max_moves, "sides", sides_as_json(match, plan), "label", lenient_string(label));
}

static json_t *counts_as_json(const int64_t *counts, size_t count) {
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++) array = array_with(array, json_integer(counts[i]));
    return array;
}

static json_t *wins_as_json(const parlor_match *match, const int64_t *side_wins) {
    json_t *wins = json_object();
    const parlor_side *side;
    for (int i = 0; (side = parlor_match_side(match, i)); i++)
        wins = object_with(wins, side->id, json_integer(side_wins[i]));
    return wins;
}

static json_t *lengths_as_json(const parlor_totals *totals) {
    json_t *lengths = json_object();
    for (int moves = 0; moves < totals->length_count; moves++) {
        char key[16];
        snprintf(key, sizeof key, "%d", moves);
        if (totals->lengths[moves]) lengths = object_with(lengths, key, json_integer(totals->lengths[moves]));
    }
    return lengths;
}

static bool can_fire(const parlor_rule *rule) {
    static const char *const NEVER[] = {"note", "start", "shared", "score", "measure"};
    for (int i = 0; i < COUNT_OF(NEVER); i++)
        if (strcmp(rule->type, NEVER[i]) == 0) return false;
    return true;
}

static json_t *sums_by_side(const parlor_match *match, int64_t games, const parlor_sums *sums) {
    json_t *sides = json_object();
    const parlor_side *side;
    for (int i = 0; (side = parlor_match_side(match, i)); i++)
        sides = object_with(sides, side->id,
                            json_pack("{sI sI sI}", "games", (json_int_t)games, "sum",
                                      (json_int_t)sums[i].sum, "squares", (json_int_t)sums[i].squares));
    return sides;
}

static json_t *firings_as_json(const parlor_match *match, const parlor_totals *totals) {
    json_t *rules = json_object();
    const parlor_rule *rule;
    for (int i = 0; (rule = parlor_match_rule(match, i)); i++) {
        const parlor_rule_totals *its = &totals->rules[i];
        if (!rule->enabled || !can_fire(rule)) continue;
        rules = object_with(rules, rule->name,
                            json_pack("{ss sI sI sI}", "type", rule->type, "fired",
                                      (json_int_t)its->fired.sum, "squares", (json_int_t)its->fired.squares,
                                      "games", (json_int_t)its->games));
    }
    return rules;
}

static json_t *landings_as_json(const parlor_match *match, const parlor_totals *totals) {
    json_t *landings = json_object();
    const char *spot;
    for (int i = 0; (spot = parlor_match_spot(match, i)); i++)
        landings = object_with(landings, spot, json_integer(totals->landings[i]));
    return landings;
}

static json_t *branching_as_json(const parlor_totals *totals) {
    return json_pack("{sI sI sI sI sI}", "decisions", (json_int_t)totals->decisions.sum, "choices",
                     (json_int_t)totals->choices.sum, "decision_squares",
                     (json_int_t)totals->decisions.squares, "choice_squares",
                     (json_int_t)totals->choices.squares, "products",
                     (json_int_t)totals->decisions_by_choices);
}

static json_t *notable_as_json(parlor_notable_game game) {
    return game.number ? json_pack("{sI si}", "game", (json_int_t)game.number, "moves", game.moves)
                       : json_null();
}

/* Each has the same keys as the whole. */
static json_t *rotations_as_json(const parlor_match *match, const parlor_totals *totals, size_t players) {
    json_t *rotations = json_array();
    for (const parlor_rotation_totals *its = totals->rotations; its < totals->rotations + players; its++)
        rotations = array_with(
            rotations, json_pack("{sI so sI sI sI so so}", "games", (json_int_t)its->games, "wins",
                                 wins_as_json(match, its->side_wins), "draws", (json_int_t)its->draws,
                                 "unfinished", (json_int_t)its->unfinished, "first_mover_wins",
                                 (json_int_t)its->first_wins, "team_wins",
                                 counts_as_json(its->team_wins, (size_t)parlor_match_game(match)->team_count),
                                 "player_wins", counts_as_json(its->player_wins, players)));
    return rotations;
}

char *parlor_sim_tally(const parlor_sim *sim, const char *label, int64_t planned_games,
                       parlor_report *report) {
    const parlor_match *match = sim->start;
    const parlor_totals *totals = parlor_sim_totals(sim);
    json_t *tally = json_pack(
        "{sI sI so sI sI sf sI sI}", "games", (json_int_t)totals->games, "plies", (json_int_t)totals->plies,
        "wins", wins_as_json(match, totals->side_wins), "draws", (json_int_t)totals->draws, "unfinished",
        (json_int_t)totals->unfinished, "seconds", totals->seconds, "stalled", (json_int_t)totals->stalled,
        "first_mover_wins", (json_int_t)totals->first_wins);
    tally = object_with(tally, "team_wins",
                        counts_as_json(totals->team_wins, (size_t)parlor_match_game(match)->team_count));
    size_t players = (size_t)sim->plan.player_count;
    tally = object_with(tally, "player_wins", counts_as_json(totals->player_wins, players));
    tally = object_with(tally, "forfeits", counts_as_json(totals->forfeits, players));
    if (sim->plan.rotate) tally = object_with(tally, "rotations", rotations_as_json(match, totals, players));
    if (match->state.has_scores)
        tally = object_with(tally, "scores", sums_by_side(match, totals->scored_games, totals->scores));
    if (game_has_standings(match->game) && match->spec->team_count > 2)
        tally = object_with(tally, "places", sums_by_side(match, totals->placed_games, totals->places));
    tally = object_with(tally, "lengths", lengths_as_json(totals));
    tally = object_with(tally, "shortest", notable_as_json(totals->shortest));
    tally = object_with(tally, "longest", notable_as_json(totals->longest));
    tally = object_with(tally, "branching", branching_as_json(totals));
    tally = object_with(tally, "rules", firings_as_json(match, totals));
    tally = object_with(tally, "landings", landings_as_json(match, totals));
    tally = tally_with_studies(tally, sim);
    tally = object_with(tally, "setup",
                        setup_with_studies(setup_as_json(match, &sim->plan, label, planned_games), sim));
    return tally_write(tally, report);
}
