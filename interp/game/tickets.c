#include "game/tickets.h"

#include "base/grow.h"
#include "game/listing.h"

enum { LOTS_AT_A_TIME = 1024 };

bool grow_lots(Game *game, int needed) {
    return GROW(game->lots, game->lot_capacity, needed + LOTS_AT_A_TIME) || game_out_of_memory(game);
}

void sell_listed(Draw *draw) {
    Game *game = draw->view.game;
    MoveList *list = &game->listed;
    uint8_t rule = (uint8_t)draw->view.rule;
    int first = list->count;
    if (generate_moves(game, draw->view.pos, (RuleList){&rule, 1}, &(MoveFilter){0}, list))
        listing_merge(game, list, first);
    add_lot(draw, SALE_LISTED, (uint64_t)(list->count - first))->by = first;
}

void sell_routed(Draw *draw, const Word *from) {
    const Game *game = draw->view.game;
    uint8_t numbers[MAX_DICE];
    int count = dice_numbers_left(draw->view.pos, numbers);
    FOR_EACH_SPOT (spot, from, game->words)
        for (int i = 0; i < count; i++) {
            Lot *lot = add_lot(draw, SALE_ROUTED, game->walks[numbers[i] * game->board->size + spot]);
            lot->from = (Spot)spot;
            lot->die = numbers[i];
        }
}

void sell_chained(Draw *draw, const Rule *rule, const RulePlan *plan) {
    int words = draw->view.game->words;
    const Word *sets = landing_sets(draw, plan, words);
    Spot landings[MAX_SPOTS];
    FOR_EACH_SPOT (spot, sets, words) {
        Journey journey = journey_begin(&draw->view, &rule->movement, spot, 0);
        int count = journey_landings(&draw->view, &journey, sets + words, sets + 2 * words, landings);
        for (int i = 0; i < count && game_spend(&draw->view, 8); i++) {
            Lot *lot = add_lot(draw, SALE_CHAINED, (uint64_t)plan->continuations);
            lot->from = (Spot)spot;
            lot->to = landings[i];
        }
    }
}
