#include "engine.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "computer.h"
#include "sides.h"
#include "viewers.h"

typedef struct {
    Engine *engine;
    json_t *command;
    parlor_report *report;
    int viewer;
    parlor_match *view; /* as the command finds it; the match itself unless `as` leaves something out */
    int view_ply;
} EngineRequest;

static PRINTF_LIKE(1, 2) json_t *failure(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *message = vformatted(format, arguments);
    va_end(arguments);
    return allocated(json_pack("{sb so}", "ok", false, "error", lenient_string(message)));
}

static json_t *failed(const EngineRequest *request) {
    return failure("%s", first_error(request->report));
}

static json_t *success(json_t *answer) {
    return merged(json_pack("{sb}", "ok", true), answer);
}

/* Leaves `value` alone if the key is absent or null. */
static bool read_count(const EngineRequest *request, const char *key, json_int_t most, json_int_t *value) {
    const json_t *given = json_object_get(request->command, key);
    if (!given || json_is_null(given)) return true;
    double real = json_real_value(given); /* some languages write 100 as 100.0 */
    bool is_whole = json_is_real(given) && real >= 0 && real < 1e15 && real == (double)(json_int_t)real;
    *value = is_whole ? (json_int_t)real : json_integer_value(given);
    return (is_whole || json_is_integer(given)) && *value >= 0 && *value <= most;
}

static const char *string_argument(const EngineRequest *request, const char *key) {
    return json_string_value(json_object_get(request->command, key));
}

/* JSON's numbers do not reach the largest. */
static bool read_seed(const EngineRequest *request, uint64_t *seed) {
    const char *digits = string_argument(request, "seed");
    json_int_t number = 0;
    bool sound = digits ? *digits && !digits[strspn(digits, "0123456789")]
                        : read_count(request, "seed", INT64_MAX, &number);
    errno = 0;
    *seed = digits ? strtoull(digits, NULL, 10) : (uint64_t)number;
    return sound && !errno;
}

/* NULL, or else the answer to a command whose `as` is at fault. */
static json_t *take_viewer(EngineRequest *request, parlor_match *match) {
    const json_t *given = json_object_get(request->command, "as");
    const char *name = json_string_value(given);
    request->viewer = PARLOR_UMPIRE;
    if (given && !name) return failure("`as` must be the id of a side, `onlooker` or `umpire`");
    if (name && !find_viewer(match, name, &request->viewer)) {
        AUTO_FREE char *why = explain_unknown_viewer(match, name);
        return failure("%s", why);
    }
    request->view = parlor_match_view(match, request->viewer, request->report);
    if (!request->view) return failed(request);
    request->view_ply = parlor_match_state(request->view)->ply;
    return NULL;
}

static json_t *get_state(const EngineRequest *request) {
    parlor_match *view = request->view;
    json_int_t since = -1;
    if (!read_count(request, "since", parlor_match_state(view)->ply, &since))
        return failure("`since` must be from 0 to %d, the moves so far", parlor_match_state(view)->ply);
    json_t *position = parsed(parlor_match_position_json(view, request->report));
    if (!position) return failed(request);
    return success(
        merged(state_as_json(view), json_pack("{so so*}", "position", position, "history",
                                              since < 0 ? NULL : past_moves_as_json(view, (int)since))));
}

static bool pass_on_prints(const EngineRequest *request, parlor_match *match) {
    const Engine *engine = request->engine;
    parlor_match_listen_to_search(match, engine->listener, engine->listener_owner);
    return !engine->listener ||
           parlor_match_listen(match, engine->listener, engine->listener_owner, true, request->report);
}

