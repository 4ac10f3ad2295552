#include "lab/sim/worker.h"

#include <stdlib.h>

#include "base/clock.h"
#include "game/play/results.h"
#include "game/text/notation.h"
#include "script/script.h"

enum { CHANCE_STREAM = MAX_SIDES, SAMPLE_INTERVAL = 256 };

static void count_fired(void *worker, int rule) {
    ((SimWorker *)worker)->fired[rule]++;
}

static void on_print(void *owner, Location at, const char *line) {
    const SimWorker *worker = owner;
    if (!worker->is_silent) listener_print(&worker->sim->start->session.search_listener, at, line);
}

static void listen(SimWorker *worker, bool listening) {
    worker->game->observer =
        listening ? (Observer){.fired = count_fired, .printed = on_print, .owner = worker} : (Observer){0};
}

bool plan_has_computer(const parlor_sim_plan *plan) {
    for (int i = 0; i < plan->player_count; i++)
        if (plan->players[i].computer || plan->players[i].guest) return true;
    return false;
}

bool plan_uses_knowledge(const parlor_sim_plan *plan) {
    for (const parlor_sim_player *its = plan->players; its < plan->players + plan->player_count; its++)
        if (its->computer && !its->guest && its->effort.level != PARLOR_GREEDY) return true;
    return false;
}

bool sim_follows_chances(const parlor_sim *sim) {
    return plan_uses_knowledge(&sim->plan) && parlor_match_knowledge(sim->start) &&
           !sim->wants_only_results && sim->start->spec->team_count > 1;
}

/* Rules about repetition count the positions before the start too. */
static bool recall_keys(Game *game, const Match *start) {
    if (!game_note_position(game, start->now.pos)) return false;
    match_restore_key_history(start, game, 0, start->state.ply);
    return true;
}

bool worker_open(SimWorker *worker, const parlor_sim *sim, bool keeps_games, Report *report) {
    const Match *start = sim->start;
    *worker = (SimWorker){
        .sim = sim, .report = report, .sample_interval = plan_has_computer(&sim->plan) ? 1 : SAMPLE_INTERVAL};
    /* What the files print as they load has been shown once already. */
    Report loading = {0};
    bool needs_match = keeps_games || plan_has_computer(&sim->plan);
    worker->game = script_open_game(start->spec, &loading);
    if (worker->game && needs_match) worker->match = worker_match_open(start, &loading);
    bool loaded = worker->game && (worker->match || !needs_match);
    if (!loaded) report_move(report, &loading);
    parlor_report_clear(&loading);
    if (!loaded) return false;

    Game *game = worker->game;
    worker->pos = position_new(&game->layout);
    worker->start = position_new(&game->layout);
    if (!worker->pos || !worker->start || !totals_init(&worker->totals, game, game->board->size) ||
        !readings_init(&worker->readings, game) ||
        (sim->changes.ancestor && !totals_expect_changes(&worker->totals, sim->changes.count)) ||
        !recall_keys(game, start))
        return report_out_of_memory(report);
    position_copy(&game->layout, worker->start, start->now.pos);
    listen(worker, true);
    return true;
}

void worker_close(SimWorker *worker) {
    worker_match_close(worker);
    examiner_close(worker->examiner);
    readings_free(&worker->readings);
    free(worker->chances.turns);
    script_close_game(worker->game);
    free(worker->pos);
    free(worker->start);
    totals_free(&worker->totals);
}

static void begin_game(SimWorker *worker, int64_t number) {
    const parlor_sim_plan *plan = &worker->sim->plan;
    const Spec *spec = worker->game->spec;
    uint64_t seed = hash_with(plan->seed, (uint64_t)number);
    int shift = plan->rotate ? (int)((number - 1) % plan->player_count) : 0;
    for (int side = 0; side < spec->side_count; side++) {
        int place = plan->places[spec->sides[side].seat] + shift;
        worker->places[side] = place < plan->player_count ? place : place - plan->player_count;
        worker->randoms[side] = random_stream(seed, (uint64_t)side);
    }
    worker->randoms[CHANCE_STREAM] = random_stream(seed, CHANCE_STREAM);
    worker->result = (GameResult){.number = number, .rotation = shift, .first_side = -1};
    worker->openings_left = plan->openings;
    worker->sample_offset = (int)(seed % SAMPLE_INTERVAL);
    position_copy(&worker->game->layout, worker->pos, worker->start);
    if (worker->game->measures.count) readings_begin(&worker->readings, worker->game);
    worker->is_examined = number <= worker->sim->changes.games;
    worker->is_watched =
        worker->is_examined || (worker->readings.needs_every_position && !worker->sim->wants_only_results);
}

