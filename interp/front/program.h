/* An outside program in a seat. It is sent three of `parlor engine`'s commands, so that can be one too.
 * In a game with secrets all that it is sent is made from the view of the side to move. */
#pragma once

#include "child.h"
#include "parlor.h"

typedef struct {
    const char *command;
    parlor_effort effort; /* what it is asked to keep to */
    int patience;         /* the milliseconds that it may take beyond that */

    Child child;
    bool knows_game;
    uint64_t fingerprint;
    /* The moves that it has been sent: by side where each has a view, and otherwise all in the first. */
    Strings sent[PARLOR_MAX_SIDES];
} Program;

/* Starts it if need be. Returns the index of its move, or else -1 and why it forfeits, for the caller to
 * free; it has then been stopped. Clear `knows_game` before another game. `match` may be the view of the side
 * to move. */
int program_choose(Program *program, parlor_match *match, char **fault);
void program_close(Program *program);
