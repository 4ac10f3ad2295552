/* The instructions of a compiled Lua file. Lua's API cannot list them, so this reads the output of lua_dump,
 * whose format is the same throughout 5.4. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { OPERAND_VALUES = 256 };

/* As lopcodes.h numbers them. */
enum {
    OP_MOVE = 0,
    OP_LOADNIL = 8,
    OP_SETUPVAL = 10,
    OP_GETTABUP = 11,
    OP_GETTABLE = 12,
    OP_GETFIELD = 14,
    OP_SETTABUP = 15,
    OP_SETFIELD = 18,
    OP_SELF = 20,
    OP_SUB = 35,
    OP_BAND = 41,
    OP_BOR = 42,
    OP_MMBIN = 46,
    OP_MMBINK = 48,
    OP_BNOT = 50,
    OP_JMP = 56,
    OP_EQK = 60,
    OP_EQI = 61,
    OP_TEST = 66,
    OP_TESTSET = 67,
    OP_CALL = 68,
    OP_FORLOOP = 73,
    OP_TFORLOOP = 77,
    OP_VARARG = 80,
};

typedef struct {
    const char *string; /* NULL for any other type; it does not end in a NUL */
    size_t length;
    bool is_number;
} Constant;

typedef struct {
    int operation, a, b, c, line;
    int jump; /* of OP_JMP, counted from the next instruction */
} Instruction;

static inline bool writes_register(int operation) {
    return operation != OP_SETUPVAL && !(operation >= OP_SETTABUP && operation <= OP_SETFIELD) &&
           !(operation >= OP_MMBIN && operation <= OP_MMBINK) &&
           !(operation >= OP_JMP && operation <= OP_TEST);
}

typedef struct {
    Constant constants[OPERAND_VALUES]; /* those that an operand can name */
    int environment;                    /* the upvalue that holds the globals, or -1 */
    int parameter_count;

    /* For bytecode_next. */
    const unsigned char *instructions, *line_steps, *absolute_lines;
    size_t instructions_left;
    int line;
} Function;

typedef void FunctionVisitor(void *owner, Function *function);

/* Visits each function of a dump, inner ones first. */
void bytecode_visit(const char *dump, FunctionVisitor *visit, void *owner);

/* False after the last. */
bool bytecode_next(Function *function, Instruction *instruction);
