/* The Game is the referee for one ruleset: its rules, its scratch space and its budget of work. It holds no
 * position, and each thread needs its own. Positions and moves mean the same in every Game of one Spec.
 *
 * A function that returns false has failed, by a ruleset's fault or for lack of memory: the error is in
 * game->faults, and any position that it was changing is spoiled. */
#pragma once

#include "base/arena.h"
#include "base/budget.h"
#include "base/report.h"
#include "game/rules/rules.h"
#include "game/state/key_history.h"

typedef struct Game Game;

enum { NO_RULE = -1 };

/* Who is looking at what. */
typedef struct {
    Game *game;
    const Position *pos; /* NULL while working out a set that is the same in every position */
    int side;
    int rule; /* whose conditions are being tried, or NO_RULE; its hooks' look-ahead leaves it out */
} Viewpoint;

/* Where a sentence of a move's story comes from, which decides who may hear it in a game with secrets. */
typedef enum {
    SAID_OF_LEG,
    SAID_OF_SKIP,
    SAID_BY_TRIGGER,
    SAID_BY_EFFECT, /* which has put it together from the true position */
    SAID_BY_REFEREE,
    SAID_IN_ANNOUNCEMENT,
} SentenceSource;

typedef struct {
    SentenceSource source;
    Viewpoint view; /* with the trigger as its rule */
    Wording wording;
    MoveInPlay subject;
    unsigned audience;    /* a bit for each side that it is meant for */
    bool is_simultaneous; /* it is told while sealed moves are being made */
} Sentence;

/* Hears what happens in real moves, and nothing of look-ahead. Any part may be NULL. */
typedef struct {
    Text *story; /* receives the sentences that tell a move */
    void (*fired)(void *owner, int rule);
    void (*printed)(void *owner, Location at, const char *line);
    void *owner;
    void (*said)(void *owner, const Sentence *sentence);
} Observer;

/* Is told whose work it was each time that a rule draws on the budget. The rule may be NO_RULE. */
typedef struct {
    void (*spent)(void *owner, int rule);
    void *owner;
} WorkWatcher;

/* Room for one level of look-ahead. */
typedef struct {
    Position *pos;
    MoveList list;
} Scratch;

/* What kind of position a Game is working on. */
typedef enum {
    ON_TRUTH,
    ON_SAMPLE, /* a guess at the truth, which has no history */
    ON_VIEW,   /* nor does this, and since parts are missing it cannot be seen to end */
} Footing;

/* A game's rules about secrets. */
typedef struct {
    RuleList hides, simultaneous, tries[MAX_PHASES];
    int failed_try;           /* the event, or -1 */
    int seen_by, glimpsed_by; /* the first side's flag on a piece, which the others' follow; or -1 */
    /* Takes over a move that is to be sealed, and otherwise returns false. NULL without simultaneous rules.
     */
    bool (*seal)(struct Play *play, const Move *move);
    MoveList listed;
    Report forgiven; /* the first fault that game_forgive has let pass */
} Secrets;

/* A `leaving` condition that is being tried. */
typedef struct {
    Viewpoint before;
    const Move *move;
    const Position *after; /* with the move and its effect, but not yet what follows; NULL if there is none */
    bool (*has_repeated)(const Viewpoint *view, int times); /* what `repeated` means in that position */
} Leaving;

struct Game {
    Arena arena;
    const Spec *spec;
    const Board *board;
    int words;
    Layout layout;

    Rule *rules;
    int rule_count;
    const Phase *phases;
    int phase_count;
    const Amendment *amendments;
    int amendment_count;
    const Alteration *alterations;
    int alteration_count;
    const Track *tracks[MAX_TRACKS]; /* each has one for every side */
    int track_count;
    const Word *shared; /* becomes the layout's */
    bool gives_places;  /* its sides may leave the game one by one */
    Hook evaluate, status;
    HookCaller *call_hook;
    void *script;

    /* Worked out by game_compile; the enabled rules by phase. */
    RuleList chances[MAX_PHASES], moves[MAX_PHASES], forbids[MAX_PHASES], priorities[MAX_PHASES];
    RuleList triggers[MAX_EVENTS]; /* by event, endings last */
    /* Where a phase's first priority only names rules: those rules, and the others. */
    RuleList preferred[MAX_PHASES], outranked[MAX_PHASES];
    RuleList scores, measures;
    bool keeps_time;         /* some variable changes as turns pass */
    const uint8_t *overlaps; /* [a * rule_count + b] is an Overlap */

    const struct Shift *steps; /* by direction; NULL on a graph */
    uint32_t phases_with_turn_triggers;
    int compiled;      /* the size of the compiled forms so far */
    Arena spare_arena; /* kept for compiling the sets that hooks make */

    /* For sampling/. */
    const uint16_t *walks; /* [steps * board->size + spot] bounds the routes of that length; may be NULL */
    bool never_rejects[MAX_PHASES];
    uint32_t phases_with_playouts;
    bool has_nth_instruction;
    MoveList listed;
    struct Bucket *buckets;
    int bucket_capacity;

