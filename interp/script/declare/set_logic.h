#pragma once

#include <lua.h>

#include "base/source.h"

/* Warns where `source`, compiled as `dump`, tests a set for truth. Its globals are the table at `globals`. */
void lint_set_logic(lua_State *lua, const Source *source, int globals, const char *dump);
