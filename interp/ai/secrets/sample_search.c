/* Information-set Monte Carlo at the root, by sequential halving: every move that is still in the running is
 * tried on the same samples, and the worse half is then dropped. A try that fails costs nothing but the news,
 * so a move is judged only on the samples where it can be made. */
#include "ai/secrets/sample_search.h"

#include <math.h>
#include <stdlib.h>

#include "ai/root.h"
#include "base/numbers.h"

enum {
    FIRST_PERCENT = 45, /* of the limits, when the belief has had its share */
    LAST_PERCENT = 96,
    FINALISTS = 8,
    MOST_SAMPLES = 2000, /* in one round */
    SAMPLES_A_REPLY = 3,
    MOST_REPLIES = 8,
    REPLY_DRAWS = 12,
    LONGEST_PLAYOUT = 400,
    RESULT = 1000 * POINT, /* beyond what the root was worth */
    PLAYOUT_RESULT = 2 * LOGIT,
    REPEAT_COST = 12 * POINT,
    RECENT_PLIES = 200,
    SETUP_NOISE_PERCENT = 50,
};

/* One move's sums over the samples. What a sample is worth as a whole says nothing about the moves, so the
 * gain is set against that. */
typedef struct {
    double gain, value, aftermath; /* the last is what the replies change */
    int count, reply_count, repeats;
} Tally;

/* A hook may fail on a sample that was made by force, and that sample is then passed over. */
static bool recover(SampleSearch *search) {
    Searcher *searcher = search->evidence->searcher;
    if (searcher->game->failed && !searcher->failed) searcher_fail(searcher);
    if (searcher->failed && search->belief->particles->flaws.count && game_forgive(searcher->game)) {
        searcher->failed = searcher->stopped = false;
        atomic_store(searcher->cancelled, false);
    }
    return false;
}

bool sample_search_root(SampleSearch *search, int index) {
    Searcher *searcher = search->evidence->searcher;
    int64_t nodes = searcher->nodes;
    bool is_set =
        !searcher->failed &&
        searcher_set_root(searcher, belief_sample(search->belief, search->evidence, index)->pos, NULL);
    searcher->nodes = nodes + 1;
    return is_set;
}

/* A result counts for no more than a large lead, since it may hold in only this sample. */
static Score bounded(Searcher *searcher, int ply, int side) {
    Score score = searcher_evaluate(searcher, ply, side);
    if (!is_decisive(score)) return score;
    Score standing = searcher_evaluate(searcher, 0, side);
    if (is_decisive(standing)) standing = 0;
    return score > 0 ? (standing > 0 ? standing : 0) + RESULT : (standing < 0 ? standing : 0) - RESULT;
}

static Score play_out(Searcher *searcher, int side) {
    Sample sample = {0};
    for (int i = 0; i < LONGEST_PLAYOUT; i++)
        if (!searcher_sample(searcher, 1, &sample) || sample.over ||
            !searcher_advance(searcher, 1, &sample.move))
            break;
    Score score =
        sample.over ? score_of_result(sample.winners, side, 0) : searcher_evaluate(searcher, 1, side);
    return clamp_int(score, -PLAYOUT_RESULT, PLAYOUT_RESULT);
}

/* Any move that meets a piece, and a few of the others. False if the game is over. */
static bool make_good_move(Searcher *searcher) {
    const MoveList *list = searcher_list(searcher, 1);
    if (!list || !list->count) return false;
    const Position *pos = searcher_at(searcher, 1);
    const Move *best = searcher_sample_listed(searcher, 1, random_next(&searcher->random));
    Score most = -INFINITE_SCORE;
    for (int i = 0; best && !list->chance && list->count > 1 && i < list->count; i++) {
        const Move *move = &list->moves[i];
        bool meets = move->first.to != NO_SPOT &&
                     position_top(&searcher->game->layout, pos, move_end(move)) != NO_PIECE;
        if (!meets && random_below(&searcher->random, (uint64_t)list->count) >= REPLY_DRAWS) continue;
        if (!searcher_descend(searcher, 1, move)) return false;
        Score score = searcher_evaluate(searcher, 2, pos->turn);
        if (score > most) most = score, best = move;
    }
    return best && searcher_advance(searcher, 1, best);
}

