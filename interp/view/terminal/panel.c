#include "view/terminal/panel.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/emblem.h"
#include "view/palette.h"
#include "view/terminal/board/graph_labels.h"
#include "view/terminal/fog.h"
#include "view/terminal/legend.h"

#define CAPTION ((Style){.fg = FAINT})

static void write_dice(const Scene *scene, WordWrap *wrap) {
    if (!scene->dice_count) return;
    wrap_phrase(wrap, 12 + 4 * scene->dice_count);
    for (int spent = 0; spent <= 1; spent++) {
        bool first = true;
        for (int i = 0; i < scene->dice_count; i++) {
            if (scene->spent[i] != spent) continue;
            if (first) wrap_word(wrap, spent ? "spent:" : "Dice:", CAPTION);
            first = false;
            char face[16];
            snprintf(face, sizeof face, spent ? "%d" : "[%d]", scene->dice[i]);
            wrap_word(wrap, face, spent ? CAPTION : (Style){RGB(0x000000), RGB(0xe4e4e4), true});
        }
        if (!first) wrap->gap = 2;
    }
}

void write_header(const Symbols *symbols, WordWrap *wrap) {
    const Scene *scene = symbols->scene;
    if (symbols->color && scene->turn >= 0) wrap_word(wrap, "  ", side_style(symbols, scene->turn));
    wrap_text(wrap, scene->headline, (Style){.bold = true});
    write_dice(scene, wrap);
    wrap_end_line(wrap);
    wrap_text(wrap, scene->status, PLAIN);
    if (scene->last_move) {
        wrap_phrase(wrap, 11 + string_width(scene->last_move));
        wrap_word(wrap, scene->last_failed ? "Failed try:" : "Last move:", CAPTION);
        wrap_text(wrap, scene->last_unseen ? "unseen" : scene->last_move, PLAIN);
    }
    wrap_end_line(wrap);
    wrap->y = larger(wrap->y, HEADER_ROWS);
}

typedef struct {
    int highlight_lines; /* the most that the highlighted spots' names may take */
    bool spaced;         /* blank lines between the parts */
    bool packed;         /* the sides run on, and "mill1 mill2" becomes "mill1,2" */
    bool no_legend;
} Density;

typedef struct {
    const Symbols *symbols;
    const Canvas *board;
    WordWrap *wrap;
    Density density;
    bool beside_board;
    const char *last_name; /* in the list being written, or NULL at its start */
} Panel;

static void write_spot_name(Panel *panel, int spot) {
    const char *name = panel->symbols->board->names[spot], *digits = name_digits(name);
    const char *last = panel->last_name;
    WordWrap *wrap = panel->wrap;
    panel->last_name = name;
    size_t stem = (size_t)(digits - name);
    if (panel->density.packed && *digits && last && name_digits(last) == last + stem && last[stem] &&
        strncmp(last, name, stem) == 0 && wrap->x + 1 + string_width(digits) <= wrap->width) {
        wrap->gap = 0;
        wrap_word(wrap, ",", PLAIN);
        wrap->gap = 0;
        name = digits;
    }
    wrap_word(wrap, name, PLAIN);
}

/* `kept` cells after it are to stay on its line. */
static void write_piece(Panel *panel, int side, int kind, int kept) {
    Glyph glyphs[2];
    piece_glyphs(panel->symbols, side, kind, glyphs);
    int width = draw_glyphs(&(Canvas){0}, (CellPos){0}, glyphs);
    draw_glyphs(panel->wrap->canvas, wrap_item(panel->wrap, width, kept), glyphs);
}

static void write_count(Panel *panel, int count) {
    char text[24];
    snprintf(text, sizeof text, "%s%d", unicode_or(panel->symbols, "×", "x"), count);
    wrap_word(panel->wrap, text, PLAIN);
}

static bool holds(const SceneSpot *spot, int side, int kind) {
    for (int i = 0; i < spot->height; i++)
        if (spot->pieces[i].side == side && spot->pieces[i].kind == kind) return true;
    return false;
}

