/* One game that is open in the server. It is saved after every change, so it can be closed at any time.
 *
 * Hold `lock` for all but table_new and table_free. The computer searches without it, on a copy of the match,
 * and only once a request has asked for its move: a game that nobody is looking at costs nothing. */
#pragma once

#include <stdatomic.h>

#include "computer.h"
#include "http.h"
#include "learner.h"
#include "players.h"
#include "share/room.h"
#include "tables/file_watch.h"
#include "thread.h"

/* The settings that all of a server's tables share. */
typedef struct {
    parlor_effort effort;
    bool fixes_seed;           /* every new game has the dice of effort.seed */
    parlor_listener *listener; /* receives what hooks print; may be NULL */
    void *listener_owner;
    KnowledgeSource knowledge;
    void (*tell)(void *owner, const char *note); /* for the server's owner, on any thread; may be NULL */
    void *tell_owner;
    Learner *learner;
    Sharing *sharing;   /* NULL unless tables may be shared */
    atomic_int reviews; /* that are being made */
    char *folder;       /* the state folder; may be NULL */
    atomic_bool closing;
} ServerConfig;

static inline uint64_t new_game_seed(const ServerConfig *config) {
    return config->fixes_seed ? config->effort.seed : fresh_seed();
}

/* The computer's latest search. */
typedef struct {
    json_int_t version;    /* of the table, when it began */
    parlor_player *player; /* not NULL while it goes on, when it owns search_match and the report */
    parlor_level level;
    bool advises;
    Hint found;
    parlor_report *report;
    pthread_t thread;
    bool has_thread;
} BackgroundSearch;

/* The latest review. */
typedef struct {
    json_int_t history_version; /* this and the next two say which game it is of */
    int ply, resigned;
    parlor_match *match;   /* not NULL while it goes on, when it owns this and the report */
    parlor_report *report; /* NULL if there has been none */
    json_t *result;
    int64_t work; /* that had gone into its knowledge */
    bool is_seen;
    atomic_bool cancelled;
    pthread_t thread;
    bool has_thread;
} ReviewJob;

/* A place from which the table is seen, and the counters that it is given. In a game with secrets they count
 * only what it shows. Unless the table is shared, all of its people sit at the owner's. */
typedef struct {
    int number;
    unsigned sides; /* that are played at it */
    int side;       /* whose view it shows; PARLOR_NOBODY behind the curtain, or if it has no sides */
    json_int_t version, line;
    json_int_t visit_version;   /* when that side came to it */
    json_int_t history_version; /* the table's, when `line` was set */
    int64_t seen_at;            /* its latest request; 0 if there has been none */
} Screen;

#define ALL_SCREENS (~0U)

/* Enough of a screen's view to tell whether a move has shown there. */
typedef struct {
    int ply, turn;
    bool is_partial; /* else every move shows */
} Glimpse;

typedef struct {
    Glimpse of[MOST_SCREENS];
} Glimpses;

typedef struct {
    char *id;
    char *path; /* NULL if the user has no state folder */
    ServerConfig *config;
    pthread_mutex_t lock;
    pthread_cond_t changed;

    parlor_match *match;
    Player seats[PARLOR_MAX_SIDES];
    unsigned people; /* a bit for each side that a person holds */
    bool paused;     /* chance and the computer make no move */

    /* `version` changes with anything, `history_version` when moves may have been replaced, and
     * `rules_version` when the rules have. All start at random, so that none from before a restart is taken
     * for current. JSON has a screen's version, table_line, and the last as `edition`. */
    json_int_t version, history_version, rules_version;
    Screen screens[MOST_SCREENS];
    Room *room; /* NULL unless it is shared */

    FileWatch rules_watch, save_watch;
    json_t *file_problems;   /* the diagnostics from the latest reading of the files */
    Strings player_warnings; /* such as that a record names an unknown player */
    json_t *rule_errors;     /* the diagnostics that say why the game cannot go on by itself */
    bool can_cut;            /* the files are sound, but refuse a move of this game */
    char *save_error;        /* why the file is behind; NULL if it is not */
    json_t *old_line;        /* the save that keeps lately replaced moves, and why; may be NULL */
    atomic_bool removed;     /* its file has been deleted on request */

    Computer computers[PARLOR_MAX_SIDES]; /* without secrets, the first serves every side */
    parlor_match *search_match;           /* the copy that the computer searches */
    json_int_t search_history_version;
    BackgroundSearch search;
    json_int_t expected_rules_version; /* when the learner was last told to expect this table */
    ReviewJob review;
} Table;

