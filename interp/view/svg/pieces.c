/* What changes from move to move. The page animates it by the data attributes. */
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "view/svg/arrangement.h"
#include "view/svg/layers.h"

enum { MOST_UNMERGED = 4 };

typedef struct {
    Point shift;
    double scale;
} Transform;

/* Holders and lines are outlined instead, since a line through their middles would point at no piece. */
static bool draw_trail_outlines(const Svg *svg, Trail trail, const char *color, int width) {
    Rect first, last;
    if (!svg_own_outline(svg, trail.spots[trail.length - 1], &last)) return false;
    if (trail.length > 1 && !svg_own_outline(svg, trail.spots[0], &first)) return false;
    DRAW(svg, "<g fill='none' stroke='%s' stroke-width='%d'>", color, width - 4);
    for (int i = 0; i < smaller(trail.length, 2); i++) {
        const Holder *holder = board_holder(svg->board, trail.spots[i ? 0 : trail.length - 1]);
        Rect rect = i ? first : last;
        svg_begin_rect(svg, rect);
        DRAW(svg, "rx='%.0f'%s/>",
             holder && holder->type == HOLDER_PIT ? fmin(rect_width(rect), rect_height(rect)) / 2 : 7,
             i ? " stroke-dasharray='7 9'" : "");
    }
    DRAW(svg, "</g>");
    return true;
}

static void draw_trail(const Svg *svg, Trail trail, const char *color, int width) {
    assert(trail.length > 0);
    if (draw_trail_outlines(svg, trail, color, width)) return;
    Point first = svg_spot(svg, trail.spots[0]), last = svg_spot(svg, trail.spots[trail.length - 1]);
    DRAW(svg, "<g fill='none' stroke='%s' stroke-width='%d' stroke-linecap='round'><path d='", color, width);
    svg_path_spots(svg, trail.spots, trail.length);
    DRAW(svg, "'/>");
    if (trail.length > 1)
        DRAW(svg, "<circle cx='%.1f' cy='%.1f' r='4.5' fill='%s'/>", first.x, first.y, color);
    DRAW(svg, "<circle cx='%.1f' cy='%.1f' r='19' stroke-width='%d'/></g>", last.x, last.y, width - 2);
}

/* Each has a dark edge, without which it is lost on a pale road. */
static void draw_trails(const Svg *svg) {
    const Scene *scene = svg->scene;
    if (!scene->trail_count) return;
    DRAW(svg, "<g class='trail' opacity='.85'>");
    for (int i = scene->trail_count - 1; i >= 0; i--) {
        DRAW(svg, "<g>");
        draw_trail(svg, scene->trails[i], "#6b3500", 9);
        draw_trail(svg, scene->trails[i], "#ffb81f", 6);
        DRAW(svg, "</g>");
    }
    DRAW(svg, "</g>\n");
}

/* Two unlike pieces stand corner to corner, so that both can be read; like ones make a pile. */
static Transform transform_of(const SceneSpot *spot, int depth) {
    if (spot->height == 1) return (Transform){{0, 0}, 1};
    if (!are_alike(&spot->pieces[0], &spot->pieces[1]))
        return depth ? (Transform){{-7, 7.5}, 0.7} : (Transform){{5.5, -5.5}, 0.8};
    return (Transform){{0, depth ? 2 : -2}, 0.92};
}

static void open_item(const Svg *svg, const char *role, int spot, Point shift, double scale) {
    Point at = svg_spot(svg, spot);
    DRAW(svg, "<g class='%s' data-spot='%s' transform='translate(%.1f %.1f) scale(%.2f)' ", role,
         svg->board->names[spot], at.x + shift.x, at.y + shift.y, scale);
}

static bool crosses_out(const Mark *mark) {
    return mark->emblem && strcmp(mark->emblem, "cross") == 0;
}

/* A piece's marks go round its corners, small enough to leave its face clear. A spot's own lie in the middle
 * unless a piece covers that, though a cross lies over the piece. */
