/* The layers of a picture. Each adds its elements to the document. */
#pragma once

#include "view/svg/board/occupancy.h"

/* The whole empty board. */
void draw_grid_board(const Svg *svg);
void draw_graph_board(const Svg *svg);
void draw_track_board(const Svg *svg);
void draw_table_board(const Svg *svg);
void draw_dots_board(const Svg *svg);
void draw_image_board(const Svg *svg);

/* ---- dots.c ---- */

/* Defines #stroke-SIDE and #box-SIDE, which stand for a grid of boxes' pieces. Side -1 is for neutral ones.
 */
void define_strokes(const Svg *svg);

/* ---- holders.c ---- */

void draw_holders(const Svg *svg);

/* ---- links.c ---- */

void draw_links(const Svg *svg);

/* ---- scenery.c ---- */

/* Regions, areas, rivers and lines. Rivers are entered in the occupancy grid. */
void draw_ground(const Svg *svg, Occupancy *occupancy);

/* Woods and hills, in whatever room is left. */
void draw_terrain(const Svg *svg, Occupancy *occupancy);

/* All of the scenery and its labels, for a board that has no roads to keep clear of. */
void draw_plain_scenery(const Svg *svg, Color ink);

/* ---- labels.c ---- */

/* Names of towns and scenery. None overlaps another or a spot; one with no room anywhere is left out. */
void draw_labels(const Svg *svg, Occupancy *occupancy);

/* A grid's scenery labels stand just where they are put. */
void draw_plain_labels(const Svg *svg, Color ink);

/* ---- zones.c ---- */

/* Defines #zone-N for each zone style. */
void define_zones(const Svg *svg);
void draw_zones(const Svg *svg);
Color zone_color(const ZoneStyle *style);

/* `color` with the tints of the spot's zones, for a tile or a holder, which takes them as a whole. */
Color zone_tinted(const Svg *svg, int spot, Color color);

/* How far from a spot's centre its zones are drawn; 0 if they show nothing there. */
double zone_radius(const Svg *svg, int spot);

/* ---- tokens.c ---- */

/* Defines #token-SIDE-KIND and #mark-N, by their numbers. A neutral kind is side 0's. */
void define_tokens(const Svg *svg);

/* ---- fog.c ---- */

/* A view's fog, with the pieces that were last seen in it. */
void draw_fog(const Svg *svg);

/* ---- pieces.c ---- */

/* Any fog, the last move's trail, the pieces and their marks. */
void draw_pieces(const Svg *svg);

/* A piece as it looks on that spot, but centred on the origin. */
void draw_token_of(const Svg *svg, int spot, const ScenePiece *piece);

/* ---- printed_pieces.c ---- */

typedef struct {
    int side; /* -1 for a mark */
    int kind; /* or the mark */
} PrintedPiece;

typedef struct {
    PrintedPiece *items;
    int count;
    int dice;
} PrintedPieces;

/* All that a game needs, as far as its start and some games at random show. False if the rules fail. */
bool list_printed_pieces(Arena *arena, struct parlor_match *match, const Scene *scene, PrintedPieces *printed,
                         struct parlor_report *report);

/* They go under the board. */
double printed_pieces_height(const Svg *svg, const PrintedPieces *printed);
void draw_printed_pieces(const Svg *svg, const PrintedPieces *printed);
