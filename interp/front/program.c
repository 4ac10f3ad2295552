#include "program.h"

#include <errno.h>
#include <string.h>
#include <sys/wait.h>

#include "sides.h"
#include "viewers.h"

enum { EXIT_MILLISECONDS = 500 };

static char *describe_exit(Program *program) {
    int status = child_stop(&program->child, EXIT_MILLISECONDS);
    if (status < 0) return formatted("it closed its input or output");
    if (WIFSIGNALED(status)) return formatted("it was ended by signal %d", WTERMSIG(status));
    return formatted("it exited with status %d%s", WEXITSTATUS(status),
                     WEXITSTATUS(status) == 127 ? "; is the command spelt rightly?" : "");
}

/* Takes over the command. NULL with `fault` set, unless the answer is an object that reports no failure. */
static json_t *exchange(Program *program, json_t *command, int milliseconds, char **fault) {
    AUTO_FREE char *text = allocated(json_dumps(allocated(command), 0)), *line = formatted("%s\n", text),
                   *received = NULL;
    int64_t allowed = (int64_t)milliseconds + program->patience;
    ChildOutcome outcome = child_ask(&program->child, line, monotonic_milliseconds() + allowed, &received);
    json_t *answer = outcome == CHILD_ANSWERED ? json_loads(received, 0, NULL) : NULL;
    const char *name = json_string_value(json_object_get(command, "command")),
               *error = json_string_value(json_object_get(answer, "error"));
    if (outcome == CHILD_TIMED_OUT)
        *fault = formatted("it did not answer `%s` within %lld ms; does it flush its output?", name,
                           (long long)allowed);
    else if (outcome == CHILD_GONE)
        *fault = describe_exit(program);
    else if (!json_is_object(answer))
        *fault = formatted("its answer to `%s` is not a line with a JSON object: %.80s", name,
                           received ? received : "it has no end");
    else if (json_is_false(json_object_get(answer, "ok")))
        *fault = formatted("it failed at `%s`: %.300s", name, error ? error : "it gives no reason");
    json_decref(command);
    if (!*fault) return answer;
    json_decref(answer);
    return NULL;
}

static bool send_command(Program *program, json_t *command, char **fault) {
    json_decref(exchange(program, command, 0, fault));
    return !*fault;
}

static Strings *moves_sent(Program *program, const parlor_match *match) {
    return &program->sent[larger(parlor_match_viewer(match), 0)];
}

static void forget_moves(Program *program) {
    for (int side = 0; side < PARLOR_MAX_SIDES; side++) strings_free(&program->sent[side]);
}

/* Unseen moves all have one text, so in a view the story counts too. The caller frees it. */
static char *move_as_sent(const parlor_match *match, int ply) {
    const parlor_past_move *move = parlor_match_past_move(match, ply);
    return parlor_match_has_secrets(match) ? formatted("%s\n%d%s", move->text, move->failed, move->story)
                                           : formatted("%s", move->text);
}

/* Not after an undo or a reload. */
static bool is_only_behind(Program *program, const parlor_match *match) {
    const Strings *sent = moves_sent(program, match);
    bool follows = program->knows_game && program->fingerprint == parlor_match_fingerprint(match) &&
                   sent->count <= parlor_match_state(match)->ply;
    for (int ply = 0; follows && ply < sent->count; ply++) {
        AUTO_FREE char *move = move_as_sent(match, ply);
        follows = strcmp(sent->items[ply], move) == 0;
    }
    return follows;
}

/* Counts every move as sent, and returns the ply of the first that had not been. */
static int mark_sent(Program *program, const parlor_match *match) {
    Strings *sent = moves_sent(program, match);
    int first = sent->count;
    while (sent->count < parlor_match_state(match)->ply) strings_take(sent, move_as_sent(match, sent->count));
    return first;
}

static bool begin_game(Program *program, const parlor_match *match, char **fault) {
    AUTO_FREE char *opening = allocated(parlor_match_opening(match));
    json_t *command =
        json_pack("{ss so so so so*}", "command", "new", "game", lenient_string(parlor_match_game(match)->id),
                  "options", options_as_json(match), "record", lenient_string(opening), "secrets",
                  parlor_match_has_secrets(match) ? json_true() : NULL);
    forget_moves(program);
    program->knows_game = true;
    program->fingerprint = parlor_match_fingerprint(match);
    return send_command(program, command, fault);
}

/* A view's moves cannot be played, so they come with `hint` instead. */
static bool bring_up_to_date(Program *program, const parlor_match *match, char **fault) {
    if (!is_only_behind(program, match) && !begin_game(program, match, fault)) return false;
    int end = parlor_match_state(match)->ply;
    if (parlor_match_has_secrets(match) || moves_sent(program, match)->count == end) return true;
    json_t *moves = json_array();
    for (int ply = mark_sent(program, match); ply < end; ply++)
        append_json(moves, json_string(parlor_match_past_move(match, ply)->text));
    return send_command(program, json_pack("{ss so}", "command", "play", "moves", moves), fault);
}

static json_t *take_news(Program *program, const parlor_match *view) {
    int since = mark_sent(program, view);
    return json_pack("{ss si so}", "as", turn_id(view, parlor_match_viewer(view)), "since", since, "history",
                     past_moves_as_json(view, since));
}

static int find_answered_move(parlor_match *match, const char *move, parlor_report *report, char **fault) {
    for (int i = 0; move && parlor_match_move(match, i); i++)
        if (strcmp(parlor_match_move(match, i)->text, move) == 0) return i;
    if (!move)
        *fault = formatted("its answer to `hint` has no `move`");
    else if (parlor_match_try(match, move, report) == PARLOR_REFUSED)
        *fault = formatted("it played an illegal move, %s", parlor_match_refusal(match)->message);
    else
        *fault = formatted("it played `%.80s`, which is not spelt as in `legal`", move);
    return -1;
}

static int ask_for_move(Program *program, parlor_match *match, char **fault) {
    AUTO_REPORT *report = new_report();
    const parlor_effort *effort = &program->effort;
    json_t *command =
        json_pack("{ss si sI so?}", "command", "hint", "time", effort->milliseconds, "nodes",
                  (json_int_t)effort->nodes, "position", parsed(parlor_match_position_json(match, report)));
    if (parlor_match_has_secrets(match)) merged(command, take_news(program, match));
    json_auto_t *answer =
        exchange(program, merged(command, state_as_json(match)), effort->milliseconds, fault);
    return answer
               ? find_answered_move(match, json_string_value(json_object_get(answer, "move")), report, fault)
               : -1;
}

int program_choose(Program *program, parlor_match *match, char **fault) {
    AUTO_REPORT *report = new_report();
    *fault = NULL;
    if (!(match = movers_view(match, report))) {
        *fault = formatted("its view could not be made: %s", first_error(report));
    } else if (!program->child.id) {
        program->knows_game = false;
        if (!child_start(&program->child, program->command))
            *fault = formatted("it could not be started: %s", strerror(errno));
    }
    int index = !*fault && bring_up_to_date(program, match, fault) ? ask_for_move(program, match, fault) : -1;
    if (index < 0) child_stop(&program->child, 0);
    return index;
}

void program_close(Program *program) {
    child_stop(&program->child, EXIT_MILLISECONDS);
    forget_moves(program);
}
