#include "view/strokes.h"

#include <math.h>
#include <stdlib.h>

/* The edges of a cell that a line touches, or one of its diagonals. */
enum { UP = 1, RIGHT = 2, DOWN = 4, LEFT = 8, EDGES = 15, FALLING = 16, RISING = 32 };

Strokes strokes_new(Arena *arena, const Canvas *canvas) {
    uint8_t *cells = ARENA_NEW(arena, uint8_t, (size_t)canvas->width * (size_t)canvas->height);
    return cells ? (Strokes){cells, canvas->width, canvas->height} : (Strokes){0};
}

static void touch(Strokes *strokes, int x, int y, int parts) {
    if (x >= 0 && y >= 0 && x < strokes->width && y < strokes->height)
        strokes->cells[y * strokes->width + x] |= (uint8_t)parts;
}

static void add_level(Strokes *strokes, int from, int to, int y) {
    for (int x = from; x < to; x++) {
        touch(strokes, x, y, RIGHT);
        touch(strokes, x + 1, y, LEFT);
    }
}

static void add_drop(Strokes *strokes, int x, int upper_y) {
    touch(strokes, x, upper_y, DOWN);
    touch(strokes, x, upper_y + 1, UP);
}

static void add_steps(Strokes *strokes, Place left, Place right) {
    int steps = abs(right.y - left.y), down = right.y > left.y ? 1 : -1;
    Place at = left;
    for (int step = 0; step < steps; step++) {
        int turn = left.x + (int)lround((right.x - left.x) * (step + 0.5) / steps);
        add_level(strokes, at.x, turn, at.y);
        add_drop(strokes, turn, smaller(at.y, at.y + down));
        at = (Place){turn, at.y + down};
    }
    add_level(strokes, at.x, right.x, at.y);
}

static void add_steep(Strokes *strokes, Place top, Place bottom) {
    double slope = (double)(bottom.x - top.x) / (bottom.y - top.y);
    for (int row = 1; row < bottom.y - top.y; row++) {
        bool upright = lround(slope * (row - 0.5)) == lround(slope * (row + 0.5));
        int parts = upright ? UP | DOWN : slope > 0 ? FALLING : RISING;
        touch(strokes, top.x + (int)lround(slope * row), top.y + row, parts);
    }
}

void strokes_add(Strokes *strokes, Place from, Place to) {
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    if (across == 0)
        for (int y = smaller(from.y, to.y); y < larger(from.y, to.y); y++) add_drop(strokes, from.x, y);
    else if (2 * across > 3 * down)
        add_steps(strokes, from.x < to.x ? from : to, from.x < to.x ? to : from);
    else
        add_steep(strokes, from.y < to.y ? from : to, from.y < to.y ? to : from);
}

static const char *stroke_glyph(int parts, StrokeWeight weight) {
    static const char *const BY_EDGES[][EDGES + 1] = {
        {"", "|", "-", "'", "|", "|", ".", "+", "-", "'", "-", "+", ".", "+", "+", "+"},
        {"", "│", "─", "╰", "│", "│", "╭", "├", "─", "╯", "─", "┴", "╮", "┤", "┬", "┼"},
        {"", "┃", "━", "┗", "┃", "┃", "┏", "┣", "━", "┛", "━", "┻", "┓", "┫", "┳", "╋"}};
    bool ascii = weight == STROKE_ASCII;
    if (parts == FALLING) return ascii ? "\\" : "╲";
    if (parts == RISING) return ascii ? "/" : "╱";
    if (parts == (FALLING | RISING)) return ascii ? "X" : "╳";
    return BY_EDGES[weight][parts > EDGES ? EDGES : parts];
}

void strokes_draw(const Strokes *strokes, Canvas *canvas, StrokeWeight weight, Style style) {
    for (int y = 0; y < strokes->height; y++)
        for (int x = 0; x < strokes->width; x++) {
            int parts = strokes->cells[y * strokes->width + x];
            if (parts) canvas_write(canvas, x, y, stroke_glyph(parts, weight), style);
        }
}
