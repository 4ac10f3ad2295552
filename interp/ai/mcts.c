/* Monte Carlo tree search, for a game in which random play is the best guide. Each thread grows a tree of its
 * own.
 *
 * It uses RAVE: until a move has been tried often, it is judged mostly by the playouts in which its side made
 * it at any later time ("all moves as first", AMAF). With a network it explores less, and the moves of a
 * much visited position get a bonus by the network's opinion of them. */
#include <math.h>
#include <stdlib.h>

#include "ai/root.h"
#include "base/grow.h"

enum {
    MOST_NODES = 419430, /* for all threads together */
    MAX_TREE_DEPTH = 64,
    MAX_PLAYOUT_LENGTH = 400, /* one that is cut off goes to the side that is ahead, or else is a draw */
    PLAYOUT_PERCENT = 85,
    MIN_PLAYOUT_NODES = 500,
    VISITS_TO_EXPAND = 4,
    NODES_A_JUDGEMENT = 16, /* which takes about as long as so many moves of a playout */
    RAVE_VISITS = 200,      /* after this many, a move's own playouts count for half */
};

static const float EXPLORATION = 0.8F, GUIDED_EXPLORATION = 0.3F, DRAW = 0.5F;

typedef struct {
    Move move;
    int first_child, child_count;
    int visits, amaf_visits; /* playouts that began with the move, and that had it anywhere */
    float wins, amaf_wins;   /* by the side that makes it */
    float prior;             /* 1 for the move that the network likes best, and less for the others */
    uint16_t amaf_index;     /* stands for the move and its side */
    uint8_t mover, winners;  /* `winners` once it is solved */
    bool by_chance, solved, has_priors;
} MctsNode;

typedef struct {
    Searcher *searcher;
    MctsNode *nodes; /* the root is first */
    int count, capacity, limit;
    int max_visits;
    const bool *excluded; /* the root's */
    int path[MAX_TREE_DEPTH + 1], depth;
    int64_t clock;                          /* counts the moves of all playouts */
    int64_t playout_start;                  /* the clock at the start of this one */
    int64_t last_played[MOVE_HISTORY_SIZE]; /* the clock when each move was last made */
} MctsTree;

static float reward_of(uint8_t winners, int side) {
    return winners ? (float)(winners >> side & 1) : DRAW;
}

/* Gives the node at ply 1 a child for each listed move, if there is room. */
static void expand(MctsTree *tree, int parent, const MoveList *list) {
    if (parent && tree->count + list->count > tree->limit) return;
    if (!GROW(tree->nodes, tree->capacity, tree->count + list->count)) {
        searcher_out_of_memory(tree->searcher);
        return;
    }
    uint8_t mover = searcher_at(tree->searcher, 1)->turn;
    tree->nodes[parent].first_child = tree->count;
    tree->nodes[parent].child_count = list->count;
    for (int i = 0; i < list->count; i++)
        tree->nodes[tree->count++] = (MctsNode){.move = list->moves[i],
                                                .amaf_index = move_history_index(&list->moves[i], mover),
                                                .mover = mover,
                                                .by_chance = list->chance};
}

static float node_value(const MctsNode *node) {
    if (node->solved) return reward_of(node->winners, node->mover);
    float amaf = (node->amaf_wins + DRAW) / (float)(node->amaf_visits + 1);
    float weight = (float)node->visits / (float)(node->visits + RAVE_VISITS);
    return node->visits ? weight * node->wins / (float)node->visits + (1 - weight) * amaf : amaf;
}

/* Judges each move of the position at ply 1. */
static void set_priors(MctsTree *tree, MctsNode *parent) {
    Searcher *searcher = tree->searcher;
    MctsNode *children = tree->nodes + parent->first_child, *end = children + parent->child_count;
    float best = 0;
    parent->has_priors = true;
    for (MctsNode *child = children; child < end; child++) {
        if (!searcher_descend(searcher, 1, &child->move)) return;
        child->prior =
            (float)clamp_int(searcher_evaluate(searcher, 2, child->mover), -8 * LOGIT, 8 * LOGIT) / LOGIT;
        searcher->nodes += NODES_A_JUDGEMENT;
        if (child == children || child->prior > best) best = child->prior;
    }
    for (MctsNode *child = children; child < end; child++) child->prior = 1 / (1 + 2 * (best - child->prior));
}

