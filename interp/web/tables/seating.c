/* Gives a table's seats to guests and takes them back, and keeps its room and its clocks in step with it. */
#include <string.h>

#include "tables/table.h"

/* While chance moves unseen for a person, only their own page can ask for that, so it is in their time. */
static int side_on_clock(const Table *table) {
    const parlor_state *state = parlor_match_state(table->match);
    if (state->stalled || json_array_size(table->rule_errors) || table_awaits_agreement(table))
        return PARLOR_NOBODY;
    for (int i = 0; state->turn == PARLOR_CHANCE && i < MOST_SCREENS; i++)
        if (table->screens[i].sides && table_awaits(table, &table->screens[i]) == AWAITS_OTHER)
            return table_turn_seen(table, &table->screens[i]);
    return state->turn;
}

bool table_times_seat(const Table *table, int seat) {
    int guest = room_find_guest(table->room, seat);
    return table->seats[seat].kind == PLAYER_HUMAN && (guest < 0 || table->room->members[guest].has_come);
}

void table_run_clock(Table *table) {
    if (!table->room || !table->room->clock.total) return;
    int side = side_on_clock(table), seat = side < 0 ? -1 : parlor_match_side(table->match, side)->seat;
    game_clock_pass(&table->room->clock, seat, seat >= 0 && table_times_seat(table, seat));
}

void table_save_room(Table *table) {
    Room *room = table->room;
    if (!room || table->removed) return;
    free(room->saved_at);
    room->saved_at = table->path ? formatted("%s", table->path) : NULL;
    room_save(room, table->config->sharing, table->id);
}

void table_room_changed(Table *table) {
    table_notify(table);
    table_save_room(table);
}

void table_open_room(Table *table) {
    table->room = table->config->sharing ? room_load(table->config->sharing, table->id) : NULL;
    if (table_awaits_agreement(table)) table_propose_rules(table, table->match, false);
}

static bool has_everyone_come(const Room *room) {
    for (int screen = FIRST_GUEST; screen < MOST_SCREENS; screen++)
        if (room->members[screen].seat >= 0 && !room->members[screen].has_come) return false;
    return true;
}

unsigned table_note_move(Table *table, unsigned told, bool by_person) {
    Room *room = table->room;
    if (!room || !told) return told;
    room->clock.has_begun |= by_person && has_everyone_come(room);
    if (room->news.kind != PROPOSES_NOTHING || by_person) room->news = (RoomNews){0};
    if (room->proposal.kind != PROPOSES_UNDO || !(told >> room->proposal.by & 1)) return told;
    room_drop_proposal(room);
    table_save_room(table);
    return ALL_SCREENS;
}

void table_check_clock(Table *table) {
    Room *room = table->room;
    if (!room || room->clock.running < 0 || game_clock_left(&room->clock, room->clock.running)) return;
    int side = side_on_clock(table), guest = room_find_guest(room, room->clock.running);
    AUTO_REPORT *report = new_report();
    if (parlor_match_resign(table->match, side, report) != PARLOR_PLAYED) {
        table_halt(table, report);
        return;
    }
    room->news = (RoomNews){.what = "flagged", .screen = guest < 0 ? OWNER : guest};
    table_changed(table, false);
}

void table_welcome(Table *table, Screen *screen) {
    screen->seen_at = monotonic_milliseconds() + 1;
    Member *member = table->room ? &table->room->members[screen->number] : NULL;
    if (!member || member->seat < 0 || member->has_come) return;
    member->has_come = table->room->has_had_guests = true;
    table_run_clock(table);
    table_save_room(table);
}

/* Whoever had the screen is gone, with their answer. Only new rules are still to be agreed after that. */
static void reseat(Table *table, int screen, Member member) {
    Room *room = table->room;
    room->members[screen] = member;
    room->news = (RoomNews){0};
    room->proposal.agreed &= ~(1U << screen);
    if (screen != WATCHERS && room->proposal.kind != PROPOSES_RULES) room_drop_proposal(room);
    table->screens[screen].seen_at = 0;
    table_room_changed(table);
    table_settle_proposal(table);
}

static int screen_of(const Room *room, int seat) {
    return seat == WATCHING ? WATCHERS : room_find_guest(room, seat);
}

void table_invite(Table *table, int seat) {
    if (!table->room) table->room = room_new(parlor_match_fingerprint(table->match));
    int screen = screen_of(table->room, seat);
    table->paused = false;
    reseat(table, screen < 0 ? room_find_guest(table->room, -1) : screen,
           (Member){.key = key_new(), .seat = seat == WATCHING ? -1 : seat});
}

void table_withdraw(Table *table, int seat, bool takes_seat) {
    int screen = table->room ? screen_of(table->room, seat) : -1;
    if (screen < 0) return;
    reseat(table, screen, (Member){.seat = takes_seat || seat == WATCHING ? -1 : seat});
    for (const Member *member = table->room->members; member < table->room->members + MOST_SCREENS; member++)
        if (member->seat >= 0 || *member->key.digits) return;
    room_remove(table->config->sharing, table->id);
    room_free(table->room);
    table->room = NULL;
    table_notify(table);
}
