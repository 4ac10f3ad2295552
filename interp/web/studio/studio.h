/* The rulesets that the studio may change: those that it has made, and the one that the command line names.
 */
#pragma once

#include "studio/jobs.h"
#include "studio/work.h"

typedef struct {
    bool is_open;
    char *folder;                /* on the search path, where new ones go; NULL if the user has no home */
    char *named_id, *named_path; /* may be NULL */
    pthread_mutex_t lock;        /* held from the check of a file to its writing */
    Jobs jobs;
} Studio;

void studio_init(Studio *studio);
void studio_free(Studio *studio);

/* Does nothing if the ruleset is bundled. */
void studio_add_named(Studio *studio, const char *id, const char *path);

/* False if there is no such work. */
bool studio_find(const Studio *studio, const char *id, Work *work);
void studio_list(const Studio *studio, Strings *ids);

/* The folder for a new work, for the caller to free; or NULL, with `error_reply`. */
char *studio_new_folder(const Studio *studio, const char *name, Reply *error_reply);

/* Makes a work of an object of texts by their names, one of which is NAME.yaml. */
Reply studio_import(const Studio *studio, const char *name, json_t *files);
