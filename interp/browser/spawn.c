/* Asks engine.js for another Worker, by way of files. It runs what `command` holds, writes `status` at the
 * end, and stops the Worker if `command` is removed. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "json.h"
#include "paths.h"
#include "studio/process.h"

bool spawn(Process *process, const Strings *arguments) {
    AUTO_FREE char *path = process_file(process, "command"),
                   *text = allocated(json_to_text(strings_as_json(arguments), 0));
    AUTO_REPORT *unused = new_report();
    return parlor_file_write(path, text, strlen(text), PARLOR_CREATE, unused);
}

bool spawn_has_ended(Process *process) {
    AUTO_FREE char *path = process_file(process, "status");
    AUTO_TEXT status = {0};
    if (!read_file(path, BUFSIZ, &status)) return false;
    process->status = (int)strtol(text_string(&status), NULL, 10);
    return true;
}

void spawn_kill(Process *process) {
    AUTO_FREE char *path = process_file(process, "command");
    unlink(path);
}
