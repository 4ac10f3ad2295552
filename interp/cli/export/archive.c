#include "export/archive.h"

#include "export/compress.h"

Archive archive_new(void) {
    return (Archive){.lengths = allocated(json_object())};
}

void archive_free(Archive *archive) {
    json_decref(archive->lengths);
    text_free(&archive->bytes);
}

void archive_add(Archive *archive, const char *path, const char *bytes, size_t length) {
    if (json_object_get(archive->lengths, path)) return;
    put_json(archive->lengths, path, json_integer((json_int_t)length));
    text_add_bytes(&archive->bytes, bytes, length);
}

void archive_write(const Archive *archive, Text *out) {
    AUTO_FREE char *index = allocated(json_dumps(archive->lengths, JSON_COMPACT));
    AUTO_TEXT plain = {0};
    text_addf(&plain, "%s\n", index);
    text_add_bytes(&plain, archive->bytes.bytes, (size_t)archive->bytes.length);
    if (archive->bytes.failed || plain.failed) out_of_memory();
    size_t length;
    AUTO_FREE char *packed = allocated(compress_bytes(plain.bytes, (size_t)plain.length, &length));
    text_add_base64(out, packed, length);
}
