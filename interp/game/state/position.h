/* A position is all the state that a game has: one flat value, to be copied with position_copy.
 *
 * Invariant: the planes (sets of spots) always agree with the pieces. They describe the top of each stack,
 * but on a shared spot, where pieces stand side by side, they describe every piece.
 * The piece table comes last, so a copy is as large as the pieces that the game has needed so far. After it
 * the umpire notes the turn's failed tries, which it takes off while it has a move played. */
#pragma once

#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "base/specialise.h"
#include "game/state/move.h"
#include "game/state/spec.h"

typedef enum { PER_GAME, PER_SIDE, PER_PIECE, PER_SPOT } Scope;

/* Every value is an int32_t. A spot or a side is stored as its number plus one, and 0 is none. */
typedef enum { VALUE_FLAG, VALUE_NUMBER, VALUE_SPOT, VALUE_SIDE } ValueType;

/* How something shows on the board, beside a piece or on a spot. */
typedef struct {
    const char *label;
    const char *glyph, *emblem; /* either may be NULL; a terminal shows only what has a glyph */
    Color color;
} Mark;

/* What the passing of turns does to a variable. */
typedef enum { LASTS_FOR_GOOD, LASTS_A_TURN, COUNTS_DOWN, COUNTS_MISSED_TURNS } Lifetime;

typedef struct {
    const char *name;
    Scope scope;
    ValueType type;
    int32_t initial;
    Lifetime lifetime;
    int event;     /* which a timer raises when it has counted down */
    bool is_clock; /* it only counts time, so a position can repeat while it runs */
    Mark mark;     /* shown while it is set, if it has a glyph or an emblem */
    int slot;      /* its first place among the position's values, or among a piece's */
    int plane;     /* the spots where it is not zero; for pieces and spots only */
} Variable;

/* Whether it has a value for each piece or spot, and not one for the game or the side. */
static inline bool variable_is_on_board(const Variable *variable) {
    return variable->scope == PER_PIECE || variable->scope == PER_SPOT;
}

enum { NO_PIECE = 0xffff, NO_KIND = 0xff, NO_PLANE = -1 };
enum { PLANE_OCCUPIED, PLANE_STACKED, PLANE_FIRST_SIDE };

typedef struct {
    Spot spot;      /* NO_SPOT once it has left the board */
    uint16_t below; /* the next piece down its stack; off the board, the next unused slot */
    uint8_t side, kind;
    int32_t values[];
} Piece;

typedef struct {
    uint32_t ply; /* moves so far; no part of the hash */
    uint16_t piece_slots;
    uint16_t first_free; /* slots to use again */
    uint16_t first_gone; /* slots given up in this move, which hooks may still be looking at */
    uint8_t turn, phase;
    bool over;
    uint8_t winners;           /* a bit for each side */
    uint8_t withdrawn;         /* the same for those that have left a game that goes on */
    uint8_t dice_count, spent; /* the turn's throw, and a bit for each die used */
    uint8_t dice[MAX_DICE];    /* small numbers first */
    uint8_t places[MAX_SIDES]; /* from 1; 0 until the side's team has one */
    uint8_t sealed;            /* a bit for each side whose simultaneous move waits for the others' */
    uint16_t failed_tries;
    Word data[];
} Position;

/* Where things are in the positions of one game. */
typedef struct {
    const Spec *spec;
    Variable *variables;
    int variable_count;
    int words;
    const Word *shared;    /* the spots where pieces stand side by side; NULL if there are none */
    int mixed_plane;       /* those of them whose pieces are not all alike */
    int first_value_plane; /* those of a piece's variables follow it, by slot */
    int kind_planes[MAX_KINDS_IN_VIEW];
    bool neutral[MAX_KINDS_IN_VIEW]; /* as in the spec, but nearer to hand */
    bool planes_tell_all; /* that repetition needs to know about the pieces, while none is stacked */
    int value_count, piece_value_count;
    size_t hands_at, values_at, sealed_at, tops_at, pieces_at, piece_bytes;
    uint8_t piece_variables[MAX_VARIABLES]; /* indexed by slot */
} Layout;

/* Assigns each variable its slot and plane. Only the kinds that are `watched` get a plane. */
void layout_init(Layout *layout, const Spec *spec, Variable *variables, int variable_count,
                 const bool *watched, const Word *shared, bool seals_moves);

/* An empty board with full hands, and room for MAX_PIECES. Release it with free(); NULL without memory. */
Position *position_new(const Layout *layout);
void position_reset(const Layout *layout, Position *pos);

static inline size_t position_bytes(const Layout *layout, const Position *pos) {
    return layout->pieces_at + pos->piece_slots * layout->piece_bytes + pos->failed_tries * sizeof(uint32_t);
}

