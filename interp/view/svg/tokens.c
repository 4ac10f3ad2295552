/* What each piece and mark looks like. Sides differ in outline, or else in rim, as well as in colour. */

#include <string.h>

#include "base/emblem.h"
#include "view/svg/layers.h"

static const char *const OUTLINES[] = {
    [TOKEN_ROUND] = "M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0z",
    [TOKEN_SQUARE] = "M-10.5-15.5h21q5 0 5 5v21q0 5-5 5h-21q-5 0-5-5v-21q0-5 5-5z",
    [TOKEN_DIAMOND] = "M-3.5-17.5q3.5-3.5 7 0l14 14q3.5 3.5 0 7l-14 14q-3.5 3.5-7 0l-14-14q-3.5-3.5 0-7z",
    [TOKEN_HEXAGON] = "M0-18.5l16 9.25v18.5l-16 9.25l-16-9.25v-18.5z",
    [TOKEN_SHIELD] = "M0-17.5q7 3.5 15.5 2.5v13q0 14-15.5 20.5q-15.5-6.5-15.5-20.5v-13q8.5 1 15.5-2.5z",
};

/* Pure black and white leave no room for light and shade. */
static Color paint_of(Color color) {
    return brightness(color) < 30    ? blend(color, IVORY, 15)
           : brightness(color) > 240 ? blend(color, IVORY, 90)
                                     : color;
}

static Color ink_on(Color paint) {
    return brightness(paint) > 140 ? RGB(0x23190f) : IVORY;
}

static void draw_rim(const Svg *svg, int side, Color ink) {
    static const char *const DASHES[MAX_SIDES] = {"",     "3 3.25",    "0.1 4.9", "9 3.5",
                                                  "20 5", "6 2 1 3.5", "38 12",   "1 11.5"};
    const SideSpec *sides = svg->spec->sides;
    int rank = 0;
    for (int other = 0; other < side; other++) rank += sides[other].shape == sides[side].shape;
    DRAW(svg, "<path transform='scale(.84)' fill='none' stroke='%s' d='%s' ", HEX(ink),
         OUTLINES[sides[side].shape]);
    if (rank)
        DRAW(svg, "stroke-opacity='.8' stroke-width='2.4' pathLength='100' stroke-dasharray='%s'%s/>",
             DASHES[rank], rank == 2 ? " stroke-linecap='round'" : "");
    else
        DRAW(svg, "stroke-opacity='.55' stroke-width='1'/>");
}

/* Whether it stands for the pieces whose kind a view hides. */
static bool is_unknown(const KindSpec *kind) {
    return strcmp(kind->id, "?") == 0;
}

/* A kind needs no letter if it is the only one, or the only one without a built-in emblem. Among dots,
 * a token stands only for its side. */
static bool needs_glyph(const Spec *spec, int side, const KindSpec *kind) {
    int alike = 0;
    for (int i = 0; i < spec->kind_count; i++)
        alike += spec->kinds[i].neutral == kind->neutral && !is_unknown(&spec->kinds[i]) &&
                 !emblem_built_in(spec->kinds[i].emblems[side]);
    return alike > 1 && spec->board->style != STYLE_DOTS;
}

static void draw_face(const Svg *svg, int side, const KindSpec *kind, double size, Color ink, Color paper) {
    if (kind->emblems[side]) {
        svg_emblem(svg, kind->emblems[side], size, ink, paper, "");
        return;
    }
    DRAW(svg,
         "<text y='%.1f' font-size='%.1f' font-weight='bold' fill='%s' font-family='Helvetica, Arial, "
         "sans-serif'>",
         size * 0.3, size * 0.84, HEX(ink));
    text_add_xml(svg->out, kind->glyphs[side]);
    DRAW(svg, "</text>");
}

/* A built-in emblem that stands by itself has a dark edge, so that it shows on a square of any colour. */
static void draw_figure(const Svg *svg, const char *emblem, Color paint) {
    double size = svg->board->style == STYLE_TRACK ? 47 : 39;
    Color edge = RGB(0x1a120a);
    svg_emblem(svg, emblem, size, edge, NO_COLOR, "stroke='#1a120a' stroke-width='7'");
    svg_emblem(svg, emblem, size, paint, brightness(paint) > 70 ? edge : blend(paint, IVORY, 75), "");
}

/* A checker is turned with rings, and a stone is smooth and catches the light. */
static void draw_finish(const Svg *svg, int side, bool has_face, Color paint) {
    TokenShape shape = svg->spec->sides[side].shape;
    if (shape == TOKEN_STONE)
        DRAW(svg, "<circle r='17' fill='url(#gloss)'/>");
    else if (shape == TOKEN_CHECKER)
        DRAW(svg, "<g fill='none' stroke='%s' stroke-opacity='.4'><circle r='13.5'/>%s</g>",
             HEX(ink_on(paint)), has_face ? "" : "<circle r='9.5'/><circle r='5'/>");
    else
        draw_rim(svg, side, ink_on(paint));
}

