#include "view/terminal/symbols.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/emblem.h"
#include "view/palette.h"

static int piece_width(const Symbols *symbols, int side, int kind) {
    Glyph glyphs[2];
    piece_glyphs(symbols, side, kind, glyphs);
    return draw_glyphs(&(Canvas){0}, (CellPos){0}, glyphs);
}

static void measure(Symbols *symbols) {
    const Spec *spec = symbols->spec;
    int width = 1;
    for (int kind = 0; kind < spec->kind_count; kind++)
        for (int side = 0; side < spec->side_count; side++)
            width = larger(width, piece_width(symbols, side, kind));
    symbols->piece_width = width;
    for (int i = 0; i < spec->zone_style_count; i++) {
        const char *glyph = zone_style_glyph(symbols, &spec->zone_styles[i], NO_COLOR).text;
        if (glyph) width = larger(width, string_width(glyph));
    }
    for (int mark = 0; mark < symbols->scene->mark_count; mark++)
        width = larger(width, string_width(mark_glyph(symbols, mark).text));
    symbols->spot_width = width;
}

static bool is_stack_of_like_pieces(const SceneSpot *spot) {
    for (int i = 1; i < spot->height; i++)
        if (!are_alike(&spot->pieces[i], spot->pieces)) return false;
    return spot->height > 1;
}

/* Leaves room for all such pieces to come together, so that the board keeps its size as a stack grows. */
static void count_stack(Symbols *symbols, int spot, int like_pieces) {
    const SceneSpot *stack = &symbols->scene->spots[spot];
    const ScenePiece *top = stack->pieces;
    bool bare = top->kind == symbols->pieces.counted_kind;
    const char *kind = symbols->pieces.kinds[top->kind][top->side];
    const char *last = *kind ? kind : symbols->pieces.sides[top->side];
    const char *times = !bare && isdigit((unsigned char)*last) ? unicode_or(symbols, "×", "x") : "";
    Text count = {0};
    text_addf(&count, "%s%s%d", bare ? "" : kind, times, stack->height);
    symbols->counts[spot] = arena_string(symbols->arena, text_string(&count));
    symbols->arena->failed |= count.failed;
    text_free(&count);
    int width = (bare ? 0 : piece_width(symbols, top->side, top->kind)) + string_width(times);
    symbols->spot_width = larger(symbols->spot_width, width + snprintf(NULL, 0, "%d", like_pieces));
}

/* Among stacks that are only numbers, a single piece is a 1. */
static void count_stacks(Symbols *symbols) {
    const Board *board = symbols->board;
    const SceneSpot *spots = symbols->scene->spots;
    int totals[MAX_KINDS_IN_VIEW][MAX_SIDES] = {0};
    bool counting = false;
    FOR_EACH_SPOT (spot, board->all, board->words) {
        const ScenePiece *pieces = spots[spot].pieces;
        for (int i = 0; i < spots[spot].height; i++) totals[pieces[i].kind][pieces[i].side]++;
        counting |= is_stack_of_like_pieces(&spots[spot]) && pieces->kind == symbols->pieces.counted_kind;
    }
    FOR_EACH_SPOT (spot, board->all, board->words) {
        const ScenePiece *top = spots[spot].pieces;
        if (is_stack_of_like_pieces(&spots[spot]) ||
            (counting && spots[spot].height == 1 && top->kind == symbols->pieces.counted_kind))
            count_stack(symbols, spot, totals[top->kind][top->side]);
    }
}

typedef struct {
    const char *name;
    Spot spot;
} SpotByName;

static int compare_names(const void *first, const void *second) {
    const char *a = ((const SpotByName *)first)->name, *b = ((const SpotByName *)second)->name;
    for (; *a || *b; a++, b++) {
        int a_digits = (int)strspn(a, "0123456789"), b_digits = (int)strspn(b, "0123456789");
        int order = a_digits && b_digits ? a_digits - b_digits : 0;
        if (!order) order = ascii_tolower((unsigned char)*a) - ascii_tolower((unsigned char)*b);
        if (order) return order;
    }
    return 0;
}

