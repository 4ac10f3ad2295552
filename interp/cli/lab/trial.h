/* One game's run as the command line asks for it: `sim` has one, and `compare` several. */
#ifndef PARLOR_CLI_LAB_TRIAL_H
#define PARLOR_CLI_LAB_TRIAL_H

#include "command.h"
#include "lab/entrant.h"
#include "lab/tally.h"

#define TRIAL_FLAGS                                                                                          \
    (TAKES(FLAG_GAMES) | TAKES(FLAG_PLAYERS) | TAKES(FLAG_TIME) | TAKES(FLAG_NODES) | TAKES(FLAG_THREADS) |  \
     TAKES(FLAG_SEED) | TAKES(FLAG_MAX_MOVES) | TAKES(FLAG_OPENINGS) | TAKES(FLAG_ROTATE) |                  \
     TAKES(FLAG_SHARD) | TAKES(FLAG_PROGRAM) | TAKES(FLAG_PATIENCE) | TAKES(FLAG_SET))

/* How the lab's help words the flags that it shares with other commands. */
extern const char *const TRIAL_FLAG_ABOUTS[FLAG_COUNT];

enum { MAX_SHARDS = 100000 };

/* What all of a command's trials share. */
typedef struct {
    const Call *call;
    parlor_sim_plan plan;               /* but for its places */
    Strings names;                      /* of the players */
    Entrant entrants[PARLOR_MAX_SIDES]; /* by player, for those that are outside programs */
    int64_t games;
    int shard, shard_count; /* both 0 without --shard */
    int threads;
    bool timed; /* some player has a time limit or is an outside program, so games cannot be repeated */
} Orders;

typedef struct {
    parlor_match *match;
    parlor_sim *sim;
    parlor_sim_plan plan;
    char *label;
    char *operands; /* the game and its settings, as they are typed */
} Trial;

/* ---- orders.c ---- */

/* Explains a usage error itself. Free the orders either way. */
bool orders_read(Orders *orders, const Call *call);
void orders_free(Orders *orders);

/* Gives each of the match's seats a player, or explains a usage error. */
bool orders_seat(const Orders *orders, const parlor_match *match, parlor_sim_plan *plan);

/* The flags that make a trial's games what they are, as they are typed. The caller frees it. */
char *orders_as_flags(const Orders *orders, uint64_t seed);

/* How many games come before a shard; `shard` may be one past the last. */
int64_t games_before(int64_t games, int shard, int shard_count);

/* ---- trial.c ---- */

/* `setting` is one more OPTION=VALUE, or NULL. Trial number `index`, from 0, adds that to the seed. Close it
 * either way. */
Status trial_open(Trial *trial, const Orders *orders, const char *game, const char *setting, int index);
void trial_close(Trial *trial);

/* Plays, with a progress bar on a terminal, until done or interrupted. NULL after an error. */
json_t *trial_run(const Trial *trial, const Orders *orders);

#endif
