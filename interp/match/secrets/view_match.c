#include "match/secrets/view_match.h"

#include <stdlib.h>

#include "base/grow.h"

Match *view_match_new(const Match *model, unsigned viewers, Report *report) {
    Match *view = match_new_like(model, &(PositionSpec){0}, report);
    if (view) view->viewers = viewers;
    return view;
}

bool view_match_begin(Match *view, const Sight *first) {
    match_truncate_history(view, 0);
    free(view->first_sight);
    return (view->first_sight = sight_clone(&view->game->layout, first)) != NULL;
}

static bool append(Match *view, Ply ply, const Spot *trail, const Sight *sight) {
    const Layout *layout = &view->game->layout;
    ply.key_before = position_repetition_key(layout, match_sight(view, view->state.length)->pos);
    ply.sight = GROW(view->history, view->history_capacity, view->state.length + 1)
                    ? sight_clone(layout, sight)
                    : NULL;
    if (!ply.sight || !ply_keep_texts(&ply, trail)) {
        free(ply.sight);
        return false;
    }
    view->history[view->state.length++] = ply;
    return true;
}

bool view_match_add(Match *view, const Account *account, const Sight *sight) {
    const Move *move = &account->move;
    bool is_skip = account->is_seen && move->first.rule == SKIP_RULE && move->first.to == NO_SPOT &&
                   move_withdraws(move) < 0;
    Ply ply = {.info = {.text = text_string(&account->text),
                        .story = text_string(&account->story->text),
                        .side = account->side,
                        .automatic = account->side == PARLOR_CHANCE || is_skip,
                        .failed = account->has_failed,
                        .unseen = !account->is_seen},
               .move = *move};
    Spot trail[MAX_SPOTS];
    const Position *before = match_sight(view, view->state.length)->pos;
    bool has_waited = account->side >= 0 && sight->pos->sealed >> account->side & 1;
    if (!account->has_failed && !has_waited)
        ply.trail_length = find_trail(view->game, before, NULL, move, trail);
    game_forgive(view->game);
    return !view->game->faults.out_of_memory && append(view, ply, trail, sight);
}

static bool take_choices(Match *view, const MoveList *choices) {
    MoveList *legal = &view->now.legal;
    int count = choices ? choices->count : 0;
    *legal = (MoveList){.moves = legal->moves, .capacity = legal->capacity};
    view->state.move_count = 0;
    if (!GROW(legal->moves, legal->capacity, count)) return game_out_of_memory(view->game);
    if (count) memcpy(legal->moves, choices->moves, (size_t)count * sizeof *legal->moves);
    legal->count = count;
    legal->is_told = choices && choices->is_told;
    return snapshot_write_moves(view->game, &view->now);
}

bool view_match_settle(Match *view, const parlor_state *state, const MoveList *choices, Report *report) {
    Game *game = view->game;
    int length = view->state.length;
    const Sight *sight = match_sight(view, length);
    position_copy(&game->layout, view->now.pos, sight->pos);
    view->now.pos->ply = (uint32_t)length;
    game->footing = conceals_anything(&sight->concealment) ? ON_VIEW : ON_TRUTH;
    if (!take_choices(view, choices)) return match_fail(view, report);
    text_clear(&view->headline);
    text_add(&view->headline, state->headline);
    view->state = *state;
    view->state.ply = view->state.length = length;
    view->state.move_count = view->now.legal.count;
    view->state.must_skip = choices && state->must_skip;
    view->state.hash = position_hash(&game->layout, sight->pos);
    view->state.headline = text_string(&view->headline);
    for (int side = 0; state->turn != PARLOR_NOBODY && state->has_scores && side < view->spec->side_count;
         side++)
        if (!game_score(game, view->now.pos, side, &view->state.scores[side]) && game_forgive(game))
            view->state.scores[side] = 0;
    return !game->faults.out_of_memory || match_fail(view, report);
}

Match *match_copy_view(const Match *view, Report *report) {
    Match *copy = view_match_new(view, view->viewers, report);
    bool has_room = copy && view_match_begin(copy, view->first_sight);
    for (const Ply *ply = view->history; has_room && ply && ply < view->history + view->state.length; ply++)
        has_room = append(copy, *ply, ply->trail, ply->sight);
    if (copy && !has_room) report_out_of_memory(report);
    if (has_room &&
        view_match_settle(copy, &view->state, view->state.move_count ? &view->now.legal : NULL, report))
        return copy;
    parlor_match_free(copy);
    return NULL;
}

int parlor_match_viewer(const parlor_match *match) {
    if (!match->viewers) return PARLOR_UMPIRE;
    return match->viewers & (match->viewers - 1) ? PARLOR_NOBODY : __builtin_ctz(match->viewers);
}

bool parlor_match_conceals(const parlor_match *match) {
    return match->viewers && conceals_anything(&match_sight(match, match->state.ply)->concealment);
}

bool match_needs_truth(const Match *match, const char *action, Report *report) {
    return !match->viewers ||
           report_error(report, NOWHERE,
                        "a view has only what one seat knows, so it cannot be %s; use its match", action);
}

int match_turn_began(const Match *view) {
    int ply = view->state.ply;
    while (ply > 0 && view->history[ply - 1].info.side == view->state.turn) ply--;
    return ply;
}
