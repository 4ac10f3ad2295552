#include "view/terminal/fog.h"

#include <string.h>

#include "view/palette.h"

const ScenePiece *last_seen_at(const Symbols *symbols, int spot) {
    const Scene *scene = symbols->scene;
    bool is_remembered =
        is_in_fog(symbols, spot) && !scene->spots[spot].height && scene->last_seen[spot].kind != NO_KIND;
    return is_remembered ? &scene->last_seen[spot] : NULL;
}

/* A terminal has many true greys but few greyish colours, so no hue is kept. */
Color fogged(Color bg) {
    uint8_t level = (uint8_t)(60 + brightness(bg) / 2);
    return (Color){true, level, level, level};
}

bool fog_is_painted(const Symbols *symbols) {
    const Board *board = symbols->board;
    return symbols->color && board->shape != BOARD_GRAPH && board->style != STYLE_DOTS &&
           !has_own_lines(board);
}

static bool has_other_meaning(const Symbols *symbols, const char *text) {
    const Spec *spec = symbols->spec;
    for (int i = 0; i < spec->zone_style_count; i++) {
        const char *glyph = zone_style_glyph(symbols, &spec->zone_styles[i], NO_COLOR).text;
        if (glyph && strcmp(glyph, text) == 0) return true;
    }
    for (int mark = 0; mark < symbols->scene->mark_count; mark++)
        if (strcmp(mark_glyph(symbols, mark).text, text) == 0) return true;
    for (int kind = 0; kind < spec->kind_count; kind++)
        if (is_neutral(symbols, kind) && strcmp(symbols->pieces.kinds[kind][0], text) == 0) return true;
    return false;
}

/* A map's scenery has the glyphs that suit a grid. */
Glyph fog_glyph(const Symbols *symbols, Color bg) {
    enum { CHOICES = 3 };
    static const char *const GLYPHS[2][2][CHOICES] = {{{"~", "'", "_"}, {"░", "~", "'"}},
                                                      {{"?", "'", "_"}, {"◌", "?", "'"}}};
    const char *const *choices = GLYPHS[symbols->board->shape == BOARD_GRAPH][symbols->unicode];
    int choice = 0;
    while (choice < CHOICES - 1 && has_other_meaning(symbols, choices[choice])) choice++;
    return (Glyph){choices[choice], {.fg = readable(FAINT, bg)}};
}

void last_seen_glyphs(const Symbols *symbols, const ScenePiece *piece, Color bg, Glyph glyphs[2]) {
    Color own = is_neutral(symbols, piece->kind) ? FAINT : side_color(symbols->spec, piece->side);
    piece_glyphs(symbols, piece->side, piece->kind, glyphs);
    glyphs[0].style = glyphs[1].style = (Style){.fg = readable(blend(own, FAINT, 35), bg)};
}
