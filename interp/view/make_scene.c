/* Makes a scene of a match's present position. */
#include "view/scene.h"

#include "base/ascii.h"
#include "match/match.h"
#include "view/secrets.h"

/* What is behind each of a scene's marks: a variable, or else a note. */
typedef struct {
    int count;
    int variables[MAX_MARKS], notes[MAX_MARKS];
} MarkSources;

static bool shows_in(const Mark *mark, Medium medium) {
    return medium == FOR_TERMINAL ? mark->glyph != NULL : mark->label != NULL;
}

static MarkSources add_marks(Arena *arena, const Game *game, Medium medium, Scene *scene) {
    MarkSources sources = {0};
    Mark *marks = ARENA_NEW(arena, Mark, MAX_MARKS);
    int variables = game->layout.variable_count;
    for (int i = 0; marks && i < variables + game->rule_count; i++) {
        const Rule *note = i < variables ? NULL : &game->rules[i - variables];
        const Mark *mark = note ? &note->mark : &game->layout.variables[i].mark;
        if (!shows_in(mark, medium) || (note && !note->enabled)) continue;
        assert(sources.count < MAX_MARKS);
        sources.variables[sources.count] = note ? -1 : i;
        sources.notes[sources.count] = i - variables;
        marks[sources.count++] = *mark;
    }
    scene->marks = marks;
    scene->mark_count = sources.count;
    return sources;
}

static bool variable_shows(const Layout *layout, const Position *pos, int index, int piece, int spot) {
    Scope scope = layout->variables[index].scope;
    if (scope == PER_PIECE || piece != NO_PIECE)
        return scope == PER_PIECE && piece != NO_PIECE && position_get(layout, pos, index, piece);
    if (scope == PER_SPOT) return position_get(layout, pos, index, spot);
    for (int side = 0; side < (scope == PER_SIDE ? layout->spec->side_count : 1); side++)
        if (position_get(layout, pos, index, side) == spot + 1) return true;
    return false;
}

static uint64_t marks_of(const Layout *layout, const Position *pos, const MarkSources *sources, int piece,
                         int spot) {
    uint64_t marks = 0;
    for (int i = 0; i < sources->count; i++)
        if (sources->variables[i] >= 0 && variable_shows(layout, pos, sources->variables[i], piece, spot))
            marks |= (uint64_t)1 << i;
    return marks;
}

/* A note's mark goes on the top piece, or on a spot that has none. */
static bool add_noted(Game *game, const Position *pos, const MarkSources *sources, SceneSpot *spots) {
    game_enter(game);
    for (int i = 0; i < sources->count; i++)
        for (int side = 0; sources->variables[i] < 0 && side < game->spec->side_count && !game->failed;
             side++) {
            Word scratch[MAX_WORDS];
            const Word *noted = expr_spots(&(Viewpoint){game, pos, side, sources->notes[i]},
                                           game->rules[sources->notes[i]].shows, scratch);
            if (game->failed) break;
            FOR_EACH_SPOT (spot, noted, game->words)
                *(spots[spot].height ? &((ScenePiece *)spots[spot].pieces)->marks : &spots[spot].marks) |=
                    (uint64_t)1 << i;
        }
    return game_leave(game);
}

/* A hook need not cope with what a view lacks. What it would have shown is then left out. */
static bool forgives(Game *game) {
    return game->footing == ON_VIEW && game_forgive(game);
}

/* False if a hook fails. */
static bool add_pieces(Arena *arena, Game *game, const Position *pos, Medium medium, Scene *scene) {
    const Layout *layout = &game->layout;
    MarkSources sources = add_marks(arena, game, medium, scene);
    SceneSpot *spots = ARENA_NEW(arena, SceneSpot, game->board->size);
    ScenePiece *next = ARENA_NEW(arena, ScenePiece, pos->piece_slots);
    if (!spots || !next) return true;
    FOR_EACH_SPOT (spot, game->board->all, game->words) {
        spots[spot] = (SceneSpot){next, position_height(layout, pos, spot),
                                  marks_of(layout, pos, &sources, NO_PIECE, spot)};
        for (int id = position_top(layout, pos, spot); id != NO_PIECE;) {
            const Piece *piece = position_piece(layout, pos, id);
            *next++ = (ScenePiece){piece->side, piece->kind, marks_of(layout, pos, &sources, id, spot), id};
            id = piece->below;
        }
    }
    scene->spots = spots;
    scene->shared = layout->shared;
    return add_noted(game, pos, &sources, spots) || forgives(game);
}

