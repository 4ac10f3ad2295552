/* The games that may be started or taken up again. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "hall.h"
#include "paths.h"

/* The catalog's entry; the hall's lock must be held. */
static const parlor_game_info *find_listed(Hall *hall, const char *id, bool afresh) {
    if (afresh || !hall->catalog) {
        parlor_report *report = allocated(parlor_report_new());
        parlor_catalog_free(hall->catalog);
        hall->catalog = allocated(parlor_catalog_load(report));
        parlor_report_free(report);
    }
    const parlor_game_info *game;
    for (int i = 0; (game = parlor_catalog_get(hall->catalog, i)); i++)
        if (strcmp(game->id, id) == 0) break;
    return game;
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

void offer_own_game(Hall *hall, const parlor_match *match) {
    const parlor_game_info *game = parlor_match_game(match), *listed = find_listed(hall, game->id, false);
    if (listed && is_same_file(listed->file, game->file)) return;
    hall->own_id = formatted(listed ? "%s (yours)" : "%s", game->id);
    hall->own_path = formatted(reads_as_path(game->file) ? "%s" : "./%s", game->file);
    hall->own_game = merged(game_as_json(game), json_pack("{ss sb}", "id", hall->own_id, "own", true));
}

/* A record made on any machine names a user's ruleset by a path, of which only the file's name can count. */
static char *stem_of(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') name--;
    return formatted("%.*s", has_yaml_ending(name) ? (int)(strrchr(name, '.') - name) : (int)strlen(name),
                     name);
}

char *find_offer(Hall *hall, const char *name) {
    char *stem = stem_of(name), *own_stem = hall->own_path ? stem_of(hall->own_path) : NULL;
    bool is_own =
        own_stem && (reads_as_path(name) ? strcmp(stem, own_stem) : strcmp(name, hall->own_id)) == 0;
    pthread_mutex_lock(&hall->lock);
    const parlor_game_info *listed = is_own ? NULL : find_listed(hall, stem, false);
    char *offer = is_own ? formatted("%s", hall->own_path) : listed ? formatted("%s", listed->id) : NULL;
    pthread_mutex_unlock(&hall->lock);
    free(own_stem);
    free(stem);
    return offer;
}

json_t *offers_as_json(Hall *hall) {
    json_t *games = json_array();
    pthread_mutex_lock(&hall->lock);
    if (hall->own_game) append_json(games, json_deep_copy(hall->own_game));
    find_listed(hall, "", true);
    for (int i = 0; parlor_catalog_get(hall->catalog, i); i++)
        append_json(games, game_as_json(parlor_catalog_get(hall->catalog, i)));
    pthread_mutex_unlock(&hall->lock);
    return games;
}

typedef struct {
    const char *path;
    time_t changed;
} Save;

static int newest_first(const void *a, const void *b) {
    const Save *first = a, *second = b;
    return first->changed != second->changed ? (first->changed < second->changed ? 1 : -1)
                                             : strcmp(second->path, first->path);
}

static void add_if_unfinished(json_t *games, Save save) {
    parlor_report *report = allocated(parlor_report_new());
    parlor_match *match = parlor_match_open(save.path, NULL, report);
    const parlor_state *state = match ? parlor_match_state(match) : NULL;
    char *id = stem_of(save.path);
    if (state && parlor_match_is_saved_game(match) && state->ply && state->turn != PARLOR_NOBODY)
        append_json(games, json_pack("{so ss ss si sI}", "id", lenient_string(id), "name",
                                     parlor_match_game(match)->name, "headline", state->headline, "ply",
                                     state->ply, "saved", (json_int_t)save.changed));
    free(id);
    parlor_match_free(match);
    parlor_report_free(report);
}

json_t *saved_games_as_json(const Hall *hall) {
    enum { MOST_SHOWN = 6, MOST_OPENED = 30 };
    Strings paths = {0};
    if (hall->folder) free(find_yaml_files(hall->folder, &paths));
    Save *saves = allocated(calloc((size_t)paths.count + 1, sizeof *saves));
    int count = 0;
    for (int i = 0; i < paths.count; i++) {
        struct stat status;
        bool is_at_top = !strchr(paths.items[i] + strlen(hall->folder) + 1, '/');
        if (is_at_top && stat(paths.items[i], &status) == 0)
            saves[count++] = (Save){paths.items[i], status.st_mtime};
    }
    qsort(saves, (size_t)count, sizeof *saves, newest_first);
    json_t *games = json_array();
    for (int i = 0; i < count && i < MOST_OPENED && json_array_size(games) < MOST_SHOWN; i++)
        add_if_unfinished(games, saves[i]);
    free(saves);
    strings_free(&paths);
    return games;
}
