#include "studio/work.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "paths.h"

Work work_at(const char *id, char *path) {
    return (Work){formatted("%s", id), path, folder_of(path)};
}

void work_free(Work *work) {
    free(work->id);
    free(work->path);
    free(work->folder);
}

/* ---- Which files are its own ---- */

typedef struct {
    const Work *work;
    Strings *own, *inherited;
} FileLists;

static bool is_source(const char *path) {
    return path_is_yaml(path) || path_ends_in(path, ".lua");
}

/* One that is reached through a link is someone else's. */
static bool is_in_folder(const Work *work, const char *path) {
    AUTO_FREE char *real = realpath(path, NULL), *folder = realpath(work->folder, NULL);
    return real && folder && is_below(path, work->folder) && is_below(real, folder) && !is_folder(real);
}

static void add_file(void *owner, const char *path, bool is_own) {
    const FileLists *lists = owner;
    AUTO_FREE char *plain = plain_path(path);
    if (strings_find(lists->own, plain) >= 0 || strings_find(lists->inherited, plain) >= 0) return;
    strings_add(is_own && is_in_folder(lists->work, plain) ? lists->own : lists->inherited, "%s", plain);
}

static void add_if_there(FileLists *lists, const char *path) {
    if (is_source(path) && is_in_folder(lists->work, path)) add_file(lists, path, true);
}

/* Whether its folder is named after it and holds no other ruleset, as when `parlor new` made it. */
static bool owns_folder(const Work *work, const Strings *entries) {
    AUTO_FREE char *usual = ruleset_in(work->folder);
    bool owns = usual && strcmp(usual, work->path) == 0;
    for (int i = 0; owns && i < entries->count; i++) {
        const char *path = entries->items[i];
        owns = !path_is_yaml(path) || strcmp(path, work->path) == 0 || parlor_names_board(path) ||
               parlor_may_hold_tests(path);
    }
    return owns;
}

void work_list_files(const Work *work, Strings *own, Strings *inherited) {
    FileLists lists = {work, own, inherited};
    AUTO_REPORT *unused = new_report();
    strings_add(own, "%s", work->path);
    bool loads = parlor_ruleset_files(work->path, add_file, &lists, unused);
    AUTO_FREE char *name = last_name_of(work->path), *tests = path_join(work->folder, "tests"),
                   *lua = formatted("%.*s.lua", path_stem_length(work->path), work->path),
                   *test = path_join(tests, name);
    if (!loads) add_if_there(&lists, lua);
    add_if_there(&lists, test);
    AUTO_STRINGS entries = {0};
    list_folder(work->folder, &entries);
    if (!owns_folder(work, &entries)) return;
    list_folder(tests, &entries);
    for (int i = 0; i < entries.count; i++) add_if_there(&lists, entries.items[i]);
}

/* ---- Reading ---- */

/* FNV-1a. */
static uint64_t hash_more(uint64_t hash, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) hash = (hash ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001b3);
    return hash;
}

static json_t *stamp_of(const char *bytes, size_t length) {
    return json_sprintf("%016" PRIx64, hash_more(UINT64_C(0xcbf29ce484222325), bytes, length));
}

/* A file that is not UTF-8 text has `base64` in place of `text`, and one that cannot be read has neither. */
static json_t *file_as_json(const Work *work, const char *path, bool is_own) {
    AUTO_TEXT bytes = {0}, encoded = {0};
    bool is_read = read_file(path, MOST_FILE_BYTES, &bytes);
    const char *start = text_string(&bytes);
    size_t length = (size_t)bytes.length;
    json_t *text = is_read && strlen(start) == length ? json_stringn(start, length) : NULL;
    if (is_read && !text) text_add_base64(&encoded, start, length);
    AUTO_FREE char *relative = is_below(path, work->folder) ? formatted("%s", path + strlen(work->folder) + 1)
                                                            : path_from_folder(work->folder, path);
    return allocated(json_pack("{so so sb sb so* ss* so?}", "name",
                               lenient_string(relative ? relative : path), "path", lenient_string(path),
                               "own", is_own, "bundled", is_bundled(path), "text", text, "base64",
                               encoded.bytes, "stamp", is_read ? stamp_of(start, length) : NULL));
}

