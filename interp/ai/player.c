/* The computer as parlor.h offers it. The searches that it calls never see the match. */
#include <stdlib.h>

#include "ai/player.h"
#include "ai/value/knowledge.h"
#include "base/grow.h"
#include "match/match.h"

enum { MILLISECOND = 1000 * 1000, NODES_PER_MILLISECOND = 1000 };

struct parlor_player {
    parlor_effort effort;
    Searcher *searchers; /* one for each thread */
    atomic_bool cancelled, stop_requested;
    const atomic_bool *trial_stopped; /* NULL unless it plays in a trial */
    PlayStrategy trial_strategy;

    /* These hold for any match under the same rules, and none points into a match. */
    uint64_t fingerprint, beliefs_fingerprint;
    TranspositionTable tt;
    ScoreHistory score_history[MAX_SIDES];

    uint64_t *past_keys; /* the key of the position at each ply so far */
    Belief beliefs[MAX_SIDES];
    RankedMove *ranked_moves;
    RootMove *root_moves;
    int past_key_capacity, root_move_capacity, ranked_move_capacity;
};

parlor_player *parlor_player_new(const parlor_effort *effort, parlor_report *report) {
    if (effort->milliseconds < 0 || effort->nodes < 0) {
        report_error(report, NOWHERE, "the computer's time and nodes must be 0 or more");
        return NULL;
    }
    if (effort->threads < 0 || effort->threads > MAX_THREADS) {
        report_error(report, NOWHERE, "the computer can use from 1 to %d threads, not %d", MAX_THREADS,
                     effort->threads);
        return NULL;
    }
    if (!parlor_level_name(effort->level)) {
        report_error(report, NOWHERE, "the computer has no level %d", (int)effort->level);
        return NULL;
    }
    /* Threads race, so a search that must be reproducible has only one. So does a level that is held back. */
    int threads =
        effort->threads && effort->milliseconds && effort->level == PARLOR_HARD ? effort->threads : 1;
    parlor_player *player = calloc(1, sizeof *player);
    if (player) player->searchers = calloc((size_t)threads, sizeof *player->searchers);
    if (!player || !player->searchers) {
        free(player);
        report_out_of_memory(report);
        return NULL;
    }
    player->effort = *effort;
    player->effort.threads = threads;
    return player;
}

void parlor_player_free(parlor_player *player) {
    if (!player) return;
    for (int i = 0; i < player->effort.threads; i++) searcher_release(&player->searchers[i]);
    for (int side = 0; side < MAX_SIDES; side++) belief_free(&player->beliefs[side]);
    free(player->ranked_moves);
    tt_free(&player->tt);
    free(player->searchers);
    free(player->past_keys);
    free(player->root_moves);
    free(player);
}

static SearchLimits limits_of(const parlor_effort *effort, int percent) {
    int64_t unlimited = effort->milliseconds ? INT64_MAX : 0;
    return (SearchLimits){
        .started = read_nanoseconds(CLOCK_MONOTONIC),
        .nanoseconds =
            effort->milliseconds ? (int64_t)effort->milliseconds * (MILLISECOND / 100) * percent : INT64_MAX,
        .nodes = effort->nodes ? share_of(effort->nodes / effort->threads, percent) : unlimited};
}

/* How a player uses its match's knowledge for one search. */
typedef struct {
    const Knowledge *knowledge; /* may be NULL */
    float trust;
    bool by_playouts;
} Guidance;

/* The yardstick must not change with what is learned, and nor must `easy`, which goes by the priors. Advice
 * needs the network, whose values are chances. */
