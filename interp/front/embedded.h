/* Files that the build puts into the program. Each array ends in one with no name. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name, *text;
    size_t length;
} Embedded;

extern const Embedded TEMPLATES[], SCHEMAS[], STUBS[], LUA_SETTINGS[], PAGE_FILES[];