static void play_replies(Searcher *searcher) {
    bool others_have_moved = false;
    for (int i = 0; i < MOST_REPLIES && !(others_have_moved && searcher_has_turn(searcher, 1)); i++) {
        others_have_moved |= !searcher_has_turn(searcher, 1);
        if (!make_good_move(searcher)) return;
    }
}

static bool is_sound(SampleSearch *search) {
    const Searcher *searcher = search->evidence->searcher;
    return (!searcher->stopped && !searcher->failed) || recover(search);
}

bool sample_search_judge(SampleSearch *search, int side, Score *value) {
    Searcher *searcher = search->evidence->searcher;
    *value = search->by_playouts ? play_out(searcher, side) : bounded(searcher, 1, side);
    return is_sound(search);
}

/* How often the view after the move has come up lately. */
static int count_repeats(const SampleSearch *search) {
    Evidence *evidence = search->evidence;
    const Match *view = evidence->view;
    evidence_agrees(evidence, searcher_at(evidence->searcher, 1), view->state.ply);
    uint64_t key = position_repetition_key(evidence->layout, evidence->seen);
    int count = 0;
    for (int ply = view->state.ply - 1; ply >= 0 && ply >= view->state.ply - RECENT_PLIES; ply--)
        count += view->history[ply].key_before == key;
    return count;
}

/* False if the side would only have to choose again. */
static bool make_choice(SampleSearch *search, int index) {
    Searcher *searcher = search->evidence->searcher;
    const Move *choice = &search->evidence->view->now.legal.moves[index];
    searcher->nodes += 2;
    if (!searcher_copy_down(searcher, 0)) return false;
    Position *pos = searcher->stack[1].pos;
    Ruling ruling;
    if (!umpire_rule(searcher->game, pos, choice, &ruling) ||
        !umpire_carry_out(searcher->game, pos, choice, &ruling))
        return recover(search);
    bool chooses_again = ruling.fails && pos->failed_tries;
    pos->failed_tries = 0;
    return !chooses_again;
}

static void try_move(SampleSearch *search, int index, Score baseline, bool replies, Tally *tally) {
    Searcher *searcher = search->evidence->searcher;
    Score value;
    if (!make_choice(search, index)) return;
    if (!tally->count && !search->by_playouts) tally->repeats = count_repeats(search);
    if (!sample_search_judge(search, searcher->side, &value)) return;
    tally->gain += value - baseline;
    tally->value += value;
    tally->count++;
    if (!replies) return;
    play_replies(searcher);
    Score later = bounded(searcher, 1, searcher->side);
    if (!is_sound(search)) return;
    tally->aftermath += later - value;
    tally->reply_count++;
}

static void try_sample(SampleSearch *search, int alive, bool replies, Tally *tallies) {
    Searcher *searcher = search->evidence->searcher;
    Score baseline = search->by_playouts ? 0 : bounded(searcher, 0, searcher->side);
    for (int i = 0; i < alive && is_sound(search) &&
                    (searcher->nodes < searcher->min_nodes || searcher_has_time(searcher));
         i++)
        try_move(search, search->moves[i].index, baseline, replies, &tallies[search->moves[i].index]);
}

static int compare_merits(const void *a, const void *b) {
    const RankedMove *x = a, *y = b;
    return x->merit != y->merit ? (x->merit < y->merit) - (x->merit > y->merit) : x->order - y->order;
}

void ranked_moves_sort(RankedMove *moves, int count) {
    for (int i = 0; i < count; i++) moves[i].order = i;
    qsort(moves, (size_t)count, sizeof *moves, compare_merits);
}

