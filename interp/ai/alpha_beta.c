/* Alpha-beta with iterative deepening, for two sides and no chance. Threads search the same tree and share
 * the transposition table (lazy SMP).
 *
 * A score is for the team that has the turn, and changes sign only when the turn changes team. The hook is
 * always asked about the searching side, so it need not give opponents opposite scores. */
#include <stdlib.h>

#include "ai/root.h"
#include "base/grow.h"

enum {
    TURN = 2,                 /* the depth that a move costs, or 1 if it keeps the turn */
    MAX_QUIESCENCE_DEPTH = 3, /* in moves onto an opponent's piece */
    MAX_HISTORY = 1 << 20,
    SORTED_MOVES = 24,
    EARLY_MOVES = 4,
    MANY_MOVES = 60,
};

enum { RANK_KILLER = MAX_HISTORY + 1, RANK_CAPTURE, RANK_TT_MOVE };

typedef struct {
    int index, rank;
} RankedMove;

typedef struct {
    RankedMove *moves;
    int capacity;
    Move killer; /* the last quiet move to refute a position at this ply */
} MoveOrdering;

typedef struct {
    Searcher *searcher;
    MoveOrdering orderings[MAX_PLY];
    int history[MOVE_HISTORY_SIZE]; /* the history heuristic: how well each move has done anywhere */
} AlphaBeta;

typedef struct {
    Score alpha, beta;
} Window;

static Score search(AlphaBeta *worker, int ply, int depth, Window window);

static Score for_mover(const Searcher *searcher, int ply, Score score) {
    return searcher_has_turn(searcher, ply) ? score : -score;
}

static bool is_capture(const Searcher *searcher, int ply, const Move *move) {
    const Layout *layout = &searcher->game->layout;
    const Position *pos = searcher_at(searcher, ply);
    int target = move_end(move) == NO_SPOT ? NO_PIECE : position_top(layout, pos, move_end(move));
    return target != NO_PIECE && position_piece(layout, pos, target)->side != pos->turn;
}

static int *history_of(AlphaBeta *worker, int ply, const Move *move) {
    return &worker->history[move_history_index(move, searcher_at(worker->searcher, ply)->turn)];
}

/* Returns how many moves are worth trying, or 0 without memory. */
static int rank_moves(AlphaBeta *worker, int ply, int tt_move, bool captures_only) {
    const MoveList *list = &worker->searcher->stack[ply].list;
    MoveOrdering *ordering = &worker->orderings[ply];
    if (!GROW(ordering->moves, ordering->capacity, list->count))
        return searcher_out_of_memory(worker->searcher);
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        const Move *move = &list->moves[i];
        bool capture = is_capture(worker->searcher, ply, move);
        if (captures_only && !capture) continue;
        int rank = i == tt_move                           ? RANK_TT_MOVE
                   : capture                              ? RANK_CAPTURE
                   : moves_equal(move, &ordering->killer) ? RANK_KILLER
                                                          : *history_of(worker, ply, move);
        ordering->moves[count++] = (RankedMove){i, rank};
    }
    return count;
}

/* Sorts lazily, since most positions are refuted by one of their first moves. */
static RankedMove next_move(MoveOrdering *ordering, int tried, int count) {
    RankedMove *moves = ordering->moves;
    int best = tried;
    for (int i = tried + 1; tried < SORTED_MOVES && i < count; i++)
        if (moves[i].rank > moves[best].rank) best = i;
    RankedMove next = moves[best];
    moves[best] = moves[tried];
    return next;
}

static void update_history(AlphaBeta *worker, int ply, int depth, const Move *move) {
    if (depth <= 0 || is_capture(worker->searcher, ply, move)) return;
    int *history = history_of(worker, ply, move);
    *history = *history + depth * depth < MAX_HISTORY ? *history + depth * depth : MAX_HISTORY;
    worker->orderings[ply].killer = *move;
}

/* The score of the position at the next ply, for the team that has moved there. */
static Score search_child(AlphaBeta *worker, int ply, int depth, Window window) {
    const Searcher *searcher = worker->searcher;
    bool keeps_turn = searcher_has_turn(searcher, ply) == searcher_has_turn(searcher, ply + 1);
    int left = depth - (keeps_turn || depth <= 0 ? 1 : TURN);
    if (depth > 0 && left < 0) left = 0;
    return keeps_turn ? search(worker, ply + 1, left, window)
                      : -search(worker, ply + 1, left, (Window){-window.beta, -window.alpha});
}

