/* A board of squares or hexagons, in a frame that bears its coordinates. */
#include <math.h>
#include <stdio.h>

#include "view/svg/layers.h"

typedef struct {
    Color light, dark, frame, lettering;
} Scheme;

static Scheme scheme_of(const Board *board) {
    bool is_plain = board->shape == BOARD_HEX || board->style == STYLE_CROSSINGS;
    Color a = color_or(board->tints[0], is_plain ? RGB(0xe8cf9e) : RGB(0xefdcb4));
    Color b = color_or(board->tints[1], is_plain ? a : RGB(0xc9a26e));
    Scheme scheme = {.light = brightness(a) > brightness(b) ? a : b,
                     .dark = brightness(a) > brightness(b) ? b : a};
    Color wood = board->shape == BOARD_HEX ? RGB(0x8a6238) : RGB(0x553820);
    scheme.frame = board->style != STYLE_TILES     ? scheme.dark
                   : brightness(scheme.dark) > 155 ? wood
                                                   : blend(scheme.dark, RGB(0x1c1208), 62);
    scheme.lettering = brightness(scheme.frame) > 150 ? INK : blend(IVORY, scheme.frame, 12);
    return scheme;
}

/* `parity` is 0 for the dark cells, 1 for the light ones and -1 for all. */
static void draw_cells(const Sheet *sheet, int parity, double scale, const char *attributes, Color color) {
    const Board *board = sheet->board;
    DRAW(sheet, "<path %s='%s' d='", attributes, HEX(color));
    FOR_EACH_SPOT (spot, board->all, board->words) {
        int row = spot / board->columns, sum = spot % board->columns + (board->shape == BOARD_HEX ? 0 : row);
        if (parity < 0 || (board->shape == BOARD_HEX ? (sum + 2 * row) % 3 != 0 : sum % 2) == parity)
            sheet_trace_cell(sheet, sheet_spot(sheet, spot), scale);
    }
    DRAW(sheet, "'/>\n");
}

/* That of a hexagonal grid follows its cells, whatever outline they make. */
static void draw_frame(const Sheet *sheet, Scheme scheme) {
    if (sheet->board->shape == BOARD_HEX) {
        draw_cells(sheet, -1, 1, "stroke-width='61' stroke", blend(scheme.frame, INK, 70));
        draw_cells(sheet, -1, 1, "fill='none' stroke-width='56' stroke", scheme.frame);
        return;
    }
    sheet_begin_rect(sheet, sheet->whole);
    DRAW(sheet, "rx='9' fill='%s'/>", HEX(scheme.frame));
    sheet_begin_rect(sheet, box_grown(sheet->whole, -4));
    DRAW(sheet, "rx='6' fill='none' stroke='%s' stroke-opacity='.45'/>\n", HEX(scheme.lettering));
}

static void draw_crossings(const Sheet *sheet, Color ink) {
    const Board *board = sheet->board;
    DRAW(sheet, "<path stroke='%s' stroke-width='1.2' stroke-linecap='round' d='", HEX(ink));
    FOR_EACH_SPOT (spot, board->all, board->words)
        for (Direction way = NORTH; way < SOUTH; way++) {
            int next = *board->rays[spot * DIRECTION_COUNT + (int)way];
            if (next != NO_SPOT && (board->shape == BOARD_HEX || way % 2 == 0))
                sheet_trace(sheet, (Point[]){sheet_spot(sheet, spot), sheet_spot(sheet, next)}, 2);
        }
    DRAW(sheet, "'/>\n");
}

static bool is_on_edge(const Board *board, int spot, Direction edge) {
    int column = spot % board->columns, row = spot / board->columns;
    return edge == NORTH   ? row == board->rows - 1
           : edge == SOUTH ? row == 0
                           : column == (edge == EAST ? board->columns - 1 : 0);
}

