/* Finds room on a map for each name. */
#include <math.h>

#include "view/svg/layers.h"

enum { MOST_NAMED = 64 };

typedef struct {
    const char *text, *role;
    Type type;
    Point near;
    double clearance; /* from `near` to the nearest edge of the text; 0 lets it stand on the place itself */
    int rings;        /* how far it may wander */
    double stride;
} Name;

static Box box_of(const Name *name, Point centre) {
    return box_round(centre, type_width(name->type, name->text) + name->type.spacing + 3,
                     name->type.size * 1.2 + 1);
}

/* Where the text's box just touches a circle round its place. */
static Point beside(const Name *name, double distance, double angle) {
    Box box = box_of(name, (Point){0, 0});
    double across = cos(angle), down = sin(angle);
    double shift_x = fmax(-1, fmin(1, across * 1.6)), shift_y = fmax(-1, fmin(1, down * 1.6));
    if (name->clearance == 0) shift_x = shift_y = 0;
    return (Point){name->near.x + across * distance + shift_x * box.right,
                   name->near.y + down * distance + shift_y * box.bottom};
}

static bool write_name(const Sheet *sheet, Survey *survey, const Name *name) {
    enum { ANGLES = 24 };
    Point best = {0};
    double least = INFINITY;
    for (int ring = 0; ring < name->rings; ring++)
        for (int turn = 0; turn < ANGLES; turn++) {
            double angle = 2 * M_PI * turn / ANGLES, cost = ring * 14 + (2 + sin(angle) - cos(angle) / 2) * 2;
            if (cost >= least) continue;
            Point centre = beside(name, name->clearance + ring * name->stride, angle);
            Box box = box_of(name, centre);
            if (survey_used(survey, box, USED_BY_NAME | USED_BY_SPOT) > 0) continue;
            cost += survey_used(survey, box, USED_BY_ROAD | USED_BY_WATER);
            if (cost < least) best = centre, least = cost;
        }
    if (isinf(least)) return false;
    survey_claim(survey, box_of(name, best), USED_BY_NAME);
    sheet_write(sheet, best, name->type, name->role, name->text);
    return true;
}

static void write_name_to_fit(const Sheet *sheet, Survey *survey, Name name) {
    for (int tries = 0; tries < 4 && !write_name(sheet, survey, &name); tries++) {
        name.type.size *= 0.82;
        name.type.spacing *= 0.6;
    }
}

/* The middle of a line, or of what shows of an outline. */
static Point middle_of(const Sheet *sheet, const Scenery *item) {
    if (item->type <= SCENERY_LINE) return sheet_place(sheet, item->points[item->point_count / 2]);
    Point sum = {0};
    for (int i = 0; i < item->point_count; i++) {
        Point at = sheet_place(sheet, item->points[i]);
        sum.x += fmax(0, fmin(sheet->whole.right, at.x)) / item->point_count;
        sum.y += fmax(0, fmin(sheet->whole.bottom, at.y)) / item->point_count;
    }
    return sum;
}

static Name name_of(const Sheet *sheet, const Scenery *item) {
    Name name = {item->name,
                 "scenery",
                 {.size = 14, .spacing = 1, .color = RGB(0x5c5230), .italic = true},
                 middle_of(sheet, item),
                 0,
                 16,
                 5};
    if (item->type == SCENERY_LABEL) {
        name.type = (Type){
            .size = 21, .spacing = 2, .color = color_or(item->color, INK), .halo = PARCHMENT, .bold = true};
    } else if (item->type == SCENERY_REGION) {
        name.type = (Type){.size = 20, .spacing = 6, .color = blend(color_or(item->color, INK), INK, 45)};
        name.rings = 36;
        name.stride = 6;
    } else if (item->type == SCENERY_RIVER) {
        name.type = (Type){.size = 16, .spacing = 1.5, .color = RGB(0x24587a), .italic = true};
        name.clearance = 10;
    }
    return name;
}

static void name_scenery(const Sheet *sheet, Survey *survey, bool labels) {
    for (const Scenery *item = sheet->board->scenery;
         item < sheet->board->scenery + sheet->board->scenery_count; item++)
        if (item->name && (item->type == SCENERY_LABEL) == labels)
            write_name_to_fit(sheet, survey, name_of(sheet, item));
}

void draw_names(const Sheet *sheet, Survey *survey) {
    const Board *board = sheet->board;
    name_scenery(sheet, survey, true);
    for (int in_zone = 1; in_zone >= 0; in_zone--)
        for (int spot = 0; spot < board->size; spot++) {
            double radius = board->labels[spot] ? zone_radius(sheet, spot) : 0;
            if (!board->labels[spot] || (radius > 0) != in_zone) continue;
            Type type = {.size = in_zone ? 16 : 14.5, .color = INK, .halo = PARCHMENT, .bold = in_zone};
            write_name_to_fit(sheet, survey,
                              (Name){board->labels[spot], "town", type, sheet_spot(sheet, spot),
                                     fmax(TOKEN_RADIUS, radius - 3), 9, 2.5});
        }
    /* Moves speak of spots by name, and a small wooden board has room to say which is which. */
    for (int spot = 0; board->style == STYLE_WOOD && board->size <= MOST_NAMED && spot < board->size;
         spot++) {
        Point at = sheet_spot(sheet, spot);
        if (!board->labels[spot])
            sheet_write(sheet, (Point){at.x - 14, at.y - 19}, (Type){.size = 8, .color = RGB(0x6b4e2c)},
                        "coordinate", board->names[spot]);
    }
    name_scenery(sheet, survey, false);
}

void draw_plain_labels(const Sheet *sheet, Color ink) {
    for (const Scenery *item = sheet->board->scenery;
         item < sheet->board->scenery + sheet->board->scenery_count; item++)
        if (item->name)
            sheet_write(sheet, middle_of(sheet, item),
                        (Type){.size = 21, .spacing = 5, .color = color_or(item->color, ink), .bold = true},
                        "scenery", item->name);
}