/* The child to visit next, or -1 after a fault. */
static int select_child(MctsTree *tree, MctsNode *parent) {
    Searcher *searcher = tree->searcher;
    const MctsNode *children = tree->nodes + parent->first_child;
    if (children->by_chance) {
        const MoveList *list = searcher_list(searcher, 1);
        const Move *move = list ? searcher_sample_listed(searcher, 1, random_next(&searcher->random)) : NULL;
        return move ? parent->first_child + (int)(move - list->moves) : -1;
    }
    if (searcher->network && !parent->has_priors &&
        (parent == tree->nodes || 2 * parent->visits >= parent->child_count))
        set_priors(tree, parent);
    float exploration =
        searcher->network
            ? GUIDED_EXPLORATION / sqrtf((float)parent->child_count) * sqrtf(sqrtf((float)parent->visits + 1))
            : EXPLORATION * sqrtf(logf((float)parent->visits + 1) / (float)parent->child_count);
    float most = -1;
    const bool *excluded = parent == tree->nodes ? tree->excluded : NULL;
    int best = 0, first = (int)random_below(&searcher->random, (uint64_t)parent->child_count);
    for (int i = 0; i < parent->child_count; i++) {
        int index = first + i < parent->child_count ? first + i : first + i - parent->child_count;
        const MctsNode *child = &children[index];
        float bonus = 2 * exploration + child->prior;
        float ucb = node_value(child) + (child->solved ? 0 : bonus / sqrtf((float)child->visits + 1));
        if (ucb <= most || (excluded && excluded[index])) continue;
        most = ucb;
        best = index;
    }
    return parent->first_child + best;
}

static bool play_move(MctsTree *tree, const Move *move, uint16_t amaf_index) {
    tree->last_played[amaf_index] = ++tree->clock;
    return searcher_advance(tree->searcher, 1, move);
}

/* Walks down to a leaf, or to a solved node, and returns it. */
static MctsNode *select_leaf(MctsTree *tree) {
    Searcher *searcher = tree->searcher;
    for (tree->depth = 0;; tree->depth++) {
        int at = tree->path[tree->depth];
        MctsNode *node = &tree->nodes[at];
        if (!node->child_count && !node->solved) node->solved = searcher_is_over(searcher, 1, &node->winners);
        if (node->solved || tree->depth == MAX_TREE_DEPTH) return node;
        if (!node->child_count && (!at || node->visits >= VISITS_TO_EXPAND)) {
            const MoveList *list = searcher_list(searcher, 1);
            if (list) expand(tree, at, list);
            node = &tree->nodes[at];
        }
        int child = node->child_count ? select_child(tree, node) : -1;
        if (child < 0 || !play_move(tree, &tree->nodes[child].move, tree->nodes[child].amaf_index))
            return node;
        tree->path[tree->depth + 1] = child;
    }
}

static uint8_t sides_ahead(Searcher *searcher) {
    uint8_t leaders = 0;
    Score best = 0;
    for (int side = 0; searcher->evaluates && side < searcher->game->spec->side_count; side++) {
        Score score = searcher_evaluate(searcher, 1, side);
        if (score > best) leaders = game_team_of(searcher->game, side);
        if (score > best) best = score;
    }
    return leaders;
}

static uint8_t play_out(MctsTree *tree) {
    Searcher *searcher = tree->searcher;
    uint8_t winners = 0;
    for (int i = 0; i < MAX_PLAYOUT_LENGTH; i++) {
        Sample sample;
        if (!searcher_sample(searcher, 1, &sample)) return 0;
        if (searcher->prize && (sample.over || searcher_prize_winners(searcher, 1)))
            return searcher_is_over(searcher, 1, &winners) ? winners : 0;
        if (sample.over) return sample.winners;
        if (!play_move(tree, &sample.move, move_history_index(&sample.move, searcher_at(searcher, 1)->turn)))
            return 0;
    }
    return sides_ahead(searcher);
}

/* A side's choice is solved by one move that wins, or when all its moves are. */
static void try_to_solve(MctsNode *node, const MctsNode *children) {
    const MctsNode *best = NULL;
    bool all_solved = true;
    for (const MctsNode *child = children; child < children + node->child_count; child++) {
        all_solved &= child->solved;
        if (child->solved && (!best || node_value(child) > node_value(best))) best = child;
    }
    if (!best || best->by_chance || !(all_solved || best->winners >> best->mover & 1)) return;
    node->solved = true;
    node->winners = best->winners;
}