/* The cells of an edge, shifted outwards, show as a band behind the real ones. */
static void draw_edge(const Sheet *sheet, int side, Direction edge) {
    enum { BAND = 7 };
    const Board *board = sheet->board;
    double outwards = edge == NORTH || edge == EAST ? BAND : -BAND,
           slant = board->shape == BOARD_HEX ? 0.5 : 0;
    Point shift = edge == EAST || edge == WEST ? (Point){outwards, outwards * slant} : (Point){0, -outwards};
    DRAW(sheet, "<path fill='%s' d='", HEX(side_color(sheet->spec, side)));
    FOR_EACH_SPOT (spot, board->all, board->words) {
        Point at = sheet_spot(sheet, spot);
        if (is_on_edge(board, spot, edge))
            sheet_trace_cell(sheet, (Point){at.x + shift.x, at.y + shift.y}, 1.005);
    }
    DRAW(sheet, "'/>\n");
}

static void draw_surface(const Sheet *sheet, Scheme scheme) {
    const Board *board = sheet->board;
    for (int side = 0; side < sheet->spec->side_count; side++)
        for (Direction edge = NORTH; edge < DIRECTION_COUNT; edge += 2)
            if (sheet->spec->sides[side].edges >> edge & 1) draw_edge(sheet, side, edge);
    if (board->style == STYLE_CROSSINGS) {
        draw_crossings(sheet, scheme.lettering);
    } else if (board->style == STYLE_HOLES) {
        draw_cells(sheet, -1, 1, "stroke='#000' stroke-opacity='.35' stroke-width='2.5' fill",
                   blend(IVORY, scheme.light, 10));
    } else {
        if (board->shape == BOARD_SQUARE)
            draw_cells(sheet, -1, 1, "stroke-width='3' stroke", scheme.lettering);
        draw_cells(sheet, -1, 1, "stroke-width='.5' stroke='none' fill", scheme.light);
        draw_cells(sheet, 0, 1, "fill", scheme.dark);
        draw_cells(sheet, -1, 1,
                   board->shape == BOARD_HEX ? "fill='none' stroke"
                                             : "fill='none' stroke-opacity='.13' stroke",
                   scheme.frame);
    }
}

/* A rhombus has them beside its slanting edges, and any other grid in the frame. */
static void draw_coordinates(const Sheet *sheet, Scheme scheme) {
    const Board *board = sheet->board;
    Type type = {.size = 11, .color = scheme.lettering};
    double gap = board->shape == BOARD_HEX ? 39 : 33.5, slant = board->shape == BOARD_HEX ? 0.5 : 0;
    char name[16];
    for (int column = 0; column < board->columns; column++) {
        Point bottom = sheet_spot(sheet, column),
              top = sheet_spot(sheet, board->size - board->columns + column);
        board_column_name(column, name);
        if (!slant || board->names[column])
            sheet_write(sheet, (Point){bottom.x - gap * slant, bottom.y + gap - 1}, type, "coordinate", name);
        if (!slant || board->names[board->size - board->columns + column])
            sheet_write(sheet, (Point){top.x + gap * slant, top.y - gap}, type, "coordinate", name);
    }
    for (int row = 0; row < board->rows; row++) {
        int first = row * board->columns, last = first + board->columns - 1;
        while (slant && first < last && !board->names[first]) first++;
        while (slant && first < last && !board->names[last]) last--;
        Point left = sheet_spot(sheet, first), right = sheet_spot(sheet, last);
        snprintf(name, sizeof name, "%d", board->first_row + row);
        sheet_write(sheet, (Point){left.x - gap, left.y}, type, "coordinate", name);
        sheet_write(sheet, (Point){right.x + gap, right.y}, type, "coordinate", name);
    }
}

void draw_grid_board(const Sheet *sheet) {
    Scheme scheme = scheme_of(sheet->board);
    draw_frame(sheet, scheme);
    draw_surface(sheet, scheme);
    if (sheet->board->scenery_count) {
        Survey survey = survey_new(sheet, sheet->whole);
        DRAW(sheet, "<clipPath id='inside'>");
        sheet_begin_rect(sheet, box_grown(sheet->whole, -5));
        DRAW(sheet, "/></clipPath><g clip-path='url(#inside)'>\n");
        draw_ground(sheet, &survey);
        draw_terrain(sheet, &survey);
        draw_plain_labels(sheet, scheme.lettering);
        DRAW(sheet, "</g>\n");
    }
    draw_zones(sheet);
    draw_coordinates(sheet, scheme);
}
