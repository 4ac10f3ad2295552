/* libparlor: loads a board game from data files and referees it.
 *
 * Ownership. A function that returns `char *` gives the caller a string to release with free(). A `const`
 * result belongs to the object that it came from. No pointer argument may be NULL unless its comment says so,
 * except that every *_free function accepts NULL.
 *
 * Errors. A function that takes a report explains each failure there and returns NULL, false or -1. The
 * library never prints and never exits. A call that fails leaves its match as it was.
 *
 * Threads. There is no global state. Use each object from one thread at a time; different objects, a match
 * and its copy among them, may be used at once. A thread that runs a game needs 4 MB of stack.
 *
 * Versions. Nothing here is renamed or removed. Structs may gain fields at their ends, so fill in your own by
 * name, with the rest zero. If one of those grows, so does the soname.
 *
 * Text is UTF-8, and holds no control codes from a ruleset. */
#ifndef PARLOR_H
#define PARLOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

const char *parlor_version(void);

/* ---- Diagnostics ---- */

typedef struct parlor_report parlor_report;

typedef enum { PARLOR_ERROR, PARLOR_WARNING, PARLOR_NOTE } parlor_severity;

typedef struct {
    parlor_severity severity;
    const char *file; /* NULL when no file is at fault */
    int line, column; /* from 1; 0 when there is no file */
    const char *message;
    const char *excerpt; /* the source line, or the part of a long one around the column; may be NULL */
    int caret;           /* the character of `excerpt` to point at, from 1 */
    const char *record;  /* a record that reproduces the problem, as YAML; may be NULL */
} parlor_diagnostic;

/* NULL when memory runs out. */
parlor_report *parlor_report_new(void);
void parlor_report_free(parlor_report *report);
void parlor_report_clear(parlor_report *report);
int parlor_report_count(const parlor_report *report);

/* Valid until the report next changes. NULL if `index` is out of range. */
const parlor_diagnostic *parlor_report_get(const parlor_report *report, int index);

/* Whether it holds an error, and not only warnings and notes. */
bool parlor_report_failed(const parlor_report *report);

/* The name that a misspelt one was most likely meant to be, or NULL. `names` ends in NULL. */
const char *parlor_suggest(const char *input, const char *const *names);

/* ---- Writing files. Each of these also sets errno when it fails. ---- */

typedef enum {
    PARLOR_REPLACE,
    PARLOR_CREATE /* fails with EEXIST if there is such a file */
} parlor_write_mode;

/* The file is at all times the old one or the whole new one, and is on the disk when this returns. Writers of
 * one file take turns. A pipe, a device or an open descriptor such as /dev/stdout is written in place. */
bool parlor_file_write(const char *path, const char *bytes, size_t length, parlor_write_mode mode,
                       parlor_report *report);

/* Finds what would stop a write, without changing the file. */
bool parlor_file_check(const char *path, parlor_report *report);

bool parlor_file_remove(const char *path, parlor_report *report);

/* ---- The games on the search path ---- */

typedef struct parlor_catalog parlor_catalog;

typedef struct {
    const char *id;      /* what to open it by */
    const char *name;    /* for people */
    const char *summary; /* one line; may be "" */
    const char *about;   /* paragraphs; may be "" */
    const char *file;    /* the path of its YAML */
    const char *board;   /* the board's name */
    const char *extends; /* the ids of its ancestors, nearest first, with ", " between; "" for none */
    int side_count, team_count, seat_count;
    const char *reference;  /* how a file beside it names it: "hex", or "./mine.yaml" if a path opened it */
    const char *board_file; /* the file that defines its board */
    const char *family;     /* the heading that it is listed under; may be "" */
    const char *history;    /* paragraphs; may be "" */
} parlor_game_info;

/* The folder of the bundled games: $PARLOR_DATA, the installed one, or the source if this is a build. */
char *parlor_data_folder(void);

/* `is_own` unless the file comes from a ruleset that this one extends. */
typedef void parlor_file_listener(void *owner, const char *path, bool is_own);

/* Names each file that a ruleset is made from, its board's picture too, and itself first. It runs no Lua. */
bool parlor_ruleset_files(const char *game, parlor_file_listener *listener, void *owner,
                          parlor_report *report);

/* A game that cannot be read is left out, with a warning. */
parlor_catalog *parlor_catalog_load(parlor_report *report);
void parlor_catalog_free(parlor_catalog *catalog);

/* Sorted by id. NULL past the last, as for every function below that takes an index. */
const parlor_game_info *parlor_catalog_get(const parlor_catalog *catalog, int index);

/* The families of its games, in the order in which to show them: the bundled ones as `families.txt` has them,
 * then any others alphabetically, and last "" if some game has none. */
const char *parlor_catalog_family(const parlor_catalog *catalog, int index);

/* ---- A match: one game in progress ---- */

typedef struct parlor_match parlor_match;

/* Opens a game by its name or path, or a record by its path and at its last move. `settings` is a list of
 * "OPTION=VALUE" that ends in NULL, and may itself be NULL. A record made under other rules gives a warning.
 */
parlor_match *parlor_match_open(const char *game_or_record, const char *const *settings,
                                parlor_report *report);
void parlor_match_free(parlor_match *match);

/* Opens a record as far as its rules allow: it ends before the first move that they refuse, with a warning,
 * and without any resignation at its end. It does not count as a saved game. */
parlor_match *parlor_match_salvage(const char *path, parlor_report *report);

/* Given the `game` that a record names, returns the name or path to open instead, or NULL to refuse it. */
typedef const char *parlor_game_finder(void *owner, const char *game);

