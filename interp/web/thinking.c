/* The computer's turn, taken on a twin of the match so that the table stays free meanwhile. */
#include "table.h"

/* A twin that is only behind catches up; any other is made anew. */
static bool update_twin(Table *table, parlor_report *report) {
    int ply = parlor_match_state(table->match)->ply;
    bool follows = table->twin && table->twin_line == table->line;
    while (follows && parlor_match_state(table->twin)->ply < ply) {
        const char *move = parlor_match_past_move(table->match, parlor_match_state(table->twin)->ply)->text;
        follows = parlor_match_play(table->twin, move, report) == PARLOR_PLAYED;
    }
    if (follows) return true;
    parlor_match_free(table->twin);
    table->twin = parlor_match_copy(table->match, report);
    table->twin_line = table->line;
    return table->twin != NULL;
}

int table_think(Table *table, Player player, parlor_report *report) {
    json_int_t version = table->version;
    if (player.kind == PLAYER_RANDOM) return computer_choose_at_random(&table->computer, table->match);
    while (table->thinker && table->version == version) {
        if (table->thinking_of != version) parlor_player_hurry(table->thinker);
        table_pause(table);
    }
    if (table->version != version || table->house->closing || !update_twin(table, report)) return -1;
    parlor_player *thinker = table->thinker =
        computer_player(&table->computer, player.level, table->twin, report);
    if (!thinker) return -1;
    table->thinking_of = version;
    parlor_match *twin = table->twin;
    pthread_mutex_unlock(&table->lock);
    int index = parlor_player_choose(thinker, twin, report);
    pthread_mutex_lock(&table->lock);
    table->thinker = NULL;
    pthread_cond_broadcast(&table->changed);
    return table->version == version && !table->house->closing ? index : -1;
}
