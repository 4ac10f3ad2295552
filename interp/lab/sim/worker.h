/* A worker is one thread's state in self-play. Every game is played on a bare position. A match follows it
 * move by move only when a computer needs one to think about, or when the game is to be kept. */
#pragma once

#include <stdatomic.h>

#include "lab/sim/examiner.h"
#include "lab/sim/excitement.h"
#include "lab/sim/readings.h"
#include "lab/sim/totals.h"
#include "match/match.h"

struct parlor_sim {
    const Match *start;
    parlor_sim_plan plan;
    Totals totals; /* its landings are in the order of the spots' names */
    ChangeList changes;
    int64_t ladder_nodes;     /* 0 without a ladder */
    int64_t run_milliseconds; /* 0 for no limit */
    bool wants_only_results;  /* nothing is measured or followed in its games */
};

/* Whether anything but random moves is played. */
bool plan_has_computer(const parlor_sim_plan *plan);

/* Whether some player is a level of the computer that plays by knowledge, if there is any. */
bool plan_uses_knowledge(const parlor_sim_plan *plan);

/* Whether its games are judged by the chances that a computer has learned to estimate. */
bool sim_follows_chances(const parlor_sim *sim);

typedef struct {
    const parlor_sim *sim;
    Report *report;
    const atomic_bool *stopped; /* may be NULL */
    bool is_silent;             /* what hooks print is dropped */
    Game *game;
    Position *pos, *start;
    Match *match;            /* may be NULL */
    void *guests[MAX_SIDES]; /* by player, as opened */
    unsigned opened_guests;
    Totals totals;
    int sample_interval; /* a power of two: how seldom moves are counted where picking does not count them */
    Examiner *examiner;  /* NULL until a game is examined */
    int64_t examining_nanoseconds;

    /* The game in progress. */
    GameResult result;
    bool abandoned, unsaved;
    bool is_examined, is_watched; /* the latter: each of its positions is looked at */
    Readings readings;
    ChanceHistory chances;
    int followed_turn;                   /* the side whose turn began when chances were last noted, or -1 */
    int places[MAX_SIDES];               /* by side, its player */
    Random randoms[MAX_SIDES + 1];       /* by side, then chance's */
    parlor_player *computers[MAX_SIDES]; /* by player */
    int openings_left;
    int sample_offset; /* differs from game to game, so that the sample favours no side or stage */
    int64_t fired[MAX_RULES];
} SimWorker;

/* Close it whether or not it opens. It must not be moved while it is open. */
bool worker_open(SimWorker *worker, const parlor_sim *sim, bool keeps_games, Report *report);
void worker_close(SimWorker *worker);

/* Adds a game to the totals, unless the run is stopped while a computer plays. */
bool worker_play(SimWorker *worker, int64_t number);

/* ---- worker_match.c ---- */

/* A match of its own at the position that games start from. */
Match *worker_match_open(const Match *start, Report *report);

/* Goes back to the start, and seats fresh computers. */
bool worker_match_begin(SimWorker *worker);

/* Lets a computer replace the picked move if the turn is its own. A guest's forfeit ends the result. */
bool worker_match_choose(SimWorker *worker, Sample *pick);
bool worker_match_play(SimWorker *worker, const Move *move);

/* Counts the landings of a game that was played out, and saves it if the plan says so. */
bool worker_match_end(SimWorker *worker);
void worker_match_close(SimWorker *worker);
