/* One thread's search state: a Game, a stack of positions and the limits on its work.
 *
 * Ply 0 is the root, the position that a move is wanted for. A search never sees the match, and so neither
 * its seed nor the moves that were undone.
 *
 * Once `stopped` is set, by a limit or by an error, searches unwind and discard their unfinished work. A
 * function here that returns false has set it. */
#pragma once

#include <assert.h>
#include <stdatomic.h>

#include "ai/default_evaluation.h"
#include "ai/transposition.h"
#include "ai/value/network.h"
#include "base/clock.h"
#include "base/random.h"
#include "game/game.h"

typedef int32_t Score;

enum {
    MAX_PLY = 96,
    POINT = 256, /* the Score for 1 from an `evaluate` hook */
    PIECE = 100 * POINT,
    LOGIT = POINTS_A_LOGIT * POINT,
    MAX_POINTS = 1000 * 1000,
    WIN = 1000 * 1000 * 1000, /* less the moves that lead to it */
    DECISIVE = WIN - 1000,
    INFINITE_SCORE = WIN + 1,
};

static inline bool is_decisive(Score score) {
    return score >= DECISIVE || score <= -DECISIVE;
}

/* All that one move may take. INT64_MAX sets no limit. */
typedef struct {
    int64_t started, nanoseconds, nodes;
} SearchLimits;

static inline int64_t share_of(int64_t whole, int percent) {
    return whole / 100 * percent + whole % 100 * percent / 100;
}

typedef struct {
    Game *game;
    TranspositionTable *tt;   /* may be NULL where only positions are evaluated */
    const Network *network;   /* judges positions, unless it is NULL */
    float trust;              /* in what the network has learned */
    const Features *features; /* the game's, if there is a network */
    Random random;
    int thread_index; /* 0 for the calling thread */
    int side;         /* that the move is for */
    uint8_t team;     /* a bit for that side and each partner */
    int prize;        /* the best place that is still open, or 0 in a game without places */
    bool evaluates;   /* by the network, by the ruleset's hook or by default */
    DefaultEvaluation by_default;
    Scratch stack[MAX_PLY];

    SearchLimits limits;
    int64_t nodes;                     /* the moves played so far */
    int64_t deadline, node_limit;      /* of the present stage */
    int64_t min_nodes;                 /* the stage ignores its limits until `nodes` reaches this */
    int64_t cpu_deadline;              /* or until the thread's processor time reaches this */
    atomic_bool *cancelled;            /* shared by the threads */
    const atomic_bool *stop_requested; /* by the caller; may be NULL */
    bool is_strict;                    /* its stages have only a small minimum of nodes */
    bool stopped, failed;
} Searcher;

/* Takes `pos` as ply 0. `past_keys` has the key of the position at each ply before it. */
bool searcher_set_root(Searcher *searcher, const Position *pos, const uint64_t *past_keys);
void searcher_release(Searcher *searcher);

/* Starts a stage that lasts until `percent` of the limits is used, but for at least `min_nodes` nodes. */
void searcher_start_stage(Searcher *searcher, int percent, int64_t min_nodes);

/* In a timed search, gives up the stage's minimum of nodes after this much of the thread's processor time.
 * The minimum then makes up for a busy machine, but does not make a slow ruleset late. */
void searcher_cap_min_nodes(Searcher *searcher, int64_t nanoseconds);

/* Whether the stage is still within its limits, whatever its minimum of nodes. */
bool searcher_has_time(const Searcher *searcher);

/* Puts the position after a move at the next ply, or replaces the ply's own with it. */
bool searcher_descend(Searcher *searcher, int ply, const Move *move);
bool searcher_advance(Searcher *searcher, int ply, const Move *move);
bool searcher_copy_down(Searcher *searcher, int ply);

/* The ply's moves, or NULL. */
const MoveList *searcher_list(Searcher *searcher, int ply);

/* One of the ply's listed moves: chance's at their odds, a side's evenly. NULL after a fault. */
const Move *searcher_sample_listed(Searcher *searcher, int ply, uint64_t random_bits);

/* The same without a list, which is much quicker. False after a fault. */
bool searcher_sample(Searcher *searcher, int ply, Sample *sample);

/* The sides that have taken the prize. When the first place has gone, the others play for the next. */
uint8_t searcher_prize_winners(const Searcher *searcher, int ply);

/* Whether the game is over at this ply, or the prize is taken. It may overwrite the ply's list. */
bool searcher_is_over(Searcher *searcher, int ply, uint8_t *winners);

/* What the position is worth to a side: its result, or else what the network, `evaluate` or the default
 * evaluation says. */
Score searcher_evaluate(Searcher *searcher, int ply, int side);

/* Both return false. The first is for a fault that is already in the game. */
bool searcher_fail(Searcher *searcher);
bool searcher_out_of_memory(Searcher *searcher);

static inline const Position *searcher_at(const Searcher *searcher, int ply) {
    return searcher->stack[ply].pos;
}

static inline uint64_t searcher_hash(const Searcher *searcher, int ply) {
    const Layout *layout = &searcher->game->layout;
    /* Without a network it stays the slower hash, by which seeds have always chosen their moves. */
    return (searcher->network ? position_quick_hash : position_hash)(layout, searcher_at(searcher, ply));
}

static inline uint64_t searcher_repetition_key(const Searcher *searcher, int ply) {
    return position_repetition_key(&searcher->game->layout, searcher_at(searcher, ply));
}

/* Each type of entry about a position has a key of its own for each side. */
typedef enum { TT_EVALUATION, TT_SEARCH, TT_WIN, TT_LOSS } TtKeyType;

static inline uint64_t searcher_tt_key(const Searcher *searcher, int ply, TtKeyType type, int side) {
    return hash_with(searcher_hash(searcher, ply), (uint64_t)type * MAX_SIDES + (uint64_t)side);
}

static inline bool searcher_has_turn(const Searcher *searcher, int ply) {
    return searcher->team >> searcher_at(searcher, ply)->turn & 1;
}

enum { MOVE_HISTORY_SIZE = 1 << 14 };

/* A hash of a side's move, for the history heuristic and for RAVE. Some moves share one. */
static inline uint16_t move_history_index(const Move *move, int side) {
    uint64_t way = (uint64_t)move->first.from << 32 | (uint64_t)move_end(move) << 16 | move->first.choice;
    return (uint16_t)(scramble((uint64_t)side << 56 | (uint64_t)move->first.kind << 48 | way) %
                      MOVE_HISTORY_SIZE);
}

static inline Score score_of_result(uint8_t winners, int side, int moves_ahead) {
    return !winners ? 0 : winners >> side & 1 ? WIN - moves_ahead : moves_ahead - WIN;
}
