#include "share/room.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "computer.h"
#include "paths.h"

enum { FORMAT = 1 };

static const char ENDING[] = ".json";

const char *const PROPOSAL_NAMES[] = {"", "undo", "rematch", "clock", "rules", NULL};

/* A browser sends no part of a link after the `#`, so the key stays out of every log on the way. */
char *invitation_link(const char *address, const Key *key) {
    return formatted("%s#/join/%s", address, key->digits);
}

Room *room_new(uint64_t fingerprint) {
    Room *room = allocated(calloc(1, sizeof *room));
    for (int screen = 0; screen < MOST_SCREENS; screen++) room->members[screen].seat = -1;
    room->fingerprint = fingerprint;
    room->clock = game_clock_new(0, 0);
    room->proposal.number = (json_int_t)(fresh_seed() >> 24);
    return room;
}

void room_free(Room *room) {
    if (!room) return;
    json_decref(room->proposal.changes);
    free(room->save_error);
    free(room->saved_at);
    free(room);
}

int room_find_key(const Room *room, const Key *key) {
    for (int screen = 0; screen < MOST_SCREENS; screen++)
        if (key_matches(&room->members[screen].key, key)) return screen;
    return -1;
}

int room_find_guest(const Room *room, int seat) {
    for (int screen = FIRST_GUEST; screen < MOST_SCREENS; screen++)
        if (room->members[screen].seat == seat) return screen;
    return -1;
}

void room_drop_proposal(Room *room) {
    json_decref(room->proposal.changes);
    room->proposal = (Proposal){.number = room->proposal.number + 1};
}

/* ---- Its file ---- */

static char *room_path(const Sharing *sharing, const char *table) {
    return sharing->folder ? formatted("%s/%s%s", sharing->folder, table, ENDING) : NULL;
}

static json_t *clock_in_json(const GameClock *clock) {
    json_t *left = json_array();
    for (int seat = 0; seat < PARLOR_MAX_SIDES; seat++)
        append_json(left, json_integer(game_clock_left(clock, seat)));
    return json_pack("{sI sI so sb si}", "total", (json_int_t)clock->total, "increment",
                     (json_int_t)clock->increment, "left", left, "begun", clock->has_begun, "last",
                     clock->last);
}

static int seat_at(const json_t *json, const char *key) {
    int64_t seat = json_is_integer(json_at(json, key)) ? number_at(json, key) : -1;
    return seat >= 0 && seat < PARLOR_MAX_SIDES ? (int)seat : -1;
}

/* It stands still until its table is open again, so the time that the server is down costs nobody. */
static GameClock read_clock(const json_t *json) {
    GameClock clock = game_clock_new(number_at(json, "total"), number_at(json, "increment"));
    for (int seat = 0; seat < PARLOR_MAX_SIDES; seat++)
        clock.left[seat] = json_integer_value(json_array_get(json_at(json, "left"), (size_t)seat));
    clock.has_begun = json_is_true(json_at(json, "begun"));
    clock.last = seat_at(json, "last");
    return clock;
}

/* One of rules is left out, since the table makes it again from the files. */
static json_t *proposal_in_json(const Proposal *proposal) {
    if (proposal->kind == PROPOSES_NOTHING || proposal->kind == PROPOSES_RULES) return NULL;
    return json_pack("{ss si si sI sI}", "kind", PROPOSAL_NAMES[proposal->kind], "by", proposal->by, "agreed",
                     (int)proposal->agreed, "total", (json_int_t)proposal->total, "increment",
                     (json_int_t)proposal->increment);
}

static void read_proposal(const json_t *json, Proposal *proposal) {
    for (ProposalKind kind = PROPOSES_UNDO; kind < PROPOSES_RULES; kind++)
        if (strcmp(text_at(json, "kind"), PROPOSAL_NAMES[kind]) == 0) proposal->kind = kind;
    proposal->by = (int)((uint64_t)number_at(json, "by") % MOST_SCREENS);
    proposal->agreed = (unsigned)number_at(json, "agreed");
    proposal->total = number_at(json, "total");
    proposal->increment = number_at(json, "increment");
}

static json_t *room_in_json(const Room *room) {
    json_t *members = json_array();
    for (const Member *member = room->members; member < room->members + MOST_SCREENS; member++)
        append_json(members, json_pack("{ss si sb so}", "key", member->key.digits, "seat", member->seat,
                                       "come", member->has_come, "name", lenient_string(member->name)));
    return json_pack("{si sb so so so so so*}", "format", FORMAT, "had_guests", room->has_had_guests,
                     "saved_at", lenient_string(room->saved_at), "fingerprint",
                     json_sprintf("%016" PRIx64, room->fingerprint), "members", members, "clock",
                     clock_in_json(&room->clock), "proposal", proposal_in_json(&room->proposal));
}

