/* Puts into words how one view differs from the one before. */
#pragma once

#include "match/secrets/sight.h"

/* `explained` has the spots of a move that was seen, and then only what has come to light is told. It is NULL
 * for a move that was not. Returns whether any piece has come to light. */
bool tell_differences(const Game *game, const Sight *before, const Sight *after, const Word *explained,
                      Text *story);
