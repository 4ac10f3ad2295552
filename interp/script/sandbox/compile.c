/* Compiles chunks. A syntax error is reworded if its cause is a lookalike: a character that a word processor
 * or a web page has put in place of the ASCII that Lua needs. Other common ones gain advice. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/grow.h"
#include "script/sandbox/state.h"

enum { LOOKALIKE_ADVICE_BYTES = 200, MAX_PIECE_BYTES = 256 };

typedef struct {
    uint32_t first, last;
    const char *name, *fix;
} Lookalike;

#define SPACE "replace it with a plain space"
#define DELETE "delete it"
#define SINGLE "type a straight `'` instead"
#define DOUBLE "type a straight `\"` instead"

static const Lookalike QUOTES[] = {
    {0x2018, 0x201b, "a curly quote", SINGLE},
    {0x201c, 0x201f, "a curly quote", DOUBLE},
    {0xab, 0xab, "an angle quote", DOUBLE},
    {0xbb, 0xbb, "an angle quote", DOUBLE},
    {0x2039, 0x203a, "an angle quote", SINGLE},
    {0xb4, 0xb4, "an accent", SINGLE},
    {0x2032, 0x2032, "a prime", SINGLE},
    {0x2033, 0x2033, "a double prime", DOUBLE},
    {0},
};

static const Lookalike BLANKS[] = {
    {0xa0, 0xa0, "a no-break space", SPACE},
    {0x202f, 0x202f, "a narrow no-break space", SPACE},
    {0x2000, 0x200a, "a typographic space", SPACE},
    {0x205f, 0x205f, "a typographic space", SPACE},
    {0x3000, 0x3000, "a full-width space", SPACE},
    {0x200b, 0x200b, "a zero-width space", DELETE},
    {0x200c, 0x200f, "an invisible mark", DELETE},
    {0x202a, 0x202e, "an invisible mark", DELETE},
    {0x2060, 0x2069, "an invisible mark", DELETE},
    {0xad, 0xad, "a soft hyphen", DELETE},
    {0xfeff, 0xfeff, "a byte order mark", DELETE},
    {0x85, 0x85, "a line separator", "replace it with a plain line break"},
    {0x2028, 0x2029, "a line separator", "replace it with a plain line break"},
    {0, 0x1f, "a control code", DELETE},
    {0x7f, 0x9f, "a control code", DELETE},
    {0},
};

static const Lookalike SIGNS[] = {
    {0x2010, 0x2015, "a dash", "type `-` instead, or `--` to start a comment"},
    {0x2212, 0x2212, "a typographic minus", "type `-` instead"},
    {0x2026, 0x2026, "an ellipsis", "type `...` or `..` instead"},
    {0xd7, 0xd7, "a multiplication sign", "type `*` instead"},
    {0xf7, 0xf7, "a division sign", "type `/` instead"},
    {0x2260, 0x2260, "a mathematical sign", "type `~=` instead"},
    {0x2264, 0x2264, "a mathematical sign", "type `<=` instead"},
    {0x2265, 0x2265, "a mathematical sign", "type `>=` instead"},
    {0x2dc, 0x2dc, "a small tilde", "type `~` instead"},
    {0xff01, 0xff5e, "a full-width character", "type the ASCII one instead"},
    {0},
};

static const Lookalike OTHER = {
    .name = "a character beyond ASCII",
    .fix = "a name has only the letters a to z, digits and `_`, so put other text in quotes"};

static const Lookalike *find_in(const Lookalike *table, uint32_t code) {
    for (; table->name; table++)
        if (code >= table->first && code <= table->last) return table;
    return NULL;
}

static const char *explain_stray(const char *at, char *advice) {
    uint32_t code = 0;
    int size = utf8_decode(at, strnlen(at, 4), &code);
    if (!size) return NULL;
    const Lookalike *found = find_in(BLANKS, code);
    if (found) {
        snprintf(advice, LOOKALIKE_ADVICE_BYTES, "Lua cannot read %s (U+%04X); %s", found->name,
                 (unsigned)code, found->fix);
        return at;
    }
    if (!(found = find_in(QUOTES, code)) && !(found = find_in(SIGNS, code))) found = &OTHER;
    snprintf(advice, LOOKALIKE_ADVICE_BYTES, "Lua cannot read `%.*s`, which is %s (U+%04X); %s", size, at,
             found->name, (unsigned)code, found->fix);
    return at;
}

/* The last curly quote on the line that ends at `end` was probably meant to close the string. */
static const char *explain_open_string(const Source *source, const char *end, char *advice) {
    for (const char *at = end; at-- > source->text && *at != '\n';) {
        uint32_t code = 0;
        int size = utf8_decode(at, (size_t)(end - at), &code);
        const Lookalike *quote = size ? find_in(QUOTES, code) : NULL;
        /* Before a letter it is an apostrophe. */
        if (!quote || (at[size] >= 'a' && at[size] <= 'z')) continue;
        snprintf(advice, LOOKALIKE_ADVICE_BYTES, "this string is never closed, as `%.*s` is %s; %s", size, at,
                 quote->name, quote->fix);
        return at;
    }
    return NULL;
}

