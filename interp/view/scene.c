/* Makes a scene of a match's present position. */
#include "match/match.h"
#include "view/scene_text.h"

static uint64_t marks_of(const Layout *layout, const Position *pos, int piece, int spot) {
    uint64_t marks = 0;
    for (int i = 0, mark = 0; i < layout->variable_count; i++) {
        const Variable *variable = &layout->variables[i];
        if (!variable->glyph) continue;
        bool shows = false;
        if (variable->scope == PER_PIECE || piece != NO_PIECE)
            shows = variable->scope == PER_PIECE && piece != NO_PIECE && position_get(layout, pos, i, piece);
        else if (variable->scope == PER_SPOT)
            shows = position_get(layout, pos, i, spot);
        else
            for (int side = 0; side < (variable->scope == PER_SIDE ? layout->spec->side_count : 1); side++)
                shows |= position_get(layout, pos, i, side) == spot + 1;
        marks |= (uint64_t)shows << mark++;
    }
    return marks;
}

static void add_pieces(Arena *arena, const Layout *layout, const Position *pos, Scene *scene) {
    const Board *board = layout->spec->board;
    SceneSpot *spots = ARENA_NEW(arena, SceneSpot, board->size);
    ScenePiece *next = ARENA_NEW(arena, ScenePiece, pos->piece_slots);
    SceneMark *marks = ARENA_NEW(arena, SceneMark, layout->variable_count);
    if (!spots || !next || !marks) return;
    for (int i = 0; i < layout->variable_count; i++)
        if (layout->variables[i].glyph)
            marks[scene->mark_count++] = (SceneMark){layout->variables[i].glyph, layout->variables[i].label};
    FOR_EACH_SPOT (spot, board->all, board->words) {
        spots[spot] =
            (SceneSpot){next, position_height(layout, pos, spot), marks_of(layout, pos, NO_PIECE, spot)};
        for (int id = position_top(layout, pos, spot); id != NO_PIECE;) {
            const Piece *piece = position_piece(layout, pos, id);
            *next++ = (ScenePiece){piece->side, piece->kind, marks_of(layout, pos, id, spot)};
            id = piece->below;
        }
    }
    scene->spots = spots;
    scene->marks = marks;
    scene->hands = position_hand(layout, pos, 0, 0);
}

static void add_dice(Arena *arena, const Position *pos, Scene *scene) {
    int *dice = ARENA_NEW(arena, int, pos->dice_count);
    bool *spent = ARENA_NEW(arena, bool, pos->dice_count);
    for (; dice && spent && scene->dice_count < pos->dice_count; scene->dice_count++) {
        dice[scene->dice_count] = pos->dice[scene->dice_count];
        spent[scene->dice_count] = die_is_spent(pos, scene->dice_count);
    }
    scene->dice = dice;
    scene->spent = spent;
}

/* The last move on the board, since a throw or a skip leaves nothing to see. */
static void add_last_move(const Match *match, Scene *scene) {
    int ply = match->state.ply - 1;
    while (ply >= 0 && match->history[ply].told.automatic && !match->history[ply].trail_length) ply--;
    if (ply < 0) return;
    scene->last_move = match->history[ply].told.text;
    scene->trail = match->history[ply].trail;
    scene->trail_length = match->history[ply].trail_length;
}

static const Word *find_spots(Arena *arena, const Board *board, const char *const *names) {
    Word *spots = names ? ARENA_NEW(arena, Word, board->words) : NULL;
    for (; spots && *names; names++) {
        int spot = board_find_spot(board, *names);
        if (spot != NO_SPOT) set_add(spots, spot);
    }
    return spots;
}

char *parlor_match_draw(parlor_match *match, const parlor_terminal *terminal, parlor_report *report) {
    const Position *pos = match->now.pos;
    Arena arena = {0};
    Text status = {0}, picture = {0};
    bool has_status = game_write_status(match->game, pos, &status) || match_fail(match, report);
    Scene scene = {.spec = match->spec,
                   .turn = match->state.turn == PARLOR_NOBODY ? -1 : pos->turn,
                   .headline = match->state.headline,
                   .status = text_string(&status),
                   .highlighted = find_spots(&arena, match->spec->board, terminal->highlighted),
                   .name_spots = terminal->name_spots};
    add_pieces(&arena, &match->game->layout, pos, &scene);
    add_dice(&arena, pos, &scene);
    add_last_move(match, &scene);
    if (has_status && !arena.failed) scene_write_text(&scene, terminal, &picture);
    picture.failed |= !has_status || arena.failed;
    text_free(&status);
    arena_free(&arena);
    char *text = text_take(&picture);
    if (!text && has_status) report_out_of_memory(report);
    return text;
}