static void backpropagate(MctsTree *tree, uint8_t winners) {
    for (int depth = tree->depth; depth >= 0; depth--) {
        MctsNode *node = &tree->nodes[tree->path[depth]], *children = tree->nodes + node->first_child;
        node->visits++;
        node->wins += reward_of(winners, node->mover);
        for (MctsNode *child = children; child < children + node->child_count; child++) {
            if (tree->last_played[child->amaf_index] <= tree->playout_start + depth) continue;
            child->amaf_visits++;
            child->amaf_wins += reward_of(winners, child->mover);
        }
        if (depth < tree->depth && tree->nodes[tree->path[depth + 1]].solved) try_to_solve(node, children);
    }
}

static void grow_tree(Searcher *searcher, void *shared) {
    MctsTree *tree = (MctsTree *)shared + searcher->thread_index;
    searcher_start_stage(searcher, PLAYOUT_PERCENT, searcher->thread_index ? 0 : MIN_PLAYOUT_NODES);
    searcher_cap_min_nodes(searcher, searcher->limits.nanoseconds / 2);
    if (!GROW(tree->nodes, tree->capacity, 1)) {
        searcher_out_of_memory(searcher);
        return;
    }
    tree->nodes[tree->count++] = (MctsNode){0};
    while (!tree->nodes->solved && tree->nodes->visits < tree->max_visits &&
           searcher_copy_down(searcher, 0)) {
        tree->playout_start = tree->clock;
        const MctsNode *leaf = select_leaf(tree);
        uint8_t winners = leaf->solved ? leaf->winners : play_out(tree);
        if (searcher->stopped) return;
        backpropagate(tree, winners);
    }
}

/* A move's share of the visits, with its value to settle ties. A solved move goes by its result. */
static Score score_root_move(const Root *root, const MctsTree *trees, const RootMove *move) {
    float visits = 0, all = 1, value = 0;
    bool all_solved = false;
    for (const MctsTree *tree = trees; tree < trees + root->thread_count; tree++) {
        if (tree->count <= 1) continue;
        const MctsNode *node = &tree->nodes[1 + move->index];
        if (node->solved && node->winners) return score_of_result(node->winners, node->mover, 0);
        all_solved |= tree->nodes->solved;
        visits += (float)node->visits;
        all += (float)tree->nodes->visits;
        value += node_value(node) / (float)root->thread_count;
    }
    bool repeats = value >= DRAW - 0.1F && root_bias_repeats(&root->bias, move->successor.key);
    return (Score)(((all_solved ? 0 : visits / all) + value) * PIECE) - (repeats ? PIECE : 0);
}

static int max_playouts(const Root *root) {
    int for_moves = root->level->playouts_per_move * root->count;
    return for_moves && for_moves < root->level->playouts ? for_moves : root->level->playouts;
}

/* What the playouts that began with a move say of it. */
static Score value_of_move(const Root *root, const MctsTree *trees, const RootMove *move) {
    if (is_decisive(move->score) || trees->count <= 1) return move->score;
    const MctsNode *node = &trees->nodes[1 + move->index];
    int teams = root->searchers->game->spec->team_count;
    return node->solved || !node->visits
               ? 0
               : (Score)(logit_of_chance(node->wins / (float)node->visits, teams) * LOGIT);
}

void search_mcts(Root *root) {
    MctsTree *trees = calloc((size_t)root->thread_count, sizeof *trees);
    if (!trees) {
        searcher_out_of_memory(root->searchers);
        return;
    }
    for (int i = 0; i < root->thread_count; i++) {
        trees[i].searcher = &root->searchers[i];
        trees[i].excluded = root->excluded;
        trees[i].max_visits = max_playouts(root);
        trees[i].limit = MOST_NODES / root->thread_count;
    }
    root_run_threads(root, grow_tree, trees);
    for (int i = 0; i < root->count; i++)
        root->moves[i].score = score_root_move(root, trees, &root->moves[i]);
    root_moves_sort(root->moves, root->count);
    root->verdict.value = value_of_move(root, trees, root->moves);
    for (int i = 0; i < root->thread_count; i++) free(trees[i].nodes);
    free(trees);
}
