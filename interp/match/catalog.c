/* The games on the search path, and the files of each. */
#include <stdlib.h>

#include "base/ascii.h"
#include "load/file/paths.h"
#include "load/files.h"
#include "match/match.h"

typedef struct {
    const char *name;
    size_t rank;
} Family;

struct parlor_catalog {
    Arena arena;
    parlor_game_info *games;
    Family *families;
    int count, family_count;
};

static void add_to_catalog(parlor_catalog *catalog, const char *name, Report *report) {
    AUTO_ARENA arena = {0};
    AUTO_CLEAR Report problems = {0};
    const Spec *spec = ruleset_load(&arena, (Reference){name, NOWHERE}, NULL, 0, &problems);
    if (spec)
        catalog->count += describe_game(&catalog->arena, spec, &catalog->games[catalog->count]);
    else if (problems.out_of_memory)
        catalog->arena.failed = true;
    else
        report_warning(report, NOWHERE, "`%s` is left out, because it has errors; check it to see them",
                       name);
}

/* Where a family's line starts in the list. One that is not there comes later, and "" last of all. */
static size_t rank_of_family(const char *list, const char *name) {
    if (!*name) return SIZE_MAX;
    const char *line = list;
    while (*line) {
        size_t length = strcspn(line, "\n");
        if (length == strlen(name) && memcmp(line, name, length) == 0) break;
        line += length + (line[length] != '\0');
    }
    return (size_t)(line - list);
}

static int compare_families(const void *first, const void *second) {
    const Family *a = first, *b = second;
    if (a->rank != b->rank) return a->rank < b->rank ? -1 : 1;
    int order = ascii_strcasecmp(a->name, b->name);
    return order ? order : strcmp(a->name, b->name);
}

static void list_families(parlor_catalog *catalog) {
    const char *list = read_family_list(&catalog->arena);
    Family *families = catalog->families = ARENA_NEW(&catalog->arena, Family, catalog->count);
    if (catalog->arena.failed || !catalog->count) return;
    for (int i = 0; i < catalog->count; i++)
        families[i] = (Family){catalog->games[i].family, rank_of_family(list, catalog->games[i].family)};
    qsort(families, (size_t)catalog->count, sizeof *families, compare_families);
    for (int i = 0; i < catalog->count; i++)
        if (!i || strcmp(families[i].name, families[catalog->family_count - 1].name) != 0)
            families[catalog->family_count++] = families[i];
}

parlor_catalog *parlor_catalog_load(parlor_report *report) {
    parlor_catalog *catalog = calloc(1, sizeof *catalog);
    int count = 0;
    const char **names = catalog ? list_games(&catalog->arena, &count) : NULL;
    if (names) catalog->games = ARENA_NEW(&catalog->arena, parlor_game_info, count);
    for (int i = 0; names && !catalog->arena.failed && i < count; i++)
        add_to_catalog(catalog, names[i], report);
    if (names) list_families(catalog);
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

const char *parlor_catalog_family(const parlor_catalog *catalog, int index) {
    return index >= 0 && index < catalog->family_count ? catalog->families[index].name : NULL;
}

bool parlor_ruleset_files(const char *game, parlor_file_listener *listener, void *owner,
                          parlor_report *report) {
    AUTO_ARENA arena = {0};
    const Spec *spec = ruleset_load(&arena, (Reference){game, NOWHERE}, NULL, 0, report);
    if (!spec) return false;
    const Board *board = spec->board;
    Reader reader = reader_start(&arena, report);
    const char *image = board->image.file ? path_from(&reader, board->at.source, board->image.file) : NULL;
    if (!reader_finish(&reader)) return false;
    int last = spec->layer_count - 1;
    for (int i = last; i >= 0; i--) listener(owner, spec->layers[i].at.source->path, i == last);
    for (int i = 0; i < spec->script_count; i++)
        listener(owner, spec->scripts[i].source->path, spec->scripts[i].layer == last);
    if (board->at.source != spec->layers[spec->board_layer].at.source)
        listener(owner, board->at.source->path, spec->board_layer == last);
    if (image) listener(owner, image, spec->board_layer == last);
    return true;
}
