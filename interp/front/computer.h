/* The computer's choices, in a game that someone is playing. */
#pragma once

#include "hint.h"

/* Its players are made when first needed, so that a game starts at once. */
typedef struct {
    parlor_effort effort;
    parlor_player *players[PARLOR_LEVEL_COUNT], *setup_players[PARLOR_LEVEL_COUNT];
    unsigned short random_state[3];
} Computer;

enum { MOST_COMPUTER_THREADS = 64 }; /* that the library takes for a search or a lesson */

uint64_t fresh_seed(void);

/* How many processors this process may run on, as `nproc` counts them. */
int usable_processors(void);

/* `effort.seed` may be the dice's own, and its level is not used. */
Computer computer_new(parlor_effort effort);
void computer_free(Computer *computer);

/* The player for a match's next move, or NULL. Set-up moves get a small share of the time and nodes. */
parlor_player *computer_player(Computer *computer, parlor_level level, const parlor_match *match,
                               parlor_report *report);

/* The index of that player's move, or -1; its best few moves; and the index of any move. */
int computer_choose(Computer *computer, parlor_level level, parlor_match *match, parlor_report *report);
Hint computer_hint(Computer *computer, parlor_level level, parlor_match *match, parlor_report *report);
int computer_choose_at_random(Computer *computer, const parlor_match *match);
