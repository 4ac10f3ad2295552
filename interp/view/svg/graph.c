/* A board of spots and roads: lines cut in wood, or a map on paper. */
#include <math.h>

#include "view/svg/layers.h"

enum { MAP_BORDER = 30 };

static void draw_wood(const Sheet *sheet) {
    DRAW(sheet, "<linearGradient id='grain' x2='1' y2='.25'><stop stop-color='#e3c48f'/><stop offset='.3' "
                "stop-color='#edd5a6'/>"
                "<stop offset='.55' stop-color='#e0bf88'/><stop offset='.8' stop-color='#ebd1a0'/>"
                "<stop offset='1' stop-color='#dfbd85'/></linearGradient>");
    sheet_begin_rect(sheet, sheet->whole);
    DRAW(sheet, "rx='9' fill='#5a3c22'/>");
    sheet_begin_rect(sheet, box_grown(sheet->whole, -9));
    DRAW(sheet, "rx='3' fill='url(#grain)'/>\n");
}

static void draw_paper(const Sheet *sheet) {
    DRAW(sheet, "<radialGradient id='age' r='.75'><stop offset='.45' stop-color='#f5ebcf'/><stop offset='1' "
                "stop-color='#e2cea0'/></radialGradient>");
    sheet_begin_rect(sheet, sheet->whole);
    DRAW(sheet, "rx='3' fill='url(#age)'/>\n");
}

/* A neatline with a chequered band, and the title on a plate across its foot. */
static void draw_border(const Sheet *sheet, Box inside) {
    static const struct {
        double out, width;
        const char *more;
    } LINES[] = {{0, 1, ""}, {3, 3, "stroke-dasharray='36'"}, {6, 1, ""}, {13, 2.6, ""}};
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        sheet_begin_rect(sheet, box_grown(inside, LINES[i].out));
        DRAW(sheet, "fill='none' stroke='%s' stroke-width='%.1f' stroke-linejoin='miter' %s/>\n", HEX(INK),
             LINES[i].width, LINES[i].more);
    }
    Type type = {.size = 21, .spacing = 4, .color = INK, .bold = true};
    double squeeze = fmin(1, (inside.right - inside.left - 50) / type_width(type, sheet->board->name));
    type.size *= squeeze;
    type.spacing *= squeeze;
    Point middle = {box_centre(inside).x, inside.bottom + 5};
    Box plate = box_round(middle, type_width(type, sheet->board->name) + 50, 38);
    sheet_begin_rect(sheet, plate);
    DRAW(sheet, "rx='5' fill='%s' stroke='%s' stroke-width='2'/>", HEX(PARCHMENT), HEX(INK));
    sheet_begin_rect(sheet, box_grown(plate, -4));
    DRAW(sheet, "rx='2' fill='none' stroke='%s' stroke-width='.7'/>", HEX(INK));
    sheet_write(sheet, middle, type, "title", sheet->board->name);
}

static void stroke_roads(const Sheet *sheet, Color color, double width) {
    DRAW(sheet, "<path fill='none' stroke='%s' stroke-width='%.1f' d='", HEX(color), width);
    for (int i = 0; i < sheet->board->road_count; i++)
        sheet_trace_spots(sheet, sheet->board->roads[i].spots, sheet->board->roads[i].count);
    DRAW(sheet, "'/>\n");
}

/* A small zone whose spots, in their order, are joined in a ring is a place with an inside. */
static bool is_enclosure(const Board *board, const Zone *zone) {
    enum { MOST_CORNERS = 8 };
    bool closed = zone->count >= 3 && zone->count <= MOST_CORNERS;
    for (int i = 0; closed && i < zone->count; i++)
        closed = board_are_neighbours(board, zone->spots[i], zone->spots[(i + 1) % zone->count]);
    return closed;
}

