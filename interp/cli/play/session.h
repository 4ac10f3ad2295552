/* The state of one run of `parlor play`, which the files of this folder share. */
#pragma once

#include "computer.h"
#include "framework/operand.h"
#include "framework/player_flags.h"
#include "learner.h"
#include "players.h"
#include "terminal/diagnostics.h"
#include "terminal/display.h"

#define BLANKS " \t\r\n"

typedef struct {
    char *path;   /* NULL until the first move, if it is to go to the state folder */
    bool failing; /* the file is behind the game, and that has been said */
    char *spare;  /* a file in the state folder that takes the game meanwhile; may be NULL */
    bool spare_is_current;
    bool pending;      /* a change is waiting to be saved */
    int64_t next_save; /* the earliest time for one that can wait, in milliseconds */
} Saving;

/* On a terminal, all that is said waits until the board has been drawn, which would scroll it away. */
typedef struct {
    bool paged;       /* the recent moves come with the board; otherwise each is printed at once */
    bool stale;       /* the board is to be drawn before the next prompt */
    bool transient;   /* the page on show is to be replaced, not scrolled away */
    bool names;       /* every spot is named */
    Buffer out;       /* for standard output */
    Buffer err;       /* for standard error */
    int first_recent; /* the first ply that is still to be shown */
    bool recent_seen;
    int setup_first, setup_end; /* the recent plies that were set-up */
    Strings highlighted;
    int status_width;   /* of the line that shows while the computer thinks */
    int64_t last_frame; /* when the board of a game between computers was drawn, in milliseconds */
} Screen;

typedef struct LineEditor LineEditor;

/* Piped input that has been read but not yet used. */
typedef struct {
    char bytes[1 << 16];
    int next, end;
} ReadAhead;

typedef struct {
    Call *call;
    parlor_match *match;
    parlor_report *report;
    Computer computer;
    Learner *learner;
    bool is_expected, knowledge_is_named; /* each is done once for each reading of the rules */
    Player seats[PARLOR_MAX_SIDES];
    Program programs[PARLOR_MAX_SIDES]; /* by seat */
    unsigned people;                    /* a bit for each side that a person holds */
    unsigned delegated;                 /* those whose set-up the computer is finishing */
    Saving saving;
    Screen screen;
    TraceOutput tracer;
    LineEditor *editor; /* NULL unless input and output are both a terminal */
    bool at_keyboard;   /* input is a terminal */
    int line_number;
    ReadAhead ahead;
    Strings queued; /* the moves of a line that had several */
    int next_queued;
    bool example_given[2]; /* of a move in play, and of one in set-up */
    bool halted;           /* the rules failed on a move that nobody typed */
    bool paused;           /* a game that plays itself is waiting for the person */
    bool quitting, refused_any;
} Session;

/* seats.c */

/* Explains a usage error in --players. */
bool take_seats(Session *session);

/* After the rules have been read again, and may have other seats. */
void keep_seats(Session *session);

/* The caller frees it. */
char *seats_in_words(const Session *session);

/* knowledge.c */

/* False if the file of --knowledge is not for this game. Any other knowledge is sought when it is needed. */
bool begin_learning(Session *session);

/* Lets the computer find its knowledge and learn while a person thinks, if it has a seat. Call it once the
 * prompt is on show. */
void expect_computer(Session *session);

/* Call it before each search. */
void teach_computer(Session *session, parlor_level level);
void show_learner_notes(Session *session);

/* Shows how the chances have gone. */
bool review_game(Session *session);

/* saving.c */

/* False if the file of --save cannot be written. */
bool begin_saving(Session *session);
void end_saving(Session *session);

/* Moves that come faster than the disk takes them are saved in batches, so call save_pending before waiting
 * for anything. */
void save_progress(Session *session);
void save_pending(Session *session);

/* To `path`, or if that is NULL to the usual file. */
void save_on_request(Session *session, const char *path);

/* Where the game is saved and how to go on with it; may be "". The caller frees it. */
char *exit_message(const Session *session);

/* screen.c */

void screen_open(Session *session);
void screen_close(Session *session);

/* Where to write what is said to the person, and diagnostics. */
const Stream *screen_out(Session *session);
const Stream *screen_err(Session *session);

/* Forgets the recent moves, since the person has seen them and acted. */
void screen_clear_recent(Session *session);

/* Adds the moves made from `ply` on to the recent ones. */
void screen_add_recent(Session *session, int ply, bool setting_up);
void screen_show_thinking(Session *session);

/* Shows a game that plays itself, with its last few moves. */
void screen_show_progress(Session *session);

/* Shows what has been said, without the board. */
void screen_flush(Session *session);

/* Shows all that is waiting. */
void screen_update(Session *session);

/* recent_moves.c */

/* The sentences from ply `first` on, a line for each or else `packed`. The caller frees them. */
char *write_recent_moves(const Session *session, int first, bool packed);

/* turns.c */

/* Plays for chance and the computer until a person is needed, or the game is paused or over. */
void play_others(Session *session);

/* Plays for whoever is to move, then saves and shows it. NULL stands for a move that plays itself. */
parlor_outcome make_move(Session *session, const char *typed);

parlor_outcome resign(Session *session, int side);

/* Whether this is a game of pure luck that someone is watching on a terminal. */
bool plays_itself(Session *session);

/* Whether a person is to choose a move. */
bool awaits_person(const Session *session);

/* commands.c */

void add_command_names(Strings *names);

/* False if the line does not begin with a command. */
bool run_command(Session *session, const char *line);

/* lines.c */

/* Does what a line of input says. */
void handle_line(Session *session, char *line);
void play_queued(Session *session);

/* Says why not: in passing at a keyboard, or as an error in a script. */
void refuse(Session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Explains an outcome other than PARLOR_PLAYED, and returns whether it was that. */
bool succeeded(Session *session, parlor_outcome outcome);

/* legal_moves.c */

/* `typed` is a spot, or "" for every move. */
void show_moves(Session *session, const char *typed);

/* Of the moves from a spot, or of all if it is NULL. */
void highlight_landings(Session *session, const char *from);

/* input.c */

void input_open(Session *session);
void input_close(Session *session);

/* Whether input_read would return without waiting. */
bool input_is_ready(const Session *session);

/* Waits so long for a line from the keyboard, without a prompt, and returns whether one has come. */
bool input_await(int milliseconds);

/* That line, for the caller to free; NULL at the end of input. */
char *input_read_unprompted(Session *session);

/* Prompts, and returns a line for the caller to free; NULL at the end of input. */
char *input_read(Session *session);

/* completion.c */

/* What the last word of `line` may be the start of, sorted. Returns the length of the part to replace. */
int find_completions(const Session *session, const char *line, Strings *found);