static Guidance guidance_for(const parlor_player *player, const Match *match, bool advises) {
    const Knowledge *knowledge = parlor_match_knowledge(match);
    if (!knowledge || (player->effort.level == PARLOR_GREEDY && !advises)) return (Guidance){0};
    /* Before any learning the network would only repeat `evaluate`, more slowly. */
    if (!knowledge->header.experience && match->game->evaluate.function && !advises) return (Guidance){0};
    if (player->effort.level == PARLOR_EASY) return (Guidance){knowledge, 0, !knowledge->has_guide};
    PlayStrategy strategy = player->trial_stopped ? player->trial_strategy : knowledge->header.strategy;
    if (strategy == STRATEGY_UNAIDED && !advises && player->effort.level == PARLOR_HARD) return (Guidance){0};
    return (Guidance){knowledge, knowledge->header.experience ? strategy_trust(strategy) : 0,
                      strategy == STRATEGY_PLAYOUTS};
}

/* Clears the tables if the rules or the knowledge have changed, and copies the keys of the positions so far.
 */
static bool prepare_tables(parlor_player *player, const Match *match, Guidance guidance) {
    const parlor_effort *effort = &player->effort;
    uint64_t fingerprint = hash_with(match->spec->fingerprint, position_capacity(&match->game->layout));
    if (guidance.knowledge)
        fingerprint = hash_with(fingerprint, knowledge_checksum(&guidance.knowledge->bytes));
    if (!player->tt.slots || player->fingerprint != fingerprint) {
        int64_t timed = (int64_t)effort->milliseconds * NODES_PER_MILLISECOND * effort->threads;
        for (int i = 0; i < effort->threads; i++) searcher_release(&player->searchers[i]);
        memset(player->score_history, 0, sizeof player->score_history);
        player->fingerprint = fingerprint;
        if (!tt_reset(&player->tt, effort->nodes ? effort->nodes : timed)) return false;
    }
    if (!GROW(player->past_keys, player->past_key_capacity, match->state.ply + 1)) return false;
    for (int ply = 0; ply < match->state.ply; ply++) player->past_keys[ply] = match->history[ply].key_before;
    return GROW(player->root_moves, player->root_move_capacity, match->state.move_count);
}

/* Progress in a race is a fair guide, and so are points that decide the game and are kept once won. Points
 * that change hands, such as stones that can be turned or captured, say little until the end. */
static bool can_trust_evaluation(Match *match) {
    if (match->game->evaluate.function) return true;
    DefaultEvaluation by_default = default_evaluation_of(match->game);
    return by_default.track_count || (by_default.decides && match_keeps_points(match));
}

/* Returns how many searchers have a Game. Fewer than all means an error. */
static int prepare_searchers(parlor_player *player, Match *match, Guidance guidance, SearchLimits limits,
                             bool is_blind, Report *report) {
    uint64_t seed = hash_with(hash_with(player->effort.seed, match->state.hash), (uint64_t)match->state.ply);
    atomic_store(&player->cancelled, false);
    for (int i = 0; i < (is_blind ? 1 : player->effort.threads); i++) {
        Searcher *searcher = &player->searchers[i];
        searcher->game = match_thread_game(match, i, report);
        if (!searcher->game) return i;
        searcher->game->observer = match_search_observer(match);
        searcher->thread_index = i;
        searcher->tt = &player->tt;
        searcher->cancelled = &player->cancelled;
        searcher->stop_requested = player->trial_stopped ? player->trial_stopped : &player->stop_requested;
        searcher->is_strict = player->trial_stopped != NULL;
        searcher->trust = guidance.trust;
        searcher->network = guidance.knowledge ? &guidance.knowledge->network : NULL;
        searcher->random = random_stream(seed, (uint64_t)i);
        searcher->limits = limits;
        if (!is_blind) searcher_set_root(searcher, match->now.pos, player->past_keys);
    }
    return player->effort.threads;
}

/* Passes on the searchers' faults, and returns whether there were any. */
static bool has_failed(parlor_player *player, int searcher_count, Report *report) {
    bool failed = searcher_count < player->effort.threads;
    for (int i = 0; i < searcher_count; i++) {
        failed |= player->searchers[i].failed;
        report_move(report, &player->searchers[i].game->faults);
    }
    return failed;
}

