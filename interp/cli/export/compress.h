#pragma once

#include <stddef.h>

/* Returns the bytes in zlib's format, for the caller to free; NULL if memory runs out. In a page,
 * browser/imports.js provides it. */
char *compress_bytes(const char *bytes, size_t length, size_t *packed_length);
