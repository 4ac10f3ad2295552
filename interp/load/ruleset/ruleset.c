#include "load/ruleset/ruleset.h"

#include <string.h>

#include "load/board/board_file.h"
#include "load/file/text_file.h"
#include "load/ruleset/loader.h"

static void require_key(RulesetLoader *loader, const char *key, const char *example) {
    int count = loader->spec->layer_count;
    for (int layer = 0; layer < count; layer++) {
        const Fields *fields = &loader->files[layer].fields;
        const Node *items = NULL;
        if (loader->reader->partial || fields->has_unknown_key || node_items(field(fields, key), &items) > 0)
            return;
    }
    reader_error(loader->reader, loader->layers[count - 1].at,
                 "a game needs `%s`; add a line such as `%s: %s`%s", key, key, example,
                 count == 1 ? ", or name a parent with `extends`" : "");
}

/* A variant may write "" to be rid of its parent's. */
static const char *read_latest_line(RulesetLoader *loader, const char *key) {
    int layer = 0;
    const Node *node = latest_field(loader, key, &layer);
    bool is_blank = node && node->type == NODE_SCALAR && !*node->text;
    const char *line = is_blank ? NULL : read_line(loader->reader, node);
    return line ? line : "";
}

static void read_descriptions(RulesetLoader *loader) {
    Spec *spec = loader->spec;
    const Layer *own = &spec->layers[spec->layer_count - 1];
    int layer = 0;
    spec->id = own->id;
    spec->name = own->name;
    spec->summary = read_latest_line(loader, "summary");
    spec->family = read_latest_line(loader, "family");
    spec->history = read_paragraphs(loader->reader, latest_field(loader, "history", &layer));
    spec->about = read_paragraphs(loader->reader, latest_field(loader, "about", &layer));
}

static void read_latest_board(RulesetLoader *loader) {
    for (int layer = 0; layer < loader->spec->layer_count; layer++) {
        const Node *named = field(&loader->files[layer].fields, "board");
        if (named && named->type == NODE_MAPPING) note_change(loader, layer, "plays on a board of its own");
        if (named && named->type == NODE_SCALAR)
            note_change(loader, layer, "plays on the board `%s`", read_paragraphs(loader->reader, named));
    }
    const Node *node = latest_field(loader, "board", &loader->board_layer);
    if (!node) return;
    loader->board_at = node->at;
    loader->spec->board_layer = loader->board_layer;
    loader->spec->board = read_board(loader->reader, node, loader->layers[loader->board_layer].name);
}

/* As if one more variant had named it. */
static void take_board(RulesetLoader *loader, const Board *board) {
    loader->board_layer = loader->spec->layer_count;
    loader->board_at = board->at;
    loader->spec->board = board;
}

static const Source *copy_source(Reader *reader, const Source *source) {
    Source *copy = NEW(reader, Source, 1);
    const char *text = reader_format(reader, "%.*s", (int)source->length, source->text);
    if (copy) *copy = (Source){reader_format(reader, "%s", source->path), text, strlen(text)};
    return copy;
}

/* Gives the Spec its own copy of an outside text that set an option. */
static void keep_setting_sources(RulesetLoader *loader, const Source *outside) {
    const Source *copy = NULL;
    for (int i = 0; outside && i < loader->spec->option_count; i++) {
        Location *set_at = &loader->options[i].set_at;
        if (set_at->source != outside) continue;
        if (!copy) copy = copy_source(loader->reader, outside);
        set_at->source = copy;
    }
}

const Spec *ruleset_load(Arena *arena, Reference game, const Setting *settings, int setting_count,
                         Report *report) {
    return ruleset_load_on(arena, game, NULL, settings, setting_count, report);
}

const Spec *ruleset_load_on(Arena *arena, Reference game, const Board *board, const Setting *settings,
                            int setting_count, Report *report) {
    Reader reader = reader_start(arena, report);
    RulesetLoader loader = {.reader = &reader, .spec = NEW(&reader, Spec, 1)};
    if (!loader.spec || !read_layers(&loader, game)) return NULL;
    require_key(&loader, "board", "{grid: {columns: 8, rows: 8}}");
    require_key(&loader, "rules", "rules.lua");
    require_key(&loader, "sides", "[white, black]");
    read_descriptions(&loader);
    read_options(&loader);
    for (int i = 0; i < setting_count; i++) apply_setting(&loader, &settings[i]);
    for (int i = 0; i < setting_count; i++) keep_setting_sources(&loader, settings[i].value_at.source);
    if (board)
        take_board(&loader, board);
    else
        read_latest_board(&loader);
    read_sides(&loader);
    read_pieces(&loader);
    read_zone_styles(&loader);
    read_scripts(&loader);
    if (!reader_finish(&reader)) return NULL;
    loader.spec->fingerprint = spec_fingerprint(loader.spec);
    return loader.spec;
}

bool setting_parse(Arena *arena, const char *assignment, Setting *setting, Report *report) {
    Reader reader = reader_start(arena, report);
    Source *source = NEW(&reader, Source, 1);
    if (!source) return false;
    Text printable = {0};
    text_add_printable(&printable, assignment, strlen(assignment), false);
    const char *text = reader_keep(&reader, &printable);
    *source = (Source){"--set", text, strlen(text)};
    const char *equals = strchr(text, '='), *name = text + strspn(text, " ");
    if (!equals || equals == name)
        return report_error(report, location_of_byte(source, 0),
                            "expected OPTION=VALUE, as in `--set size=9`");
    int length = (int)(equals - name);
    while (name[length - 1] == ' ') length--;
    const char *value = equals + 1 + strspn(equals + 1, " ");
    *setting = (Setting){.name = reader_format(&reader, "%.*s", length, name),
                         .value = value,
                         .name_at = location_of_byte(source, (size_t)(name - text)),
                         .value_at = location_of_byte(source, (size_t)(value - text))};
    return reader_finish(&reader);
}