static void draw_enclosures(const Sheet *sheet) {
    for (const ZoneLook *look = sheet->spec->looks; look < sheet->spec->looks + sheet->spec->look_count;
         look++) {
        if (look->shape == ZONE_PLAIN || !is_enclosure(sheet->board, look->zone)) continue;
        Color color = zone_color(look), edge = look->side < 0 ? INK : side_color(sheet->spec, look->side);
        for (int layer = 0; layer < 3; layer++) {
            static const double WIDTHS[] = {44, 37, 34};
            Color paint = layer == 0 ? edge : layer == 1 ? IVORY : blend(color, IVORY, 40);
            DRAW(sheet, "<path fill='%s' stroke='%s' stroke-width='%.0f' d='", HEX(paint), HEX(paint),
                 WIDTHS[layer]);
            sheet_trace_spots(sheet, look->zone->spots, look->zone->count);
            DRAW(sheet, "z'/>\n");
        }
    }
}

static void draw_bridge(const Sheet *sheet, Point from, Point to) {
    double half = hypot(to.x - from.x, to.y - from.y) / 2 + 2;
    DRAW(sheet, "<g class='bridge' transform='translate(%.1f %.1f) rotate(%.1f)'>", (from.x + to.x) / 2,
         (from.y + to.y) / 2, atan2(to.y - from.y, to.x - from.x) * 180 / M_PI);
    DRAW(sheet, "<path fill='#d9c59a' d='M%.1f-6H%.1fV6H%.1fz'/>", -half, half, -half);
    DRAW(sheet,
         "<path fill='none' stroke='%s' stroke-width='2' stroke-linecap='round' d='M%.1f-11l4 "
         "5H%.1fl4-5M%.1f 11l4-5H%.1fl4 5'/></g>\n",
         HEX(INK), -half - 4, half, -half - 4, half);
}

/* Enters one stretch of road in the survey, and bridges it wherever it is over water. */
static void lay_stretch(const Sheet *sheet, Survey *survey, Point from, Point to) {
    int steps = (int)(hypot(to.x - from.x, to.y - from.y) / survey->cell_size) + 1;
    Point bank = from;
    bool was_wet = false;
    for (int i = 0; i <= steps && survey->work > 0; i++) {
        Point at = {from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps};
        double water = survey_used(survey, box_round(at, 0, 0), USED_BY_WATER);
        bool is_wet = i < steps && water > 0 && !isinf(water);
        if (is_wet && !was_wet) bank = at;
        if (was_wet && !is_wet) draw_bridge(sheet, bank, at);
        was_wet = is_wet;
    }
    survey_claim_line(survey, from, to, 7, USED_BY_ROAD);
}

static void lay_roads(const Sheet *sheet, Survey *survey) {
    const Board *board = sheet->board;
    for (int spot = 0; spot < board->size; spot++)
        survey_claim_disc(survey, sheet_spot(sheet, spot),
                          fmax(TOKEN_RADIUS - 1, zone_radius(sheet, spot) - 3), USED_BY_SPOT);
    for (int spot = 0; spot < board->size; spot++)
        for (int i = board->first_neighbour[spot]; i < board->first_neighbour[spot + 1]; i++)
            if (board->neighbours[i] > spot)
                lay_stretch(sheet, survey, sheet_spot(sheet, spot), sheet_spot(sheet, board->neighbours[i]));
    for (const ZoneLook *look = sheet->spec->looks; look < sheet->spec->looks + sheet->spec->look_count;
         look++)
        for (int i = 0; look->shape != ZONE_PLAIN && is_enclosure(board, look->zone) && i < look->zone->count;
             i++)
            survey_claim_line(survey, sheet_spot(sheet, look->zone->spots[i]),
                              sheet_spot(sheet, look->zone->spots[(i + 1) % look->zone->count]), 44,
                              USED_BY_SPOT);
}

