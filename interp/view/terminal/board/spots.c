#include "view/terminal/board/spots.h"

#include <string.h>

#include "view/palette.h"
#include "view/terminal/fog.h"

/* In drawing order, so that each wins a cell from those before it. */
typedef enum { VACANT_SIGNS, PIECE_SIGNS, SECRET_MARKS, FACES, PASS_COUNT } DrawPass;

/* A spot as it is drawn: two glyphs side by side, between two signs of one cell. Any may be missing. */
typedef struct {
    Glyph before, face[2], after;
} SpotGlyphs;

static Glyph glyph_or(Glyph glyph, Glyph fallback) {
    return glyph.text ? glyph : fallback;
}

static Glyph first_mark(const Symbols *symbols, uint64_t marks) {
    return marks ? mark_glyph(symbols, __builtin_ctzll(marks)) : (Glyph){0};
}

/* A tint or a dot is only background, and gives way to a piece or a trail. */
static Glyph zone_glyph(const Symbols *symbols, int spot, Color bg, bool in_use) {
    const ZoneStyle *style = zone_style_at(symbols, spot);
    if (!style || (in_use && (style->shape == ZONE_TINT || style->shape == ZONE_DOT))) return (Glyph){0};
    bool is_plain_tint = style->shape == ZONE_TINT && !style->glyph && !style->emblem;
    if (is_plain_tint && is_in_fog(symbols, spot)) return (Glyph){0};
    return zone_style_glyph(symbols, style, bg);
}

static Glyph stack_sign(const Symbols *symbols, int spot) {
    const SceneSpot *here = &symbols->scene->spots[spot];
    if (here->height < 2 || symbols->counts[spot]) return (Glyph){0};
    Glyph below[2];
    piece_glyphs(symbols, here->pieces[1].side, here->pieces[1].kind, below);
    return (Glyph){STACK_SIGN, below[1].style};
}

/* Gives a part of a spot the background that it is to stand on, unless it has its own. */
static void set_background(Glyph *glyph, Color bg) {
    if (!bg.given || glyph->style.bg.given) return;
    glyph->style.bg = bg;
    glyph->style.fg = color_or(glyph->style.fg, text_color_on(bg));
}

static void pad(Glyph *sign, Color bg) {
    if (!sign->text) sign->text = " ";
    set_background(sign, bg);
}

static SpotGlyphs piece_spot_glyphs(const Symbols *symbols, int spot, Color bg) {
    const Scene *scene = symbols->scene;
    const SceneSpot *here = &scene->spots[spot];
    SpotGlyphs drawn = {0};
    drawn.after = glyph_or(first_mark(symbols, here->pieces->marks | here->marks), stack_sign(symbols, spot));
    stack_glyphs(symbols, spot, drawn.face);
    Glyph stone = stone_glyph(symbols, spot);
    if (stone.text) {
        drawn.face[0] = (Glyph){0};
        drawn.face[1] = stone;
    }
    /* One cell is too thin to show a side's colour well, so the signs' cells take it too. */
    bool padded = !stone.text && symbols->color && symbols->piece_width == 1 &&
                  !is_neutral(symbols, here->pieces->kind);
    if (padded) bg = drawn.face[0].style.bg;

    Glyph zone = is_bare_count(symbols, spot) ? (Glyph){0} : zone_glyph(symbols, spot, bg, true);
    if (is_highlighted(symbols, spot)) {
        drawn.before = (Glyph){"[", highlight_style()};
        drawn.after = glyph_or(drawn.after, glyph_or(zone, (Glyph){"]", highlight_style()}));
    } else if (set_has(symbols->arrivals, spot)) {
        drawn.before = (Glyph){ARRIVAL_SIGN, trail_glyph(symbols, bg).style};
        drawn.after = glyph_or(drawn.after, zone);
    } else {
        drawn.before = zone;
    }
    set_background(&drawn.face[1], bg);
    if (padded) {
        pad(&drawn.before, bg);
        pad(&drawn.after, bg);
    }
    return drawn;
}

static SpotGlyphs last_seen_spot_glyphs(const Symbols *symbols, int spot, Color bg) {
    SpotGlyphs drawn = {0};
    last_seen_glyphs(symbols, last_seen_at(symbols, spot), bg, drawn.face);
    bool is_offered = is_highlighted(symbols, spot);
    Style style = is_offered ? highlight_style() : drawn.face[0].style;
    drawn.before = (Glyph){is_offered ? "[" : LAST_SEEN_BEFORE, style};
    drawn.after = glyph_or(first_mark(symbols, symbols->scene->spots[spot].marks),
                           (Glyph){is_offered ? "]" : LAST_SEEN_AFTER, style});
    return drawn;
}