/* A map's pieces are listed, since their spots may have no name on it. */
static void list_pieces(Panel *panel, int side, int kind) {
    const Symbols *symbols = panel->symbols;
    const Board *board = symbols->board;
    if (board->shape != BOARD_GRAPH || board->style == STYLE_TABLE) return;
    panel->last_name = NULL;
    for (int i = 0; i < board->spot_count; i++) {
        int spot = symbols->order[i];
        if (!holds(&symbols->scene->spots[spot], side, kind)) continue;
        if (!panel->last_name && is_neutral(symbols, kind)) {
            wrap_phrase(panel->wrap, string_width(symbols->spec->kinds[kind].name));
            wrap_text(panel->wrap, symbols->spec->kinds[kind].name, CAPTION);
            wrap_word(panel->wrap, "at", CAPTION);
        } else if (!panel->last_name && symbols->pieces.owned_kinds > 1) {
            write_piece(panel, side, kind, 1 + string_width(board->names[spot]));
        }
        write_spot_name(panel, spot);
    }
    if (panel->last_name && !panel->density.packed) panel->wrap->gap = 2;
}

static void list_last_seen(Panel *panel, int side) {
    const Symbols *symbols = panel->symbols;
    const Board *board = symbols->board;
    bool first = true;
    for (int i = 0; board->shape == BOARD_GRAPH && i < board->spot_count; i++) {
        const char *name = board->names[symbols->order[i]];
        const ScenePiece *piece = last_seen_at(symbols, symbols->order[i]);
        if (!piece || piece->side != side || is_neutral(symbols, piece->kind)) continue;
        if (first) wrap_word(panel->wrap, "last seen", CAPTION);
        first = false;
        Glyph glyphs[2];
        last_seen_glyphs(symbols, piece, NO_COLOR, glyphs);
        int width = draw_glyphs(&(Canvas){0}, (CellPos){0}, glyphs);
        draw_glyphs(panel->wrap->canvas, wrap_item(panel->wrap, width, 1 + string_width(name)), glyphs);
        wrap_word(panel->wrap, name, CAPTION);
    }
}

/* Fog hides the hands along with the pieces, even in a game such as chess where they are always empty. */
static bool hands_matter(const Scene *scene) {
    for (int i = 0; i < scene->spec->side_count * scene->spec->kind_count; i++)
        if (scene->hands[i] > 0) return true;
    return !scene->fog;
}

static void list_hand(Panel *panel, int side) {
    const Symbols *symbols = panel->symbols;
    bool first = true;
    if (symbols->scene->unknown_hands >> side & 1 && hands_matter(symbols->scene))
        wrap_word(panel->wrap, "hand unseen", CAPTION);
    for (int kind = 0; symbols->scene->hands && kind < symbols->spec->kind_count; kind++) {
        int count = symbols->scene->hands[side * symbols->spec->kind_count + kind];
        if (count == 0 ||
            (count == UNLIMITED && (symbols->spec->kind_count == 1 || symbols->board->style == STYLE_DOTS)))
            continue;
        if (first) wrap_word(panel->wrap, "in hand", CAPTION);
        first = false;
        write_piece(panel, side, kind, count == UNLIMITED ? 0 : 4);
        if (count != UNLIMITED) write_count(panel, count);
    }
}

/* Where no piece is a side's own, its zones are what it has. */
static void list_zones(Panel *panel, int side) {
    const Spec *spec = panel->symbols->spec;
    for (const ZoneStyle *style = spec->zone_styles;
         style && style < spec->zone_styles + spec->zone_style_count; style++) {
        if (style->side != side || !style->label || !style->zone->count) continue;
        Text extent = {0};
        describe_extent(spec->board, style->zone, &extent);
        wrap_phrase(panel->wrap, string_width(style->label) + 1 + string_width(text_string(&extent)));
        wrap_text(panel->wrap, style->label, CAPTION);
        wrap_text(panel->wrap, text_string(&extent), PLAIN);
        panel->symbols->arena->failed |= extent.failed;
        text_free(&extent);
    }
}

static bool is_on_board(const Symbols *symbols, int side, int kind) {
    FOR_EACH_SPOT (spot, symbols->board->all, symbols->board->words)
        if (holds(&symbols->scene->spots[spot], side, kind)) return true;
    return false;
}

/* Its own glyph, or that of its first kind of piece, or only its colour. Where kinds are told by pictures,
 * the sides may have different ones, as a fox and geese do. */
