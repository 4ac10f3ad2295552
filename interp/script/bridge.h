/* What the files of script/ share. The prelude (Lua) checks and merges what rulesets declare; this C gives it
 * a small `core` to build with, and gives hooks their view of a position. */
#pragma once

#include "game/game.h"
#include "script/sandbox.h"

enum { LONGEST_SENTENCE = 1000 };

typedef enum {
    NAMES_SPOT,
    NAMES_SIDE,
    NAMES_KIND,
    NAMES_VARIABLE,
    NAMES_RULE,
    NAMES_DIRECTION,
    NAMES_COUNT
} Names;
typedef enum { TYPE_SET, TYPE_EFFECT, TYPE_POSITION, TYPE_PIECE, TYPE_MOVE, TYPE_LOCATION, TYPE_COUNT } Type;

enum { MOST_FIELDS = 16, NAME_CACHE_BITS = 11 };

#define HASH_MULTIPLIER UINT64_C(0x9e3779b97f4a7c15)

/* Lua keeps one copy of each short string, so a name that has been looked up is known again by its address.
 */
typedef struct {
    const void *address;
    Names names;
    int number;
} CachedName;

/* The position and the move that every hook at one depth receives. */
typedef struct {
    struct PositionHandle *position;
    struct MoveHandle *move;
    int position_reference, move_reference;
    int metatables[MAX_SIDES]; /* references; the position has that of the side that is looking */
} Handles;

typedef struct {
    Game game;
    Sandbox *sandbox;
    bool loading;
    bool watched_kinds[MAX_KINDS];
    Variable variables[MAX_VARIABLES];
    uint16_t **distances; /* from each spot, worked out when first wanted */
    int hook_depth;
    Handles handles[MAX_LOOKAHEAD];
    bool hooks_have_run;                         /* since Lua's state was last checked */
    const void *fields[TYPE_COUNT][MOST_FIELDS]; /* Lua's own copy of each name, which it keeps unique */
    CachedName name_cache[1 << NAME_CACHE_BITS];
    struct MemoEntry *memo; /* these two are allocated when first wanted */
    struct KnownAnswer *answers;
    bool assigns_upvalues; /* some function of the ruleset does */
    uint64_t looks;        /* counts each time that a hook has looked at a position, or printed */
    Text text;             /* for strings on their way to Lua, which may leave by an error */

    /* References into Lua's registry. */
    int names[NAMES_COUNT];                   /* each maps name to number */
    int name_strings[NAMES_COUNT][MAX_SPOTS]; /* by number; 0 for none */
    int results, weak_results;                /* of memo.c */
    int metatables[TYPE_COUNT];
    int functions;         /* every hook by its address, held weakly */
    int lasting_functions; /* those made while loading; 0 if no answers are remembered */
    int position_methods;
    const void *metatable_addresses[TYPE_COUNT];
} Script;

static inline Script *script_of(lua_State *lua) {
    return sandbox_owner(lua);
}

/* ---- values.c ---- */

/* Leaves the new metatable on the stack. */
void define_type(lua_State *lua, Type type, const luaL_Reg *metamethods);
void *new_object(lua_State *lua, Type type, size_t size, int user_values);
void *test_object(lua_State *lua, int index, Type type);
void *check_object(lua_State *lua, int index, Type type);

/* "a set", "a boolean", "nil". */
const char *describe_value(lua_State *lua, int index);

void define_name(lua_State *lua, Names names, int number, const char *name);

/* Both push nil for a number that stands for none, such as NO_SPOT. */
static inline void push_name(lua_State *lua, Names names, int number) {
    int reference = (unsigned)number < MAX_SPOTS ? script_of(lua)->name_strings[names][number] : 0;
    if (reference)
        lua_rawgeti(lua, LUA_REGISTRYINDEX, reference);
    else
        lua_pushnil(lua);
}

static inline void push_spot(lua_State *lua, int spot) {
    push_name(lua, NAMES_SPOT, spot);
}

void push_spots(lua_State *lua, const Word *spots);
int find_name(lua_State *lua, int index, Names names); /* -1 if unknown */
int check_name(lua_State *lua, int index, Names names);
int check_integer(lua_State *lua, int index, const char *what, int least, int most);

/* "; did you mean ...?" for the nearest string key of the table at `index`, left on the stack. */
const char *push_nearest_key(lua_State *lua, int index, const char *typed);

/* Sets a field of the table on top of the stack. */
void set_integer(lua_State *lua, const char *key, int value);

void push_value(lua_State *lua, const Variable *variable, int32_t value);
int32_t check_value(lua_State *lua, int index, const Variable *variable);

/* The bytecode of the Lua function on top of the stack, which lasts until script->text is next used. */
const char *dump_function(lua_State *lua);

/* Leaves Lua if the referee has failed. */
void check_game(lua_State *lua);

/* ---- declared.c: reading the prelude's tables, which it has checked ---- */

int field_integer(lua_State *lua, int table, const char *key, int otherwise);
bool field_boolean(lua_State *lua, int table, const char *key);
int field_choice(lua_State *lua, int table, const char *key, const char *const choices[]);
void *field_object(lua_State *lua, int table, const char *key, Type type);
Location field_location(lua_State *lua, int table);