/* Any move but the first is expected to fail low, so it gets a null window, and perhaps a reduced depth,
 * before a full search. */
static Score search_later_child(AlphaBeta *worker, int ply, int depth, Window window, bool reduce) {
    Window narrow = {window.alpha, window.alpha + 1};
    if (reduce && depth >= 3 * TURN) {
        Score score = search_child(worker, ply, depth - TURN, narrow);
        if (score <= window.alpha) return score;
    }
    Score score = search_child(worker, ply, depth, narrow);
    return score > window.alpha && score < window.beta ? search_child(worker, ply, depth, window) : score;
}

/* Late move pruning: near the horizon, the last of very many moves are skipped once one has shown that the
 * side is under no threat. Replies to a root move are never pruned. */
static bool prunes_late_move(Searcher *searcher, int ply, int depth, int tried, Score best) {
    return ply > 1 && tried >= SORTED_MOVES && depth > 0 && depth <= 2 * TURN &&
           searcher->stack[ply].list.count >= MANY_MOVES &&
           best >= for_mover(searcher, ply, searcher_evaluate(searcher, ply, searcher->side)) - PIECE / 4;
}

/* Improves on `best`, whose move is the one to try first. */
static TtEntry search_moves(AlphaBeta *worker, int ply, int depth, Window window, TtEntry best) {
    Searcher *searcher = worker->searcher;
    int count = rank_moves(worker, ply, best.move, depth <= 0);
    for (int tried = 0; tried < count && best.score < window.beta; tried++) {
        if (prunes_late_move(searcher, ply, depth, tried, best.score)) break;
        RankedMove next = next_move(&worker->orderings[ply], tried, count);
        const Move *move = &searcher->stack[ply].list.moves[next.index];
        if (!searcher_descend(searcher, ply, move)) break;
        if (best.score > window.alpha) window.alpha = best.score;
        bool reduce = tried >= EARLY_MOVES && next.rank < RANK_KILLER;
        Score score = tried && depth > TURN ? search_later_child(worker, ply, depth, window, reduce)
                                            : search_child(worker, ply, depth, window);
        if (score <= best.score) continue;
        best.score = score;
        best.move = (uint16_t)next.index;
        if (score > window.alpha) update_history(worker, ply, depth, move);
    }
    return best;
}

/* Beyond the horizon a side may stand pat or capture. */
static Score quiescence(AlphaBeta *worker, int ply, int depth, Window window) {
    Searcher *searcher = worker->searcher;
    Score score = for_mover(searcher, ply, searcher_evaluate(searcher, ply, searcher->side));
    if (score >= window.beta || is_decisive(score) || depth <= -MAX_QUIESCENCE_DEPTH || ply == MAX_PLY - 1)
        return score;
    const MoveList *list = searcher_list(searcher, ply);
    if (!list || list->chance) return score;
    return search_moves(worker, ply, depth, window, (TtEntry){.score = score, .move = UINT16_MAX}).score;
}

/* The table counts the moves to a win from its own position, but the search counts them from the root. */
static Score shift_mate_score(Score score, int moves) {
    return score >= DECISIVE ? score + moves : score <= -DECISIVE ? score - moves : score;
}

static bool causes_cutoff(TtEntry known, int depth, Window window) {
    return known.depth >= depth && (known.bound == BOUND_LOWER   ? known.score >= window.beta
                                    : known.bound == BOUND_UPPER ? known.score <= window.alpha
                                                                 : true);
}

static Score search(AlphaBeta *worker, int ply, int depth, Window window) {
    assert(window.alpha < window.beta && depth <= UINT8_MAX);
    Searcher *searcher = worker->searcher;
    if (depth <= 0 || ply == MAX_PLY - 1 || searcher_at(searcher, ply)->over)
        return quiescence(worker, ply, depth, window);
    uint64_t key = searcher_tt_key(searcher, ply, TT_SEARCH, searcher->side);
    TtEntry found = {.move = UINT16_MAX};
    /* Where rules ask about repetition, a score holds only for the line that it was found in. */
    if (tt_probe(searcher->tt, key, &found) && !searcher->game->keeps_key_history) {
        found.score = shift_mate_score(found.score, -ply);
        if (causes_cutoff(found, depth, window)) return found.score;
    }
    const MoveList *list = searcher_list(searcher, ply);
    if (!list || !list->count || list->chance) return quiescence(worker, ply, -MAX_QUIESCENCE_DEPTH, window);
    found.score = -INFINITE_SCORE;
    found = search_moves(worker, ply, depth, window, found);
    if (searcher->stopped) return 0;
    Score score = found.score;
    Bound bound = score >= window.beta ? BOUND_LOWER : score <= window.alpha ? BOUND_UPPER : BOUND_EXACT;
    tt_store(searcher->tt, key,
             (TtEntry){shift_mate_score(score, ply), found.move, (uint8_t)depth, (uint8_t)bound});
    return score;
}

