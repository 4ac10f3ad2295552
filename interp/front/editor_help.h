/* What an editor needs to help with a ruleset: the Lua stubs, the JSON Schemas and their settings. */
#pragma once

#include "parlor.h"

/* Writes a new file at a path within a folder, and any folders on the way to it. */
bool create_file(const char *folder, const char *name, const char *text, parlor_report *report);

/* Writes `.luarc.json` and `.parlor` in a ruleset's folder. */
bool add_editor_help(const char *folder, parlor_report *report);
