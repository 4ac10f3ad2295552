/* The routes that list, name, remove and salvage the games in the state folder. */
#include <string.h>

#include "handlers/handlers.h"

static Reply get_saved(const RequestContext *context) {
    Registry *registry = context->registry;
    const char *all = context->request->all;
    if (all && strcmp(all, "true") != 0) return reply_error(HTTP_BAD_REQUEST, "`all` can only be true");
    return reply_json(
        HTTP_OK, save_index_as_json(&registry->saves, &registry->config, all != NULL, context->deadline));
}

static Reply post_name(const RequestContext *context) {
    enum { MOST_BYTES = 400 };
    const char *title = json_string_value(json_object_get(context->body, "title"));
    if (!title || strlen(title) > MOST_BYTES)
        return reply_error(HTTP_BAD_REQUEST, "`title` must be a text of up to %d bytes", MOST_BYTES);
    Reply reply;
    Table *table = registry_lock_table(context->registry, context->id, &reply);
    if (!table) return reply;
    table_refresh(table);
    if (!parlor_match_set_name(table->match, title + strspn(title, " "), context->report)) out_of_memory();
    table_save(table);
    table_notify(table);
    reply = table->save_error
                ? reply_error(HTTP_CONFLICT, "%s", table->save_error)
                : reply_json(HTTP_OK, table_as_json(table, &table->screens[OWNER], PARLOR_UMPIRE));
    registry_unlock_table(context->registry, table);
    return reply;
}

static Reply reply_no_such_save(void) {
    return reply_error(HTTP_NOT_FOUND, "there is no such saved game");
}

static Reply post_remove(const RequestContext *context) {
    AUTO_FREE char *path = find_saved_game(context->registry->config.folder, context->id);
    if (!path) return reply_no_such_save();
    Table *table = registry_hold(context->registry, context->id);
    if (table) pthread_mutex_lock(&table->lock);
    bool removed = parlor_file_remove(path, context->report);
    if (table && removed) table_mark_removed(table);
    if (removed && context->registry->config.sharing)
        room_remove(context->registry->config.sharing, context->id);
    if (table) registry_unlock_table(context->registry, table);
    return removed ? reply_json(HTTP_OK, json_object()) : reply_report(context->report);
}

/* Starts a new table with as many of a saved game's moves as its rules still allow. */
static Reply post_salvage(const RequestContext *context) {
    AUTO_FREE char *path = find_saved_game(context->registry->config.folder, context->id);
    if (!path) return reply_no_such_save();
    parlor_match *match = parlor_match_salvage(path, context->report);
    return match ? reply_new_table(context, match) : reply_report(context->report);
}

const Route SAVED_GAME_ROUTES[] = {
    {"/api/saved", BODY_NONE, FOR_OWNER, get_saved},
    {"/api/saved/ID/name", BODY_JSON, FOR_OWNER, post_name},
    {"/api/saved/ID/remove", BODY_JSON, FOR_OWNER, post_remove},
    {"/api/saved/ID/salvage", BODY_JSON, FOR_OWNER, post_salvage},
    {0},
};
