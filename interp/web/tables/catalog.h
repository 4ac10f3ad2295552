/* The games that may be started: those on the search path, and those that the command line names. */
#pragma once

#include <pthread.h>

#include "json.h"

typedef struct {
    pthread_mutex_t lock;
    parlor_catalog *listed;     /* loaded when first needed */
    json_t *own_games;          /* may be NULL */
    Strings own_ids, own_paths; /* of each of those */
    Strings unlisted;           /* the ids of games that are only there for others to extend */
} GameCatalog;

/* Adds the match's game, unless it is on the search path. Call it only before the server starts. */
void game_catalog_add_own(GameCatalog *catalog, const parlor_match *match);

/* What to open for a game's id or a record's `game`, for the caller to free; NULL if it is not listed. */
char *game_catalog_find(GameCatalog *catalog, const char *name);

/* The id by which it lists a game, for the caller to free; NULL if it does not. */
char *game_catalog_id_of(GameCatalog *catalog, const parlor_game_info *game);

/* Reads the search path again. */
json_t *game_catalog_as_json(GameCatalog *catalog);

/* Has the search path read again when it is next needed. */
void game_catalog_forget(GameCatalog *catalog);
void game_catalog_free(GameCatalog *catalog);
