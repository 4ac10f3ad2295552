#include "studio/process.h"

#include <stdio.h>

#include "paths.h"

bool process_prepare(Process *process) {
    const char *temporary = getenv("TMPDIR");
    char *folder = path_join(temporary && *temporary == '/' ? temporary : "/tmp", "parlor-XXXXXX");
    *process = (Process){.folder = mkdtemp(folder)};
    if (!process->folder) free_string(&folder);
    return process->folder != NULL;
}

bool process_start(Process *process, const Strings *arguments) {
    return process->is_running = spawn(process, arguments);
}

bool process_is_running(Process *process) {
    return process->is_running = process->is_running && !spawn_has_ended(process);
}

void process_free(Process *process) {
    if (!process->folder) return;
    if (process_is_running(process)) spawn_kill(process);
    remove_folder(process->folder);
    free(process->folder);
    *process = (Process){0};
}

char *process_file(const Process *process, const char *name) {
    return path_join(process->folder, name);
}
