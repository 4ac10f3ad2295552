/* A ruleset's rules after its variants are merged: plain data, in the ruleset's order. */
#pragma once

#include "game/rules/movement.h"
#include "game/state/dice.h"

typedef struct Expr Expr; /* a set; see sets/expr.h */

/* Words for a person: a template with {placeholders}, or a hook that returns one. Both may be absent. */
typedef struct {
    const char *text;
    Hook hook;
} Wording;

static inline bool wording_given(Wording wording) {
    return wording.text || wording.hook.function;
}

/* Every type of effect: its name in the prelude, whether it needs a move that has landed, and the function in
 * play/ that applies it. */
/* clang-format off */
#define EFFECT_TYPES(X)                                                \
    X(EFFECT_BOTH,           "both",           false, apply_both)      \
    X(EFFECT_IF,             "if",             false, apply_either)    \
    X(EFFECT_EACH_SIDE,      "each_side",      false, for_each_side)   \
    X(EFFECT_HOOK,           "hook",           false, call_hook)       \
    X(EFFECT_CAPTURE,        "capture",        true,  capture)         \
    X(EFFECT_CAPTURE_PASSED, "capture_passed", true,  capture_passed)  \
    X(EFFECT_REMOVE,         "remove",         false, remove_pieces)   \
    X(EFFECT_CONVERT,        "convert",        false, convert_pieces)  \
    X(EFFECT_FILL,           "fill",           false, fill_spots)      \
    X(EFFECT_SEND,           "send",           false, send_pieces)     \
    X(EFFECT_GIVE,           "give",           false, give_pieces)     \
    X(EFFECT_ADVANCE,        "advance",        true,  advance_piece)   \
    X(EFFECT_FOLLOW_LINK,    "follow_link",    true,  follow_link)     \
    X(EFFECT_SOW,            "sow",            true,  sow_pieces)      \
    X(EFFECT_BECOME,         "become",         true,  become)          \
    X(EFFECT_ASSIGN,         "assign",         false, change_variable) \
    X(EFFECT_ASSIGN_SPOT,    "assign_spot",    false, assign_spot)     \
    X(EFFECT_INCREASE,       "increase",       false, change_variable) \
    X(EFFECT_RESET,          "reset",          false, reset_variable)  \
    X(EFFECT_GO_TO,          "go_to",          false, go_to_phase)     \
    X(EFFECT_AGAIN,          "again",          false, move_again)      \
    X(EFFECT_END_TURN,       "end_turn",       false, end_turn)        \
    X(EFFECT_RAISE,          "raise",          false, raise_event)     \
    X(EFFECT_END_GAME,       "end_game",       false, end_game)        \
    X(EFFECT_COMPARE_SCORES, "compare_scores", false, compare_scores)  \
    X(EFFECT_REVEAL,         "reveal",         false, reveal_pieces)   \
    X(EFFECT_ANNOUNCE,       "announce",       false, announce)        \
    X(EFFECT_LEAVE,          "leave",          false, leave_game)
/* clang-format on */

typedef enum { EFFECT_TYPES(TABLE_ID) } EffectType;

typedef struct Effect {
    EffectType type;
    const struct Effect *first, *second; /* either may be NULL */
    const Expr *set;
    const Expr *other; /* where `send` sends, or what `increase` counts; may be NULL */
    Movement movement;
    int index; /* a kind, variable, phase, event or side; negative for the default */
    int32_t value;
    uint8_t sides[MAX_SIDES]; /* who wins, or whom it is about, for each point of view */
    Hook hook;
    const char *text; /* what it announces, unless its hook does */
    Location at;
    int depth;
} Effect;

/* The fields of a rule that hold conditions, in the order in which they are tried. */
typedef enum {
    STAGE_WHEN,
    STAGE_FROM,
    STAGE_THROUGH,
    STAGE_ONTO,
    STAGE_PROVIDED,
    STAGE_LEAVING,
    STAGE_COUNT
} Stage;

/* A condition without a name says what its rule is about. A named one is a need, and explains a refusal. */
typedef struct {
    const char *name;   /* may be NULL */
    const char *source; /* NULL for its rule's */
    const Expr *set;    /* in STAGE_PROVIDED it may be NULL, with a hook instead */
    Hook hook;
    Wording reason;
} Condition;

typedef struct {
    const Condition *items;
    int count;
} Conditions;

typedef enum {
    PART_END,
    PART_LITERAL,
    PART_FROM,
    PART_TO,
    PART_DIE,
    PART_KIND,
    PART_CHOICE,
    PART_DICE,
    PART_COLUMN,
    PART_ROW,
} PartType;

typedef struct {
    PartType type;
    char literal;
} NotationPart;

/* What a notation leaves out, so that two moves of one rule may have the same text. */
enum { OMITS_ROW = 1, OMITS_OTHER = 2 };

typedef enum {
    RULE_MOVE,
    RULE_CHANCE,
    RULE_FORBID,
    RULE_PRIORITY,
    RULE_TRIGGER,
    RULE_ENDING,
    RULE_NOTE,
    RULE_SHARED,
    RULE_SCORE,
    RULE_MEASURE,
    RULE_HIDE,
    RULE_SIMULTANEOUS,
} RuleType;

typedef struct {
    const uint8_t *rules;
    int count;
} RuleList;

