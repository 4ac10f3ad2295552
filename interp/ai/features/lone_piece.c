#include "ai/features/lone_piece.h"

#include "game/state/stacks.h"

static void add_landings(const Viewpoint *view, const Rule *rule, int spot, Word *reached) {
    Word sets[3][MAX_WORDS] = {{0}};
    const Word *all = view->game->board->all;
    for (Stage stage = STAGE_FROM; stage <= STAGE_ONTO; stage++) {
        Word scratch[MAX_WORDS], *set = sets[stage - STAGE_FROM];
        set_copy(set, all, view->game->words);
        for (int i = 0; i < rule->conditions[stage].count; i++) {
            const Expr *condition = rule->conditions[stage].items[i].set;
            if (set_is_plain(condition))
                set_intersect(set, set, expr_spots(view, condition, scratch), view->game->words);
        }
        if (stage == STAGE_FROM ? !set_has(set, spot)
                                : stage == STAGE_ONTO && set_is_empty(set, view->game->words))
            return;
    }
    Spot landings[MAX_SPOTS];
    Journey journey = journey_begin(view, &rule->movement, spot, 0);
    int count = journey_landings(view, &journey, sets[1], sets[2], landings);
    for (int i = 0; i < count; i++) set_add(reached, landings[i]);
}

void lone_piece_landings(Game *game, Position *pos, LonePiece piece, int spot, Word *reached) {
    set_clear(reached, game->words);
    /* Rules that are so slow get no more of the budget. */
    if (game->budget.left < MAX_WORK / 2) return;
    position_reset(&game->layout, pos);
    int id = position_put(&game->layout, pos, piece.side, piece.kind, spot);
    if (piece.mark >= 0) position_set(&game->layout, pos, piece.mark, id, 1);
    for (const Rule *rule = game->rules; rule < game->rules + game->rule_count; rule++)
        if (rule_moves_freely(rule) && rule->movement.type != MOVEMENT_FLY && !rule->stays &&
            !rule->conditions[STAGE_WHEN].count)
            add_landings(&(Viewpoint){game, pos, piece.side, NO_RULE}, rule, spot, reached);
}
