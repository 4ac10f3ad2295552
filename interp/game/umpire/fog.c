/* A rule says which pieces are hidden, and not which spots. So this fills the empty spots with pieces and
 * asks. Those that would be seen are not there, and may have blocked the sight of others, so it asks again
 * without them. */
#include "game/umpire/fog.h"

#include "game/sets/evaluate.h"
#include "game/state/stacks.h"

static bool may_tell_kinds_apart(const Expr *set) {
    return set && (set->type == EXPR_KIND || set->asks || set->has_alias || may_tell_kinds_apart(set->a) ||
                   may_tell_kinds_apart(set->b));
}

static void find_hidden(Game *game, const Position *pos, const Concealment *concealment, Word *hidden) {
    Word scratch[MAX_WORDS];
    set_clear(hidden, game->words);
    for (int viewer = 0; viewer < game->spec->side_count; viewer++)
        for (uint32_t rest = concealment->rules[viewer]; rest; rest &= rest - 1) {
            Viewpoint view = {game, pos, viewer, game->secrets.hides.rules[__builtin_ctz(rest)]};
            const Expr *pieces = game->rules[view.rule].secret->pieces;
            if (pieces) set_unite(hidden, hidden, expr_spots(&view, pieces, scratch), game->words);
        }
    if (game_forgive(game)) set_copy(hidden, game->board->all, game->words);
}

static void add_fog_for(const Viewpoint *view, const Concealment *concealment, int kind, Word *fog) {
    Game *game = view->game;
    int words = game->words;
    Word doubtful[MAX_WORDS], filled[MAX_WORDS], hidden[MAX_WORDS], seen[MAX_WORDS];
    set_subtract(doubtful, game->board->all, position_plane(&game->layout, view->pos, PLANE_OCCUPIED), words);
    while (set_subtract(seen, doubtful, fog, words), !set_is_empty(seen, words)) {
        Scratch *scratch = game_look_ahead(view);
        if (!scratch) return;
        set_clear(filled, words);
        FOR_EACH_SPOT (spot, doubtful, words)
            if (position_put(&game->layout, scratch->pos, view->side, kind, spot) != NO_PIECE)
                set_add(filled, spot);
        find_hidden(game, scratch->pos, concealment, hidden);
        game_look_back(game);
        if (game->failed || set_is_empty(filled, words)) return;
        set_subtract(seen, filled, hidden, words);
        if (set_is_empty(seen, words)) set_unite(fog, fog, filled, words);
        set_subtract(doubtful, doubtful, set_is_empty(seen, words) ? filled : seen, words);
    }
}

bool fog_find(Game *game, const Position *view, const Concealment *concealment, Word *fog) {
    set_clear(fog, game->words);
    if (!concealment->lacks_pieces) return true;
    bool by_kind = false, tried[2] = {false};
    for (int i = 0; i < game->secrets.hides.count; i++)
        by_kind |= may_tell_kinds_apart(hide_rule(game, i)->secret->pieces);
    game_enter(game);
    for (int kind = 0; kind < game->spec->kind_count && !game->failed; kind++) {
        bool neutral = game->layout.neutral[kind];
        for (int side = 0; (by_kind || !tried[neutral]) && side < (neutral ? 1 : game->spec->side_count);
             side++)
            add_fog_for(&(Viewpoint){game, view, side, NO_RULE}, concealment, kind, fog);
        tried[neutral] = true;
    }
    return game_leave(game);
}