/* Opens a record from memory; messages call it `title`. With a `finder`, no path in the text is ever opened.
 * Without one, a path is relative to the working folder. */
parlor_match *parlor_match_parse(const char *title, const char *bytes, size_t length,
                                 parlor_game_finder *finder, void *owner, parlor_report *report);

/* The same game so far, with its seed and players, to be used apart or on another thread. It reads no file.
 */
parlor_match *parlor_match_copy(const parlor_match *match, parlor_report *report);

/* A new match under the same rules, from a position written as a record's `start` in one line of YAML or
 * JSON. It reads no file. */
parlor_match *parlor_match_arrange(const parlor_match *match, const char *start, parlor_report *report);

/* Reads the game's files again and replays the moves under them. If the new rules refuse a move, the match
 * stays as it was, unless `cut_short`, when it ends before that move with a warning. The moves that can be
 * redone are kept as far as the new rules allow. */
bool parlor_match_reload(parlor_match *match, bool cut_short, parlor_report *report);

/* ---- Its ruleset. Results are valid until the match is reloaded or freed. ---- */

enum { PARLOR_MAX_SIDES = 8 };

/* Sides take turns, teams win together, and a seat is one player's share of the sides. All count from 0. */
typedef struct {
    const char *id, *name;
    int team, seat;
} parlor_side;

typedef struct {
    const char *name, *about;
    const char *value;   /* in force */
    const char *preset;  /* the ruleset's own */
    const char *allowed; /* in words: "true or false", "0 to 100" */
    const char *type;    /* boolean, integer, choice or list */
    const char *choices; /* with ", " between; "" if it is not limited to some */
    int min, max;        /* of an integer, or of a list's integers */
} parlor_option;

typedef struct {
    const char *name;
    const char *type; /* start, move, chance, forbid, priority, trigger, ending, note, shared, score, measure,
                         hide, try or simultaneous */
    const char *source, *text; /* either may be "" */
    const char *conditions;    /* the names that a variant can change, with ", " between; may be "" */
    bool enabled;
} parlor_rule;

/* One way in which a variant differs from what it extends. */
typedef struct {
    const char *variant; /* its id */
    const char *text;
} parlor_change;

const parlor_game_info *parlor_match_game(const parlor_match *match);
const parlor_side *parlor_match_side(const parlor_match *match, int index);
const parlor_option *parlor_match_option(const parlor_match *match, int index);
const parlor_rule *parlor_match_rule(const parlor_match *match, int index);
const parlor_change *parlor_match_change(const parlor_match *match, int index);

/* The paths of the files that it was made from: rulesets, Lua and the board. */
const char *parlor_match_file(const parlor_match *match, int index);

/* The names of the board's spots, sorted. */
const char *parlor_match_spot(const parlor_match *match, int index);

/* A spot's name in its proper case, or NULL if there is no such spot. */
const char *parlor_match_find_spot(const parlor_match *match, const char *input);

/* Whether pieces on this spot stand side by side, so that any of them can move. */
bool parlor_match_is_shared(const parlor_match *match, const char *spot);

/* Changes when the board, the sides, the pieces, an option's value or the Lua code does. */
uint64_t parlor_match_fingerprint(const parlor_match *match);

typedef struct {
    const char *shape; /* the board's: square, hex or graph */
    const char *label; /* such as a town's name; may be NULL */
    double x, y;       /* to the right and down; on a grid, neighbours in a row are 1 apart */
} parlor_place;

/* Where a spot lies, for a chart. Spots are in the order of parlor_match_spot; false past the last. */
bool parlor_match_place(const parlor_match *match, int spot, parlor_place *place);

/* The name of one of a spot's neighbours. */
const char *parlor_match_neighbour(const parlor_match *match, int spot, int index);

/* ---- Its position. Results are valid until the match next changes. ---- */

enum { PARLOR_CHANCE = -1, PARLOR_NOBODY = -2, PARLOR_UMPIRE = -3 };

typedef struct {
    int ply;          /* how many moves lead here */
    int length;       /* the same, plus the moves that can be redone */
    int turn;         /* a side, PARLOR_CHANCE, or PARLOR_NOBODY at the end */
    unsigned winners; /* at the end, a bit for each winning side; none for a draw */
    int resigned;     /* the side that has resigned, or -1 */
    int move_count;
    bool setting_up; /* the moves only arrange pieces for the start */
    bool must_skip;  /* the only move is `skip` */
    bool stalled;    /* skips have gone round in a circle, or 2,000 throws and skips have come in a row */
    uint64_t hash;
    const char *headline; /* "Red to move", "Red wins" */
    unsigned withdrawn;   /* a bit for each side that has resigned from a game that others played on */
    unsigned out;         /* the same, and those that have finished or dropped out by the rules */
    bool has_scores;      /* the game has score rules */
    double scores[PARLOR_MAX_SIDES];
    int places[PARLOR_MAX_SIDES]; /* each side's finishing place, from 1; 0 if it has none */
    bool simultaneous; /* the side to move chooses unseen, and its move is made together with the others' */
} parlor_state;

typedef struct {
    const char *text;
    const char *rule;      /* NULL for the `skip` of a side with no move */
    const char *from, *to; /* spots; either may be NULL */
    const char *kind;      /* the id of the piece that moves or is placed; may be NULL */
    const char *choice;    /* may be NULL */
    int die;               /* the number that it spends, or 0 */
} parlor_move;

