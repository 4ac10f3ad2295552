/* One game in progress. parlor.h is its interface; this is what match/ and the folders after it share.
 *
 * Invariant: `now` is the position after the first state.ply moves of `history`, with its legal moves and
 * their texts. A change is worked out in `spare` and swapped in only when all of it has succeeded. */
#pragma once

#include <assert.h>
#include <stdatomic.h>

#include "game/game.h"
#include "load/record/record.h"

/* A position with its legal moves. */
typedef struct {
    Position *pos;
    MoveList legal;
    parlor_move *moves; /* one for each of `legal` */
    int move_capacity;
    Text texts; /* their texts, each ending in a NUL */
    double scores[MAX_SIDES];
    uint8_t places[MAX_SIDES];
    bool is_simultaneous;
} Snapshot;

typedef struct {
    parlor_past_move info; /* its strings and the trail are in one allocation, which starts at `trail` */
    Spot *trail;
    int trail_length;
    Move move;
    uint64_t key_before;
    int chances_before;   /* how many of chance's moves come earlier */
    int idle_before;      /* match_idle_moves, just before it */
    unsigned withdrawn;   /* the sides that have resigned, with this move or before it */
    Position *checkpoint; /* the position before it, kept at intervals; may be NULL */
    bool ends_game;
    struct Sight *sight; /* in a view, of the position after it */
} Ply;

/* The ruleset as parlor.h describes it. */
typedef struct {
    parlor_game_info game;
    parlor_side sides[MAX_SIDES];
    parlor_option *options;
    parlor_rule *rules;
    parlor_change *changes;
    int option_count, change_count;
} Description;

/* A file as it was when it held this game. */
typedef struct {
    char *path; /* the real one */
    uint64_t text_hash;
} OwnFile;

typedef struct {
    parlor_listener *callback; /* may be NULL */
    void *owner;
} Listener;

/* What stays the same when the rules are reloaded. */
typedef struct {
    uint64_t seed;
    bool keeps_seed, saved_game;
    char *players[MAX_SIDES];
    char *name;
    bool renamed;       /* since the last save, so that this name goes before one typed into the file */
    OwnFile *own_files; /* those that it was opened from or saved to, and so may overwrite */
    int own_file_count, own_file_capacity;
    Listener listener, search_listener; /* for the moves played, and for those that a search tries */
} MatchSession;

/* A ruleset as it was read at one time. Copies of a match share it, and the last frees it. */
typedef struct {
    Arena arena;
    atomic_int references;
} SharedSpec;

/* How a parlor_knowledge begins. A match only holds it for the computer. */
typedef struct SharedKnowledge {
    atomic_int references;
    uint64_t fingerprint; /* of the rules that it is for */
    void (*destroy)(struct SharedKnowledge *knowledge);
} SharedKnowledge;

/* Both accept NULL. */
static inline SharedKnowledge *shared_knowledge_retain(SharedKnowledge *knowledge) {
    if (knowledge) atomic_fetch_add(&knowledge->references, 1);
    return knowledge;
}

static inline void shared_knowledge_release(SharedKnowledge *knowledge) {
    if (knowledge && atomic_fetch_sub(&knowledge->references, 1) == 1) knowledge->destroy(knowledge);
}

typedef struct parlor_match {
    Arena arena;
    SharedSpec *shared_spec; /* holds `spec` */
    const Spec *spec;
    Game *game;
    Game **thread_games; /* for threads other than the caller's */
    int thread_game_count, thread_game_capacity;
    SharedKnowledge *knowledge; /* may be NULL */
    Description description;
    Record origin; /* the game, settings and start that it was opened with; no moves */

    Snapshot now, spare;
    Position *start;
    int commonest_kind; /* at the game's own start, like the pawn in chess; NO_KIND if several tie */
    enum { TRAIT_UNKNOWN, TRAIT_HOLDS, TRAIT_FAILS } pure_luck, keeps_points;
    Ply *history;
    int history_capacity;
    parlor_state state;
    Text headline, story;
    struct {
        unsigned sides;
        int ply;
    } concession; /* the latest, so that resigning there again after a seek has the same result */

    MatchSession session;

    /* In a game with secrets, a match is either the truth or a view of it; see secrets/. */
    struct Follower *followers[MAX_SIDES + 1]; /* the truth's views, by side and then an onlooker's */
    unsigned viewers;                          /* a view's sides, or 0 */
    struct Sight *first_sight;

    parlor_refusal refusal;
    Text refusal_message, refusal_reason;
} Match;

