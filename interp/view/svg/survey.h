/* What lies where on a map, on a coarse raster, so that names and trees can keep clear of it. */
#ifndef PARLOR_VIEW_SVG_SURVEY_H
#define PARLOR_VIEW_SVG_SURVEY_H

#include "view/svg/sheet.h"

typedef enum {
    USED_BY_ROAD = 1,
    USED_BY_WATER = 2,
    USED_BY_SPOT = 4,
    USED_BY_NAME = 8,
    USED_BY_ANY = 15
} Use;

typedef struct {
    uint8_t *cells;
    int columns, rows;
    double cell_size;
    Box inside;   /* the frame; all beyond it counts as used */
    int64_t work; /* left; a stranger's scenery may ask for any amount, and then goes without the niceties */
} Survey;

/* Without memory its arena says so, and it has no room anywhere. */
Survey survey_new(const Sheet *sheet, Box inside);

void survey_claim(Survey *survey, Box box, Use use);
void survey_claim_disc(Survey *survey, Point centre, double radius, Use use);
void survey_claim_line(Survey *survey, Point from, Point to, double width, Use use);

/* The area of a box that has any of these uses. */
double survey_used(Survey *survey, Box box, unsigned uses);

#endif
