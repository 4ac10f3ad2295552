/* The sandbox's state, and the basics that all its files share. */
#pragma once

#include <assert.h>

#include "script/sandbox.h"

#include "base/c_locale.h"
#include "script/sandbox/pool.h"

typedef enum {
    LIMIT_NONE,
    LIMIT_WORK,
    LIMIT_LIBRARY,
    LIMIT_TIME,
    LIMIT_MEMORY,
    LIMIT_KEYS,
    LIMIT_RECURSION,
    LIMIT_HOST_MEMORY /* malloc has failed */
} Limit;

typedef struct {
    const Source *source;
    bool trusted;
} Chunk;

/* The clocks when they were last read, in nanoseconds. */
typedef struct {
    int64_t wall, processor;
} Clocks;

struct Sandbox {
    void *owner; /* first, for sandbox_owner */
    lua_State *lua;
    SandboxPrinter *printer;
    SandboxAdviser *adviser; /* may be NULL */
    int depth;               /* of nested sandbox_call */
    locale_t host_locale;    /* set aside during those calls */

    Budget *budget;
    Clocks clocks;
    size_t bytes;
    int64_t memory_work;  /* all that has been charged for new memory */
    int64_t untimed_work; /* charged by loops in C since the clocks were last read */
    Pool pool;
    int hook_count, usual_hook_count; /* instructions between two checks of the limits */

    Limit limit;            /* stays until the outermost call ends, so that nothing can swallow it */
    bool aborted;           /* stays until the innermost call ends */
    Limit allocation_limit; /* why memory was last refused */
    Location limit_at, allocation_at, error_at;
    Location lookalike_at; /* the character that the last compilation failed on, until that is reported */

    Chunk *chunks;
    int chunk_count, chunk_capacity;
};

/* Keys of the sandbox's tables in Lua's registry, as offsets from the Sandbox's address. */
typedef enum { REGISTRY_LIBRARY, REGISTRY_METATABLES, REGISTRY_UPVALUES } RegistryTable;

static inline Sandbox *sandbox_of(lua_State *lua) {
    return *(Sandbox **)lua_getextraspace(lua);
}

static inline const void *registry_key(lua_State *lua, RegistryTable table) {
    return (const char *)sandbox_of(lua) + table;
}

static inline void push_registry_table(lua_State *lua, RegistryTable table) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, registry_key(lua, table));
}

/* ---- location.c ---- */

/* The chunk that a function came from, given lua_Debug's `source`. NULL for C functions. */
const Chunk *chunk_named(const Sandbox *sandbox, const char *name);
/* NOWHERE unless the chunk is a ruleset's. */
Location chunk_location(const Chunk *chunk, int line);

/* `message` without Lua's "chunk:line: ". Sets `at`, unless it is NULL, if that is a ruleset's line. */
const char *strip_location_prefix(const Sandbox *sandbox, const char *message, Location *at);

/* ---- meter.c ---- */

enum { BYTES_PER_WORK = 16 };

/* The backstop allows this long, and a second more for so many steps: over ten times what they usually take.
 */
enum { BACKSTOP_SECONDS = 3, BACKSTOP_STEPS_PER_SECOND = 5 * 1000 * 1000 };

void *meter_allocate(void *opaque, void *block, size_t old_size, size_t size);

/* Forgets any limit that was reached. */
void meter_reset(Sandbox *sandbox);

/* Around each outermost call. */
void meter_start(Sandbox *sandbox);
void meter_pause(Sandbox *sandbox);

/* sandbox_charge for loops in C whose steps a ruleset can make slow: it looks at the backstop too. */
void meter_charge(lua_State *lua, double work);
void meter_charge_library(lua_State *lua, int64_t steps);

/* Only the first limit counts. From then on every instruction raises it again. */
void meter_note_limit(Sandbox *sandbox, Limit limit, Location at);
int meter_raise(lua_State *lua, Limit limit);

/* ---- errors.c ---- */

#define STATE_ADVICE "state belongs in a variable declared with game:variable"

/* lua_pcall that notes where an error was raised and any limit that it stands for. False on an error, or
 * if a limit has been reached; one value then stands in place of the results. Needs one free stack slot. */
bool errors_catch(Sandbox *sandbox, int arguments, int results);

/* Reports the limit that was reached, or else the error on top of the stack. */
void errors_report(Sandbox *sandbox, Location fallback, Report *report);
