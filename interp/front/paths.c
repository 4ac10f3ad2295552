#include "paths.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

char *path_join(const char *folder, const char *name) {
    return formatted("%s%s%s", folder, *folder && folder[strlen(folder) - 1] != '/' ? "/" : "", name);
}

static char *part_of(const char *path, char *(*part)(char *)) {
    AUTO_FREE char *copy = formatted("%s", path);
    return formatted("%s", part(copy));
}

char *folder_of(const char *path) {
    return part_of(path, dirname);
}

char *last_name_of(const char *path) {
    return part_of(path, basename);
}

char *shell_quoted(const char *word) {
    bool plain = *word;
    for (const unsigned char *at = (const unsigned char *)word; *at; at++)
        plain &= isalnum(*at) || *at >= 0x80 || strchr("_-+=.,/:@%", *at);
    if (plain) return formatted("%s", word);
    Text quoted = {0};
    text_add(&quoted, "'");
    for (; *word; word++) text_add(&quoted, *word == '\'' ? "'\\''" : (char[]){*word, '\0'});
    text_add(&quoted, "'");
    return allocated(text_take(&quoted));
}

char *path_as_operand(const char *path) {
    AUTO_FREE char *plain = formatted("%s%s", is_path(path) && *path != '-' ? "" : "./", path);
    return shell_quoted(plain);
}

/* Another process may be making it too, so whether it exists is asked afterwards. */
static bool make_folder(const char *path, mode_t mode) {
    if (mkdir(path, mode) == 0) return true;
    int error = errno;
    if (is_folder(path)) return true;
    errno = error == EEXIST ? ENOTDIR : error;
    return false;
}

bool make_folders(const char *path, mode_t mode) {
    if (make_folder(path, mode)) return true;
    if (errno != ENOENT) return false;
    AUTO_FREE char *above = folder_of(path);
    return strcmp(above, path) != 0 && make_folders(above, mode) && make_folder(path, mode);
}

static bool list_entries(const char *folder, bool with_hidden, Strings *paths) {
    DIR *entries = opendir(folder);
    if (!entries) return false;
    AUTO_STRINGS names = {0};
    for (const struct dirent *entry; (entry = readdir(entries));) {
        const char *name = entry->d_name;
        if (with_hidden ? strcmp(name, ".") != 0 && strcmp(name, "..") != 0 : *name != '.')
            strings_add(&names, "%s", name);
    }
    closedir(entries);
    strings_sort(&names);
    for (int i = 0; i < names.count; i++) strings_take(paths, path_join(folder, names.items[i]));
    return true;
}

bool list_folder(const char *folder, Strings *paths) {
    return list_entries(folder, false, paths);
}

void empty_folder(const char *folder) {
    AUTO_STRINGS paths = {0};
    list_entries(folder, true, &paths);
    for (int i = 0; i < paths.count; i++) remove_folder(paths.items[i]);
}

void remove_folder(const char *folder) {
    struct stat status;
    bool is_real = lstat(folder, &status) == 0 && S_ISDIR(status.st_mode);
    if (is_real) empty_folder(folder);
    (is_real ? rmdir : unlink)(folder);
}

char *find_yaml_files(const char *folder, Strings *files) {
    AUTO_STRINGS paths = {0};
    if (!list_folder(folder, &paths)) return formatted("%s", folder);
    char *unreadable = NULL;
    for (int i = 0; !unreadable && i < paths.count; i++) {
        const char *path = paths.items[i];
        struct stat status;
        /* A link to a folder is not followed, since it may lead in a circle. */
        if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
            unreadable = find_yaml_files(path, files);
        else if (path_is_yaml(path))
            strings_add(files, "%s", path);
    }
    return unreadable;
}

bool is_below(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return length && strncmp(path, folder, length) == 0 && (path[length] == '/' || folder[length - 1] == '/');
}

char *plain_path(const char *path) {
    AUTO_FREE char *here = *path == '/' ? NULL : realpath(".", NULL);
    AUTO_STRINGS steps = {0}, kept = {0};
    strings_split(&steps, here ? here : "", "/");
    strings_split(&steps, path, "/");
    for (int i = 0; i < steps.count; i++) {
        bool is_up = strcmp(steps.items[i], "..") == 0;
        if (is_up && kept.count) strings_drop_last(&kept);
        if (!is_up && strcmp(steps.items[i], ".") != 0) strings_add(&kept, "%s", steps.items[i]);
    }
    AUTO_FREE char *joined = strings_join(&kept, "/", "/");
    return formatted("/%s", joined);
}

bool read_file(const char *path, size_t most, Text *bytes) {
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (file < 0) return false;
    struct stat status;
    int error = fstat(file, &status) != 0 ? errno : S_ISREG(status.st_mode) ? 0 : EINVAL;
    char buffer[16 * 1024];
    for (size_t done = 0; !error;) {
        ssize_t length = read(file, buffer, sizeof buffer);
        if (!length) break;
        error = length < 0 ? errno : (done += (size_t)length) > most ? EFBIG : 0;
        if (!error) text_add_bytes(bytes, buffer, (size_t)length);
    }
    close(file);
    if (bytes->failed) out_of_memory();
    errno = error;
    return !error;
}

char *data_folder(void) {
    return allocated(parlor_data_folder());
}

bool is_bundled(const char *path) {
    AUTO_FREE char *data = data_folder(), *real_data = realpath(data, NULL), *real = realpath(path, NULL);
    if (!real_data || !real || !is_below(real, real_data)) return false;
    const char *part = real + strlen(real_data);
    AUTO_FREE char *folder = folder_of(real), *mark = path_join(folder, ".parlor");
    return (is_below(part, "/rulesets") || is_below(part, "/boards")) && !is_folder(mark);
}

char *ruleset_in(const char *folder) {
    AUTO_FREE char *real = is_folder(folder) ? realpath(folder, NULL) : NULL;
    if (!real) return NULL;
    AUTO_FREE char *name = formatted("%s.yaml", strrchr(real, '/') + 1), *path = path_join(folder, name);
    return access(path, F_OK) == 0 ? formatted("%s", path) : NULL;
}

/* With a slash at its end. */
static char *real_folder(const char *folder) {
    AUTO_FREE char *real = realpath(folder, NULL);
    return real ? path_join(real, "") : NULL;
}

char *path_from_folder(const char *folder, const char *file) {
    AUTO_FREE char *home = folder_of(file), *from = real_folder(folder), *to = real_folder(home);
    if (!from || !to) return NULL;
    AUTO_STRINGS steps = {0};
    int shared = 0;
    for (int i = 0; from[i] && from[i] == to[i]; i++) shared = from[i] == '/' ? i + 1 : shared;
    for (const char *at = from + shared; *at; at++)
        if (*at == '/') strings_add(&steps, "../");
    strings_add(&steps, "%s%s%s", steps.count ? "" : "./", to + shared, file + path_folder_length(file));
    return strings_join(&steps, "", "");
}