/* A number or a zone's glyph is faint in colour. Without that, a number that was not asked for gives way to
 * the fog, and anything else has the fog as a sign before it. */
static void add_fog_to(const Symbols *symbols, int spot, Color bg, SpotGlyphs *drawn) {
    if (symbols->scene->spots[spot].marks || set_has(symbols->trail, spot)) return;
    bool is_offered = is_highlighted(symbols, spot);
    bool keeps_number = drawn->face[1].text && (symbols->color || is_offered || symbols->scene->name_spots);
    Glyph fog = fog_glyph(symbols, bg);
    if (is_offered) fog.style = highlight_style();
    if (!keeps_number && !zone_glyph(symbols, spot, bg, true).text) {
        drawn->face[0] = fog;
        drawn->face[1] = (Glyph){0};
    } else if (symbols->color) {
        Style own = drawn->face[0].style;
        if (!own.bg.given && own.fg.given) fog.style.fg = blend(own.fg, fog.style.fg, 50);
        drawn->face[0].style = drawn->face[1].style = fog.style;
    } else {
        drawn->before = glyph_or(drawn->before, fog);
    }
}

static SpotGlyphs vacant_spot_glyphs(const Symbols *symbols, int spot, Color bg, const SpotView *view) {
    if (last_seen_at(symbols, spot)) return last_seen_spot_glyphs(symbols, spot, bg);
    bool on_trail = set_has(symbols->trail, spot);
    Glyph ground = on_trail ? trail_glyph(symbols, bg) : view->vacant;
    if (view->number) ground.text = "";
    Glyph glyph = glyph_or(zone_glyph(symbols, spot, bg, on_trail), ground);
    if (on_trail) glyph.style = ground.style;
    glyph = glyph_or(first_mark(symbols, symbols->scene->spots[spot].marks), glyph);

    SpotGlyphs drawn = {0};
    if (is_highlighted(symbols, spot)) {
        glyph.style = highlight_style();
        drawn.before = (Glyph){"[", glyph.style};
        drawn.after = (Glyph){"]", glyph.style};
    }
    drawn.face[0] = glyph;
    if (view->number && string_width(glyph.text) + string_width(view->number) <= numbered_width(symbols))
        drawn.face[1] = (Glyph){view->number, glyph.style};
    if (is_in_fog(symbols, spot) && !fog_is_painted(symbols)) add_fog_to(symbols, spot, bg, &drawn);
    return drawn;
}

static bool is_bracket(const char *text) {
    return strcmp(text, "[") == 0 || strcmp(text, "]") == 0;
}

/* A sign has one cell, so a wide glyph gives way to one that sends the reader to the notes. Neighbours that
 * need the same cell for their brackets share a bar. */
static void draw_sign(Canvas *canvas, int x, int y, Glyph sign) {
    const Cell *cell = canvas_cell(canvas, x, y);
    if (!sign.text || !cell) return;
    if (string_width(sign.text) != 1) sign.text = "!";
    if (is_bracket(sign.text) && is_bracket(cell->bytes)) sign.text = "|";
    canvas_write(canvas, x, y, sign.text, sign.style);
}

static void draw_pass(const Symbols *symbols, Canvas *canvas, int spot, const SpotView *view, DrawPass pass) {
    const Cell *cell = canvas_cell(canvas, view->at.x, view->at.y);
    bool occupied = symbols->scene->spots[spot].height > 0;
    if (!cell || pass == (occupied ? VACANT_SIGNS : PIECE_SIGNS)) return;
    /* The panel does not list these, so no neighbour's sign may cover one. */
    if (pass == SECRET_MARKS && !(symbols->scene->has_secrets && symbols->scene->spots[spot].marks)) return;
    SpotGlyphs drawn = occupied ? piece_spot_glyphs(symbols, spot, cell->style.bg)
                                : vacant_spot_glyphs(symbols, spot, cell->style.bg, view);
    int width = draw_glyphs(pass == FACES ? canvas : &(Canvas){0}, view->at, drawn.face);
    if (pass == FACES) return;
    if (pass != SECRET_MARKS) draw_sign(canvas, view->at.x - 1, view->at.y, drawn.before);
    draw_sign(canvas, view->at.x + width, view->at.y, drawn.after);
}

void draw_spots(const Symbols *symbols, Canvas *canvas, const SpotView *views) {
    for (int pass = 0; pass < PASS_COUNT; pass++)
        FOR_EACH_SPOT (spot, symbols->board->all, symbols->board->words)
            draw_pass(symbols, canvas, spot, &views[spot], (DrawPass)pass);
}
