#include "view/terminal/board/tiles.h"

#include <stdio.h>
#include <string.h>

#include "view/geometry.h"
#include "view/palette.h"
#include "view/terminal/board/box_drawing.h"
#include "view/terminal/board/tile_layout.h"
#include "view/terminal/fog.h"

/* A terminal has few browns and dull greens, so these are among them. */
#define CLOTH RGB(0x005f00)
#define HOLLOW RGB(0x875f00)
#define CARD RGB(0xffffd7)

/* One box as it is being filled. */
typedef struct {
    const Symbols *symbols;
    Canvas *canvas;
    Box box;
    Color bg;
    int spot; /* NO_SPOT for a hand */
    SceneSpot contents;
} Tile;

Glyph link_glyph(const Symbols *symbols, bool onward, Color bg) {
    return (Glyph){onward ? unicode_or(symbols, "↑", "^") : unicode_or(symbols, "↓", "v"),
                   {.fg = readable(onward ? RGB(0x007000) : RGB(0xc00000), bg), .bold = true}};
}

static Style ink_of(const Tile *tile) {
    return (Style){.fg = tile->bg.given ? blend(text_color_on(tile->bg), tile->bg, 25) : FAINT};
}

/* Writes as much of `text` as fits in `room` cells, and returns its width. */
static int write_within(const Tile *tile, CellPos at, int room, const char *text, Style style) {
    Canvas part = canvas_new(tile->symbols->arena, larger(0, smaller(room, string_width(text))), 1);
    const Cell *first = canvas_cell(tile->canvas, at.x, at.y);
    canvas_fill(&part, (Box){0, 0, part.width, 1}, first ? first->style.bg : NO_COLOR);
    canvas_write(&part, 0, 0, text, style);
    canvas_paste(tile->canvas, at.x, at.y, &part);
    return part.width;
}

static void write_centred(const Tile *tile, int y, const char *text, Style style) {
    int indent = larger(0, (tile->box.width - string_width(text)) / 2);
    write_within(tile, (CellPos){tile->box.x + indent, y}, tile->box.width, text, style);
}

/* A piece, with `count` after it if that is more than one. In colour, `padded` widens it by a cell each way.
 */
static int draw_piece(const Tile *tile, Canvas *canvas, CellPos at, const ScenePiece *piece, int count,
                      bool padded) {
    const Symbols *symbols = tile->symbols;
    Glyph glyphs[2];
    piece_glyphs(symbols, piece->side, piece->kind, glyphs);
    if (is_neutral(symbols, piece->kind) && tile->bg.given) glyphs[1].style.fg = text_color_on(tile->bg);
    char number[16] = "";
    if (count > 1) snprintf(number, sizeof number, "%d", count);
    int width = canvas_write(canvas, at.x, at.y, padded ? " " : "", glyphs[1].style);
    width += draw_glyphs(canvas, (CellPos){at.x + width, at.y}, glyphs);
    width += canvas_write(canvas, at.x + width, at.y, number, glyphs[1].style);
    return width + canvas_write(canvas, at.x + width, at.y, padded ? " " : "", glyphs[1].style);
}

typedef struct {
    bool padded, spaced, merged; /* the last writes a run of like pieces as one, with their number */
} Packing;

/* Fills `room` row by row, bottom piece first. Returns the size that it takes, which may be more rows. */
static CellPos pack_pieces(const Tile *tile, Canvas *canvas, Box room, Packing packing) {
    const ScenePiece *pieces = tile->contents.pieces;
    CellPos at = {0, 0};
    int widest = 0;
    for (int i = tile->contents.height - 1, run = 1; i >= 0; i -= run) {
        for (run = 1; packing.merged && run <= i && are_alike(&pieces[i - run], &pieces[i]);) run++;
        int width = draw_piece(tile, &(Canvas){0}, at, &pieces[i], run, packing.padded);
        if (at.x && at.x + width > room.width) at = (CellPos){0, at.y + 1};
        if (at.y < room.height)
            draw_piece(tile, canvas, (CellPos){room.x + at.x, room.y + at.y}, &pieces[i], run,
                       packing.padded);
        widest = larger(widest, at.x + width);
        at.x += width + packing.spaced;
    }
    return (CellPos){widest, at.y + 1};
}

