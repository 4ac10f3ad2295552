#include "ai/learn/trial.h"

#include <math.h>

#include "ai/default_evaluation.h"

enum { WORK_A_MOVE = 2500 * 1000, LEAST_GAMES = 6, MOST_GAMES = 4000 };

/* In standard errors: the lead that a challenger needs, and the benefit of the doubt that gets it a game. */
static const float CLEAR_LEAD = 1.6F, OPTIMISM = 1.5F;

/* A gain this low says that the priors are no guide, or a wrong one. */
static const float DISCREDITED = -0.9F;

PlayStrategy usual_strategy(const Parameters *parameters) {
    return parameters->gain < DISCREDITED ? STRATEGY_BOLD : STRATEGY_BALANCED;
}

/* Its share of a game above an equal's, with so many standard errors added. */
static float lead_of(TrialRecord record, int team_count, float errors) {
    float even = even_chance(team_count), games = (float)record.games + 1;
    float score = ((float)record.wins + even * (float)(record.draws + 1)) / games;
    return score - even + errors * sqrtf(even * (1 - even) / games);
}

/* Playouts cannot match a value where there is a race or an `evaluate`. Without those or scores, the unaided
 * computer goes by playouts too. */
static bool is_worth_trying(const Game *game, PlayStrategy strategy) {
    bool has_value = game->evaluate.function || default_evaluation_of(game).track_count;
    if (strategy == STRATEGY_PLAYOUTS) return !has_value;
    return strategy != STRATEGY_UNAIDED || has_value || game->scores.count;
}

static PlayStrategy next_challenger(const Game *game, const KnowledgeHeader *header, PlayStrategy usual) {
    PlayStrategy chosen = usual;
    float best = -INFINITY;
    for (PlayStrategy each = 0; each < STRATEGY_COUNT; each++) {
        float hope = lead_of(header->trials[each], game->spec->team_count, OPTIMISM);
        if (each == usual || !is_worth_trying(game, each) || header->trials[each].games >= MOST_GAMES ||
            hope <= best)
            continue;
        best = hope;
        chosen = each;
    }
    return chosen;
}

bool trial_run(const Match *match, const Costs *costs, const Knowledge *knowledge, Schedule *schedule,
               KnowledgeHeader *header, Report *report) {
    int teams = match->spec->team_count;
    int rounds = schedule->limits.milliseconds ? (schedule->limits.threads + teams - 1) / teams : 1;
    PlayStrategy usual = knowledge->header.strategy;
    Duel duel = {match, costs, {knowledge, usual}, {knowledge, usual}, (uint64_t)header->work, WORK_A_MOVE};
    for (; teams > 1 && !schedule->stopped && schedule_share_done(schedule) < 1; duel.seed++) {
        parlor_duel result = {0};
        if ((duel.ours.strategy = next_challenger(match->game, header, usual)) == usual) break;
        if (!duel_play(&duel, rounds * teams, schedule, &result, report)) return false;
        TrialRecord *record = &header->trials[duel.ours.strategy];
        record->games += (int)result.games;
        record->wins += (int)result.wins;
        record->draws += (int)(result.games - result.wins - result.losses);
    }
    return true;
}

PlayStrategy trial_winner(const KnowledgeHeader *header, PlayStrategy usual, PlayStrategy before,
                          int team_count) {
    bool keeps_playouts = before == STRATEGY_PLAYOUTS && lead_of(header->trials[before], team_count, 0) >= 0;
    PlayStrategy chosen = keeps_playouts ? before : usual;
    float best = 0;
    for (PlayStrategy each = 0; each < STRATEGY_COUNT; each++) {
        float lead = lead_of(header->trials[each], team_count, -CLEAR_LEAD);
        if (header->trials[each].games < LEAST_GAMES || lead <= best) continue;
        best = lead;
        chosen = each;
    }
    return chosen;
}
