/* The computer's choices, for `play` and `hint`. */
#ifndef PARLOR_CLI_COMPUTER_H
#define PARLOR_CLI_COMPUTER_H

#include "command.h"

/* Its players are made when first needed, so that a game starts at once. */
typedef struct {
    parlor_effort effort;
    parlor_player *players[PARLOR_LEVEL_COUNT], *hasty_players[PARLOR_LEVEL_COUNT];
    unsigned short random_state[3];
} Computer;

uint64_t fresh_seed(void);

/* From --time, --nodes, --threads and --seed. */
Computer computer_new(const Call *call);
void computer_free(Computer *computer);

/* The index of a legal move, or -1. Set-up moves get a small share of the time and nodes. */
int computer_choose(Computer *computer, parlor_level level, parlor_match *match, parlor_report *report);
int computer_choose_at_random(Computer *computer, const parlor_match *match);

/* Tells legal move `index` as advice. */
bool show_hint(const Stream *out, parlor_match *match, int index, parlor_report *report);

#endif
