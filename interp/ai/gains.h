/* How much each move has lately changed the evaluation, within one search. A move does much the same in
 * positions that are much alike, so this foretells a score far more cheaply than evaluating would. */
#pragma once

#include "ai/searcher.h"

/* Starts as all zero. Moves are known by their move_history_index. */
typedef struct {
    Score by_move[MOVE_HISTORY_SIZE];
    bool is_known[MOVE_HISTORY_SIZE];
    Score by_capturing_rule[SKIP_RULE + 1];
    bool big_captures[SKIP_RULE + 1]; /* the rules whose captures gain so much that they are worth a threat */
    bool has_big_captures;
} Gains;

/* It rises at once and sinks slowly, since pruning a good move costs more than trying a bad one. */
static inline void gains_note_move(Gains *gains, int index, Score gain) {
    Score *kept = &gains->by_move[index];
    *kept = gains->is_known[index] && gain < *kept ? *kept - (*kept - gain) / 4 : gain;
    gains->is_known[index] = true;
}

static inline void gains_note_capture(Gains *gains, int rule, Score gain) {
    Score *mean = &gains->by_capturing_rule[rule];
    *mean += (gain - *mean) / 8;
    gains->big_captures[rule] = *mean > 3 * PIECE / 2;
    gains->has_big_captures |= gains->big_captures[rule];
}