static json_t *start_game(const EngineRequest *request) {
    const char *record = string_argument(request, "record"), *game = string_argument(request, "game");
    uint64_t seed = fresh_seed();
    const json_t *given = json_object_get(request->command, "seed");
    bool is_seeded = given && !json_is_null(given);
    AUTO_STRINGS settings = {0};
    if (!record && !game)
        return failure("`new` needs `game`, a name or a path, or `record`, the text of one");
    if (is_seeded && !read_seed(request, &seed))
        return failure(
            "`seed` must be a whole number from 0 to 18446744073709551615, as a text if it is large");
    if (!settings_from_json(json_object_get(request->command, "options"), &settings))
        return failure("`options` must be an object");
    parlor_match *match =
        record ? parlor_match_parse("<record>", record, strlen(record), NULL, NULL, request->report)
               : parlor_match_open(game, strings_view(&settings), request->report);
    EngineRequest viewing = *request;
    json_t *fault = match && pass_on_prints(request, match) ? take_viewer(&viewing, match) : failed(request);
    if (fault) {
        parlor_match_free(match);
        return fault;
    }
    if (is_seeded || !parlor_match_state(match)->length) parlor_match_set_seed(match, seed);
    parlor_match_free(request->engine->match);
    request->engine->match = match;
    return success(state_as_json(viewing.view));
}

static json_t *list_moves(const EngineRequest *request) {
    const parlor_match *match = request->view;
    json_t *moves = json_array();
    for (int i = 0; parlor_match_move(match, i); i++) append_json(moves, move_as_json(match, i));
    return success(json_pack("{so}", "moves", moves));
}

static json_t *refused(const parlor_refusal *refusal) {
    return merged(failure("%s", refusal->message), json_pack("{so}", "refusal", refusal_as_json(refusal)));
}

/* Answers with the moves made since `ply`, or takes them back and says why. */
static json_t *answer_moves(const EngineRequest *request, int ply, parlor_outcome outcome) {
    parlor_match *match = request->engine->match;
    if (outcome != PARLOR_PLAYED) {
        json_t *answer = outcome == PARLOR_FAILED ? failed(request) : refused(parlor_match_refusal(match));
        if (parlor_match_state(match)->ply != ply) parlor_match_seek(match, ply, request->report);
        return answer;
    }
    const parlor_match *view = parlor_match_view(match, request->viewer, request->report);
    if (!view) {
        parlor_match_seek(match, ply, request->report);
        return failed(request);
    }
    json_t *played = json_array();
    for (int at = request->view_ply; at < parlor_match_state(view)->ply; at++) {
        const parlor_past_move *move = parlor_match_past_move(view, at);
        AUTO_FREE char *story = story_of(view, at);
        append_json(played,
                    merged(json_pack("{ss ss}", "move", move->text, "story", story), secrecy_as_json(move)));
    }
    return success(merged(state_as_json(view), json_pack("{so}", "played", played)));
}

/* The match would explain a refusal by the view of whoever is to move, and taking back the first moves of a
 * list would let a side try them for nothing. */
static json_t *play_from_view(const EngineRequest *request, const Strings *moves) {
    parlor_match *match = request->engine->match;
    if (moves->count != 1) return failure("with `as`, a game with secrets takes one move at a time");
    parlor_outcome outcome = parlor_match_try(request->view, moves->items[0], request->report);
    if (outcome == PARLOR_REFUSED) return refused(parlor_match_refusal(request->view));
    int ply = parlor_match_state(match)->ply;
    if (outcome == PARLOR_PLAYED) outcome = parlor_match_play(match, moves->items[0], request->report);
    return answer_moves(request, ply, outcome);
}

static json_t *play_moves(const EngineRequest *request) {
    parlor_match *match = request->engine->match;
    const json_t *list = json_object_get(request->command, "moves");
    AUTO_STRINGS moves = {0};
    if (string_argument(request, "move")) strings_add(&moves, "%s", string_argument(request, "move"));
    bool readable = (moves.count > 0) != (list != NULL) && strings_from_json(list, &moves);
    if (readable && request->view != match) return play_from_view(request, &moves);
    int ply = parlor_match_state(match)->ply;
    parlor_outcome outcome = PARLOR_PLAYED;
    for (int i = 0; readable && outcome == PARLOR_PLAYED && i < moves.count; i++)
        outcome = parlor_match_play(match, moves.items[i], request->report);
    return readable ? answer_moves(request, ply, outcome)
                    : failure("`play` needs either `move`, a text, or `moves`, a list of them");
}