/* As one screen has it: a person there, or another elsewhere. */
typedef enum {
    AWAITS_NOTHING,
    AWAITS_PERSON,
    AWAITS_COMPUTER,
    AWAITS_AUTOMATIC,
    AWAITS_CURTAIN,
    AWAITS_OTHER
} Awaited;

/* ---- table.c ---- */

/* Takes over `id`, `path` and `match`. `players` fit the match, or are none. */
Table *table_new(char *id, char *path, parlor_match *match, const Strings *players, ServerConfig *config);
void table_free(Table *table);

/* With no names, it seats the match's own players. */
void table_seat(Table *table, const Strings *names);

/* Gives one seat to a person. */
void table_seat_person(Table *table, int seat);

/* Sends what the match's hooks print to the config's listener, unless the table keeps secrets. */
void table_attach_listener(Table *table);

/* The sides whose moves undo and redo stop at. */
unsigned table_undo_sides(const Table *table, const Screen *screen);
void table_save(Table *table);

/* Takes over the error, which may be NULL. */
void table_set_save_error(Table *table, char *save_error);

/* Call it once the file is removed. The table is never saved again, and the registry no longer finds it. */
void table_mark_removed(Table *table);

/* Call it after any change to the match or its players. `rewound` if moves may have been replaced. */
void table_changed(Table *table, bool rewound);

/* Call it after moves, in place of that. `before` is from just before them, and `mover` is NULL unless a
 * person has chosen them. */
void table_moved(Table *table, const Glimpses *before, const Screen *mover);

/* Stops the game until an undo or mended files, and says why. */
void table_halt(Table *table, const parlor_report *why);

/* Seeks back to a position that it has been at. A hook that only just keeps within its time may fail now; the
 * table then halts where it is, with its file as it was and the moves there to redo. */
void table_restore(Table *table, const parlor_state *earlier);

/* Wakes the requests that are waiting, after a change that needs no saving. */
void table_notify(Table *table);

/* The same for a change that only some screens can tell of, with a bit for each. */
void table_tell(Table *table, unsigned screens);

/* Tells the server's owner of errors whose details the page will not show. */
void table_tell_owner(const Table *table, const parlor_report *report);

void table_set_file_problems(Table *table, const parlor_report *report);

/* Lets go of the lock until something changes, but only briefly. Returns false at once past the deadline. */
bool table_wait(Table *table, Deadline deadline);

/* Cuts short a search of a position that has passed. */
void table_cancel_stale_search(Table *table);

/* Cuts short any search, waits for it to end, and frees it. */
void table_stop_search(Table *table);

/* Frees a search that has ended. */
void table_clear_search(Table *table);

/* ---- screen.c ---- */

void table_open_screens(Table *table);

/* Counts a change at some screens, and shows the side to move its view if that needs no curtain. */
void table_update_screens(Table *table, unsigned told);

Awaited table_awaits(const Table *table, const Screen *screen);

/* Lifts the curtain for a side, or with PARLOR_NOBODY lowers it. */
void table_hand_over(Table *table, Screen *screen, int side);

/* Whether anything is now kept from any side. */
bool table_needs_curtain(const Table *table);

/* Whether people are playing a game with secrets, so that only a screen's own view may be sent to it. */
bool table_keeps_secrets(const Table *table);

/* Whose view a request gets, as parlor_match_view takes it. Nothing else decides that. */
int table_viewer(const Table *table, const Screen *screen, int wanted);

/* Whether the curtain is down, so that there is no view to be had. */
bool table_is_curtained(const Table *table, const Screen *screen);

/* That viewer's view. NULL behind the curtain, or after an error. */
parlor_match *table_view(const Table *table, const Screen *screen, int wanted, parlor_report *report);

/* Whose turn it is, as far as the screen knows. */
int table_turn_seen(const Table *table, const Screen *screen);

