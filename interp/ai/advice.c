/* Each side's chance of winning, in a position and after the best few moves. */
#include <stdlib.h>

#include "ai/player.h"
#include "ai/value/knowledge.h"

enum { BEST_MOVE_PERCENT = 50, MOST_ADVICE = BEST_MOVE_PERCENT };

static bool has_knowledge(const Match *match, Report *report) {
    return match->knowledge ||
           report_error(report, NOWHERE, "the computer cannot tell chances without knowledge");
}

static uint8_t sides_placed_first(const Position *pos) {
    uint8_t sides = 0;
    for (int side = 0; side < MAX_SIDES; side++) sides |= (uint8_t)((pos->places[side] == 1) << side);
    return sides;
}

/* Scales the teams that are not in `fixed` so that all add up to 1, and gives each side its team's. */
static void share_out(const Spec *spec, const double *by_team, int fixed, double *chances) {
    double rest = 0, left = fixed < 0 ? 1 : 1 - by_team[fixed];
    for (int team = 0; team < spec->team_count; team++) rest += team == fixed ? 0 : by_team[team];
    for (int side = 0; side < spec->side_count; side++) {
        int team = spec->sides[side].team;
        chances[side] = team == fixed || spec->team_count == 1 ? by_team[team]
                        : rest > 0                             ? by_team[team] * left / rest
                                                               : left / (spec->team_count - (fixed >= 0));
    }
}

/* Each team is judged through the eyes of its first side. */
static bool judge_teams(Match *match, const Position *pos, bool is_over, uint8_t winners, double *by_team,
                        Report *report) {
    const Spec *spec = match->spec;
    const Features *features = knowledge_features(match->game, report);
    if (!features) return false;
    if (!is_over) winners = sides_placed_first(pos);
    for (int side = spec->side_count - 1; side >= 0; side--) {
        double *chance = &by_team[spec->sides[side].team];
        float logit = 0;
        if (is_over || winners || pos->places[side])
            *chance = is_over || winners ? chance_of_result(winners, side, spec->team_count) : 0;
        else if (network_judge(&parlor_match_knowledge(match)->network, 1, features, pos, side, &logit))
            *chance =
                calibrated_chance(&parlor_match_knowledge(match)->calibration, logit, side, spec->team_count);
        else
            return match_fail(match, report);
    }
    return true;
}

bool parlor_match_chances(parlor_match *match, double chances[PARLOR_MAX_SIDES], parlor_report *report) {
    double by_team[MAX_SIDES] = {0};
    memset(chances, 0, PARLOR_MAX_SIDES * sizeof *chances);
    if (parlor_match_conceals(match))
        return report_error(report, NOWHERE,
                            "the chances cannot be told from a view that hides something; ask for advice");
    if (!has_knowledge(match, report) ||
        !judge_teams(match, match->now.pos, match->state.turn == PARLOR_NOBODY, (uint8_t)match->state.winners,
                     by_team, report))
        return false;
    share_out(match->spec, by_team, -1, chances);
    return true;
}

/* The search gives the mover's chance, and the others share the rest as they stand after the move. */
static bool find_chances(Match *match, parlor_advice *advice, Score value, Report *report) {
    const Spec *spec = match->spec;
    Position *after = match->spare.pos;
    double by_team[MAX_SIDES] = {0};
    position_copy(&match->game->layout, after, match->now.pos);
    if (!game_play(match->game, after, &match->now.legal.moves[advice->move]))
        return match_fail(match, report);
    if (!judge_teams(match, after, after->over, after->winners, by_team, report)) return false;
    int team = after->over || sides_placed_first(after) ? -1 : spec->sides[match->state.turn].team;
    if (team >= 0)
        by_team[team] = is_decisive(value)
                            ? (float)(value > 0)
                            : calibrated_chance(&parlor_match_knowledge(match)->calibration,
                                                (float)value / LOGIT, match->state.turn, spec->team_count);
    share_out(spec, by_team, team, advice->chances);
    return true;
}

/* The other teams share the rest equally. */
static int advise_blind(parlor_player *player, Match *view, parlor_advice *advice, int count,
                        Report *report) {
    const Spec *spec = view->spec;
    const RankedMove *moves = player_search_blind(player, view, true, report);
    int side = view->state.turn, team = spec->sides[side].team;
    Score ceiling = INFINITE_SCORE;
    for (int i = 0; moves && i < count; i++) {
        double by_team[MAX_SIDES] = {0};
        if (moves[i].value < ceiling) ceiling = moves[i].value;
        by_team[team] = calibrated_chance(&parlor_match_knowledge(view)->calibration, (float)ceiling / LOGIT,
                                          side, spec->team_count);
        advice[i] = (parlor_advice){.move = moves[i].index};
        share_out(spec, by_team, team, advice[i].chances);
    }
    return moves ? count : -1;
}

/* Each move is the best of those that are left. A later search goes no deeper than the one before, and
 * may not outbid it.
 */
int parlor_player_advise(parlor_player *player, parlor_match *match, parlor_advice *advice, int most,
                         parlor_report *report) {
    if (!(match = player_begin_choice(player, match, report)) || !has_knowledge(match, report)) return -1;
    int count = clamp_int(most < MOST_ADVICE ? most : MOST_ADVICE, 0, match->state.move_count);
    if (needs_blind_search(match)) return advise_blind(player, match, advice, count, report);
    bool *excluded = calloc((size_t)match->state.move_count, sizeof *excluded);
    bool is_fine = excluded != NULL;
    if (!excluded) report_out_of_memory(report);
    Verdict verdict = {0};
    Score ceiling = INFINITE_SCORE;
    for (int i = 0; is_fine && i < count; i++) {
        int percent = count == 1 ? 100 : i ? (100 - BEST_MOVE_PERCENT) / (count - 1) : BEST_MOVE_PERCENT;
        advice[i] =
            (parlor_advice){.move = player_search(player, match, excluded, percent, &verdict, report)};
        if (verdict.value < ceiling) ceiling = verdict.value;
        is_fine = advice[i].move >= 0 && find_chances(match, &advice[i], ceiling, report);
        if (is_fine) excluded[advice[i].move] = true;
    }
    free(excluded);
    return is_fine ? count : -1;
}
