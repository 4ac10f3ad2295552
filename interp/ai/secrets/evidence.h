/* Tests guesses against what a view's side has seen. Nothing in this folder can reach the true position: it
 * has only the view's Match and the rules. */
#pragma once

#include "ai/searcher.h"
#include "ai/secrets/findings.h"
#include "ai/secrets/particle.h"
#include "match/match.h"
#include "match/secrets/sight.h"

typedef struct {
    const Match *view;
    Searcher *searcher; /* lends its Game, its random numbers and its count of nodes */
    Game *game;
    const Layout *layout;
    Position *after; /* where evidence_try leaves its result */
    Position *seen;  /* and the view of that */
    uint16_t ids[MAX_PIECES];
    uint64_t announced;
    Word probed[MAX_WORDS]; /* the spots where the side's own moves have ended */
    Findings *findings;     /* the belief's, while it is being updated */
    MoveList list;
    Particle spares[2];
} Evidence;

/* False when memory runs out; close it either way. */
bool evidence_open(Evidence *evidence, const Match *view, Searcher *searcher);
void evidence_close(Evidence *evidence);

static inline int evidence_random(Evidence *evidence, int bound) {
    return (int)random_below(&evidence->searcher->random, (uint64_t)bound);
}

static inline bool evidence_has_failed(const Evidence *evidence) {
    return evidence->game->faults.out_of_memory;
}

typedef enum {
    CONTRADICTS,
    GOES_UNNOTICED, /* the side could not have told that it was made */
    EXPLAINS,       /* it gives just what the side got to know at this ply */
} Fit;

/* Plays a move on a copy of the particle's position, and compares the outcome with the view's next move. */
Fit evidence_try(Evidence *evidence, const Particle *particle, const Move *move);

/* Plays a move of the side to move with no umpire and no comparing. */
bool evidence_play(Evidence *evidence, Position *after, const Position *before, const Move *move);

/* Whether a position looks as the view did after so many moves. It fills in evidence->ids. */
bool evidence_agrees(Evidence *evidence, const Position *pos, int ply);

/* The spots where the side's own moves have ended, from a ply on. */
void evidence_probed(const Evidence *evidence, int ply, Word *spots);

/* The spots that the view's move at a ply is about, or where it changed what was seen. */
void evidence_focus(Evidence *evidence, int ply, Word *spots);
