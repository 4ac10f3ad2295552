/* The routes by which a table is shared, and by which its people ask things of each other. None of them acts
 * on a position, so none needs a version. */
#include <stdio.h>
#include <string.h>

#include "handlers/handlers.h"

static Reply reply_not_shared(void) {
    return reply_error(HTTP_CONFLICT, "nobody has been invited to this table");
}

/* ---- The owner's ---- */

/* The page knows the address by which it came, which behind a proxy the server does not. */
static const char *address_for(const RequestContext *context) {
    enum { LONGEST = 300 };
    const Sharing *sharing = context->registry->config.sharing;
    const char *own = text_at(context->body, "address");
    bool is_fit = (strstr(own, "http://") == own || strstr(own, "https://") == own) &&
                  strlen(own) <= LONGEST && !strchr(own, '#');
    return is_fit && !sharing->is_address_given ? own : sharing->address;
}

static Reply post_invitations(const RequestContext *context) {
    const Room *room = context->table->room;
    json_t *links = allocated(json_array());
    for (int screen = WATCHERS; room && screen < MOST_SCREENS; screen++) {
        const Member *member = &room->members[screen];
        if (!*member->key.digits) continue;
        AUTO_FREE char *link = invitation_link(address_for(context), &member->key),
                       *code = context->registry->config.sharing->draw_code(link);
        append_json(links,
                    json_pack("{so so ss?}", "seat",
                              screen == WATCHERS ? json_string("watchers") : json_integer(member->seat),
                              "link", lenient_string(link), "svg", code));
    }
    return reply_json(HTTP_OK, merged(json_pack("{so}", "invitations", links),
                                      room_as_json(context->table, context->screen)));
}

/* Reads the body's `seat`, and changes who holds it. */
static Reply change_seat(const RequestContext *context, bool invites, bool takes) {
    Table *table = context->table;
    const json_t *named = json_at(context->body, "seat");
    json_int_t seat = strcmp(text_of(named), "watchers") == 0 ? WATCHING : json_integer_value(named);
    bool is_seat = json_is_integer(named) && seat >= 0 && seat < parlor_match_game(table->match)->seat_count;
    if (json_is_string(named) ? seat != WATCHING : !is_seat)
        return reply_error(HTTP_BAD_REQUEST, "`seat` must be the number of a seat, from 0, or `watchers`");
    if (invites && is_seat && table->seats[seat].kind != PLAYER_HUMAN) table_seat_person(table, (int)seat);
    if (invites)
        table_invite(table, (int)seat);
    else
        table_withdraw(table, (int)seat, takes);
    return post_invitations(context);
}

static Reply post_invite(const RequestContext *context) {
    return change_seat(context, true, false);
}

static Reply post_withdraw(const RequestContext *context) {
    return change_seat(context, false, false);
}

static Reply post_take(const RequestContext *context) {
    return change_seat(context, false, true);
}

/* ---- The players' ---- */

static Reply post_introduce(const RequestContext *context) {
    Room *room = context->table->room;
    const char *name = json_string_value(json_at(context->body, "name"));
    if (!room) return reply_not_shared();
    if (!name || strlen(name) > LONGEST_NAME_OF_PLAYER)
        return reply_error(HTTP_BAD_REQUEST, "`name` must be a text of up to %d bytes",
                           LONGEST_NAME_OF_PLAYER);
    AUTO_TEXT printable = {0};
    name += strspn(name, " ");
    text_add_printable(&printable, name, strlen(name), false);
    Member *member = &room->members[context->screen->number];
    snprintf(member->name, sizeof member->name, "%s", text_string(&printable));
    table_save_room(context->table);
    return reply_view(context);
}

Reply reply_proposing(const RequestContext *context, Proposal proposal) {
    if (!context->table->room) return reply_not_shared();
    proposal.by = context->screen->number;
    const char *objection = table_propose(context->table, proposal);
    return objection ? reply_error(HTTP_CONFLICT, "%s", objection) : reply_view(context);
}

static Reply post_rematch(const RequestContext *context) {
    return reply_proposing(context, (Proposal){.kind = PROPOSES_REMATCH});
}

static Reply post_clock(const RequestContext *context) {
    enum { MOST_SECONDS = 30 * 24 * 60 * 60 };
    const json_t *more = json_at(context->body, "increment");
    int64_t total = number_at(context->body, "seconds"), increment = json_integer_value(more);
    if (!json_is_integer(json_at(context->body, "seconds")) || (more && !json_is_integer(more)) ||
        total < 0 || total > MOST_SECONDS || increment < 0 || increment > MOST_SECONDS)
        return reply_error(HTTP_BAD_REQUEST,
                           "`seconds` and `increment` must be whole seconds, up to 30 days");
    return reply_proposing(
        context, (Proposal){.kind = PROPOSES_CLOCK, .total = total * 1000, .increment = increment * 1000});
}

/* It names the proposal, so that a late answer is never taken for one to the next. */
static Reply post_answer(const RequestContext *context) {
    Table *table = context->table;
    const json_t *agrees = json_at(context->body, "agree");
    if (!table->room) return reply_not_shared();
    if (!json_is_boolean(agrees)) return reply_error(HTTP_BAD_REQUEST, "`agree` must be true or false");
    const Proposal *proposal = &table->room->proposal;
    if (proposal->kind == PROPOSES_NOTHING || number_at(context->body, "proposal") != proposal->number)
        return reply_error(HTTP_CONFLICT, "that request is no longer open");
    table_answer(table, context->screen, json_is_true(agrees));
    return reply_view(context);
}

const Route SHARING_ROUTES[] = {
    {"/api/tables/ID/invitations", BODY_JSON, FOR_OWNER, post_invitations},
    {"/api/tables/ID/invite", BODY_JSON, FOR_OWNER, post_invite},
    {"/api/tables/ID/withdraw", BODY_JSON, FOR_OWNER, post_withdraw},
    {"/api/tables/ID/take", BODY_JSON, FOR_OWNER, post_take},
    {"/api/tables/ID/introduce", BODY_JSON, FOR_PLAYERS, post_introduce},
    {"/api/tables/ID/rematch", BODY_JSON, FOR_PLAYERS, post_rematch},
    {"/api/tables/ID/clock", BODY_JSON, FOR_PLAYERS, post_clock},
    {"/api/tables/ID/answer", BODY_JSON, FOR_PLAYERS, post_answer},
    {0},
};
