#include "ai/learn/duel.h"

#include <limits.h>
#include <stdlib.h>

#include "ai/player.h"
#include "script/script.h"

enum { RANDOM_OPENING = 2, MOST_CHOICES = 400, LONGEST_GAME = 3000, SETUP_SHARE = 10 };

typedef struct {
    Match *match;
    Report report;
    int64_t games, wins, losses;
} DuelThread;

typedef struct {
    const Duel *duel;
    Schedule *schedule;
    DuelThread threads[MAX_THREADS];
} DuelRun;

static int64_t cost_of_node(const Costs *costs, const Duellist *duellist) {
    int64_t searched = costs->playing + costs->listing / 4;
    if (!duellist->knowledge || duellist->strategy == STRATEGY_UNAIDED)
        return costs->evaluating ? searched + costs->evaluating : costs->sampling;
    return duellist->strategy == STRATEGY_PLAYOUTS ? costs->sampling : searched + costs->judging;
}

static parlor_player *new_player(const Duel *duel, const Duellist *duellist, uint64_t seed,
                                 Schedule *schedule, Report *report) {
    parlor_effort effort = {.nodes = duel->work_a_move / cost_of_node(duel->costs, duellist) + 1,
                            .seed = seed};
    parlor_player *player = parlor_player_new(&effort, report);
    if (player) player_set_trial(player, duellist->strategy, &schedule->stopped);
    return player;
}

/* Returns the index of the next move, or -1 after a fault. */
static int choose(DuelRun *run, DuelThread *thread, parlor_player *const players[2], int our_team,
                  Random *random) {
    Match *match = thread->match;
    bool is_ours = match->spec->sides[match->state.turn].team == our_team;
    const Duellist *duellist = is_ours ? &run->duel->ours : &run->duel->theirs;
    if (match->state.setting_up && random_below(random, SETUP_SHARE))
        return (int)random_below(random, (uint64_t)match->state.move_count);
    parlor_match_set_knowledge(match, duellist->knowledge);
    int index = parlor_player_choose(players[is_ours], match, &thread->report);
    run->schedule->work += (player_nodes(players[is_ours]) + 1) * cost_of_node(run->duel->costs, duellist);
    return index;
}

static bool is_decided(const Match *match) {
    for (int side = 0; side < match->spec->side_count; side++)
        if (match->now.pos->places[side] == 1) return true;
    return match->state.turn == PARLOR_NOBODY;
}

static bool play_moves(DuelRun *run, DuelThread *thread, parlor_player *const players[2], int our_team,
                       Random random) {
    Match *match = thread->match;
    for (int choices = 0; choices < MOST_CHOICES && match->state.ply < LONGEST_GAME && !is_decided(match) &&
                          !run->schedule->stopped;) {
        const MoveList *legal = &match->now.legal;
        int index = 0;
        if (legal->chance &&
            (index = game_sample_chance(match->game, match->now.pos, legal, random_next(&random))) < 0)
            return match_fail(match, &thread->report);
        if (!legal->chance && legal->count > 1)
            index = choices++ < RANDOM_OPENING ? (int)random_below(&random, (uint64_t)legal->count)
                                               : choose(run, thread, players, our_team, &random);
        if (index < 0 || !match_play_index(match, index, &thread->report)) return false;
        run->schedule->work += 2 * run->duel->costs->listing;
    }
    return true;
}

static void note_result(DuelThread *thread, int our_team) {
    const Match *match = thread->match;
    bool won = false, lost = false;
    for (int side = 0; side < match->spec->side_count; side++)
        if (match->state.turn == PARLOR_NOBODY ? match->state.winners >> side & 1
                                               : match->now.pos->places[side] == 1)
            *(match->spec->sides[side].team == our_team ? &won : &lost) = true;
    thread->games++;
    thread->wins += won;
    thread->losses += lost && !won;
}