static bool sets_up(const Game *game, const Ply *ply) {
    if (ply->move.first.rule == SKIP_RULE) return ply->move.first.from == NO_SPOT;
    const Rule *rule = &game->rules[ply->move.first.rule];
    for (int phase = 0; phase < game->phase_count; phase++)
        if ((rule->phases >> phase & 1) && !game->phases[phase].setup) return false;
    return true;
}

/* A side's turn goes back over its own throws to another side's move. A lone side's is one throw's moves. */
static bool is_same_turn(const Game *game, const Ply *earlier, const Ply *last) {
    if (game->spec->side_count == 1) return earlier->info.side == last->info.side && earlier->move.first.die;
    /* Of a secret deal, as of any set-up, only the last piece is marked. */
    if (earlier->info.side == PARLOR_CHANCE)
        return !(game->has_secrets && earlier->trail_length && sets_up(game, earlier));
    return earlier->info.side == last->info.side &&
           !(earlier->trail_length && (sets_up(game, earlier) || sets_up(game, last)));
}

/* The last turn on the board, since a throw or a skip leaves nothing to see. */
static void add_last_turn(const Match *match, Scene *scene) {
    int at = match->state.ply - 1;
    while (at >= 0 && match->history[at].info.automatic && !match->history[at].trail_length) at--;
    if (at < 0) return;
    const Ply *last = &match->history[at];
    scene->last_move = last->info.text;
    scene->last_failed = last->info.failed;
    scene->last_unseen = last->info.unseen;
    for (int earliest = at - 2 * MAX_TRAILS; at >= 0 && at > earliest && scene->trail_count < MAX_TRAILS;
         at--) {
        const Ply *ply = &match->history[at];
        if (ply != last && !is_same_turn(match->game, ply, last)) break;
        if (ply->trail_length) scene->trails[scene->trail_count++] = (Trail){ply->trail, ply->trail_length};
    }
}

bool scene_make(Arena *arena, Match *match, Medium medium, Scene *scene, Report *report) {
    const Position *pos = match->now.pos;
    Text status = {0};
    bool ok = game_write_status(match->game, pos, &status) || forgives(match->game);
    *scene = (Scene){.spec = spec_as_shown(arena, match->game),
                     .turn = match->state.turn == PARLOR_NOBODY ? -1 : pos->turn,
                     .has_secrets = match->game->has_secrets,
                     .headline = match->state.headline,
                     .status = arena_string(arena, text_string(&status))};
    arena->failed |= status.failed;
    text_free(&status);
    if (!ok || !add_pieces(arena, match->game, pos, medium, scene)) return match_fail(match, report);
    scene->dice_count = pos->dice_count;
    for (int i = 0; i < pos->dice_count; i++) {
        scene->dice[i] = pos->dice[i];
        scene->spent[i] = die_is_spent(pos, i);
    }
    add_hands(arena, match, scene);
    add_fog(arena, match, scene);
    add_last_turn(match, scene);
    return !arena->failed || report_out_of_memory(report);
}

bool scene_make_empty(Arena *arena, const Match *match, Scene *scene, Report *report) {
    *scene = (Scene){.spec = spec_as_shown(arena, match->game)};
    add_marks(arena, match->game, FOR_PICTURE, scene);
    return !arena->failed || report_out_of_memory(report);
}

int holder_side(const Spec *spec, const Holder *holder) {
    for (int side = 0; holder->hand && side < spec->side_count; side++)
        if (ascii_strcasecmp(spec->sides[side].id, holder->hand) == 0) return side;
    return -1;
}
