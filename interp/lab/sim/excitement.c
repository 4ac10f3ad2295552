#include "lab/sim/excitement.h"

#include "base/grow.h"
#include "base/numbers.h"

/* A team takes the lead only by this much, so that the estimates' noise is not taken for a change. */
static const double LEAD_MARGIN = 0.2;
static const double SETTLED_CHANCE = 0.75;
static const double COMEBACK_FROM = 0.5; /* of an even chance */

bool chance_history_add(ChanceHistory *history, const Spec *spec, const double chances[MAX_SIDES]) {
    if (!GROW(history->turns, history->capacity, history->count + 1)) return false;
    TeamChances *turn = &history->turns[history->count++];
    for (int side = 0; side < spec->side_count; side++) turn->of_team[spec->sides[side].team] = chances[side];
    return true;
}

/* An estimate without search swings with whose turn it is, so each becomes the mean of a whole round. */
static void smooth(ChanceHistory *history, const Spec *spec) {
    int round = smaller(spec->side_count, history->count);
    history->count -= round - 1;
    for (TeamChances *turn = history->turns; turn < history->turns + history->count; turn++)
        for (int team = 0; team < spec->team_count; team++) {
            for (int later = 1; later < round; later++) turn->of_team[team] += turn[later].of_team[team];
            turn->of_team[team] /= round;
        }
}

/* -1 if no team is clear of all the others. */
static int find_leader(const TeamChances *turn, int team_count) {
    int best = 0;
    for (int team = 1; team < team_count; team++)
        if (turn->of_team[team] > turn->of_team[best]) best = team;
    for (int team = 0; team < team_count; team++)
        if (team != best && turn->of_team[best] - turn->of_team[team] < LEAD_MARGIN) return -1;
    return best;
}

/* Winning while another team leads is one more change. */
static int count_lead_changes(const ChanceHistory *history, int team_count, unsigned winners) {
    int leader = -1, changes = 0;
    for (int i = 0; i < history->count; i++) {
        int ahead = find_leader(&history->turns[i], team_count);
        if (ahead < 0) continue;
        changes += leader >= 0 && ahead != leader;
        leader = ahead;
    }
    return changes + (leader >= 0 && winners && !(winners >> leader & 1));
}

static void follow_winner(ExcitementTotals *totals, const ChanceHistory *history, int team_count,
                          int winner) {
    int settled = 0;
    bool came_back = false;
    for (int i = 0; i < history->count; i++) {
        double chance = history->turns[i].of_team[winner];
        if (chance < SETTLED_CHANCE) settled = i + 1;
        came_back |= chance < COMEBACK_FROM / team_count;
    }
    totals->comebacks += came_back;
    moments_add_real(&totals->settled, 100.0 * settled / history->count);
    for (int point = 0; point < CURVE_POINTS; point++) {
        int turn = ((history->count - 1) * point + CURVE_POINTS / 2) / (CURVE_POINTS - 1);
        moments_add_real(&totals->winner_chances[point], 100 * history->turns[turn].of_team[winner]);
    }
}

void excitement_add_game(ExcitementTotals *totals, ChanceHistory *history, const Spec *spec,
                         unsigned winners) {
    if (!history->count) return;
    smooth(history, spec);
    int changes = count_lead_changes(history, spec->team_count, winners);
    moments_add(&totals->lead_changes, changes);
    totals->games_with_lead_changes += changes > 0;
    if (__builtin_popcount(winners) == 1)
        follow_winner(totals, history, spec->team_count, __builtin_ctz(winners));
}
