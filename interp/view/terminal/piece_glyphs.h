/* Chooses the characters of a game's pieces: as few as will tell them all apart. */
#pragma once

#include "game/state/spec.h"

/* A piece is written as its side's glyph, unless it is neutral, and then its kind's. */
typedef struct {
    const char *sides[MAX_SIDES];                    /* "" when the kinds' glyphs tell the sides apart */
    const char *kinds[MAX_KINDS_IN_VIEW][MAX_SIDES]; /* "" when the sides' glyphs are enough */
    int owned_kinds;                                 /* how many are not neutral */
    int counted_kind; /* the one whose stacks need nothing but a number, or -1 */
} PieceGlyphs;

bool is_ascii(const char *string);
bool can_show(const char *glyph, bool unicode);

void choose_piece_glyphs(Arena *arena, const Spec *spec, bool unicode, PieceGlyphs *pieces);
