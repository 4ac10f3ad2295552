/* `parlor export`: one HTML file that holds the engine, the page and some games. */
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "browser_parts.h"
#include "export/page_knowledge.h"
#include "framework/player_flags.h"
#include "paths.h"
#include "terminal/diagnostics.h"

typedef struct {
    Call *call;
    Strings names; /* what each game is opened by */
    parlor_match **matches;
    Layout layout;
    Archive archive;
    Text template;
} Export;

static bool check_usage(const Call *call) {
    const char *path = call->flags[FLAG_OUTPUT], *ending = path ? strrchr(path, '.') : NULL;
    if (!path && call->out.is_terminal)
        return usage_error(call, "say where the page goes, as in `-o my-rules.html`");
    if (ending && !strchr(ending, '/') && strcasecmp(ending, ".html") != 0 && strcasecmp(ending, ".htm") != 0)
        return usage_error(call, "the page is HTML, so `%s` would mislead; end the name in `.html`", path);
    if (call->operands.count != 1 && (call->settings.count || call->flags[FLAG_PLAYERS]))
        return usage_error(call, "--set and --players need one GAME; among several, choose them on the page");
    return check_players(call);
}

/* A page with the studio has every part, since it can export a page itself. */
static bool add_parts(Export *export) {
    static const char *const PARTS[] = {"page.html", "engine.wasm", "worker.js",
                                        "page.js",   "page.css",    "studio.js"};
    int count = COUNT_OF(PARTS) - !export->call->flags[FLAG_STUDIO];
    for (int i = 0; i < count; i++) {
        AUTO_TEXT bytes = {0};
        AUTO_FREE char *place = formatted(PAGE_DATA_FOLDER "/browser/%s", PARTS[i]);
        if (!read_browser_part(PARTS[i], &bytes))
            return complain(
                &export->call->err, PARLOR_ERROR,
                "`export` needs the engine as WebAssembly, which this parlor was built without; in "
                "parlor's source, run `scripts/parlor export` instead, or run `scripts/browser` and "
                "then `meson install` again");
        if (!i) text_add_bytes(&export->template, bytes.bytes, (size_t)bytes.length);
        if (i || count == COUNT_OF(PARTS))
            archive_add(&export->archive, place, bytes.bytes, (size_t)bytes.length);
    }
    return true;
}

static void name_bundled_games(Strings *names) {
    AUTO_REPORT *unused = new_report();
    parlor_catalog *catalog = allocated(parlor_catalog_load(unused));
    const parlor_game_info *game;
    for (int i = 0; (game = parlor_catalog_get(catalog, i)); i++)
        if (is_bundled(game->file)) strings_add(names, "%s", game->id);
    parlor_catalog_free(catalog);
}

/* A folder here is meant even without `./`, unless a game has that name. */
static char *game_or_folder(const char *operand) {
    AUTO_FREE char *inside = ruleset_in(operand);
    AUTO_REPORT *unused = new_report();
    AUTO_MATCH *named = inside && !is_path(operand) ? parlor_match_open(operand, NULL, unused) : NULL;
    return formatted("%s", inside && !named ? inside : operand);
}

static void name_games(Export *export) {
    const Strings *operands = &export->call->operands;
    if (!operands->count) name_bundled_games(&export->names);
    for (int i = 0; i < operands->count; i++) {
        AUTO_FREE char *game = game_or_folder(operands->items[i]),
                       *relative = is_path(game) ? path_from_folder(".", game) : NULL;
        strings_add_once(&export->names, relative ? relative : game);
    }
}

static bool open_games(Export *export) {
    Call *call = export->call;
    if (!export->names.count) {
        complain(&call->err, PARLOR_ERROR, "there are no bundled games here");
        return false;
    }
    export->matches = allocated(calloc((size_t) export->names.count, sizeof(parlor_match *)));
    for (int i = 0; i < export->names.count; i++) {
        const char *name = export->names.items[i];
        if (is_path(name) && parlor_may_hold_tests(name))
            return complain(&call->err, PARLOR_ERROR,
                            "`%s` is not a ruleset; export a game, and open its records on the page", name);
        export->matches[i] = parlor_match_open(name, strings_view(&call->settings), call->report);
        AUTO_REPORT *again = new_report();
        if (!export->matches[i]) return false;
        if (!layout_add_game(&export->layout, name, again))
            return complain(&call->err, PARLOR_ERROR, "%s", first_error(again));
        const char *id = parlor_match_game(export->matches[i])->id;
        for (int j = 0; j < i; j++)
            if (strcmp(parlor_match_game(export->matches[j])->id, id) == 0)
                return complain(&call->err, PARLOR_ERROR, "two of the games are called `%s`; rename one", id);
    }
    AUTO_FREE char *failure = layout_finish(&export->layout, parlor_match_game(export->matches[0])->id);
    return !failure || complain(&call->err, PARLOR_ERROR, "%s", failure);
}

static void add_game_files(Export *export) {
    const Layout *layout = &export->layout;
    for (int i = 0; i < layout->sources.count; i++)
        archive_add(&export->archive, layout->places.items[i], text_string(&layout->contents[i]),
                    (size_t)layout->contents[i].length);
    AUTO_FREE char *data = data_folder(), *path = path_join(data, "rulesets/families.txt");
    AUTO_TEXT families = {0};
    if (read_file(path, BUFSIZ, &families))
        archive_add(&export->archive, PAGE_DATA_FOLDER "/rulesets/families.txt", families.bytes,
                    (size_t)families.length);
}

