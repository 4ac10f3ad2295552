/* `parlor serve`: starts the web server, and runs it until it is told to stop. */
#include <signal.h>
#include <string.h>

#include "commands/serve_sharing.h"
#include "framework/operand.h"
#include "framework/player_flags.h"
#include "saves.h"
#include "server.h"
#include "terminal/diagnostics.h"

static Status open_home_table(Call *call, Registry *registry) {
    parlor_match *match = open_operand(call);
    if (!match ||
        (call->knowledge.mode == KNOWLEDGE_FILE && !give_knowledge(match, call->knowledge, call->report))) {
        parlor_match_free(match);
        return STATUS_BAD_INPUT;
    }
    AUTO_STRINGS players = players_asked_for(call);
    if (registry->config.sharing && !players.count && !parlor_match_player(match, 0))
        strings_add(&players, "human");
    if (!check_seat_count(call, match, &players)) {
        parlor_match_free(match);
        return STATUS_BAD_USAGE;
    }
    game_catalog_add_own(&registry->catalog, match);
    AUTO_FREE char *id = game_catalog_id_of(&registry->catalog, parlor_match_game(match));
    if (id) studio_add_named(&registry->studio, id, parlor_match_game(match)->file);
    const char *operand = call->operands.items[0];
    if (!parlor_match_state(match)->length || registry->config.fixes_seed)
        parlor_match_set_seed(match, new_game_seed(&registry->config));
    Table *table = parlor_match_is_saved_game(match) && can_replace(operand)
                       ? registry_resume(registry, match, &players, operand)
                       : registry_add(registry, match, &players);
    table_set_file_problems(table, call->report);
    show_report(&call->err, call->report);
    for (int i = 0; i < table->player_warnings.count; i++)
        complain(&call->err, PARLOR_WARNING, "%s", table->player_warnings.items[i]);
    if (table->save_error)
        complain(&call->err, PARLOR_WARNING, "%s; play goes on unsaved", table->save_error);
    if (registry->config.sharing) invite_everyone(table);
    registry->home = formatted("%s", table->id);
    registry_release(registry, table);
    return STATUS_FINE;
}

static void announce(const Call *call, const Server *server) {
    if (server->registry->config.sharing) {
        announce_sharing(call, server);
        return;
    }
    bool is_six = strchr(server->host, ':') != NULL;
    if (!server->loopback_only)
        complain(&call->err, PARLOR_WARNING,
                 "anyone who can reach this address can play here and see your saved games; with `--share`, "
                 "each guest gets only one seat");
    stream_print(&call->out, TEXT_PLAIN, "Open ");
    stream_print(&call->out, TEXT_BOLD, "http://%s%s%s:%d/", is_six ? "[" : "", server->host,
                 is_six ? "]" : "", server->port);
    stream_print(&call->out, TEXT_PLAIN, " in a browser. Ctrl-C stops the server, and games stay saved.\n");
    fflush(call->out.file);
}

/* The signals are blocked first, so that the server's threads leave them to this one. */
static char *serve_until_stopped(const Call *call, Server *server, Registry *registry) {
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    char *failure = server_start(server, registry);
    if (failure) return failure;
    announce(call, server);
    sigwait(&endings, &(int){0});
    pthread_sigmask(SIG_UNBLOCK, &endings, NULL);
    return NULL;
}

static void show_note(void *stream, const char *note) {
    const Stream *err = stream;
    flockfile(err->file);
    complain(err, PARLOR_NOTE, "%s", note);
    funlockfile(err->file);
}

static Status run_serve(Call *call) {
    if (!check_players(call)) return STATUS_BAD_USAGE;
    if (!call->operands.count && (call->settings.count || call->flags[FLAG_PLAYERS])) {
        usage_error(call, "--set and --players need a GAME; without one, choose them on the page");
        return STATUS_BAD_USAGE;
    }
    if (!call->operands.count && call->knowledge.mode == KNOWLEDGE_FILE) {
        usage_error(call, "a file of knowledge is for one game, so name that GAME too");
        return STATUS_BAD_USAGE;
    }
    if (!check_sharing_flags(call)) return STATUS_BAD_USAGE;
    Sharing sharing = {0};
    if (call->flags[FLAG_SHARE]) begin_sharing(call, &sharing);
    TraceOutput tracer = {&call->err, call->flags[FLAG_TRACE]};
    Registry registry = {.config = {.effort = effort_asked_for(call),
                                    .fixes_seed = call->flags[FLAG_SEED],
                                    .listener = trace_event,
                                    .listener_owner = &tracer,
                                    .knowledge = call->knowledge,
                                    .sharing = call->flags[FLAG_SHARE] ? &sharing : NULL,
                                    .tell = show_note,
                                    .tell_owner = &call->err}};
    registry_init(&registry);
    Server server;
    /* With --url there is a proxy in front, which is then the only way in. */
    const char *usual_host = call->flags[FLAG_SHARE] && !call->flags[FLAG_URL] ? "0.0.0.0" : "127.0.0.1";
    AUTO_FREE char *failure =
        server_listen(&server, call->flags[FLAG_HOST] ? call->flags[FLAG_HOST] : usual_host,
                      call->flags[FLAG_PORT] ? (int)call->numbers[FLAG_PORT] : ANY_USUAL_PORT);
    /* It writes files, so it is only for a server that knows its owner. */
    registry.studio.is_open = server.loopback_only || call->flags[FLAG_SHARE];
    if (!failure && call->flags[FLAG_SHARE]) find_address(call, &server, &sharing);
    Status status = !failure && call->operands.count ? open_home_table(call, &registry) : STATUS_FINE;
    if (!failure && status == STATUS_FINE) failure = serve_until_stopped(call, &server, &registry);
    if (failure) {
        complain(&call->err, PARLOR_ERROR, "%s", failure);
        status = STATUS_BAD_INPUT;
    }
    server_stop(&server);
    registry_free(&registry);
    if (call->flags[FLAG_SHARE]) sharing_free(&sharing);
    return status;
}

const Command SERVE_COMMAND = {
    .name = "serve",
    .operands = "[GAME|RECORD]",
    .flags = TAKES(FLAG_PORT) | TAKES(FLAG_HOST) | TAKES(FLAG_SHARE) | TAKES(FLAG_URL) | TAKES(FLAG_PLAYERS) |
             TAKES(FLAG_TIME) | TAKES(FLAG_NODES) | TAKES(FLAG_THREADS) | TAKES(FLAG_SEED) |
             TAKES(FLAG_KNOWLEDGE) | TAKES(FLAG_SET) | TAKES(FLAG_TRACE),
    .summary = "the games in a browser",
    .about = "Serves a page on this machine with a gallery of the games, or with one game on the table. It "
             "needs no network. "
             "Every game is saved after each move, as in the terminal.\n\n"
             "A table watches its rule files. When you save one it replays the game under the new rules, or "
             "shows what is wrong and "
             "keeps the old ones. The page can also arrange a position as a rule test, and draw a road map "
             "over a picture. Its studio edits a house rule beside a table that plays it.\n\n"
             "With `--share` it listens for other machines, and everyone needs a link: you get the owner's, "
             "and each guest one for a single seat.",
    .examples = {{"serve", "Choose from the gallery."},
                 {"serve my-rules/my-rules.yaml --players human", "Try a variant while you edit it."},
                 {"serve kriegspiel-junior-fog --share", "Seat friends at their own screens."},
                 {"serve game.yaml --port 8080", "Go on with a saved game."}},
    .run = run_serve,
};
