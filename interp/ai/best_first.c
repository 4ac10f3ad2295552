/* Best-first minimax, for a learned value. Each step walks down the most promising line, judges every move at
 * its end, and backs the best of them up. A bonus for moves that have had little attention keeps the tree from
 * growing only deep. It suits games with so many moves that alpha-beta sees little.
 *
 * Scores are for the searcher's team, and all the others play against it. The threads share one tree, which
 * they lock only to walk down and to back up. */
#include <math.h>
#include <pthread.h>
#include <stdlib.h>

#include "ai/root.h"
#include "ai/tune.h"
#include "base/grow.h"

enum { MOST_NODES = 1 << 19, MAX_LINE = 64, LARGEST_SCORE = 8 * LOGIT };
#define EXPLORATION (TUNE("C", 0.5F) * LOGIT)
#define MEAN_SHARE TUNE("MEAN", 0.5F)

typedef struct {
    Move move;
    int first_child, child_count;
    int visits;
    Score score;     /* by minimax */
    float mean;      /* of the scores that have been backed up through it */
    float weight;    /* how likely it is, if it is chance's move */
    bool is_ours;    /* our team moves next */
    bool by_chance;  /* chance does */
    bool is_settled; /* more search cannot change its score */
    bool is_taken;   /* some thread is expanding it */
} TreeNode;

typedef struct {
    const Root *root;
    pthread_mutex_t lock;
    TreeNode *nodes; /* the root, and then its children in the order of the root's moves */
    int count, capacity;
    Score *biases; /* of those children */
} Tree;

/* One thread's way down, and the children that it finds at the end. */
typedef struct {
    int path[MAX_LINE + 1], depth;
    Move moves[MAX_LINE];
    TreeNode *children;
    int child_count, capacity;
    bool by_chance;
} Line;

static float bounded(Score score) {
    return (float)clamp_int(score, -LARGEST_SCORE * 4, LARGEST_SCORE * 4);
}

static float merit_of(const Tree *tree, int index) {
    const TreeNode *node = &tree->nodes[index];
    float merit = node->is_settled ? (float)node->score : MEAN_SHARE * node->mean + (1 - MEAN_SHARE) * (float)node->score;
    return index <= tree->root->count ? merit + (float)tree->biases[index - 1] : merit;
}

/* The child to follow, or 0 if all are settled or taken. Chance's outcomes are visited in their proportions. */
static int select_child(const Tree *tree, const TreeNode *parent) {
    float best = -INFINITY, bonus = EXPLORATION * sqrtf(sqrtf((float)parent->visits));
    int chosen = 0;
    for (int i = parent->first_child; i < parent->first_child + parent->child_count; i++) {
        const TreeNode *child = &tree->nodes[i];
        if (child->is_settled || child->is_taken) continue;
        float urgency = parent->by_chance ? child->weight / (float)(child->visits + 1)
                                          : (parent->is_ours ? 1.0F : -1.0F) * merit_of(tree, i) + bonus / sqrtf((float)child->visits + 1);
        if (urgency <= best) continue;
        best = urgency;
        chosen = i;
    }
    return chosen;
}

static bool select_line(Tree *tree, Line *line) {
    TreeNode *node = tree->nodes;
    for (line->depth = 0; node->child_count; line->depth++) {
        node->visits++;
        int child = select_child(tree, node);
        if (!child) return false;
        node = &tree->nodes[child];
        line->path[line->depth + 1] = child;
        line->moves[line->depth] = node->move;
    }
    node->visits++;
    return node->is_taken = true;
}

/* Of the position at a ply. */
static TreeNode judge(Searcher *searcher, int ply, const Move *move) {
    Score score = searcher_evaluate(searcher, ply, searcher->side);
    return (TreeNode){.move = *move,
                      .score = score,
                      .mean = bounded(score),
                      .is_ours = searcher_has_turn(searcher, ply),
                      .is_settled = is_decisive(score) || searcher_at(searcher, ply)->over};
}

static bool find_children(Searcher *searcher, Line *line) {
    if (!searcher_copy_down(searcher, 0)) return false;
    for (int i = 0; i < line->depth; i++)
        if (!searcher_advance(searcher, 1, &line->moves[i])) return false;
    const MoveList *list = searcher_list(searcher, 1);
    if (!list) return false;
    if (!GROW(line->children, line->capacity, list->count + 1)) return searcher_out_of_memory(searcher);
    line->by_chance = list->chance;
    Score winning = searcher_has_turn(searcher, 1) ? 1 : -1;
    for (line->child_count = 0; line->child_count < list->count && line->depth < MAX_LINE;) {
        const Move *move = &list->moves[line->child_count];
        uint64_t weight = 0;
        if (list->chance && !game_weigh(searcher->game, searcher_at(searcher, 1), move, &weight)) return searcher_fail(searcher);
        if (!searcher_descend(searcher, 1, move)) return false;
        TreeNode *child = &line->children[line->child_count++];
        *child = judge(searcher, 2, move);
        child->weight = (float)weight;
        if (!list->chance && winning * child->score >= DECISIVE) break;
    }
    return !searcher->failed;
}

