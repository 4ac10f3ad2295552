#include "export/layout.h"

#include <string.h>

#include "json.h"
#include "paths.h"

enum { MEGABYTE = 1024 * 1024, MOST_BYTES = 64 * MEGABYTE };

static void add_source(void *layout, const char *path, bool is_own) {
    (void)is_own;
    strings_add_once(&((Layout *)layout)->sources, path);
}

bool layout_add_game(Layout *layout, const char *game, parlor_report *report) {
    return parlor_ruleset_files(game, add_source, layout, report);
}

static char *read_sources(Layout *layout) {
    layout->contents = allocated(calloc((size_t)layout->sources.count, sizeof *layout->contents));
    size_t room = MOST_BYTES;
    for (int i = 0; i < layout->sources.count; i++) {
        const char *path = layout->sources.items[i];
        if (!read_file(path, room, &layout->contents[i]))
            return errno == EFBIG ? formatted("a page's games are limited to %d MB", MOST_BYTES / MEGABYTE)
                                  : formatted("cannot read `%s`: %s", path, strerror(errno));
        room -= (size_t)layout->contents[i].length;
    }
    return NULL;
}

/* Then it must have that very path in the page, which tells nothing that the file does not. */
static bool is_any_named_absolutely(const Layout *layout) {
    for (int named = 0; named < layout->sources.count; named++) {
        const char *path = layout->sources.items[named];
        for (int i = 0; *path == '/' && i < layout->sources.count; i++)
            if (path_is_yaml(layout->sources.items[i]) && strstr(text_string(&layout->contents[i]), path))
                return true;
    }
    return false;
}

/* What follows the data folder in a bundled file's path, or NULL. */
static const char *bundled_part(const char *path, const char *data) {
    return *path == '/' && is_below(path, data) && is_bundled(path) ? path + strlen(data) : NULL;
}

/* The length of the longest folder, with its last slash, that holds all of these. */
static int shared_length(const Strings *paths) {
    int length = paths->count ? path_folder_length(paths->items[0]) : 0;
    for (int i = 1; i < paths->count; i++)
        while (strncmp(paths->items[i], paths->items[0], (size_t)length) != 0) do
                length--;
            while (paths->items[0][length - 1] != '/');
    return length;
}

/* The folder that takes the place of the one that the user's own files share. It is on the search path, so
 * that records name their games simply, unless one of them would hide a game or a board that it needs. */
static char *own_folder(const Strings *own, int shared, const Strings *found_names, const char *first_id) {
    bool hides = false, has_loose_file = false;
    for (int i = 0; i < own->count; i++) {
        hides |= strings_find(found_names, own->items[i] + path_folder_length(own->items[i])) >= 0;
        has_loose_file |= !strchr(own->items[i] + shared, '/');
    }
    return formatted(PAGE_RULESETS_FOLDER "%s%s%s/", hides ? "/yours/games" : "", has_loose_file ? "/" : "",
                     has_loose_file ? first_id : "");
}

char *layout_finish(Layout *layout, const char *first_id) {
    char *failure = read_sources(layout);
    if (failure) return failure;
    bool keeps_paths = is_any_named_absolutely(layout);
    AUTO_FREE char *data = data_folder();
    AUTO_STRINGS own = {0}, bundled_names = {0};
    for (int i = 0; i < layout->sources.count; i++) {
        const char *path = layout->sources.items[i];
        if (bundled_part(path, data))
            strings_take(&bundled_names, last_name_of(path));
        else
            strings_take(&own, plain_path(path));
    }
    int shared = shared_length(&own);
    AUTO_FREE char *folder = own_folder(&own, shared, &bundled_names, first_id);
    for (int i = 0; i < layout->sources.count; i++) {
        const char *path = layout->sources.items[i], *part = keeps_paths ? NULL : bundled_part(path, data);
        AUTO_FREE char *plain = plain_path(path);
        char *place = keeps_paths ? formatted("%s", plain)
                      : part      ? formatted(PAGE_DATA_FOLDER "%s", part)
                                  : formatted("%s%s", folder, plain + shared);
        strings_take(&layout->places, place);
        json_auto_t *as_json = json_string(place);
        if (!as_json) return formatted("a page cannot hold `%s`, because its name is not UTF-8", path);
        AUTO_FREE char *home = folder_of(place);
        if (*path == '/' && !part && path_is_yaml(path)) strings_add_once(&layout->search_path, home);
    }
    strings_add_once(&layout->search_path, PAGE_RULESETS_FOLDER);
    return NULL;
}

const char *layout_place_of(const Layout *layout, const char *source) {
    return layout->places.items[strings_find(&layout->sources, source)];
}

void layout_free(Layout *layout) {
    for (int i = 0; layout->contents && i < layout->sources.count; i++) text_free(&layout->contents[i]);
    free(layout->contents);
    strings_free(&layout->sources);
    strings_free(&layout->places);
    strings_free(&layout->search_path);
}
