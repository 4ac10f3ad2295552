/* Where a view could lack a piece, and what was last seen there. */
#include "view/svg/layers.h"

#define MIST RGB(0x8fa3bd)

/* A veil that covers every empty spot tells no spot from another, so it is a pale, even haze. */
static bool is_everywhere(const Svg *svg) {
    FOR_EACH_SPOT (spot, svg->board->all, svg->board->words)
        if (!set_has(svg->scene->fog, spot) && !svg->scene->spots[spot].height) return false;
    return true;
}

static bool has_cells(const Board *board) {
    return board->shape != BOARD_GRAPH && board->style != STYLE_DOTS && !board->holder_count;
}

static void draw_on_cells(const Svg *svg, const Word *veiled, Color color, double opacity) {
    DRAW(svg, "<path fill='%s' fill-opacity='%.2f' d='", HEX(color), opacity);
    FOR_EACH_SPOT (spot, veiled, svg->board->words) svg_path_cell(svg, svg_spot(svg, spot), 1);
    DRAW(svg, "'/>\n");
}

static void draw_patches(const Svg *svg, const Word *veiled, bool of_fog) {
    enum { FOG_RADIUS = 4 * PITCH, CLEAR_RADIUS = PITCH + 8 };
    DRAW(svg, "<g fill='url(#%s)'>", of_fog ? "fog-patch" : "fog-gap");
    FOR_EACH_SPOT (spot, svg->board->all, svg->board->words) {
        if (set_has(veiled, spot) != of_fog) continue;
        Point at = svg_spot(svg, spot);
        Rect outline;
        if (svg_own_outline(svg, spot, &outline)) {
            svg_begin_rect(svg, outline);
            DRAW(svg, "rx='7' fill='%s'/>", of_fog ? "#fff" : "#000");
        } else {
            DRAW(svg, "<circle cx='%.1f' cy='%.1f' r='%d'/>", at.x, at.y, of_fog ? FOG_RADIUS : CLEAR_RADIUS);
        }
    }
    DRAW(svg, "</g>");
}

static void define_patch(const Svg *svg, const char *id, const char *color) {
    DRAW(svg,
         "<radialGradient id='%s'><stop offset='.5' stop-color='%s'/>"
         "<stop offset='1' stop-color='%s' stop-opacity='0'/></radialGradient>",
         id, color, color);
}

/* Spots that lie apart are joined in one bank of cloud, which has a gap round each spot that is in sight. */
static void draw_bank(const Svg *svg, const Word *veiled, Color color, double opacity) {
    define_patch(svg, "fog-patch", "#fff");
    define_patch(svg, "fog-gap", "#000");
    DRAW(svg, "<mask id='fog-bank'>");
    draw_patches(svg, veiled, true);
    draw_patches(svg, veiled, false);
    DRAW(svg, "</mask>");
    svg_begin_rect(svg, rect_grown(svg->bounds, -8));
    DRAW(svg, "fill='%s' fill-opacity='%.2f' mask='url(#fog-bank)'/>\n", HEX(color), opacity);
}

static void draw_last_seen(const Svg *svg) {
    FOR_EACH_SPOT (spot, svg->scene->fog, svg->board->words) {
        const ScenePiece *piece = &svg->scene->last_seen[spot];
        if (piece->kind == NO_KIND) continue;
        Point at = svg_spot(svg, spot);
        DRAW(svg, "<g class='last-seen' data-spot='%s' transform='translate(%.1f %.1f)' opacity='.42'>",
             svg->board->names[spot], at.x, at.y);
        draw_token_of(svg, spot, piece);
        DRAW(svg, "</g>\n");
    }
}

void draw_fog(const Svg *svg) {
    if (!svg->scene->fog || set_is_empty(svg->scene->fog, svg->board->words)) return;
    bool is_haze = is_everywhere(svg);
    DRAW(svg, "<g class='fog'>");
    (has_cells(svg->board) ? draw_on_cells : draw_bank)(svg, is_haze ? svg->board->all : svg->scene->fog,
                                                        is_haze ? RGB(0xeef3fa) : MIST, is_haze ? 0.2 : 0.45);
    draw_last_seen(svg);
    DRAW(svg, "</g>\n");
}
