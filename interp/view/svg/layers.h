/* The layers of a picture. Each adds its elements to the sheet. */
#ifndef PARLOR_VIEW_SVG_LAYERS_H
#define PARLOR_VIEW_SVG_LAYERS_H

#include "view/svg/survey.h"

/* The whole empty board. */
void draw_grid_board(const Sheet *sheet);
void draw_graph_board(const Sheet *sheet);

/* ---- scenery.c ---- */

/* Regions, areas, rivers and lines. Rivers are entered in the survey. */
void draw_ground(const Sheet *sheet, Survey *survey);

/* Woods and hills, in whatever room is left. */
void draw_terrain(const Sheet *sheet, Survey *survey);

/* ---- lettering.c ---- */

/* Names of towns and scenery. None overlaps another or a spot; one with no room anywhere is left out. */
void draw_names(const Sheet *sheet, Survey *survey);

/* A grid's scenery labels stand just where they are put. */
void draw_plain_labels(const Sheet *sheet, Color ink);

/* ---- zones.c ---- */

/* Defines #zone-N for each look. */
void define_zones(const Sheet *sheet);
void draw_zones(const Sheet *sheet);
Color zone_color(const ZoneLook *look);

/* How far from a spot's centre its zones are drawn; 0 if they show nothing there. */
double zone_radius(const Sheet *sheet, int spot);

/* ---- tokens.c ---- */

/* Defines #token-SIDE-KIND and #mark-N, by their numbers. A neutral kind is side 0's. */
void define_tokens(const Sheet *sheet);
Color side_color(const Spec *spec, int side);

/* ---- pieces.c ---- */

/* The last move's trail, the pieces and their marks. */
void draw_pieces(const Sheet *sheet);

/* ---- cutouts.c ---- */

typedef struct {
    int side; /* -1 for a mark */
    int kind; /* or the mark */
} Cutout;

typedef struct {
    Cutout *items;
    int count;
    int dice;
} Cutouts;

/* All that a game needs, as far as its start and some games at random show. False if the rules fail. */
bool list_cutouts(Arena *arena, struct parlor_match *match, const Scene *scene, Cutouts *cutouts,
                  struct parlor_report *report);

/* They go under the board. */
double cutouts_height(const Sheet *sheet, const Cutouts *cutouts);
void draw_cutouts(const Sheet *sheet, const Cutouts *cutouts);

#endif