typedef struct {
    const char *text;
    const char *story; /* one or more sentences; may be "" */
    int side;          /* or PARLOR_CHANCE */
    bool automatic;    /* chance's move, or a forced skip */
    bool failed;       /* it was a try that the umpire did not allow */
    bool unseen;       /* in a view, one or more moves that its side did not see; the text is "?" */
} parlor_past_move;

const parlor_state *parlor_match_state(const parlor_match *match);
const parlor_move *parlor_match_move(const parlor_match *match, int index);

/* The spot where one leg of a legal move ends. */
const char *parlor_match_stop(const parlor_match *match, int move, int leg);

/* `moves` are texts and end in NULL, and `dice` has the die of each. They are valid only during the call. */
typedef void parlor_journey_listener(void *owner, const char *to, const char *const *moves, const int *dice);

/* Tells where the piece at a spot can get by two or more moves of a die each, capturing only with the last.
 * For each spot it gives the ways with the fewest dice, one for each result. */
bool parlor_match_journeys(parlor_match *match, const char *spot, parlor_journey_listener *listener,
                           void *owner, parlor_report *report);

typedef struct {
    const char *name;  /* of its variable */
    int side;          /* whose turns it counts, or -1 if it counts every turn */
    int turns;         /* that are left */
    bool misses_turns; /* these are turns that the side must miss */
} parlor_timer;

/* The game's and the sides' timers that are running. False past the last. */
bool parlor_match_timer(const parlor_match *match, int index, parlor_timer *timer);

/* Whether no side seems ever to have a choice once any set-up is over, so that a front end may play the whole
 * game by itself. It is judged by a few sample games, so still ask a side that has more than one move. */
bool parlor_match_is_pure_luck(parlor_match *match);

/* The top piece at a spot in words, such as "Red's king"; on a shared spot, the side to move's if it has one
 * there. NULL if there is none, or no memory. */
char *parlor_match_piece_at(const parlor_match *match, const char *spot);

/* The story that a legal move would have, without playing it. */
char *parlor_match_foretell(parlor_match *match, int index, parlor_report *report);

/* The move made at a ply below state->length. */
const parlor_past_move *parlor_match_past_move(const parlor_match *match, int ply);

/* The spots that it started from, crossed and landed on, in order. */
const char *parlor_match_trail(const parlor_match *match, int ply, int index);

/* ---- Playing ---- */

typedef enum { PARLOR_PLAYED, PARLOR_REFUSED, PARLOR_FAILED } parlor_outcome;

typedef struct {
    const char *message;   /* the move, the reason and the rule's source, in one line */
    const char *reason;    /* the reason alone */
    const char *rule;      /* NULL when no one rule refuses it */
    const char *condition; /* may be NULL */
    bool ambiguous;        /* several legal moves fit it */
    bool unreadable;       /* it does not read as a move at all */
} parlor_refusal;

/* Plays a move's text, or what a person might type for it. A piece sent several dice away makes several
 * moves. A refusal is explained by parlor_match_refusal, and only a failure in `report`. */
parlor_outcome parlor_match_play(parlor_match *match, const char *input, parlor_report *report);

/* The same without playing: PARLOR_PLAYED means that it would be. */
parlor_outcome parlor_match_try(parlor_match *match, const char *input, parlor_report *report);

/* PARLOR_REFUSED, with a refusal, if no legal move starts from this spot. */
parlor_outcome parlor_match_try_spot(parlor_match *match, const char *spot, parlor_report *report);

/* `refusal` is NULL if the move is legal. It is valid only during the call. */
typedef void parlor_target_listener(void *owner, const char *to, const char *rule,
                                    const parlor_refusal *refusal);

/* Tells which pieces the one at a spot can point at by a rule with `stay`, such as a pass or a shot. It also
 * tells of those that such a rule is about and has in line, but refuses. */
bool parlor_match_targets(parlor_match *match, const char *spot, parlor_target_listener *listener,
                          void *owner, parlor_report *report);

/* The latest refusal. */
const parlor_refusal *parlor_match_refusal(const parlor_match *match);

/* Plays chance's move or a forced skip; refused at any other time. Chance's nth move depends on the seed and
 * on n alone, so neither undo nor opening the record again gives a fresh throw. */
parlor_outcome parlor_match_play_automatic(parlor_match *match, parlor_report *report);

/* A record that has a seed keeps it, and then this returns false. Any other record starts with one made from
 * its moves, and a new game with 0. */
bool parlor_match_set_seed(parlor_match *match, uint64_t seed);

/* Between two teams, ends the game with a win for the other. Among more, the side's team leaves the board and
 * the others play on; that is a move, "SIDE resigns", which parlor_match_play also takes. Refused when the
 * game is over. */
parlor_outcome parlor_match_resign(parlor_match *match, int side, parlor_report *report);

/* Goes to any ply from 0 to state->length. Playing a different move there forgets the later ones. */
bool parlor_match_seek(parlor_match *match, int ply, parlor_report *report);

/* These go back, or forward, to the nearest position where one of `sides` (a bit for each) has a move to
 * choose; redo goes to the last move if there is none. Undo takes back a resignation first. Refused when
 * there is nowhere to go. */
parlor_outcome parlor_match_undo(parlor_match *match, unsigned sides, parlor_report *report);
parlor_outcome parlor_match_redo(parlor_match *match, unsigned sides, parlor_report *report);
bool parlor_match_can_undo(const parlor_match *match, unsigned sides);

typedef enum { PARLOR_PRINTED, PARLOR_FIRED } parlor_event;

/* Hears each line that a hook prints and the name of each rule that fires, with its place in the files. */
typedef void parlor_listener(void *owner, parlor_event event, const char *file, int line, const char *text);

