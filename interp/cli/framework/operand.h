/* Opens the game or record that the command line names. */
#pragma once

#include "framework/command.h"

/* The operand itself, or if it is the path of a folder, the ruleset named after it. The caller frees it. */
char *game_meant_by(const char *operand);

/* Opens the call's first operand with its settings. Warnings stay in the report. */
parlor_match *open_operand(const Call *call);

/* From --as, without which it is the umpire. Explains a usage error. */
bool read_viewer(const Call *call, const parlor_match *match, int *viewer);

/* Shows on the call's standard error what was printed in the game so far, and all that is from now on, in
 * searches too. */
bool show_prints_of(parlor_match *match, const Call *call);
