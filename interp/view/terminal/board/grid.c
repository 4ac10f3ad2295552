#include "view/terminal/board/grid.h"

#include <stdio.h>
#include <stdlib.h>

#include "view/geometry.h"
#include "view/palette.h"
#include "view/terminal/board/box_drawing.h"
#include "view/terminal/board/chessmen.h"
#include "view/terminal/board/spots.h"
#include "view/terminal/fog.h"

typedef struct {
    const Symbols *symbols;
    int width, height; /* of a cell, without its rules */
    int rule;          /* 1 if there are lines between the cells, else 0 */
    int margin;        /* for the rows' numbers */
    int indent;        /* the half cells on the left that a sparse grid leaves empty */
} Grid;

static bool is_hex(const Grid *grid) {
    return grid->symbols->board->shape == BOARD_HEX;
}

/* Column -1 and the one past the last hold the rows' numbers, and likewise for rows. */
static Box cell_box(const Grid *grid, int column, int row) {
    int pitch = grid->width + grid->rule;
    int x =
        grid->margin + grid->rule + column * pitch + (is_hex(grid) ? (row - grid->indent) * pitch / 2 : 0);
    int y = 1 + grid->rule + (grid->symbols->board->rows - 1 - row) * (grid->height + grid->rule);
    return (Box){x, y, grid->width, grid->height};
}

static CellPos middle(const Grid *grid, Box box) {
    return (CellPos){box.x + (box.width - grid->symbols->spot_width + 1) / 2, box.y + (box.height - 1) / 2};
}

static CellPos grid_size(const Grid *grid) {
    const Board *board = grid->symbols->board;
    int right = is_sparse(board) ? 0 : cell_box(grid, board->columns, board->rows - 1).x;
    FOR_EACH_SPOT (spot, board->all, is_sparse(board) ? board->words : 0)
        right = larger(right, cell_box(grid, spot % board->columns + 1, spot / board->columns).x);
    return (CellPos){right + grid->margin, cell_box(grid, 0, -1).y + 1};
}

enum { MAX_CELL_SIZES = 5, DISC_RIM = 2 };

/* Lists the shapes that a cell may take, the largest first, and returns how many there are. */
static int list_cells(const Symbols *symbols, Grid *cells) {
    int snug = symbols->spot_width + 2, count = 0;
    int tight = larger(snug - 1, symbols->board->columns > 26 ? 3 : 2);
    if (symbols->board->shape == BOARD_HEX) {
        /* Rows are offset by half a cell, so the pitch must be even. */
        if (!is_sparse(symbols->board)) cells[count++] = (Grid){.width = snug | 1, .height = 1, .rule = 1};
        snug += snug % 2;
        tight += tight % 2;
    } else if (symbols->color) {
        cells[count++] = (Grid){.width = snug + 2 * DISC_RIM, .height = 3};
        cells[count++] = (Grid){.width = larger(snug, 6 + snug % 2), .height = 3};
        cells[count++] = (Grid){.width = larger(snug, 4 + snug % 2), .height = 2};
    } else {
        cells[count++] = (Grid){.width = snug, .height = 1, .rule = 1};
    }
    cells[count++] = (Grid){.width = snug, .height = 1};
    cells[count++] = (Grid){.width = tight, .height = 1};
    return count;
}

static int empty_half_cells(const Board *board) {
    int least = 2 * board->columns + board->rows;
    FOR_EACH_SPOT (spot, board->all, board->words)
        least = smaller(least, 2 * (spot % board->columns) + spot / board->columns);
    return least;
}

static Grid choose_grid(const Symbols *symbols, int columns, int rows) {
    const Board *board = symbols->board;
    int digits = larger(snprintf(NULL, 0, "%d", board->first_row),
                        snprintf(NULL, 0, "%d", board->first_row + board->rows - 1));
    Grid cells[MAX_CELL_SIZES], grid = {0};
    int count = list_cells(symbols, cells);
    for (int i = 0; i < count; i++) {
        grid = cells[i];
        grid.symbols = symbols;
        grid.margin = digits + 1;
        if (is_sparse(board)) {
            grid.margin += board->columns > 26 ? 3 : 2;
            grid.indent = empty_half_cells(board);
        }
        CellPos size = grid_size(&grid);
        if (is_hex(&grid) && symbols->color) size.x += 2 * BACKDROP_MARGIN;
        bool cannot_be_shorter = grid.height + grid.rule == 1;
        if (size.x <= columns && (size.y <= rows || cannot_be_shorter)) break;
    }
    return grid;
}

static bool is_light(const Board *board, int spot) {
    return (spot % board->columns + spot / board->columns) % 2;
}

/* The bottom left square is dark, in whichever order the board gives its tints. */
static Color tint(const Symbols *symbols, bool light) {
    const Color *tints = symbols->board->tints;
    bool dark_first = brightness(tints[0]) <= brightness(tints[1]);
    Color color = color_or(tints[light == dark_first], light ? LIGHT_WOOD : DARK_WOOD);
    /* A white chessman has no outline to tell it from a pale square. */
    if (has_chessmen(symbols)) color = blend(color, RGB(0x703000), 22);
    return contrasting_with_sides(symbols, color);
}

