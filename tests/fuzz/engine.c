/* The input is lines for `parlor engine`. */
#include "engine.h"

#include "fuzz.h"

/* `new` opens whatever path it is given, as the command line would. Here only the bundled games are in play.
 */
static bool may_name_a_file(const char *line) {
    return strstr(line, "new") && (strchr(line, '/') || strstr(line, "\\u") || strstr(line, "\\\\"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Engine engine = {.most_nodes = 50};
    for (char *line = fuzz_begin(data, size), *next; *line; line = next) {
        next = split_at(line, "\n");
        if (may_name_a_file(line)) continue;
        parlor_state before = engine.match ? *parlor_match_state(engine.match) : (parlor_state){0};
        json_t *answer = engine_answer(&engine, line, strlen(line));
        bool ok = json_is_true(json_object_get(answer, "ok"));
        REQUIRE(ok != json_is_string(json_object_get(answer, "error")));
        REQUIRE(ok || !engine.match || parlor_match_state(engine.match)->hash == before.hash);
        json_decref(answer);
    }
    engine_close(&engine);
    return 0;
}
