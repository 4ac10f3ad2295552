/* The files of an exported page, as browser/archive.js reads them: a line of JSON that gives each path's
 * length, and then their bytes in that order, all compressed. */
#pragma once

#include "json.h"

typedef struct {
    json_t *lengths;
    Text bytes;
} Archive;

Archive archive_new(void);
void archive_free(Archive *archive);

/* Does nothing if the path is there already. */
void archive_add(Archive *archive, const char *path, const char *bytes, size_t length);

/* Adds it compressed, in base 64. */
void archive_write(const Archive *archive, Text *out);
