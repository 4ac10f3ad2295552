#include "view/panel.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "view/graph_labels.h"
#include "view/legend.h"
#include "view/palette.h"

#define CAPTION ((Style){.ink = FAINT})

static void write_dice(const Scene *scene, Flow *flow) {
    if (!scene->dice_count) return;
    flow_phrase(flow, 12 + 4 * scene->dice_count);
    for (int spent = 0; spent <= 1; spent++) {
        bool first = true;
        for (int i = 0; i < scene->dice_count; i++) {
            if (scene->spent[i] != spent) continue;
            if (first) flow_word(flow, spent ? "spent:" : "Dice:", CAPTION);
            first = false;
            char face[16];
            snprintf(face, sizeof face, spent ? "%d" : "[%d]", scene->dice[i]);
            flow_word(flow, face, spent ? CAPTION : (Style){RGB(0x000000), RGB(0xe4e4e4), true});
        }
        if (!first) flow->gap = 2;
    }
}

void write_header(const Symbols *symbols, Flow *flow) {
    const Scene *scene = symbols->scene;
    if (symbols->color && scene->turn >= 0) flow_word(flow, "  ", side_style(symbols, scene->turn));
    flow_text(flow, scene->headline, (Style){.bold = true});
    write_dice(scene, flow);
    flow_end_line(flow);
    flow_text(flow, scene->status, PLAIN);
    if (scene->last_move) {
        flow_phrase(flow, 11 + string_width(scene->last_move));
        flow_word(flow, "Last move:", CAPTION);
        flow_text(flow, scene->last_move, PLAIN);
    }
    flow_end_line(flow);
    flow->y = larger(flow->y, HEADER_ROWS);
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
    Flow *flow;
    Density density;
    bool beside_board;
    const char *last_name; /* in the list being written, or NULL at its start */
} Panel;

static void write_spot_name(Panel *panel, int spot) {
    const char *name = panel->symbols->board->names[spot], *digits = name_digits(name);
    const char *last = panel->last_name;
    Flow *flow = panel->flow;
    panel->last_name = name;
    size_t stem = (size_t)(digits - name);
    if (panel->density.packed && *digits && last && name_digits(last) == last + stem && last[stem] &&
        strncmp(last, name, stem) == 0 && flow->x + 1 + string_width(digits) <= flow->width) {
        flow->gap = 0;
        flow_word(flow, ",", PLAIN);
        flow->gap = 0;
        name = digits;
    }
    flow_word(flow, name, PLAIN);
}

/* `kept` cells after it are to stay on its line. */
static void write_piece(Panel *panel, int side, int kind, int kept) {
    Glyph glyphs[2];
    piece_glyphs(panel->symbols, side, kind, glyphs);
    int width = draw_glyphs(&(Canvas){0}, (Place){0}, glyphs);
    draw_glyphs(panel->flow->canvas, flow_item(panel->flow, width, kept), glyphs);
}

static void write_count(Panel *panel, int count) {
    char text[24];
    snprintf(text, sizeof text, "%s%d", either(panel->symbols, "×", "x"), count);
    flow_word(panel->flow, text, PLAIN);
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
    if (board->shape != BOARD_GRAPH) return;
    panel->last_name = NULL;
    for (int i = 0; i < board->spot_count; i++) {
        int spot = symbols->order[i];
        if (!holds(&symbols->scene->spots[spot], side, kind)) continue;
        if (!panel->last_name && is_neutral(symbols, kind)) {
            flow_phrase(panel->flow, string_width(symbols->spec->kinds[kind].name));
            flow_text(panel->flow, symbols->spec->kinds[kind].name, CAPTION);
            flow_word(panel->flow, "at", CAPTION);
        } else if (!panel->last_name && symbols->faces.owned_kinds > 1) {
            write_piece(panel, side, kind, 1 + string_width(board->names[spot]));
        }
        write_spot_name(panel, spot);
    }
    if (panel->last_name && !panel->density.packed) panel->flow->gap = 2;
}

