/* A rule's sets, compiled for one side.
 *
 * The side's constants are folded, and any mixture of unions, intersections and differences becomes nested
 * intersections of planes, parts and their complements. What has no faster form stays an Expr. */
#ifndef PARLOR_GAME_TERM_H
#define PARLOR_GAME_TERM_H

#include "game/expr.h"
#include "game/shift.h"

typedef enum { TERM_ALL, TERM_REACH, TERM_LINES, TERM_CONNECTED, TERM_AT_LEAST, TERM_EXPR } TermType;

typedef struct {
    size_t at; /* in words from the start of the position's data */
    Word flip; /* all ones for the complement */
} PlaneUse;

typedef struct Term {
    TermType type;
    bool is_simple; /* an intersection of the mask and planes alone, not negated */
    bool negated;
    int plane_count, part_count;
    int cost; /* of its fixed work, with its parts' */
    const Word *mask;
    const PlaneUse *planes;
    const struct Term *const *parts;
    Strides strides;
    int number;
    const Expr *expr;
    int side; /* who sees `expr` */
} Term;

/* The intersection of some sets; with `as_tests`, of the tests that they are not empty. NULL without memory.
 */
const Term *term_compile(Game *game, const Expr *const *sets, int count, int side, bool as_tests);

/* One for each size of board that has code of its own. */
void term_spots_in_one_word(const Viewpoint *view, const Term *term, Word *out);
void term_spots_in_two_words(const Viewpoint *view, const Term *term, Word *out);
void term_spots_in_many_words(const Viewpoint *view, const Term *term, Word *out);

SPECIALISED void term_planes(const Position *pos, const Term *term, Word *restrict out, int words) {
    for (int i = 0; i < words; i++) {
        Word bits = term->mask[i];
        for (int j = 0; j < term->plane_count; j++)
            bits &= pos->data[term->planes[j].at + (size_t)i] ^ term->planes[j].flip;
        out[i] = bits;
    }
}

/* The caller draws term->cost on the budget. */
SPECIALISED void term_spots(const Viewpoint *view, const Term *term, Word *restrict out, int words) {
    if (term->is_simple)
        term_planes(view->pos, term, out, words);
    else if (words == 1)
        term_spots_in_one_word(view, term, out);
    else if (words == 2)
        term_spots_in_two_words(view, term, out);
    else
        term_spots_in_many_words(view, term, out);
}

/* Whether the set is not empty. */
bool term_holds(const Viewpoint *view, const Term *term);

#endif