/* The others reply as if they saw everything, which they do not, so that counts for half. */
static void rank(SampleSearch *search, int alive, const Tally *tallies, const float *noise) {
    double usual = 0;
    int replies = 0;
    for (const RankedMove *move = search->moves; move < search->moves + alive; move++) {
        usual += tallies[move->index].aftermath;
        replies += tallies[move->index].reply_count;
    }
    usual /= replies ? replies : 1;
    for (RankedMove *move = search->moves; move < search->moves + alive; move++) {
        const Tally *tally = &tallies[move->index];
        if (!tally->count) continue;
        double aftermath = (tally->aftermath + usual) / (tally->reply_count + 1) / 2;
        move->value = (Score)(tally->value / tally->count + aftermath);
        move->merit = (float)(tally->gain / tally->count + aftermath) + noise[move->index] -
                      (move->value >= 0 ? (float)(REPEAT_COST * tally->repeats) : 0);
    }
    ranked_moves_sort(search->moves, alive);
}

/* A formation that is always the same would be no secret, so a set-up gets far more. */
static void draw_noise(SampleSearch *search, float *noise) {
    float least = INFINITY, most = -INFINITY;
    for (const RankedMove *move = search->moves; move < search->moves + search->count; move++) {
        if (move->merit == -INFINITY) continue;
        least = fminf(least, move->merit);
        most = fmaxf(most, move->merit);
    }
    float spread = most > least ? (most - least) / 100 : 0;
    float range = fminf((float)search->level->noise, spread * (float)search->level->noise_percent);
    if (search->evidence->view->state.setting_up) range = fmaxf(range, spread * SETUP_NOISE_PERCENT);
    for (int i = 0; i < search->count; i++)
        noise[i] = range * (float)evidence_random(search->evidence, 1024) / 1024;
}

static int count_rounds(int moves) {
    int rounds = 1;
    for (; moves > 2; moves = (moves + 1) / 2) rounds++;
    return rounds;
}

static void halve(SampleSearch *search, Tally *tallies, float *noise) {
    Searcher *searcher = search->evidence->searcher;
    bool is_brief = search->level->depth <= 1 || search->evidence->view->state.setting_up;
    int rounds = count_rounds(search->count), sample = evidence_random(search->evidence, MAX_PARTICLES);
    /* More samples than there are particles tell more only if something is drawn for each. */
    bool varies = search->by_playouts || search->belief->particles->suspects;
    int most = search->level->playouts / search->count + 1;
    for (int round = 0, alive = search->count; round < rounds && !searcher->failed;
         round++, alive = (alive + 1) / 2) {
        bool replies = !search->by_playouts && !is_brief && round && alive <= FINALISTS;
        int samples = clamp_int(varies || replies ? MOST_SAMPLES : search->belief->count, 1, most);
        int percent = FIRST_PERCENT + (LAST_PERCENT - FIRST_PERCENT) * (round + 1) / rounds;
        for (int i = 0; i < samples; i++) {
            searcher_start_stage(searcher, percent, 0);
            if ((i || round) && !searcher_has_time(searcher)) break;
            /* A sample that is begun is finished, as far as the whole limit allows. */
            searcher_start_stage(searcher, 100, i || round ? 0 : FIRST_PASS_NODES);
            if (sample_search_root(search, sample++))
                try_sample(search, alive, replies && i % SAMPLES_A_REPLY == 0, tallies);
        }
        rank(search, alive, tallies, noise);
        if (round) continue;
        draw_noise(search, noise);
        rank(search, alive, tallies, noise);
        if (is_brief) return;
    }
}

void search_samples(SampleSearch *search) {
    Tally *tallies = calloc((size_t)search->count, sizeof *tallies);
    float *noise = calloc((size_t)search->count, sizeof *noise);
    if (tallies && noise)
        halve(search, tallies, noise);
    else
        searcher_out_of_memory(search->evidence->searcher);
    free(tallies);
    free(noise);
}
