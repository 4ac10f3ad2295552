/* The server's state: the open tables, the catalog and the saved games. Any thread may use it.
 *
 * Invariant: a name from a request is only ever compared with names that the server has found for itself. */
#pragma once

#include "studio/studio.h"
#include "tables/catalog.h"
#include "tables/save_index.h"

enum { MOST_TABLES = 100, MOST_SHARED_TABLES = 1000 };

typedef struct {
    Table *table; /* NULL if the entry is free */
    int users;
    int64_t last_used;
    bool pinned; /* it is never closed, since its id might not lead back to its file */
} RegistryEntry;

typedef struct {
    ServerConfig config;
    char *home; /* the id of the table that the command line opened; may be NULL */
    GameCatalog catalog;
    SaveIndex saves;
    Studio studio;
    pthread_mutex_t lock; /* for `entries`; never take it while holding a table's lock */
    RegistryEntry entries[MOST_SHARED_TABLES];
    int capacity; /* how many of them it uses */
} Registry;

/* The registry must be zeroed but for its config, and what its studio is told. */
void registry_init(Registry *registry);
void registry_free(Registry *registry);

/* Wakes every request that is waiting, and returns once no table is in use. */
void registry_shut_down(Registry *registry);

/* These take over the match, and return a table that is held until registry_release; NULL if there is no
 * room. A new table is saved in the state folder, and a resumed one at `path`. */
Table *registry_add(Registry *registry, parlor_match *match, const Strings *players);
Table *registry_resume(Registry *registry, parlor_match *match, const Strings *players, const char *path);
Reply reply_too_many_tables(const Registry *registry);

/* Keeps an open table from being closed. NULL if no open table has the id. */
Table *registry_hold(Registry *registry, const char *id);
void registry_release(Registry *registry, Table *table);

/* Holds and locks a table, first opening its saved game if need be. Sets `error_reply` if it returns NULL. */
Table *registry_lock_table(Registry *registry, const char *id, Reply *error_reply);

/* Unlocks and releases it. */
void registry_unlock_table(Registry *registry, Table *table);
