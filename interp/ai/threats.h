/* Asks what a side could do if it had the turn, without listing all its moves.
 *
 * To find wins, it remembers by which rules and onto which spots the search has seen each side win, and tries
 * such moves only. So it may miss a win, but never makes one up. */
#pragma once

#include "ai/searcher.h"

typedef struct {
    int spot_count;
    Word spots[MAX_WORDS];
    bool rules[SKIP_RULE + 1];
} WinningMoves;

/* Starts as all zero. */
typedef struct {
    WinningMoves sides[MAX_SIDES];
} Threats;

/* Remembers the move that has led from `ply` to the next, if it has won. */
void threats_note(Threats *threats, const Searcher *searcher, int ply, const Move *move);

/* These overwrite the next ply, and are false after a fault. */
bool threats_can_win(const Threats *threats, Searcher *searcher, int ply, int side);
bool threats_can_move(Searcher *searcher, int ply, int side, MoveFilter filter);