Room *room_load(const Sharing *sharing, const char *table) {
    AUTO_FREE char *path = room_path(sharing, table);
    json_auto_t *json = path ? json_load_file(path, 0, NULL) : NULL;
    if (number_at(json, "format") != FORMAT) return NULL;
    Room *room = room_new(strtoull(text_at(json, "fingerprint"), NULL, 16));
    for (int screen = 0; screen < MOST_SCREENS; screen++) {
        const json_t *saved = json_array_get(json_at(json, "members"), (size_t)screen);
        Member *member = &room->members[screen];
        member->seat = screen >= FIRST_GUEST ? seat_at(saved, "seat") : -1;
        if (screen == WATCHERS || member->seat >= 0) member->key = key_read(text_at(saved, "key"));
        member->has_come = json_is_true(json_at(saved, "come"));
        snprintf(member->name, sizeof member->name, "%s", text_at(saved, "name"));
    }
    room->has_had_guests = json_is_true(json_at(json, "had_guests"));
    if (*text_at(json, "saved_at")) room->saved_at = formatted("%s", text_at(json, "saved_at"));
    room->clock = read_clock(json_at(json, "clock"));
    read_proposal(json_at(json, "proposal"), &room->proposal);
    return room;
}

char *room_find_save(const Sharing *sharing, const char *table) {
    Room *room = sharing && !strchr(table, '/') ? room_load(sharing, table) : NULL;
    char *path =
        room && room->saved_at && access(room->saved_at, F_OK) == 0 ? formatted("%s", room->saved_at) : NULL;
    room_free(room);
    return path;
}

static void publish_keys(const Room *room, Sharing *sharing, const char *table) {
    Key keys[MOST_SCREENS];
    for (int screen = 0; screen < MOST_SCREENS; screen++) keys[screen] = room->members[screen].key;
    keyring_set(&sharing->keyring, table, keys, MOST_SCREENS);
}

/* Returns NULL, or why it failed. Only the user can enter the folder. */
static char *write_secret(const Sharing *sharing, const char *path, const char *text) {
    if (!path) return formatted("cannot keep the keys, because neither HOME nor XDG_STATE_HOME is set");
    AUTO_REPORT *report = new_report();
    make_folders(sharing->folder, 0700);
    return parlor_file_write(path, text, strlen(text), PARLOR_REPLACE, report)
               ? NULL
               : formatted("%s", first_error(report));
}

void room_save(Room *room, Sharing *sharing, const char *table) {
    publish_keys(room, sharing, table);
    AUTO_FREE char *path = room_path(sharing, table), *text = allocated(json_to_text(room_in_json(room), 0));
    free(room->save_error);
    room->save_error = write_secret(sharing, path, text);
}

void room_remove(Sharing *sharing, const char *table) {
    keyring_set(&sharing->keyring, table, NULL, 0);
    AUTO_FREE char *path = room_path(sharing, table);
    if (path) unlink(path);
}

static Key find_owners_key(const Sharing *sharing, Strings *warnings) {
    AUTO_FREE char *path = sharing->folder ? path_join(sharing->folder, "owner.key") : NULL;
    AUTO_TEXT text = {0};
    Key key = key_read(path && read_file(path, KEY_DIGITS, &text) ? text.bytes : NULL);
    if (*key.digits) return key;
    key = key_new();
    AUTO_FREE char *failure = write_secret(sharing, path, key.digits);
    if (failure) strings_add(warnings, "%s; every link will end with this run", failure);
    return key;
}

void sharing_init(Sharing *sharing, const char *state_folder, Strings *warnings) {
    sharing->folder = state_folder ? path_join(state_folder, "shared") : NULL;
    keyring_init(&sharing->keyring, find_owners_key(sharing, warnings));
    AUTO_STRINGS paths = {0};
    if (sharing->folder) list_folder(sharing->folder, &paths);
    for (int i = 0; i < paths.count; i++) {
        if (!path_ends_in(paths.items[i], ENDING)) continue;
        AUTO_FREE char *table = last_name_of(paths.items[i]);
        table[strlen(table) - strlen(ENDING)] = '\0';
        Room *room = room_load(sharing, table);
        if (room)
            publish_keys(room, sharing, table);
        else
            strings_add(warnings,
                        "cannot read `%s`, so that game's links do not work; invite its players again",
                        paths.items[i]);
        room_free(room);
    }
}

void sharing_free(Sharing *sharing) {
    keyring_free(&sharing->keyring);
    free(sharing->folder);
    free(sharing->address);
}
