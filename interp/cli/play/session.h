/* The state of one run of `parlor play`, which the files of this folder share. */
#pragma once

#include "computer.h"
#include "framework/operand.h"
#include "framework/player_flags.h"
#include "learner.h"
#include "players.h"
#include "terminal/diagnostics.h"
#include "terminal/display.h"
#include "viewers.h"

#define BLANKS " \t\r\n"

typedef struct {
    char *path;   /* NULL until the first move, if it is to go to the state folder */
    bool failing; /* the file is behind the game, and that has been said */
    char *spare;  /* a file in the state folder that takes the game meanwhile; may be NULL */
    bool spare_is_current;
    bool pending;      /* a change is waiting to be saved */
    int64_t next_save; /* the earliest time for one that can wait, in milliseconds */
    bool warned;       /* it has been said that the file holds the secrets too */
} Saving;

/* The moves that one viewer is still to be shown, as plies of that viewer's own view. */
typedef struct {
    int first, end;
    int setup_first, setup_end; /* those that were set-up */
} Recent;

/* Arrays by viewer begin with the umpire. */
enum { VIEWER_COUNT = PARLOR_MAX_SIDES - PARLOR_UMPIRE };

/* On a terminal, all that is said waits until the board has been drawn, which would scroll it away. */
typedef struct {
    bool paged;     /* the recent moves come with the board; otherwise each is printed at once */
    bool stale;     /* the board is to be drawn before the next prompt */
    bool transient; /* the page on show is to be replaced, not scrolled away */
    bool names;     /* every spot is named */
    Buffer out;     /* for standard output */
    Buffer err;     /* for standard error */
    Recent recents[VIEWER_COUNT];
    bool recent_seen;
    Strings highlighted;
    int status_width;   /* of the line that shows while the computer thinks */
    int status_ply;     /* of the view, when that line was written */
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
    parlor_match *match; /* it is played on and saved, but never shown */
    parlor_match *view;  /* all that is shown is made from this */
    int viewer;          /* PARLOR_UMPIRE unless something may have to be kept from a person */
    parlor_report *report;
    parlor_effort effort;
    Computer computers[PARLOR_MAX_SIDES]; /* see computer_to_move */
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
    bool example_given[VIEWER_COUNT][2]; /* of a move in play, and of one in set-up */
    bool halted;                         /* the rules failed on a move that nobody typed */
    bool paused;                         /* a game that plays itself is waiting for the person */
    bool truth_was_shown;                /* at the end of a game with secrets */
    bool quitting, refused_any;
} Session;

static inline Recent *recent_of(Session *session, int viewer) {
    return &session->screen.recents[viewer - PARLOR_UMPIRE];
}

static inline const parlor_state *state_on_show(const Session *session) {
    return parlor_match_state(session->view);
}

/* viewer.c */

/* Whether people are in the middle of a game with secrets. */
bool keeps_secrets(const Session *session);

/* Whether a side is a person's. `side` may also be chance or nobody. */
bool is_persons(const Session *session, int side);

/* The sides of the seat that the viewer is in; none unless the viewer is a side. */
unsigned sides_on_show(const Session *session);

/* Anyone's view. If the rules cannot make it there is nothing safe to show, so the program ends. */
parlor_match *view_for(Session *session, int viewer);

/* Call it whenever the match has changed. */
void refresh_view(Session *session);
void change_viewer(Session *session, int viewer);

/* Whether the people at the screen must take turns to look at it. */
bool needs_privacy(Session *session);

/* Changes to the view of the person to move unless a curtain must fall first, or at the end to the truth. */
void follow_turn(Session *session);

/* Whether a person is to move, but the screen is still another's. */
bool awaits_handover(const Session *session);

/* Whether the person at the screen is to choose a move. */
bool awaits_viewer(const Session *session);

/* curtain.c */

/* Hides the screen, and waits until the person to move asks to see it. */
void pass_curtain(Session *session);

/* undo.c */

/* Unless `insists`, it asks first if the person has learned something since. */
bool take_back(Session *session, bool insists);
bool play_again(Session *session);

/* seats.c */

/* Explains a usage error in --players. */
bool take_seats(Session *session);

/* After the rules have been read again, and may have other seats. */
void keep_seats(Session *session);

/* The caller frees it. */
char *seats_in_words(const Session *session);

/* knowledge.c */

/* In a game with secrets each side has its own, so that a hint has nothing of the other sides' thinking. */
Computer *computer_to_move(Session *session);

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

/* Adds the moves that have just been made to the recent ones. */
void screen_add_recent(Session *session, bool setting_up);

/* Shows a new viewer the moves that it has missed. */
void screen_catch_up(Session *session);

/* Leaves nothing to be seen, on the screen or in its scrollback. */
void screen_wipe(Session *session);
void screen_show_thinking(Session *session);

/* Shows a game that plays itself, with its last few moves. */
void screen_show_progress(Session *session);

/* Shows what has been said, without the board. */
void screen_flush(Session *session);

/* Shows all that is waiting. */
void screen_update(Session *session);

/* recent_moves.c */

/* Starts afresh, when a session begins or the game has gone to another position. */
void reset_recent_moves(Session *session);

/* Takes in the moves that have just been made, for each viewer who may come to see them. */
void note_recent_moves(Session *session, bool setting_up);

/* Their sentences, a line for each or else `packed`. The caller frees them. */
char *write_recent_moves(Session *session, bool packed);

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

void add_command_names(const Session *session, Strings *names);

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

/* move_ranges.c */

/* Whether a move takes a piece somewhere, as against placing one, picking a spot or making a choice. */
bool goes_somewhere(const parlor_move *move);

/* The legal moves as "1..50" or "`A@_=down` a5..a10", for the caller to free. NULL if any goes somewhere. */
char *ranges_of_moves(const parlor_match *match);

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

/* The same with another name in the prompt. */
char *input_ask(Session *session, const char *name);

/* Drops the lines that can be recalled, and any keys that have been pressed too early. */
void input_forget(Session *session);

/* completion.c */

/* What the last word of `line` may be the start of, sorted. Returns the length of the part to replace. */
int find_completions(const Session *session, const char *line, Strings *found);
