/* Chooses one move. A one-ply evaluation, one of three searches and a mate search each leave the root moves
 * in order, best first, so there is an answer whenever the search stops. */
#include "ai/root.h"

enum { PROBE_MOVES = 12 };

static void shuffle_root_moves(Root *root) {
    root->count = 0;
    for (int index = 0; index < root->legal_count; index++) {
        if (root->excluded && root->excluded[index]) continue;
        int last = root->count++, other = (int)random_below(&root->searchers->random, (uint64_t)last + 1);
        if (other != last) root->moves[last] = root->moves[other];
        root->moves[other] = (RootMove){.index = index, .score = -INFINITE_SCORE};
    }
}

/* Tries every move for an immediate win, and evaluates as many as the limits allow. */
static void evaluate_root_moves(Root *root) {
    Searcher *searcher = root->searchers;
    searcher_start_stage(searcher, SEARCH_PERCENT, root->count);
    int min_nodes = root->level->depth ? FIRST_PASS_NODES : root->count;
    for (int i = 0; i < root->count; i++) {
        RootMove *move = &root->moves[i];
        uint8_t winners = 0;
        if (!searcher_descend(searcher, 0, &root->legal[move->index])) break;
        move->successor = root_bias_read(&root->bias, searcher, 1);
        if (i < min_nodes || searcher_is_over(searcher, 1, &winners) || searcher_has_time(searcher))
            move->score = searcher_evaluate(searcher, 1, searcher->side);
        if (move->score >= DECISIVE) break;
    }
}

static void add_biases(Root *root) {
    Score least = INFINITE_SCORE, most = -INFINITE_SCORE;
    for (int i = 0; i < root->count; i++) {
        Score score = root->moves[i].score;
        if (!is_decisive(score) && score < least) least = score;
        if (!is_decisive(score) && score > most) most = score;
    }
    if (most > least) root_bias_add_noise(&root->bias, root->level, most - least);
    for (int i = 0; i < root->count; i++) {
        RootMove *move = &root->moves[i];
        move->score = with_bias(move->score, root_bias_of(&root->bias, move->successor));
    }
}

/* The rules do not say which phases can follow which, so this plays a few moves to see. */
static bool chance_lies_ahead(Searcher *searcher) {
    const Game *game = searcher->game;
    const Position *pos = searcher_at(searcher, 0);
    bool has_chance = false;
    for (int phase = 0; phase < game->phase_count; phase++) has_chance |= game->chances[phase].count > 0;
    if (!has_chance || pos->dice_count) return has_chance;
    searcher_start_stage(searcher, SEARCH_PERCENT, PROBE_MOVES);
    if (!searcher_copy_down(searcher, 0)) return false;
    for (int i = 0; i < PROBE_MOVES; i++) {
        Sample sample;
        if (!searcher_sample(searcher, 1, &sample) || sample.over) break;
        if (sample.chance) return true;
        if (!searcher_advance(searcher, 1, &sample.move)) break;
    }
    return false;
}

void search_best_move(Root *root) {
    Searcher *searcher = root->searchers;
    const Game *game = searcher->game;
    shuffle_root_moves(root);
    assert(root->count > 0);
    evaluate_root_moves(root);
    bool searches = root->level->depth > 0;
    if (searches) add_biases(root);
    root_moves_sort(root->moves, root->count);
    root->verdict.value = root_unbiased_score(root, root->moves);
    if (!searches || searcher->failed || root->moves[0].score >= DECISIVE) return;

    bool setting_up = game->phases[searcher_at(searcher, 0)->phase].setup;
    if (!root->trusts_evaluation)
        search_mcts(root);
    else if (setting_up || game->spec->side_count > 2 || chance_lies_ahead(searcher))
        search_turns(root);
    else
        search_alpha_beta(root);
    /* Among three teams, a deeper mate search would assume that the others conspire. */
    search_mate(root, root->trusts_evaluation || game->spec->team_count > 2 ? 1 : root->level->mate_depth);
}
