#include "handlers/handlers.h"

#include "viewers.h"

Screen *find_screen(const RequestContext *context) {
    Table *table = context->table;
    if (!context->guest_table) return &table->screens[OWNER];
    Key key = key_read(context->request->key);
    int screen = table->room && !table->removed ? room_find_key(table->room, &key) : -1;
    return screen < 0 ? NULL : &table->screens[screen];
}

bool read_wanted_viewer(RequestContext *context, Reply *error_reply) {
    const Table *table = context->table;
    const char *name = context->request->as;
    if (!name) return true;
    if (!find_viewer(table->match, name, &context->wanted_viewer)) {
        AUTO_FREE char *why = explain_unknown_viewer(table->match, name);
        *error_reply = reply_error(HTTP_BAD_REQUEST, "%s", why);
        return false;
    }
    if (!table_keeps_secrets(table) ||
        table_viewer(table, context->screen, context->wanted_viewer) == context->wanted_viewer)
        return true;
    *error_reply = reply_withheld("that view");
    return false;
}

parlor_match *request_view(const RequestContext *context) {
    return table_view(context->table, context->screen, context->wanted_viewer, context->report);
}

parlor_match *seek_request_view(const RequestContext *context, int ply) {
    return seek_in_view(context->table->match,
                        table_viewer(context->table, context->screen, context->wanted_viewer), ply,
                        context->report);
}

Reply reply_view(const RequestContext *context) {
    return reply_json(HTTP_OK, table_as_json(context->table, context->screen, context->wanted_viewer));
}

Reply reply_failure(const RequestContext *context, const parlor_report *report) {
    if (table_is_curtained(context->table, context->screen))
        return reply_error(HTTP_CONFLICT, "the curtain is down");
    if (!table_keeps_secrets(context->table) && !context->guest_table) return reply_report(report);
    table_tell_owner(context->table, report);
    return reply_error_with(
        HTTP_REFUSED, "the rules have failed",
        json_pack("{so}", "problems",
                  table_problems(context->table, context->screen, report_as_json(report), true)));
}

Reply reply_withheld(const char *what) {
    return reply_error(HTTP_CONFLICT, "%s would give away the game's secrets, so it must wait until the end",
                       what);
}

bool read_players(const json_t *body, const parlor_match *match, Strings *names) {
    bool sound = strings_from_json(json_object_get(body, "players"), names) &&
                 (!names->count || fits_seats(match, names->count));
    for (int i = 0; sound && i < names->count; i++) sound = find_player(names->items[i], NULL).name != NULL;
    return sound;
}

Reply reply_bad_players(void) {
    return reply_error(HTTP_BAD_REQUEST,
                       "`players` must list " PLAYER_CHOICES " for each seat, for each team or once for all");
}

int read_ply(const json_t *body, int last, Reply *error_reply) {
    const json_t *ply = json_object_get(body, "ply");
    if (json_is_integer(ply) && json_integer_value(ply) >= 0 && json_integer_value(ply) <= last)
        return (int)json_integer_value(ply);
    *error_reply = reply_error(HTTP_BAD_REQUEST, "`ply` must be a whole number from 0 to %d", last);
    return -1;
}

Reply reply_new_table(const RequestContext *context, parlor_match *match) {
    AUTO_STRINGS players = {0};
    if (!read_players(context->body, match, &players)) {
        parlor_match_free(match);
        return reply_bad_players();
    }
    if (!parlor_match_state(match)->length)
        parlor_match_set_seed(match, new_game_seed(&context->registry->config));
    Table *table = registry_add(context->registry, match, &players);
    if (!table) return reply_too_many_tables(context->registry);
    pthread_mutex_lock(&table->lock);
    table_set_file_problems(table, context->report);
    Reply reply = reply_json(HTTP_CREATED, table_as_json(table, &table->screens[OWNER], PARLOR_UMPIRE));
    registry_unlock_table(context->registry, table);
    return reply;
}