static json_t *play_automatic(const EngineRequest *request) {
    const parlor_state *state = parlor_match_state(request->engine->match);
    if (state->stalled)
        return merged(failure("the game has stalled: no side gets a move to choose"),
                      json_pack("{sb}", "stalled", true));
    int ply = state->ply;
    return answer_moves(request, ply, parlor_match_play_automatic(request->engine->match, request->report));
}

static json_t *undo_moves(const EngineRequest *request) {
    parlor_match *match = request->engine->match;
    int ply = request->view_ply;
    json_int_t count = 1;
    if (!read_count(request, "count", ply, &count) || count > ply)
        return ply ? failure("`count` must be from 0 to %d, the moves so far", ply)
                   : failure("there is no move to take back");
    const parlor_match *view = seek_in_view(match, request->viewer, ply - (int)count, request->report);
    return view ? success(state_as_json(view)) : failed(request);
}

static json_t *explain(const EngineRequest *request) {
    parlor_match *match = request->view;
    const char *move = string_argument(request, "move");
    if (!move) return failure("`why_not` needs `move`, a text");
    parlor_outcome outcome = parlor_match_try(match, move, request->report);
    if (outcome == PARLOR_FAILED) return failed(request);
    return success(
        json_pack("{so}", "refusal",
                  outcome == PARLOR_REFUSED ? refusal_as_json(parlor_match_refusal(match)) : json_null()));
}

/* The player stays while the effort does, since it learns from one move to the next. */
static parlor_player *ready_player(Engine *engine, parlor_effort effort, parlor_report *report) {
    if (engine->most_nodes && (!effort.nodes || effort.nodes > engine->most_nodes))
        effort.nodes = engine->most_nodes;
    int side =
        parlor_match_has_secrets(engine->match) ? larger(parlor_match_state(engine->match)->turn, 0) : 0;
    parlor_player **player = &engine->players[side];
    parlor_effort *old = &engine->player_efforts[side];
    if (*player && old->milliseconds == effort.milliseconds && old->nodes == effort.nodes &&
        old->level == effort.level)
        return *player;
    parlor_player_free(*player);
    effort.seed += (uint64_t)side; /* or sides that choose at once would choose alike */
    *old = effort;
    return *player = parlor_player_new(&effort, report);
}

static json_t *give_hint(const EngineRequest *request) {
    Engine *engine = request->engine;
    parlor_effort effort = engine->effort;
    json_int_t time = 0, nodes = 0;
    if (!read_count(request, "time", INT32_MAX, &time) || !read_count(request, "nodes", INT64_MAX, &nodes))
        return failure("`time`, in milliseconds, and `nodes` must be whole numbers, 0 or more");
    if (json_object_get(request->command, "level") &&
        (!string_argument(request, "level") ||
         !parlor_level_find(string_argument(request, "level"), &effort.level)))
        return failure("`level` must be `easy`, `medium`, `hard` or `greedy`");
    const json_t *chances = json_object_get(request->command, "chances");
    if (chances && !json_is_boolean(chances)) return failure("`chances` must be true or false");
    if (json_object_get(json_object_get(request->command, "position"), "viewer"))
        return failure("the engine needs every move of a game, so it cannot take a seat in one with secrets");
    if (time || nodes) effort.milliseconds = (int)time, effort.nodes = nodes;
    parlor_match *match = engine->match;
    int turn = parlor_match_state(match)->turn;
    if (request->view != match && turn >= 0 && turn != request->viewer)
        return failure("%s is to move, and a hint would tell what that side sees", viewer_name(match, turn));
    bool lacks_knowledge = effort.level != PARLOR_GREEDY && !parlor_match_knowledge(match);
    if (lacks_knowledge && !give_knowledge(match, engine->knowledge, request->report)) return failed(request);
    parlor_player *player = ready_player(engine, effort, request->report);
    if (!player || !(match = movers_view(match, request->report))) return failed(request);
    Hint hint = json_is_true(chances) ? find_hint(player, effort.level, match, request->report)
                                      : choose_alone(player, match, request->report);
    json_auto_t *moves = hint.count ? hint_as_json(match, &hint, request->report) : NULL;
    if (!moves) return failed(request);
    const json_t *best = json_array_get(moves, 0);
    return success(
        json_pack("{ss ss sO* so}", "move", text_at(best, "move"), "story", text_at(best, "story"), "moves",
                  json_is_true(chances) ? moves : NULL, "knowledge",
                  knowledge_as_json(effort.level == PARLOR_GREEDY ? NULL : parlor_match_knowledge(match))));
}

