/* Looks back over a game: each team's chances move by move, who led, and which moves threw chances away. */
#pragma once

#include <stdatomic.h>

#include "memory.h"

enum { REVIEW_MILLISECONDS = 3000, MOST_MISTAKES = 3 };

/* A move is named by its number, which is the ply that it leads to. */
typedef struct {
    int move, team; /* the team that leads from then on */
} Lead;

typedef struct {
    char *text;
    const char *from, *to; /* these belong to the match, and either may be NULL */
} BetterMove;

typedef struct {
    int move, team;
    double before, after; /* that team's chance, where `before` is with the best move */
    BetterMove better;    /* it has no text for a throw */
} Swing;

typedef struct {
    int plies;
    double (*chances)[PARLOR_MAX_SIDES]; /* by ply from 0 to `plies`, and by team */
    Lead *leads;
    int lead_count;
    Swing mistakes[MOST_MISTAKES]; /* the worst by teams that did not win, in the order of play */
    int mistake_count;
    Swing luck; /* the throw that cost such a team most; its move is 0 if none cost much */
} Review;

/* The limits for the review of a game whose computer has `move` for each move. */
parlor_effort review_effort(parlor_effort move);

/* Reviews the moves up to the match's present ply, and leaves the match there. `effort` is for the whole
 * review. A match without knowledge is given what its rules tell. Returns NULL after an error, or soon after
 * `cancelled` is set, which may be NULL. */
Review *review_new(parlor_match *match, parlor_effort effort, const atomic_bool *cancelled,
                   parlor_report *report);
void review_free(Review *review);
