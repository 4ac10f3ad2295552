/* What a shared table has beside its game: who holds its seats, their clocks, and what they are asked to
 * agree to. It is kept in a file of its own, so that the saved game holds no key. */
#pragma once

#include "json.h"
#include "share/game_clock.h"
#include "share/keyring.h"

/* The places from which a table is seen. Guest number n has FIRST_GUEST + n, whichever seat that is. */
enum { OWNER, WATCHERS, FIRST_GUEST, MOST_SCREENS = FIRST_GUEST + PARLOR_MAX_SIDES };

enum { LONGEST_NAME_OF_PLAYER = 60 }; /* in bytes */

typedef struct {
    Key key;  /* none once it is withdrawn, and for the owner */
    int seat; /* a guest's, which stays away from the owner even without a key; else -1 */
    bool has_come;
    char name[LONGEST_NAME_OF_PLAYER + 1];
} Member;

typedef enum {
    PROPOSES_NOTHING,
    PROPOSES_UNDO,
    PROPOSES_REMATCH,
    PROPOSES_CLOCK,
    PROPOSES_RULES
} ProposalKind;

/* By kind, and then NULL. */
extern const char *const PROPOSAL_NAMES[];

typedef struct {
    ProposalKind kind;
    json_int_t number;
    int by;                   /* a screen */
    unsigned agreed;          /* a bit for each screen */
    int64_t total, increment; /* of a clock */
    uint64_t fingerprint;     /* of new rules */
    bool cuts;                /* they refuse a move that has been made */
    json_t *changes;          /* what differs in them; may be NULL */
} Proposal;

/* What last happened that the game's own moves do not tell. */
typedef struct {
    const char *what; /* "declined", "agreed" or "flagged"; NULL if nothing has */
    ProposalKind kind;
    int screen;
} RoomNews;

typedef struct {
    Member members[MOST_SCREENS];
    uint64_t fingerprint; /* of the rules that have been agreed */
    bool has_other_files; /* they have been declined, so the table's own cannot be read again */
    bool has_had_guests;  /* until then the owner may change the table without asking */
    char *saved_at;       /* the game's file, which need not be in the state folder; may be NULL */
    GameClock clock;
    Proposal proposal;
    RoomNews news;
    char *save_error; /* may be NULL */
} Room;

/* What all of a shared server's rooms have in common. */
typedef struct {
    Keyring keyring;
    char *folder;          /* where they are kept; may be NULL */
    char *address;         /* of the page, as others reach it, ending in a slash */
    bool is_address_given; /* else it is only a guess */
    char *(*draw_code)(const char *link);
} Sharing;

/* Reads the owner's key and every room's from the state folder, which may be NULL. Adds a warning for each
 * thing that goes wrong. */
void sharing_init(Sharing *sharing, const char *state_folder, Strings *warnings);
void sharing_free(Sharing *sharing);

/* The caller frees it. */
char *invitation_link(const char *address, const Key *key);

Room *room_new(uint64_t fingerprint);
void room_free(Room *room);

/* NULL if the table has none. */
Room *room_load(const Sharing *sharing, const char *table);

/* Its `saved_at`, for the caller to free; NULL if there is no such room or file. */
char *room_find_save(const Sharing *sharing, const char *table);

/* Both bring the keyring up to date too. */
void room_save(Room *room, Sharing *sharing, const char *table);
void room_remove(Sharing *sharing, const char *table);

/* Each gives a screen, or -1. */
int room_find_key(const Room *room, const Key *key);
int room_find_guest(const Room *room, int seat);

/* Ends the proposal, and keeps its number so that the next has another. */
void room_drop_proposal(Room *room);