/* Pushes the field, a list or nil, and returns its length. */
int field_list(lua_State *lua, int table, const char *key);
int item_integer(lua_State *lua, int list, int index);

/* Fills a byte for each side from a list of numbers. */
void field_by_side(lua_State *lua, int table, const char *key, uint8_t bytes[MAX_SIDES]);

/* Copied into the game's arena without control codes; NULL for nil. */
const char *keep_string(lua_State *lua, int index);
const char *field_string(lua_State *lua, int table, const char *key);
void *keep_array(lua_State *lua, int count, size_t item_size);

/* The function, and the movement's memory, last as long as the table does. */
Mark field_mark(lua_State *lua, int table);
Hook field_hook(lua_State *lua, int table, const char *key);
Movement field_movement(lua_State *lua, int table);
const int *field_integers(lua_State *lua, int table, const char *key, int *count);

/* ---- Each of these adds to the `core` table on top of the stack ---- */

void open_sets(lua_State *lua);
void open_tracks(lua_State *lua);
void open_board(lua_State *lua);
void open_spec(lua_State *lua);
void open_memo(lua_State *lua);
/* Whether the value is one of the functions, such as `kind`, that give a set. */
bool is_set_maker(lua_State *lua, int index);
void open_positions(lua_State *lua);
void open_lookahead(lua_State *lua);

/* Pushes the whole `core`. */
void push_core(lua_State *lua);

/* A set, a spot or a list of spots; either of the last two is replaced on the stack by a set. */
const Expr *check_set(lua_State *lua, int index);

/* The steps from one spot to each other. */
const uint16_t *distances_from(lua_State *lua, int spot);
int push_distance(lua_State *lua, int steps); /* nil for UNREACHABLE */

/* Reports undeclared globals, and choices compared with numbers, in the file whose function is on top of the
 * stack. */
void lint_file(lua_State *lua, const Source *source, int globals);

/* Fills the game from the prelude's finished model at `index`. */
void read_model(lua_State *lua, int index);

/* ---- Positions, pieces and moves as hooks see them ---- */

typedef struct PositionHandle {
    _Alignas(sizeof(Word)) const Position *pos; /* NULL once its hook has returned */
    Play *play;                                 /* NULL where it may not be changed */
    int side;
} PositionHandle;

typedef struct {
    PositionHandle *owner;
    int id;
} PieceHandle;

typedef struct MoveHandle {
    PositionHandle *owner;
    Move move;
    int side, piece, target;
    bool under_way; /* its effects are running, so it cannot be played again */
} MoveHandle;

/* With room for `position_bytes` right after the handle. */
PositionHandle *push_position(lua_State *lua, size_t position_bytes);
PositionHandle *check_position(lua_State *lua, int index);
PositionHandle *check_live(lua_State *lua, PositionHandle *handle);
Play *check_changeable(lua_State *lua, const PositionHandle *handle);
Viewpoint view_of(lua_State *lua, const PositionHandle *handle);

/* For the position on top of the stack. The __index of each is a table of the methods and `side`, which hooks
 * read most, since a table answers far sooner than a function. */
void position_make_metatables(lua_State *lua, Handles *handles);

/* `owner` is the stack index of the position. NO_PIECE pushes nil. */
void push_piece(lua_State *lua, int owner, int id);
MoveHandle *push_move(lua_State *lua, int owner);
MoveHandle *check_move(lua_State *lua, int index);

/* A piece of the position at index 1, or a spot whose top piece is meant. It must be on the board. */
int check_piece_or_spot(lua_State *lua, int index);

void open_pieces(lua_State *lua);
void open_moves(lua_State *lua);
void open_changes(lua_State *lua);

/* Gives the metatable on top of the stack an __index whose upvalue is a table with the fields as keys, and
 * leaves that on the stack. Only values of the type reach it. */
enum { UPVALUE_KEYS = 1 };
void define_fields(lua_State *lua, Type type, const char *const fields[], lua_CFunction index);

/* Within such an __index: the number of the field that is asked for, or -1. */
static inline int asked_field(lua_State *lua, Type type) {
    const void *const *fields = script_of(lua)->fields[type], *key = lua_topointer(lua, 2);
    for (int i = 0; fields[i]; i++)
        if (fields[i] == key) return i;
    return -1;
}

/* The variable named at `index`, and through `holder` the side, piece or spot given at `holder_index`. */
int check_variable(lua_State *lua, int index, int holder_index, int *holder);

/* ---- answers.c ---- */

/* Once the rules have loaded. */
void answers_open(lua_State *lua);

/* Whether a call is about a spot alone, so that its answer might be remembered. */
static inline bool answers_may_apply(const Script *script, const HookCall *call) {
    return call->spot && !call->subject.move && script->lasting_functions &&
           (call->wanted == ANSWER_TRUTH || call->wanted == ANSWER_SPOTS);
}

/* Fills in the answer, if it is known and the budget can pay for it. */
bool answers_recall(Script *script, Hook hook, HookCall *call);

/* False without memory. */
bool answers_remember(Script *script, Hook hook, const HookCall *call, SandboxCost cost);

HookCaller script_call_hook;
