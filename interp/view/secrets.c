#include "view/secrets.h"

#include "match/secrets/sight.h"

const Spec *spec_as_shown(Arena *arena, const Game *game) {
    bool has_unknown = false, has_neutral = false;
    for (int i = 0; i < game->secrets.hides.count; i++) {
        const Secret *secret = hide_rule(game, i)->secret;
        has_unknown |= secret->kinds || (secret->hands && !secret->pieces);
    }
    for (int kind = 0; kind < game->spec->kind_count; kind++) has_neutral |= game->layout.neutral[kind];
    Spec *spec = has_unknown ? arena_copy(arena, game->spec, 1, sizeof *spec) : NULL;
    if (spec) spec->kind_count += 1 + has_neutral;
    return spec ? spec : game->spec;
}

void add_hands(Arena *arena, const Match *match, Scene *scene) {
    const Spec *spec = match->spec;
    const Concealment *hidden = match->viewers ? &match_sight(match, match->state.ply)->concealment : NULL;
    int kinds = scene->spec->kind_count, count = spec->side_count * kinds;
    int *hands = ARENA_NEW(arena, int, count);
    for (int side = 0; hands && side < spec->side_count; side++) {
        for (int kind = 0; kind < spec->kind_count; kind++)
            hands[side * kinds + kind] = *position_hand(&match->game->layout, match->now.pos, side, kind);
        if (hidden && hidden->hand_sizes[side] == UNKNOWN_SIZE)
            scene->unknown_hands |= 1U << side;
        else if (hidden && hidden->hand_sizes[side] && kinds > spec->kind_count)
            hands[side * kinds + unknown_kind(spec, false)] = hidden->hand_sizes[side];
    }
    scene->hands = hands;
}

/* What stood on each spot of the fog when it was last in sight, unless that was the viewer's own. */
void add_fog(Arena *arena, const Match *match, Scene *scene) {
    const Layout *layout = &match->game->layout;
    const Sight *now = match->viewers ? match_sight(match, match->state.ply) : NULL;
    ScenePiece *last_seen =
        now && now->concealment.lacks_pieces ? ARENA_NEW(arena, ScenePiece, match->spec->board->size) : NULL;
    if (!last_seen) return;
    int viewer = parlor_match_viewer(match);
    unsigned own = viewer < 0 ? 0 : game_team_of(match->game, viewer);
    Word open[MAX_WORDS], in_sight[MAX_WORDS];
    set_copy(open, now->fog, layout->words);
    for (int spot = 0; spot < match->spec->board->size; spot++) last_seen[spot].kind = NO_KIND;
    for (int ply = match->state.ply - 1; ply >= 0 && !set_is_empty(open, layout->words); ply--) {
        const Sight *then = match_sight(match, ply);
        set_subtract(in_sight, open, then->fog, layout->words);
        set_intersect(open, open, then->fog, layout->words);
        FOR_EACH_SPOT (spot, in_sight, layout->words) {
            int id = position_top(layout, then->pos, spot);
            const Piece *piece = id == NO_PIECE ? NULL : position_piece(layout, then->pos, id);
            if (piece && (piece_owner(layout, piece) < 0 || !(own >> piece->side & 1)))
                last_seen[spot] = (ScenePiece){piece->side, piece->kind, .id = NO_PIECE};
        }
    }
    scene->fog = now->fog;
    scene->last_seen = last_seen;
}