static void sort_spots(Symbols *symbols) {
    const Board *board = symbols->board;
    SpotByName *named = ARENA_NEW(symbols->arena, SpotByName, board->spot_count);
    if (!named) return;
    for (int i = 0; i < board->spot_count; i++)
        named[i] = (SpotByName){board->names[board->by_name[i]], board->by_name[i]};
    qsort(named, (size_t)board->spot_count, sizeof *named, compare_names);
    for (int i = 0; i < board->spot_count; i++) symbols->order[i] = named[i].spot;
}

const Symbols *symbols_new(Arena *arena, const Scene *scene, const parlor_terminal *terminal) {
    Symbols *symbols = ARENA_NEW(arena, Symbols, 1);
    if (!symbols) return NULL;
    symbols->scene = scene;
    symbols->spec = scene->spec;
    symbols->board = scene->spec->board;
    symbols->arena = arena;
    symbols->color = terminal->color;
    symbols->unicode = terminal->unicode;
    symbols->counts = ARENA_NEW(arena, const char *, symbols->board->size);
    symbols->order = ARENA_NEW(arena, Spot, symbols->board->spot_count);
    if (!symbols->counts || !symbols->order) return NULL;
    choose_piece_glyphs(arena, scene->spec, terminal->unicode, &symbols->pieces);
    measure(symbols);
    count_stacks(symbols);
    sort_spots(symbols);
    for (const Trail *trail = scene->trails; trail && trail < scene->trails + scene->trail_count; trail++) {
        for (int i = 0; i < trail->length; i++) set_add(symbols->trail, trail->spots[i]);
        set_add(symbols->arrivals, trail->spots[trail->length - 1]);
    }
    return symbols;
}

bool is_highlighted(const Symbols *symbols, int spot) {
    return symbols->scene->highlighted && set_has(symbols->scene->highlighted, spot);
}

static const char *emblem_glyph(const ZoneStyle *style) {
    const BuiltInEmblem *emblem = emblem_built_in(style->emblem);
    return emblem ? emblem->glyphs[1] : NULL;
}

const ZoneStyle *zone_style_at(const Symbols *symbols, int spot) {
    for (int i = symbols->spec->zone_style_count - 1; i >= 0; i--) {
        const ZoneStyle *style = &symbols->spec->zone_styles[i];
        if (set_has(style->zone->set, spot) &&
            (style->shape != ZONE_PLAIN || style->glyph || emblem_glyph(style)))
            return style;
    }
    return NULL;
}

Color zone_style_color(const Symbols *symbols, const ZoneStyle *style) {
    return color_or(style->color, style->side >= 0 ? side_color(symbols->spec, style->side) : RGB(0xd7af00));
}

Color backdrop_color(const Symbols *symbols) {
    for (int side = 0; symbols->color && side < symbols->spec->side_count; side++)
        if (is_like_a_background(side_color(symbols->spec, side)))
            return contrasting_with_sides(symbols, LIGHT_WOOD);
    return NO_COLOR;
}

Color contrasting_with_sides(const Symbols *symbols, Color bg) {
    for (int side = 0; symbols->pieces.owned_kinds && side < symbols->spec->side_count; side++)
        bg = contrasting(bg, side_color(symbols->spec, side));
    return bg;
}

static Style style_on(Color bg) {
    return (Style){text_color_on(bg), bg, true};
}

Style side_style(const Symbols *symbols, int side) {
    return style_on(side_color(symbols->spec, side));
}

Style highlight_style(void) {
    return style_on(HIGHLIGHT_BACKGROUND);
}

