#include "tables/registry.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "paths.h"
#include "saves.h"
#include "tables/discretion.h"

enum { IDLE_SECONDS = 600, IDLE_SECONDS_WHEN_FULL = 60 };

void registry_init(Registry *registry) {
    registry->capacity = registry->config.sharing ? MOST_SHARED_TABLES : MOST_TABLES;
    registry->config.folder = state_folder();
    studio_init(&registry->studio);
    registry->config.learner = learner_new(registry->config.knowledge, &registry->config.effort);
    if (pthread_mutex_init(&registry->lock, NULL) != 0 ||
        pthread_mutex_init(&registry->saves.lock, NULL) != 0 ||
        pthread_mutex_init(&registry->catalog.lock, NULL) != 0)
        out_of_memory();
}

void registry_free(Registry *registry) {
    for (int i = 0; i < registry->capacity; i++)
        if (registry->entries[i].table) table_free(registry->entries[i].table);
    pthread_mutex_destroy(&registry->lock);
    pthread_mutex_destroy(&registry->saves.lock);
    pthread_mutex_destroy(&registry->catalog.lock);
    save_list_free(&registry->saves.list);
    game_catalog_free(&registry->catalog);
    studio_free(&registry->studio);
    learner_free(registry->config.learner);
    free(registry->home);
    free(registry->config.folder);
}

void registry_shut_down(Registry *registry) {
    registry->config.closing = true;
    for (bool busy = true; busy;) {
        busy = false;
        pthread_mutex_lock(&registry->lock);
        for (const RegistryEntry *entry = registry->entries; entry < registry->entries + registry->capacity;
             entry++) {
            if (!entry->users) continue;
            busy = true;
            if (pthread_mutex_trylock(&entry->table->lock) != 0) continue;
            table_notify(entry->table);
            pthread_mutex_unlock(&entry->table->lock);
        }
        pthread_mutex_unlock(&registry->lock);
        if (busy) nanosleep(&(struct timespec){.tv_nsec = 10L * 1000 * 1000}, NULL);
    }
}

/* This and make_room need the registry's lock. */
static Table *hold(Registry *registry, const char *id) {
    for (RegistryEntry *entry = registry->entries; entry < registry->entries + registry->capacity; entry++)
        if (entry->table && !entry->table->removed && strcmp(entry->table->id, id) == 0) {
            entry->users++;
            return entry->table;
        }
    return NULL;
}

/* A table without users can be read without its lock. */
static bool can_close(const RegistryEntry *entry, int idle_seconds) {
    if (!entry->table || entry->users) return false;
    const Room *room = entry->table->room;
    bool room_needs_it = room && (room->save_error || room->has_other_files || room->clock.running >= 0 ||
                                  room->proposal.kind == PROPOSES_RULES);
    return entry->table->removed || (!entry->pinned && !entry->table->save_error && !room_needs_it &&
                                     (monotonic_milliseconds() - entry->last_used) / 1000 >= idle_seconds);
}

static RegistryEntry *make_room(Registry *registry, int idle_seconds) {
    RegistryEntry *free_entry = NULL;
    for (RegistryEntry *entry = registry->entries; entry < registry->entries + registry->capacity; entry++) {
        if (can_close(entry, idle_seconds)) {
            table_free(entry->table);
            entry->table = NULL;
        }
        if (!entry->table && !free_entry) free_entry = entry;
    }
    return free_entry;
}

/* Returns the table that is now held under that id, having freed this one if it is another. */
static Table *insert(Registry *registry, Table *table, bool pinned) {
    pthread_mutex_lock(&registry->lock);
    Table *held = hold(registry, table->id);
    RegistryEntry *entry = held ? NULL : make_room(registry, IDLE_SECONDS);
    if (!held && !entry) entry = make_room(registry, IDLE_SECONDS_WHEN_FULL);
    if (entry) *entry = (RegistryEntry){held = table, 1, 0, pinned};
    pthread_mutex_unlock(&registry->lock);
    if (held != table) table_free(table);
    return held;
}

void registry_release(Registry *registry, Table *table) {
    pthread_mutex_lock(&registry->lock);
    RegistryEntry *entry = registry->entries;
    while (entry->table != table) entry++;
    assert(entry->users > 0);
    entry->users--;
    entry->last_used = monotonic_milliseconds();
    pthread_mutex_unlock(&registry->lock);
}