/* `listener` may be NULL. It hears of new moves only, not of look-ahead, searching or seeking, except that
 * with `replay` it first hears of the whole game so far. */
bool parlor_match_listen(parlor_match *match, parlor_listener *listener, void *owner, bool replay,
                         parlor_report *report);

/* Hears what hooks print in the moves that are only tried from this match: by perft, by a player that is
 * choosing, and in a sim's games. It may be called on several threads at once, and may be NULL. */
void parlor_match_listen_to_search(parlor_match *match, parlor_listener *listener, void *owner);

/* ---- Games with secrets ----
 *
 * Where rules hide something or have sides choose at once, a match is the umpire's: its position, pictures,
 * past moves, scores, hash and record hold the whole truth. Its legal moves are what the side to move may
 * try, and a try that fails is played like any move, with `failed` set. Refusals, journeys, targets, foretold
 * stories and the computer's choices go by the view of the side to move. Show a seat only its view. */

bool parlor_match_has_secrets(const parlor_match *match);

/* The game so far as one side knows it, or with PARLOR_NOBODY as an onlooker does, who knows only what every
 * side does; that is no view for a seat, since it shows which of its pieces the others see. For
 * PARLOR_UMPIRE, and in a game without secrets, this is the match itself.
 *
 * A view belongs to its match and shares its thread. Ask for it again whenever the match has changed; it
 * lasts until the match is reloaded or freed, and a copy of it is the caller's own. It can be read, drawn,
 * tried and given to the computer, but not played on, saved or simulated. It has legal moves only on its
 * side's turn, in the order of the match's own. Its history leaves out the moves that its side cannot tell
 * of, so its plies are not the match's. Its record has neither the seed nor the start, and cannot be opened.
 */
parlor_match *parlor_match_view(parlor_match *match, int side, parlor_report *report);

/* Whose view it is; PARLOR_UMPIRE for a match that is no view. */
int parlor_match_viewer(const parlor_match *match);

/* Whether it is a view from which the rules now keep something. */
bool parlor_match_conceals(const parlor_match *match);

/* Whether parlor_match_undo would give a side its turn again after it has learned something. */
bool parlor_match_undo_reveals(parlor_match *match, unsigned sides);

/* ---- Saving ---- */

/* Whether it was opened from a file that parlor_match_save wrote, and not from a game or a plain record. */
bool parlor_match_is_saved_game(const parlor_match *match);

/* Who sits in each seat, in the front end's own words; saved with the game. NULL if nobody has been named. */
const char *parlor_match_player(const parlor_match *match, int seat);
bool parlor_match_set_player(parlor_match *match, int seat, const char *player, parlor_report *report);

/* What people call this game, as a record's `name` does; NULL if nothing. An empty name removes it. */
const char *parlor_match_name(const parlor_match *match);
bool parlor_match_set_name(parlor_match *match, const char *name, parlor_report *report);

/* The game up to its present ply, as YAML. NULL when memory runs out. */
char *parlor_match_record(const parlor_match *match);

/* The same without the seed, and with no absolute path, to give to someone who must not foresee the dice. */
char *parlor_match_portable_record(const parlor_match *match);

/* Only how it began: a record of no moves, without the seed, and so safe to show to a player. In a game
 * with secrets, ask a view for it, since the start may be one. */
char *parlor_match_opening(const parlor_match *match);

/* The game so far as a rule test, which expects the present position and its legal moves. */
char *parlor_match_rule_test(const parlor_match *match);

/* The same without an absolute path, to be kept beside the ruleset or in the `tests` folder there. */
char *parlor_match_portable_test(const parlor_match *match);

/* Writes that record so that the file is at all times either the old one or the new. It refuses to replace a
 * file that holds anything but this game, and keeps that file's comments. */
bool parlor_match_save(parlor_match *match, const char *path, parlor_report *report);

/* Whether the file is gone, or its text is not what this match last read from it or saved to it. */
bool parlor_match_file_changed(const parlor_match *match, const char *path);

/* ---- The computer ---- */

typedef struct parlor_player parlor_player;

/* Only `hard` uses all that it is allowed. `greedy` is a yardstick: it makes the move that wins, or else that
 * `evaluate` scores best, and settles ties at random. */
typedef enum { PARLOR_HARD, PARLOR_MEDIUM, PARLOR_EASY, PARLOR_GREEDY, PARLOR_LEVEL_COUNT } parlor_level;

/* Reads "easy", "medium", "hard" (also called "ai") or "greedy", in either case. False for any other name. */
bool parlor_level_find(const char *name, parlor_level *level);

/* NULL if there is no such level. */
const char *parlor_level_name(parlor_level level);

typedef struct {
    int milliseconds; /* for each move; with 0, only `nodes` limits it */
    int64_t nodes;    /* with 0, only the time limits it; a search limited by nodes alone is reproducible */
    int threads;      /* 0 counts as 1 */
    uint64_t seed;    /* for its own random numbers, which have nothing to do with the match's */
    parlor_level level;
} parlor_effort;

/* A player may be used for any side of any match, and keeps what helps it from one move to the next. */
parlor_player *parlor_player_new(const parlor_effort *effort, parlor_report *report);
void parlor_player_free(parlor_player *player);

/* The index of its move among the match's legal moves, or -1. A side must be to move. */
int parlor_player_choose(parlor_player *player, parlor_match *match, parlor_report *report);

/* Any thread may call this while the player exists. The choice that it is making, if any, comes at once and
 * may be a poor one. */
void parlor_player_hurry(parlor_player *player);

