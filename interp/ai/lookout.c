/* Finds wins and losses that can be forced, by the rules alone. Nothing is forced across chance's move. */
#include "ai/decision.h"

/* With few moves to choose from, a short look often decides the game, so it is made whatever the allowance.
 * Among dice it seldom does. */
enum { FEW_MOVES = 10, ASSURED_LOOK = 2500, LOOK_NANOSECONDS = 2 * 1000 * 1000 };

typedef struct {
    Searcher *searcher;
    FindingType aim;        /* FINDING_WIN or FINDING_LOSS, for the searcher's side */
    Move hints[MAX_LEVELS]; /* the move that last settled a position at each level */
} Proof;

static bool is_forced(Proof *proof, int level, int moves);

static int find_hint(const MoveList *list, const Move *hint) {
    for (int i = 0; i < list->count; i++)
        if (moves_equal(&list->moves[i], hint)) return i;
    return 0;
}

/* The side that wants the aim needs one move that forces it, and the other side one that does not. */
static bool try_moves(Proof *proof, int level, int moves) {
    Searcher *searcher = proof->searcher;
    const MoveList *list = searcher_list(searcher, level);
    if (!list || list->chance) return false;
    bool wanted = searcher_has_turn(searcher, level) == (proof->aim == FINDING_WIN);
    int first = find_hint(list, &proof->hints[level]);
    for (int i = 0; i < list->count; i++) {
        const Move *move = &list->moves[(first + i) % list->count];
        if (!searcher_descend(searcher, level, move)) return false;
        if (is_forced(proof, level + 1, moves - 1) != wanted) continue;
        proof->hints[level] = *move;
        return wanted;
    }
    return !wanted;
}

static bool is_forced(Proof *proof, int level, int moves) {
    Searcher *searcher = proof->searcher;
    uint8_t winners = 0;
    if (searcher_is_over(searcher, level, &winners))
        return winners && (winners >> searcher->side & 1) == (proof->aim == FINDING_WIN);
    if (!moves) return false;
    uint64_t key = searcher_key(searcher, level, proof->aim, searcher->side);
    Finding known = {0};
    if (findings_get(searcher->findings, key, &known) &&
        (known.score ? known.depth <= moves : known.depth >= moves))
        return known.score;
    bool forced = try_moves(proof, level, moves);
    if (searcher->stopped) return false;
    findings_put(searcher->findings, key, (Finding){.score = forced, .depth = (uint8_t)moves});
    return forced;
}

/* The place of the first candidate for which is_forced gives `answer`, or -1. */
static int find_candidate(const Decision *decision, Proof *proof, int moves, bool answer) {
    for (int i = 0; i < decision->count; i++) {
        if (!searcher_descend(proof->searcher, 0, &decision->moves[decision->candidates[i].index])) break;
        if (is_forced(proof, 1, moves) == answer && !proof->searcher->stopped) return i;
    }
    return -1;
}

/* False if every move loses; the one that holds out longest is then already first. */
static bool avoid_loss(Decision *decision, Proof *loss, int moves) {
    int safe = find_candidate(decision, loss, moves, false);
    if (safe > 0) candidates_promote(decision->candidates, safe);
    return safe >= 0;
}

static bool take_win(Decision *decision, Proof *win, int moves) {
    int winning = find_candidate(decision, win, moves, true);
    if (winning > 0) candidates_promote(decision->candidates, winning);
    return winning >= 0;
}

void look_out(Decision *decision, int most_moves) {
    Searcher *searcher = decision->searchers;
    Proof win = {.searcher = searcher, .aim = FINDING_WIN};
    Proof loss = {.searcher = searcher, .aim = FINDING_LOSS};
    bool is_won = decision->candidates[0].score >= DECISIVE;
    searcher_allow(searcher, 100, MAX_MOVES);
    if (!avoid_loss(decision, &loss, 1)) return;
    bool assured = decision->count <= FEW_MOVES && !searcher_at(searcher, 0)->dice_count;
    searcher_allow(searcher, 100, assured ? ASSURED_LOOK : 0);
    searcher_limit_assurance(searcher, LOOK_NANOSECONDS);
    for (int moves = 2; moves <= most_moves && !searcher->stopped; moves++) {
        if (!is_won && !avoid_loss(decision, &loss, moves)) return;
        /* Wins are sought at half the pace: that tries every candidate, and avoiding a loss mostly one. */
        if (moves % 2 == 0 && take_win(decision, &win, moves / 2)) return;
    }
}