static void list_hand(Panel *panel, int side) {
    const Symbols *symbols = panel->symbols;
    bool first = true;
    for (int kind = 0; symbols->scene->hands && kind < symbols->spec->kind_count; kind++) {
        int count = symbols->scene->hands[side * symbols->spec->kind_count + kind];
        if (count == 0 || (count == UNLIMITED && symbols->spec->kind_count == 1)) continue;
        if (first) flow_word(panel->flow, "in hand", CAPTION);
        first = false;
        write_piece(panel, side, kind, count == UNLIMITED ? 0 : 4);
        if (count != UNLIMITED) write_count(panel, count);
    }
}

/* Where no piece is a side's own, its zones are what it has. */
static void list_zones(Panel *panel, int side) {
    const Spec *spec = panel->symbols->spec;
    for (const ZoneLook *look = spec->looks; look < spec->looks + spec->look_count; look++) {
        if (look->side != side || !look->label || !look->zone->count) continue;
        Text extent = {0};
        describe_extent(spec->board, look->zone, &extent);
        flow_phrase(panel->flow, string_width(look->label) + 1 + string_width(text_string(&extent)));
        flow_text(panel->flow, look->label, CAPTION);
        flow_text(panel->flow, text_string(&extent), PLAIN);
        panel->symbols->arena->failed |= extent.failed;
        text_free(&extent);
    }
}

/* Its own glyph, or that of its first kind of piece, or only its colour. */
static const char *side_glyph(const Symbols *symbols, int side) {
    if (symbols->faces.sides[side][0]) return symbols->faces.sides[side];
    for (int kind = 0; kind < symbols->spec->kind_count; kind++)
        if (!is_neutral(symbols, kind)) return symbols->faces.kinds[kind][side];
    return symbols->color ? " " : "";
}

static void list_side(Panel *panel, int side, int widest_name) {
    const Symbols *symbols = panel->symbols;
    const char *name = symbols->spec->sides[side].name, *glyph = side_glyph(symbols, side);
    Flow *flow = panel->flow;
    flow_phrase(flow, widest_name + 2);
    flow_word(flow, glyph, side_style(symbols, side));
    if (strcmp(glyph, name) != 0)
        flow_word(flow, name, (Style){.bold = true});
    else if (symbols->spec->kind_count == 1)
        flow_text(flow, symbols->spec->kinds[0].name, CAPTION);
    if (!panel->density.packed) {
        flow->gap += widest_name - string_width(name) + 1;
        flow->indent = flow->x + flow->gap < flow->width / 3 ? flow->x + flow->gap : 2;
    }
    for (int kind = 0; kind < symbols->spec->kind_count; kind++)
        if (!is_neutral(symbols, kind)) list_pieces(panel, side, kind);
    if (!symbols->faces.owned_kinds) list_zones(panel, side);
    list_hand(panel, side);
    if (!panel->density.packed) flow_end_line(flow);
}

static void list_sides(Panel *panel) {
    const Spec *spec = panel->symbols->spec;
    int widest = 0;
    for (int side = 0; side < spec->side_count; side++)
        widest = larger(widest, string_width(spec->sides[side].name));
    for (int side = 0; side < spec->side_count; side++) list_side(panel, side, widest);
    for (int kind = 0; kind < spec->kind_count; kind++)
        if (is_neutral(panel->symbols, kind)) list_pieces(panel, 0, kind);
    flow_end_line(panel->flow);
}

static bool bears_mark(const SceneSpot *spot, int mark) {
    uint64_t marks = spot->marks;
    for (int i = 0; i < spot->height; i++) marks |= spot->pieces[i].marks;
    return marks >> mark & 1;
}

static void begin_note(Panel *panel, Glyph glyph, const char *caption) {
    Flow *flow = panel->flow;
    if (panel->beside_board) flow_end_line(flow);
    flow_phrase(flow, string_width(caption) + 16);
    flow_word(flow, glyph.text, glyph.style);
    flow_text(flow, caption, CAPTION);
    if (panel->beside_board) flow->indent = 2;
    panel->last_name = NULL;
}