/* A side's chance is the share of the game that it can expect: 1 for its team's win, and an equal part of 1
 * for each team in a draw. Partners have the same chance, and the teams' chances add up to 1. */
typedef struct {
    int move;                         /* its index among the legal moves */
    double chances[PARLOR_MAX_SIDES]; /* by side, after that move */
} parlor_advice;

/* Writes the player's best moves, best first and at most `most` of them, within the limits of one choice.
 * Returns how many there are, or -1. A side must be to move, and the match must have knowledge. */
int parlor_player_advise(parlor_player *player, parlor_match *match, parlor_advice *advice, int most,
                         parlor_report *report);

/* ---- What the computer learns ---- */

/* What the computer knows about playing under one set of rules. It never changes, so any number of matches
 * and threads may use it at once. */
typedef struct parlor_knowledge parlor_knowledge;

typedef enum {
    PARLOR_FROM_RULES,    /* nothing has been learned yet */
    PARLOR_FROM_RELATIVE, /* it was learned for an ancestor, or with other options */
    PARLOR_SHIPPED,       /* it was learned for these rules, and came in a file beside them */
    PARLOR_LEARNED        /* it was learned for these rules, and is new or from any other file */
} parlor_knowledge_origin;

typedef struct {
    const char *id; /* 16 hexadecimal digits, equal for equal knowledge on any machine */
    parlor_knowledge_origin origin;
    const char *file;     /* that it was read from; may be NULL */
    const char *relative; /* the id of the game that it was learned for, if that is a relative; or NULL */
    const char *search;   /* of `hard`: "alpha-beta", "whole turns", "Monte Carlo" or "unaided" */
    int64_t games, work;  /* of self-play under these very rules */
} parlor_knowledge_info;

/* What can be told from a match's rules alone. */
parlor_knowledge *parlor_knowledge_from_rules(parlor_match *match, parlor_report *report);

/* The best that there is for a match's rules: from `folder` (which may be NULL), from a file beside the
 * ruleset, from a relative's in either place, or else from the rules. A damaged or foreign file gets a note.
 */
parlor_knowledge *parlor_knowledge_find(parlor_match *match, const char *folder, parlor_report *report);

/* Reads one file, which must have been learned under the match's very rules. */
parlor_knowledge *parlor_knowledge_open(parlor_match *match, const char *path, parlor_report *report);

/* Returns the same knowledge, to be freed once more. */
parlor_knowledge *parlor_knowledge_share(const parlor_knowledge *knowledge);
void parlor_knowledge_free(parlor_knowledge *knowledge);
const parlor_knowledge_info *parlor_knowledge_describe(const parlor_knowledge *knowledge);

/* The bytes of its file, valid until it is freed. */
const char *parlor_knowledge_bytes(const parlor_knowledge *knowledge, size_t *length);

/* The match's knowledge in fewer bytes, which also compress better. It keeps what matters most: `share` of
 * the entries that a full file has room for, more coarsely rounded. */
parlor_knowledge *parlor_knowledge_abridge(parlor_match *match, double share, parlor_report *report);

bool parlor_knowledge_save(const parlor_knowledge *knowledge, const char *path, parlor_report *report);

/* Saves it where parlor_knowledge_find will look in `folder`, which must exist, and returns that path. A file
 * there that has had more work is left as it is. */
char *parlor_knowledge_keep(const parlor_knowledge *knowledge, const char *folder, parlor_report *report);

/* Every level but `greedy` plays by its match's knowledge, and a match has none until it is given some. The
 * match takes a share, as do its copies and its simulations, and drops it if a reload changes the rules.
 * `knowledge` may be NULL. False, with no change, if it is for other rules. */
bool parlor_match_set_knowledge(parlor_match *match, const parlor_knowledge *knowledge);
const parlor_knowledge *parlor_match_knowledge(const parlor_match *match);

/* Each side's chance in the present position, by the match's knowledge, which it must have. It searches
 * nothing, so it takes microseconds. */
bool parlor_match_chances(parlor_match *match, double chances[PARLOR_MAX_SIDES], parlor_report *report);

/* About ten seconds of one processor. */
#define PARLOR_FIRST_LESSON INT64_C(10000000000)

/* It ends at the first limit that is not 0, and one must be given. A lesson that is limited by work alone
 * has the same result on any machine and any number of threads. */
typedef struct {
    int64_t milliseconds;
    int64_t work; /* in units that take roughly a nanosecond */
    int threads;  /* 0 counts as 1 */
} parlor_lesson;

/* Called about ten times a second on the caller's thread. Returning false ends the lesson early. */
typedef bool parlor_lesson_progress(void *owner, double share_done, int64_t games_played);

/* Learns by self-play from the game's own start, going on from the match's knowledge or else from its rules.
 * Returns what is known then, even if it was ended early, and leaves the match as it is. The threads that it
 * starts have the caller's priority. `progress` may be NULL. */
parlor_knowledge *parlor_learn(parlor_match *match, const parlor_lesson *limits,
                               parlor_lesson_progress *progress, void *owner, parlor_report *report);

typedef struct {
    int64_t games, wins, losses; /* the rest were drawn, or did not end */
    double score;                /* its mean share of a game, in the sense of a chance */
    double even_score;           /* what an equal would score: 1 over the number of teams */
} parlor_duel;

/* Has the match's knowledge play each team in turn against `rival`, in quick games, until `limits` are used.
 * `rival` may be NULL, for the computer with no knowledge. */