/* `move` is about to be played, or is NULL at the end. The time that it takes is not that of playing. */
static bool examine(SimWorker *worker, const Move *move) {
    int64_t started = read_nanoseconds(CLOCK_MONOTONIC);
    Ruling ruling = {0};
    if (move && worker->game->has_secrets && !umpire_rule(worker->game, worker->pos, move, &ruling))
        return false;
    if (ruling.fails && worker->result.moves) return true;
    if (move && worker->game->has_secrets) move = ruling.fails ? NULL : &ruling.move;
    if (!worker->examiner)
        worker->examiner = examiner_open(&worker->sim->changes, worker->game, worker->report);
    if (!worker->examiner) return false;
    if (!worker->result.moves) examiner_begin(worker->examiner, worker->result.number);
    bool fine = examiner_look(worker->examiner, worker->pos, move,
                              worker->sim->start->state.ply + worker->result.moves);
    worker->examining_nanoseconds += read_nanoseconds(CLOCK_MONOTONIC) - started;
    return fine || report_out_of_memory(worker->report);
}

/* The rules that a measure's hook tries have not fired. */
static bool take_readings(SimWorker *worker, bool is_end) {
    if (!worker->game->measures.count || worker->sim->wants_only_results) return true;
    worker->game->observer.fired = NULL;
    bool taken = readings_take(&worker->readings, worker->game, worker->pos, is_end);
    listen(worker, true);
    return taken;
}

static bool watch(SimWorker *worker, const Move *move) {
    return take_readings(worker, !move && worker->result.over) &&
           (!worker->is_examined || examine(worker, move));
}

/* Only picking shows whether chance is to move, so this guesses, and after a wrong guess picks again from the
 * right stream. */
static bool pick_where_chance_may_move(SimWorker *worker, Sample *pick) {
    const Position *pos = worker->pos;
    bool guess = pos->spent == (1 << pos->dice_count) - 1;
    Random *guessed = &worker->randoms[guess ? CHANCE_STREAM : pos->turn], before = *guessed;
    if (!umpire_sample(worker->game, pos, guessed, pick)) return false;
    if (pick->over || pick->chance == guess) return true;
    *guessed = before;
    listen(worker, false);
    bool picked = umpire_sample(worker->game, pos, &worker->randoms[guess ? pos->turn : CHANCE_STREAM], pick);
    listen(worker, true);
    return picked;
}

static bool sample_branching(SimWorker *worker) {
    int count = 0;
    listen(worker, false);
    bool counted = umpire_count(worker->game, worker->pos, &count);
    listen(worker, true);
    worker->result.decisions += worker->sample_interval;
    worker->result.choices += (int64_t)count * worker->sample_interval;
    return counted;
}

/* The moves since a side last had one of its own. */
typedef struct {
    int moves, skips; /* the skips are those since chance last moved */
    uint64_t checkpoint;
} IdleMoves;

/* Skips alone have come back to a position (found by Brent's method), or throw after throw has given nobody a
 * move. */
static bool has_stalled(const SimWorker *worker, IdleMoves *idle, const Sample *pick) {
    if (idle->moves++ >= MAX_IDLE_MOVES) return true;
    idle->skips = pick->chance ? 0 : idle->skips + 1;
    if (idle->skips < 2) return false;
    uint64_t hash = position_hash(&worker->game->layout, worker->pos);
    if (idle->skips > 2 && hash == idle->checkpoint) return true;
    if ((idle->skips & (idle->skips - 1)) == 0) idle->checkpoint = hash;
    return false;
}

static bool note_decision(SimWorker *worker, const Sample *pick) {
    GameResult *result = &worker->result;
    if (result->first_side < 0 && !worker->game->phases[worker->pos->phase].setup)
        result->first_side = worker->pos->turn;
    result->decisions += pick->count != 0;
    result->choices += pick->count;
    return pick->count || (result->moves + worker->sample_offset) & (worker->sample_interval - 1) ||
           sample_branching(worker);
}

