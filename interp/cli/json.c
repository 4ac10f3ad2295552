#include "json.h"

#include <stdlib.h>

void print_json(const Stream *out, json_t *value) {
    char *line = allocated(json_dumps(allocated(value), out->unicode ? 0 : JSON_ENSURE_ASCII));
    fprintf(out->file, "%s\n", line);
    free(line);
    json_decref(value);
}

void append_json(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) != 0) out_of_memory();
}

json_t *names_as_json(const char *names) {
    Strings list = {0};
    strings_split(&list, names, ",");
    json_t *array = json_array();
    for (int i = 0; i < list.count; i++) append_json(array, json_string(list.items[i] + (i > 0)));
    strings_free(&list);
    return array;
}

json_t *game_as_json(const parlor_game_info *game) {
    return json_pack("{ss ss ss ss ss so si si si}", "id", game->id, "name", game->name, "summary",
                     game->summary, "about", game->about, "board", game->board, "extends",
                     names_as_json(game->extends), "side_count", game->side_count, "team_count",
                     game->team_count, "seat_count", game->seat_count);
}