bool parlor_knowledge_duel(parlor_match *match, const parlor_knowledge *rival, const parlor_lesson *limits,
                           parlor_lesson_progress *progress, void *owner, parlor_duel *result,
                           parlor_report *report);

/* ---- The lab ---- */

/* Counts the move sequences of exactly `depth` moves, each of chance's outcomes once. `counts` may be NULL,
 * or has room for the count after each legal move. */
bool parlor_match_perft(parlor_match *match, int depth, uint64_t *total, uint64_t *counts,
                        parlor_report *report);

/* Reports every problem that it can find in a ruleset (a path or a name), a board or a record, by reading it
 * and by playing it. `settings` is as for parlor_match_open. False if any is an error. */
bool parlor_check(const char *file, const char *const *settings, parlor_report *report);

/* The same, with a listener for what hooks print meanwhile. */
bool parlor_check_with_listener(const char *file, const char *const *settings, parlor_listener *listener,
                                void *owner, parlor_report *report);

/* Shares are parts of the whole time, from 0 to 1. */
typedef struct {
    const char *field; /* of its rule: "effect", "onto", "lands" and so on */
    const char *file;
    int line;
    int64_t calls;
    double share; /* with the methods that it calls, but not the other rules' functions that those call */
    const char *advice; /* a declaration that might replace it, as a sentence; may be NULL */
} parlor_function_cost;

typedef struct {
    const char *name, *file;
    int line;
    double share, declared_share;          /* in all, and without its functions */
    const parlor_function_cost *functions; /* those that were called, the costliest first */
    int function_count;
} parlor_rule_cost;

typedef struct {
    int64_t games, moves;
    double seconds;
    const parlor_rule_cost *rules; /* those that did anything, the costliest first */
    int rule_count;
} parlor_profile;

/* Plays seeded random games of a ruleset (a path or a name), and finds which rules cost the time. `settings`
 * is as for parlor_match_open. The path of a board or a record gives a profile of no games. */
parlor_profile *parlor_profile_new(const char *file, const char *const *settings, parlor_report *report);
void parlor_profile_free(parlor_profile *profile);

typedef struct {
    const char *file, *name;
    int line;
    bool passed;
    const parlor_report *problems; /* what went wrong */
    parlor_match *match;           /* where it went wrong, to be shown; may be NULL */
} parlor_test_result;

/* The result is valid only during the call. */
typedef void parlor_test_listener(void *owner, const parlor_test_result *result);

/* Runs each rule test in a file. False only if the file itself is at fault, which `report` then explains. */
bool parlor_run_tests(const char *file, parlor_test_listener *listener, void *owner, parlor_report *report);

/* The same, while `listener` hears of each test's moves as for parlor_match_listen. */
bool parlor_run_tests_with_listener(const char *file, parlor_test_listener *results, void *results_owner,
                                    parlor_listener *listener, void *owner, parlor_report *report);

/* Whether a YAML file is a record or has rule tests, as against a ruleset or a board; true if it is
 * unreadable. */
bool parlor_may_hold_tests(const char *file);

/* ---- Self-play ---- */

typedef struct parlor_sim parlor_sim;

/* A player of the caller's own. Each thread opens one of its own, so these may run at once. */
typedef struct {
    void *(*open)(void *owner);
    /* The index of a legal move, or -1 to forfeit the game. It must leave the match at the same position. */
    int (*choose)(void *opened, parlor_match *match, int64_t game);
    void (*close)(void *opened);
    void *owner;
} parlor_guest;

typedef struct {
    const char *name;          /* for saved games */
    bool computer;             /* false for one that moves at random */
    parlor_effort effort;      /* a computer's; its seed and threads are not used */
    const parlor_guest *guest; /* plays instead, unless it is NULL */
} parlor_sim_player;

/* Games count from 1. Each depends only on the plan and its number, unless a player has a time limit. */
typedef struct {
    uint64_t seed;
    int max_moves; /* a game that has not ended by then is unfinished */
    int openings;  /* the sides' first so many moves are random, whoever plays */
    bool rotate;   /* the players move on one place with each game */
    int player_count;
    parlor_sim_player players[PARLOR_MAX_SIDES];
    int places[PARLOR_MAX_SIDES]; /* by seat, who plays it in game 1 */
    const char *folder;           /* where to save each game, as game-NUMBER.yaml; may be NULL */
} parlor_sim_plan;

/* Sums over games, for a mean and its interval. A sum too large to hold stays at INT64_MAX. */
typedef struct {
    int64_t sum, squares;
} parlor_sums;

typedef struct {
    parlor_sums fired;
    int64_t games; /* in which it fired */
} parlor_rule_totals;

typedef struct {
    int64_t number; /* 0 if no game has ended; the lowest of those that tie */
    int moves;
} parlor_notable_game;

/* The results of the games in which the players sat one way. */
typedef struct {
    int64_t games, draws, unfinished, first_wins;
    int64_t side_wins[PARLOR_MAX_SIDES], team_wins[PARLOR_MAX_SIDES], player_wins[PARLOR_MAX_SIDES];
} parlor_rotation_totals;

