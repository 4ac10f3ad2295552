#include "lab/entrant.h"

#include <inttypes.h>
#include <stdlib.h>

#include "diagnostics.h"
#include "seating.h"

enum { MOST_TOLD = 5 };

/* One thread's copy of the program, which plays game after game. */
typedef struct {
    Entrant *entrant;
    Program program;
    int64_t game;
} Runner;

static void *open_runner(void *owner) {
    Entrant *entrant = owner;
    Runner *runner = allocated(malloc(sizeof *runner));
    *runner = (Runner){entrant, program_for(entrant->call, entrant->player.command, entrant->effort), 0};
    return runner;
}

static int choose(void *opened, parlor_match *match, int64_t game) {
    Runner *runner = opened;
    Entrant *entrant = runner->entrant;
    runner->program.knows_game &= runner->game == game;
    runner->game = game;
    char *fault;
    int index = program_choose(&runner->program, match, &fault),
        earlier = fault ? atomic_fetch_add(&entrant->forfeits, 1) : 0;
    if (fault && earlier < MOST_TOLD) {
        const Stream *err = &entrant->call->err;
        flockfile(err->file);
        if (err->is_terminal) fputc('\n', err->file); /* past the progress bar */
        complain(err, PARLOR_WARNING, "`%s` forfeits game %" PRId64 ": %s%s", entrant->player.name, game,
                 fault, earlier == MOST_TOLD - 1 ? " (further forfeits are only counted)" : "");
        funlockfile(err->file);
    }
    free(fault);
    return index;
}

static void close_runner(void *opened) {
    program_close(&((Runner *)opened)->program);
    free(opened);
}

const parlor_guest *entrant_enter(Entrant *entrant, const Call *call, Player player, parlor_effort effort) {
    *entrant = (Entrant){{open_runner, choose, close_runner, entrant}, call, player, effort, 0};
    return &entrant->guest;
}
