#include "view/terminal/legend.h"

#include <stdio.h>
#include <string.h>

#include "view/geometry.h"
#include "view/palette.h"
#include "view/terminal/board/graph.h"
#include "view/terminal/board/graph_labels.h"
#include "view/terminal/board/tiles.h"
#include "view/terminal/fog.h"

typedef struct {
    const Symbols *symbols;
    const Canvas *board;
    WordWrap *wrap;
    bool as_list;
    Text meaning; /* of the entry being written */
} Legend;

static void end_entry(Legend *legend, Glyph glyph) {
    const char *meaning = text_string(&legend->meaning);
    if (legend->as_list) wrap_end_line(legend->wrap);
    wrap_phrase(legend->wrap, string_width(glyph.text) + 1 + string_width(meaning));
    wrap_word(legend->wrap, glyph.text, glyph.style);
    if (legend->as_list) legend->wrap->indent = 2;
    wrap_text(legend->wrap, meaning, (Style){.fg = FAINT});
    legend->symbols->arena->failed |= legend->meaning.failed;
    text_clear(&legend->meaning);
}

static void add_entry(Legend *legend, Glyph glyph, const char *meaning) {
    text_add(&legend->meaning, meaning);
    end_entry(legend, glyph);
}

/* Whether a kind's glyph is to be seen, on the board or in the panel. */
static bool is_in_sight(const Symbols *symbols, int kind) {
    const Scene *scene = symbols->scene;
    for (int side = 0; scene->hands && side < symbols->spec->side_count; side++)
        if (scene->hands[side * symbols->spec->kind_count + kind]) return true;
    FOR_EACH_SPOT (spot, symbols->board->all, symbols->board->words)
        for (int i = 0; i < scene->spots[spot].height && !is_bare_count(symbols, spot); i++)
            if (scene->spots[spot].pieces[i].kind == kind) return true;
    FOR_EACH_SPOT (spot, scene->fog, scene->fog ? symbols->board->words : 0)
        if (scene->last_seen[spot].kind == kind) return true;
    return false;
}

static void explain_kinds(Legend *legend) {
    const Symbols *symbols = legend->symbols;
    for (int kind = 0; kind < symbols->spec->kind_count; kind++) {
        const char *const *glyphs = symbols->pieces.kinds[kind];
        const KindSpec *about = &symbols->spec->kinds[kind];
        const char *name = strcmp(about->id, "?") == 0 ? "kind unknown" : about->name;
        bool is_listed_with_sides = symbols->pieces.owned_kinds == 1 && !is_neutral(symbols, kind);
        if (is_listed_with_sides || strcmp(name, glyphs[0]) == 0 || !is_in_sight(symbols, kind)) continue;
        Text all = {0};
        for (int side = 0; side < symbols->spec->side_count; side++)
            if (!strstr(text_string(&all), glyphs[side])) text_addf(&all, side ? " %s" : "%s", glyphs[side]);
        add_entry(legend, (Glyph){text_string(&all), {.bold = true}}, name);
        symbols->arena->failed |= all.failed;
        text_free(&all);
    }
}

/* Takes the first stack that is counted as an example. */
static void explain_counts(Legend *legend) {
    const Symbols *symbols = legend->symbols;
    for (int i = 0; i < symbols->board->spot_count; i++) {
        int spot = symbols->order[i];
        const SceneSpot *stack = &symbols->scene->spots[spot];
        if (!symbols->counts[spot] || stack->height < 2) continue;
        Glyph face[2];
        stack_glyphs(symbols, spot, face);
        char example[4 * sizeof(Cell)];
        snprintf(example, sizeof example, "%s%s", face[0].text, face[1].text);
        text_addf(&legend->meaning, "%s %s%d", symbols->spec->kinds[stack->pieces->kind].name,
                  unicode_or(symbols, "×", "x"), stack->height);
        end_entry(legend, (Glyph){example, face[1].style});
        return;
    }
}

