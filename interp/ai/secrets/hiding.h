/* Where a hidden piece may be put by force. */
#pragma once

#include "ai/secrets/evidence.h"

/* One at random, or NO_SPOT. */
int draw_spot(Evidence *evidence, const Word *spots);

/* As the crow flies. */
double squared_distance(const Board *board, int a, int b);

/* An empty spot of the fog, more likely one that is near `spot`; or NO_SPOT. */
int draw_hiding_place(Evidence *evidence, const Position *pos, const Word *fog, int spot);

/* Whether a forbid about what any move may leave, such as a king in check, would have stopped the last one.
 */
bool is_unreachable(Evidence *evidence, const Position *pos);
