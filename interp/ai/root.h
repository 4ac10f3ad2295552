/* The moves at the root, and the searches that put them in order, best first. */
#pragma once

#include "ai/root_bias.h"

enum {
    MAX_THREADS = 64,
    FIRST_PASS_NODES = 1500, /* how far a search's first pass may go beyond the limits */
    SEARCH_PERCENT = 94,     /* of the limits; the rest is for the mate search */
};

typedef struct {
    int index; /* among the legal moves */
    int rank;  /* its place before a sort, which settles ties */
    Successor successor;
    Score score; /* its bias included */
} RootMove;

/* What a search makes of its best move. */
typedef struct {
    Score value; /* without its bias */
    int depth;   /* of alpha-beta's last whole pass. If it is not 0 beforehand, the search goes no deeper */
} Verdict;

typedef struct {
    Searcher *searchers; /* the first is the calling thread's */
    int thread_count;
    const Move *legal;
    int legal_count;
    const bool *excluded; /* by legal move; may be NULL */
    RootMove *moves;      /* one for each of the rest, in an order of its own */
    int count;
    RootBias bias;
    const Level *level;
    bool trusts_evaluation; /* otherwise the search goes by playouts */
    Verdict verdict;
} Root;

/* Leaves the move to play in root->moves[0], unless a searcher has failed. */
void search_best_move(Root *root);

Score root_unbiased_score(const Root *root, const RootMove *move);

void root_moves_sort(RootMove *moves, int count);
void root_moves_promote(RootMove *moves, int rank);

/* Runs `task` on every searcher at once, or on as many as the system gives threads for. The threads end with
 * the task, so nothing runs between moves. */
typedef void ThreadTask(Searcher *searcher, void *shared);
void root_run_threads(Root *root, ThreadTask *task, void *shared);

void search_alpha_beta(Root *root);
void search_turns(Root *root);
void search_mcts(Root *root);

/* Puts first a move that wins by force within `max_moves` more, or else the best that does not so lose. */
void search_mate(Root *root, int max_moves);
