/* The computer's best few moves, with their chances. */
#pragma once

#include "json.h"

enum { HINT_MOVES = 3 };

typedef struct {
    int count; /* 0 after an error */
    bool has_chances;
    parlor_advice moves[HINT_MOVES]; /* best first */
} Hint;

/* The one move that the player would make, without its chances. */
Hint choose_alone(parlor_player *player, parlor_match *match, parlor_report *report);

/* That is also all that a player of this level can tell if it is `greedy`, or the match has no knowledge. */
Hint find_hint(parlor_player *player, parlor_level level, parlor_match *match, parlor_report *report);

/* A chance as people are told it, in whole points, and as JSON has it, in thousandths. */
int as_percent(double chance);
json_t *chance_as_json(double chance);

/* An array with each move's text, its story, and the mover's chance after it. NULL after an error. */
json_t *hint_as_json(parlor_match *match, const Hint *hint, parlor_report *report);