/* A lattice, as on the back of a card, which cannot be taken for any face. */
static void draw_back(const Svg *svg, Color ink) {
    DRAW(svg,
         "<path class='back' fill='none' stroke='%s' stroke-opacity='.6' stroke-width='1.2' "
         "d='M0-10l10 10l-10 10l-10-10zM-3.3-6.7l10 10M-6.7-3.3l10 10M3.3-6.7l-10 10M6.7-3.3l-10 10'/>",
         HEX(ink));
}

static void draw_token(const Svg *svg, int side, const KindSpec *kind) {
    TokenShape shape = kind->neutral ? TOKEN_ROUND : svg->spec->sides[side].shape;
    Color paint = kind->neutral ? RGB(0xb9a27a) : paint_of(side_color(svg->spec, side)), ink = ink_on(paint);
    if (shape == TOKEN_BARE && !is_unknown(kind)) {
        if (emblem_built_in(kind->emblems[side]))
            draw_figure(svg, kind->emblems[side], paint);
        else
            draw_face(svg, side, kind, 2 * TOKEN_RADIUS, paint, NO_COLOR);
        return;
    }
    const char *outline = OUTLINES[shape >= TOKEN_BARE ? TOKEN_ROUND : shape];
    DRAW(svg,
         "<path class='shadow' transform='translate(.8 1.8) scale(1.03)' fill='#1a1005' fill-opacity='.35' "
         "d='%s'/>",
         outline);
    DRAW(svg, "<path fill='%s' stroke='%s' d='%s'/>", HEX(paint), HEX(blend(paint, RGB(0x000000), 55)),
         outline);
    DRAW(svg, "<path fill='url(#sheen)' d='%s'/>", outline);
    bool has_face = kind->emblems[side] || needs_glyph(svg->spec, side, kind);
    if (!kind->neutral && shape != TOKEN_BARE) draw_finish(svg, side, has_face || is_unknown(kind), paint);
    if (is_unknown(kind))
        draw_back(svg, ink);
    else if (has_face)
        draw_face(svg, side, kind, 23, ink, paint);
}

/* An emblem stands by itself, with a pale edge that shows on any piece. A glyph gets a disc. */
static void draw_mark(const Svg *svg, const Mark *mark) {
    Color color = color_or(mark->color, RGB(0xe0b030));
    if (mark->emblem) {
        svg_emblem(svg, mark->emblem, 23, INK, NO_COLOR, "stroke='#3b2a1a' stroke-width='20'");
        svg_emblem(svg, mark->emblem, 23, IVORY, NO_COLOR, "stroke='#faf3de' stroke-width='13'");
        svg_emblem(svg, mark->emblem, 23, color, IVORY, "");
        return;
    }
    DRAW(svg, "<circle r='7' fill='%s' stroke='%s'/>", HEX(color), HEX(INK));
    if (mark->glyph)
        svg_text(svg, (Point){0, 0}, (Font){.size = 10, .color = ink_on(color), .bold = true}, "glyph",
                 mark->glyph);
}

void define_tokens(const Svg *svg) {
    const Spec *spec = svg->spec;
    DRAW(svg,
         "<radialGradient id='sheen' cx='.35' cy='.25' r='.85'><stop stop-color='#fff' stop-opacity='.3'/>"
         "<stop offset='.5' stop-color='#fff' stop-opacity='0'/><stop offset='.55' stop-opacity='0'/>"
         "<stop offset='1' stop-opacity='.28'/></radialGradient>\n");
    bool has_stones = false;
    for (int side = 0; side < spec->side_count; side++) has_stones |= spec->sides[side].shape == TOKEN_STONE;
    if (has_stones)
        DRAW(svg,
             "<radialGradient id='gloss' cx='.36' cy='.3' r='.3'><stop stop-color='#fff' stop-opacity='.5'/>"
             "<stop offset='1' stop-color='#fff' stop-opacity='0'/></radialGradient>\n");
    for (int kind = 0; kind < spec->kind_count; kind++)
        for (int side = 0; side < (spec->kinds[kind].neutral ? 1 : spec->side_count); side++) {
            DRAW(svg, "<g id='token-%d-%d' text-anchor='middle' stroke-linejoin='round'>", side, kind);
            draw_token(svg, side, &spec->kinds[kind]);
            DRAW(svg, "</g>\n");
        }
    for (int i = 0; i < svg->scene->mark_count; i++) {
        DRAW(svg, "<g id='mark-%d' text-anchor='middle' stroke-linejoin='round'>", i);
        draw_mark(svg, &svg->scene->marks[i]);
        DRAW(svg, "</g>\n");
    }
}
