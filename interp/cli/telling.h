/* A match in words and pictures, for every command that shows one. */
#ifndef PARLOR_CLI_TELLING_H
#define PARLOR_CLI_TELLING_H

#include "command.h"
#include "sides.h"

/* The operand itself, or if it is the path of a folder, the ruleset named after it. The caller frees it. */
char *game_meant_by(const char *operand);

/* Opens the call's first operand with its settings. Warnings stay in the report. */
parlor_match *open_operand(const Call *call);

/* What follows "Red's " in a text that begins so, if Red is that side; or else the whole text. */
const char *without_owner(const parlor_match *match, int side, const char *text);

/* A numbered line for each move from `first` up to `end`. */
void tell_moves(const Stream *out, const parlor_match *match, int first, int end);

/* What suits a stream, leaving `spare_rows` of it free. */
parlor_terminal terminal_for(const Stream *out, int spare_rows);

bool show_board(const Stream *out, parlor_match *match, parlor_report *report);

/* Tells legal move `index` as advice. */
bool show_hint(const Stream *out, parlor_match *match, int index, parlor_report *report);

#endif