static json_t *effort_as_json(const Call *call) {
    parlor_effort effort = effort_asked_for(call);
    AUTO_FREE char *seed = call->flags[FLAG_SEED] ? formatted("%" PRIu64, effort.seed) : NULL;
    return json_pack("{si sI ss*}", "milliseconds", effort.milliseconds, "nodes", (json_int_t)effort.nodes,
                     "seed", seed);
}

/* What browser/entry.c and browser/main.js need to know. */
static void add_settings(Export *export) {
    const Call *call = export->call;
    json_t *games = json_object();
    AUTO_STRINGS ancestors = {0}, unlisted = {0};
    for (int i = 0; i < export->names.count; i++) {
        const parlor_game_info *game = parlor_match_game(export->matches[i]);
        put_json(games, game->id, json_string(layout_place_of(&export->layout, game->file)));
        strings_split(&ancestors, game->extends, ",");
    }
    for (int i = 0; i < ancestors.count; i++) {
        const char *id = ancestors.items[i] + (*ancestors.items[i] == ' ');
        if (!json_object_get(games, id)) strings_add_once(&unlisted, id);
    }
    AUTO_STRINGS players = players_asked_for(call);
    AUTO_FREE char *search_path = strings_join(&export->layout.search_path, ":", ":");
    AUTO_FREE char *text = allocated(
        json_to_text(json_pack("{so so ss sb so so so}", "games", games, "unlisted",
                               strings_as_json(&unlisted), "search_path", search_path, "studio",
                               call->flags[FLAG_STUDIO] != NULL, "effort", effort_as_json(call), "players",
                               strings_as_json(&players), "settings", strings_as_json(&call->settings)),
                     JSON_COMPACT));
    archive_add(&export->archive, PAGE_DATA_FOLDER "/page.json", text, strlen(text));
}

/* Copies the template up to a placeholder, and returns what follows that. */
static const char *copy_up_to(Text *page, const char *template, const char *placeholder) {
    const char *at = strstr(template, placeholder);
    text_add_bytes(page, template, at ? (size_t)(at - template) : 0);
    return at ? at + strlen(placeholder) : template;
}

static bool write_page(const Export *export) {
    const Call *call = export->call;
    AUTO_TEXT page = {0};
    const char *rest = copy_up_to(&page, text_string(&export->template), "{{title}}");
    text_add_xml(&page, export->names.count == 1 ? parlor_match_game(export->matches[0])->name : "parlor");
    rest = copy_up_to(&page, rest, "{{archive}}");
    archive_write(&export->archive, &page);
    text_add(&page, rest);
    if (page.failed) out_of_memory();
    const char *path = call->flags[FLAG_OUTPUT];
    if (!path || strcmp(path, "-") == 0) return fputs(page.bytes, call->out.file), true;
    if (!parlor_file_write(path, page.bytes, (size_t)page.length, PARLOR_REPLACE, call->report)) return false;
    stream_say(&call->out, TEXT_PLAIN,
               "Wrote %s: %d game%s%s, in %.1f MB. It opens in a browser, with no network.", path,
               export->names.count, plural(export->names.count),
               call->flags[FLAG_STUDIO] ? " and the studio" : "", page.length / 1e6);
    return true;
}

static Status make_page(Export *export) {
    Call *call = export->call;
    name_games(export);
    if (!open_games(export)) return STATUS_BAD_INPUT;
    AUTO_STRINGS players = players_asked_for(call);
    if (!check_seat_count(call, export->matches[0], &players)) return STATUS_BAD_USAGE;
    if (!add_parts(export)) return STATUS_BAD_INPUT;
    add_game_files(export);
    add_settings(export);
    bool made =
        add_page_knowledge(call, export->matches, export->names.count, &export->layout, &export->archive) &&
        write_page(export);
    return made ? STATUS_FINE : STATUS_BAD_INPUT;
}

static Status run_export(Call *call) {
    if (!check_usage(call)) return STATUS_BAD_USAGE;
    Export export = {.call = call, .archive = archive_new()};
    Status status = make_page(&export);
    for (int i = 0; export.matches && i < export.names.count; i++) parlor_match_free(export.matches[i]);
    free((void *)export.matches);
    strings_free(&export.names);
    layout_free(&export.layout);
    archive_free(&export.archive);
    text_free(&export.template);
    return status;
}

static const char *const FLAG_ABOUTS[FLAG_COUNT] = {
    [FLAG_SEED] = "gives every new game on the page the same dice",
};

const Command EXPORT_COMMAND = {
    .name = "export",
    .operands = "[GAME...]",
    .flags = TAKES(FLAG_OUTPUT) | TAKES(FLAG_STUDIO) | TAKES(FLAG_UNABRIDGED) | TAKES(FLAG_PLAYERS) |
             TAKES(FLAG_SET) | TAKES(FLAG_TIME) | TAKES(FLAG_NODES) | TAKES(FLAG_SEED),
    .flag_abouts = FLAG_ABOUTS,
    .summary = "one page that plays with no server",
    .about = "Writes one HTML file that plays these games, or all the bundled ones. It holds the engine, the "
             "page of `parlor serve` and what the computer has learned, so it can be mailed or put on any "
             "static host, and it opens from disk with no network. Games are saved in the browser.",
    .examples = {{"export my-rules -o my-rules.html", "A page for your own game."},
                 {"export --studio -o parlor.html", "Every bundled game, and a place to write house rules."}},
    .run = run_export,
};
