#include "view/terminal/board/crossings.h"

#include <stdio.h>

#include "view/geometry.h"
#include "view/palette.h"
#include "view/terminal/board/box_drawing.h"
#include "view/terminal/board/spots.h"
#include "view/terminal/fog.h"

#define LINE_INK RGB(0x5f3f00)

typedef struct {
    const Symbols *symbols;
    CellPos pitch; /* from one column or row of the grid to the next */
    int margin;    /* for the rows' numbers */
    int stride;    /* how many columns or rows go to each coordinate */
} Lattice;

static CellPos cell_of(const Lattice *lattice, int spot) {
    const Board *board = lattice->symbols->board;
    return (CellPos){lattice->margin + spot % board->columns * lattice->pitch.x,
                     1 + (board->rows - 1 - spot / board->columns) * lattice->pitch.y};
}

static CellPos size_of(const Lattice *lattice) {
    CellPos corner = cell_of(lattice, lattice->symbols->board->columns - 1);
    return (CellPos){corner.x + lattice->symbols->spot_width + lattice->margin, corner.y + 2};
}

/* With the first of `pitches` that fits, or else the last. */
static Lattice choose_lattice(const Symbols *symbols, const CellPos *pitches, int count, CellPos room) {
    const Board *board = symbols->board;
    Lattice lattice = {symbols, .stride = board->style == STYLE_DOTS ? 2 : 1};
    lattice.margin = 2 + snprintf(NULL, 0, "%d", board->first_row + (board->rows - 1) / lattice.stride);
    for (int i = 0; i < count; i++) {
        lattice.pitch = pitches[i];
        CellPos size = size_of(&lattice);
        if (size.x + 2 * BACKDROP_MARGIN * symbols->color <= room.x && size.y <= room.y) break;
    }
    return lattice;
}

static void draw_coordinates(const Lattice *lattice, Canvas *canvas) {
    const Board *board = lattice->symbols->board;
    char name[16];
    for (int column = 0; column < board->columns; column += lattice->stride) {
        board_column_name(column / lattice->stride, name);
        canvas_write(canvas, cell_of(lattice, column).x, 0, name, PLAIN);
        canvas_write(canvas, cell_of(lattice, column).x, canvas->height - 1, name, PLAIN);
    }
    for (int row = 0; row < board->rows; row += lattice->stride) {
        int digits = snprintf(name, sizeof name, "%d", board->first_row + row / lattice->stride);
        int y = cell_of(lattice, row * board->columns).y;
        canvas_write(canvas, lattice->margin - 2 - digits, y, name, PLAIN);
        canvas_write(canvas, canvas->width - lattice->margin + 2, y, name, PLAIN);
    }
}

static bool has_diagonal(const Board *board) {
    FOR_EACH_SPOT (spot, board->all, board->words)
        if (shows_line(board, spot, NORTHEAST) || shows_line(board, spot, NORTHWEST)) return true;
    return false;
}

/* A diagonal is one slash, midway between its ends. */
static void draw_lines(const Lattice *lattice, Canvas *canvas, Style ink) {
    const Symbols *symbols = lattice->symbols;
    const Board *board = symbols->board;
    BoxLines lines = box_lines_new(symbols->arena, canvas);
    FOR_EACH_SPOT (spot, board->all, board->words)
        for (Direction way = NORTH; way < SOUTH; way++) {
            if (!shows_line(board, spot, way)) continue;
            CellPos from = cell_of(lattice, spot), to = cell_of(lattice, board_adjacent(board, spot, way));
            int inset = way % 2 ? lattice->pitch.x / 2 - 1 : 0;
            box_lines_add(&lines, (CellPos){from.x + inset, from.y}, (CellPos){to.x - inset, to.y});
        }
    box_lines_draw(&lines, canvas, symbols->unicode ? LINE_LIGHT : LINE_ASCII, ink);
}

