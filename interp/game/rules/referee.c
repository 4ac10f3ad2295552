#include "game/rules/referee.h"

#include <stdlib.h>

void game_init(Game *game, const Spec *spec) {
    game->spec = spec;
    game->board = spec->board;
    game->words = spec->board->words;
    game->focus = NO_PIECE;
    game->secrets.failed_try = game->secrets.seen_by = game->secrets.glimpsed_by = -1;
}

void move_list_free(MoveList *list) {
    free(list->moves);
    *list = (MoveList){0};
}

void game_release(Game *game) {
    for (int i = 0; i < MAX_LOOKAHEAD; i++) {
        free(game->scratch[i].pos);
        move_list_free(&game->scratch[i].list);
    }
    move_list_free(&game->listed);
    move_list_free(&game->secrets.listed);
    free(game->buckets);
    key_history_free(&game->key_history);
    parlor_report_clear(&game->faults);
    parlor_report_clear(&game->secrets.forgiven);
    arena_free(&game->spare_arena);
    arena_free(&game->arena);
}

bool game_fail(Game *game, Location at, const char *format, ...) {
    if (game->failed) return false;
    game->failed = true;
    va_list arguments;
    va_start(arguments, format);
    report_add(&game->faults, PARLOR_ERROR, at, format, arguments);
    va_end(arguments);
    return false;
}

bool game_out_of_memory(Game *game) {
    game->failed = true;
    return report_out_of_memory(&game->faults);
}

bool game_forgive(Game *game) {
    if (!game->failed || game->faults.out_of_memory) return false;
    if (!parlor_report_count(&game->secrets.forgiven)) report_move(&game->secrets.forgiven, &game->faults);
    parlor_report_clear(&game->faults);
    game->failed = false;
    return true;
}

Location game_rule_location(const Game *game, int rule) {
    bool named = rule != NO_RULE && rule != SKIP_RULE;
    if (named) return game->rules[rule].at;
    return game->running.source ? game->running : game->spec->layers[game->spec->layer_count - 1].at;
}

bool game_run_out(const Viewpoint *view) {
    if (view->game->watcher.spent && view->game->budget.left >= 0) {
        view->game->watcher.spent(view->game->watcher.owner, view->rule);
        return !view->game->failed;
    }
    /* A hook that is running is a likelier cause than the rule that it has asked about. */
    return game_fail(view->game,
                     game_rule_location(view->game, view->game->running.source ? NO_RULE : view->rule),
                     "the rules went over the work limit of %d million steps; look for an endless loop, "
                     "shorten the routes or look less far ahead",
                     MAX_WORK / (1000 * 1000));
}

bool game_descend(const Viewpoint *view, int64_t work) {
    Game *game = view->game;
    uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    if (here > game->stack_start) game->stack_start = here;
    if (game->stack_start - here <= MAX_STACK_BYTES) return game_spend(view, work);
    return game_fail(game, game_rule_location(game, view->rule),
                     "sets, effects and hooks are nested past the limit of %d MB of stack; simplify them",
                     MAX_STACK_BYTES / (1024 * 1024));
}

Scratch *game_look_ahead(const Viewpoint *view) {
    Game *game = view->game;
    if (game->lookahead == MAX_LOOKAHEAD) {
        game_fail(game, game_rule_location(game, view->rule),
                  "the look-ahead limit (%d levels) is exceeded; a hook may be asking about its own result",
                  MAX_LOOKAHEAD);
        return NULL;
    }
    if (!game_descend(view, 16 + (int64_t)position_bytes(&game->layout, view->pos) / 64)) return NULL;
    Scratch *scratch = &game->scratch[game->lookahead];
    if (!scratch->pos) scratch->pos = position_new(&game->layout);
    if (!scratch->pos) {
        game_out_of_memory(game);
        return NULL;
    }
    position_copy(&game->layout, scratch->pos, view->pos);
    game->lookahead++;
    return scratch;
}

void game_look_back(Game *game) {
    assert(game->lookahead > 0);
    game->lookahead--;
}

bool game_ask(const Viewpoint *view, Hook hook, HookCall *call) {
    enum { COST_OF_A_CALL = 20 };
    Game *game = view->game;
    assert(hook.function && game->entered);
    if (!game_descend(view, COST_OF_A_CALL)) return false;
    call->pos = view->pos;
    call->side = view->side;
    if (view->rule != NO_RULE) game->asking[view->rule]++;
    Location outer = game->running;
    int focus = game->focus;
    game->running = hook.at;
    game->focus = NO_PIECE;
    int64_t base = game->budget.hooks_spent + game->budget.left + COST_OF_A_CALL;
    if (!game->call_hook(game->script, hook, call)) game->failed = true;
    game->budget.hooks_spent = base - game->budget.left;
    game->running = outer;
    game->focus = focus;
    if (view->rule != NO_RULE) game->asking[view->rule]--;
    return !game->failed;
}

bool game_note_position(Game *game, const Position *pos) {
    return !game->keeps_key_history || game->footing != ON_TRUTH ||
           key_history_set(&game->key_history, (int)pos->ply, position_repetition_key(&game->layout, pos)) ||
           game_out_of_memory(game);
}

bool game_has_occurred(const Viewpoint *view, int times) {
    const Game *game = view->game;
    if (game->footing != ON_TRUTH) return times <= 1;
    uint64_t key = position_repetition_key(&game->layout, view->pos);
    int earlier = key_history_count(&game->key_history, key, (int)view->pos->ply, times - 1);
    game_spend(view, view->pos->piece_slots + earlier / 8);
    return earlier + 1 >= times;
}

uint8_t game_team_of(const Game *game, int side) {
    const SideSpec *sides = game->spec->sides;
    unsigned team = 0;
    for (int other = 0; other < game->spec->side_count; other++)
        if (sides[other].team == sides[side].team) team |= 1U << other;
    return (uint8_t)team;
}

Leg move_next_leg(const Game *game, const Move *move, Leg previous, int index) {
    assert(index >= 1 && index <= move->first.further);
    int code = move->next[index - 1];
    assert(code / MAX_SPOTS < game->rules[previous.rule].continuation_count);
    return (Leg){.from = previous.to,
                 .to = (Spot)(code % MAX_SPOTS),
                 .rule = game->rules[previous.rule].continuations[code / MAX_SPOTS],
                 .kind = previous.kind};
}

bool game_evaluate(Game *game, const Position *pos, int side, double *score) {
    game_enter(game);
    HookCall call = {.wanted = ANSWER_NUMBER};
    game_ask(&(Viewpoint){game, pos, side, NO_RULE}, game->evaluate, &call);
    *score = call.number;
    return game_leave(game);
}
