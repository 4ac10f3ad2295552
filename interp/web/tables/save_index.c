#include "tables/save_index.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "paths.h"
#include "tables/discretion.h"

/* A summary needs a replay, so it is cached until its file or its rules change. */
struct SavedGame {
    char *id, *path;
    struct timespec changed;
    FileWatch watch;
    bool is_read;
    json_t *summary; /* NULL if the file is not a saved game */
};

static void forget_summary(SavedGame *game) {
    watch_free(&game->watch);
    json_decref(game->summary);
    *game = (SavedGame){.id = game->id, .path = game->path, .changed = game->changed};
}

void save_list_free(SaveList *saved) {
    for (SavedGame *game = saved->games; game && game < saved->games + saved->count; game++) {
        forget_summary(game);
        free(game->id);
        free(game->path);
    }
    free(saved->games);
    *saved = (SaveList){0};
}

static int newest_first(const void *a, const void *b) {
    const SavedGame *first = a, *second = b;
    if (first->changed.tv_sec != second->changed.tv_sec)
        return first->changed.tv_sec < second->changed.tv_sec ? 1 : -1;
    if (first->changed.tv_nsec != second->changed.tv_nsec)
        return first->changed.tv_nsec < second->changed.tv_nsec ? 1 : -1;
    return strcmp(second->path, first->path);
}

/* No two files may share an id, or the wrong one could be removed. So only the usual ending is left off, and
 * a name that is not UTF-8 is escaped. */
char *id_of_save(const char *name) {
    const char *ending = strrchr(name, '.');
    bool is_usual = ending && strcmp(ending, ".yaml") == 0 && ending > name;
    AUTO_FREE char *stem = formatted("%.*s", (int)(is_usual ? (size_t)(ending - name) : strlen(name)), name);
    const char *id = is_usual && path_is_yaml(stem) ? name : stem;
    json_auto_t *text = json_string(id);
    if (text) return formatted("%s", id);
    AUTO_STRINGS bytes = {0};
    for (const char *at = name; *at; at++)
        strings_add(&bytes, *at & 0x80 ? "%%%02X" : "%c", (unsigned char)*at);
    return strings_join(&bytes, "", "");
}

/* An empty file is one that a terminal has claimed and not yet written. */
static SaveList scan(const char *folder) {
    AUTO_STRINGS names = {0};
    DIR *entries = folder ? opendir(folder) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        if (entry->d_name[0] != '.' && path_is_yaml(entry->d_name)) strings_add(&names, "%s", entry->d_name);
    if (entries) closedir(entries);
    SaveList saved = {allocated(calloc((size_t)names.count + 1, sizeof *saved.games)), 0, 0};
    for (int i = 0; i < names.count; i++) {
        char *name = names.items[i], *path = path_join(folder, name);
        struct stat status;
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size)
            saved.games[saved.count++] =
                (SavedGame){.id = id_of_save(name), .path = path, .changed = status.st_mtim};
        else
            free(path);
    }
    qsort(saved.games, (size_t)saved.count, sizeof *saved.games, newest_first);
    return saved;
}

char *find_saved_game(const char *folder, const char *id) {
    SaveList saved = scan(folder);
    char *path = NULL;
    for (int i = 0; !path && i < saved.count; i++)
        if (strcmp(saved.games[i].id, id) == 0) path = formatted("%s", saved.games[i].path);
    save_list_free(&saved);
    return path;
}

static json_t *summarise(parlor_match *match) {
    const parlor_state *state = parlor_match_state(match);
    int ply = public_ply(match);
    bool is_secret = is_secret_in_progress(match);
    const char *status = state->turn == PARLOR_NOBODY ? "finished"
                         : state->ply || is_secret    ? "unfinished"
                                                      : "unbegun";
    return json_pack("{ss so ss ss si so*}", "name", parlor_match_game(match)->name, "title",
                     lenient_string(parlor_match_name(match)), "status", status, "headline",
                     public_state(match)->headline, "ply", ply, "counts_turns",
                     is_secret ? json_true() : NULL);
}

static const char *why_broken(const char *path, const parlor_report *report) {
    AUTO_REPORT *unused = new_report();
    AUTO_MATCH *part = parlor_match_salvage(path, unused);
    return part && is_secret_in_progress(part) ? REFUSES_SECRET_MOVE : first_error(report);
}

static void read_game(SavedGame *game) {
    AUTO_REPORT *report = new_report();
    watch_add_path(&game->watch, game->path);
    AUTO_MATCH *match = parlor_match_open(game->path, NULL, report);
    watch_add(&game->watch, match, match ? NULL : report);
    game->is_read = true;
    if (!match || parlor_match_is_saved_game(match))
        game->summary = merged(
            json_pack("{so sI}", "id", lenient_string(game->id), "saved", (json_int_t)game->changed.tv_sec),
            match
                ? summarise(match)
                : json_pack("{so sn ss so si}", "name", lenient_string(game->id), "title", "status", "broken",
                            "headline", lenient_string(why_broken(game->path, report)), "ply", 0));
}

static bool has_status(const SavedGame *game, const char *status) {
    return game->summary && strcmp(json_string_value(json_object_get(game->summary, "status")), status) == 0;
}

/* A failure does not name every file that could mend it, so each new reading of the folder tries it again. */
static SaveList rescan(SaveList *known, const char *folder, bool retries_failures) {
    SaveList saved = scan(folder);
    for (SavedGame *game = saved.games; known->count && game < saved.games + saved.count; game++) {
        SavedGame *old = bsearch(game, known->games, (size_t)known->count, sizeof *game, newest_first);
        if (!old || !old->is_read || watch_changed(&old->watch)) continue;
        if (retries_failures && has_status(old, "broken")) continue;
        SavedGame unread = *game;
        *game = *old;
        *old = unread;
    }
    save_list_free(known);
    return saved;
}

json_t *save_index_as_json(SaveIndex *index, const ServerConfig *config, bool all, Deadline deadline) {
    json_t *games = json_array();
    pthread_mutex_lock(&index->lock);
    SaveList *list = &index->list;
    *list = rescan(list, config->folder, !list->unread);
    bool has_time = true;
    for (SavedGame *game = list->games; game < list->games + list->count; game++) {
        if (!game->is_read && has_time) {
            read_game(game);
            has_time = monotonic_milliseconds() < deadline && !config->closing;
        }
        list->unread += !game->is_read;
        if (all ? game->summary != NULL : has_status(game, "unfinished"))
            append_json(games, json_deep_copy(game->summary));
    }
    int unread = list->unread;
    pthread_mutex_unlock(&index->lock);
    return json_pack("{so si}", "games", games, "unread", unread);
}