Glyph zone_style_glyph(const Symbols *symbols, const ZoneStyle *style, Color bg) {
    static const char *const BY_SHAPE[][2] = {
        [ZONE_PLAIN] = {":", ":"}, [ZONE_TINT] = {":", ":"}, [ZONE_DOT] = {"∘", ","},
        [ZONE_OVAL] = {"◊", "%"},  [ZONE_RING] = {"◎", "$"}, [ZONE_WALLED] = {"#", "#"},
        [ZONE_GOAL] = {"▒", "="}};
    const char *own = style->glyph ? style->glyph : emblem_glyph(style);
    Glyph glyph = {own, {.fg = readable(zone_style_color(symbols, style), bg), .bold = true}};
    /* Solid, and in a side's colour, it would be taken for a piece. */
    if (style->shape == ZONE_WALLED &&
        (style->side < 0 ||
         !same_color(zone_style_color(symbols, style), side_color(symbols->spec, style->side))))
        glyph.style = style_on(zone_style_color(symbols, style));
    if (!can_show(glyph.text, symbols->unicode) && (own || style->shape != ZONE_PLAIN))
        glyph.text = BY_SHAPE[style->shape][!symbols->unicode];
    return glyph;
}

Glyph trail_glyph(const Symbols *symbols, Color bg) {
    return (Glyph){unicode_or(symbols, "◆", "*"), {.fg = readable(TRAIL, bg), .bold = true}};
}

/* As the fog is. */
static bool is_grey(Color color) {
    enum { SLIGHT = 40 };
    return abs(color.red - color.green) + abs(color.green - color.blue) < SLIGHT;
}

Glyph mark_glyph(const Symbols *symbols, int mark) {
    static const char *const FALLBACKS[] = {"@", "&", "!", "^", "?", "\""};
    const char *glyph = symbols->scene->marks[mark].glyph;
    if (!can_show(glyph, symbols->unicode))
        glyph = FALLBACKS[(size_t)mark % (sizeof FALLBACKS / sizeof *FALLBACKS)];
    /* What a side has learned may cover the board in marks, which must then differ at a glance. */
    Color own = symbols->scene->marks[mark].color;
    if (symbols->scene->has_secrets && own.given)
        return (Glyph){glyph, style_on(is_grey(own) ? RGB(0xffffff) : own)};
    return (Glyph){glyph, {RGB(0xffff00), RGB(0x000000), true}};
}

void piece_glyphs(const Symbols *symbols, int side, int kind, Glyph glyphs[2]) {
    bool neutral = is_neutral(symbols, kind);
    Style style = neutral ? (Style){.bold = true} : side_style(symbols, side);
    glyphs[0] = (Glyph){neutral ? "" : symbols->pieces.sides[side], style};
    glyphs[1] = (Glyph){symbols->pieces.kinds[kind][side], style};
    glyphs[0].style.bold = !*glyphs[1].text;
}

Glyph stone_glyph(const Symbols *symbols, int spot) {
    const SceneSpot *here = &symbols->scene->spots[spot];
    const SideSpec *side = &symbols->spec->sides[here->pieces->side];
    bool is_stone = symbols->color && symbols->unicode && symbols->board->style == STYLE_CROSSINGS &&
                    here->height == 1 && side->shape == TOKEN_STONE && symbols->spec->kind_count == 1 &&
                    symbols->pieces.owned_kinds == 1;
    return (Glyph){is_stone ? "●" : NULL, {.fg = side_color(symbols->spec, here->pieces->side)}};
}

void stack_glyphs(const Symbols *symbols, int spot, Glyph glyphs[2]) {
    const ScenePiece *top = symbols->scene->spots[spot].pieces;
    piece_glyphs(symbols, top->side, top->kind, glyphs);
    if (symbols->counts[spot]) glyphs[1].text = symbols->counts[spot];
}

bool is_bare_count(const Symbols *symbols, int spot) {
    return symbols->counts[spot] && symbols->scene->spots[spot].pieces->kind == symbols->pieces.counted_kind;
}

int draw_glyphs(Canvas *canvas, CellPos at, const Glyph glyphs[2]) {
    int width = 0;
    for (int i = 0; i < 2; i++)
        if (glyphs[i].text)
            width += canvas_write(canvas, at.x + width, at.y, glyphs[i].text, glyphs[i].style);
    return width;
}
