#include "view/grid_text.h"

#include <stdio.h>

#include "view/palette.h"
#include "view/spot_text.h"
#include "view/strokes.h"

typedef struct {
    const Symbols *symbols;
    int width, height; /* of a cell, without its rules */
    int rule;          /* 1 if there are lines between the cells, else 0 */
    int margin;        /* for the rows' numbers */
} Grid;

static bool is_hex(const Grid *grid) {
    return grid->symbols->board->shape == BOARD_HEX;
}

/* Column -1 and the one past the last hold the rows' numbers, and likewise for rows. */
static Box cell_box(const Grid *grid, int column, int row) {
    int pitch = grid->width + grid->rule;
    int x = grid->margin + grid->rule + column * pitch + (is_hex(grid) ? (row + 1) * pitch / 2 : 0);
    int y = 1 + grid->rule + (grid->symbols->board->rows - 1 - row) * (grid->height + grid->rule);
    return (Box){x, y, grid->width, grid->height};
}

static Place middle(const Grid *grid, Box box) {
    return (Place){box.x + (box.width - grid->symbols->spot_width + 1) / 2, box.y + (box.height - 1) / 2};
}

static Place grid_size(const Grid *grid) {
    const Board *board = grid->symbols->board;
    return (Place){cell_box(grid, board->columns, board->rows - 1).x + grid->margin,
                   cell_box(grid, 0, -1).y + 1};
}

enum { MAX_CHOICES_OF_CELL = 4 };

/* Lists the shapes that a cell may take, the largest first, and returns how many there are. */
static int list_cells(const Symbols *symbols, Grid *cells) {
    int snug = symbols->spot_width + 2, count = 0;
    int tight = larger(snug - 1, symbols->board->columns > 26 ? 3 : 2);
    if (symbols->board->shape == BOARD_HEX) {
        /* Rows are offset by half a cell, so the pitch must be even. */
        cells[count++] = (Grid){.width = snug | 1, .height = 1, .rule = 1};
        snug += snug % 2;
        tight += tight % 2;
    } else if (symbols->color) {
        cells[count++] = (Grid){.width = larger(snug, 6 + snug % 2), .height = 3};
        cells[count++] = (Grid){.width = larger(snug, 4 + snug % 2), .height = 2};
    } else {
        cells[count++] = (Grid){.width = snug, .height = 1, .rule = 1};
    }
    cells[count++] = (Grid){.width = snug, .height = 1};
    cells[count++] = (Grid){.width = tight, .height = 1};
    return count;
}

static Grid choose_grid(const Symbols *symbols, int columns, int rows) {
    const Board *board = symbols->board;
    int digits = larger(snprintf(NULL, 0, "%d", board->first_row),
                        snprintf(NULL, 0, "%d", board->first_row + board->rows - 1));
    Grid cells[MAX_CHOICES_OF_CELL], grid = {0};
    int count = list_cells(symbols, cells);
    for (int i = 0; i < count; i++) {
        grid = cells[i];
        grid.symbols = symbols;
        grid.margin = digits + 1;
        Place size = grid_size(&grid);
        bool cannot_be_shorter = grid.height + grid.rule == 1;
        if (size.x <= columns && (size.y <= rows || cannot_be_shorter)) break;
    }
    return grid;
}

static bool is_light(const Board *board, int spot) {
    return (spot % board->columns + spot / board->columns) % 2;
}

static Color cell_paper(const Grid *grid, int spot) {
    const Symbols *symbols = grid->symbols;
    const Board *board = symbols->board;
    if (!symbols->color) return NO_COLOR;
    if (is_highlighted(symbols, spot)) return HIGHLIGHT_PAPER;
    if (set_has(symbols->trail, spot)) return TRAIL_PAPER;
    bool light = is_light(board, spot);
    Color paper = color_or(board->tints[light], light ? RGB(0xffd7af) : RGB(0xd7af87));
    const ZoneLook *look = look_at(symbols, spot);
    if (!look || look->shape == ZONE_PLAIN || look->shape == ZONE_DOT) return is_hex(grid) ? NO_COLOR : paper;
    Color pale = blend(look_color(symbols, look), RGB(0xffffff), look->shape == ZONE_GOAL ? 35 : 60);
    return is_hex(grid) ? pale : blend(pale, paper, 15);
}

