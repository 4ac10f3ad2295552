/* What a side's own moves have found on the spots of the fog. For as long as hidden pieces seem to stay where
 * they are put, as ships and stones do, that shows which guesses at earlier moves are worth trying. */
#pragma once

#include "game/game.h"

/* A zeroed one is empty. */
typedef struct {
    Word full[MAX_WORDS], empty[MAX_WORDS];
    int ply;          /* after the view's latest move that has found something */
    bool pieces_move; /* some unseen move has been guessed that takes a piece elsewhere */
} Findings;

static inline bool findings_bear_on(const Findings *findings, int ply) {
    return !findings->pieces_move && ply < findings->ply;
}

void findings_add(Findings *findings, int ply, int spot, bool is_full);

/* How well the pieces that a move has added agree with the findings, and with `seen`, the present view. */
int findings_score(const Findings *findings, const Layout *layout, const Position *seen,
                   const Position *before, const Position *after);
