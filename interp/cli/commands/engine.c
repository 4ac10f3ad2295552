/* `parlor engine`: a line in, a line out. */
#include <stdlib.h>
#include <string.h>

#include "computer.h"
#include "engine.h"
#include "framework/operand.h"
#include "terminal/diagnostics.h"

/* Keeps one byte more than the limit, which is enough to refuse the line. False at the end of input. */
static bool read_command(char *line, size_t *length) {
    int byte;
    for (*length = 0; (byte = getchar()) != EOF && byte != '\n';)
        if (*length <= LONGEST_COMMAND) line[(*length)++] = (char)byte;
    line[*length] = '\0';
    return byte != EOF || *length;
}

static Status run_engine(Call *call) {
    static const char BOM[] = "\xef\xbb\xbf";
    Engine engine = {.effort = effort_asked_for(call),
                     .knowledge = call->knowledge,
                     .listener = show_print,
                     .listener_owner = &call->err};
    if (!read_level(call, &engine.effort.level)) return STATUS_BAD_USAGE;
    if (call->operands.count && !(engine.match = open_operand(call))) return STATUS_BAD_INPUT;
    if (engine.match && (!show_prints_of(engine.match, call) ||
                         (call->knowledge.mode == KNOWLEDGE_FILE &&
                          !give_knowledge(engine.match, call->knowledge, call->report)))) {
        engine_close(&engine);
        return STATUS_BAD_INPUT;
    }
    if (engine.match && !parlor_match_state(engine.match)->length)
        parlor_match_set_seed(engine.match, engine.effort.seed);
    show_report(&call->err, call->report);
    engine.effort = computer_new(engine.effort).effort;
    AUTO_FREE char *line = allocated(malloc(LONGEST_COMMAND + 2));
    for (size_t length; !engine.has_quit && !stream_failed(&call->out) && read_command(line, &length);) {
        size_t start = strncmp(line, BOM, strlen(BOM)) == 0 ? strlen(BOM) : 0;
        if (start + strspn(line + start, " \t\r") < length)
            print_json(&call->out, engine_answer(&engine, line + start, length - start));
    }
    engine_close(&engine);
    return STATUS_FINE;
}

const Command ENGINE_COMMAND = {
    .name = "engine",
    .operands = "[GAME|RECORD]",
    .flags = TAKES(FLAG_LEVEL) | TAKES(FLAG_TIME) | TAKES(FLAG_NODES) | TAKES(FLAG_THREADS) |
             TAKES(FLAG_SEED) | TAKES(FLAG_KNOWLEDGE) | TAKES(FLAG_SET),
    .summary = "a referee for other programs, in lines of JSON",
    .about = "Reads a JSON object from each line of standard input, and answers with one. Its `command` is "
             "`new`, `state`, `legal`, "
             "`play`, `step`, `undo`, `why_not`, `hint`, `rules`, `record` or `quit`, as in {\"command\": "
             "\"play\", \"move\": \"b2\"}. "
             "Each answer has `ok`, and `error` if that is false. The flags are for a hint that asks for "
             "nothing else. In a game with secrets, add \"as\": SIDE for an answer with only what that side "
             "knows.",
    .examples = {{"engine", "Begin with {\"command\": \"new\", \"game\": \"hex\"}."},
                 {"engine game.yaml --time 100", "Begin at the end of a record."}},
    .run = run_engine,
};
