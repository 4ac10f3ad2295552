/* The pieces and marks that go with a printed board. */
#include <math.h>
#include <stdio.h>

#include "match/match.h"
#include "view/svg/layers.h"

enum { CELL = PITCH + 4, HEADING = 46, GAMES = 8, MOVES = 400 };

typedef struct {
    int pieces[MAX_SIDES][MAX_KINDS_IN_VIEW], marks[MAX_VARIABLES], dice;
} EquipmentCounts;

static void raise_to(int *most, int count) {
    if (count > *most) *most = count;
}

static void count_position(const Layout *layout, const Position *pos, EquipmentCounts *most) {
    const Spec *spec = layout->spec;
    EquipmentCounts now = {0};
    for (int id = 0; id < pos->piece_slots; id++) {
        const Piece *piece = position_piece(layout, pos, id);
        if (piece->spot != NO_SPOT) now.pieces[piece->side][piece->kind]++;
    }
    for (int side = 0; side < spec->side_count; side++)
        for (int kind = 0; kind < spec->kind_count; kind++) {
            int hand = *position_hand(layout, pos, side, kind),
                share = (spec->board->spot_count + spec->side_count - 1) / spec->side_count;
            int *count = &most->pieces[spec->kinds[kind].neutral ? 0 : side][kind];
            raise_to(count, now.pieces[side][kind] + (hand == UNLIMITED ? 0 : hand));
            if (hand == UNLIMITED) raise_to(count, share);
        }
    for (int i = 0; i < layout->variable_count; i++) {
        const Variable *variable = &layout->variables[i];
        raise_to(&most->marks[i],
                 variable->scope == PER_GAME ? 1
                 : variable->scope == PER_SIDE
                     ? spec->side_count
                     : set_count(position_plane(layout, pos, variable->plane), layout->words));
    }
    raise_to(&most->dice, pos->dice_count);
}

static bool count_games(Match *match, EquipmentCounts *most) {
    Game *game = match->game;
    Position *pos = match->spare.pos;
    Random random = random_stream(0, 0);
    bool ok = true;
    for (int number = 0; ok && number < GAMES; number++) {
        position_copy(&game->layout, pos, match->start);
        Sample sample = {0};
        for (int ply = 0; ok && !sample.over && ply < MOVES; ply++) {
            count_position(&game->layout, pos, most);
            ok = game_sample_move(game, pos, &random, &sample) &&
                 (sample.over || game_play(game, pos, &sample.move));
        }
    }
    /* Those games have overwritten the key history of this one. */
    match_restore_key_history(match, game, 0, match->state.ply);
    return ok;
}

static void add_copies(PrintedPieces *printed, PrintedPiece piece, int count) {
    for (int i = 0; i < count && printed->count < 2 * MAX_PIECES; i++)
        printed->items[printed->count++] = piece;
}

bool list_printed_pieces(Arena *arena, Match *match, const Scene *scene, PrintedPieces *printed,
                         Report *report) {
    const Layout *layout = &match->game->layout;
    EquipmentCounts most = {0};
    if (!count_games(match, &most)) return match_fail(match, report);
    *printed = (PrintedPieces){.items = ARENA_NEW(arena, PrintedPiece, 2 * MAX_PIECES), .dice = most.dice};
    if (!printed->items) return report_out_of_memory(report);
    for (int side = 0; side < scene->spec->side_count; side++)
        for (int kind = 0; kind < match->spec->kind_count; kind++)
            add_copies(printed, (PrintedPiece){side, kind}, most.pieces[side][kind]);
    /* A scene's first marks are those of its variables. A note's needs no counter, since it follows from the
     * position. */
    for (int i = 0, mark = 0; i < layout->variable_count; i++)
        if (layout->variables[i].mark.label) add_copies(printed, (PrintedPiece){-1, mark++}, most.marks[i]);
    return true;
}

static int cells_across(const Svg *svg) {
    return (int)fmax(1, (svg->bounds.right - 4) / CELL);
}

double printed_pieces_height(const Svg *svg, const PrintedPieces *printed) {
    int across = cells_across(svg), rows = (printed->count + across - 1) / across;
    return rows ? HEADING + rows * CELL + 2 : 0;
}

void draw_printed_pieces(const Svg *svg, const PrintedPieces *printed) {
    if (!printed->count) return;
    char advice[64] = "Cut along the lines.";
    if (printed->dice)
        snprintf(advice, sizeof advice, "Cut along the lines, and bring %d %s.", printed->dice,
                 printed->dice == 1 ? "die" : "dice");
    Font font = {.size = 13, .color = INK, .italic = true};
    font.size *= fmin(1, svg->bounds.right / text_width(font, advice));
    svg_text(svg, (Point){svg->bounds.right / 2, svg->bounds.bottom + HEADING * 0.6}, font, "advice", advice);
    int across = cells_across(svg);
    double left = (svg->bounds.right - fmin(across, printed->count) * CELL) / 2;
    for (int i = 0; i < printed->count; i++) {
        PrintedPiece piece = printed->items[i];
        int row = i / across;
        Point at = {left + (i % across + 0.5) * CELL, svg->bounds.bottom + HEADING + (row + 0.5) * CELL};
        svg_begin_rect(svg, rect_around(at, CELL, CELL));
        DRAW(svg, "fill='none' stroke='#999' stroke-width='.5'/>");
        if (piece.side < 0)
            DRAW(svg, "<use class='cutout' href='#mark-%d' transform='translate(%.1f %.1f) scale(1.4)'/>\n",
                 piece.kind, at.x, at.y);
        else
            DRAW(svg, "<use class='cutout' href='#token-%d-%d' x='%.1f' y='%.1f'/>\n", piece.side, piece.kind,
                 at.x, at.y);
    }
}
