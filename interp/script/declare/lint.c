/* Finds slips without running the code, so that one in a rare hook shows at once. A global that it misses, in
 * a function of over 255 constants, still fails when run. */
#include "script/bridge.h"
#include "script/declare/bytecode.h"
#include "script/declare/set_logic.h"

typedef struct {
    lua_State *lua;
    const Source *source;
    int globals;
    bool has_own_globals, has_own_choice;
} Linter;

static int touch_global(lua_State *lua) {
    bool assigns = lua_toboolean(lua, 3);
    lua_settop(lua, assigns ? 3 : 2);
    if (assigns)
        lua_settable(lua, 1);
    else
        lua_gettable(lua, 1);
    return 0;
}

/* The strict table words the error, just as it would when the line ran. */
static void check_global(const Linter *linter, const Function *function, Instruction step) {
    lua_State *lua = linter->lua;
    bool assigns = step.operation == OP_SETTABUP;
    if ((!assigns && step.operation != OP_GETTABUP) || (assigns ? step.a : step.b) != function->environment)
        return;
    Constant name = function->constants[assigns ? step.b : step.c];
    if (!name.string) return;
    const char *word = lua_pushlstring(lua, name.string, name.length);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, linter->globals) == LUA_TNIL) {
        sandbox_charge(lua, 10000 + (int64_t)linter->source->length / 8);
        lua_pushcfunction(lua, touch_global);
        lua_pushvalue(lua, linter->globals);
        lua_pushstring(lua, word);
        lua_pushboolean(lua, assigns);
        Script *script = script_of(lua);
        sandbox_call(script->sandbox, 3, 0, source_find(linter->source, step.line, 0, word),
                     &script->game.faults);
    }
    lua_pop(lua, 2);
}

static bool reads_choice(const Function *function, Instruction step) {
    Constant key = function->constants[step.c];
    return step.operation == OP_GETFIELD && step.b < function->parameter_count &&
           key.length == strlen("choice") && memcmp(key.string, "choice", key.length) == 0;
}

/* `holds_choice` tells, by register, where a parameter's `choice` now is. */
static void check_choice(const Linter *linter, const Function *function, Instruction step,
                         bool *holds_choice) {
    bool compares_with_number =
        step.operation == OP_EQI || (step.operation == OP_EQK && function->constants[step.b].is_number);
    if (compares_with_number && holds_choice[step.a]) {
        sandbox_charge(linter->lua, (int64_t)linter->source->length / 8);
        report_warning(&script_of(linter->lua)->game.faults,
                       source_find(linter->source, step.line, 0, "choice"),
                       "a move's `choice` is a string, so it never equals a number; write "
                       "`tonumber(move.choice)`, or put "
                       "the number in quotes");
    }
    if (writes_register(step.operation))
        holds_choice[step.a] =
            reads_choice(function, step) || (step.operation == OP_MOVE && holds_choice[step.b]);
}

static void check_function(void *owner, Function *function) {
    const Linter *linter = owner;
    bool holds_choice[OPERAND_VALUES] = {false};
    for (Instruction step; bytecode_next(function, &step);) {
        script_of(linter->lua)->assigns_upvalues |= step.operation == OP_SETUPVAL;
        if (!linter->has_own_globals) check_global(linter, function, step);
        if (!linter->has_own_choice) check_choice(linter, function, step, holds_choice);
    }
}

void lint_file(lua_State *lua, const Source *source, int globals) {
    /* A file that names _ENV may mean other globals than ours, and one that names a variable so, another
     * choice. */
    Linter linter = {lua, source, globals, .has_own_globals = strstr(source->text, "_ENV") != NULL,
                     .has_own_choice = strstr(source->text, "variable \"choice\"") != NULL};
    const char *dump = dump_function(lua);
    bytecode_visit(dump, check_function, &linter);
    /* Where a function assigns another's locals, any call may change what they hold. */
    if (!linter.has_own_globals && !script_of(lua)->assigns_upvalues)
        lint_set_logic(lua, source, globals, dump);
}
