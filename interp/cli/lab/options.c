/* Reads the flags that say which games to play. */
#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <unistd.h>

#include "computer.h"
#include "framework/player_flags.h"
#include "lab/simulation.h"

enum { DEFAULT_NODES = 10000, LADDER_GAMES = 100, RANDOM_MOVE_LIMIT = 50000, COMPUTER_MOVE_LIMIT = 5000 };

const char *const SIM_FLAG_ABOUTS[FLAG_COUNT] = {
    [FLAG_PLAYERS] = ("`random` (the default), `greedy`, `easy`, `medium` or `hard` (or `ai`), with commas "
                      "between: one for each seat, one for each team, or one for all"),
    [FLAG_TIME] = "the computer's time for a move, in milliseconds; totals then vary from run to run",
    [FLAG_NODES] = "how many positions the computer may look at for a move (default 10000 without --time)",
    [FLAG_THREADS] = "how many games to play at once (default: one for each processor that parlor may use)",
    [FLAG_SEED] = "decides every game, so that a run can be repeated (default: a fresh one)",
    [FLAG_SAVE] = "the file for --save-game (default game-NUMBER.yaml)",
};

static bool read_player(SimOptions *options, int index) {
    const Call *call = options->call;
    char *name = options->names.items[index];
    Player found = find_player(name, &call->roster);
    if (!found.name || found.kind == PLAYER_HUMAN)
        return usage_error(
            call, "there is no player `%s` here; choose `random`, `greedy`, `easy`, `medium`, `hard` or `ai`",
            name);
    for (char *c = name; *c && found.kind != PLAYER_PROGRAM; c++) *c = (char)tolower((unsigned char)*c);
    parlor_sim_player *player = &options->plan.players[index];
    *player = (parlor_sim_player){
        .name = name, .computer = found.kind != PLAYER_RANDOM, .effort.level = found.level};
    if (!player->computer) return true;
    if (call->flags[FLAG_TIME]) player->effort.milliseconds = (int)call->numbers[FLAG_TIME];
    if (call->flags[FLAG_NODES]) player->effort.nodes = (int64_t)call->numbers[FLAG_NODES];
    if (!player->effort.milliseconds && !player->effort.nodes) player->effort.nodes = DEFAULT_NODES;
    options->needs_knowledge |= found.kind != PLAYER_PROGRAM && found.level != PARLOR_GREEDY;
    if (found.kind == PLAYER_PROGRAM)
        player->guest = guest_init(&options->guests[index], call, found, player->effort);
    return true;
}

static bool read_players(SimOptions *options) {
    const Call *call = options->call;
    parlor_sim_plan *plan = &options->plan;
    const char *usual = call->flags[FLAG_LADDER] ? "ai" : "random";
    strings_split(&options->names, call->flags[FLAG_PLAYERS] ? call->flags[FLAG_PLAYERS] : usual, ", ");
    plan->player_count = options->names.count;
    if (plan->player_count < 1 || plan->player_count > PARLOR_MAX_SIDES)
        return usage_error(call, "--players must name from 1 to %d players", PARLOR_MAX_SIDES);
    for (int i = 0; i < plan->player_count; i++) {
        if (!read_player(options, i)) return false;
        options->has_computer |= plan->players[i].computer;
        options->timed |= plan->players[i].effort.milliseconds > 0 || plan->players[i].guest;
    }
    return !plan->rotate || plan->player_count > 1 ||
           usage_error(call, "--rotate needs players to change places, as in `--players ai,random`");
}

static bool read_ladder(SimOptions *options) {
    const Call *call = options->call;
    if (!call->flags[FLAG_LADDER]) return true;
    options->ladder_nodes = call->flags[FLAG_NODES] ? (int64_t)call->numbers[FLAG_NODES] : DEFAULT_NODES;
    options->has_computer = options->needs_knowledge = true;
    if (!call->flags[FLAG_GAMES]) options->games = LADDER_GAMES;
    if (call->flags[FLAG_TIME])
        return usage_error(call, "--ladder goes by positions and not by time; use `--nodes`");
    return options->ladder_nodes > 1 || usage_error(call, "--ladder halves --nodes, so give it 2 or more");
}

static bool read_shard(SimOptions *options) {
    const Call *call = options->call;
    const char *text = call->flags[FLAG_SHARD];
    if (!text) return true;
    char *end = NULL;
    long shard = strtol(text, &end, 10), count = *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || shard < 1 || shard > count || count > MAX_SHARDS)
        return usage_error(call, "--shard is I/N, with I from 1 to N and N at most %d, such as 2/8; not `%s`",
                           MAX_SHARDS, text);
    options->shard = (int)shard;
    options->shard_count = (int)count;
    return call->flags[FLAG_SEED] || usage_error(call, "--shard needs a --seed, the same for every shard");
}

bool options_read(SimOptions *options, const Call *call) {
    enum { SHORT_SEEDS = 1000 * 1000 * 1000 };
    *options = (SimOptions){
        .call = call,
        .plan = {.seed = call->flags[FLAG_SEED] ? call->numbers[FLAG_SEED] : fresh_seed() % SHORT_SEEDS,
                 .max_moves = RANDOM_MOVE_LIMIT,
                 .openings = (int)call->numbers[FLAG_OPENINGS],
                 .rotate = call->flags[FLAG_ROTATE] != NULL,
                 .folder = call->flags[FLAG_SAVE_ALL]},
        .games = (int64_t)call->numbers[FLAG_GAMES],
        .threads = call->flags[FLAG_THREADS] ? (int)call->numbers[FLAG_THREADS]
                                             : smaller(usable_processors(), (int)FLAGS[FLAG_THREADS].most)};
    if (!read_players(options) || !read_ladder(options) || !read_shard(options)) return false;
    if (options->has_computer) options->plan.max_moves = COMPUTER_MOVE_LIMIT;
    if (call->flags[FLAG_MAX_MOVES]) options->plan.max_moves = (int)call->numbers[FLAG_MAX_MOVES];
    return true;
}

void options_free(SimOptions *options) {
    strings_free(&options->names);
}

bool options_seat(const SimOptions *options, const parlor_match *match, parlor_sim_plan *plan) {
    if (!check_seat_count(options->call, match, &options->names)) return false;
    for (int seat = 0; seat < parlor_match_game(match)->seat_count; seat++)
        plan->places[seat] = entry_for_seat(match, seat, plan->player_count);
    return true;
}

int64_t games_before(int64_t games, int shard, int shard_count) {
    assert(shard >= 1 && shard <= shard_count + 1);
    return games / shard_count * (shard - 1) + games % shard_count * (shard - 1) / shard_count;
}