static bool fail_in_move(SimWorker *worker, const Move *move) {
    AUTO_TEXT text = {0};
    notation_write(worker->game, move, &text);
    report_move(worker->report, &worker->game->faults);
    report_note(worker->report, NOWHERE, "that happened in playing `%s`", text_string(&text));
    return false;
}

/* Between two teams, the places would only repeat the wins. */
static bool note_standings(SimWorker *worker) {
    Game *game = worker->game;
    GameResult *result = &worker->result;
    result->has_scores = game->scores.count > 0;
    for (int side = 0; result->has_scores && side < game->spec->side_count; side++)
        if (!game_score(game, worker->pos, side, &result->scores[side])) return false;
    return game->spec->team_count < 3 || game_final_places(game, worker->pos, result->places);
}

static bool play_simple_moves(SimWorker *worker) {
    GameResult *result = &worker->result;
    int allowed = worker->sim->plan.max_moves - result->moves;
    Playout playout = {worker->randoms, worker->fired, worker->totals.sums.landings, .moves_left = allowed};
    bool played = game_play_out(worker->game, worker->pos, &playout);
    result->moves += allowed - playout.moves_left;
    result->decisions += allowed - playout.moves_left;
    result->choices += playout.choices;
    return played || (playout.moves_left < allowed && fail_in_move(worker, &playout.move));
}

static bool play_out(SimWorker *worker) {
    Game *game = worker->game;
    Position *pos = worker->pos;
    GameResult *result = &worker->result;
    const int max_moves = worker->sim->plan.max_moves;
    const bool has_match = worker->match != NULL, is_watched = worker->is_watched;
    const bool may_skip_steps = !has_match && !is_watched && !game->has_secrets;
    int64_t *landings = worker->totals.sums.landings;
    IdleMoves idle = {.moves = match_idle_moves(worker->sim->start)};
    for (Sample pick;; result->moves++) {
        if (may_skip_steps && result->first_side >= 0 && !idle.moves && game_can_play_out(game, pos) &&
            !play_simple_moves(worker))
            return false;
        if (!(game->chances[pos->phase].count ? pick_where_chance_may_move(worker, &pick)
                                              : umpire_sample(game, pos, &worker->randoms[pos->turn], &pick)))
            return false;
        if (pick.over) {
            result->over = true;
            result->winners = pick.winners;
            return !game_has_standings(game) || note_standings(worker);
        }
        if (result->moves == max_moves) return true;
        if (pick.chance || pick.move.first.rule == SKIP_RULE) {
            if ((result->stalled = has_stalled(worker, &idle, &pick))) return true;
        } else {
            idle.moves = idle.skips = 0;
            if (!note_decision(worker, &pick) || (has_match && !worker_match_choose(worker, &pick)))
                return false;
            if (result->over) return true;
        }
        if (is_watched && !watch(worker, &pick.move)) return false;
        if (!umpire_play(game, pos, &pick.move)) return fail_in_move(worker, &pick.move);
        int end = move_end(&pick.move);
        if (has_match && !worker_match_play(worker, &pick.move)) return false;
        if (!has_match && end != NO_SPOT) landings[end]++;
    }
}

static void name_winners(SimWorker *worker) {
    GameResult *result = &worker->result;
    for (unsigned sides = result->winners; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        result->winning_teams |= 1U << worker->game->spec->sides[side].team;
        result->winning_players |= 1U << worker->places[side];
    }
}

bool worker_play(SimWorker *worker, int64_t number) {
    begin_game(worker, number);
    if (worker->match && !worker_match_begin(worker)) return false;
    if (!play_out(worker) || !watch(worker, NULL)) {
        report_move(worker->report, &worker->game->faults);
        return worker->abandoned;
    }
    if (worker->match && !worker_match_end(worker)) return false;
    name_winners(worker);
    if (worker->game->measures.count)
        readings_add_to(&worker->readings, worker->game, worker->result.over, &worker->totals);
    if (worker->is_examined) examiner_add_to(worker->examiner, &worker->totals);
    if (worker->chances.count && worker->result.over && !worker->result.forfeiting_players)
        excitement_add_game(&worker->totals.excitement, &worker->chances, worker->game->spec,
                            worker->result.winning_teams);
    return totals_add_game(&worker->totals, &worker->result, worker->fired) ||
           report_out_of_memory(worker->report);
}
