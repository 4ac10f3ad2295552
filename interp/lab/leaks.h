/* Looks for rules that give a secret away, by playing pairs of games that differ only in what one side has
 * not seen. */
#pragma once

#include "lab/playtest.h"

/* Adds a warning for each such rule, and for a hook that fails on a view. It uses the test's random numbers,
 * and leaves its moves changed. */
void find_leaks(Playtest *test, Report *report);
