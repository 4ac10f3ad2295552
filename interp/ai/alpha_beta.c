/* Alpha-beta with iterative deepening, for two sides and no chance. Threads search the same tree and share
 * the transposition table (lazy SMP).
 *
 * A score is for the team that has the turn, and changes sign only when the turn changes team. The hook is
 * always asked about the searching side, so it need not give opponents opposite scores.
 *
 * With both a network and a hook, a position is dear to evaluate, so the search is selective: it follows
 * threats to win beyond the horizon, and among very many moves it sifts out those that neither gain nor
 * threaten. */
#include <stdlib.h>

#include "ai/gains.h"
#include "ai/root.h"
#include "ai/threats.h"
#include "base/grow.h"

enum {
    TURN = 2,                 /* the depth that a move costs, or 1 if it keeps the turn */
    MAX_QUIESCENCE_DEPTH = 3, /* in moves onto an opponent's piece */
    MAX_HISTORY = 1 << 20,
    SORTED_MOVES = 24,
    EARLY_MOVES = 4,
    MANY_MOVES = 60,
};

/* For sifting. A margin is how much more than its known gain a move is allowed to hope for. */
enum {
    SIFTED_MOVES = 12,
    SIFTED_DEPTH = 3 * TURN,
    QUIET_MARGIN = 15 * POINT,
    CAPTURE_MARGIN = 30 * POINT,
    STANDING_MARGIN = 10 * POINT,
    REFUTATIONS_TO_TRUST = 2,
};

/* What adds to a move's gain in ranking it. */
enum {
    UNTRIED_GAIN = 10 * POINT,
    RARE_RULE_BONUS = 10 * POINT,
    BONUS_A_DOUBLING = 4 * POINT, /* of its history */
    MOST_GAIN = 10 * PIECE,
};

enum { RANK_KILLER = MAX_HISTORY + 1, RANK_CAPTURE = RANK_KILLER + MOST_GAIN + 1, RANK_TT_MOVE = INT32_MAX };

typedef struct {
    int index, rank;
    bool is_rare; /* its rule gives few of the moves, and such moves tend to matter */
} RankedMove;

/* The search's state at one ply. */
typedef struct {
    RankedMove *moves;
    int capacity;
    Move killer;         /* the last quiet move to refute a position at this ply */
    const Move *capture; /* the one that has refuted the present position; may be NULL */
    Score standing;      /* the evaluation, for the searching side */
    bool has_standing;
    bool is_threatened; /* the other side could win at once, so every move is tried */
    bool sifts;
} Node;

typedef struct {
    Searcher *searcher;
    Node nodes[MAX_PLY];
    int history[MOVE_HISTORY_SIZE]; /* the history heuristic: how well each move has done anywhere */
    bool is_selective;
    Gains gains;
    Threats threats;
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

/* The evaluation of the position at `ply`, for the team that has the turn there. */
static Score standing_at(AlphaBeta *worker, int ply) {
    Node *node = &worker->nodes[ply];
    if (!node->has_standing)
        node->standing = searcher_evaluate(worker->searcher, ply, worker->searcher->side);
    node->has_standing = true;
    return for_mover(worker->searcher, ply, node->standing);
}

static bool descend(AlphaBeta *worker, int ply, const Move *move) {
    Node *child = &worker->nodes[ply + 1];
    child->capture = NULL;
    child->has_standing = child->is_threatened = false;
    if (!searcher_descend(worker->searcher, ply, move)) return false;
    if (worker->is_selective) threats_note(&worker->threats, worker->searcher, ply, move);
    return true;
}

/* Ranks the captures among themselves, and the quiet moves, by what they have gained elsewhere. */
static void rank_by_gains(AlphaBeta *worker, int ply, int count) {
    const MoveList *list = &worker->searcher->stack[ply].list;
    RankedMove *moves = worker->nodes[ply].moves;
    int turn = searcher_at(worker->searcher, ply)->turn;
    uint16_t by_rule[SKIP_RULE + 1] = {0};
    for (int i = 0; i < count; i++) by_rule[list->moves[moves[i].index].first.rule]++;
    for (RankedMove *each = moves; each < moves + count; each++) {
        if (each->rank == RANK_KILLER || each->rank == RANK_TT_MOVE) continue;
        const Move *move = &list->moves[each->index];
        int index = move_history_index(move, turn);
        Score gain = worker->gains.is_known[index] ? worker->gains.by_move[index] : UNTRIED_GAIN;
        gain = clamp_int(gain, -MOST_GAIN, MOST_GAIN);
        each->is_rare = 4 * by_rule[move->first.rule] < list->count;
        if (each->rank == RANK_CAPTURE) {
            each->rank += gain;
        } else {
            int doublings = each->rank ? 32 - __builtin_clz((unsigned)each->rank) : 0;
            each->rank = gain + doublings * BONUS_A_DOUBLING + each->is_rare * RARE_RULE_BONUS;
        }
    }
}

/* Returns how many moves are worth trying, or 0 without memory. */
static int rank_moves(AlphaBeta *worker, int ply, int tt_move, bool captures_only) {
    const MoveList *list = &worker->searcher->stack[ply].list;
    Node *node = &worker->nodes[ply];
    if (!GROW(node->moves, node->capacity, list->count)) return searcher_out_of_memory(worker->searcher);
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        const Move *move = &list->moves[i];
        bool capture = is_capture(worker->searcher, ply, move);
        if (captures_only && !capture) continue;
        int rank = i == tt_move                       ? RANK_TT_MOVE
                   : capture                          ? RANK_CAPTURE
                   : moves_equal(move, &node->killer) ? RANK_KILLER
                                                      : *history_of(worker, ply, move);
        node->moves[count++] = (RankedMove){i, rank, false};
    }
    if (node->sifts && count) rank_by_gains(worker, ply, count);
    return count;
}

