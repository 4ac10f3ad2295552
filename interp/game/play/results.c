#include "game/play/results.h"

#include <math.h>

#include "game/play/conditions.h"

static double count_for(const Viewpoint *view, const Rule *rule) {
    const Layout *layout = &view->game->layout;
    Word scratch[MAX_WORDS];
    uint16_t ids[MAX_PIECES];
    HookCall call = {.wanted = ANSWER_NUMBER};
    switch (rule->counting) {
    case COUNT_ONCE: break;
    case COUNT_SPOTS: return set_count(expr_spots(view, rule->spots, scratch), layout->words);
    case COUNT_PIECES: return expr_pieces(view, rule->spots, false, ids);
    case COUNT_VARIABLE:
        return position_get(layout, view->pos, rule->variable,
                            layout->variables[rule->variable].scope == PER_SIDE ? view->side : 0);
    case COUNT_HOOK: return game_ask(view, rule->score, &call) ? call.number : 0;
    }
    return 1;
}

bool game_score(Game *game, const Position *pos, int side, double *points) {
    game_enter(game);
    *points = 0;
    for (int i = 0; i < game->scores.count; i++) {
        Viewpoint view = {game, pos, side, game->scores.rules[i]};
        const Rule *rule = &game->rules[view.rule];
        if (!game->asking[view.rule] && rule_in_phase(rule, pos) && conditions_hold_now(&view))
            *points += rule->points * count_for(&view, rule);
    }
    return game_leave(game);
}

bool game_measure(Game *game, const Position *pos, int measure, int side, double *value) {
    game_enter(game);
    Viewpoint view = {game, pos, side, measure};
    const Rule *rule = &game->rules[measure];
    *value = rule_in_phase(rule, pos) && conditions_hold_now(&view) ? count_for(&view, rule) : NAN;
    return game_leave(game);
}

/* The sides whose team has some side still in the game. */
static unsigned sides_in_contention(const Game *game, const Position *pos) {
    unsigned sides = 0;
    for (int side = 0; side < game->spec->side_count; side++)
        if (!(pos->withdrawn >> side & 1)) sides |= game_team_of(game, side);
    return sides;
}

static unsigned sides_in_place(const Game *game, const Position *pos, int place) {
    unsigned sides = 0;
    for (int side = 0; side < game->spec->side_count; side++)
        sides |= (unsigned)(pos->places[side] == place) << side;
    return sides;
}

static int free_place(const Game *game, const Position *pos, bool best) {
    int place = best ? 1 : game->spec->team_count;
    while (place > 0 && sides_in_place(game, pos, place)) place += best ? 1 : -1;
    return place;
}

void results_place_team(const Game *game, Position *pos, int side, bool has_finished) {
    unsigned team = game_team_of(game, side);
    if (team & ~pos->withdrawn || pos->places[side]) return;
    int place = free_place(game, pos, has_finished);
    for (; team; team &= team - 1) pos->places[__builtin_ctz(team)] = (uint8_t)place;
}

/* Ends the game. The teams that are still in it take the free places in the order of their merits. */
static void rank_teams(const Game *game, Position *pos, const double merits[MAX_SIDES]) {
    const Spec *spec = game->spec;
    unsigned contenders = sides_in_contention(game, pos), teams = 0;
    int best = free_place(game, pos, true);
    bool is_tie = true;
    for (unsigned rest = contenders; rest; rest &= rest - 1)
        teams |= 1U << spec->sides[__builtin_ctz(rest)].team;
    for (; contenders; contenders &= contenders - 1) {
        int side = __builtin_ctz(contenders), place = best;
        for (unsigned rest = teams; rest; rest &= rest - 1)
            place += merits[__builtin_ctz(rest)] > merits[spec->sides[side].team];
        pos->places[side] = (uint8_t)place;
        is_tie &= place == best;
    }
    pos->over = true;
    pos->winners = is_tie && best == 1 && teams & (teams - 1) ? 0 : (uint8_t)sides_in_place(game, pos, 1);
}

/* A team that has left cannot win, so a result that only it would gain from is no result. */
void end_game(Play *play, const Effect *effect) {
    const Game *game = play->game;
    Position *pos = play->pos;
    unsigned named = effect->sides[play->side],
             winners = pos->withdrawn ? named & sides_in_contention(game, pos) : named;
    if (pos->over || (named && !winners) || game->footing == ON_VIEW) return;
    bool has_first = pos->withdrawn && sides_in_place(game, pos, 1);
    if (game->gives_places || has_first) {
        double merits[MAX_SIDES] = {0};
        for (unsigned rest = winners; rest; rest &= rest - 1)
            merits[game->spec->sides[__builtin_ctz(rest)].team] = 1;
        rank_teams(game, pos, merits);
    }
    pos->over = true;
    if (!has_first) pos->winners = (uint8_t)winners;
}

/* The effect's value is 1 if most points win, and -1 if fewest do. */
void compare_scores(Play *play, const Effect *effect) {
    Game *game = play->game;
    double merits[MAX_SIDES] = {0}, points;
    if (play->pos->over || game->footing == ON_VIEW) return;
    for (int side = 0; side < game->spec->side_count && game_score(game, play->pos, side, &points); side++)
        merits[game->spec->sides[side].team] += effect->value * points;
    rank_teams(game, play->pos, merits);
}

/* The effect's value is 1 for a side that has finished, and 0 for one that drops out. */
void leave_game(Play *play, const Effect *effect) {
    const Game *game = play->game;
    Position *pos = play->pos;
    if (pos->over || pos->withdrawn >> play->side & 1 || game->footing == ON_VIEW) return;
    pos->withdrawn |= (uint8_t)(1U << play->side);
    results_place_team(game, pos, play->side, effect->value);
    play_tell(play, SAID_BY_REFEREE,
              &(Wording){.text = effect->value ? "{side} has finished" : "{side} is out of the game"});
    unsigned contenders = sides_in_contention(game, pos);
    if (contenders &&
        (game->spec->team_count == 1 || contenders != game_team_of(game, __builtin_ctz(contenders))))
        return;
    rank_teams(game, pos, (double[MAX_SIDES]){0});
    if (game->spec->team_count == 1 && !effect->value) pos->winners = 0;
}
