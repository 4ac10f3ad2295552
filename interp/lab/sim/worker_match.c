/* Keeps a match in step with a worker's game, for the computer to search and for saving. */
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "game/text/notation.h"
#include "lab/sim/worker.h"

Match *worker_match_open(const Match *start, Report *report) {
    Match *match = match_new_like(start, &start->origin.start, report);
    bool fine = match != NULL;
    if (fine) parlor_match_set_knowledge(match, parlor_match_knowledge(start));
    if (fine) match->session.search_listener = start->session.search_listener;
    for (int ply = 0; fine && ply < start->state.ply; ply++)
        fine = match_play_move(match, start->history[ply].move, start->history[ply].info.text, report);
    if (fine) return match;
    parlor_match_free(match);
    return NULL;
}

static void free_computers(SimWorker *worker) {
    for (int i = 0; i < MAX_SIDES; i++) {
        parlor_player_free(worker->computers[i]);
        worker->computers[i] = NULL;
    }
}

void worker_match_close(SimWorker *worker) {
    free_computers(worker);
    for (int i = 0; i < MAX_SIDES; i++)
        if (worker->opened_guests >> i & 1) worker->sim->plan.players[i].guest->close(worker->guests[i]);
    parlor_match_free(worker->match);
}

static bool create_computers(SimWorker *worker, uint64_t seed) {
    const parlor_sim_plan *plan = &worker->sim->plan;
    free_computers(worker);
    for (int i = 0; i < plan->player_count; i++) {
        if (!plan->players[i].computer || plan->players[i].guest) continue;
        parlor_effort effort = plan->players[i].effort;
        effort.threads = 1;
        effort.seed = hash_with(seed, (uint64_t)i);
        if (!(worker->computers[i] = parlor_player_new(&effort, worker->report))) return false;
    }
    return true;
}

/* Notes the chances as each turn after the set-up begins. */
static bool follow_chances(SimWorker *worker) {
    Match *match = worker->match;
    const Position *pos = match->now.pos;
    if (pos->turn == worker->followed_turn || match->state.turn == PARLOR_NOBODY ||
        match->game->phases[pos->phase].setup || !sim_follows_chances(worker->sim))
        return true;
    worker->followed_turn = pos->turn;
    double chances[MAX_SIDES];
    return parlor_match_chances(match, chances, worker->report) &&
           (chance_history_add(&worker->chances, match->spec, chances) ||
            report_out_of_memory(worker->report));
}

bool worker_match_begin(SimWorker *worker) {
    const parlor_sim_plan *plan = &worker->sim->plan;
    Match *match = worker->match;
    int ply = worker->sim->start->state.ply;
    if (!parlor_match_seek(match, ply, worker->report)) return false;
    match_truncate_history(match, ply);
    /* The complement keeps these numbers apart from those of the game's own streams. */
    Random random = random_stream(~plan->seed, (uint64_t)worker->result.number);
    parlor_match_set_seed(match, random_next(&random));
    for (int side = 0; side < match->spec->side_count; side++)
        if (!parlor_match_set_player(match, match->spec->sides[side].seat,
                                     plan->players[worker->places[side]].name, worker->report))
            return false;
    worker->chances.count = 0;
    worker->followed_turn = -1;
    return create_computers(worker, random_next(&random)) && follow_chances(worker);
}

static void ask_guest(SimWorker *worker, int player, Sample *pick) {
    const parlor_guest *guest = worker->sim->plan.players[player].guest;
    Match *match = worker->match;
    if (!(worker->opened_guests >> player & 1)) worker->guests[player] = guest->open(guest->owner);
    worker->opened_guests |= 1U << player;
    AUTO_CLEAR Report unused = {0};
    Match *view = match_as_mover_knows_it(match, &unused);
    int index = view ? guest->choose(worker->guests[player], view, worker->result.number) : -1;
    if (parlor_match_move(match, index)) {
        pick->move = match->now.legal.moves[index];
        return;
    }
    match_concede(match, worker->pos->turn);
    worker->result.over = true;
    worker->result.winners = match->state.winners;
    worker->result.forfeiting_players = 1U << player;
}

bool worker_match_choose(SimWorker *worker, Sample *pick) {
    assert(worker->match->state.ply == worker->sim->start->state.ply + worker->result.moves);
    int player = worker->places[worker->pos->turn];
    parlor_player *computer = worker->computers[player];
    if (worker->openings_left > 0) {
        worker->openings_left--;
        return true;
    }
    if (!computer && !worker->sim->plan.players[player].guest) return true;
    if ((worker->abandoned = worker->stopped && atomic_load(worker->stopped))) return false;
    if (!computer) {
        ask_guest(worker, player, pick);
        return true;
    }
    int index = parlor_player_choose(computer, worker->match, worker->report);
    if (index >= 0) pick->move = worker->match->now.legal.moves[index];
    return index >= 0;
}

bool worker_match_play(SimWorker *worker, const Move *move) {
    AUTO_TEXT text = {0};
    notation_write(worker->game, move, &text);
    int index = match_find_text(worker->match, text_string(&text));
    if (text.failed)
        report_out_of_memory(worker->report);
    else if (index < 0)
        report_error(worker->report, NOWHERE,
                     "the rules allowed `%s` once and then refused it; `parlor check` may find out why",
                     text_string(&text));
    return index >= 0 && match_play_index(worker->match, index, worker->report) && follow_chances(worker);
}

static bool save_in_folder(SimWorker *worker, const char *folder) {
    Text path = {0};
    text_addf(&path, "%s/game-%" PRId64 ".yaml", folder, worker->result.number);
    bool saved = path.failed ? report_out_of_memory(worker->report)
                             : parlor_match_save(worker->match, path.bytes, worker->report);
    text_free(&path);
    /* The next game has no claim on this one's file. */
    MatchSession *session = &worker->match->session;
    while (session->own_file_count) free(session->own_files[--session->own_file_count].path);
    worker->unsaved = !saved;
    return saved;
}

bool worker_match_end(SimWorker *worker) {
    const Match *match = worker->match;
    for (int ply = worker->sim->start->state.ply; ply < match->state.ply; ply++) {
        int end = move_end(&match->history[ply].move);
        if (end != NO_SPOT) worker->totals.sums.landings[end]++;
    }
    return !worker->sim->plan.folder || save_in_folder(worker, worker->sim->plan.folder);
}