/* Keeps the best root move first as it goes, so an unfinished pass is of use too. */
static void search_root_moves(AlphaBeta *worker, const Root *root, RootMove *moves, int depth) {
    Searcher *searcher = worker->searcher;
    for (int i = 0; i < root->count; i++) {
        if (!searcher_descend(searcher, 0, &root->legal[moves[i].index])) return;
        Score bias = root_bias_of(&root->bias, moves[i].key);
        Window window = {i ? with_bias(moves[0].score, -bias) : -INFINITE_SCORE, INFINITE_SCORE};
        Score score = i && depth > TURN ? search_later_child(worker, 0, depth, window, i >= EARLY_MOVES)
                                        : search_child(worker, 0, depth, window);
        if (searcher->stopped) return;
        moves[i].score = with_bias(score, bias);
        if (score > window.alpha) root_moves_promote(moves, i);
    }
    /* Later passes give the other moves only an upper bound, which says little about their order. */
    if (depth == TURN) root_moves_sort(moves, root->count);
}

/* Whether the end found is within the depth, so that going deeper would find no shorter win or way out. */
static bool is_mate_within_depth(Score score, int depth) {
    return is_decisive(score) && (WIN - abs(score)) * TURN <= depth + (score > 0 ? TURN : 0);
}

/* Whoever moves last looks better, so the verdict is the mean of the last two passes. */
static Verdict iterative_deepening(AlphaBeta *worker, const Root *root, RootMove *moves) {
    Searcher *searcher = worker->searcher;
    Verdict verdict = {root->verdict.value, TURN};
    Score before = 0;
    searcher_start_stage(searcher, SEARCH_PERCENT, searcher->thread_index ? 0 : FIRST_PASS_NODES);
    int deepest = root->verdict.depth ? root->verdict.depth : TURN * root->level->depth;
    /* Every other thread keeps a turn ahead, to fill the table for the rest. */
    for (int depth = TURN * (1 + searcher->thread_index % 2); depth <= deepest; depth += TURN) {
        search_root_moves(worker, root, moves, depth);
        if (searcher->stopped) break;
        Score value = root_unbiased_score(root, moves);
        bool has_pair = depth > TURN && !is_decisive(value) && !is_decisive(before);
        verdict = (Verdict){has_pair ? (value + before) / 2 : value, depth};
        before = value;
        if (is_mate_within_depth(moves[0].score, depth)) break;
        searcher_start_stage(searcher, SEARCH_PERCENT, 0);
    }
    return verdict;
}

typedef struct {
    const Root *root;
    RootMove *moves; /* a copy for each thread */
    Verdict verdict; /* the first thread's */
} ThreadContext;

static void run_thread(Searcher *searcher, void *context) {
    ThreadContext *shared = context;
    AlphaBeta *worker = calloc(1, sizeof *worker);
    if (!worker) {
        searcher_out_of_memory(searcher);
        return;
    }
    worker->searcher = searcher;
    Verdict verdict = iterative_deepening(
        worker, shared->root, shared->moves + (size_t)searcher->thread_index * (size_t)shared->root->count);
    if (!searcher->thread_index) shared->verdict = verdict;
    for (int ply = 0; ply < MAX_PLY; ply++) free(worker->orderings[ply].moves);
    free(worker);
}

void search_alpha_beta(Root *root) {
    size_t count = (size_t)root->count, bytes = count * sizeof(RootMove);
    ThreadContext shared = {root, malloc((size_t)root->thread_count * bytes), root->verdict};
    if (!shared.moves) {
        searcher_out_of_memory(root->searchers);
        return;
    }
    for (size_t i = 0; i < (size_t)root->thread_count; i++)
        memcpy(shared.moves + i * count, root->moves, bytes);
    root_run_threads(root, run_thread, &shared);
    memcpy(root->moves, shared.moves, bytes);
    root->verdict = shared.verdict;
    free(shared.moves);
}