typedef enum { SPEND_NOTHING, SPEND_DIE, SPEND_DICE } Spending;
typedef enum { STOP_NEVER, STOP_WHEN_STUCK, STOP_ANYWHERE } Stopping;
typedef enum { RANK_MATCHING, RANK_DICE, RANK_LEGS, RANK_HOOK, RANK_PIPS } Ranking;

/* What a score rule gives its points for, or what a measure counts. */
typedef enum { COUNT_ONCE, COUNT_SPOTS, COUNT_PIECES, COUNT_VARIABLE, COUNT_HOOK } Counting;

/* How a measure makes one figure of a game's positions. */
typedef enum { TAKE_LAST, TAKE_MOST, TAKE_LEAST, TAKE_MEAN, TAKE_TOTAL } Taking;

enum { EVENT_START, EVENT_MOVE, EVENT_CHANCE, EVENT_SKIP, EVENT_TURN_START, EVENT_TURN_END, EVENT_NO_MOVE };

/* What a hide rule keeps from the side that looks. The moves that it hides are the rule's `covers`. */
typedef struct {
    const Expr *pieces, *kinds; /* either may be NULL */
    uint64_t variables;         /* a bit for each */
    const Expr *spots;          /* where those of pieces and spots are hidden; may be NULL */
    bool hands;
    uint8_t
        whose[MAX_SIDES]; /* the sides whose hands, variables and moves are meant, for each point of view */
} Secret;

typedef struct {
    RuleType type;
    const char *name, *source, *text; /* source and text may be "" */
    Location at;
    bool enabled;
    uint32_t phases; /* a bit for each */
    Conditions conditions[STAGE_COUNT];
    const Effect *effect; /* may be NULL */
    Wording says;
    Wording reason; /* why a forbid or a priority refuses, or why a move's distance or direction is wrong */

    /* Moves, of a side or of chance. */
    Movement movement;
    const bool *places; /* by kind */
    bool stays;         /* the piece points at its landing and does not go there */
    bool alone;         /* it may begin a move, and not only continue one */
    bool is_try;        /* it only adds to what a side may put to the umpire */
    Spending spends;
    uint32_t die_numbers; /* a bit for each number that its die may show */
    const char *const *choices;
    const Throw *throws;
    int choice_count, dice_thrown;
    const uint64_t *weights; /* by choice; may be NULL */
    Hook weight;
    const char *notation;
    const char *const *aliases; /* other texts that people may type for it */
    int alias_count;
    uint8_t continuations[MAX_CONTINUATIONS];
    int continuation_count;
    Stopping stops;

    /* Rules about other rules' moves. */
    const bool *covers; /* by rule; NULL for all */
    uint64_t events;    /* a bit for each */
    Ranking ranking;
    Hook score; /* ranks a move, or counts for a score rule or a measure */

    /* Notes. */
    const Expr *shows; /* where its mark goes, as each side sees it; may be NULL */
    Mark mark;

    const Secret *secret; /* of a hide rule */

    /* Scores, measures and shared spots. */
    const Expr *spots;
    Counting counting;
    int variable;
    double points;
    Taking taking;
    bool per_side;

    /* Worked out by game_compile. */
    const NotationPart *parts;
    const struct CompiledConditions *compiled; /* by side */
    const struct SamplerPlan *plans;           /* by side */
    uint64_t rolls;                            /* the ways of all its throws */
    bool names_its_spots;        /* any move with the text of one of its moves has the same spots */
    unsigned omits;              /* OMITS_ bits */
    bool asks_each[STAGE_COUNT]; /* a condition of the stage is tried on each spot or move */
    bool tries_each;             /* some condition is tried on each move, after the sets */
    bool filters_moves;          /* it is about some moves only */
    bool is_simple;         /* its move only moves or places a piece, perhaps capturing, and spends no die */
    RuleList move_triggers; /* the triggers and endings on `move` that may be about its moves */
} Rule;

static inline bool rule_covers(const Rule *rule, int other) {
    return !rule->covers || (other != SKIP_RULE && rule->covers[other]);
}

/* A forbid reaches chance's moves only if it names their rule. */
static inline bool rule_forbids_for(const Rule *forbid, const Rule *rule, int index) {
    return forbid->covers ? forbid->covers[index] : rule->type == RULE_MOVE;
}

static inline bool rule_in_phase(const Rule *rule, const Position *pos) {
    return rule->phases >> pos->phase & 1;
}

static inline bool rule_measures_only_the_end(const Rule *measure) {
    return measure->taking == TAKE_LAST && measure->phases == UINT32_MAX &&
           !measure->conditions[STAGE_WHEN].count;
}

typedef struct {
    const char *name;
    const char *prompt; /* what the side to move is to do; NULL for "move" */
    Wording reason;     /* why other phases' moves are refused */
    const char *source; /* may be "" */
    bool setup;
} Phase;

/* Something that one layer did to the list of rules. */
typedef struct {
    int layer;
    const char *text;
} Amendment;

/* A rule or a condition that one layer added, changed or removed, in more than its words. */
typedef struct {
    int layer;
    const char *verb;   /* "adds", "changes" or "removes" */
    const char *target; /* "rule", "rule.condition" or "*.condition" */
} Alteration;
