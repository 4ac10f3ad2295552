#include "tables/table.h"

#include <assert.h>
#include <stdlib.h>

#include "saves.h"

Table *table_new(char *id, char *path, parlor_match *match, const Strings *players, ServerConfig *config) {
    json_int_t start = (json_int_t)(fresh_seed() >> 16);
    parlor_effort effort = config->effort;
    effort.seed = new_game_seed(config);
    Table *table = allocated(malloc(sizeof *table));
    *table = (Table){.id = id,
                     .path = path,
                     .config = config,
                     .match = match,
                     .version = start,
                     .history_version = start,
                     .rules_version = start,
                     .file_problems = allocated(json_array()),
                     .rule_errors = allocated(json_array())};
    for (int side = 0; side < PARLOR_MAX_SIDES; side++, effort.seed++)
        table->computers[side] = computer_new(effort);
    pthread_condattr_t attributes;
    if (pthread_mutex_init(&table->lock, NULL) != 0 || pthread_condattr_init(&attributes) != 0 ||
        pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC) != 0 ||
        pthread_cond_init(&table->changed, &attributes) != 0)
        out_of_memory();
    pthread_condattr_destroy(&attributes);
    table_seat(table, players);
    table_open_room(table);
    table_open_screens(table);
    table_run_clock(table);
    table_attach_listener(table);
    if (path) watch_add_as_changed(&table->save_watch, path);
    watch_add(&table->rules_watch, match, NULL);
    return table;
}

void table_free(Table *table) {
    pthread_mutex_lock(&table->lock);
    table_stop_search(table);
    table_stop_review(table);
    if (table->room && table->room->clock.running >= 0) table_save_room(table);
    pthread_mutex_unlock(&table->lock);
    for (int side = 0; side < PARLOR_MAX_SIDES; side++) computer_free(&table->computers[side]);
    parlor_match_free(table->search_match);
    parlor_match_free(table->match);
    json_decref(table->file_problems);
    json_decref(table->rule_errors);
    strings_free(&table->player_warnings);
    watch_free(&table->rules_watch);
    watch_free(&table->save_watch);
    json_decref(table->old_line);
    room_free(table->room);
    pthread_cond_destroy(&table->changed);
    pthread_mutex_destroy(&table->lock);
    free(table->save_error);
    free(table->path);
    free(table->id);
    free(table);
}

void table_seat(Table *table, const Strings *names) {
    strings_free(&table->player_warnings);
    table->people = seat_players(table->match, names, NULL, table->seats, &table->player_warnings);
}

void table_seat_person(Table *table, int seat) {
    AUTO_STRINGS names = {0};
    for (int i = 0; i < parlor_match_game(table->match)->seat_count; i++)
        strings_add(&names, "%s", i == seat ? "human" : table->seats[i].name);
    table_seat(table, &names);
    table_save(table);
}

/* What hooks print, and which rules fire, would tell a player what only the umpire knows. */
static void pass_on_event(void *owner, parlor_event event, const char *file, int line, const char *text) {
    const Table *table = owner;
    if (!table_keeps_secrets(table))
        table->config->listener(table->config->listener_owner, event, file, line, text);
}

void table_attach_listener(Table *table) {
    AUTO_REPORT *unused = new_report();
    parlor_match_listen(table->match, table->config->listener ? pass_on_event : NULL, table, false, unused);
}

unsigned table_undo_sides(const Table *table, const Screen *screen) {
    return screen->sides ? screen->sides : table->people ? table->people : ~0U;
}

void table_save(Table *table) {
    if (table->removed) return;
    free(table->save_error);
    table->save_error = save_in_folder(table->match, table->path);
}

void table_set_save_error(Table *table, char *save_error) {
    free(table->save_error);
    table->save_error = save_error;
    table_notify(table);
}

void table_mark_removed(Table *table) {
    table->removed = true;
    table_notify(table);
}

void table_tell(Table *table, unsigned screens) {
    table->version++;
    table_update_screens(table, screens);
    table_run_clock(table);
    table_cancel_stale_search(table);
    pthread_cond_broadcast(&table->changed);
}

void table_notify(Table *table) {
    table_tell(table, ALL_SCREENS);
}

static void save_and_tell(Table *table, unsigned screens) {
    if (table->people && !parlor_match_is_pure_luck(table->match)) table->paused = false;
    json_array_clear(table->rule_errors);
    table_save(table);
    table_tell(table, screens);
    if (table->room && table->room->clock.total) table_save_room(table);
}

void table_changed(Table *table, bool rewound) {
    table->history_version += rewound;
    /* After a resignation, for one, an undo would not be the one that was asked for. */
    if (table->room && table->room->proposal.kind == PROPOSES_UNDO) room_drop_proposal(table->room);
    save_and_tell(table, ALL_SCREENS);
}

void table_moved(Table *table, const Glimpses *before, const Screen *mover) {
    unsigned told = table_screens_told(table, before) | (mover ? 1U << mover->number : 0);
    if (told)
        save_and_tell(table, table_note_move(table, told, mover != NULL));
    else
        table_tell(table, 0);
}

void table_tell_owner(const Table *table, const parlor_report *report) {
    if (!table->config->tell || !(table_keeps_secrets(table) || table->room)) return;
    for (int i = 0; i < parlor_report_count(report); i++) {
        const parlor_diagnostic *problem = parlor_report_get(report, i);
        if (problem->severity != PARLOR_ERROR) continue;
        AUTO_FREE char *note = problem->file
                                   ? formatted("%s:%d: %s", problem->file, problem->line, problem->message)
                                   : formatted("%s", problem->message);
        table->config->tell(table->config->tell_owner, note);
    }
}

void table_halt(Table *table, const parlor_report *why) {
    table_tell_owner(table, why);
    json_decref(table->rule_errors);
    table->rule_errors = allocated(report_as_json(why));
    table_notify(table);
}

void table_restore(Table *table, const parlor_state *earlier) {
    AUTO_REPORT *report = new_report();
    if (parlor_match_state(table->match)->ply != earlier->ply &&
        !parlor_match_seek(table->match, earlier->ply, report)) {
        table->history_version++;
        table_halt(table, report);
    } else if (earlier->resigned >= 0) {
        parlor_match_resign(table->match, earlier->resigned, report);
    }
}

void table_set_file_problems(Table *table, const parlor_report *report) {
    table_tell_owner(table, report);
    json_decref(table->file_problems);
    table->file_problems = allocated(report_as_json(report));
}

bool table_wait(Table *table, Deadline deadline) {
    enum { POLL = 150, SHARED_POLL = 500 }; /* milliseconds; hundreds of guests may be waiting at once */
    /* A search misses a call to hurry that comes just before it begins. */
    table_cancel_stale_search(table);
    if (monotonic_milliseconds() >= deadline) return false;
    Deadline soon = monotonic_milliseconds() + (table->room ? SHARED_POLL : POLL),
             until = soon < deadline ? soon : deadline;
    pthread_cond_timedwait(&table->changed, &table->lock,
                           &(struct timespec){.tv_sec = until / 1000, .tv_nsec = until % 1000 * 1000000});
    return true;
}

void table_cancel_stale_search(Table *table) {
    if (table->search.player && table->search.version != table->version)
        parlor_player_hurry(table->search.player);
}

void table_stop_search(Table *table) {
    table->version++;
    while (table->search.player) table_wait(table, NO_DEADLINE);
    table_clear_search(table);
}

void table_clear_search(Table *table) {
    assert(!table->search.player);
    if (table->search.has_thread) pthread_join(table->search.thread, NULL);
    parlor_report_free(table->search.report);
    table->search = (BackgroundSearch){0};
}