/* It changes when the moves that this viewer has been told of may no longer stand. */
json_int_t table_line(const Table *table, const Screen *screen, int viewer);

Glimpses table_glimpse(const Table *table);

/* A bit for each screen that can tell of the moves since then. */
unsigned table_screens_told(const Table *table, const Glimpses *before);

/* ---- seating.c ---- */

/* In place of a seat. */
enum { WATCHING = -2 };

/* Reads the room that the table had when it was last open, if there is one. */
void table_open_room(Table *table);
void table_save_room(Table *table);

/* Saves the room, and tells every screen. */
void table_room_changed(Table *table);

/* Gives a person's seat, or the watchers, a new key in place of any other. */
void table_invite(Table *table, int seat);

/* The seat then stands empty, unless the owner takes it. With no guest left, the table is no longer shared.
 */
void table_withdraw(Table *table, int seat, bool takes_seat);

/* Notes that someone is at a screen. */
void table_welcome(Table *table, Screen *screen);

/* What a move does to the room. It returns the screens to tell, which may now be more. */
unsigned table_note_move(Table *table, unsigned told, bool by_person);

/* Whether a person is there to use its time. */
bool table_times_seat(const Table *table, int seat);

/* The first has the clock of the seat to move run, and the second resigns for one that has run out. */
void table_run_clock(Table *table);
void table_check_clock(Table *table);

/* ---- proposal.c. All but the first two need a room. ---- */

/* Whether the table has been opened under other rules than were agreed, so that play must wait. */
bool table_awaits_agreement(const Table *table);

/* Call it before table_reload. If it is true, the new rules have been put to the others instead. */
bool table_rules_need_consent(Table *table, bool cuts);

/* A bit for each screen that must agree. */
unsigned table_voters(const Table *table);

/* Returns NULL, or why it cannot be put. */
const char *table_propose(Table *table, Proposal proposal);
void table_propose_rules(Table *table, const parlor_match *changed, bool cuts);
void table_answer(Table *table, const Screen *screen, bool agrees);

/* Carries out the proposal, if all have agreed. */
void table_settle_proposal(Table *table);

/* ---- room_json.c ---- */

/* An object with the key `room`, or without if the table is not shared. */
json_t *room_as_json(const Table *table, const Screen *reader);

/* ---- file_sync.c ---- */

/* Reads the save or the rules again if their files have changed. */
void table_refresh(Table *table);

/* Replays the game under the rule files as they are. With `cut_short` it stops before a refused move. */
void table_reload(Table *table, bool cut_short);

/* ---- search.c ---- */

typedef struct {
    Hint hint;                    /* it has no moves after a failure, or if the table has changed meanwhile */
    bool pending;                 /* the search goes on, and asking again will find it */
    const parlor_report *failure; /* may be NULL; valid while the lock is held */
} ComputerMove;

/* The move that `player` would make at this version of the table, or if it `advises`, its best few. */
ComputerMove table_choose_move(Table *table, Player player, bool advises, Deadline deadline);

/* Lets the computer learn while a person thinks, if it has a seat. */
void table_expect_computer(Table *table);

/* Gives a thread's own copy of a match the best that is known. It needs no lock. */
void config_teach(const ServerConfig *config, parlor_match *match);

/* ---- review_job.c ---- */

/* It is all zero if the game is not over. Its pointers are valid while the lock is held. */
typedef struct {
    json_t *review;
    const parlor_report *failure;
    bool pending;        /* asking again will find it */
    bool is_provisional; /* the computer is learning, so asking later may give a better one */
} ReviewAnswer;

ReviewAnswer table_review(Table *table, Deadline deadline);

/* Cuts short any review, waits for it to end, and frees it. */
void table_stop_review(Table *table);

/* ---- table_json.c ---- */

/* The state of play with its picture and latest moves, as table_viewer's choice knows them. */
json_t *table_as_json(Table *table, const Screen *screen, int wanted_viewer);

/* Takes over diagnostics as JSON, and leaves out what must be kept from the screen. */
json_t *table_problems(const Table *table, const Screen *screen, json_t *problems, bool are_of_play);

/* A frame is a position with its picture. NULL after an error. */
json_t *frame_as_json(parlor_match *match, parlor_report *report);
json_t *history_as_json(const parlor_match *match, int first);
