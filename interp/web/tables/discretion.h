/* What may be said of a game with secrets outside any one view: in errors, lists and titles. */
#pragma once

#include "json.h"

/* Stands for a message that could quote a hidden move or tell of a hidden piece. */
#define ONLY_FOR_OWNER "the owner of the table has the details"
#define WITHHELD_DETAILS "the details could give away a secret, so they are not shown here"
#define REFUSES_SECRET_MOVE "the rules refuse one of its moves, which may be a secret"

/* Whether it has secrets and is not over. */
bool is_secret_in_progress(const parlor_match *match);

/* Whose turn it is and what for, as every side is told. The counts of moves in it are not for showing. */
const parlor_state *public_state(parlor_match *match);

/* Its ply, or while that is a secret, how often the turn has passed from one side to another. */
int public_ply(parlor_match *match);

/* Diagnostics as JSON, which it takes over, without what they tell of the match's moves and positions. A
 * mistake in a rule file is left whole, unless it has come up in play. */
json_t *discreet_problems(const parlor_match *match, json_t *problems, bool are_of_play);
