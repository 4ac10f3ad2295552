/* A view as a Match of its own, so that whatever draws or explains a match can serve a seat. It has its own
 * Game, and no pointer to the true match, its seed or its start. */
#pragma once

#include "match/match.h"
#include "match/secrets/witness.h"

/* It has no position until view_match_begin. */
Match *view_match_new(const Match *model, unsigned viewers, Report *report);

/* These return false when memory runs out. */
bool view_match_begin(Match *view, const Sight *first);
bool view_match_add(Match *view, const Account *account, const Sight *sight);

/* Makes the latest sight its present position. `state` must hold only what its viewers may know, and
 * `choices` is NULL unless they are to move. */
bool view_match_settle(Match *view, const parlor_state *state, const MoveList *choices, Report *report);