static void draw_spots(const Sheet *sheet) {
    const Board *board = sheet->board;
    bool is_map = board->style == STYLE_MAP;
    DRAW(sheet, "<g fill='%s' stroke='%s' stroke-width='1.4'>\n", HEX(is_map ? IVORY : INK), HEX(INK));
    for (int spot = 0; spot < board->size; spot++) {
        Point at = sheet_spot(sheet, spot);
        bool is_town = is_map && board->labels[spot];
        DRAW(sheet, "<circle cx='%.1f' cy='%.1f' r='%.1f'/>", at.x, at.y, is_town ? 9.5 : is_map ? 6.5 : 5);
        if (is_town)
            DRAW(sheet, "<circle cx='%.1f' cy='%.1f' r='5' fill='#a8402c' stroke='none'/>", at.x, at.y);
    }
    DRAW(sheet, "</g>\n");
}

/* In the open place nearest to a corner, if the map has one. */
static void draw_compass(const Sheet *sheet, Survey *survey) {
    enum { SIZE = 92, STEP = 12 };
    Box room = box_grown(survey->inside, -SIZE / 2.0 - 8);
    Point best = {0};
    double least = INFINITY;
    for (int row = 0; room.top + row * STEP <= room.bottom; row++)
        for (int column = 0; room.left + column * STEP <= room.right; column++) {
            Point at = {room.left + column * STEP, room.top + row * STEP};
            double far =
                hypot(fmin(at.x - room.left, room.right - at.x), fmin(at.y - room.top, room.bottom - at.y));
            if (far < least && survey_used(survey, box_round(at, SIZE, SIZE), USED_BY_ANY) == 0)
                best = at, least = far;
        }
    if (isinf(least)) return;
    survey_claim(survey, box_round(best, SIZE, SIZE), USED_BY_NAME);
    DRAW(sheet, "<g transform='translate(%.0f %.0f)' stroke='%s' stroke-width='.7' opacity='.85'>", best.x,
         best.y + 5, HEX(INK));
    DRAW(sheet, "<circle r='23' fill='none'/><circle r='20' fill='none' stroke-width='2' "
                "stroke-dasharray='.8 3.127'/>");
    for (int point = 0; point < 8; point++)
        DRAW(sheet,
             "<g transform='rotate(%d) scale(%.2f)'><path fill='%s' d='M0 0V-34l5 29z'/><path fill='%s' "
             "d='M0 0V-34l-5 29z'/></g>",
             point < 4 ? 45 + 90 * point : 90 * point, point < 4 ? 0.6 : 1,
             HEX(point == 4 ? RGB(0xa8402c) : INK), HEX(IVORY));
    DRAW(sheet, "</g>\n");
    sheet_write(sheet, (Point){best.x, best.y - 37}, (Type){.size = 12, .color = INK, .bold = true},
                "compass", "N");
}

void draw_graph_board(const Sheet *sheet) {
    bool is_map = sheet->board->style == STYLE_MAP;
    Box inside = box_grown(sheet->whole, is_map ? -MAP_BORDER : -9);
    Survey survey = survey_new(sheet, inside);
    (is_map ? draw_paper : draw_wood)(sheet);
    DRAW(sheet, "<clipPath id='inside'>");
    sheet_begin_rect(sheet, inside);
    DRAW(sheet, "/></clipPath><g clip-path='url(#inside)'>\n");
    draw_ground(sheet, &survey);
    DRAW(sheet, "</g>\n");
    draw_enclosures(sheet);
    lay_roads(sheet, &survey);
    stroke_roads(sheet, is_map ? RGB(0x5c4228) : INK, is_map ? 6 : 2.5);
    if (is_map) stroke_roads(sheet, RGB(0xe9c98c), 3.4);
    draw_spots(sheet);
    draw_zones(sheet);
    if (is_map)
        survey_claim(&survey, (Box){0, inside.bottom - 16, sheet->whole.right, sheet->whole.bottom},
                     USED_BY_NAME);
    draw_names(sheet, &survey);
    if (is_map) draw_compass(sheet, &survey);
    draw_terrain(sheet, &survey);
    if (is_map) draw_border(sheet, inside);
}
