/* Finds Lua's `and`, `or` and `if` used on a set. No metamethod sees them, and they take any set for
 * true, so the rule would load and mean something else. `not` gives a boolean, which is refused. */
#include "script/declare/set_logic.h"

#include <string.h>

#include "script/bridge.h"
#include "script/declare/bytecode.h"

/* What a register is sure to hold. */
typedef enum { HOLDS_UNKNOWN, HOLDS_SET, HOLDS_SET_MAKER } Holding;

typedef struct {
    lua_State *lua;
    const Source *source;
    int globals, wrapping_lines; /* on the stack */
} Finder;

static Holding global_holding(lua_State *lua, int globals, Constant name) {
    if (!name.string) return HOLDS_UNKNOWN;
    lua_pushlstring(lua, name.string, name.length);
    lua_rawget(lua, globals);
    Holding holding = test_object(lua, -1, TYPE_SET) ? HOLDS_SET
                      : is_set_maker(lua, -1)        ? HOLDS_SET_MAKER
                                                     : HOLDS_UNKNOWN;
    lua_pop(lua, 1);
    return holding;
}

/* Pushes a set of the lines on which the only function wraps a condition's test. Other fields may have no old
 * value, and there `old or ...` is right. */
static void push_wrapping_lines(lua_State *lua, const Source *source) {
    enum { MOST_BYTES = 256 };
    lua_newtable(lua);
    const char *next = strstr(source->text, "wrap(") ? source->text : "";
    for (int number = 1; *next; number++) {
        size_t length = strcspn(next, "\n");
        char line[MOST_BYTES] = "";
        if (length < MOST_BYTES) memcpy(line, next, length);
        next += length + (next[length] != 0);
        const char *wrap = strstr(line, "test = wrap(function"), *first = strstr(line, "function");
        if (!wrap || first < wrap || strstr(first + 1, "function")) continue;
        lua_pushboolean(lua, true);
        lua_rawseti(lua, -2, number);
    }
}

/* Pushes a flag for each instruction, and two more, that says whether a jump leads to it. */
static const bool *push_jump_targets(lua_State *lua, Function function) {
    size_t count = function.instructions_left + 2;
    bool *is_target = memset(lua_newuserdatauv(lua, count, 0), 0, count);
    Instruction step;
    for (int at = 0; bytecode_next(&function, &step); at++)
        if (step.operation == OP_JMP) is_target[at + 1 + step.jump] = true;
    return is_target;
}

static void follow(lua_State *lua, int globals, const Function *function, Instruction step, uint8_t *holds) {
    int operation = step.operation;
    Holding result = HOLDS_UNKNOWN;
    if (operation == OP_GETTABUP && step.b == function->environment)
        result = global_holding(lua, globals, function->constants[step.c]);
    else if (operation == OP_MOVE)
        result = holds[step.b];
    else if (operation == OP_CALL)
        result = holds[step.a] == HOLDS_SET_MAKER ? HOLDS_SET : HOLDS_UNKNOWN;
    else if (operation == OP_BAND || operation == OP_BOR || operation == OP_SUB || operation == OP_BNOT)
        result = holds[step.b] == HOLDS_SET ? HOLDS_SET : HOLDS_UNKNOWN;
    if (operation >= OP_FORLOOP && operation <= OP_TFORLOOP)
        memset(holds, HOLDS_UNKNOWN, OPERAND_VALUES);
    else if (operation == OP_CALL || operation == OP_LOADNIL || operation == OP_SELF ||
             operation == OP_VARARG)
        memset(holds + step.a, HOLDS_UNKNOWN, (size_t)(OPERAND_VALUES - step.a));
    if (writes_register(operation)) holds[step.a] = (uint8_t)result;
}

static void check_function(void *owner, Function *function) {
    const Finder *finder = owner;
    lua_State *lua = finder->lua;
    const Source *source = finder->source;
    bool wraps = lua_rawgeti(lua, finder->wrapping_lines, function->line) != LUA_TNIL;
    uint8_t holds[OPERAND_VALUES] = {wraps && function->parameter_count ? HOLDS_SET : HOLDS_UNKNOWN};
    const bool *is_target = push_jump_targets(lua, *function);
    Instruction step;
    for (int at = 0; bytecode_next(function, &step); at++) {
        if (is_target[at]) memset(holds, HOLDS_UNKNOWN, sizeof holds);
        /* In `flag and mine or enemy`, which is right, the flag's test jumps to just after the set's. */
        bool tests = (step.operation == OP_TEST || step.operation == OP_TESTSET) && !is_target[at + 2];
        if (tests && holds[step.operation == OP_TEST ? step.a : step.b] == HOLDS_SET) {
            sandbox_charge(lua, (int64_t)source->length / 8);
            report_warning(&script_of(lua)->game.faults, source_find(source, step.line, 0, NULL),
                           "Lua's `or`, `and` and `if` take every set for true; write `a | b` for either and "
                           "`a & b` for both, or in a hook `pos:any(a)`");
        }
        follow(lua, finder->globals, function, step, holds);
    }
    lua_pop(lua, 2);
}

void lint_set_logic(lua_State *lua, const Source *source, int globals, const char *dump) {
    push_wrapping_lines(lua, source);
    bytecode_visit(dump, check_function, &(Finder){lua, source, globals, lua_gettop(lua)});
    lua_pop(lua, 1);
}
