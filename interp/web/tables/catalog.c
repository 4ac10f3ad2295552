#include "tables/catalog.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "paths.h"

/* Looks on the search path. The caller holds the catalog's lock. */
static const parlor_game_info *find_listed(GameCatalog *catalog, const char *id, bool reload) {
    if (reload || !catalog->listed) {
        AUTO_REPORT *report = new_report();
        parlor_catalog_free(catalog->listed);
        catalog->listed = allocated(parlor_catalog_load(report));
    }
    const parlor_game_info *game;
    for (int i = 0; (game = parlor_catalog_get(catalog->listed, i)); i++)
        if (strcmp(game->id, id) == 0) break;
    return game;
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

void game_catalog_add_own(GameCatalog *catalog, const parlor_match *match) {
    const parlor_game_info *game = parlor_match_game(match), *listed = find_listed(catalog, game->id, false);
    if (listed && is_same_file(listed->file, game->file)) return;
    AUTO_FREE char *id = formatted(listed ? "%s (yours)" : "%s", game->id);
    strings_add(&catalog->own_ids, "%s", id);
    strings_add(&catalog->own_paths, is_path(game->file) ? "%s" : "./%s", game->file);
    if (!catalog->own_games) catalog->own_games = allocated(json_array());
    append_json(catalog->own_games, merged(game_as_json(game), json_pack("{ss sb}", "id", id, "own", true)));
}

/* A record made on any machine names a user's ruleset by a path, of which only the file's name can count. */
static char *stem_of(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') name--;
    return formatted("%.*s", path_stem_length(name), name);
}

char *game_catalog_find(GameCatalog *catalog, const char *name) {
    AUTO_FREE char *stem = stem_of(name);
    for (int i = 0; i < catalog->own_ids.count; i++) {
        AUTO_FREE char *own_stem = stem_of(catalog->own_paths.items[i]);
        if ((is_path(name) ? strcmp(stem, own_stem) : strcmp(name, catalog->own_ids.items[i])) == 0)
            return formatted("%s", catalog->own_paths.items[i]);
    }
    pthread_mutex_lock(&catalog->lock);
    const parlor_game_info *listed = find_listed(catalog, stem, false);
    char *source = listed ? formatted("%s", listed->id) : NULL;
    pthread_mutex_unlock(&catalog->lock);
    return source;
}

char *game_catalog_id_of(GameCatalog *catalog, const parlor_game_info *game) {
    for (int i = 0; i < catalog->own_ids.count; i++)
        if (is_same_file(catalog->own_paths.items[i], game->file))
            return formatted("%s", catalog->own_ids.items[i]);
    pthread_mutex_lock(&catalog->lock);
    const parlor_game_info *listed = find_listed(catalog, game->id, false);
    bool is_listed = listed && is_same_file(listed->file, game->file);
    pthread_mutex_unlock(&catalog->lock);
    return is_listed ? formatted("%s", game->id) : NULL;
}

json_t *game_catalog_as_json(GameCatalog *catalog) {
    pthread_mutex_lock(&catalog->lock);
    find_listed(catalog, "", true);
    json_t *listed = catalog_as_json(catalog->listed), *game,
           *games = allocated(catalog->own_games ? json_deep_copy(catalog->own_games) : json_array());
    pthread_mutex_unlock(&catalog->lock);
    FOR_EACH_ITEM (game, i, json_at(listed, "games"))
        if (strings_find(&catalog->unlisted, text_at(game, "id")) < 0) append_json(games, json_incref(game));
    put_json(listed, "games", games);
    return listed;
}

void game_catalog_forget(GameCatalog *catalog) {
    pthread_mutex_lock(&catalog->lock);
    parlor_catalog_free(catalog->listed);
    catalog->listed = NULL;
    pthread_mutex_unlock(&catalog->lock);
}

void game_catalog_free(GameCatalog *catalog) {
    parlor_catalog_free(catalog->listed);
    json_decref(catalog->own_games);
    strings_free(&catalog->own_ids);
    strings_free(&catalog->own_paths);
    strings_free(&catalog->unlisted);
}
