/* Puts each position of a variant's game to its ancestor's rules too, and counts where they disagree. */
#pragma once

#include "lab/sim/changes.h"
#include "lab/sim/totals.h"

typedef struct Examiner Examiner;

/* `variant` is the thread's own Game, which it borrows. NULL after an error. */
Examiner *examiner_open(const ChangeList *list, Game *variant, Report *report);
void examiner_close(Examiner *examiner);
void examiner_begin(Examiner *examiner, int64_t number);

/* `move` is about to be played, or is NULL at the game's end; `ply` moves of the record lead here. Where a
 * hook fails, the position is passed over, so this is false only when memory runs out. */
bool examiner_look(Examiner *examiner, const Position *pos, const Move *move, int ply);

/* Adds the game that has been examined. */
void examiner_add_to(const Examiner *examiner, Totals *totals);
