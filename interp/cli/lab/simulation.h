/* One game's run as the command line asks for it: `sim` has one, and `compare` several. */
#pragma once

#include "framework/command.h"
#include "json.h"
#include "lab/guest.h"

#define SIM_FLAGS                                                                                            \
    (TAKES(FLAG_GAMES) | TAKES(FLAG_PLAYERS) | TAKES(FLAG_TIME) | TAKES(FLAG_NODES) | TAKES(FLAG_THREADS) |  \
     TAKES(FLAG_SEED) | TAKES(FLAG_MAX_MOVES) | TAKES(FLAG_OPENINGS) | TAKES(FLAG_ROTATE) |                  \
     TAKES(FLAG_SHARD) | TAKES(FLAG_PROGRAM) | TAKES(FLAG_PATIENCE) | TAKES(FLAG_SET) |                      \
     TAKES(FLAG_KNOWLEDGE) | TAKES(FLAG_LADDER) | TAKES(FLAG_EXAMINE) | TAKES(FLAG_PROGRESS))

/* How the lab's help words the flags that it shares with other commands. */
extern const char *const SIM_FLAG_ABOUTS[FLAG_COUNT];

enum { MAX_SHARDS = 100000 };

/* What all of a command's simulations share. */
typedef struct {
    const Call *call;
    parlor_sim_plan plan;           /* but for its places */
    Strings names;                  /* of the players */
    Guest guests[PARLOR_MAX_SIDES]; /* by player, for those that are outside programs */
    int64_t games;
    int shard, shard_count; /* both 0 without --shard */
    int threads;
    int64_t ladder_nodes; /* 0 without --ladder */
    bool has_computer, needs_knowledge;
    bool timed; /* some player has a time limit or is an outside program, so games cannot be repeated */
} SimOptions;

typedef struct {
    parlor_match *match;
    parlor_sim *sim;
    parlor_sim_plan plan;
    char *label;
    char *operands; /* the game and its settings, as they are typed */
} Simulation;

/* ---- options.c ---- */

/* Explains a usage error itself. Free the options either way. */
bool options_read(SimOptions *options, const Call *call);
void options_free(SimOptions *options);

/* Gives each of the match's seats a player, or explains a usage error. */
bool options_seat(const SimOptions *options, const parlor_match *match, parlor_sim_plan *plan);

/* How many games come before a shard; `shard` may be one past the last. */
int64_t games_before(int64_t games, int shard, int shard_count);

/* ---- repeat.c ---- */

/* The command that saves one of its games, all but the game's number. The caller frees it. */
char *command_to_save(const Simulation *simulation, const SimOptions *options);

/* ---- simulation.c ---- */

/* `setting` is one more OPTION=VALUE, or NULL. Simulation number `index`, from 0, adds that to the seed.
 * Close it either way. */
Status simulation_open(Simulation *simulation, const SimOptions *options, const char *game,
                       const char *setting, int index);
void simulation_close(Simulation *simulation);

/* Gives it the knowledge that its players need, which may take a lesson. */
bool simulation_study(const Simulation *simulation, const SimOptions *options);

/* Has a variant's games set against the rules of `base` if it extends that, and else of its parent. `base`
 * may be NULL. */
void simulation_examine(const Simulation *simulation, const SimOptions *options, const Simulation *base);

/* Plays them in turn, with a progress bar on a terminal, until done or interrupted. Returns their tallies, or
 * NULL after an error. */
json_t *simulations_run(const Simulation *simulations, int count, const SimOptions *options);
