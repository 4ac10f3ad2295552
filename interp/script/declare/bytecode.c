#include "script/declare/bytecode.h"

#include <lua.h>
#include <stdint.h>
#include <string.h>

_Static_assert(LUA_VERSION_NUM == 504, "the layout of a dump belongs to one version of Lua");

enum { HEADER_BYTES = 32, ABSOLUTE_LINE = -128, JUMP_BIAS = (1 << 24) - 1 };
enum { TAG_INTEGER = 3, TAG_SHORT_STRING = 4, TAG_FLOAT = 19, TAG_LONG_STRING = 20 };

typedef const unsigned char *Cursor;

static size_t read_size(Cursor *at) {
    size_t size = 0;
    do size = size << 7 | (**at & 0x7fU);
    while (!(*(*at)++ & 0x80));
    return size;
}

static Constant read_string(Cursor *at) {
    size_t size = read_size(at);
    Constant string = {.string = (const char *)*at, .length = size ? size - 1 : 0};
    *at += string.length;
    return string;
}

static void read_constants(Cursor *at, Function *function) {
    for (size_t i = 0, count = read_size(at); i < count; i++) {
        int tag = *(*at)++;
        Constant constant = {.is_number = tag == TAG_INTEGER || tag == TAG_FLOAT};
        if (constant.is_number) *at += tag == TAG_FLOAT ? sizeof(lua_Number) : sizeof(lua_Integer);
        if (tag == TAG_SHORT_STRING || tag == TAG_LONG_STRING) constant = read_string(at);
        if (i < OPERAND_VALUES) function->constants[i] = constant;
    }
}

static void read_debug_part(Cursor *at, Function *function) {
    size_t count = read_size(at);
    function->line_steps = *at;
    *at += count;
    count = read_size(at);
    function->absolute_lines = *at;
    for (size_t i = 0; i < 2 * count; i++) read_size(at);
    for (count = read_size(at); count > 0; count--) { /* each local's name, start and end */
        read_string(at);
        read_size(at);
        read_size(at);
    }
    count = read_size(at);
    for (size_t i = 0; i < count; i++) {
        Constant name = read_string(at);
        if (name.length == strlen("_ENV") && memcmp(name.string, "_ENV", name.length) == 0)
            function->environment = (int)i;
    }
}

static void read_function(Cursor *at, FunctionVisitor *visit, void *owner) {
    enum { SIGNATURE_BYTES = 3, UPVALUE_BYTES = 3 };
    Function function = {.environment = -1};
    read_string(at); /* its file */
    function.line = (int)read_size(at);
    read_size(at);
    function.parameter_count = **at;
    *at += SIGNATURE_BYTES;
    function.instructions_left = read_size(at);
    function.instructions = *at;
    *at += function.instructions_left * sizeof(uint32_t);
    read_constants(at, &function);
    size_t upvalues = read_size(at);
    *at += upvalues * UPVALUE_BYTES;
    for (size_t inner = read_size(at); inner > 0; inner--) read_function(at, visit, owner);
    read_debug_part(at, &function);
    visit(owner, &function);
}

void bytecode_visit(const char *dump, FunctionVisitor *visit, void *owner) {
    Cursor at = (Cursor)dump + HEADER_BYTES;
    read_function(&at, visit, owner);
}

bool bytecode_next(Function *function, Instruction *instruction) {
    if (!function->instructions_left) return false;
    function->instructions_left--;
    signed char step = (signed char)*function->line_steps++;
    if (step == ABSOLUTE_LINE) read_size(&function->absolute_lines);
    function->line =
        step == ABSOLUTE_LINE ? (int)read_size(&function->absolute_lines) : function->line + step;
    uint32_t code;
    memcpy(&code, function->instructions, sizeof code);
    function->instructions += sizeof code;
    *instruction = (Instruction){(int)(code & 0x7f), (int)(code >> 7 & 0xff), (int)(code >> 16 & 0xff),
                                 (int)(code >> 24),  function->line,          (int)(code >> 7) - JUMP_BIAS};
    return true;
}