    const struct Features *features; /* the computer's, in the arena; NULL until it needs them */

    bool has_secrets; /* it needs an umpire */
    Footing footing;
    Secrets secrets;

    Observer observer;
    Report faults;
    bool failed;
    Budget budget;
    int64_t budget_alarm; /* 0, or with a watcher more than any budget, so that watching needs no test of its
                             own */
    WorkWatcher watcher;
    uintptr_t stack_start; /* the highest stack address seen since the outermost call began */
    Location running;      /* the innermost hook that is running, if any */
    int entered;           /* calls in progress; the outermost one refills the budget */
    Scratch scratch[MAX_LOOKAHEAD];
    int lookahead;
    uint8_t asking[MAX_RULES]; /* a hook of this rule's conditions is running */

    /* The key of the position at each earlier ply, kept only for rules that ask about repetition.
     * Playing a move writes its entry, so it is right for any line explored depth first. */
    bool keeps_key_history;
    KeyHistory key_history;
    Leaving leaving;
    const MoveInPlay *subject; /* the move that `landing` and the like are about; may be NULL */
    int focus;                 /* a piece that the plain evaluator sees alone on its spot, or NO_PIECE */
};

/* Readies a zeroed Game for a script to fill in. */
void game_init(Game *game, const Spec *spec);
void game_release(Game *game);

/* The ruleset's `evaluate` hook, which it must have, from one side's point of view. */
bool game_evaluate(Game *game, const Position *pos, int side, double *score);

/* Records the key of the position at one ply; needed only when a line is not reached by game_play. */
bool game_note_position(Game *game, const Position *pos);

/* Whether view->pos has occurred so many times in the line that leads to it. */
bool game_has_occurred(const Viewpoint *view, int times);

/* A bit for each side of `side`'s team. */
uint8_t game_team_of(const Game *game, int side);

/* Brackets every entry point. game_leave returns whether all has gone well. */
static inline void game_enter(Game *game) {
    if (game->entered++) return;
    game->failed = false;
    game->budget = (Budget){.left = MAX_WORK};
    game->stack_start = 0;
}

static inline bool game_leave(Game *game) {
    assert(game->entered > 0);
    game->entered--;
    return !game->failed;
}

/* Bounds the memory of compiled forms. A set that is refused is compiled at each use, which is only slower.
 */
static inline bool game_may_compile(Game *game, int size) {
    enum { MOST = 40000 };
    return game->compiled <= MOST && (game->compiled += size) <= MOST;
}

/* Both return false. Only the first fault of a call is reported. */
bool game_fail(Game *game, Location at, const char *format, ...) PRINTF_LIKE(3, 4);
bool game_out_of_memory(Game *game);

/* Lets the call go on after a hook has failed on a view or a sample, which it was not written for. Returns
 * whether there was such a fault. Lack of memory is never forgiven. */
bool game_forgive(Game *game);

/* The place of a rule; for NO_RULE and SKIP_RULE, of the running hook or else of the ruleset. */
Location game_rule_location(const Game *game, int rule);

/* What game_spend does once the budget is below its alarm. */
bool game_run_out(const Viewpoint *view);

/* A zeroed watcher ends the watching. */
static inline void game_watch_work(Game *game, WorkWatcher watcher) {
    game->watcher = watcher;
    game->budget_alarm = watcher.spent ? INT64_MAX : 0;
}

/* Draws on the budget. False once it has run out or anything else has failed. */
static inline bool game_spend(const Viewpoint *view, int64_t work) {
    Game *game = view->game;
    return (game->budget.left -= work) >= game->budget_alarm ? !game->failed : game_run_out(view);
}

/* game_spend for a function that recurses: each kind of nesting has its limit, but they multiply. */
bool game_descend(const Viewpoint *view, int64_t work);

/* Takes the next level of scratch space, holding a copy of view->pos; NULL after a fault. */
Scratch *game_look_ahead(const Viewpoint *view);
void game_look_back(Game *game);

/* Calls a hook on view->pos, filling in the call's position and side. */
bool game_ask(const Viewpoint *view, Hook hook, HookCall *call);

static inline void game_note_fired(Game *game, int rule) {
    if (game->observer.fired) game->observer.fired(game->observer.owner, rule);
}

/* Whether what is happening is the caller's own position, and not look-ahead. */
static inline bool game_is_at_root(const Game *game) {
    return game->entered == 1 && game->lookahead == 0;
}

static inline bool move_is_chance(const Game *game, const Move *move) {
    return move->first.rule != SKIP_RULE && game->rules[move->first.rule].type == RULE_CHANCE;
}

/* The leg that follows `previous` as the move's leg number `index`, counting from 1. */
Leg move_next_leg(const Game *game, const Move *move, Leg previous, int index);
