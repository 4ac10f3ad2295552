/* What worker.js calls in an exported page: the server's routes without the server, and the studio's
 * commands. Its files are in memory, and there are no threads. */
#include <string.h>

#include "background_learning.h"
#include "computer.h"
#include "export/layout.h"
#include "framework/command.h"
#include "paths.h"
#include "router.h"

const Command *const COMMANDS[] = {&NEW_COMMAND,   &CHECK_COMMAND,  &TEST_COMMAND, &COMPARE_COMMAND,
                                   &LEARN_COMMAND, &EXPORT_COMMAND, NULL};
const Command *const OWN_COMMANDS[] = {NULL};

/* The first takes a JSON object of the request's method, path, type and query. It returns the status, a
 * space, the type, a newline and the body, for the caller to free. The second takes a JSON array of
 * arguments. */
char *page_request(const char *head, const char *body, size_t length);
int page_command(const char *arguments);

/* Returns what `parlor export` wrote. */
static json_t *read_settings(void) {
    json_t *settings = allocated(json_load_file(PAGE_DATA_FOLDER "/page.json", 0, NULL));
    const char *const VARIABLES[][2] = {{"HOME", "/home"},
                                        {"XDG_STATE_HOME", "/home/state"},
                                        {"XDG_CACHE_HOME", "/home/cache"},
                                        {"PARLOR_DATA", PAGE_DATA_FOLDER},
                                        {"PARLOR_PATH", text_at(settings, "search_path")}};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) setenv(VARIABLES[i][0], VARIABLES[i][1], true);
    return settings;
}

/* The games that were asked for are listed, and not those that they extend. */
static void list_games(GameCatalog *catalog, json_t *games) {
    const char *id;
    json_t *path;
    FOR_EACH_KEY (id, path, games) {
        AUTO_REPORT *unused = new_report();
        AUTO_MATCH *match =
            is_below(text_of(path), PAGE_DATA_FOLDER) ? NULL : parlor_match_open(text_of(path), NULL, unused);
        int own = catalog->own_ids.count;
        if (match) game_catalog_add_own(catalog, match);
        if (catalog->own_ids.count > own) strings_add(&catalog->unlisted, "%s", id);
    }
}

static Registry *open_registry(void) {
    json_auto_t *settings = read_settings();
    const char *seed = text_at(settings, "effort.seed");
    Registry *registry = allocated(calloc(1, sizeof *registry));
    ServerConfig *config = &registry->config;
    config->effort = (parlor_effort){.milliseconds = (int)number_at(settings, "effort.milliseconds"),
                                     .nodes = number_at(settings, "effort.nodes"),
                                     .threads = 1,
                                     .seed = *seed ? strtoull(seed, NULL, 10) : fresh_seed()};
    config->fixes_seed = *seed;
    config->knowledge.mode = KNOWLEDGE_KEPT;
    registry->studio.is_open = json_is_true(json_at(settings, "studio"));
    registry->studio.folder = formatted(PAGE_RULESETS_FOLDER);
    registry_init(registry);
    list_games(&registry->catalog, json_at(settings, "games"));
    strings_from_json(json_at(settings, "unlisted"), &registry->catalog.unlisted);
    return registry;
}

char *page_request(const char *head, const char *body, size_t length) {
    static Registry *registry;
    if (!registry) registry = open_registry();
    json_auto_t *fields = json_loads(head, 0, NULL);
    HttpRequest request = {.method = text_at(fields, "method"),
                           .path = text_at(fields, "path"),
                           .content_type = text_at(fields, "type"),
                           .after = json_string_value(json_at(fields, "query.after")),
                           .wait = json_string_value(json_at(fields, "query.wait")),
                           .all = json_string_value(json_at(fields, "query.all")),
                           .as = json_string_value(json_at(fields, "query.as")),
                           .body = body,
                           .length = length,
                           .socket = -1};
    Reply reply = length > MOST_FILE_BYTES ? reply_too_large() : route_request(registry, &request);
    AUTO_FREE char *answer = reply.body;
    learn_in_background(registry);
    return formatted("%d %s\n%s", reply.status, reply.type, answer);
}

int page_command(const char *arguments) {
    json_decref(read_settings());
    json_auto_t *array = json_loads(arguments, 0, NULL);
    AUTO_STRINGS words = {0};
    return strings_from_json(array, &words) && words.count ? (int)run_command_line(words.items)
                                                           : STATUS_BAD_USAGE;
}