/* As loosely as they fit, in the middle of `room`. */
static void draw_pieces(const Tile *tile, Box room, bool may_merge) {
    static const Packing PACKINGS[] = {
        {true, true, false}, {false, true, false}, {false, false, false}, {false, false, true}};
    if (!tile->contents.height) return;
    bool pads = tile->symbols->color && !is_neutral(tile->symbols, tile->contents.pieces->kind);
    int chosen = !pads, last = may_merge ? 3 : 2;
    CellPos size = pack_pieces(tile, &(Canvas){0}, room, PACKINGS[chosen]);
    while (chosen < last && (size.x > room.width || size.y > room.height))
        size = pack_pieces(tile, &(Canvas){0}, room, PACKINGS[++chosen]);
    Box block = {room.x + larger(0, room.width - size.x) / 2, room.y + larger(0, room.height - size.y) / 2,
                 room.width, smaller(size.y, room.height)};
    pack_pieces(tile, tile->canvas, block, PACKINGS[chosen]);
    if (size.y > room.height)
        canvas_write(tile->canvas, room.x + room.width - 1, room.y + room.height - 1, STACK_SIGN,
                     (Style){.fg = ink_of(tile).fg, .bg = tile->bg, .bold = true});
}

static uint64_t marks_in(const Tile *tile) {
    uint64_t marks = tile->contents.marks;
    for (int i = 0; i < tile->contents.height; i++) marks |= tile->contents.pieces[i].marks;
    return marks;
}

/* The signs for a highlight, the last move and a mark go at the ends of one row, unless a piece is there. */
static void draw_signs(const Tile *tile, int y) {
    const Symbols *symbols = tile->symbols;
    Glyph signs[2] = {{0}};
    uint64_t marks = marks_in(tile);
    if (set_has(symbols->arrivals, tile->spot))
        signs[0] = (Glyph){ARRIVAL_SIGN, trail_glyph(symbols, tile->bg).style};
    if (is_highlighted(symbols, tile->spot)) {
        signs[0] = (Glyph){"[", highlight_style()};
        signs[1] = (Glyph){"]", highlight_style()};
    }
    if (marks) signs[1] = mark_glyph(symbols, __builtin_ctzll(marks));
    for (int i = 0; i < 2; i++) {
        int x = tile->box.x + i * (tile->box.width - 1);
        const Cell *cell = canvas_cell(tile->canvas, x, y);
        if (signs[i].text && string_width(signs[i].text) == 1 && cell && !cell->covered &&
            strspn(cell->bytes, " ") == strlen(cell->bytes))
            canvas_write(tile->canvas, x, y, signs[i].text, signs[i].style);
    }
}

/* The name, and after it the link or else the sign of its zone. A small holder with a long name has a sign.
 */
static void write_heading(const Tile *tile) {
    const Symbols *symbols = tile->symbols;
    const Board *board = symbols->board;
    const ZoneStyle *style = zone_style_at(symbols, tile->spot);
    bool has_link = shows_link(board, tile->spot);
    Glyph sign = has_link ? link_glyph(symbols, leads_onward(board, tile->spot), tile->bg)
                 : style && (style->glyph || style->emblem || style->shape != ZONE_TINT || !symbols->color)
                     ? zone_style_glyph(symbols, style, tile->bg)
                     : (Glyph){0};
    const char *name = board->names[tile->spot],
               *target = has_link ? board->names[board->links[tile->spot]] : "";
    int sign_width = sign.text ? string_width(sign.text) : 0,
        width = string_width(name) + sign_width + string_width(target);
    if (string_width(name) > tile->box.width && board_holder(board, tile->spot))
        name = unicode_or(symbols, " ◇", " <>");
    CellPos at = {tile->box.x + (width < tile->box.width), tile->box.y};
    at.x += write_within(tile, at, tile->box.width, name, ink_of(tile));
    if (!sign.text || at.x + sign_width > tile->box.x + tile->box.width) return;
    at.x += canvas_write(tile->canvas, at.x, at.y, sign.text, sign.style);
    if (width <= tile->box.width) canvas_write(tile->canvas, at.x, at.y, target, sign.style);
}

