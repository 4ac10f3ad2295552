/* A shared table's people, clocks and proposal, as the JSON that one screen reads. It holds no key. */
#include "base/clock.h"
#include "tables/table.h"

static bool is_here(const Screen *screen) {
    enum { AWAY_MILLISECONDS = 6000 };
    return screen->seen_at && monotonic_milliseconds() - screen->seen_at < AWAY_MILLISECONDS;
}

/* The first seat that is played at a screen, or null. */
static json_t *seat_as_json(const Table *table, int screen) {
    unsigned sides = table->screens[screen].sides;
    return sides ? json_integer(parlor_match_side(table->match, __builtin_ctz(sides))->seat) : json_null();
}

static json_t *holder_as_json(const Table *table, const Screen *reader, int seat) {
    const Room *room = table->room;
    if (table->seats[seat].kind != PLAYER_HUMAN) return json_pack("{ss}", "holder", "computer");
    int guest = room_find_guest(room, seat), screen = guest < 0 ? OWNER : guest,
        turn = table_turn_seen(table, reader);
    const Member *member = &room->members[screen];
    const char *holder = guest < 0             ? "owner"
                         : member->has_come    ? "guest"
                         : *member->key.digits ? "invited"
                                               : "vacant";
    /* Whether chance has stopped another's clock for a moment may be a secret. */
    bool runs = room->clock.has_begun && table_times_seat(table, seat) &&
                table_awaits(table, reader) != AWAITS_NOTHING && turn >= 0 &&
                parlor_match_side(table->match, turn)->seat == seat;
    return json_pack("{ss sb so sb so? sb}", "holder", holder, "yours", screen == reader->number, "name",
                     lenient_string(*member->name ? member->name : NULL), "here",
                     is_here(&table->screens[screen]), "time",
                     room->clock.total ? json_integer(game_clock_left(&room->clock, seat)) : NULL, "running",
                     room->clock.total && runs);
}

static json_t *times_as_json(int64_t total, int64_t increment) {
    if (!total) return NULL;
    return json_pack("{sI sI}", "seconds", (json_int_t)total / 1000, "increment",
                     (json_int_t)increment / 1000);
}

static json_t *proposal_as_json(const Table *table, const Screen *reader) {
    const Proposal *proposal = &table->room->proposal;
    if (proposal->kind == PROPOSES_NOTHING) return NULL;
    unsigned unanswered = table_voters(table) & ~proposal->agreed;
    json_t *waiting = json_array();
    for (int screen = 0; screen < MOST_SCREENS; screen++)
        if (unanswered >> screen & 1) append_json(waiting, seat_as_json(table, screen));
    return json_pack("{sI ss so sb sb so so? so? sb sb}", "number", proposal->number, "kind",
                     PROPOSAL_NAMES[proposal->kind], "by", seat_as_json(table, proposal->by), "yours",
                     proposal->by == reader->number, "asks_you", unanswered >> reader->number & 1, "waiting",
                     waiting, "clock", times_as_json(proposal->total, proposal->increment), "changes",
                     json_deep_copy(proposal->changes), "cuts", proposal->cuts, "halts",
                     table_awaits_agreement(table));
}

static json_t *news_as_json(const Table *table) {
    const RoomNews *news = &table->room->news;
    if (!news->what) return NULL;
    return json_pack("{ss ss so}", "what", news->what, "kind", PROPOSAL_NAMES[news->kind], "seat",
                     seat_as_json(table, news->screen));
}

json_t *room_as_json(const Table *table, const Screen *reader) {
    static const char *const ROLES[] = {[OWNER] = "owner", [WATCHERS] = "watcher", [FIRST_GUEST] = "player"};
    const Room *room = table->room;
    if (!room) return allocated(json_object());
    json_t *seats = json_array();
    for (int seat = 0; seat < parlor_match_game(table->match)->seat_count; seat++)
        append_json(seats, holder_as_json(table, reader, seat));
    return allocated(json_pack("{s{ss so sb so? so? so?}}", "room", "role",
                               ROLES[smaller(reader->number, FIRST_GUEST)], "seats", seats, "watched",
                               is_here(&table->screens[WATCHERS]), "clock",
                               times_as_json(room->clock.total, room->clock.increment), "proposal",
                               proposal_as_json(table, reader), "news", news_as_json(table)));
}