Canvas draw_crossings(const Symbols *symbols, int columns, int rows) {
    const Board *board = symbols->board;
    int tight = larger(symbols->spot_width + 1, board->columns > 26 ? 3 : 2),
        wide = (symbols->spot_width + 4) & ~1;
    CellPos pitches[] = {{wide, 2}, {tight + 1, 1}, {tight, 1}};
    Lattice lattice = choose_lattice(symbols, pitches, has_diagonal(board) ? 1 : 3, (CellPos){columns, rows});
    Canvas canvas = canvas_new(symbols->arena, size_of(&lattice).x, size_of(&lattice).y);
    Color wood =
        symbols->color ? contrasting_with_sides(symbols, color_or(board->tints[0], LIGHT_WOOD)) : NO_COLOR;
    Style ink = {.fg = symbols->color ? readable(LINE_INK, wood) : FAINT};
    draw_lines(&lattice, &canvas, ink);
    draw_coordinates(&lattice, &canvas);
    SpotView *views = ARENA_NEW(symbols->arena, SpotView, board->size);
    if (!views || !canvas.cells) return canvas;
    FOR_EACH_SPOT (spot, board->all, board->words) {
        CellPos at = cell_of(&lattice, spot);
        Cell *cell = canvas_cell(&canvas, at.x, at.y);
        const char *junction = cell->bytes[0] ? arena_string(symbols->arena, cell->bytes) : ".";
        cell->style.bg = wood;
        views[spot] = (SpotView){
            at, {is_star_point(board, spot) ? unicode_or(symbols, "╋", "+") : junction, ink}, NULL};
    }
    draw_spots(symbols, &canvas, views);
    return symbols->color ? canvas_with_backdrop(symbols->arena, &canvas, wood) : canvas;
}

/* A line of the last turn is doubled, so that it shows without colour. */
static void draw_stroke(const Lattice *lattice, Canvas *canvas, int spot, Color paper) {
    static const char *const STROKES[][2][2] = {
        {{"┃", "|"}, {"━", "-"}}, {{"║", "H"}, {"═", "="}}, {{"┆", ":"}, {"┄", "."}}};
    const Symbols *symbols = lattice->symbols;
    const SceneSpot *here = &symbols->scene->spots[spot];
    bool is_level = spot % symbols->board->columns % 2, is_offered = is_highlighted(symbols, spot);
    if (!here->height && !is_offered) return;
    bool is_owned = here->height && !is_neutral(symbols, here->pieces->kind);
    Style style =
        is_offered ? highlight_style()
                   : (Style){.fg = is_owned ? readable(side_color(symbols->spec, here->pieces->side), paper)
                                            : NO_COLOR,
                             .bold = true};
    const char *text =
        STROKES[!here->height ? 2 : set_has(symbols->arrivals, spot)][is_level][!symbols->unicode];
    CellPos at = cell_of(lattice, spot);
    int reach = (is_level ? lattice->pitch.x : lattice->pitch.y) - 1;
    for (int i = -reach; i <= reach; i++)
        canvas_write(canvas, at.x + i * is_level, at.y + i * !is_level, text, style);
}

static void fill_box(const Lattice *lattice, Canvas *canvas, int spot) {
    const Symbols *symbols = lattice->symbols;
    const SceneSpot *here = &symbols->scene->spots[spot];
    CellPos at = cell_of(lattice, spot), reach = {lattice->pitch.x - 1, lattice->pitch.y - 1};
    Box box = {at.x - reach.x, at.y - reach.y, 2 * reach.x + 1, 2 * reach.y + 1};
    if (is_highlighted(symbols, spot)) canvas_write(canvas, at.x - 1, at.y, "[ ]", highlight_style());
    if (!here->height) return;
    Glyph glyphs[2];
    piece_glyphs(symbols, here->pieces->side, here->pieces->kind, glyphs);
    if (*glyphs[0].text) glyphs[1].text = NULL; /* the side is all that a box need tell */
    canvas_fill(canvas, box, glyphs[0].style.bg);
    draw_glyphs(canvas, at, glyphs);
}

Canvas draw_dots(const Symbols *symbols, int columns, int rows) {
    static const CellPos PITCHES[] = {{4, 2}, {2, 1}};
    const Board *board = symbols->board;
    Lattice lattice = choose_lattice(symbols, PITCHES, 2, (CellPos){columns, rows});
    Canvas canvas = canvas_new(symbols->arena, size_of(&lattice).x, size_of(&lattice).y);
    Color paper = backdrop_color(symbols);
    draw_coordinates(&lattice, &canvas);
    for (int spot = 0; spot < board->size; spot++) {
        CellPos at = cell_of(&lattice, spot);
        if (!board->names[spot])
            canvas_write(&canvas, at.x, at.y, unicode_or(symbols, "•", "+"), (Style){.bold = true});
        else if (board_is_box(board, spot))
            fill_box(&lattice, &canvas, spot);
        else
            draw_stroke(&lattice, &canvas, spot, paper);
        if (!is_in_fog(symbols, spot) || symbols->scene->spots[spot].height || is_highlighted(symbols, spot))
            continue;
        Glyph fog = fog_glyph(symbols, paper);
        canvas_write(&canvas, at.x, at.y, fog.text, fog.style);
    }
    return paper.given ? canvas_with_backdrop(symbols->arena, &canvas, paper) : canvas;
}