static inline const char *spot_name_or_null(const Board *board, int spot) {
    return spot == NO_SPOT ? NULL : board->names[spot];
}

/* What a view shows after so many of its moves. */
static inline const struct Sight *match_sight(const Match *view, int ply) {
    return ply ? view->history[ply - 1].sight : view->first_sight;
}

/* Whether a game may end with scores or places. */
static inline bool game_has_standings(const Game *game) {
    return game->gives_places || game->scores.count;
}

/* Whether a move takes on the piece that an earlier one has brought to its start. */
static inline bool moves_same_piece(const Game *game, const Position *pos, const Move *earlier,
                                    const Move *move) {
    return move->first.from == move_end(earlier) &&
           (!position_is_mixed(&game->layout, pos, move->first.from) ||
            move->first.kind == earlier->first.kind);
}

/* ---- open.c ---- */

/* Reads a record from `text`, which it frees. */
const Record *match_parse_record(Arena *arena, const char *title, Text *text, Report *report);

/* A match at the record's start, none of its moves played. It keeps no pointer to the record. */
Match *match_new(const Record *record, Report *report);

/* The same with the rules, options and knowledge of another match, from any start. */
Match *match_new_like(const Match *other, const PositionSpec *start, Report *report);

/* Warns of a start at which the game should be over. */
bool match_warn_if_over(Match *match, const PositionSpec *start, Report *report);

/* Plays a record's moves, with a located error for the first that is refused. */
bool match_play_all(Match *match, Scalars moves, Report *report);

/* All of a record: its moves, and what a saved game adds. */
Match *match_from_record(const Record *record, Report *report);

/* A record of no moves for a game and its settings as the command line gives them, or a record's file with
 * those settings added. */
const Record *match_read_record(Arena *arena, const char *game_or_record, const char *const *settings,
                                Report *report);

/* ---- state/history.c ---- */

/* Sets up the first position and makes it the present one. */
bool match_set_start(Match *match, const PositionSpec *start, Report *report);
void match_truncate_history(Match *match, int ply);

/* Fills in the texts of a snapshot's legal moves. */
bool snapshot_write_moves(Game *game, Snapshot *snapshot);

/* Writes the position at any ply of the history. */
bool match_find_position(Match *match, int ply, Position *pos);

/* Where undo would go, or -1. */
int match_ply_to_undo(const Match *match, unsigned sides);

/* Writes the repetition keys of plies `first` up to `end` into the key history of a Game that has played that
 * far. */
void match_restore_key_history(const Match *match, Game *game, int first, int end);

/* Plays the legal move at `index`. */
bool match_play_index(Match *match, int index, Report *report);

/* Plays a legal move or a withdrawal. */
bool match_play_move(Match *match, Move move, const char *text, Report *report);

/* The index of the legal move with exactly this text, or -1. */
int match_find_text(const Match *match, const char *text);

/* ---- state/ply.c ---- */

/* Every spot that a move starts from, crosses and lands on. `trail` has room for MAX_SPOTS, and `after` may
 * be NULL. */
int find_trail(Game *game, const Position *before, const Position *after, const Move *move, Spot *trail);

/* Gives a ply copies of its text, its story and the trail. False when memory runs out. */
bool ply_keep_texts(Ply *ply, const Spot *trail);

/* ---- state/query.c ---- */