static bool explained_alike(const Symbols *symbols, const ZoneStyle *a, const ZoneStyle *b) {
    const char *glyph = zone_style_glyph(symbols, a, NO_COLOR).text,
               *other = zone_style_glyph(symbols, b, NO_COLOR).text;
    return a->label && glyph && other && strcmp(a->label, b->label) == 0 && strcmp(glyph, other) == 0;
}

/* Without colour, nothing on a grid tells whose end is whose. */
static bool needs_owner(const Legend *legend, const ZoneStyle *style) {
    return (style->shape == ZONE_GOAL || style->shape == ZONE_TINT) && style->side >= 0 &&
           style->zone->count > 0 && legend->symbols->board->shape != BOARD_GRAPH;
}

void describe_extent(const Board *board, const Zone *zone, Text *out) {
    text_add(out, board->names[zone->spots[0]]);
    if (zone->count > 1)
        text_addf(out, zone->count > 2 ? " to %s" : " and %s", board->names[zone->spots[zone->count - 1]]);
}

static void describe_owned(Legend *legend, const ZoneStyle *style) {
    text_addf(&legend->meaning, "%s of %s, ", style->label, legend->symbols->spec->sides[style->side].name);
    describe_extent(legend->symbols->board, style->zone, &legend->meaning);
}

static void explain_zones(Legend *legend) {
    const Symbols *symbols = legend->symbols;
    const ZoneStyle *styles = symbols->spec->zone_styles;
    for (int i = 0; i < symbols->spec->zone_style_count; i++) {
        Glyph glyph = zone_style_glyph(symbols, &styles[i], NO_COLOR);
        if (!styles[i].label || !glyph.text || !canvas_shows(legend->board, glyph.text)) continue;
        if (needs_owner(legend, &styles[i])) {
            describe_owned(legend, &styles[i]);
            end_entry(legend, glyph);
            continue;
        }
        bool repeated = false;
        for (int j = 0; j < symbols->spec->zone_style_count; j++) {
            if (!explained_alike(symbols, &styles[j], &styles[i])) continue;
            repeated |= j < i;
            if (!same_color(zone_style_color(symbols, &styles[j]), zone_style_color(symbols, &styles[i])))
                glyph.style = PLAIN;
        }
        if (!repeated) add_entry(legend, glyph, styles[i].label);
    }
}

static void explain_scenery(Legend *legend) {
    const Board *board = legend->symbols->board;
    for (int i = 0; i < board->scenery_count; i++) {
        const Scenery *item = &board->scenery[i];
        Glyph glyph = scenery_glyph(legend->symbols, item);
        if (item->name && item->type < SCENERY_LABEL && canvas_shows(legend->board, glyph.text))
            add_entry(legend, glyph, item->name);
    }
}

/* Takes the road with the shortest names as an example of how spots are named after a landmark. */
static void explain_numbers(Legend *legend) {
    const Symbols *symbols = legend->symbols;
    const Board *board = symbols->board;
    if (is_small_graph(board) || symbols->pieces.counted_kind >= 0) return;
    const char *stem = NULL;
    FOR_EACH_SPOT (spot, board->all, board->words) {
        int landmark = stem_spot(board, spot);
        if (landmark == NO_SPOT || strcmp(name_digits(board->names[spot]), "2") != 0) continue;
        if (!stem || strlen(board->names[landmark]) < strlen(stem)) stem = board->names[landmark];
    }
    if (!stem) return;
    text_addf(&legend->meaning, "%s, %s1, %s2", stem, stem, stem);
    bool all = symbols->scene->name_spots;
    const char *road = all ? unicode_or(symbols, "●─1─2", "O-1-2") : unicode_or(symbols, "●─1─○", "O-1-o");
    end_entry(legend, (Glyph){.text = road});
}