static Color clear_background(const Grid *grid, int spot) {
    const Symbols *symbols = grid->symbols;
    const Board *board = symbols->board;
    if (!symbols->color) return NO_COLOR;
    if (is_highlighted(symbols, spot)) return HIGHLIGHT_BACKGROUND;
    if (set_has(symbols->trail, spot))
        return same_color(contrasting_with_sides(symbols, TRAIL_BACKGROUND), TRAIL_BACKGROUND)
                   ? TRAIL_BACKGROUND
                   : contrasting_with_sides(symbols, COOL_TRAIL_BACKGROUND);
    Color bg = tint(symbols, is_hex(grid) || is_light(board, spot));
    const ZoneStyle *style = zone_style_at(symbols, spot);
    if (!style || style->shape == ZONE_PLAIN || style->shape == ZONE_DOT) return bg;
    Color pale = blend(zone_style_color(symbols, style), RGB(0xffffff), style->shape == ZONE_GOAL ? 35 : 60);
    /* Neighbours in one zone must not merge. */
    return contrasting_with_sides(
        symbols, is_hex(grid) || is_light(board, spot) ? pale : blend(pale, RGB(0x000000), 15));
}

static Color cell_background(const Grid *grid, int spot) {
    const Symbols *symbols = grid->symbols;
    Color bg = clear_background(grid, spot);
    bool is_picked_out = is_highlighted(symbols, spot) || set_has(symbols->trail, spot);
    return bg.given && is_in_fog(symbols, spot) && !is_picked_out ? fogged(bg) : bg;
}

/* Without colour, the squares of a chequered board take turns between two signs. Tints that are nearly alike
 * only tell one square from the next, which rules do as well. */
static Glyph vacant_glyph(const Grid *grid, int spot, Color bg) {
    enum { SLIGHT = 40 };
    const Symbols *symbols = grid->symbols;
    const Color *tints = symbols->board->tints;
    Glyph glyph = {unicode_or(symbols, "·", "."), {.fg = readable(FAINT, bg)}};
    if (is_hex(grid)) return grid->rule ? (Glyph){.text = " "} : glyph;
    bool light = is_light(symbols->board, spot);
    if (symbols->color) {
        if (terminal_code(tint(symbols, true)) != terminal_code(tint(symbols, false))) glyph.text = " ";
    } else if (grid->rule) {
        if (light && abs(brightness(tints[0]) - brightness(tints[1])) > SLIGHT) glyph.text = " ";
    } else if (!light && !same_color(tints[0], tints[1])) {
        glyph.text = "-";
    }
    return glyph;
}

/* In a large square a side's piece is a disc of its colour. */
static void draw_disc(const Grid *grid, Canvas *canvas, int spot, CellPos at) {
    const Symbols *symbols = grid->symbols;
    const SceneSpot *here = &symbols->scene->spots[spot];
    int width = symbols->spot_width;
    if (!symbols->unicode || grid->height < 3 || grid->width <= width + 2 * DISC_RIM) return;
    if (!here->height || is_neutral(symbols, here->pieces->kind)) return;
    Color color = side_style(symbols, here->pieces->side).bg;
    canvas_fill(canvas, (Box){at.x - DISC_RIM, at.y, width + 2 * DISC_RIM, 1}, color);
    int left = at.x - DISC_RIM, right = at.x + width + DISC_RIM - 1;
    for (int x = left; x <= right; x++) {
        canvas_write(canvas, x, at.y - 1, x == left ? "▗" : x == right ? "▖" : "▄", (Style){.fg = color});
        canvas_write(canvas, x, at.y + 1, x == left ? "▝" : x == right ? "▘" : "▀", (Style){.fg = color});
    }
}

static void rule_square(BoxLines *lines, Box box) {
    CellPos corners[] = {{box.x - 1, box.y - 1},
                         {box.x + box.width, box.y - 1},
                         {box.x + box.width, box.y + box.height},
                         {box.x - 1, box.y + box.height}};
    for (int i = 0; i < 4; i++) box_lines_add(lines, corners[i], corners[(i + 1) % 4]);
}

static void rule_hexagon(const Symbols *symbols, Canvas *canvas, Box box) {
    Style style = {.fg = FAINT};
    const char *rising = unicode_or(symbols, "╱", "/"), *falling = unicode_or(symbols, "╲", "\\");
    int half = (box.width + 1) / 2, left = box.x - 1 + half / 2;
    canvas_write(canvas, box.x - 1, box.y, unicode_or(symbols, "│", "|"), style);
    canvas_write(canvas, box.x + box.width, box.y, unicode_or(symbols, "│", "|"), style);
    canvas_write(canvas, left, box.y - 1, rising, style);
    canvas_write(canvas, left + half, box.y - 1, falling, style);
    canvas_write(canvas, left, box.y + 1, falling, style);
    canvas_write(canvas, left + half, box.y + 1, rising, style);
}