/* Sorts lazily, since most positions are refuted by one of their first moves. */
static RankedMove next_move(Node *node, int tried, int count) {
    RankedMove *moves = node->moves;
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
    worker->nodes[ply].killer = *move;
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
 * side is under no threat. Unless they are ranked by their gains, replies to a root move are never pruned. */
static bool is_late(AlphaBeta *worker, int ply, int depth, int tried, Score best) {
    const Node *node = &worker->nodes[ply];
    return (node->sifts ? tried >= SIFTED_MOVES : ply > 1 && tried >= SORTED_MOVES) && depth > 0 &&
           depth <= 2 * TURN && !node->is_threatened &&
           worker->searcher->stack[ply].list.count >= MANY_MOVES &&
           best >= standing_at(worker, ply) - PIECE / 4;
}

/* ---- Sifting ---- */

/* What the moves of one position have shown so far. */
typedef struct {
    int ply, depth;
    Score hope;      /* the most that a skipped move might have scored */
    Move refutation; /* the capture that has answered the latest quiet moves... */
    int refuted;     /* ...and how many of them */
} Sieve;

typedef enum { SIFT_SKIP, SIFT_USUAL, SIFT_THREAT } Sifting;

/* What a placement gains depends too much on the pieces around it to be foretold. */
static bool suits_sifting(const AlphaBeta *worker, const Move *moves, int count) {
    return worker->is_selective && count >= MANY_MOVES && moves[0].first.from != NO_SPOT &&
           moves[count - 1].first.from != NO_SPOT;
}

static bool threatens_capture(AlphaBeta *worker, int ply, int side) {
    Searcher *searcher = worker->searcher;
    const Word *enemies =
        position_plane(&searcher->game->layout, searcher_at(searcher, ply), PLANE_FIRST_SIDE + !side);
    return worker->gains.has_big_captures &&
           threats_can_move(searcher, ply, side,
                            (MoveFilter){.onto = enemies, .rules = worker->gains.big_captures});
}

/* Whether the move to the next ply has only passed the turn, and has cost the other side no piece. */
static bool was_quiet(const Searcher *searcher, int ply) {
    const Layout *layout = &searcher->game->layout;
    const Position *before = searcher_at(searcher, ply), *after = searcher_at(searcher, ply + 1);
    return !after->over && after->turn != before->turn &&
           set_count(position_plane(layout, after, PLANE_FIRST_SIDE + after->turn), layout->words) >=
               set_count(position_plane(layout, before, PLANE_FIRST_SIDE + after->turn), layout->words);
}

/* Whether the capture that has refuted other moves can still be made after this one. */
static bool meets_same_refutation(Searcher *searcher, const Sieve *sieve) {
    if (sieve->refuted < REFUTATIONS_TO_TRUST || sieve->depth > 2 * TURN) return false;
    Word from[MAX_WORDS], onto[MAX_WORDS];
    bool rules[SKIP_RULE + 1] = {0};
    set_clear(from, searcher->game->words);
    set_clear(onto, searcher->game->words);
    set_add(from, sieve->refutation.first.from);
    set_add(onto, move_end(&sieve->refutation));
    rules[sieve->refutation.first.rule] = true;
    return threats_can_move(searcher, sieve->ply + 1, searcher_at(searcher, sieve->ply + 1)->turn,
                            (MoveFilter){.from = from, .onto = onto, .rules = rules});
}

/* Whether a move's known gain leaves it short of alpha by more than a margin. */
static bool is_futile(AlphaBeta *worker, Sieve *sieve, const Move *move, Score margin, Score alpha) {
    int index = move_history_index(move, searcher_at(worker->searcher, sieve->ply)->turn);
    if (!worker->gains.is_known[index]) return false;
    Score hope = standing_at(worker, sieve->ply) + worker->gains.by_move[index] + margin;
    if (hope <= alpha && hope > sieve->hope) sieve->hope = hope;
    return hope <= alpha;
}

/* Judges a move that has been played to the next ply, but not evaluated. */
static Sifting sift(AlphaBeta *worker, Sieve *sieve, RankedMove next, int tried, bool late, Score alpha) {
    Searcher *searcher = worker->searcher;
    int ply = sieve->ply, depth = sieve->depth;
    const Move *move = &searcher->stack[ply].list.moves[next.index];
    if (searcher_at(searcher, ply + 1)->over) return SIFT_USUAL;
    if (depth <= 0) return is_futile(worker, sieve, move, CAPTURE_MARGIN, alpha) ? SIFT_SKIP : SIFT_USUAL;
    if (next.rank >= RANK_KILLER || !was_quiet(searcher, ply)) return SIFT_USUAL;
    if (meets_same_refutation(searcher, sieve)) return SIFT_SKIP;
    if (depth <= TURN) return is_futile(worker, sieve, move, QUIET_MARGIN, alpha) ? SIFT_SKIP : SIFT_USUAL;
    if (tried < EARLY_MOVES) return SIFT_USUAL;
    if (threatens_capture(worker, ply + 1, searcher_at(searcher, ply)->turn)) return SIFT_THREAT;
    if (late) return SIFT_SKIP;
    if (depth > SIFTED_DEPTH || next.is_rare || *history_of(worker, ply, move)) return SIFT_USUAL;
    Score margin = depth > 2 * TURN ? 2 * QUIET_MARGIN : QUIET_MARGIN;
    return is_futile(worker, sieve, move, margin, alpha) ? SIFT_SKIP : SIFT_USUAL;
}

/* Notes what a move that has just been searched gained, and how it was answered. */
static void note_outcome(AlphaBeta *worker, Sieve *sieve, const Move *move, Score score) {
    Searcher *searcher = worker->searcher;
    int ply = sieve->ply;
    const Node *child = &worker->nodes[ply + 1];
    Score before = standing_at(worker, ply);
    bool captures = is_capture(searcher, ply, move);
    if (child->has_standing && !is_decisive(child->standing)) {
        Score gain = for_mover(searcher, ply, child->standing) - before;
        gains_note_move(&worker->gains, move_history_index(move, searcher_at(searcher, ply)->turn), gain);
        if (captures) gains_note_capture(&worker->gains, move->first.rule, gain);
    }
    if (captures || !child->capture || child->capture->first.from == NO_SPOT || score >= before - PIECE)
        return;
    sieve->refuted = moves_equal(&sieve->refutation, child->capture) ? sieve->refuted + 1 : 1;
    sieve->refutation = *child->capture;
}

/* With one turn left, a side that is ahead and has no big capture to fear will find some move that keeps it
 * so. */
static bool stands_safely(AlphaBeta *worker, int ply, int depth, Score beta) {
    int turn = searcher_at(worker->searcher, ply)->turn;
    return depth <= TURN && worker->gains.has_big_captures && !worker->nodes[ply].is_threatened &&
           searcher_at(worker->searcher, ply - 1)->turn != turn && !is_decisive(beta) &&
           !is_decisive(standing_at(worker, ply)) && standing_at(worker, ply) - STANDING_MARGIN >= beta &&
           !threatens_capture(worker, ply, !turn);
}

/* ---- The tree ---- */

/* Improves on `best`, whose move is the one to try first. */
static TtEntry search_moves(AlphaBeta *worker, int ply, int depth, Window window, TtEntry best) {
    Searcher *searcher = worker->searcher;
    const MoveList *list = &searcher->stack[ply].list;
    Node *node = &worker->nodes[ply];
    node->sifts = suits_sifting(worker, list->moves, list->count) && !node->is_threatened &&
                  !is_decisive(standing_at(worker, ply));
    int count = rank_moves(worker, ply, best.move, depth <= 0 && !node->is_threatened);
    bool seeks_threats = node->sifts && depth > TURN && worker->gains.has_big_captures;
    Sieve sieve = {.ply = ply, .depth = depth, .hope = -INFINITE_SCORE};
    for (int tried = 0; tried < count && best.score < window.beta; tried++) {
        bool late = is_late(worker, ply, depth, tried, best.score);
        if (late && !seeks_threats) break;
        RankedMove next = next_move(node, tried, count);
        const Move *move = &list->moves[next.index];
        if (!descend(worker, ply, move)) break;
        if (best.score > window.alpha) window.alpha = best.score;
        /* Nothing is skipped until some move has escaped a loss, so a loss that is found is real. */
        Sifting sifting = node->sifts && !is_decisive(best.score)
                              ? sift(worker, &sieve, next, tried, late, window.alpha)
                              : SIFT_USUAL;
        if (sifting == SIFT_SKIP) continue;
        bool reduce = tried >= EARLY_MOVES && next.rank < RANK_KILLER && sifting != SIFT_THREAT;
        Score score = tried && depth > TURN ? search_later_child(worker, ply, depth, window, reduce)
                                            : search_child(worker, ply, depth, window);
        if (node->sifts) note_outcome(worker, &sieve, move, score);
        if (score <= best.score) continue;
        best.score = score;
        best.move = (uint16_t)next.index;
        if (score > window.alpha) update_history(worker, ply, depth, move);
        if (score >= window.beta && is_capture(searcher, ply, move)) node->capture = move;
    }
    if (sieve.hope > best.score) best.score = sieve.hope;
    return best;
}

static bool can_win(AlphaBeta *worker, int ply, bool out_of_turn) {
    int turn = searcher_at(worker->searcher, ply)->turn;
    return worker->is_selective &&
           threats_can_win(&worker->threats, worker->searcher, ply, out_of_turn ? !turn : turn);
}

/* Beyond the horizon a side may stand pat or capture. But one that is about to lose must first show a way
 * out, which may be any move. */
static Score quiescence(AlphaBeta *worker, int ply, int depth, Window window) {
    if (can_win(worker, ply, false)) return WIN - ply - 1;
    Score score = standing_at(worker, ply);
    if (is_decisive(score) || depth <= -MAX_QUIESCENCE_DEPTH || ply == MAX_PLY - 1) return score;
    bool is_threatened = depth == 0 && score > window.alpha && can_win(worker, ply, true);
    if (score >= window.beta && !is_threatened) return score;
    const MoveList *list = searcher_list(worker->searcher, ply);
    if (!list || !list->count || list->chance) return score;
    worker->nodes[ply].is_threatened = is_threatened;
    TtEntry best = {.score = is_threatened ? -INFINITE_SCORE : score, .move = UINT16_MAX};
    if (is_threatened && score < window.beta) window.beta = score;
    best = search_moves(worker, ply, depth, window, best);
    return is_threatened && best.score > score ? score : best.score;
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
    worker->nodes[ply].capture = NULL; /* an earlier search of this position may have left one */
    if (can_win(worker, ply, false)) return WIN - ply - 1;
    worker->nodes[ply].is_threatened = can_win(worker, ply, true);
    if (worker->nodes[ply - 1].sifts && stands_safely(worker, ply, depth, window.beta))
        return standing_at(worker, ply) - STANDING_MARGIN;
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
        if (!descend(worker, 0, &root->legal[moves[i].index])) return;
        Score bias = root_bias_of(&root->bias, moves[i].successor);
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

/* Where positions are cheap to evaluate it gains nothing, and the levels that are held back need no depth. */
static bool is_selective(const Searcher *searcher, const Level *level) {
    const Game *game = searcher->game;
    return searcher->network && game->evaluate.function && game->spec->team_count == 2 && level->depth > 2;
}

static void run_thread(Searcher *searcher, void *context) {
    ThreadContext *shared = context;
    AlphaBeta *worker = calloc(1, sizeof *worker);
    if (!worker) {
        searcher_out_of_memory(searcher);
        return;
    }
    worker->searcher = searcher;
    worker->is_selective = is_selective(searcher, shared->root->level);
    worker->nodes[0].sifts = suits_sifting(worker, shared->root->legal, shared->root->legal_count);
    Verdict verdict = iterative_deepening(
        worker, shared->root, shared->moves + (size_t)searcher->thread_index * (size_t)shared->root->count);
    if (!searcher->thread_index) shared->verdict = verdict;
    for (int ply = 0; ply < MAX_PLY; ply++) free(worker->nodes[ply].moves);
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