/* If a lookalike caused the syntax error `message`, writes what it is and what to type to `advice`, and
 * returns its place; otherwise NULL. The lexer had taken `consumed` bytes. */
static const char *lookalike_explain(const Source *source, size_t consumed, const char *message,
                                     char *advice) {
    static const char NEAR_BYTE[] = " near '<\\";
    const char *end = source->text + consumed, *near = strstr(message, " near ");
    if (strstr(message, ": unfinished string"))
        return explain_open_string(source, end - (end[-1] == '\n'), advice);
    if (!near || strncmp(near, NEAR_BYTE, strlen(NEAR_BYTE)) != 0) return NULL;
    /* The lexer looks one byte ahead, so the culprit is the last of its value before that. */
    char byte = (char)strtol(near + strlen(NEAR_BYTE), NULL, 10);
    for (const char *at = end; at-- > source->text;)
        if (*at == byte) return explain_stray(at, advice);
    return NULL;
}

typedef struct {
    const char *next, *end;
    int line; /* of the last piece */
    bool line_ended;
} ChunkReader;

/* Small pieces let the meter stop a compilation that takes too long, and tell how far it had got: to the
 * line, or to the byte if that is beyond ASCII. */
static const char *read_piece(lua_State *lua, void *opaque, size_t *size) {
    ChunkReader *reader = opaque;
    const char *piece = reader->next;
    *size = reader->end - piece < MAX_PIECE_BYTES ? (size_t)(reader->end - piece) : MAX_PIECE_BYTES;
    if (*size == 0) return NULL;
    for (size_t i = 0; i < *size; i++)
        if (piece[i] == '\n' || piece[i] & 0x80) *size = i + 1;
    reader->next += *size;
    reader->line += reader->line_ended;
    reader->line_ended = piece[*size - 1] == '\n';
    meter_charge(lua, (double)*size);
    return piece;
}

/* Lua says where it gave up, which is seldom where a beginner went wrong. */
static const char *advice_for(const char *message) {
    if (strstr(message, ": unfinished string")) return "a string needs its closing quote on the same line";
    if (strstr(message, ": unexpected symbol near <eof>"))
        return "the file ends too soon, so look for a bracket that is not closed";
    if (!strstr(message, ": '}' expected") && !strstr(message, ": ')' expected")) return NULL;
    return strstr(message, " near <eof>") ? NULL : "a comma or that bracket is missing before this";
}

/* Rewords the syntax error on top of the stack. */
static void reword_syntax_error(lua_State *lua, const Source *source, const ChunkReader *reader) {
    char advice[LOOKALIKE_ADVICE_BYTES];
    const char *culprit =
        lookalike_explain(source, (size_t)(reader->next - source->text), lua_tostring(lua, -1), advice);
    if (!culprit) {
        const char *message = lua_tostring(lua, -1), *more = advice_for(message);
        if (more) lua_pushfstring(lua, "%s; %s", message, more);
        return;
    }
    lua_pushstring(lua, advice);
    sandbox_of(lua)->lookalike_at = location_of_byte(source, (size_t)(culprit - source->text));
}

/* Errors from outside the parser (limits, bytecode) come without a line. */
static void raise_load_error(lua_State *lua, int number, int line, int status) {
    Sandbox *sandbox = sandbox_of(lua);
    if (status == LUA_ERRMEM)
        meter_note_limit(sandbox, sandbox->allocation_limit ? sandbox->allocation_limit : LIMIT_MEMORY,
                         NOWHERE);
    if (sandbox->limit) {
        sandbox->limit_at = chunk_location(&sandbox->chunks[number], line);
    } else if (lua_type(lua, -1) == LUA_TSTRING) {
        const char *message = lua_tostring(lua, -1);
        if (strip_location_prefix(sandbox, message, NULL) == message)
            lua_pushfstring(lua, "@%d@:%d: %s", number, line, message);
    }
    lua_error(lua);
}

void sandbox_load(lua_State *lua, const Source *source, int environment, bool trusted) {
    Sandbox *sandbox = sandbox_of(lua);
    environment = lua_absindex(lua, environment);
    luaL_checkstack(lua, 4, NULL);
    if (!GROW(sandbox->chunks, sandbox->chunk_capacity, sandbox->chunk_count + 1))
        meter_raise(lua, LIMIT_HOST_MEMORY);
    int number = sandbox->chunk_count++;
    sandbox->chunks[number] = (Chunk){source, trusted};
    char name[24];
    snprintf(name, sizeof name, "=@%d@", number);
    ChunkReader reader = {source->text, source->text + source->length, .line = 1};
    int status = trusted ? luaL_loadbufferx(lua, source->text, source->length, name, "t")
                         : lua_load(lua, read_piece, &reader, name, "t");
    if (status == LUA_ERRSYNTAX && !trusted) reword_syntax_error(lua, source, &reader);
    if (status != LUA_OK) raise_load_error(lua, number, reader.line, status);
    lua_pushvalue(lua, environment);
    lua_setupvalue(lua, -2, 1);
}
