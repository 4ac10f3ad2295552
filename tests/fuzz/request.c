/* The input is requests with a line of `=====` between them: a line of METHOD PATH HOST, then a body. No
 * socket is used. The first table has the id `t`, and every table is at version 1. */
#include "fuzz.h"
#include "origin.h"
#include "router.h"

static Registry registry = {.config = {.effort = {.nodes = 50}, .fixes_seed = true}};

static void make_tables_known(void) {
    for (RegistryEntry *entry = registry.entries; entry < registry.entries + MOST_TABLES && entry->table;
         entry++) {
        pthread_mutex_lock(&entry->table->lock);
        table_stop_search(entry->table);
        table_stop_review(entry->table);
        pthread_mutex_unlock(&entry->table->lock);
        entry->table->screens[OWNER].version = 1;
        if (entry == registry.entries) memcpy(entry->table->id, "t", sizeof "t");
    }
}

static void send_request(char *text) {
    char *body = split_at(text, "\n"), *path = split_at(text, " "), *host = split_at(path, " "),
         *after = split_at(path, "?");
    bool is_file = strstr(path, "records") || strstr(path, "boards");
    HttpRequest request = {.method = text,
                           .path = path,
                           .host = host,
                           .origin = *split_at(host, " ") ? host + strlen(host) + 1 : NULL,
                           .content_type = is_file ? "application/yaml" : "application/json",
                           .after = *after ? after : NULL,
                           .body = body,
                           .length = strlen(body),
                           .socket = -1};
    if (*host && check_origin(&request, "127.0.0.1", true)) return;
    Reply reply = route_request(&registry, &request);
    REQUIRE(reply.status < 300 ||
            (reply.status >= 400 && reply.status < 500 && strncmp(reply.body, "{\"error\":", 9) == 0));
    free(reply.body);
    make_tables_known();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static bool is_open;
    char *text = fuzz_begin(data, size);
    if (!is_open) registry_init(&registry);
    is_open = true;
    for (char *next; *text; text = next) {
        next = split_at(text, "\n=====\n");
        send_request(text);
    }
    for (RegistryEntry *entry = registry.entries; entry < registry.entries + MOST_TABLES && entry->table;
         entry++) {
        REQUIRE(!entry->users);
        table_free(entry->table);
        entry->table = NULL;
    }
    return 0;
}
