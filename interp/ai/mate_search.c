/* Finds wins and losses that can be forced, by the rules alone. Nothing is forced across chance's move. */
#include "ai/root.h"

/* With few legal moves a short mate search often decides the game, so it runs even beyond the limits. With
 * dice it seldom does. */
enum { FEW_MOVES = 10, MIN_MATE_NODES = 2500, MATE_NANOSECONDS = 2 * 1000 * 1000 };

typedef struct {
    Searcher *searcher;
    TtKeyType goal;        /* TT_WIN or TT_LOSS, for the searcher's side */
    Move killers[MAX_PLY]; /* the move that last settled a position at each ply */
} MateSearch;

static bool is_forced(MateSearch *mate, int ply, int moves);

static int find_killer(const MoveList *list, const Move *killer) {
    for (int i = 0; i < list->count; i++)
        if (moves_equal(&list->moves[i], killer)) return i;
    return 0;
}

/* The side that wants the goal needs one move that forces it, and the other side one that does not. */
static bool try_moves(MateSearch *mate, int ply, int moves) {
    Searcher *searcher = mate->searcher;
    const MoveList *list = searcher_list(searcher, ply);
    if (!list || list->chance) return false;
    bool wanted = searcher_has_turn(searcher, ply) == (mate->goal == TT_WIN);
    int first = find_killer(list, &mate->killers[ply]);
    for (int i = 0; i < list->count; i++) {
        const Move *move = &list->moves[(first + i) % list->count];
        if (!searcher_descend(searcher, ply, move)) return false;
        if (is_forced(mate, ply + 1, moves - 1) != wanted) continue;
        mate->killers[ply] = *move;
        return wanted;
    }
    return !wanted;
}

static bool is_forced(MateSearch *mate, int ply, int moves) {
    Searcher *searcher = mate->searcher;
    uint8_t winners = 0;
    if (searcher_is_over(searcher, ply, &winners))
        return winners && (winners >> searcher->side & 1) == (mate->goal == TT_WIN);
    if (!moves) return false;
    uint64_t key = searcher_tt_key(searcher, ply, mate->goal, searcher->side);
    TtEntry known = {0};
    if (tt_probe(searcher->tt, key, &known) && (known.score ? known.depth <= moves : known.depth >= moves))
        return known.score;
    bool forced = try_moves(mate, ply, moves);
    if (searcher->stopped) return false;
    tt_store(searcher->tt, key, (TtEntry){.score = forced, .depth = (uint8_t)moves});
    return forced;
}

/* Puts first the best root move that forces a win, or that avoids a forced loss. If there is none it returns
 * false, and the move that holds out longest is already first. */
static bool promote_proven(Root *root, MateSearch *mate, int moves) {
    for (int i = 0; i < root->count; i++) {
        if (!searcher_descend(mate->searcher, 0, &root->legal[root->moves[i].index])) break;
        if (is_forced(mate, 1, moves) != (mate->goal == TT_WIN) || mate->searcher->stopped) continue;
        root_moves_promote(root->moves, i);
        if (mate->goal == TT_WIN) root->verdict.value = WIN - moves;
        return true;
    }
    if (mate->goal == TT_LOSS && !mate->searcher->stopped) root->verdict.value = moves - WIN;
    return false;
}

void search_mate(Root *root, int max_moves) {
    Searcher *searcher = root->searchers;
    MateSearch win = {.searcher = searcher, .goal = TT_WIN};
    MateSearch loss = {.searcher = searcher, .goal = TT_LOSS};
    bool is_won = root->moves[0].score >= DECISIVE;
    searcher_start_stage(searcher, 100, MAX_MOVES);
    if (!promote_proven(root, &loss, 1)) return;
    bool has_few_moves = root->count <= FEW_MOVES && !searcher_at(searcher, 0)->dice_count;
    searcher_start_stage(searcher, 100, has_few_moves ? MIN_MATE_NODES : 0);
    searcher_cap_min_nodes(searcher, MATE_NANOSECONDS);
    for (int moves = 2; moves <= max_moves && !searcher->stopped; moves++) {
        if (!is_won && !promote_proven(root, &loss, moves)) return;
        /* Wins are sought at half the pace: that tries every root move, and avoiding a loss mostly one. */
        if (moves % 2 == 0 && promote_proven(root, &win, moves / 2)) return;
    }
}