static json_t *get_rules(const EngineRequest *request) {
    parlor_match *match = request->engine->match;
    return success(json_pack("{so so}", "game", rules_as_json(match), "equipment",
                             parsed(parlor_match_equipment_json(match, request->report))));
}

static json_t *get_record(const EngineRequest *request) {
    AUTO_FREE char *record = allocated(parlor_match_record(request->view));
    return success(json_pack("{so}", "record", lenient_string(record)));
}

static json_t *quit(const EngineRequest *request) {
    request->engine->has_quit = true;
    return success(json_object());
}

typedef struct {
    const char *name;
    const char *keys; /* besides `command` and `id`, each between spaces */
    bool needs_game;
    json_t *(*answer)(const EngineRequest *request);
} EngineCommand;

static const EngineCommand COMMANDS[] = {
    {"new", " game options record seed as ", false, start_game},
    {"state", " as since ", true, get_state},
    {"legal", " as ", true, list_moves},
    {"play", " move moves as ", true, play_moves},
    {"step", " as ", true, play_automatic},
    {"undo", " count as ", true, undo_moves},
    {"why_not", " move as ", true, explain},
    {"hint", " time nodes level chances as ", true, give_hint},
    {"rules", " as ", true, get_rules},
    {"record", " as ", true, get_record},
    {"quit", "", false, quit},
};

/* A key that it does not know is no error, since a later version may send more, but a misspelt one should
 * show. */
static json_t *run_command(const EngineCommand *command, EngineRequest *request) {
    if (command->needs_game && !request->engine->match)
        return failure("there is no game yet; send `new` first");
    json_t *fault = command->needs_game ? take_viewer(request, request->engine->match) : NULL;
    json_t *answer = fault ? fault : command->answer(request), *ignored = json_array(), *value;
    const char *key;
    json_object_foreach(request->command, key, value) {
        AUTO_FREE char *spaced = formatted(" %s ", key);
        if (!strstr(command->keys, spaced) && !strstr(" command id ", spaced))
            append_json(ignored, json_string(key));
    }
    if (json_array_size(ignored)) merged(answer, json_pack("{sO}", "ignored", ignored));
    json_decref(ignored);
    return answer;
}

static json_t *dispatch(EngineRequest *request) {
    const char *name = string_argument(request, "command");
    for (int i = 0; name && i < COUNT_OF(COMMANDS); i++)
        if (strcmp(COMMANDS[i].name, name) == 0) return run_command(&COMMANDS[i], request);
    AUTO_STRINGS names = {0};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) strings_add(&names, "`%s`", COMMANDS[i].name);
    AUTO_FREE char *choices = strings_join(&names, ", ", " or ");
    return failure("each line is an object whose `command` is %s", choices);
}

json_t *engine_answer(Engine *engine, const char *line, size_t length) {
    if (length > LONGEST_COMMAND)
        return failure("a line is limited to %d MB", LONGEST_COMMAND / (1024 * 1024));
    json_error_t error;
    json_auto_t *command = json_loadb(line, length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (!command) return failure("this line is not JSON: column %d: %s", error.column, error.text);
    AUTO_REPORT *report = new_report();
    EngineRequest request = {.engine = engine, .command = command, .report = report};
    json_t *answer = dispatch(&request), *id = json_object_get(command, "id");
    if (parlor_report_count(report)) put_json(answer, "problems", report_as_json(report));
    if (id) put_json(answer, "id", json_incref(id));
    return answer;
}

void engine_close(Engine *engine) {
    for (int side = 0; side < PARLOR_MAX_SIDES; side++) parlor_player_free(engine->players[side]);
    parlor_match_free(engine->match);
}