static const char *side_glyph(const Symbols *symbols, int side) {
    if (symbols->pieces.sides[side][0]) return symbols->pieces.sides[side];
    for (int kind = 0; kind < symbols->spec->kind_count; kind++)
        if (emblem_built_in(symbols->spec->kinds[kind].emblems[side]) && !is_neutral(symbols, kind) &&
            is_on_board(symbols, side, kind))
            return symbols->pieces.kinds[kind][side];
    for (int kind = 0; kind < symbols->spec->kind_count; kind++)
        if (!is_neutral(symbols, kind)) return symbols->pieces.kinds[kind][side];
    return symbols->color ? " " : "";
}

static void list_side(Panel *panel, int side, int widest_name) {
    const Symbols *symbols = panel->symbols;
    const char *name = symbols->spec->sides[side].name, *glyph = side_glyph(symbols, side);
    WordWrap *wrap = panel->wrap;
    wrap_phrase(wrap, widest_name + 2);
    wrap_word(wrap, glyph, side_style(symbols, side));
    if (strcmp(glyph, name) != 0)
        wrap_word(wrap, name, (Style){.bold = true});
    else if (symbols->spec->kind_count == 1)
        wrap_text(wrap, symbols->spec->kinds[0].name, CAPTION);
    if (!panel->density.packed) {
        wrap->gap += widest_name - string_width(name) + 1;
        wrap->indent = wrap->x + wrap->gap < wrap->width / 3 ? wrap->x + wrap->gap : 2;
    }
    for (int kind = 0; kind < symbols->spec->kind_count; kind++)
        if (!is_neutral(symbols, kind)) list_pieces(panel, side, kind);
    list_last_seen(panel, side);
    if (!symbols->pieces.owned_kinds) list_zones(panel, side);
    list_hand(panel, side);
    if (!panel->density.packed) wrap_end_line(wrap);
}

static void list_sides(Panel *panel) {
    const Spec *spec = panel->symbols->spec;
    int widest = 0;
    for (int side = 0; side < spec->side_count; side++)
        widest = larger(widest, string_width(spec->sides[side].name));
    for (int side = 0; side < spec->side_count; side++) list_side(panel, side, widest);
    for (int kind = 0; kind < spec->kind_count; kind++)
        if (is_neutral(panel->symbols, kind)) list_pieces(panel, 0, kind);
    wrap_end_line(panel->wrap);
}

static bool bears_mark(const SceneSpot *spot, int mark) {
    uint64_t marks = spot->marks;
    for (int i = 0; i < spot->height; i++) marks |= spot->pieces[i].marks;
    return marks >> mark & 1;
}

static void begin_note(Panel *panel, Glyph glyph, const char *caption) {
    WordWrap *wrap = panel->wrap;
    if (panel->beside_board) wrap_end_line(wrap);
    wrap_phrase(wrap, string_width(caption) + 16);
    wrap_word(wrap, glyph.text, glyph.style);
    wrap_text(wrap, caption, CAPTION);
    if (panel->beside_board) wrap->indent = 2;
    panel->last_name = NULL;
}

/* The marks of a game with secrets can run to hundreds. Their number is enough if the board shows each. */
static int count_if_many(const Symbols *symbols, int mark) {
    enum { MOST_LISTED = 6 };
    int count = 0;
    FOR_EACH_SPOT (spot, symbols->board->all, symbols->scene->has_secrets ? symbols->board->words : 0) {
        const SceneSpot *here = &symbols->scene->spots[spot];
        uint64_t shown = here->marks | (here->height ? here->pieces->marks : 0);
        if (!bears_mark(here, mark)) continue;
        if (!shown || __builtin_ctzll(shown) != mark) return 0;
        count++;
    }
    return count > MOST_LISTED ? count : 0;
}

/* A spot has room for one sign, so every mark is also told in words. */
static void list_mark(Panel *panel, int mark) {
    const Symbols *symbols = panel->symbols;
    const Board *board = symbols->board;
    const char *label = symbols->scene->marks[mark].label;
    int many = count_if_many(symbols, mark);
    if (many) {
        begin_note(panel, mark_glyph(symbols, mark), label ? label : "");
        write_count(panel, many);
        return;
    }
    bool first = true;
    for (int i = 0; i < board->spot_count; i++) {
        int spot = symbols->order[i];
        if (!bears_mark(&symbols->scene->spots[spot], mark)) continue;
        if (first) {
            begin_note(panel, mark_glyph(symbols, mark), label ? label : "");
            wrap_word(panel->wrap, "at", CAPTION);
        }
        first = false;
        wrap_word(panel->wrap, board->names[spot], PLAIN);
    }
}

