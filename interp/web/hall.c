/* Keeps tables open while they are used, and finds the saved ones again. */
#include "hall.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "paths.h"
#include "saves.h"

enum { IDLE_SECONDS = 600, IDLE_SECONDS_WHEN_FULL = 60 };

void hall_open(Hall *hall) {
    hall->folder = state_folder();
    if (pthread_mutex_init(&hall->lock, NULL) != 0) out_of_memory();
}

void hall_close(Hall *hall) {
    for (int i = 0; i < MOST_TABLES; i++)
        if (hall->places[i].table) table_free(hall->places[i].table);
    pthread_mutex_destroy(&hall->lock);
    parlor_catalog_free(hall->catalog);
    json_decref(hall->own_game);
    free(hall->own_id);
    free(hall->own_path);
    free(hall->home);
    free(hall->folder);
}

void hall_call_time(Hall *hall) {
    hall->house.closing = true;
    for (bool busy = true; busy;) {
        busy = false;
        pthread_mutex_lock(&hall->lock);
        for (const Place *place = hall->places; place < hall->places + MOST_TABLES; place++) {
            if (!place->users) continue;
            busy = true;
            if (pthread_mutex_trylock(&place->table->lock) != 0) continue;
            table_announce(place->table);
            pthread_mutex_unlock(&place->table->lock);
        }
        pthread_mutex_unlock(&hall->lock);
        if (busy) nanosleep(&(struct timespec){.tv_nsec = 10L * 1000 * 1000}, NULL);
    }
}

static time_t seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec;
}

/* These two need the hall's lock. A table without users is safe to look into. */
static Table *hold(Hall *hall, const char *id) {
    for (Place *place = hall->places; place < hall->places + MOST_TABLES; place++)
        if (place->table && strcmp(place->table->id, id) == 0) {
            place->users++;
            return place->table;
        }
    return NULL;
}

static Place *make_room(Hall *hall, time_t idle) {
    Place *free_place = NULL;
    for (Place *place = hall->places; place < hall->places + MOST_TABLES; place++) {
        if (place->table && !place->users && !place->stays && !place->table->unsaved &&
            seconds_now() - place->last_used >= idle) {
            table_free(place->table);
            place->table = NULL;
        }
        if (!place->table && !free_place) free_place = place;
    }
    return free_place;
}

/* Returns the table that is now held under that id, having freed this one if it is another. */
static Table *seat(Hall *hall, Table *table, bool stays) {
    pthread_mutex_lock(&hall->lock);
    Table *held = hold(hall, table->id);
    Place *place = held ? NULL : make_room(hall, IDLE_SECONDS);
    if (!held && !place) place = make_room(hall, IDLE_SECONDS_WHEN_FULL);
    if (place) *place = (Place){held = table, 1, 0, stays};
    pthread_mutex_unlock(&hall->lock);
    if (held != table) table_free(table);
    return held;
}

void hall_release(Hall *hall, Table *table) {
    pthread_mutex_lock(&hall->lock);
    for (Place *place = hall->places; place < hall->places + MOST_TABLES; place++)
        if (place->table == table) *place = (Place){table, place->users - 1, seconds_now(), place->stays};
    pthread_mutex_unlock(&hall->lock);
}

Reply refuse_for_room(void) {
    return reply_error(HTTP_TOO_MANY,
                       "the limit of %d open games is reached; one closes after a minute without use",
                       MOST_TABLES);
}

Table *hall_add(Hall *hall, parlor_match *match, const Strings *players) {
    char *id = formatted("%s-%s-%06x", parlor_match_game(match)->id, save_time().text,
                         (unsigned)(fresh_seed() >> 40));
    char *path = hall->folder ? formatted("%s/%s.yaml", hall->folder, id) : NULL;
    Table *table = seat(hall, table_new(id, path, match, players, &hall->house), false);
    if (!table) return NULL;
    pthread_mutex_lock(&table->lock);
    table_save(table);
    pthread_mutex_unlock(&table->lock);
    return table;
}

/* The same for one file on every run, and the file's own name if the state folder holds it. */
static char *id_of_file(const Hall *hall, const char *real) {
    char *name = last_name_of(real), *folder = folder_of(real),
         *state = hall->folder ? realpath(hall->folder, NULL) : NULL;
    uint32_t hash = 0;
    for (const char *at = real; *at; at++) hash = hash * 31 + (unsigned char)*at;
    int stem = has_yaml_ending(name) ? (int)(strrchr(name, '.') - name) : (int)strlen(name);
    char *id = state && strcmp(folder, state) == 0 ? formatted("%.*s", stem, name)
                                                   : formatted("%.*s-%08x", stem, name, (unsigned)hash);
    free(state);
    free(folder);
    free(name);
    return id;
}

Table *hall_resume(Hall *hall, parlor_match *match, const Strings *players, const char *path) {
    char *real = realpath(path, NULL);
    if (!real) return hall_add(hall, match, players);
    return seat(hall, table_new(id_of_file(hall, real), real, match, players, &hall->house), true);
}

static char *find_saved(const Hall *hall, const char *id) {
    DIR *folder = hall->folder ? opendir(hall->folder) : NULL;
    char *path = NULL;
    size_t length = strlen(id);
    for (const struct dirent *entry; folder && !path && (entry = readdir(folder));)
        if (strncmp(entry->d_name, id, length) == 0 && strcmp(entry->d_name + length, ".yaml") == 0)
            path = path_join(hall->folder, entry->d_name);
    if (folder) closedir(folder);
    return path;
}

static Table *reopen(Hall *hall, const char *id, char *path, Reply *refusal) {
    parlor_report *report = allocated(parlor_report_new());
    parlor_match *match = parlor_match_open(path, NULL, report);
    if (!match || !parlor_match_is_saved_game(match)) {
        *refusal =
            match ? reply_error(HTTP_NOT_FOUND, "that file is not a saved game") : reply_report(report);
        parlor_match_free(match);
        parlor_report_free(report);
        free(path);
        return NULL;
    }
    Table *table = table_new(formatted("%s", id), path, match, &(Strings){0}, &hall->house);
    table_set_news(table, report);
    parlor_report_free(report);
    table = seat(hall, table, false);
    if (!table) *refusal = refuse_for_room();
    return table;
}

Table *hall_find(Hall *hall, const char *id, Reply *refusal) {
    pthread_mutex_lock(&hall->lock);
    Table *table = hold(hall, id);
    pthread_mutex_unlock(&hall->lock);
    char *path = table ? NULL : find_saved(hall, id);
    if (path) return reopen(hall, id, path, refusal);
    if (!table) *refusal = reply_error(HTTP_NOT_FOUND, "there is no such game, open or saved");
    return table;
}
