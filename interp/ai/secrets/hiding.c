#include "ai/secrets/hiding.h"

#include "base/nth.h"

enum { NEAR_DRAWS = 4 };

int draw_spot(Evidence *evidence, const Word *spots) {
    int words = evidence->layout->words, count = set_count(spots, words);
    return count ? set_nth(spots, words, evidence_random(evidence, count), false) : NO_SPOT;
}

double squared_distance(const Board *board, int a, int b) {
    double x = board->places[a].x - board->places[b].x, y = board->places[a].y - board->places[b].y;
    return x * x + y * y;
}

int draw_hiding_place(Evidence *evidence, const Position *pos, const Word *fog, int spot) {
    const Layout *layout = evidence->layout;
    Word free[MAX_WORDS];
    set_subtract(free, fog, position_plane(layout, pos, PLANE_OCCUPIED), layout->words);
    int best = draw_spot(evidence, free);
    for (int i = 1; best != NO_SPOT && i < NEAR_DRAWS; i++) {
        int other = draw_spot(evidence, free);
        if (squared_distance(evidence->game->board, other, spot) <
            squared_distance(evidence->game->board, best, spot))
            best = other;
    }
    return best;
}

bool is_unreachable(Evidence *evidence, const Position *pos) {
    Game *game = evidence->game;
    RuleList forbids = game->forbids[pos->phase];
    int sides = game->spec->side_count;
    bool is_barred = false;
    game_enter(game);
    for (int i = 0; i < forbids.count && !is_barred; i++) {
        Viewpoint view = {game, pos, (pos->turn + sides - 1) % sides, forbids.rules[i]};
        const Rule *rule = &game->rules[view.rule];
        const Conditions *leaving = &rule->conditions[STAGE_LEAVING];
        is_barred = leaving->count && !rule->covers;
        for (Stage stage = 0; stage < STAGE_LEAVING; stage++) is_barred &= !rule->conditions[stage].count;
        for (const Condition *each = leaving->items; is_barred && each < leaving->items + leaving->count;
             each++)
            is_barred = !each->set->reads_move && expr_holds(&view, each->set);
    }
    is_barred |= game_forgive(game);
    game_leave(game);
    return is_barred;
}
