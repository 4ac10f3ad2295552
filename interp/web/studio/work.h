/* A ruleset that the studio may change, and which files are its own.
 *
 * Invariant: no file is written but one that is the ruleset's own, or a new one in its folder. */
#pragma once

#include "http.h"

typedef struct {
    char *id;     /* as the catalog has it */
    char *path;   /* of its YAML, absolute */
    char *folder; /* that holds that */
} Work;

/* Takes over `path`. */
Work work_at(const char *id, char *path);
void work_free(Work *work);
#define AUTO_WORK __attribute__((cleanup(work_free))) Work

/* Its own files, itself first, and those of the rulesets that it extends. */
void work_list_files(const Work *work, Strings *own, Strings *inherited);

/* Its files with their texts, and a `stamp` that changes when any of them does. */
json_t *work_as_json(const Work *work);

/* Whether it is a plain path of a YAML or a Lua file, which cannot lead out of a folder. */
bool is_work_file_name(const char *name);

/* `base` is the stamp of the file as the writer last saw it, or NULL for a new one. If the file has changed
 * since, it is left alone, and the reply has it. */
Reply work_save(const Work *work, const char *name, const char *text, const char *base);

/* Removes its own files, and its folder if that leaves nothing else there. */
bool work_remove(const Work *work, parlor_report *report);
