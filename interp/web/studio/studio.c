#include "studio/studio.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "editor_help.h"
#include "paths.h"

enum { LONGEST_NAME = 60, MOST_FILES = 100 };

static char *users_rulesets(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    AUTO_FREE char *folder = data && *data == '/' ? path_join(data, "parlor/rulesets")
                             : home && *home      ? path_join(home, ".local/share/parlor/rulesets")
                                                  : NULL;
    return folder ? plain_path(folder) : NULL;
}

void studio_init(Studio *studio) {
    if (!studio->folder) studio->folder = users_rulesets();
    if (pthread_mutex_init(&studio->lock, NULL) != 0) out_of_memory();
    jobs_init(&studio->jobs);
}

void studio_free(Studio *studio) {
    jobs_free(&studio->jobs);
    pthread_mutex_destroy(&studio->lock);
    free(studio->folder);
    free(studio->named_id);
    free(studio->named_path);
}

void studio_add_named(Studio *studio, const char *id, const char *path) {
    if (is_bundled(path)) return;
    studio->named_id = formatted("%s", id);
    studio->named_path = plain_path(path);
}

/* Letters of any alphabet will do, since they are bytes past ASCII. */
static bool is_work_name(const char *name) {
    for (const char *at = name; *at; at++)
        if ((unsigned char)*at < 0x80 && !isalnum((unsigned char)*at) && (at == name || !strchr("-_", *at)))
            return false;
    return *name && strlen(name) <= LONGEST_NAME;
}

bool studio_find(const Studio *studio, const char *id, Work *work) {
    if (studio->named_id && strcmp(id, studio->named_id) == 0) {
        *work = work_at(id, formatted("%s", studio->named_path));
        return true;
    }
    char *path =
        studio->folder && is_work_name(id) ? formatted("%s/%s/%s.yaml", studio->folder, id, id) : NULL;
    if (!path || access(path, F_OK) != 0 || is_bundled(path)) return free(path), false;
    *work = work_at(id, path);
    return true;
}

void studio_list(const Studio *studio, Strings *ids) {
    if (studio->named_id) strings_add(ids, "%s", studio->named_id);
    AUTO_STRINGS folders = {0};
    if (studio->folder) list_folder(studio->folder, &folders);
    for (int i = 0; i < folders.count; i++) {
        AUTO_FREE char *id = last_name_of(folders.items[i]);
        AUTO_WORK work = {0};
        if (studio_find(studio, id, &work)) strings_add_once(ids, id);
    }
}

static void ignore_file(void *owner, const char *path, bool is_own) {
    (void)owner, (void)path, (void)is_own;
}

char *studio_new_folder(const Studio *studio, const char *name, Reply *error_reply) {
    AUTO_FREE char *folder = studio->folder ? path_join(studio->folder, name) : NULL;
    AUTO_REPORT *unused = new_report();
    struct stat status;
    if (!folder)
        *error_reply =
            reply_error(HTTP_REFUSED, "cannot keep rules, because neither HOME nor XDG_DATA_HOME is set");
    else if (!is_work_name(name))
        *error_reply =
            reply_error(HTTP_BAD_REQUEST, "a name has up to %d letters, digits, `-` and `_`", LONGEST_NAME);
    else if (lstat(folder, &status) == 0 || parlor_ruleset_files(name, ignore_file, NULL, unused) ||
             (studio->named_id && strcmp(name, studio->named_id) == 0))
        *error_reply =
            reply_error(HTTP_CONFLICT, "there is already a game called `%s`; choose another name", name);
    else
        return formatted("%s", folder);
    return NULL;
}

static bool write_files(const char *folder, json_t *files, parlor_report *report) {
    const char *name;
    json_t *text;
    FOR_EACH_KEY (name, text, files)
        if (!create_file(folder, name, text_of(text), report)) return false;
    return add_editor_help(folder, report);
}

Reply studio_import(const Studio *studio, const char *name, json_t *files) {
    AUTO_FREE char *ruleset = formatted("%s.yaml", name);
    const char *file;
    json_t *text;
    if (!json_object_get(files, ruleset) || json_object_size(files) > MOST_FILES)
        return reply_error(HTTP_BAD_REQUEST, "`files` must have `%.80s` among at most %d", ruleset,
                           MOST_FILES);
    FOR_EACH_KEY (file, text, files)
        if (!is_work_file_name(file) || !json_is_string(text))
            return reply_error(HTTP_BAD_REQUEST,
                               "`%.80s` is not a YAML or a Lua file within the ruleset's folder", file);
    Reply reply;
    AUTO_FREE char *folder = studio_new_folder(studio, name, &reply);
    if (!folder) return reply;
    AUTO_REPORT *report = new_report();
    if (write_files(folder, files, report)) return reply_json(HTTP_CREATED, json_pack("{ss}", "id", name));
    remove_folder(folder);
    return reply_error(HTTP_REFUSED, "%s", first_error(report));
}