Reply reply_too_many_tables(const Registry *registry) {
    return reply_error(HTTP_TOO_MANY,
                       "the limit of %d open games is reached; one closes after a minute without use",
                       registry->capacity);
}

Table *registry_add(Registry *registry, parlor_match *match, const Strings *players) {
    char *id = new_save_id(match), *path = save_path(registry->config.folder, id);
    Table *table = insert(registry, table_new(id, path, match, players, &registry->config), false);
    if (!table) return NULL;
    pthread_mutex_lock(&table->lock);
    table_save(table);
    pthread_mutex_unlock(&table->lock);
    return table;
}

/* A file gets the same id on every run, so that an open page finds its game after a restart. */
static char *id_of_file(const Registry *registry, const char *real) {
    AUTO_FREE char *name = last_name_of(real), *folder = folder_of(real),
                   *state = registry->config.folder ? realpath(registry->config.folder, NULL) : NULL;
    uint32_t hash = 0;
    for (const char *at = real; *at; at++) hash = hash * 31 + (unsigned char)*at;
    int stem = path_stem_length(name);
    return state && strcmp(folder, state) == 0 ? id_of_save(name)
                                               : formatted("%.*s-%08x", stem, name, (unsigned)hash);
}

Table *registry_resume(Registry *registry, parlor_match *match, const Strings *players, const char *path) {
    char *real = realpath(path, NULL);
    if (!real) return registry_add(registry, match, players);
    char *id = id_of_file(registry, real);
    /* After a rematch, the table that once had this file has another, and keeps the id. */
    for (bool is_taken = true; is_taken;) {
        AUTO_FREE char *other = room_find_save(registry->config.sharing, id),
                       *other_real = other ? realpath(other, NULL) : NULL;
        is_taken = other_real && strcmp(other_real, real) != 0;
        AUTO_FREE char *taken = is_taken ? id : NULL;
        if (is_taken) id = formatted("%s-again", taken);
    }
    return insert(registry, table_new(id, real, match, players, &registry->config), true);
}

/* The reply has `can_cut` if all that is wrong is a move that the rules refuse. */
static Reply reply_broken_save(const char *path, const parlor_report *report) {
    AUTO_REPORT *unused = new_report();
    AUTO_MATCH *part = parlor_match_salvage(path, unused);
    if (part && is_secret_in_progress(part))
        return reply_error_with(HTTP_REFUSED, REFUSES_SECRET_MOVE,
                                json_pack("{s[] sb}", "problems", "can_cut", true));
    return reply_error_with(
        HTTP_REFUSED, first_error(report),
        json_pack("{so sb}", "problems", report_as_json(report), "can_cut", part != NULL));
}

static Table *reopen(Registry *registry, const char *id, char *path, Reply *error_reply) {
    AUTO_REPORT *report = new_report();
    parlor_match *match = parlor_match_open(path, NULL, report);
    if (!match || !parlor_match_is_saved_game(match)) {
        *error_reply = match ? reply_error(HTTP_NOT_FOUND, "that file is not a saved game")
                             : reply_broken_save(path, report);
        parlor_match_free(match);
        free(path);
        return NULL;
    }
    Table *table = table_new(formatted("%s", id), path, match, &(Strings){0}, &registry->config);
    table_set_file_problems(table, report);
    table = insert(registry, table, false);
    if (!table) *error_reply = reply_too_many_tables(registry);
    return table;
}

Table *registry_hold(Registry *registry, const char *id) {
    pthread_mutex_lock(&registry->lock);
    Table *table = hold(registry, id);
    pthread_mutex_unlock(&registry->lock);
    return table;
}

Table *registry_lock_table(Registry *registry, const char *id, Reply *error_reply) {
    Table *table = registry_hold(registry, id);
    char *path = table ? NULL : room_find_save(registry->config.sharing, id);
    if (!table && !path) path = find_saved_game(registry->config.folder, id);
    if (!table && !path) *error_reply = reply_error(HTTP_NOT_FOUND, "there is no such game, open or saved");
    if (path) table = reopen(registry, id, path, error_reply);
    if (table) pthread_mutex_lock(&table->lock);
    return table;
}

void registry_unlock_table(Registry *registry, Table *table) {
    pthread_mutex_unlock(&table->lock);
    registry_release(registry, table);
}
