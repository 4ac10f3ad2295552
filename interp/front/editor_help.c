#include "editor_help.h"

#include <string.h>

#include "embedded.h"
#include "paths.h"

bool create_file(const char *folder, const char *name, const char *text, parlor_report *report) {
    AUTO_FREE char *path = path_join(folder, name), *home = folder_of(path);
    make_folders(home, 0777); /* if this fails, so does the writing, which says why */
    return parlor_file_write(path, text, strlen(text), PARLOR_CREATE, report);
}

static bool copy_files(const char *folder, const char *prefix, const Embedded *files, parlor_report *report) {
    for (; files->name; files++) {
        AUTO_FREE char *name = formatted("%s%s", prefix, files->name);
        if (!create_file(folder, name, files->text, report)) return false;
    }
    return true;
}

bool add_editor_help(const char *folder, parlor_report *report) {
    return copy_files(folder, ".", LUA_SETTINGS, report) &&
           copy_files(folder, ".parlor/schemas/", SCHEMAS, report) &&
           copy_files(folder, ".parlor/stubs/", STUBS, report);
}