/* In place of the pieces of a spot that cannot be seen into. */
static void draw_fog(const Tile *tile, int y) {
    const Symbols *symbols = tile->symbols;
    if (tile->spot == NO_SPOT || tile->contents.height || !is_in_fog(symbols, tile->spot)) return;
    const ScenePiece *piece = last_seen_at(symbols, tile->spot);
    Glyph glyphs[2] = {fog_glyph(symbols, tile->bg)};
    char text[4 * sizeof(Cell)];
    if (piece) {
        last_seen_glyphs(symbols, piece, tile->bg, glyphs);
        snprintf(text, sizeof text, LAST_SEEN_BEFORE "%s%s" LAST_SEEN_AFTER, glyphs[0].text, glyphs[1].text);
    }
    write_centred(tile, y, piece ? text : glyphs[0].text, glyphs[0].style);
}

static void fill_tile(const Tile *tile) {
    Box room = tile->box;
    const char *label = tile->spot == NO_SPOT ? NULL : tile->symbols->board->labels[tile->spot];
    if (room.height > 1) room = (Box){room.x, room.y + 1, room.width, room.height - 1};
    if (tile->spot == NO_SPOT && tile->box.height > 1)
        write_within(tile, (CellPos){room.x + 1, tile->box.y}, room.width - 1, "in hand", ink_of(tile));
    if (tile->spot != NO_SPOT && (tile->box.height > 1 || !tile->contents.height)) write_heading(tile);
    if (label && tile->box.height > 1 && !tile->contents.height)
        write_centred(tile, room.y, label, ink_of(tile));
    draw_pieces(tile, room, true);
    /* A tile of one row needs that for its name. */
    if (tile->box.height > 1) draw_fog(tile, room.y + (room.height - 1) / 2);
    if (tile->spot != NO_SPOT) draw_signs(tile, room.y + (room.height - 1) / 2);
}

static void outline_box(BoxLines *lines, Box box) {
    CellPos corners[] = {{box.x, box.y},
                         {box.x + box.width - 1, box.y},
                         {box.x + box.width - 1, box.y + box.height - 1},
                         {box.x, box.y + box.height - 1}};
    for (int i = 0; i < 4; i++) box_lines_add(lines, corners[i], corners[(i + 1) % 4]);
}