static void explain_links(Legend *legend) {
    bool has_arrows = legend->symbols->board->link_style == LINKS_ARROWS;
    for (int onward = 1; onward >= 0; onward--) {
        Glyph glyph = link_glyph(legend->symbols, onward, NO_COLOR);
        const Board *board = legend->symbols->board;
        bool is_shown = false;
        FOR_EACH_SPOT (spot, board->all, board->words)
            is_shown |= shows_link(board, spot) && leads_onward(board, spot) == onward;
        if (is_shown && canvas_shows(legend->board, glyph.text))
            add_entry(legend, glyph,
                      has_arrows ? (onward ? "on to" : "back to")
                      : onward   ? "ladder to"
                                 : "snake to");
    }
}

/* Only tiles have room to show links, so any other board has them listed. */
static void list_links(Legend *legend) {
    const Board *board = legend->symbols->board;
    for (int i = 0; board->links && i < board->spot_count; i++) {
        int spot = legend->symbols->order[i];
        if (shows_link(board, spot))
            text_addf(&legend->meaning, "%s%s to %s", legend->meaning.length ? ", " : "", board->names[spot],
                      board->names[board->links[spot]]);
    }
    if (legend->meaning.length) end_entry(legend, (Glyph){.text = "links:"});
}

/* Likewise the cuts between squares that share an edge, unless the lines themselves are drawn. */
static void list_walls(Legend *legend) {
    const Board *board = legend->symbols->board;
    FOR_EACH_SPOT (spot, board->all, board->cuts && !has_own_lines(board) ? board->words : 0)
        for (Direction way = NORTH; way < SOUTH; way++)
            if (board->cuts[spot] >> way & 1 && (board->shape == BOARD_HEX || way % 2 == 0))
                text_addf(&legend->meaning, "%s%s|%s", legend->meaning.length ? " " : "", board->names[spot],
                          board->names[board_adjacent(board, spot, way)]);
    if (legend->meaning.length) end_entry(legend, (Glyph){.text = "walls:"});
}

static void explain_fog(Legend *legend) {
    const Symbols *symbols = legend->symbols;
    bool has_fog = false, has_memory = false;
    FOR_EACH_SPOT (spot, symbols->board->all, symbols->board->words) {
        has_fog |= is_in_fog(symbols, spot);
        has_memory |= last_seen_at(symbols, spot) != NULL;
    }
    Glyph swatch = {"  ", {.bg = fogged(LIGHT_WOOD)}};
    if (has_fog)
        add_entry(legend, fog_is_painted(symbols) ? swatch : fog_glyph(symbols, NO_COLOR), "out of sight");
    if (has_memory)
        add_entry(legend, (Glyph){LAST_SEEN_BEFORE " " LAST_SEEN_AFTER, {.fg = FAINT}}, "last seen");
}

static void explain_last_move(Legend *legend) {
    const Symbols *symbols = legend->symbols;
    if (!symbols->scene->trail_count) return;
    Glyph glyph = trail_glyph(symbols, NO_COLOR);
    bool passed = canvas_shows(legend->board, glyph.text),
         arrived = canvas_shows(legend->board, ARRIVAL_SIGN);
    if (arrived) glyph.text = passed ? unicode_or(symbols, "◆" ARRIVAL_SIGN, "*" ARRIVAL_SIGN) : ARRIVAL_SIGN;
    if (passed || arrived)
        add_entry(legend, glyph, symbols->scene->trail_count > 1 ? "last turn" : "last move");
}

void write_legend(const Symbols *symbols, const Canvas *board, WordWrap *wrap, bool as_list) {
    Legend legend = {symbols, board, wrap, as_list, {0}};
    explain_fog(&legend);
    if (symbols->board->style != STYLE_DOTS) explain_kinds(&legend);
    if (is_tiled(symbols->board))
        explain_links(&legend);
    else
        explain_counts(&legend);
    explain_zones(&legend);
    if (!is_tiled(symbols->board)) list_links(&legend);
    list_walls(&legend);
    if (symbols->board->shape == BOARD_GRAPH) {
        explain_scenery(&legend);
        explain_numbers(&legend);
    }
    explain_last_move(&legend);
    wrap_end_line(wrap);
    text_free(&legend.meaning);
}
