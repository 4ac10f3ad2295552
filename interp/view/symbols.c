#include "view/symbols.h"

#include <ctype.h>
#include <string.h>

#include "view/palette.h"

bool is_ascii(const char *string) {
    for (; *string; string++)
        if ((unsigned char)*string >= 0x80) return false;
    return true;
}

static bool can_show(const Symbols *symbols, const char *glyph) {
    return glyph && string_width(glyph) > 0 && (symbols->unicode || is_ascii(glyph));
}

typedef struct {
    bool taken[128];
} Letters;

static void reserve_letter(Letters *letters, const char *glyph) {
    if (is_ascii(glyph)) letters->taken[(int)glyph[0]] = true;
}

/* The first free character of `id`, or failing that of the alphabet, in the case that `recase` gives. */
static const char *take_letter(Arena *arena, Letters *letters, const char *id, int (*recase)(int)) {
    const char *const choices[] = {id, "abcdefghijklmnopqrstuvwxyz0123456789"};
    for (int i = 0; i < 2; i++)
        for (const char *c = choices[i]; *c; c++) {
            char letter = (char)recase(*c & 0x7f);
            if (letters->taken[(int)letter]) continue;
            letters->taken[(int)letter] = true;
            const char *glyph = arena_substring(arena, &letter, 1);
            return glyph ? glyph : "?";
        }
    return "?";
}

static void choose_kind_glyphs(Symbols *symbols) {
    const Spec *spec = symbols->spec;
    Letters letters = {0};
    for (int kind = 0; kind < spec->kind_count; kind++)
        for (int side = 0; side < spec->side_count; side++)
            reserve_letter(&letters, spec->kinds[kind].glyphs[side]);
    for (int kind = 0; kind < spec->kind_count; kind++) {
        const char *fallback = NULL;
        for (int side = 0; side < spec->side_count; side++) {
            const char *glyph = spec->kinds[kind].glyphs[side];
            if (!can_show(symbols, glyph)) {
                if (!fallback)
                    fallback = take_letter(symbols->arena, &letters, spec->kinds[kind].id, toupper);
                glyph = fallback;
            }
            symbols->kinds[kind][side] = glyph;
        }
    }
}

static bool sides_share_a_glyph(const Symbols *symbols) {
    int sides = symbols->spec->side_count, count = symbols->spec->kind_count * sides;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++)
            if (a % sides != b % sides &&
                strcmp(symbols->kinds[a / sides][a % sides], symbols->kinds[b / sides][b % sides]) == 0)
                return true;
    return false;
}

static void choose_side_glyphs(Symbols *symbols) {
    const Spec *spec = symbols->spec;
    Letters letters = {0};
    bool needed = sides_share_a_glyph(symbols);
    for (int side = 0; side < spec->side_count; side++) {
        const char *glyph = needed ? spec->sides[side].glyph : "";
        if (needed && !can_show(symbols, glyph)) continue;
        for (int other = 0; needed && glyph && other < side; other++)
            if (symbols->sides[other] && strcmp(symbols->sides[other], glyph) == 0) glyph = NULL;
        symbols->sides[side] = glyph;
        if (glyph) reserve_letter(&letters, glyph);
    }
    for (int side = 0; side < spec->side_count; side++)
        if (!symbols->sides[side])
            symbols->sides[side] = take_letter(symbols->arena, &letters, spec->sides[side].id, tolower);
}

