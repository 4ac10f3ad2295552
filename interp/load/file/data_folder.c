/* Finds the bundled games from where the library itself lies. */
#define _GNU_SOURCE /* for dladdr */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "load/file/paths.h"
#include "load/file/text_file.h"

/* A program with the library linked in may know itself only by a relative name, or by none. */
static const char *library_path(Reader *reader) {
#ifndef __EMSCRIPTEN__
    static const char LIBRARY_ADDRESS = 0;
    Dl_info info;
    if (dladdr(&LIBRARY_ADDRESS, &info) && info.dli_fname &&
        (info.dli_fname[0] == '/' || strstr(info.dli_fname, ".so")))
        return path_real(reader, info.dli_fname);
#endif
    return path_real(reader, "/proc/self/exe");
}

const char *bundled_data_folder(Reader *reader) {
    const char *chosen = getenv("PARLOR_DATA");
    if (chosen && *chosen == '/') return chosen;
    const Source library = {.path = library_path(reader)};
    const char *pointer = path_from(reader, &library, "parlor-source-folder");
    if (access(pointer, R_OK) == 0) {
        const Source *source = text_file_read(reader->arena, pointer, NOWHERE, false, reader->report);
        return source ? source->text : "";
    }
    const char *installed = path_from(reader, &library, PARLOR_WAY_TO_DATA);
    return access(installed, X_OK) == 0 ? installed : PARLOR_DATA_FOLDER;
}

char *parlor_data_folder(void) {
    AUTO_ARENA arena = {0};
    AUTO_CLEAR Report report = {0};
    Reader reader = reader_start(&arena, &report);
    const char *folder = bundled_data_folder(&reader);
    return reader_finish(&reader) ? strdup(folder) : NULL;
}
