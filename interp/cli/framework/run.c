/* Runs the command that a command line names. */
#include <errno.h>
#include <poll.h>
#include <string.h>

#include "framework/command.h"
#include "framework/knowledge_flag.h"
#include "framework/player_flags.h"
#include "terminal/diagnostics.h"

static Status dispatch(Call *call) {
    call->err.tells_progress = call->flags[FLAG_PROGRESS];
    if (call->flags[FLAG_HELP]) {
        show_help(&call->out, call->command);
    } else if (call->flags[FLAG_VERSION]) {
        fprintf(call->out.file, "parlor %s\n", parlor_version());
    } else if (call->command) {
        return read_roster(call) && read_knowledge(call) ? call->command->run(call) : STATUS_BAD_USAGE;
    } else {
        show_help(&call->err, NULL);
        return STATUS_BAD_USAGE;
    }
    return STATUS_FINE;
}

/* A reader that has gone, as `head` does, has had all that it wanted. */
static bool output_was_lost(const Call *call) {
    errno = 0;
    if (!stream_failed(&call->out)) return false;
    int error = errno;
    struct pollfd output = {.fd = fileno(call->out.file)};
    if (error == EPIPE || (poll(&output, 1, 0) > 0 && output.revents & (POLLERR | POLLHUP))) return false;
    complain(&call->err, PARLOR_ERROR, "cannot write the output%s%s", error ? ": " : "",
             error ? strerror(error) : "");
    return true;
}

Status run_command_line(char *const *arguments) {
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    bool unicode = adopt_locale();
    Call call = {
        .out = stream_open(stdout, unicode), .err = stream_open(stderr, unicode), .report = new_report()};
    Status status = read_arguments(&call, arguments) ? dispatch(&call) : STATUS_BAD_USAGE;
    if (output_was_lost(&call) && status == STATUS_FINE) status = STATUS_BAD_INPUT;
    show_report(&call.err, call.report);
    parlor_report_free(call.report);
    strings_free(&call.operands);
    strings_free(&call.settings);
    strings_free(&call.programs);
    strings_free(&call.roster.names);
    strings_free(&call.roster.commands);
    return status;
}