/* A spot has room for one sign, so every mark is also told in words. */
static void list_mark(Panel *panel, int mark) {
    const Symbols *symbols = panel->symbols;
    const Board *board = symbols->board;
    const char *label = symbols->scene->marks[mark].label;
    bool first = true;
    for (int i = 0; i < board->spot_count; i++) {
        int spot = symbols->order[i];
        if (!bears_mark(&symbols->scene->spots[spot], mark)) continue;
        if (first) {
            begin_note(panel, mark_glyph(symbols, mark), label ? label : "");
            flow_word(panel->flow, "at", CAPTION);
        }
        first = false;
        flow_word(panel->flow, board->names[spot], PLAIN);
    }
}

static void list_stack(Panel *panel, int spot) {
    const SceneSpot *stack = &panel->symbols->scene->spots[spot];
    begin_note(panel, (Glyph){STACK_SIGN, {.bold = true}}, "");
    flow_word(panel->flow, panel->symbols->board->names[spot], PLAIN);
    panel->flow->gap = 0;
    flow_word(panel->flow, ":", PLAIN);
    for (int i = 0, alike = 0; i < stack->height; i += alike) {
        const ScenePiece *piece = &stack->pieces[i];
        for (alike = 1; i + alike < stack->height; alike++)
            if (piece[alike].side != piece->side || piece[alike].kind != piece->kind) break;
        if (i) flow_word(panel->flow, "on top of", CAPTION);
        write_piece(panel, piece->side, piece->kind, 0);
        if (alike > 1) write_count(panel, alike);
    }
}

static void list_highlighted(Panel *panel) {
    const Symbols *symbols = panel->symbols;
    const Board *board = symbols->board;
    Flow *flow = panel->flow;
    int left = symbols->scene->highlighted ? set_count(symbols->scene->highlighted, board->words) : 0;
    if (!left) return;
    flow_end_line(flow);
    begin_note(panel, (Glyph){"[ ]", highlight_style()}, "");
    int first_line = flow->y;
    for (int i = 0; i < board->spot_count; i++) {
        int spot = symbols->order[i];
        if (!is_highlighted(symbols, spot)) continue;
        char rest[32];
        int needed =
            2 + string_width(board->names[spot]) + snprintf(rest, sizeof rest, "and %d more", left--);
        if (flow->y - first_line + 1 >= panel->density.highlight_lines && flow->x + needed > flow->width) {
            flow_word(flow, rest, CAPTION);
            return;
        }
        write_spot_name(panel, spot);
    }
}

static void end_part(Panel *panel, int *first_line) {
    flow_end_line(panel->flow);
    if (panel->density.spaced && panel->flow->y > *first_line) panel->flow->y++;
    *first_line = panel->flow->y;
}

static void write_parts(Panel *panel) {
    const Symbols *symbols = panel->symbols;
    int first_line = panel->flow->y;
    list_sides(panel);
    end_part(panel, &first_line);
    for (int mark = 0; mark < symbols->scene->mark_count; mark++) list_mark(panel, mark);
    for (int i = 0; i < symbols->board->spot_count; i++) {
        int spot = symbols->order[i];
        if (symbols->scene->spots[spot].height > 1 && !symbols->counts[spot]) list_stack(panel, spot);
    }
    list_highlighted(panel);
    end_part(panel, &first_line);
    if (!panel->density.no_legend)
        write_legend(symbols, panel->board, panel->flow, panel->beside_board && panel->density.spaced);
    if (panel->density.spaced && panel->flow->y == first_line) panel->flow->y--;
}

void write_panel(const Symbols *symbols, const Canvas *board, Flow *flow, int rows, bool beside_board) {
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
        Flow trial = {.canvas = &(Canvas){0}, .width = flow->width};
        panel.flow = &trial;
        panel.density = DENSITIES[i];
        write_parts(&panel);
        if (trial.y <= rows) break;
    }
    panel.flow = flow;
    write_parts(&panel);
}