json_t *work_as_json(const Work *work) {
    AUTO_STRINGS own = {0}, inherited = {0};
    work_list_files(work, &own, &inherited);
    json_t *files = allocated(json_array());
    AUTO_TEXT stamps = {0};
    for (int i = 0; i < own.count + inherited.count; i++) {
        const char *path = i < own.count ? own.items[i] : inherited.items[i - own.count];
        json_t *file = file_as_json(work, path, i < own.count);
        text_addf(&stamps, "%s %s\n", path, text_at(file, "stamp"));
        append_json(files, file);
    }
    return allocated(json_pack("{so so so so}", "id", lenient_string(work->id), "folder",
                               lenient_string(work->folder), "files", files, "stamp",
                               stamp_of(text_string(&stamps), (size_t)stamps.length)));
}

/* ---- Writing ---- */

bool is_work_file_name(const char *name) {
    enum { MOST_BYTES = 200, MOST_FOLDERS = 3 };
    int folders = 0;
    for (const char *at = name; *at; at++) {
        bool begins_part = at == name || at[-1] == '/';
        if ((unsigned char)*at < ' ' || *at == '\\' || (begins_part && strchr("./", *at))) return false;
        folders += *at == '/';
    }
    return is_source(name) && strlen(name) <= MOST_BYTES && folders <= MOST_FOLDERS;
}

static bool can_create(const Work *work, const char *name, const char *path) {
    if (!is_work_file_name(name)) return false;
    AUTO_FREE char *folder = folder_of(path), *above = folder_of(folder),
                   *home = realpath(work->folder, NULL);
    AUTO_FREE char *real = realpath(is_folder(folder) ? folder : above, NULL);
    return real && home && (strcmp(real, home) == 0 || is_below(real, home)) && make_folders(folder, 0777);
}

Reply work_save(const Work *work, const char *name, const char *text, const char *base) {
    AUTO_STRINGS own = {0}, inherited = {0};
    work_list_files(work, &own, &inherited);
    AUTO_FREE char *path = path_join(work->folder, name);
    struct stat status;
    bool is_own = strings_find(&own, path) >= 0 && is_source(path), exists = lstat(path, &status) == 0;
    if (exists ? !is_own : !can_create(work, name, path))
        return reply_error(HTTP_FORBIDDEN, "`%.200s` is not one of this ruleset's own files", name);
    json_auto_t *file = file_as_json(work, path, true);
    if (exists ? !base || strcmp(base, text_at(file, "stamp")) != 0 : base != NULL)
        return reply_error_with(HTTP_CONFLICT, "the file has been changed elsewhere",
                                json_pack("{sO}", "file", file));
    AUTO_REPORT *report = new_report();
    if (!parlor_file_write(path, text, strlen(text), exists ? PARLOR_REPLACE : PARLOR_CREATE, report))
        return reply_error(HTTP_REFUSED, "%s", first_error(report));
    return reply_json(HTTP_OK, json_pack("{so}", "stamp", stamp_of(text, strlen(text))));
}

bool work_remove(const Work *work, parlor_report *report) {
    AUTO_STRINGS own = {0}, inherited = {0};
    work_list_files(work, &own, &inherited);
    for (int i = own.count - 1; i >= 0; i--)
        if (!parlor_file_remove(own.items[i], report)) return false;
    AUTO_FREE char *tests = path_join(work->folder, "tests"), *help = path_join(work->folder, ".parlor"),
                   *settings = path_join(work->folder, ".luarc.json");
    rmdir(tests);
    AUTO_STRINGS others = {0};
    list_folder(work->folder, &others);
    if (others.count) return true;
    remove_folder(help);
    remove(settings);
    rmdir(work->folder);
    return true;
}
