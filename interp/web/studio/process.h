/* One of parlor's own commands, run beside the server so that it can take long and be stopped. It has a
 * temporary folder, where its standard output and error go to the files `out` and `err`. */
#pragma once

#include "memory.h"

typedef struct {
    char *folder; /* NULL if there is no process */
    int id;
    bool is_running;
    int status; /* its exit status, once it has ended */
} Process;

/* Makes its folder. This and the next set errno on failure. */
bool process_prepare(Process *process);
bool process_start(Process *process, const Strings *arguments);

bool process_is_running(Process *process);

/* Stops it, and removes its folder. */
void process_free(Process *process);

/* The path of a file in its folder. The caller frees it. */
char *process_file(const Process *process, const char *name);

/* ---- What the system provides: spawn.c here, or browser/spawn.c in an exported page. ---- */

bool spawn(Process *process, const Strings *arguments);

/* Sets the status if it returns true. */
bool spawn_has_ended(Process *process);
void spawn_kill(Process *process);