typedef struct {
    int64_t games, plies, draws, unfinished;
    int64_t stalled; /* the unfinished games that stalled, as parlor_state means it */
    int64_t side_wins[PARLOR_MAX_SIDES], team_wins[PARLOR_MAX_SIDES], player_wins[PARLOR_MAX_SIDES];
    int64_t first_wins; /* by the first side to move outside any set-up phase */

    /* Branching is choices.sum / decisions.sum. Where counting is slow, both come from a weighted sample. */
    parlor_sums decisions, choices;
    int64_t decisions_by_choices;

    int64_t *lengths; /* by number of moves, how many games ended after so many */
    int length_count;
    parlor_notable_game shortest, longest;
    parlor_rule_totals *rules; /* in the order of parlor_match_rule */
    int64_t *landings;         /* the moves that ended on each spot, in the order of parlor_match_spot */
    double seconds;            /* of playing */
    int64_t failed_game;       /* the game that an error stopped, or 0 */
    int64_t forfeits[PARLOR_MAX_SIDES]; /* by player; each is also a win for the other teams */

    /* By how many places the players had moved on; without `rotate`, all games are in the first. */
    parlor_rotation_totals rotations[PARLOR_MAX_SIDES];

    /* By side, over the games that ended with scores and those that ended with places. */
    int64_t scored_games, placed_games;
    parlor_sums scores[PARLOR_MAX_SIDES]; /* in hundredths of a point */
    parlor_sums places[PARLOR_MAX_SIDES];
} parlor_totals;

/* Called about ten times a second on the caller's thread. Returning false stops the run early. */
typedef bool parlor_progress(void *owner, int64_t games_played);

/* Every game starts from the match's present position. The match, and the plan's strings, must stay as they
 * are until the sim is freed. */
parlor_sim *parlor_sim_new(const parlor_match *start, const parlor_sim_plan *plan, parlor_report *report);
void parlor_sim_free(parlor_sim *sim);

/* Has the sim count how often a variant's rules allow other moves than an ancestor's would, or give a move
 * another result. `ancestor` is an id in its `extends`, or NULL for the first there. The first `games` games
 * are examined; with -1, as many as cost little beside playing them. It reads the ancestor's files, and does
 * nothing if the rules are the same. Call it at most once, before any game is played. */
bool parlor_sim_examine(parlor_sim *sim, const char *ancestor, int64_t games, parlor_report *report);

/* With each game, the sim also plays one on each rung of a ladder: `hard` with `nodes` against half as many,
 * and so on for five doublings; then `nodes` against the fewest, and against random play. They are in the
 * tally, but not in the totals. Call it before any game is played. */
bool parlor_sim_add_ladder(parlor_sim *sim, int64_t nodes, parlor_report *report);

/* Each later run starts no more games after so long, and plays out those under way; 0 is no limit. The games
 * that it has then played have the first of its numbers, and there is at least one. */
void parlor_sim_limit_runs(parlor_sim *sim, int64_t milliseconds);

/* Plays `count` games from number `first` on, and adds them to the totals, which do not depend on `threads`
 * and hold whole games only. After a failure only their failed_game is of use. `progress` may be NULL. */
bool parlor_sim_run(parlor_sim *sim, int64_t first, int64_t count, int threads, parlor_progress *progress,
                    void *owner, parlor_report *report);
const parlor_totals *parlor_sim_totals(const parlor_sim *sim);

/* Plays one game as a match for the caller to free. If the rules fail, it stops there and `report` says why.
 */
parlor_match *parlor_sim_game(const parlor_sim *sim, int64_t number, parlor_report *report);

/* ---- Statistics of self-play ---- */

/* A tally is a run's setup and totals as a JSON object, so it can be kept, sent, and used without the game's
 * files. `label` names the run in a comparison, and `planned_games` counts the games of all its parts. */
char *parlor_sim_tally(const parlor_sim *sim, const char *label, int64_t planned_games,
                       parlor_report *report);

/* Adds up tallies of different games from one plan. The list ends in NULL. It refuses a tally whose counts
 * disagree or whose setup differs. Keys that it does not know are kept from the first. */
char *parlor_tally_merge(const char *const *tallies, parlor_report *report);

/* A value and its 95% interval. Whatever too few games leave unknown is NAN. */
typedef struct {
    bool is_share; /* a share of the games, from 0 to 1; otherwise a mean */
    double games;
    double value, low, high;
    double variance;        /* of one game */
    double effective_games; /* of a share: how many independent games would say as much */
    bool is_skewed;         /* of a mean: its interval is not Student's */
} parlor_estimate;

/* Wilson's interval for what happened in `count` of so many games. */
parlor_estimate parlor_estimate_share(double count, double games);

/* A variant's value less the base's, and its 95% interval. */
typedef struct {
    double value, low, high;
    double p; /* the chance of a gap so large between equals */
} parlor_gap;

typedef enum {
    PARLOR_TEAM_WINS, /* only where sides have partners */
    PARLOR_SIDE_WINS,
    PARLOR_PLAYER_WINS, /* only where the players rotate */
    PARLOR_FIRST_MOVER_WINS,
    PARLOR_DRAWS,
    PARLOR_UNFINISHED,
    PARLOR_LENGTH,
    PARLOR_BRANCHING,
    PARLOR_FIRINGS, /* of one rule, in a game */
    PARLOR_SCORE,   /* a side's, at the end */
    PARLOR_PLACE,   /* a side's finishing place, among three or more teams */

    /* The first four again, as shares of the games that had a winner, and draws of those that ended. */
    PARLOR_DECIDED_TEAM_WINS,
    PARLOR_DECIDED_SIDE_WINS,
    PARLOR_DECIDED_PLAYER_WINS,
    PARLOR_DECIDED_FIRST_MOVER_WINS,
    PARLOR_ENDED_DRAWS,

    PARLOR_OWN_MEASURE, /* one that the ruleset declares: "NAME", or "NAME:SIDE" */

    /* Only where a computer plays with knowledge. */
    PARLOR_LEAD_CHANGES,  /* in a game that ended */
    PARLOR_COMEBACKS,     /* the share of decided games */
    PARLOR_SETTLED,       /* the percentage of a decided game after which its winner stayed far ahead */
    PARLOR_WINNER_CHANCE, /* in percent, after the percentage of the game that is its item */

    /* The stronger player's mean share of a game that ended, in the sense of a chance. The item is its nodes.
     */
    PARLOR_DOUBLING,     /* against half the nodes; the item "" is all of the rungs together */
    PARLOR_OVER_WEAKEST, /* against the fewest nodes on the ladder */
    PARLOR_OVER_RANDOM,
    PARLOR_ELO,  /* what each PARLOR_DOUBLING is worth */
    PARLOR_LUCK, /* the weakest's wins there, as a percentage of those that drawing lots would give it */

    /* The share of the examined games in which a variant's change mattered; the item "" is any change. */
    PARLOR_ALTERED_MOVES,
    PARLOR_ALTERED_RESULTS /* of a move that was played */
} parlor_topic;

