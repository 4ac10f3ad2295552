/* Counting the legal moves, and picking one at random. */
#include "game/game.h"

bool game_count_moves(Game *game, const Position *pos, int *count) {
    bool listed = game_list_moves(game, pos, &game->listed);
    *count = game->listed.count;
    return listed;
}

bool game_pick_move(Game *game, const Position *pos, Random *random, Pick *pick) {
    const MoveList *list = &game->listed;
    if (!game_list_moves(game, pos, &game->listed)) return false;
    *pick = (Pick){
        .over = list->count == 0, .chance = list->chance, .winners = list->winners, .count = list->count};
    if (pick->over) return true;
    int index = list->chance ? game_draw(game, pos, list, random_next(random))
                             : (int)random_below(random, (uint64_t)list->count);
    if (index >= 0) pick->move = list->moves[index];
    return index >= 0;
}
