#include "lab/guest.h"

#include <inttypes.h>
#include <stdlib.h>

#include "framework/player_flags.h"
#include "terminal/diagnostics.h"

enum { MOST_WARNINGS = 5 };

/* One thread's copy of the program, which plays game after game. In a game with secrets each seat has a copy,
 * since one that played against itself would see both views. */
typedef struct {
    Guest *guest;
    Program programs[PARLOR_MAX_SIDES];
    int64_t games[PARLOR_MAX_SIDES];
} Runner;

static void *open_runner(void *owner) {
    Guest *guest = owner;
    Runner *runner = allocated(malloc(sizeof *runner));
    *runner = (Runner){.guest = guest};
    for (int seat = 0; seat < PARLOR_MAX_SIDES; seat++)
        runner->programs[seat] = program_for(guest->call, guest->player.command, guest->effort);
    return runner;
}

static int choose(void *opened, parlor_match *match, int64_t game) {
    Runner *runner = opened;
    Guest *guest = runner->guest;
    int seat =
        parlor_match_has_secrets(match) ? parlor_match_side(match, parlor_match_state(match)->turn)->seat : 0;
    Program *program = &runner->programs[seat];
    program->knows_game &= runner->games[seat] == game;
    runner->games[seat] = game;
    AUTO_FREE char *fault = NULL;
    int index = program_choose(program, match, &fault),
        earlier = fault ? atomic_fetch_add(&guest->forfeits, 1) : 0;
    if (fault && earlier < MOST_WARNINGS) {
        const Stream *err = &guest->call->err;
        flockfile(err->file);
        if (err->is_terminal) fputc('\n', err->file); /* past the progress bar */
        complain(err, PARLOR_WARNING, "`%s` forfeits game %" PRId64 ": %s%s", guest->player.name, game, fault,
                 earlier == MOST_WARNINGS - 1 ? " (further forfeits are only counted)" : "");
        funlockfile(err->file);
    }
    return index;
}

static void close_runner(void *opened) {
    Runner *runner = opened;
    for (int seat = 0; seat < PARLOR_MAX_SIDES; seat++) program_close(&runner->programs[seat]);
    free(runner);
}

const parlor_guest *guest_init(Guest *guest, const Call *call, Player player, parlor_effort effort) {
    *guest = (Guest){{open_runner, choose, close_runner, guest}, call, player, effort, 0};
    return &guest->callbacks;
}
