/* The routes that describe the catalog's games, and those that start one at a new table. */
#include <stdlib.h>
#include <string.h>

#include "handlers/handlers.h"
#include "saves.h"
#include "viewers.h"

/* The id of the table that the command line opened, or NULL once its game has been removed. */
static const char *home_id(Registry *registry) {
    Table *table = registry->home ? registry_hold(registry, registry->home) : NULL;
    AUTO_FREE char *path =
        registry->home && !table ? find_saved_game(registry->config.folder, registry->home) : NULL;
    const char *id = table || path ? registry->home : NULL;
    if (table) registry_release(registry, table);
    return id;
}

static Reply get_games(const RequestContext *context) {
    json_t *catalog = game_catalog_as_json(&context->registry->catalog);
    put_json(catalog, "home", lenient_string(home_id(context->registry)));
    return reply_json(HTTP_OK, catalog);
}

/* What the request's key leads to, and what this server offers it. */
static Reply get_access(const RequestContext *context) {
    const Registry *registry = context->registry;
    bool is_owner = !context->guest_table;
    return reply_json(HTTP_OK, json_pack("{so sb sb}", "table", lenient_string(context->guest_table),
                                         "studio", is_owner && registry->studio.is_open, "shares",
                                         is_owner && registry->config.sharing));
}

/* Opens a game with the body's `options`. Sets `error_reply` if it returns NULL. */
static parlor_match *open_game(const RequestContext *context, const char *id, Reply *error_reply) {
    AUTO_STRINGS settings = {0};
    AUTO_FREE char *source = strchr(id, '/') ? NULL : game_catalog_find(&context->registry->catalog, id);
    bool readable = settings_from_json(json_object_get(context->body, "options"), &settings);
    parlor_match *match =
        source && readable ? parlor_match_open(source, strings_view(&settings), context->report) : NULL;
    if (!match)
        *error_reply = !source     ? reply_error(HTTP_NOT_FOUND, "there is no game `%.80s`", id)
                       : !readable ? reply_error(HTTP_BAD_REQUEST, "`options` must be an object")
                                   : reply_report(context->report);
    return match;
}

static Reply post_rules(const RequestContext *context) {
    Reply reply;
    AUTO_MATCH *match = open_game(context, context->id, &reply);
    if (match) reply = reply_json(HTTP_OK, rules_as_json(match));
    return reply;
}

/* A start is often an empty board, so the picture shows a few moves on: the same ones each time. */
static void play_sample_moves(parlor_match *match, parlor_report *report) {
    enum { MOST_MOVES = 200, MOVES_IN_PLAY = 14 };
    Computer dice = computer_new((parlor_effort){.seed = 7});
    for (int in_play = 0; in_play < MOVES_IN_PLAY && parlor_match_state(match)->ply < MOST_MOVES;) {
        parlor_state before = *parlor_match_state(match);
        in_play += !before.setting_up;
        if (!before.move_count ||
            parlor_match_play(match, parlor_match_move(match, computer_choose_at_random(&dice, match))->text,
                              report) != PARLOR_PLAYED)
            return;
        if (parlor_match_state(match)->turn == PARLOR_NOBODY && parlor_match_seek(match, before.ply, report))
            return;
    }
}

static Reply get_game_picture(const RequestContext *context) {
    Reply reply;
    AUTO_MATCH *match = open_game(context, context->id, &reply);
    if (!match) return reply;
    play_sample_moves(match, context->report);
    parlor_match *view = parlor_match_view(match, 0, context->report);
    return reply_picture(view ? parlor_match_svg(view, PARLOR_POSITION, context->report) : NULL,
                         context->report);
}

static Reply post_table(const RequestContext *context) {
    const char *game = json_string_value(json_object_get(context->body, "game"));
    if (!game) return reply_error(HTTP_BAD_REQUEST, "`game` must be the id of a game");
    Reply reply;
    parlor_match *match = open_game(context, game, &reply);
    return match ? reply_new_table(context, match) : reply;
}

/* Sets `error_reply` if it returns NULL. */
static parlor_match *copy_up_to_ply(const RequestContext *context, Reply *error_reply) {
    const Table *table = context->table;
    if (table_keeps_secrets(table)) {
        *error_reply = reply_withheld("a second game from the same position");
        return NULL;
    }
    const parlor_match *view = request_view(context);
    int ply = view ? read_ply(context->body, parlor_match_state(view)->ply, error_reply) : 0;
    if (ply < 0) return NULL;
    AUTO_FREE char *title = line_title(table->match, "from", ply);
    parlor_match *branch = view ? parlor_match_copy(table->match, context->report) : NULL;
    bool made = branch && seek_in_view(branch, parlor_match_viewer(view), ply, context->report) &&
                parlor_match_set_name(branch, title, context->report);
    if (made) return branch;
    parlor_match_free(branch);
    *error_reply = reply_report(context->report);
    return NULL;
}

/* Starts a new table from an earlier position of this one. */
static Reply post_branch(const RequestContext *context) {
    Reply reply;
    RequestContext at_table = *context;
    at_table.table = registry_lock_table(context->registry, context->id, &reply);
    if (!at_table.table) return reply;
    at_table.screen = find_screen(&at_table);
    table_refresh(at_table.table);
    parlor_match *branch = read_wanted_viewer(&at_table, &reply) ? copy_up_to_ply(&at_table, &reply) : NULL;
    registry_unlock_table(context->registry, at_table.table);
    return branch ? reply_new_table(context, branch) : reply;
}

typedef struct {
    GameCatalog *catalog;
    char *found;
} GameLookup;

static const char *find_game(void *owner, const char *game) {
    GameLookup *lookup = owner;
    return lookup->found = game_catalog_find(lookup->catalog, game);
}

static Reply post_record(const RequestContext *context) {
    GameLookup lookup = {&context->registry->catalog, NULL};
    parlor_match *match = parlor_match_parse("<record>", context->request->body, context->request->length,
                                             find_game, &lookup, context->report);
    free(lookup.found);
    return match ? reply_new_table(context, match) : reply_report(context->report);
}

const Route GAME_ROUTES[] = {
    {"/api/access", BODY_NONE, FOR_WATCHERS, get_access},
    {"/api/games", BODY_NONE, FOR_OWNER, get_games},
    {"/api/games/ID/picture.svg", BODY_NONE, FOR_OWNER, get_game_picture},
    {"/api/games/ID/rules", BODY_JSON, FOR_OWNER, post_rules},
    {"/api/tables", BODY_JSON, FOR_OWNER, post_table},
    {"/api/tables/ID/branch", BODY_JSON, FOR_OWNER, post_branch},
    {"/api/records", BODY_YAML, FOR_OWNER, post_record},
    {0},
};