static Box grown(Box box, int by) {
    return (Box){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

/* Its rim bears its name above and the number of its pieces below. */
static void fill_pit(const Tile *tile) {
    const Symbols *symbols = tile->symbols;
    Box box = tile->box;
    Canvas rim = canvas_new(symbols->arena, box.width, box.height);
    BoxLines lines = box_lines_new(symbols->arena, &rim);
    canvas_fill(&rim, (Box){0, 0, box.width, box.height}, tile->bg);
    outline_box(&lines, (Box){0, 0, box.width, box.height});
    box_lines_draw(&lines, &rim, symbols->unicode ? LINE_LIGHT : LINE_ASCII, ink_of(tile));
    canvas_paste(tile->canvas, box.x, box.y, &rim);
    const char *name = symbols->board->names[tile->spot], *label = symbols->board->labels[tile->spot];
    write_centred(tile, box.y, label ? label : name, ink_of(tile));
    char number[16];
    snprintf(number, sizeof number, " %d ", tile->contents.height);
    if (is_in_fog(symbols, tile->spot) && !tile->contents.height) snprintf(number, sizeof number, " ? ");
    write_centred(tile, box.y + box.height - 1, number,
                  (Style){.fg = tile->bg.given ? text_color_on(tile->bg) : NO_COLOR, .bold = true});
    draw_pieces(tile, grown(box, -1), false);
    draw_fog(tile, box.y + box.height / 2);
    /* The signs take the place of the rim. */
    int middle = box.y + box.height / 2;
    uint64_t marks = marks_in(tile);
    bool is_offered = is_highlighted(symbols, tile->spot);
    if (is_offered || set_has(symbols->arrivals, tile->spot))
        canvas_write(tile->canvas, box.x, middle, " ", PLAIN);
    if (is_offered || marks) canvas_write(tile->canvas, box.x + box.width - 1, middle, " ", PLAIN);
    draw_signs(tile, middle);
}

/* A column of pieces from the base. The last row tells how many there are if they do not fit. */
static void fill_point(const Tile *tile, const Holder *holder) {
    const Symbols *symbols = tile->symbols;
    Box box = tile->box;
    int way = (int)holder_facing(symbols->board, holder).y, base = way > 0 ? box.y : box.y + box.height - 1;
    int height = tile->contents.height;
    Style paint = {.fg = holder_color(symbols->board, holder)};
    write_centred(tile, base - way, symbols->board->names[tile->spot],
                  (Style){.fg = symbols->color ? RGB(0x000000) : FAINT});
    for (int row = 0; row < box.height; row++) {
        int y = base + way * row;
        bool is_light = (holder - symbols->board->holders) % 2;
        const char *tip =
            way > 0 ? (is_light && !symbols->color ? "▽" : "▼") : (is_light && !symbols->color ? "△" : "▲");
        const char *bar = !symbols->color ? unicode_or(symbols, is_light ? "┆" : "│", is_light ? ":" : "|")
                          : 2 * row + 2 < box.height && box.width > 3 ? unicode_or(symbols, "▐█▌", "###")
                                                                      : unicode_or(symbols, "█", "#");
        if (row >= height) {
            write_centred(tile, y,
                          row == box.height - 1 ? unicode_or(symbols, tip, way > 0 ? "v" : "^") : bar, paint);
            continue;
        }
        const ScenePiece *piece = &tile->contents.pieces[row == box.height - 1 ? 0 : height - 1 - row];
        int count = row == box.height - 1 && height > box.height ? height : 1;
        int width = draw_piece(tile, &(Canvas){0}, (CellPos){0}, piece, count, false);
        bool padded = symbols->color && width + 2 < box.width;
        draw_piece(tile, tile->canvas, (CellPos){box.x + larger(0, box.width - width - 2 * padded) / 2, y},
                   piece, count, padded);
    }
    draw_fog(tile, base);
    draw_signs(tile, base + way * larger(0, smaller(height, box.height) - 1));
}

static Color background_of(const Tile *tile, const Holder *holder, bool ruled) {
    const Symbols *symbols = tile->symbols;
    int spot = tile->spot;
    if (!symbols->color) return NO_COLOR;
    if (spot != NO_SPOT && is_highlighted(symbols, spot)) return HIGHLIGHT_BACKGROUND;
    if (holder && is_tall_point(holder)) return CLOTH;
    const BoardTrack *track = track_of(symbols->board, spot);
    Color bg = holder                                   ? color_or(holder->color, HOLLOW)
               : ruled && !(track && track->tint_count) ? CARD
                                                        : tile_color(symbols->board, spot);
    const ZoneStyle *style = spot == NO_SPOT ? NULL : zone_style_at(symbols, spot);
    if (style && (style->shape == ZONE_TINT || style->shape == ZONE_GOAL))
        bg = blend(bg, zone_style_color(symbols, style), 30);
    if (holder && holder->color.given) bg = blend(bg, RGB(0xffffff), 30);
    /* Neighbours of one colour must not merge. */
    bool is_odd = (tile->box.x / tile->box.width + tile->box.y / tile->box.height) % 2;
    return !holder && !ruled && is_odd ? blend(bg, RGB(0x402000), 14) : bg;
}

/* A hand as if it were a stack, with one piece of an unlimited kind. */
static SceneSpot hand_of(const Symbols *symbols, int side) {
    int kinds = symbols->spec->kind_count, total = 0;
    const int *hand = symbols->scene->hands + side * kinds;
    for (int kind = 0; kind < kinds; kind++) total += hand[kind] == UNLIMITED ? 1 : hand[kind];
    ScenePiece *pieces = ARENA_NEW(symbols->arena, ScenePiece, total);
    SceneSpot stack = {.pieces = pieces};
    for (int kind = kinds - 1; pieces && kind >= 0; kind--)
        for (int i = hand[kind] == UNLIMITED ? 1 : hand[kind]; i > 0; i--)
            pieces[stack.height++] = (ScenePiece){.side = side, .kind = kind};
    return stack;
}

/* Only the walls of a spiral are ruled, so that its way shows. */
static void rule_spiral(const TileLayout *layout, BoxLines *lines) {
    const Box *boxes = layout->spots + layout->spiral->first_spot;
    for (int i = 0; i < layout->spiral->count; i++) {
        Box box = grown(boxes[i], 1), before = boxes[larger(0, i - 1)],
            after = boxes[smaller(layout->spiral->count - 1, i + 1)];
        CellPos low = {box.x, box.y}, high = {box.x + box.width - 1, box.y + box.height - 1};
        if (smaller(before.y, after.y) >= boxes[i].y) box_lines_add(lines, low, (CellPos){high.x, low.y});
        if (larger(before.y, after.y) <= boxes[i].y) box_lines_add(lines, (CellPos){low.x, high.y}, high);
        if (smaller(before.x, after.x) >= boxes[i].x) box_lines_add(lines, low, (CellPos){low.x, high.y});
        if (larger(before.x, after.x) <= boxes[i].x) box_lines_add(lines, (CellPos){high.x, low.y}, high);
    }
}

static void draw_rules(const Symbols *symbols, const TileLayout *layout, Canvas *canvas) {
    const Board *board = symbols->board;
    BoxLines lines = box_lines_new(symbols->arena, canvas);
    if (layout->spiral) rule_spiral(layout, &lines);
    for (int i = 0; i < board->size + board->holder_count; i++)
        if (layout->spots[i].width &&
            !(layout->spiral && i < board->size && track_of(board, i) == layout->spiral))
            outline_box(&lines, grown(layout->spots[i], 1));
    box_lines_draw(&lines, canvas, symbols->unicode ? LINE_LIGHT : LINE_ASCII,
                   (Style){.fg = symbols->color ? RGB(0x402000) : FAINT});
}

static void draw_box(Tile tile, const Holder *holder, bool ruled) {
    tile.bg = background_of(&tile, holder, ruled);
    if (tile.bg.given && tile.spot != NO_SPOT && is_in_fog(tile.symbols, tile.spot) &&
        !is_highlighted(tile.symbols, tile.spot))
        tile.bg = fogged(tile.bg);
    canvas_fill(tile.canvas, tile.box, tile.bg);
    bool is_spot = holder && tile.spot != NO_SPOT;
    if (is_spot && holder->type == HOLDER_PIT && tile.box.height > 2 && tile.box.width > 2)
        fill_pit(&tile);
    else if (is_spot && is_tall_point(holder) && tile.box.height > 2)
        fill_point(&tile, holder);
    else
        fill_tile(&tile);
}

bool draw_tiles(const Symbols *symbols, int columns, int rows, Canvas *canvas) {
    const Board *board = symbols->board;
    TileLayout layout;
    if (!lay_out_tiles(symbols, (CellPos){columns, rows}, &layout)) return false;
    *canvas = canvas_new(symbols->arena, layout.width, layout.height);
    if (symbols->color)
        canvas_fill(canvas, (Box){0, 0, layout.width, layout.height}, layout.ruled ? CARD : LIGHT_WOOD);
    if (layout.ruled) draw_rules(symbols, &layout, canvas);
    for (int spot = 0; spot < board->size; spot++)
        draw_box((Tile){symbols, canvas, layout.spots[spot], NO_COLOR, spot, symbols->scene->spots[spot]},
                 board_holder(board, spot), layout.ruled);
    for (int i = 0; symbols->scene->hands && i < board->holder_count; i++) {
        int side = holder_side(symbols->spec, &board->holders[i]);
        if (side >= 0 && layout.holders[i].width)
            draw_box((Tile){symbols, canvas, layout.holders[i], NO_COLOR, NO_SPOT, hand_of(symbols, side)},
                     &board->holders[i], layout.ruled);
    }
    return true;
}
