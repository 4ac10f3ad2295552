/* One picture as it is being written, and where the board lies on it.
 *
 * Invariant: a ruleset's text reaches `out` only through sheet_escape. Ids and emblems are safe as they
 * stand. */
#ifndef PARLOR_VIEW_SVG_SHEET_H
#define PARLOR_VIEW_SVG_SHEET_H

#include "base/text.h"
#include "view/palette.h"
#include "view/scene.h"

enum { PITCH = 40, TOKEN_RADIUS = 17 }; /* neighbours lie PITCH apart, or on a graph at least about that */

#define INK RGB(0x3b2a1a)
#define IVORY RGB(0xfaf3de)
#define PARCHMENT RGB(0xf2e6c6)
#define HEX(color) (color_code(color).text)

typedef struct {
    double left, top, right, bottom;
} Box;

typedef struct {
    Arena *arena;
    Text *out;
    const Scene *scene;
    const Spec *spec;
    const Board *board;
    double scale;
    Point origin; /* the board's place that lies at `spread`'s top left */
    Box spread;   /* of the spots' centres */
    Box whole;    /* with the frame; its top left is 0, 0 */
} Sheet;

Sheet sheet_lay_out(Arena *arena, const Scene *scene, Text *out);

Point sheet_place(const Sheet *sheet, Point on_board);

static inline Point sheet_spot(const Sheet *sheet, int spot) {
    return sheet_place(sheet, sheet->board->places[spot]);
}

#define DRAW(sheet, ...) text_addf((sheet)->out, __VA_ARGS__)

void sheet_escape(const Sheet *sheet, const char *text);

/* "M x y L x y ...", for a path's `d`. */
void sheet_trace(const Sheet *sheet, const Point *points, int count);

/* The same through spots. */
void sheet_trace_spots(const Sheet *sheet, const Spot *spots, int count);

/* Opens a rect element; the caller adds attributes and closes it. */
void sheet_begin_rect(const Sheet *sheet, Box box);

/* An emblem centred on the origin. `attributes` are ours. */
void sheet_emblem(const Sheet *sheet, const char *emblem, double size, Color color, const char *attributes);

/* The outline of one cell of a grid round `at`, for a path's `d`; on a graph, a circle. */
void sheet_trace_cell(const Sheet *sheet, Point at, double scale);

typedef struct {
    double size, spacing; /* the second is extra room between letters */
    Color color, halo;    /* the halo may be NO_COLOR */
    bool bold, italic;
} Type;

/* An estimate, to which sheet_write holds the text in any font. */
double type_width(Type type, const char *text);

/* Centred on `at`. `role` is its class. */
void sheet_write(const Sheet *sheet, Point at, Type type, const char *role, const char *text);

static inline Box box_grown(Box box, double by) {
    return (Box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static inline Box box_round(Point centre, double width, double height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, centre.x + width / 2, centre.y + height / 2};
}

static inline Point box_centre(Box box) {
    return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

#endif