static bool faces_along_columns(const SideSpec *side) {
    return side->facing == NORTH || side->facing == SOUTH;
}

/* Where two sides play across each other, the edges that each goes between have its colour. */
static Style edge_style(const Symbols *symbols, bool top_and_bottom) {
    const SideSpec *sides = symbols->spec->sides;
    if (symbols->spec->side_count != 2 || faces_along_columns(&sides[0]) == faces_along_columns(&sides[1]))
        return PLAIN;
    return side_style(symbols, faces_along_columns(&sides[0]) == top_and_bottom ? 0 : 1);
}

/* Each letter is straight above or below the nearest cell of its column. */
static void name_columns(const Grid *grid, Canvas *canvas, int row, int y) {
    Style style = edge_style(grid->symbols, true);
    for (int column = 0; column < grid->symbols->board->columns; column++) {
        char name[4];
        board_column_name(column, name);
        Box box = cell_box(grid, column, row);
        canvas_fill(canvas, (Box){box.x - grid->rule, y, box.width + 2 * grid->rule, 1}, style.bg);
        canvas_write(canvas, middle(grid, box).x, y, name, style);
    }
}

static void draw_coordinates(const Grid *grid, Canvas *canvas) {
    const Board *board = grid->symbols->board;
    name_columns(grid, canvas, board->rows - 1, 0);
    name_columns(grid, canvas, 0, canvas->height - 1);
    Style style = edge_style(grid->symbols, false);
    for (int row = 0; row < board->rows; row++) {
        char number[16];
        int digits = snprintf(number, sizeof number, "%d", board->first_row + row);
        Box first = cell_box(grid, 0, row);
        int left = first.x - grid->rule - grid->margin, right = cell_box(grid, board->columns, row).x;
        int y = middle(grid, first).y;
        for (int line = row ? first.height + grid->rule : first.height; line-- > 0;) {
            int slant = is_hex(grid) ? line : 0;
            canvas_fill(canvas, (Box){left - slant, first.y + line, grid->margin, 1}, style.bg);
            canvas_fill(canvas, (Box){right - slant, first.y + line, grid->margin, 1}, style.bg);
        }
        canvas_write(canvas, left + grid->margin - 1 - digits, y, number, style);
        canvas_write(canvas, right + 1, y, number, style);
    }
}

static Box spot_box(const Grid *grid, int spot) {
    int columns = grid->symbols->board->columns;
    return cell_box(grid, spot % columns, spot / columns);
}

/* Each row has the names of its first and last spots beside them. */
static void name_row_ends(const Grid *grid, Canvas *canvas) {
    const Board *board = grid->symbols->board;
    for (int row = 0; row < board->rows; row++) {
        int first = row * board->columns, last = first + board->columns - 1;
        while (first <= last && !board->names[first]) first++;
        while (first < last && !board->names[last]) last--;
        if (first > last) continue;
        Box left = spot_box(grid, first), right = spot_box(grid, last);
        canvas_write(canvas, left.x - string_width(board->names[first]) - 1, left.y, board->names[first],
                     PLAIN);
        if (first < last) canvas_write(canvas, right.x + right.width + 1, right.y, board->names[last], PLAIN);
    }
}

Canvas draw_grid(const Symbols *symbols, int columns, int rows) {
    const Board *board = symbols->board;
    Grid grid = choose_grid(symbols, columns, rows);
    CellPos size = grid_size(&grid);
    Canvas canvas = canvas_new(symbols->arena, size.x, size.y);
    BoxLines rules = box_lines_new(symbols->arena, &canvas);
    FOR_EACH_SPOT (spot, board->all, board->words) {
        Box box = spot_box(&grid, spot);
        canvas_fill(&canvas, box, cell_background(&grid, spot));
        if (grid.rule && is_hex(&grid))
            rule_hexagon(symbols, &canvas, box);
        else if (grid.rule)
            rule_square(&rules, box);
    }
    box_lines_draw(&rules, &canvas, symbols->unicode ? LINE_LIGHT : LINE_ASCII, PLAIN);
    (is_sparse(board) ? name_row_ends : draw_coordinates)(&grid, &canvas);
    SpotView *views = ARENA_NEW(symbols->arena, SpotView, board->size);
    if (!views) return canvas;
    FOR_EACH_SPOT (spot, board->all, board->words) {
        CellPos at = middle(&grid, spot_box(&grid, spot));
        views[spot] = (SpotView){at, vacant_glyph(&grid, spot, cell_background(&grid, spot)), NULL};
        draw_disc(&grid, &canvas, spot, at);
    }
    draw_spots(symbols, &canvas, views);
    FOR_EACH_SPOT (spot, board->all, board->words)
        draw_chessman(symbols, &canvas, spot, spot_box(&grid, spot), cell_background(&grid, spot));
    return is_hex(&grid) && symbols->color
               ? canvas_with_backdrop(symbols->arena, &canvas, tint(symbols, true))
               : canvas;
}