/* The top piece, or on a shared spot one of the side to move's if there is any; NO_PIECE if it is empty. */
int piece_meant_at(const Layout *layout, const Position *pos, int spot);

/* The kinds of piece that the side to move might mean by a spot, and how many there are. That is the top
 * piece's, or NO_KIND, unless unlike pieces share the spot. */
int kinds_meant_at(const Game *game, const Position *pos, int spot, uint8_t kinds[MAX_KINDS]);

/* The numbers that a move by the rule could spend, or else a lone 0. Returns how many there are. */
int dice_for_rule(const Rule *rule, const Position *pos, uint8_t dice[MAX_DICE]);

/* ---- state/resign.c ---- */

/* The side whose withdrawal has this text, if it may withdraw now, or else -1. */
int match_find_withdrawal(const Match *match, const char *text);

/* Ends the game against a side's team, however many teams are in play. */
parlor_outcome match_concede(Match *match, int side);

/* ---- state/session.c ---- */

void listener_print(const Listener *listener, Location at, const char *line);

/* These pass events on to the session's two listeners. The first also collects the move's story. */
Observer match_observer(Match *match);
Observer match_search_observer(Match *match);

/* ---- state/summary.c ---- */

/* Makes room for the longest headline, so that updating cannot fail. */
bool match_reserve_headline(Match *match);
void match_update_state(Match *match);

/* What the side whose turn it is has to do, as in "Red to move". */
void match_write_prompt(const Match *match, Text *out);

/* How many of chance's moves and forced skips have been made since a side last chose a move. */
int match_idle_moves(const Match *match);

/* ---- state/refusal.c ---- */

/* These pass on the Game's errors, and return false and PARLOR_FAILED. */
bool match_fail(Match *match, Report *report);
parlor_outcome match_failure(Match *match, Report *report);

/* Passes on an outcome of the match's view, with any refusal. */
parlor_outcome match_take_outcome(Match *match, const Match *view, parlor_outcome outcome);

/* Refuses input to a view whose side is not to move. */
parlor_outcome match_refuse_out_of_turn(Match *view, const char *input);

/* Sets the refusal; `input` may be NULL, and `source` "". Returns PARLOR_REFUSED. */
parlor_outcome match_refuse(Match *match, const char *input, const char *source, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Half a reason would mislead, so if memory ran out while it was written the refusal says that instead. */
parlor_outcome match_check_refusal_text(Match *match, bool out_of_memory);

/* ---- state/thread_games.c ---- */

/* Index 0 is match->game. The others open on first use, and last until the match is reloaded or freed. */
Game *match_thread_game(Match *match, int index, Report *report);
void match_close_games(Match *match);

/* ---- state/traits.c ---- */

/* Whether points are scored during the game and seem never to be taken back. */
bool match_keeps_points(Match *match);

/* ---- secrets/ ---- */

/* The view of the side to move, if the match has secrets and is no view already; NULL after an error. */
Match *match_as_mover_knows_it(Match *match, Report *report);

/* False, with an error, for a view. `action` completes "it cannot be". */
bool match_needs_truth(const Match *match, const char *action, Report *report);

/* The first of the moves that a view's side has just made in a row. */
int match_turn_began(const Match *view);

Match *match_copy_view(const Match *view, Report *report);

/* The moves from `ply` on are to be forgotten. */
void match_cut_views(Match *match, int ply);
void match_close_views(Match *match);

/* ---- save/save.c ---- */

/* Notes that the file holds this game as `text`. If memory runs out, a later save may be refused. */
void match_claim_file(Match *match, const char *path, const char *text);

/* ---- save/to_record.c ---- */

/* The game so far as YAML. `folder` is where it is to lie, as a real path; it may be NULL. */
void match_write(const Match *match, const char *folder, Comments comments, Text *out);

/* ---- describe.c ---- */

bool describe_game(Arena *arena, const Spec *spec, parlor_game_info *info);
bool describe_ruleset(Match *match);
