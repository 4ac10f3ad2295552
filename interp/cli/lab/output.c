#include "lab/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "diagnostics.h"
#include "paths.h"

static void write_json(const Stream *out, const Study *study) {
    print_json(out, study_as_json(study));
}

static const struct {
    FlagId flag;
    Writer *write;
} FORMS[] = {{FLAG_JSON, write_json}, {FLAG_CSV, write_csv}, {FLAG_HTML, write_page}};

static bool is_file_name(const char *value) {
    return value && *value && strcmp(value, "-") != 0;
}

/* As in `merge --html part-*.json`, where the flag takes a file that was meant as input. */
static bool looks_like_input(const char *path) {
    const char *ending = strrchr(path, '.');
    return has_yaml_ending(path) || (ending && (strcmp(ending, ".json") == 0 || strcmp(ending, ".lua") == 0));
}

static bool cannot_write(const Call *call, const char *path, int error) {
    return complain(&call->err, PARLOR_ERROR, "cannot write `%s`: %s", path,
                    error == ENOENT ? "there is no such folder" : strerror(error));
}

static bool can_write(const Call *call, const char *path) {
    char *folder = folder_of(path);
    int error = is_folder(path) ? EISDIR
                : access(access(path, F_OK) == 0 ? path : folder, W_OK) == 0 ? 0
                                                                             : errno;
    free(folder);
    return !error || cannot_write(call, path, error);
}

static bool check_flags(const Call *call) {
    const char *printing = call->flags[FLAG_SHARD] && !call->flags[FLAG_JSON] ? "--shard" : NULL;
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        const char *value = call->flags[FORMS[i].flag], *name = FLAGS[FORMS[i].flag].name;
        if (is_file_name(value) && looks_like_input(value))
            return usage_error(call, "`%s %s` would write over that file; give a name that ends in `.%s`",
                               name, value, name + 2);
        if (!value || is_file_name(value)) continue;
        if (printing)
            return usage_error(call, "`%s` and `%s` would both go to standard output; write `%s FILE`",
                               printing, name, name);
        printing = name;
    }
    const char *csv = call->flags[FLAG_CSV], *html = call->flags[FLAG_HTML];
    return !is_file_name(csv) || !html || strcmp(csv, html) != 0 ||
           usage_error(call, "`--csv` and `--html` need a file each");
}

Status check_outputs(const Call *call) {
    if (!check_flags(call)) return STATUS_BAD_USAGE;
    for (int i = 0; i < COUNT_OF(FORMS); i++)
        if (is_file_name(call->flags[FORMS[i].flag]) && !can_write(call, call->flags[FORMS[i].flag]))
            return STATUS_BAD_INPUT;
    return STATUS_FINE;
}

/* These two return 0 or an errno. This one closes the file. */
static int fill_file(FILE *file, Writer *write, const Study *study) {
    if (!file) return errno;
    write(&(Stream){.file = file, .unicode = true}, study);
    int error = fflush(file) != 0 ? errno : ferror(file) ? EIO : 0;
    if (!error && fsync(fileno(file)) != 0 && errno != EINVAL) error = errno;
    return fclose(file) != 0 && !error ? errno : error;
}

/* The file is at all times the old one or the whole new one. A pipe or a device is written in place. */
static int replace_file(const char *path, Writer *write, const Study *study) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return fill_file(fopen(path, "w"), write, study);
    char *real = realpath(path, NULL), *draft = formatted("%s.%ld.tmp", real ? real : path, (long)getpid());
    FILE *file = fopen(draft, "wx");
    bool made = file != NULL;
    if (made && exists) (void)fchmod(fileno(file), old.st_mode & 0777);
    int error = fill_file(file, write, study);
    if (!error && rename(draft, real ? real : path) != 0) error = errno;
    if (error && made) unlink(draft);
    free(real);
    free(draft);
    return error;
}

bool write_outputs(const Call *call, const json_t *tallies) {
    Study study = study_new(tallies);
    Writer *printed = call->flags[FLAG_SHARD] ? write_json : write_text;
    bool written = true;
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        const char *value = call->flags[FORMS[i].flag];
        int error = is_file_name(value) ? replace_file(value, FORMS[i].write, &study) : 0;
        if (error) written = cannot_write(call, value, error);
        if (value && !is_file_name(value)) printed = FORMS[i].write;
    }
    printed(&call->out, &study);
    study_free(&study);
    return written;
}