static void measure(Symbols *symbols) {
    const Spec *spec = symbols->spec;
    int width = 1;
    for (int kind = 0; kind < spec->kind_count; kind++)
        for (int side = 0; side < spec->side_count; side++)
            width =
                larger(width, string_width(symbols->sides[side]) + string_width(symbols->kinds[kind][side]));
    symbols->piece_width = width;
    for (int i = 0; i < spec->look_count; i++) {
        const char *glyph = look_glyph(symbols, &spec->looks[i], NO_COLOR).text;
        if (glyph) width = larger(width, string_width(glyph));
    }
    for (int mark = 0; mark < symbols->scene->mark_count; mark++)
        width = larger(width, string_width(mark_glyph(symbols, mark).text));
    symbols->spot_width = width;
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
    choose_kind_glyphs(symbols);
    choose_side_glyphs(symbols);
    measure(symbols);
    for (int i = 0; i < scene->trail_length; i++) set_add(symbols->trail, scene->trail[i]);
    return symbols;
}

bool is_highlighted(const Symbols *symbols, int spot) {
    return symbols->scene->highlighted && set_has(symbols->scene->highlighted, spot);
}

const ZoneLook *look_at(const Symbols *symbols, int spot) {
    for (int i = symbols->spec->look_count - 1; i >= 0; i--) {
        const ZoneLook *look = &symbols->spec->looks[i];
        if (set_has(look->zone->set, spot) && (look->shape != ZONE_PLAIN || look->glyph)) return look;
    }
    return NULL;
}

static Color side_color(const Symbols *symbols, int side) {
    return color_or(symbols->spec->sides[side].color, default_side_color(side));
}

Color look_color(const Symbols *symbols, const ZoneLook *look) {
    return color_or(look->color, look->side >= 0 ? side_color(symbols, look->side) : RGB(0xd7af00));
}

static Style on_paper(Color paper) {
    return (Style){ink_for(paper), paper, true};
}

Style side_style(const Symbols *symbols, int side) {
    return on_paper(side_color(symbols, side));
}

Style highlight_style(void) {
    return on_paper(HIGHLIGHT_PAPER);
}

Glyph look_glyph(const Symbols *symbols, const ZoneLook *look, Color paper) {
    static const char *const BY_SHAPE[][2] = {
        [ZONE_PLAIN] = {":", ":"}, [ZONE_TINT] = {":", ":"}, [ZONE_DOT] = {"∘", ","},
        [ZONE_OVAL] = {"◊", "%"},  [ZONE_RING] = {"◎", "$"}, [ZONE_WALLED] = {"#", "#"},
        [ZONE_GOAL] = {"▒", "="}};
    Glyph glyph = {look->glyph, {.ink = readable(look_color(symbols, look), paper), .bold = true}};
    if (look->shape == ZONE_WALLED) glyph.style = on_paper(look_color(symbols, look));
    if (!can_show(symbols, glyph.text) && (look->glyph || look->shape != ZONE_PLAIN))
        glyph.text = BY_SHAPE[look->shape][!symbols->unicode];
    return glyph;
}

Glyph trail_glyph(const Symbols *symbols, Color paper) {
    return (Glyph){either(symbols, "◆", "*"), {.ink = readable(TRAIL, paper), .bold = true}};
}

Glyph mark_glyph(const Symbols *symbols, int mark) {
    static const char *const FALLBACKS[] = {"@", "&", "!", "^", "?", "\""};
    const char *glyph = symbols->scene->marks[mark].glyph;
    if (!can_show(symbols, glyph)) glyph = FALLBACKS[(size_t)mark % (sizeof FALLBACKS / sizeof *FALLBACKS)];
    return (Glyph){glyph, on_paper(RGB(0xffff00))};
}

void piece_glyphs(const Symbols *symbols, int side, int kind, Glyph glyphs[2]) {
    Style style = side_style(symbols, side);
    glyphs[0] = (Glyph){symbols->sides[side], {.ink = style.ink, .paper = style.paper}};
    glyphs[1] = (Glyph){symbols->kinds[kind][side], style};
}

int draw_glyphs(Canvas *canvas, Place at, const Glyph glyphs[2]) {
    int width = 0;
    for (int i = 0; i < 2; i++)
        if (glyphs[i].text)
            width += canvas_write(canvas, at.x + width, at.y, glyphs[i].text, glyphs[i].style);
    return width;
}
