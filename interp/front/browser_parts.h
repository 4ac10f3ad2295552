/* What scripts/browser builds: the engine as WebAssembly, the bundled page, and the studio's libraries. The
 * ordinary build has none of them. */
#pragma once

#include "memory.h"

/* Adds a part's bytes. False if it has not been built. */
bool read_browser_part(const char *name, Text *bytes);
