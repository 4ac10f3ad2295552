/* How a view shows the spots that it cannot see into, and what was last seen there. */
#pragma once

#include "view/terminal/symbols.h"

#define LAST_SEEN_BEFORE "("
#define LAST_SEEN_AFTER ")"

static inline bool is_in_fog(const Symbols *symbols, int spot) {
    return symbols->scene->fog && set_has(symbols->scene->fog, spot);
}

/* NULL unless the spot is in the fog, and held a piece when it was last in sight. */
const ScenePiece *last_seen_at(const Symbols *symbols, int spot);

/* A background as it looks under the fog. */
Color fogged(Color bg);

/* Whether the fog is a grey background on this board, and needs no glyph. */
bool fog_is_painted(const Symbols *symbols);

/* What stands for an empty spot in the fog. `bg` is what it will be drawn on, here and below. */
Glyph fog_glyph(const Symbols *symbols, Color bg);

/* As piece_glyphs, but faint. */
void last_seen_glyphs(const Symbols *symbols, const ScenePiece *piece, Color bg, Glyph glyphs[2]);