/* A doubtful gap would count as real alone, but not as one of so many, by Holm's method. */
typedef enum { PARLOR_TOO_FEW_GAMES, PARLOR_NOISE, PARLOR_DOUBTFUL, PARLOR_REAL } parlor_verdict;

/* The names that the JSON has for them. NULL if there is no such value. */
const char *parlor_topic_name(parlor_topic topic);
const char *parlor_verdict_name(parlor_verdict verdict);

/* One figure of one run. */
typedef struct parlor_measure {
    const struct parlor_measure *next; /* NULL after the run's last */
    parlor_topic topic;
    const char *item;  /* the id of the side, team, player or rule; "" for the other topics */
    const char *label; /* for people */
    int64_t count;     /* the total over all games */
    parlor_estimate estimate;
    const struct parlor_measure *team; /* the wins of a side's team; may be NULL */
    const struct parlor_measure *base; /* the same figure in run 0; without one, the rest is zero */
    parlor_gap gap;
    parlor_verdict verdict;
    double games_to_tell; /* how many games of each show such a gap four times in five; NAN for no gap */

    /* A share of all games also moves when more or fewer are drawn or unfinished. So its verdict is no
     * stronger than that of this, the same figure without those games. It may be NULL. */
    const struct parlor_measure *judged_by;
} parlor_measure;

typedef struct parlor_stats parlor_stats;

/* Each tally is a run, and the list ends in NULL. Run 0 is the base, and the others are compared with it. */
parlor_stats *parlor_stats_new(const char *const *tallies, parlor_report *report);
void parlor_stats_free(parlor_stats *stats);

/* A run's first measure, and the one with this topic and item. Both give NULL if there is none. */
const parlor_measure *parlor_stats_measures(const parlor_stats *stats, int run);
const parlor_measure *parlor_stats_find(const parlor_stats *stats, int run, parlor_topic topic,
                                        const char *item);

/* What a comparison can show, four times in five, of a change in a share of the decided games that is near a
 * half. */
typedef struct {
    double smallest_gap;        /* with the games that were played */
    double games_for_one_point; /* of each run, for a gap of 0.01 */
} parlor_power;

parlor_power parlor_stats_power(const parlor_stats *stats);

/* The tallies with their estimates and verdicts, in the form that `parlor sim` and `parlor compare` print. */
char *parlor_stats_json(parlor_stats *stats, parlor_report *report);

/* ---- Showing a match ---- */

typedef struct {
    int columns, rows;              /* the room for the picture; one that cannot fit is drawn larger */
    bool color;                     /* ANSI colours */
    bool unicode;                   /* false keeps the drawing's own symbols to ASCII */
    bool name_spots;                /* show every spot's name where the board has no coordinates */
    const char *const *highlighted; /* spots to pick out, ending in NULL; may itself be NULL */
} parlor_terminal;

/* The board, its legend and the state of play, as lines of text. */
char *parlor_match_draw(parlor_match *match, const parlor_terminal *terminal, parlor_report *report);

typedef enum {
    PARLOR_POSITION,  /* the board with its pieces */
    PARLOR_CAPTIONED, /* the same over a line that tells the state of play */
    PARLOR_BOARD,     /* the empty board, which also defines what the next refers to */
    PARLOR_PIECES,    /* only the pieces and the last move, to lay over that */
    PARLOR_PRINT,     /* the empty board and pieces to cut out */
} parlor_picture;

char *parlor_match_svg(parlor_match *match, parlor_picture picture, parlor_report *report);

/* JSON objects, as docs/embedding.md lists them: what is on the board now, and what the game is played with.
 */
char *parlor_match_position_json(parlor_match *match, parlor_report *report);
char *parlor_match_equipment_json(parlor_match *match, parlor_report *report);

/* ---- A board by itself ---- */

typedef struct parlor_board parlor_board;

/* Whether a path holds a board, or a bare name is that of a board and of no game. */
bool parlor_names_board(const char *name);

parlor_board *parlor_board_open(const char *name_or_path, parlor_report *report);
parlor_board *parlor_board_parse(const char *title, const char *bytes, size_t length, parlor_report *report);
void parlor_board_free(parlor_board *board);

/* Whether a match's game, read again with the same options, could begin on this board instead of its own. */
bool parlor_board_suits(const parlor_board *board, const parlor_match *match, parlor_report *report);

/* With no ruleset to say how its zones look, each gets a tint. Only PARLOR_PRINT differs from PARLOR_BOARD.
 */
char *parlor_board_svg(const parlor_board *board, parlor_picture picture, parlor_report *report);
char *parlor_board_json(const parlor_board *board, parlor_report *report);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