/* The games of one round have the same opening and the same luck, with our player in each team in turn. */
static bool play_game(void *context, int number, int index) {
    DuelRun *run = context;
    const Duel *duel = run->duel;
    DuelThread *thread = &run->threads[index];
    int teams = duel->match->spec->team_count;
    if (!thread->match) thread->match = match_new_like(duel->match, &(PositionSpec){0}, &thread->report);
    if (!thread->match || !parlor_match_seek(thread->match, 0, &thread->report)) return false;
    match_truncate_history(thread->match, 0);
    Random random = random_stream(duel->seed, (uint64_t)(number / teams));
    parlor_player *players[] = {
        new_player(duel, &duel->theirs, random_next(&random), run->schedule, &thread->report), NULL};
    players[1] = new_player(duel, &duel->ours, random_next(&random), run->schedule, &thread->report);
    bool played = players[0] && players[1] && play_moves(run, thread, players, number % teams, random);
    if (played && !run->schedule->stopped) note_result(thread, number % teams);
    run->schedule->games += played && !run->schedule->stopped;
    parlor_player_free(players[0]);
    parlor_player_free(players[1]);
    return played;
}

bool duel_play(const Duel *duel, int games, Schedule *schedule, parlor_duel *result, Report *report) {
    DuelRun run = {duel, schedule, {{0}}};
    bool played = schedule_run(schedule, play_game, &run, games);
    for (DuelThread *thread = run.threads; thread < run.threads + MAX_THREADS; thread++) {
        result->games += thread->games;
        result->wins += thread->wins;
        result->losses += thread->losses;
        report_move(report, &thread->report);
        parlor_match_free(thread->match);
    }
    result->even_score = even_chance(duel->match->spec->team_count);
    double drawn = (double)(result->games - result->wins - result->losses);
    result->score = result->games
                        ? ((double)result->wins + drawn * result->even_score) / (double)result->games
                        : result->even_score;
    return played;
}

bool duel_costs(const Match *match, Costs *costs, Report *report) {
    AUTO_CLEAR Report loading = {0};
    Game *game = script_open_game(match->spec, &loading);
    bool measured = game && costs_measure(game, costs);
    if (!measured) report_move(report, game ? &game->faults : &loading);
    script_close_game(game);
    return measured;
}

static Duellist duellist_of(const Knowledge *knowledge) {
    return (Duellist){knowledge, knowledge ? knowledge->header.strategy : STRATEGY_UNAIDED};
}

bool parlor_knowledge_duel(parlor_match *match, const parlor_knowledge *rival, const parlor_lesson *limits,
                           parlor_lesson_progress *progress, void *owner, parlor_duel *result,
                           parlor_report *report) {
    enum {
        MOVES_WANTED = 4000,
        LEAST_WORK_A_MOVE = 200 * 1000,
        MOST_WORK_A_MOVE = 20 * 1000 * 1000,
        ROUNDS_A_BATCH = 4
    };
    Schedule schedule;
    Costs costs;
    *result = (parlor_duel){0};
    if (rival && rival->shared.fingerprint != match->spec->fingerprint)
        return report_error(report, NOWHERE, "the rival's knowledge is for other rules");
    if (!schedule_begin(&schedule, limits, progress, owner, report) || !duel_costs(match, &costs, report))
        return false;
    double whole =
        limits->work ? (double)limits->work : (double)limits->milliseconds * 1e6 * schedule.limits.threads;
    double share = whole / MOVES_WANTED;
    Duel duel = {match,
                 &costs,
                 duellist_of(parlor_match_knowledge(match)),
                 duellist_of(rival),
                 0,
                 share > MOST_WORK_A_MOVE    ? MOST_WORK_A_MOVE
                 : share > LEAST_WORK_A_MOVE ? (int64_t)share
                                             : LEAST_WORK_A_MOVE};
    int games = match->spec->team_count * (limits->work ? ROUNDS_A_BATCH : INT_MAX / MAX_SIDES / 2);
    for (; !schedule.stopped && schedule_share_done(&schedule) < 1; duel.seed++)
        if (!duel_play(&duel, games, &schedule, result, report)) return false;
    return true;
}
