/* The computer's search. It has a thread of its own and a copy of the match, so that the table stays
 * unlocked and no request has to last as long as the search. */
#include "tables/table.h"

/* A copy that is only behind catches up; any other is made anew. */
static bool update_search_match(Table *table, parlor_report *report) {
    int ply = parlor_match_state(table->match)->ply;
    bool follows = table->search_match && table->search_history_version == table->history_version;
    while (follows && parlor_match_state(table->search_match)->ply < ply) {
        const char *move =
            parlor_match_past_move(table->match, parlor_match_state(table->search_match)->ply)->text;
        follows = parlor_match_play(table->search_match, move, report) == PARLOR_PLAYED;
    }
    if (follows) return true;
    parlor_match_free(table->search_match);
    table->search_match = parlor_match_copy(table->match, report);
    table->search_history_version = table->history_version;
    return table->search_match != NULL;
}

void table_expect_computer(Table *table) {
    if (table->expected_rules_version == table->rules_version ||
        table_awaits(table, &table->screens[OWNER]) == AWAITS_NOTHING)
        return;
    for (int seat = 0; seat < parlor_match_game(table->match)->seat_count; seat++) {
        if (!uses_knowledge(table->seats[seat])) continue;
        table->expected_rules_version = table->rules_version;
        learner_expect(table->config->learner, table->match);
        return;
    }
}

/* Moves that are limited by nodes can be repeated only with the same knowledge, so then it is named. */
void config_teach(const ServerConfig *config, parlor_match *match) {
    learner_teach(config->learner, match);
    if (config->effort.nodes) {
        AUTO_FREE char *words = knowledge_in_words(parlor_match_knowledge(match)),
                       *note = formatted("for %s, the computer has %s", parlor_match_game(match)->id, words);
        learner_add_note(config->learner, note);
    }
    AUTO_STRINGS notes = learner_take_notes(config->learner);
    for (int i = 0; config->tell && i < notes.count; i++) config->tell(config->tell_owner, notes.items[i]);
}

static void *run_search(void *owner) {
    Table *table = owner;
    BackgroundSearch *search = &table->search;
    parlor_match *match = table->search_match;
    if (search->level != PARLOR_GREEDY) config_teach(table->config, match);
    Hint found = search->advises ? find_hint(search->player, search->level, match, search->report)
                                 : choose_alone(search->player, match, search->report);
    pthread_mutex_lock(&table->lock);
    /* So that the next copy need not find it again. It is refused if the rules have changed meanwhile. */
    parlor_match_set_knowledge(table->match, parlor_match_knowledge(match));
    search->found = found;
    search->player = NULL;
    pthread_cond_broadcast(&table->changed);
    pthread_mutex_unlock(&table->lock);
    return NULL;
}

/* Where sides have secrets, what one has thought must not colour another's moves or hints. */
static Computer *computer_of(Table *table) {
    return &table->computers[parlor_match_has_secrets(table->match) ? parlor_match_state(table->match)->turn
                                                                    : 0];
}

static void begin_search(Table *table, parlor_level level, bool advises) {
    table_clear_search(table);
    parlor_report *report = new_report();
    parlor_player *player = update_search_match(table, report)
                                ? computer_player(computer_of(table), level, table->search_match, report)
                                : NULL;
    table->search = (BackgroundSearch){
        .version = table->version, .level = level, .advises = advises, .player = player, .report = report};
    if (!player) return;
    table->search.has_thread = start_game_thread(&table->search.thread, run_search, table);
    if (table->search.has_thread) return;
    /* With no thread to be had, this one does the work. */
    pthread_mutex_unlock(&table->lock);
    run_search(table);
    pthread_mutex_lock(&table->lock);
}

ComputerMove table_choose_move(Table *table, Player player, bool advises, Deadline deadline) {
    if (player.kind == PLAYER_RANDOM)
        return (ComputerMove){
            .hint = {.count = 1,
                     .moves = {{.move = computer_choose_at_random(computer_of(table), table->match)}}}};
    const BackgroundSearch *search = &table->search;
    for (json_int_t version = table->version; table->version == version && !table->config->closing;) {
        if (!search->player && search->version == version && (search->advises || !advises))
            return (ComputerMove){.hint = search->found,
                                  .failure = search->found.count ? NULL : search->report};
        if (!search->player)
            begin_search(table, player.level, advises);
        else if (!table_wait(table, deadline))
            return (ComputerMove){.pending = true};
    }
    return (ComputerMove){0};
}