static void draw_marks(const Svg *svg, int spot, uint64_t marks, Transform transform, int piece) {
    static const Point CORNERS[] = {{15, -15}, {-15, -15}, {-15, 15}, {15, 15}};
    for (int i = 0, shown = 0; i < svg->scene->mark_count; i++) {
        if (!(marks >> i & 1)) continue;
        bool is_central = marks == (uint64_t)1 << i && (!svg->scene->spots[spot].height ||
                                                        (piece < 0 && crosses_out(&svg->scene->marks[i])));
        Point corner = is_central ? (Point){0, 0} : CORNERS[(piece < 0 ? 2 + shown : shown) % 4];
        double size = svg->scene->marks[i].emblem ? 0.76 : 1;
        shown++;
        open_item(svg, "mark", spot,
                  (Point){transform.shift.x + corner.x * transform.scale,
                          transform.shift.y + corner.y * transform.scale},
                  is_central ? 1.3 : size * transform.scale);
        DRAW(svg, "data-mark='%d' data-holder='%d'><use href='#mark-%d'/></g>\n", i, piece, i);
    }
}

void draw_token_of(const Svg *svg, int spot, const ScenePiece *piece) {
    const Board *board = svg->board;
    int owner = svg->spec->kinds[piece->kind].neutral ? -1 : piece->side;
    if (board->style != STYLE_DOTS)
        DRAW(svg, "<use href='#token-%d-%d'/>", piece->side, piece->kind);
    else if (board_is_box(board, spot))
        DRAW(svg, "<use href='#box-%d'/>", owner);
    else
        DRAW(svg, "<use href='#stroke-%d'%s/>", owner,
             spot % board->columns % 2 ? "" : " transform='rotate(90)'");
}

static void draw_piece(const Svg *svg, int spot, const ScenePiece *piece, Transform transform) {
    open_item(svg, "piece", spot, transform.shift, transform.scale);
    DRAW(svg, "data-id='%d'>", piece->id);
    draw_token_of(svg, spot, piece);
    DRAW(svg, "</g>\n");
}

/* Finishes an item that is open. */
static void draw_count(const Svg *svg, int count) {
    char text[12];
    snprintf(text, sizeof text, "%d", count);
    DRAW(svg, "font-family='Helvetica, Arial, sans-serif'><circle r='8.5' fill='%s' stroke='%s'/>",
         HEX(IVORY), HEX(INK));
    svg_text(svg, (Point){0, 0}, (Font){.size = count < 100 ? 11 : 7, .color = INK, .bold = true}, "count",
             text);
    DRAW(svg, "</g>\n");
}

static void draw_stack(const Svg *svg, int spot) {
    const SceneSpot *stack = &svg->scene->spots[spot];
    for (int depth = stack->height > 1; depth >= 0; depth--)
        draw_piece(svg, spot, &stack->pieces[depth], transform_of(stack, depth));
}

static void draw_stack_badges(const Svg *svg, int spot) {
    const SceneSpot *stack = &svg->scene->spots[spot];
    for (int depth = 0; depth < stack->height && depth < 2; depth++)
        draw_marks(svg, spot, stack->pieces[depth].marks, transform_of(stack, depth),
                   stack->pieces[depth].id);
    if (stack->height < 2 || (stack->height == 2 && !are_alike(&stack->pieces[0], &stack->pieces[1]))) return;
    open_item(svg, "height", spot, (Point){11, 11}, 1);
    draw_count(svg, stack->height);
}

/* The pieces of a holder or a shared spot, each in a place of its own. */
typedef struct {
    Arrangement arrangement;
    const ScenePiece *pieces[MOST_ARRANGED]; /* top first */
    int counts[MOST_ARRANGED];               /* how many each stands for */
} Spread;

static bool is_spread(const Svg *svg, int spot) {
    return board_holder(svg->board, spot) ||
           (scene_is_shared(svg->scene, spot) && svg->scene->spots[spot].height > 1);
}

/* On a crowded spot, one piece stands for each run of like ones. */
static void spread_out(const Svg *svg, int spot, Spread *spread) {
    const SceneSpot *here = &svg->scene->spots[spot];
    const Holder *holder = board_holder(svg->board, spot);
    bool merges = !holder && here->height > MOST_UNMERGED;
    int count = 0;
    for (int i = 0; i < here->height && count < MOST_ARRANGED; i++) {
        if (merges && count && are_alike(&here->pieces[i], spread->pieces[count - 1])) {
            spread->counts[count - 1]++;
            continue;
        }
        spread->pieces[count] = &here->pieces[i];
        spread->counts[count++] = 1;
    }
    spread->arrangement = holder ? arrange_in_holder(svg, holder, count) : arrange_on_spot(svg, spot, count);
}

/* The lowest piece that shows has the first place. */
static Transform spread_transform(const Svg *svg, int spot, const Spread *spread, int depth) {
    Pose pose = arranged_pose(&spread->arrangement, spread->arrangement.count - 1 - depth);
    return (Transform){moved(pose.at, svg_spot(svg, spot), -1), pose.scale};
}