/* Without colour or rules, the squares of a board with two tints take turns between two signs. */
static Glyph vacant_glyph(const Grid *grid, int spot) {
    const Symbols *symbols = grid->symbols;
    const Board *board = symbols->board;
    Glyph glyph = {either(symbols, "·", "."), {.ink = FAINT}};
    if (is_hex(grid)) return grid->rule ? (Glyph){.text = " "} : glyph;
    bool chequered = board->tints[0].given && !same_color(board->tints[0], board->tints[1]);
    bool light = is_light(board, spot);
    if (symbols->color || (grid->rule && chequered && light))
        glyph.text = " ";
    else if (chequered && !light && !grid->rule)
        glyph.text = "-";
    return glyph;
}

static void rule_square(Strokes *strokes, Box box) {
    Place corners[] = {{box.x - 1, box.y - 1},
                       {box.x + box.width, box.y - 1},
                       {box.x + box.width, box.y + box.height},
                       {box.x - 1, box.y + box.height}};
    for (int i = 0; i < 4; i++) strokes_add(strokes, corners[i], corners[(i + 1) % 4]);
}

static void rule_hexagon(const Symbols *symbols, Canvas *canvas, Box box) {
    Style style = {.ink = FAINT};
    const char *rising = either(symbols, "╱", "/"), *falling = either(symbols, "╲", "\\");
    int half = (box.width + 1) / 2, left = box.x - 1 + half / 2;
    canvas_write(canvas, box.x - 1, box.y, either(symbols, "│", "|"), style);
    canvas_write(canvas, box.x + box.width, box.y, either(symbols, "│", "|"), style);
    canvas_write(canvas, left, box.y - 1, rising, style);
    canvas_write(canvas, left + half, box.y - 1, falling, style);
    canvas_write(canvas, left, box.y + 1, falling, style);
    canvas_write(canvas, left + half, box.y + 1, rising, style);
}

static void draw_coordinates(const Grid *grid, Canvas *canvas) {
    const Board *board = grid->symbols->board;
    Style style = {.ink = FAINT};
    for (int column = 0; column < board->columns; column++) {
        char name[4];
        board_column_name(column, name);
        canvas_write(canvas, middle(grid, cell_box(grid, column, board->rows)).x, 0, name, style);
        canvas_write(canvas, middle(grid, cell_box(grid, column, -1)).x, canvas->height - 1, name, style);
    }
    for (int row = 0; row < board->rows; row++) {
        char number[16];
        int digits = snprintf(number, sizeof number, "%d", board->first_row + row);
        Box first = cell_box(grid, 0, row);
        int y = middle(grid, first).y;
        canvas_write(canvas, first.x - grid->rule - 1 - digits, y, number, style);
        canvas_write(canvas, cell_box(grid, board->columns, row).x + 1, y, number, style);
    }
}

static Box spot_box(const Grid *grid, int spot) {
    int columns = grid->symbols->board->columns;
    return cell_box(grid, spot % columns, spot / columns);
}

Canvas draw_grid(const Symbols *symbols, int columns, int rows) {
    const Board *board = symbols->board;
    Grid grid = choose_grid(symbols, columns, rows);
    Place size = grid_size(&grid);
    Canvas canvas = canvas_new(symbols->arena, size.x, size.y);
    Strokes rules = strokes_new(symbols->arena, &canvas);
    FOR_EACH_SPOT (spot, board->all, board->words) {
        Box box = spot_box(&grid, spot);
        canvas_fill(&canvas, box, cell_paper(&grid, spot));
        if (grid.rule && is_hex(&grid))
            rule_hexagon(symbols, &canvas, box);
        else if (grid.rule)
            rule_square(&rules, box);
    }
    strokes_draw(&rules, &canvas, symbols->unicode ? STROKE_LIGHT : STROKE_ASCII, PLAIN);
    draw_coordinates(&grid, &canvas);
    SpotView *views = ARENA_NEW(symbols->arena, SpotView, board->size);
    if (!views) return canvas;
    FOR_EACH_SPOT (spot, board->all, board->words)
        views[spot] = (SpotView){middle(&grid, spot_box(&grid, spot)), vacant_glyph(&grid, spot), NULL};
    draw_spots(symbols, &canvas, views);
    return canvas;
}
