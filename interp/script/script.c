#include "script/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "script/bridge.h"

/* The files of prelude/, in order, ending with a NULL path. The build generates this. */
extern const Source PRELUDE[];

static void print_line(void *owner, Location at, const char *line) {
    Script *script = owner;
    const Observer *observer = &script->game.observer;
    script->looks++;
    if (script->loading)
        report_note(&script->game.faults, at, "%s", line);
    else if (observer->printed)
        observer->printed(observer->owner, at, line);
}

/* As `knights` does "Knight". */
static bool names_kind(const char *word, const char *name) {
    size_t length = strlen(name);
    return ascii_strncasecmp(word, name, length) == 0 && (!word[length] || strcmp(word + length, "s") == 0);
}

/* For a name that the game has, but not as a global. */
static const char *advise_on_global(lua_State *lua, int globals, const char *name) {
    const Spec *spec = script_of(lua)->game.spec;
    for (int kind = 0; kind < spec->kind_count; kind++)
        if (names_kind(name, spec->kinds[kind].name) || strcmp(name, spec->kinds[kind].id) == 0)
            return lua_pushfstring(lua, "for those pieces, write `kind \"%s\"`", spec->kinds[kind].id);
    if (board_find_zone(spec->board, name))
        return lua_pushfstring(lua, "for the zone, write `zone \"%s\"`", name);
    if (board_find_spot(spec->board, name) != NO_SPOT)
        return lua_pushfstring(lua, "for the spot, write `spots \"%s\"`", name);
    lua_pushliteral(lua, "parent");
    if (lua_rawget(lua, globals) != LUA_TTABLE) return NULL;
    lua_pushstring(lua, name);
    return lua_rawget(lua, -2) == LUA_TNIL ? NULL : lua_pushfstring(lua, "did you mean `parent.%s`?", name);
}

/* Each file gets the core and a table of the modules before it. Leaves the last module on the stack. */
static void run_prelude(lua_State *lua) {
    push_core(lua);
    lua_newtable(lua);
    sandbox_push_library(lua);
    int library = lua_gettop(lua), modules = library - 1, core = library - 2;
    for (const Source *file = PRELUDE; file->path; file++) {
        lua_settop(lua, library);
        sandbox_load(lua, file, library, true);
        lua_pushvalue(lua, core);
        lua_pushvalue(lua, modules);
        lua_call(lua, 2, 1);
        lua_pushlstring(lua, file->path, strcspn(file->path, "."));
        lua_pushvalue(lua, -2);
        lua_rawset(lua, modules);
    }
}

static void run_file(lua_State *lua, int loader, const ScriptFile *file) {
    const Spec *spec = script_of(lua)->game.spec;
    sandbox_push_library(lua);
    int globals = lua_gettop(lua);
    lua_getfield(lua, loader, "begin_file");
    lua_pushvalue(lua, globals);
    lua_pushinteger(lua, file->layer);
    lua_pushstring(lua, spec->layers[file->layer].id);
    lua_call(lua, 3, 0);
    sandbox_make_strict(lua, globals, "global");
    lua_getfield(lua, loader, "end_file");
    sandbox_load(lua, file->source, globals, false);
    lint_file(lua, file->source, globals);
    lua_call(lua, 0, 1);
    lua_call(lua, 1, 0);
    lua_settop(lua, globals - 1);
}

static int load_rules(lua_State *lua) {
    Script *script = script_of(lua);
    Game *game = &script->game;
    lua_gc(lua, LUA_GCSTOP); /* nearly all that the prelude makes is kept */
    run_prelude(lua);
    lua_gc(lua, LUA_GCRESTART);
    int loader = lua_gettop(lua);
    for (int i = 0; i < game->spec->script_count; i++) run_file(lua, loader, &game->spec->scripts[i]);
    lua_getfield(lua, loader, "finish");
    lua_call(lua, 0, 1);
    if (parlor_report_failed(&game->faults)) return 0;
    read_model(lua, -1);
    sandbox_freeze(lua, -1);
    sandbox_freeze(lua, loader);
    answers_open(lua);
    luaL_ref(lua, LUA_REGISTRYINDEX); /* the model holds every set and hook that the rules point at */
    return 0;
}

static bool seals_moves(const Game *game) {
    for (int i = 0; i < game->rule_count; i++)
        if (game->rules[i].type == RULE_SIMULTANEOUS && game->rules[i].enabled) return true;
    return false;
}

static bool load(Script *script) {
    Game *game = &script->game;
    script->sandbox = sandbox_new(&game->budget, print_line, script);
    if (!script->sandbox) return game_out_of_memory(game);
    sandbox_set_adviser(script->sandbox, advise_on_global);
    script->loading = true;
    game_enter(game);
    lua_pushcfunction(sandbox_state(script->sandbox), load_rules);
    sandbox_call(script->sandbox, 0, 0, game_rule_location(game, NO_RULE), &game->faults);
    game_leave(game);
    script->loading = false;
    if (parlor_report_failed(&game->faults)) return false;
    layout_init(&game->layout, game->spec, script->variables, game->layout.variable_count,
                script->watched_kinds, game->shared, seals_moves(game));
    return game_compile(game);
}

Game *script_open_game(const Spec *spec, Report *report) {
    Script *script = calloc(1, sizeof *script);
    if (!script) {
        report_out_of_memory(report);
        return NULL;
    }
    Game *game = &script->game;
    game_init(game, spec);
    game->script = script;
    game->call_hook = script_call_hook;
    game->layout.variables = script->variables;
    bool loaded = load(script);
    report_move(report, &game->faults);
    if (loaded) return game;
    script_close_game(game);
    return NULL;
}

void script_close_game(Game *game) {
    if (!game) return;
    Script *script = game->script;
    if (script->sandbox) sandbox_free(script->sandbox);
    text_free(&script->text);
    game_release(game);
    free(script);
}

bool script_check_state(Game *game, Report *report) {
    Script *script = game->script;
    script->hooks_have_run = script->hooks_have_run && !sandbox_check_upvalues(script->sandbox, report);
    return !script->hooks_have_run;
}