static void list_stack(Panel *panel, int spot) {
    const SceneSpot *stack = &panel->symbols->scene->spots[spot];
    begin_note(panel, (Glyph){STACK_SIGN, {.bold = true}}, "");
    wrap_word(panel->wrap, panel->symbols->board->names[spot], PLAIN);
    panel->wrap->gap = 0;
    wrap_word(panel->wrap, ":", PLAIN);
    for (int i = 0, alike = 0; i < stack->height; i += alike) {
        const ScenePiece *piece = &stack->pieces[i];
        for (alike = 1; i + alike < stack->height; alike++)
            if (!are_alike(&piece[alike], piece)) break;
        if (i)
            wrap_word(panel->wrap, scene_is_shared(panel->symbols->scene, spot) ? "beside" : "on top of",
                      CAPTION);
        write_piece(panel, piece->side, piece->kind, 0);
        if (alike > 1) write_count(panel, alike);
    }
}

static void list_highlighted(Panel *panel) {
    const Symbols *symbols = panel->symbols;
    const Board *board = symbols->board;
    WordWrap *wrap = panel->wrap;
    int left = symbols->scene->highlighted ? set_count(symbols->scene->highlighted, board->words) : 0;
    if (!left) return;
    wrap_end_line(wrap);
    begin_note(panel, (Glyph){"[ ]", highlight_style()}, "");
    int first_line = wrap->y;
    for (int i = 0; i < board->spot_count; i++) {
        int spot = symbols->order[i];
        if (!is_highlighted(symbols, spot)) continue;
        char rest[32];
        int needed =
            2 + string_width(board->names[spot]) + snprintf(rest, sizeof rest, "and %d more", left--);
        if (wrap->y - first_line + 1 >= panel->density.highlight_lines && wrap->x + needed > wrap->width) {
            wrap_word(wrap, rest, CAPTION);
            return;
        }
        write_spot_name(panel, spot);
    }
}

static void end_part(Panel *panel, int *first_line) {
    wrap_end_line(panel->wrap);
    if (panel->density.spaced && panel->wrap->y > *first_line) panel->wrap->y++;
    *first_line = panel->wrap->y;
}

static void write_parts(Panel *panel) {
    const Symbols *symbols = panel->symbols;
    int first_line = panel->wrap->y;
    list_sides(panel);
    end_part(panel, &first_line);
    for (int mark = 0; mark < symbols->scene->mark_count; mark++) list_mark(panel, mark);
    for (int i = 0; i < symbols->board->spot_count; i++) {
        int spot = symbols->order[i];
        bool is_listed = symbols->board->style == STYLE_TRACK && scene_is_shared(symbols->scene, spot);
        if (symbols->scene->spots[spot].height > 1 && !symbols->counts[spot] && !is_listed)
            list_stack(panel, spot);
    }
    list_highlighted(panel);
    end_part(panel, &first_line);
    if (!panel->density.no_legend)
        write_legend(symbols, panel->board, panel->wrap, panel->beside_board && panel->density.spaced);
    if (panel->density.spaced && panel->wrap->y == first_line) panel->wrap->y--;
}

void write_panel(const Symbols *symbols, const Canvas *board, WordWrap *wrap, int rows, bool beside_board) {
    static const Density DENSITIES[] = {
        {INT_MAX, .spaced = true},
        {INT_MAX, .packed = false},
        {INT_MAX, .packed = true},
        {4, .packed = true},
        {2, .packed = true},
        {1, .packed = true},
        {1, .packed = true, .no_legend = true},
    };
    Panel panel = {.symbols = symbols, .board = board, .beside_board = beside_board};
    for (size_t i = beside_board ? 0 : 1; i < sizeof DENSITIES / sizeof *DENSITIES; i++) {
        WordWrap attempt = {.canvas = &(Canvas){0}, .width = wrap->width};
        panel.wrap = &attempt;
        panel.density = DENSITIES[i];
        write_parts(&panel);
        if (attempt.y <= rows) break;
    }
    panel.wrap = wrap;
    write_parts(&panel);
}