static void average_children(TreeNode *node, const TreeNode *children) {
    float sum = 0, weight = 0;
    node->is_settled = true;
    for (const TreeNode *child = children; child < children + node->child_count; child++) {
        sum += child->weight * (float)clamp_int(child->score, -LARGEST_SCORE, LARGEST_SCORE);
        weight += child->weight;
        node->is_settled &= child->is_settled;
    }
    node->score = weight > 0 ? (Score)(sum / weight) : 0;
}

static void take_best_child(TreeNode *node, const TreeNode *children) {
    Score sign = node->is_ours ? 1 : -1, best = -INFINITE_SCORE;
    bool all_settled = true;
    for (const TreeNode *child = children; child < children + node->child_count; child++) {
        if (sign * child->score > best) best = sign * child->score;
        all_settled &= child->is_settled;
    }
    node->score = sign * best;
    node->is_settled = all_settled || best >= DECISIVE;
}

static bool back_up(Tree *tree, const Line *line) {
    if (!GROW(tree->nodes, tree->capacity, tree->count + line->child_count)) return false;
    TreeNode *leaf = &tree->nodes[line->path[line->depth]];
    memcpy(tree->nodes + tree->count, line->children, (size_t)line->child_count * sizeof *line->children);
    leaf->first_child = tree->count;
    leaf->child_count = line->child_count;
    leaf->by_chance = line->by_chance;
    leaf->is_taken = false;
    leaf->is_settled = !line->child_count;
    tree->count += line->child_count;
    for (int depth = line->depth; depth >= 0; depth--) {
        TreeNode *node = &tree->nodes[line->path[depth]];
        if (node->child_count) (node->by_chance ? average_children : take_best_child)(node, tree->nodes + node->first_child);
        node->mean += ((float)clamp_int(leaf->score, -LARGEST_SCORE * 4, LARGEST_SCORE * 4) - node->mean) / (float)node->visits;
    }
    return true;
}

static void grow_tree(Searcher *searcher, void *shared) {
    Tree *tree = shared;
    Line line = {0};
    searcher_start_stage(searcher, SEARCH_PERCENT, 0);
    pthread_mutex_lock(&tree->lock);
    while (!tree->nodes->is_settled && tree->count < MOST_NODES && !searcher->stopped) {
        bool has_line = select_line(tree, &line);
        pthread_mutex_unlock(&tree->lock);
        if (!has_line && !searcher_has_time(searcher)) searcher->stopped = true;
        bool has_children = has_line && find_children(searcher, &line);
        pthread_mutex_lock(&tree->lock);
        if (has_children && !back_up(tree, &line)) searcher_out_of_memory(searcher);
    }
    pthread_mutex_unlock(&tree->lock);
    free(line.children);
}

/* The root's moves have been judged already, but for any that the time did not allow. */
static bool plant(Tree *tree, const Root *root) {
    Searcher *searcher = root->searchers;
    tree->biases = calloc((size_t)root->count, sizeof *tree->biases);
    if (!tree->biases || !GROW(tree->nodes, tree->capacity, root->count + 1)) return searcher_out_of_memory(searcher);
    tree->nodes[tree->count++] = (TreeNode){.first_child = 1, .child_count = root->count, .is_ours = true};
    for (const RootMove *move = root->moves; move < root->moves + root->count; move++) {
        Score bias = tree->biases[tree->count - 1] = root_bias_of(&root->bias, move->key);
        Score score = with_bias(move->score, -bias);
        tree->nodes[tree->count++] = (TreeNode){.move = root->legal[move->index],
                                                .score = score,
                                                .mean = bounded(score),
                                                .is_ours = move->keeps_turn,
                                                .is_settled = is_decisive(score) || move->ends_game};
    }
    return true;
}

void search_best_first(Root *root) {
    Tree tree = {.root = root, .lock = PTHREAD_MUTEX_INITIALIZER};
    if (plant(&tree, root)) {
        root_run_threads(root, grow_tree, &tree);
        /* A move that has had little search is trusted less. */
        for (int i = 0; i < root->count; i++) {
            const TreeNode *node = &tree.nodes[i + 1];
            float doubt = node->is_settled ? 0 : TUNE("DOUBT", 1) * EXPLORATION / sqrtf((float)node->visits + 1);
            root->moves[i].score = is_decisive(node->score) ? node->score : (Score)(merit_of(&tree, i + 1) - doubt);
        }
        root_moves_sort(root->moves, root->count);
        const TreeNode *best = &tree.nodes[root->moves[0].rank + 1];
        root->value = best->is_settled ? best->score : (Score)best->mean;
    }
    pthread_mutex_destroy(&tree.lock);
    free(tree.nodes);
    free(tree.biases);
}
