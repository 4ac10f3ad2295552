/* The looks that a ruleset gives to zones. */
#include <math.h>

#include "view/svg/layers.h"

enum { WALL_RADIUS = 27, RING_RADIUS = 12 };

Color zone_color(const ZoneLook *look) {
    return color_or(look->color, look->side >= 0 ? default_side_color(look->side) : RGB(0xc9a24a));
}

/* Five arrowhead bastions. */
static void trace_walls(const Sheet *sheet, double radius) {
    static const double OUTLINE[][2] = {{-0.3, 0.6}, {-0.33, 0.78}, {0, 1}, {0.33, 0.78}, {0.3, 0.6}};
    Point points[25];
    for (int i = 0; i < 25; i++) {
        int bastion = i / 5;
        double angle = 2 * M_PI * bastion / 5 + OUTLINE[i % 5][0];
        points[i] =
            (Point){radius * OUTLINE[i % 5][1] * sin(angle), -radius * OUTLINE[i % 5][1] * cos(angle)};
    }
    sheet_trace(sheet, points, 25);
    DRAW(sheet, "z");
}

static void draw_walls(const Sheet *sheet, Color color) {
    double radius = sheet->board->shape == BOARD_GRAPH ? WALL_RADIUS : PITCH / 2.0;
    DRAW(sheet, "<path fill='%s' stroke='%s' stroke-width='1.8' d='", HEX(blend(color, RGB(0x8a6f4d), 35)),
         HEX(INK));
    trace_walls(sheet, radius);
    DRAW(sheet, "'/><path fill='%s' stroke='%s' stroke-width='.6' d='", HEX(blend(color, IVORY, 60)),
         HEX(INK));
    trace_walls(sheet, radius * 0.76);
    DRAW(sheet, "'/><circle r='7' fill='#dcae32' stroke='%s' stroke-width='1.3'/>", HEX(INK));
}

static void fill_cell(const Sheet *sheet, double scale, const char *attributes, Color color) {
    DRAW(sheet, "<path %s='%s' d='", attributes, HEX(color));
    sheet_trace_cell(sheet, (Point){0, 0}, scale);
    DRAW(sheet, "'/>");
}

static void draw_shape(const Sheet *sheet, ZoneShape shape, Color color) {
    switch (shape) {
    case ZONE_PLAIN: break;
    case ZONE_TINT: fill_cell(sheet, 1, "fill-opacity='.45' fill", color); break;
    case ZONE_DOT:
        DRAW(sheet, "<circle r='8' fill='%s' stroke='%s' stroke-width='1.6'/>", HEX(color), HEX(IVORY));
        break;
    case ZONE_OVAL:
        DRAW(
            sheet,
            "<path d='M-18 0C-11-15 11-15 18 0C11 15-11 15-18 0z' fill='%s' stroke='%s' stroke-width='1.2'/>",
            HEX(color), HEX(IVORY));
        break;
    case ZONE_RING:
        DRAW(sheet, "<circle r='%d' fill='%s' stroke='%s' stroke-width='1.5'/>", RING_RADIUS, HEX(color),
             HEX(INK));
        DRAW(sheet, "<circle r='8' fill='%s' stroke='%s' stroke-width='.7'/>", HEX(blend(color, IVORY, 35)),
             HEX(INK));
        break;
    case ZONE_WALLED: draw_walls(sheet, color); break;
    case ZONE_GOAL:
        /* A solid disc would pass for a piece. */
        fill_cell(sheet, 1, sheet->board->shape == BOARD_GRAPH ? "fill-opacity='.3' fill" : "fill", color);
        fill_cell(sheet, 0.88, "fill='none' stroke", IVORY);
        break;
    }
}

void define_zones(const Sheet *sheet) {
    for (int i = 0; i < sheet->spec->look_count; i++) {
        const ZoneLook *look = &sheet->spec->looks[i];
        Color color = zone_color(look);
        bool has_backing = look->shape != ZONE_PLAIN && look->shape != ZONE_TINT;
        bool is_large = !has_backing || look->shape == ZONE_OVAL || look->shape == ZONE_GOAL;
        DRAW(sheet, "<g id='zone-%d'>", i);
        draw_shape(sheet, look->shape, color);
        if (look->emblem)
            sheet_emblem(sheet, look->emblem, is_large ? 32 : 14,
                         !has_backing              ? color
                         : brightness(color) > 150 ? INK
                                                   : IVORY,
                         "");
        DRAW(sheet, "</g>\n");
    }
}

void draw_zones(const Sheet *sheet) {
    enum { MOST_DRAWN = 4 * MAX_SPOTS }; /* more would only hide each other */
    for (int i = 0, drawn = 0; i < sheet->spec->look_count; i++) {
        const ZoneLook *look = &sheet->spec->looks[i];
        for (int j = 0;
             (look->shape != ZONE_PLAIN || look->emblem) && j < look->zone->count && drawn < MOST_DRAWN;
             j++, drawn++) {
            Point at = sheet_spot(sheet, look->zone->spots[j]);
            DRAW(sheet, "<use href='#zone-%d' x='%.1f' y='%.1f'/>\n", i, at.x, at.y);
        }
    }
}

double zone_radius(const Sheet *sheet, int spot) {
    double radius = 0;
    for (const ZoneLook *look = sheet->spec->looks; look < sheet->spec->looks + sheet->spec->look_count;
         look++)
        if (look->shape > ZONE_TINT && set_has(look->zone->set, spot))
            radius = fmax(radius, look->shape == ZONE_WALLED ? WALL_RADIUS : RING_RADIUS);
    return radius;
}
