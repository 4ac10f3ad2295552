#include "export/compress.h"

#include <stdlib.h>
#include <zlib.h>

char *compress_bytes(const char *bytes, size_t length, size_t *packed_length) {
    uLongf room = compressBound(length);
    char *packed = malloc(room);
    if (packed &&
        compress2((Bytef *)packed, &room, (const Bytef *)bytes, length, Z_BEST_COMPRESSION) == Z_OK) {
        *packed_length = room;
        return packed;
    }
    free(packed);
    return NULL;
}