/* The page picks up a spot's last piece, so on a shared spot those of the side to move come last. */
static void draw_spread(const Svg *svg, int spot) {
    Spread spread;
    spread_out(svg, spot, &spread);
    for (int last = 0; last <= 1; last++)
        for (int depth = spread.arrangement.count - 1; depth >= 0; depth--)
            if ((scene_is_shared(svg->scene, spot) && spread.pieces[depth]->side == svg->scene->turn) == last)
                draw_piece(svg, spot, spread.pieces[depth], spread_transform(svg, spot, &spread, depth));
}

static void draw_spread_badges(const Svg *svg, int spot) {
    Spread spread;
    spread_out(svg, spot, &spread);
    for (int depth = 0; depth < spread.arrangement.count; depth++) {
        Transform transform = spread_transform(svg, spot, &spread, depth);
        draw_marks(svg, spot, spread.pieces[depth]->marks, transform, spread.pieces[depth]->id);
        if (spread.counts[depth] == 1) continue;
        open_item(svg, "height", spot, moved(transform.shift, (Point){11, 11}, transform.scale),
                  fmax(0.7, transform.scale));
        draw_count(svg, spread.counts[depth]);
    }
    const Holder *holder = board_holder(svg->board, spot);
    bool is_pit = holder && holder->type == HOLDER_PIT;
    if (!is_pit && !spread.arrangement.crowded) return;
    Rect pit = is_pit ? svg_holder(svg, holder) : (Rect){0};
    Point corner = {rect_width(pit) / 2 - 10, rect_height(pit) / 2 - 10};
    open_item(svg, "height", spot, is_pit ? corner : spread_transform(svg, spot, &spread, 0).shift,
              is_pit ? 1.35 : 1);
    draw_count(svg, svg->scene->spots[spot].height);
}

static void draw_unknown_hand(const Svg *svg, const Holder *holder) {
    svg_text(svg, rect_centre(svg_holder(svg, holder)),
             (Font){.size = 26, .color = INK, .halo = IVORY, .bold = true}, "unknown-hand", "?");
}

/* Of an unlimited kind, a hand shows one. */
static void draw_hand(const Svg *svg, const Holder *holder, int side) {
    const int *hand = svg->scene->hands + side * svg->spec->kind_count;
    int count = 0, shown = 0;
    for (int kind = 0; kind < svg->spec->kind_count; kind++)
        count += hand[kind] == UNLIMITED ? 1 : hand[kind];
    Arrangement arrangement = arrange_in_holder(svg, holder, count);
    Pose pose = {0};
    for (int kind = 0; kind < svg->spec->kind_count; kind++)
        for (int i = hand[kind] == UNLIMITED ? 1 : hand[kind]; i > 0 && shown < arrangement.count; i--) {
            pose = arranged_pose(&arrangement, shown++);
            DRAW(svg,
                 "<use class='waiting' href='#token-%d-%d' transform='translate(%.1f %.1f) scale(%.2f)'/>\n",
                 svg->spec->kinds[kind].neutral ? 0 : side, kind, pose.at.x, pose.at.y, pose.scale);
        }
    if (!arrangement.crowded) return;
    DRAW(svg, "<g class='height' transform='translate(%.1f %.1f)' ", pose.at.x, pose.at.y);
    draw_count(svg, count);
}

void draw_pieces(const Svg *svg) {
    const Board *board = svg->board;
    const SceneSpot *spots = svg->scene->spots;
    DRAW(svg, "<g class='pieces'>\n");
    draw_fog(svg);
    draw_trails(svg);
    for (int i = 0; i < board->holder_count; i++) {
        int side = holder_side(svg->spec, &board->holders[i]);
        if (side >= 0 && svg->scene->unknown_hands >> side & 1)
            draw_unknown_hand(svg, &board->holders[i]);
        else if (side >= 0)
            draw_hand(svg, &board->holders[i], side);
    }
    FOR_EACH_SPOT (spot, board->all, board->words)
        if (spots[spot].height) (is_spread(svg, spot) ? draw_spread : draw_stack)(svg, spot);
    FOR_EACH_SPOT (spot, board->all, board->words) {
        draw_marks(svg, spot, spots[spot].marks, (Transform){{0, 0}, 1}, -1);
        if (spots[spot].height) (is_spread(svg, spot) ? draw_spread_badges : draw_stack_badges)(svg, spot);
    }
    DRAW(svg, "</g>\n");
}
