/* The `parlor` command. It knows the library through parlor.h alone. */
#include <signal.h>

#include "framework/command.h"

const Command *const COMMANDS[] = {&LIST_COMMAND,
                                   &RULES_COMMAND,
                                   &PLAY_COMMAND,
                                   &SERVE_COMMAND,
                                   &REPLAY_COMMAND,
                                   &HINT_COMMAND,
                                   &LEARN_COMMAND,
                                   &PERFT_COMMAND,
                                   &NEW_COMMAND,
                                   &CHECK_COMMAND,
                                   &TEST_COMMAND,
                                   &SIM_COMMAND,
                                   &COMPARE_COMMAND,
                                   &MERGE_COMMAND,
                                   &RENDER_COMMAND,
                                   &EXPORT_COMMAND,
                                   &ENGINE_COMMAND,
                                   &HELP_COMMAND,
                                   NULL};
const Command *const OWN_COMMANDS[] = {&COMPLETE_COMMAND, &MANUAL_COMMAND, NULL};

int main(int count, char **arguments) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return (int)run_command_line(arguments + (count > 0));
}