Match *player_begin_choice(parlor_player *player, Match *match, Report *report) {
    atomic_store(&player->stop_requested, false);
    if (match->state.turn >= 0 && match->state.move_count) return match_as_mover_knows_it(match, report);
    report_error(report, NOWHERE, "the computer has no move to choose: %s",
                 match->state.turn == PARLOR_CHANCE   ? "chance moves next"
                 : match->state.turn == PARLOR_NOBODY ? "the game is over"
                                                      : "this is the view of a side that is not to move");
    return NULL;
}

int player_search(parlor_player *player, Match *match, const bool *excluded, int percent, Verdict *verdict,
                  Report *report) {
    SearchLimits limits = limits_of(&player->effort, percent);
    Guidance guidance = guidance_for(player, match, excluded != NULL);
    if (!prepare_tables(player, match, guidance)) {
        report_out_of_memory(report);
        return -1;
    }
    Root root = {.searchers = player->searchers,
                 .legal = match->now.legal.moves,
                 .legal_count = match->state.move_count,
                 .excluded = excluded,
                 .moves = player->root_moves,
                 .verdict = {.depth = verdict->depth}};
    root.trusts_evaluation = guidance.knowledge ? !guidance.by_playouts : can_trust_evaluation(match);
    root.thread_count = prepare_searchers(player, match, guidance, limits, false, report);
    if (!has_failed(player, root.thread_count, report)) {
        root.bias =
            root_bias_new(player->searchers, player->past_keys, &player->score_history[match->state.turn]);
        root.level = level_for_move(player->effort.level, &player->searchers->random);
        search_best_move(&root);
    }
    for (int i = 0; i < root.thread_count; i++) player->searchers[i].game->observer = (Observer){0};
    *verdict = root.verdict;
    return has_failed(player, root.thread_count, report) ? -1 : player->root_moves[0].index;
}

/* Random play says little where pieces are hidden, so any points that are kept count as a guide. */
static bool goes_by_playouts(Match *view, Guidance guidance) {
    if (guidance.knowledge) return guidance.by_playouts;
    Footing footing = view->game->footing;
    view->game->footing = ON_SAMPLE;
    bool has_guide = can_trust_evaluation(view) || (view->game->scores.count && match_keeps_points(view));
    view->game->footing = footing;
    return !has_guide;
}

const RankedMove *player_search_blind(parlor_player *player, Match *view, bool advises, Report *report) {
    SearchLimits limits = limits_of(&player->effort, 100);
    Guidance guidance = guidance_for(player, view, advises);
    Searcher *searcher = player->searchers;
    for (int side = 0; player->beliefs_fingerprint != view->spec->fingerprint && side < MAX_SIDES; side++)
        belief_free(&player->beliefs[side]);
    player->beliefs_fingerprint = view->spec->fingerprint;
    if (!prepare_tables(player, view, guidance) ||
        !GROW(player->ranked_moves, player->ranked_move_capacity, view->state.move_count)) {
        report_out_of_memory(report);
        return NULL;
    }
    prepare_searchers(player, view, guidance, limits, true, report);
    search_blind(view, searcher, &player->beliefs[view->state.turn],
                 level_for_move(player->effort.level, &searcher->random), goes_by_playouts(view, guidance),
                 player->ranked_moves);
    searcher->game->observer = (Observer){0};
    report_move(report, &searcher->game->faults);
    return searcher->failed ? NULL : player->ranked_moves;
}

int parlor_player_choose(parlor_player *player, parlor_match *match, parlor_report *report) {
    if (!(match = player_begin_choice(player, match, report))) return -1;
    if (match->state.move_count == 1) return 0;
    if (!needs_blind_search(match)) return player_search(player, match, NULL, 100, &(Verdict){0}, report);
    const RankedMove *moves = player_search_blind(player, match, false, report);
    return moves ? moves->index : -1;
}

void player_set_trial(parlor_player *player, PlayStrategy strategy, const atomic_bool *stopped) {
    player->trial_strategy = strategy;
    player->trial_stopped = stopped;
}

int64_t player_nodes(const parlor_player *player) {
    return player->searchers->nodes;
}

void parlor_player_hurry(parlor_player *player) {
    atomic_store(&player->stop_requested, true);
}
