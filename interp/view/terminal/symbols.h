/* The symbols that stand for one scene's pieces, marks and zones. The board and its legend share them. */
#pragma once

#include "parlor.h"
#include "view/scene.h"
#include "view/terminal/canvas.h"
#include "view/terminal/piece_glyphs.h"

typedef struct {
    const Scene *scene;
    const Spec *spec;
    const Board *board;
    Arena *arena; /* for everything that one picture needs */
    bool color, unicode;

    PieceGlyphs pieces;
    int piece_width;     /* of the widest piece, with its side's glyph */
    int spot_width;      /* of the widest piece, counted stack, mark or zone glyph */
    const char **counts; /* by spot: a stack of like pieces as its kind and height, or NULL */
    Spot *order;         /* the board's spots as a person would list them: a2 before a10 */
    Word trail[MAX_WORDS], arrivals[MAX_WORDS];
} Symbols;

typedef struct {
    const char *text; /* NULL for none */
    Style style;
} Glyph;

/* NULL when memory runs out. */
const Symbols *symbols_new(Arena *arena, const Scene *scene, const parlor_terminal *terminal);

static inline const char *unicode_or(const Symbols *symbols, const char *unicode, const char *ascii) {
    return symbols->unicode ? unicode : ascii;
}

/* Whether a grid says which lines it has. One that does not is clearer as squares. */
static inline bool has_own_lines(const Board *board) {
    return board->style == STYLE_CROSSINGS && board->shape == BOARD_SQUARE &&
           (board->shows_diagonals || board->shows_stars || board->cuts);
}

bool is_highlighted(const Symbols *symbols, int spot);

/* The zone style that shows on a spot, or NULL. */
const ZoneStyle *zone_style_at(const Symbols *symbols, int spot);
Color zone_style_color(const Symbols *symbols, const ZoneStyle *style);

/* The background for a board with no squares to paint, or NO_COLOR if the sides show on any terminal. */
Color backdrop_color(const Symbols *symbols);

/* `bg`, changed if need be so that no side's pieces vanish on it. */
Color contrasting_with_sides(const Symbols *symbols, Color bg);

Style side_style(const Symbols *symbols, int side);
Style highlight_style(void);

/* `bg` is what the glyph will be drawn on. */
Glyph zone_style_glyph(const Symbols *symbols, const ZoneStyle *style, Color bg);
Glyph trail_glyph(const Symbols *symbols, Color bg);
Glyph mark_glyph(const Symbols *symbols, int mark);

#define STACK_SIGN "+"
#define ARRIVAL_SIGN ">"

static inline bool is_neutral(const Symbols *symbols, int kind) {
    return symbols->spec->kinds[kind].neutral;
}

/* A piece is its side's glyph and then its kind's. Either may be "". */
void piece_glyphs(const Symbols *symbols, int side, int kind, Glyph glyphs[2]);

/* In colour, a lone stone on a crossing is a dot of its side's colour, with nothing behind it. The text is
 * NULL for any other top piece. */
Glyph stone_glyph(const Symbols *symbols, int spot);

/* As piece_glyphs, for the top piece on a spot, with the height of its stack if that is counted. */
void stack_glyphs(const Symbols *symbols, int spot, Glyph glyphs[2]);

/* Whether a spot's pieces are shown by their number alone. */
bool is_bare_count(const Symbols *symbols, int spot);

/* Returns the width drawn. */
int draw_glyphs(Canvas *canvas, CellPos at, const Glyph glyphs[2]);

/* The width of a spot that may have a number written on it. */
static inline int numbered_width(const Symbols *symbols) {
    return larger(2, symbols->spot_width);
}
