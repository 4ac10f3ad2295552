/* The games on the search path. */
#include <stdlib.h>

#include "load/files.h"
#include "match/match.h"

struct parlor_catalog {
    Arena arena;
    parlor_game_info *games;
    int count;
};

static void add_to_catalog(parlor_catalog *catalog, const char *name, Report *report) {
    Arena arena = {0};
    Report problems = {0};
    const Spec *spec = ruleset_load(&arena, (Reference){name, NOWHERE}, NULL, 0, &problems);
    if (spec)
        catalog->count += describe_game(&catalog->arena, spec, &catalog->games[catalog->count]);
    else if (problems.out_of_memory)
        catalog->arena.failed = true;
    else
        report_warning(report, NOWHERE, "`%s` is left out, because it has errors; check it to see them",
                       name);
    parlor_report_clear(&problems);
    arena_free(&arena);
}

parlor_catalog *parlor_catalog_load(parlor_report *report) {
    parlor_catalog *catalog = calloc(1, sizeof *catalog);
    int count = 0;
    const char **names = catalog ? list_games(&catalog->arena, &count) : NULL;
    if (names) catalog->games = ARENA_NEW(&catalog->arena, parlor_game_info, count);
    for (int i = 0; names && !catalog->arena.failed && i < count; i++)
        add_to_catalog(catalog, names[i], report);
    if (names && !catalog->arena.failed) return catalog;
    report_out_of_memory(report);
    parlor_catalog_free(catalog);
    return NULL;
}

void parlor_catalog_free(parlor_catalog *catalog) {
    if (catalog) arena_free(&catalog->arena);
    free(catalog);
}

const parlor_game_info *parlor_catalog_get(const parlor_catalog *catalog, int index) {
    return index >= 0 && index < catalog->count ? &catalog->games[index] : NULL;
}
