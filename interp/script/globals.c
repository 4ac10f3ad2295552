/* Finds undeclared globals without running the code, so that a slip in a rare hook shows at once.
 *
 * Lua's API cannot list a function's instructions, so this reads the output of lua_dump, whose format is the
 * same throughout 5.4. A global that it misses, in a function of over 255 constants, still fails when run. */
#include "script/bridge.h"

_Static_assert(LUA_VERSION_NUM == 504, "the layout of a dump belongs to one version of Lua");

enum { HEADER_BYTES = 32, OP_GET_FIELD_OF_UPVALUE = 11, OP_SET_FIELD_OF_UPVALUE = 15, ABSOLUTE_LINE = -128 };
enum { TAG_INTEGER = 3, TAG_SHORT_STRING = 4, TAG_FLOAT = 19, TAG_LONG_STRING = 20, OPERAND_VALUES = 256 };

typedef struct {
    const char *bytes;
    size_t length;
} Span;

typedef struct {
    lua_State *lua;
    const Source *source;
    int globals;
    const unsigned char *at;
} Dump;

/* The parts of one function that are needed. */
typedef struct {
    size_t first_line, instruction_count;
    const unsigned char *instructions, *line_steps, *absolute_lines;
    const unsigned char *constants[OPERAND_VALUES];
    int environment; /* the upvalue that holds the globals, or -1 */
} Function;

static size_t read_size(const unsigned char **at) {
    size_t size = 0;
    do size = size << 7 | (**at & 0x7fU);
    while (!(*(*at)++ & 0x80));
    return size;
}

static Span read_string(const unsigned char **at) {
    size_t size = read_size(at);
    Span string = {(const char *)*at, size ? size - 1 : 0};
    *at += string.length;
    return string;
}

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
static void try_global(const Dump *dump, Span name, int line, bool assigns) {
    lua_State *lua = dump->lua;
    const char *word = lua_pushlstring(lua, name.bytes, name.length);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, dump->globals) == LUA_TNIL) {
        sandbox_charge(lua, 10000 + (int64_t)dump->source->length / 8);
        lua_pushcfunction(lua, touch_global);
        lua_pushvalue(lua, dump->globals);
        lua_pushstring(lua, word);
        lua_pushboolean(lua, assigns);
        Script *script = script_of(lua);
        sandbox_call(script->sandbox, 3, 0, source_find(dump->source, line, 0, word), &script->game.faults);
    }
    lua_pop(lua, 2);
}

static void check_instructions(const Dump *dump, Function *function) {
    int line = (int)function->first_line;
    for (size_t i = 0; i < function->instruction_count; i++) {
        signed char step = (signed char)function->line_steps[i];
        if (step == ABSOLUTE_LINE) read_size(&function->absolute_lines);
        line = step == ABSOLUTE_LINE ? (int)read_size(&function->absolute_lines) : line + step;
        uint32_t code;
        memcpy(&code, function->instructions + i * sizeof code, sizeof code);
        int operation = (int)(code & 0x7f), a = (int)(code >> 7 & 0xff), b = (int)(code >> 16 & 0xff);
        bool assigns = operation == OP_SET_FIELD_OF_UPVALUE;
        if ((!assigns && operation != OP_GET_FIELD_OF_UPVALUE) || (assigns ? a : b) != function->environment)
            continue;
        const unsigned char *name = function->constants[assigns ? (uint32_t)b : code >> 24];
        if (name) try_global(dump, read_string(&name), line, assigns);
    }
}

static void read_constants(Dump *dump, Function *function) {
    for (size_t i = 0, count = read_size(&dump->at); i < count; i++) {
        int tag = *dump->at++;
        if (tag == TAG_INTEGER || tag == TAG_FLOAT)
            dump->at += tag == TAG_FLOAT ? sizeof(lua_Number) : sizeof(lua_Integer);
        if (tag != TAG_SHORT_STRING && tag != TAG_LONG_STRING) continue;
        if (i < OPERAND_VALUES) function->constants[i] = dump->at;
        read_string(&dump->at);
    }
}

static void read_debug_part(Dump *dump, Function *function) {
    size_t count = read_size(&dump->at);
    function->line_steps = dump->at;
    dump->at += count;
    count = read_size(&dump->at);
    function->absolute_lines = dump->at;
    for (size_t i = 0; i < 2 * count; i++) read_size(&dump->at);
    for (count = read_size(&dump->at); count > 0; count--) { /* each local's name, start and end */
        read_string(&dump->at);
        read_size(&dump->at);
        read_size(&dump->at);
    }
    count = read_size(&dump->at);
    for (size_t i = 0; i < count; i++) {
        Span name = read_string(&dump->at);
        if (name.length == strlen("_ENV") && memcmp(name.bytes, "_ENV", name.length) == 0)
            function->environment = (int)i;
    }
}

static void check_function(Dump *dump) {
    enum { SIGNATURE_BYTES = 3, UPVALUE_BYTES = 3 };
    Function function = {.environment = -1};
    read_string(&dump->at); /* its file */
    function.first_line = read_size(&dump->at);
    read_size(&dump->at);
    dump->at += SIGNATURE_BYTES;
    function.instruction_count = read_size(&dump->at);
    function.instructions = dump->at;
    dump->at += function.instruction_count * sizeof(uint32_t);
    read_constants(dump, &function);
    size_t upvalues = read_size(&dump->at);
    dump->at += upvalues * UPVALUE_BYTES;
    for (size_t inner = read_size(&dump->at); inner > 0; inner--) check_function(dump);
    read_debug_part(dump, &function);
    check_instructions(dump, &function);
}

static int collect(lua_State *lua, const void *bytes, size_t length, void *text) {
    (void)lua;
    text_add_bytes(text, bytes, length);
    return ((Text *)text)->failed;
}

void check_globals(lua_State *lua, const Source *source, int globals) {
    Script *script = script_of(lua);
    /* A file that names _ENV may mean other globals than ours. */
    if (strstr(source->text, "_ENV")) return;
    text_clear(&script->text);
    if (lua_dump(lua, collect, &script->text, false) != 0) game_out_of_memory(&script->game);
    check_game(lua);
    check_function(&(Dump){lua, source, globals, (const unsigned char *)script->text.bytes + HEADER_BYTES});
}