static inline size_t position_capacity(const Layout *layout) {
    return layout->pieces_at + MAX_PIECES * layout->piece_bytes + MAX_FAILED_TRIES * sizeof(uint32_t);
}

static inline void position_copy(const Layout *layout, Position *to, const Position *from) {
    memcpy(to, from, position_bytes(layout, from));
}

/* Equal for positions that play alike, whichever of two identical pieces stands where. */
uint64_t position_hash(const Layout *layout, const Position *pos);

/* The same, leaving out the clocks. */
uint64_t position_repetition_key(const Layout *layout, const Position *pos);

/* As position_hash, but quicker, and its values may change from one version to the next. */
uint64_t position_quick_hash(const Layout *layout, const Position *pos);

/* These serve reading and writing alike; write only through a position that is not const. */
static inline void *position_part(const Position *pos, size_t offset) {
    return (char *)pos + offset;
}

static inline Word *position_plane(const Layout *layout, const Position *pos, int plane) {
    return (Word *)pos->data + (size_t)plane * (size_t)layout->words;
}

static inline Piece *position_piece(const Layout *layout, const Position *pos, int id) {
    assert(id >= 0 && id < pos->piece_slots);
    return position_part(pos, layout->pieces_at + (size_t)id * layout->piece_bytes);
}

/* How many of a kind a side has in hand, or UNLIMITED. */
static inline int32_t *position_hand(const Layout *layout, const Position *pos, int side, int kind) {
    return (int32_t *)position_part(pos, layout->hands_at) + (size_t)(side * layout->spec->kind_count + kind);
}

/* Only in a game with simultaneous moves. It is all zeros while the side has sealed none. */
static inline Move *position_sealed_move(const Layout *layout, const Position *pos, int side) {
    return (Move *)position_part(pos, layout->sealed_at) + side;
}

/* A hash of the text of each. */
static inline uint32_t *position_failed_tries(const Layout *layout, const Position *pos) {
    return position_part(pos, layout->pieces_at + pos->piece_slots * layout->piece_bytes);
}

static inline uint16_t *stack_tops(const Layout *layout, const Position *pos) {
    return position_part(pos, layout->tops_at);
}

/* The piece on top at a spot, or NO_PIECE. */
static inline int position_top(const Layout *layout, const Position *pos, int spot) {
    assert(spot >= 0 && spot < layout->spec->board->size);
    return stack_tops(layout, pos)[spot];
}

/* The kind of the piece on top, or NO_KIND. */
static inline int position_kind_at(const Layout *layout, const Position *pos, int spot) {
    int id = position_top(layout, pos, spot);
    return id == NO_PIECE ? NO_KIND : position_piece(layout, pos, id)->kind;
}

static inline bool layout_is_shared(const Layout *layout, int spot) {
    return layout->shared && set_has(layout->shared, spot);
}

/* Whether it matters which of a spot's pieces is meant. */
static inline bool position_is_mixed(const Layout *layout, const Position *pos, int spot) {
    return layout->shared && set_has(position_plane(layout, pos, layout->mixed_plane), spot);
}

static inline bool pieces_alike(const Layout *layout, const Piece *a, const Piece *b) {
    return a->side == b->side && a->kind == b->kind &&
           (!layout->piece_value_count || !memcmp(a->values, b->values, layout->piece_bytes - sizeof *a));
}

#define FOR_EACH_PIECE(id, layout, pos, spot)                                                                \
    for (int id = position_top(layout, pos, spot); id != NO_PIECE;                                           \
         id = position_piece(layout, pos, id)->below)

/* Works out the planes of a shared spot anew, after any change to its pieces. */
void position_refresh_shared(const Layout *layout, Position *pos, int spot);

/* The side that a piece belongs to, or -1. */
static inline int piece_owner(const Layout *layout, const Piece *piece) {
    return layout->neutral[piece->kind] ? -1 : piece->side;
}

/* Whether the planes and the stacks agree with the pieces; for assertions. */
bool position_is_consistent(const Layout *layout, const Position *pos);

int position_height(const Layout *layout, const Position *pos, int spot);
int position_piece_count(const Layout *layout, const Position *pos);

/* Of one kind, or of all when `kind` is negative. An unlimited supply counts as MAX_PIECES. */
int position_in_hand(const Layout *layout, const Position *pos, int side, int kind);

/* Lets the slots of removed pieces be used again. */
void position_sweep(const Layout *layout, Position *pos);

/* `holder` is the side, piece or spot that the variable belongs to; 0 for the game. */
int32_t position_get(const Layout *layout, const Position *pos, int variable, int holder);
void position_set(const Layout *layout, Position *pos, int variable, int holder, int32_t value);

/* Gives a variable its initial value for every holder. */
void position_reset_variable(const Layout *layout, Position *pos, int variable);
