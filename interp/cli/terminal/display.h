/* Displays a match, in words and as a board, for every command that shows one. */
#pragma once

#include "hint.h"
#include "sides.h"
#include "terminal/stream.h"

/* What follows "Red's " in a text that begins so, if Red is that side; or else the whole text. */
const char *without_owner(const parlor_match *match, int side, const char *text);

/* A numbered line for each move from `first` up to `end`. */
void show_past_moves(const Stream *out, const parlor_match *match, int first, int end);

void show_about(const Stream *out, const parlor_game_info *game);

/* The rules in force, without the names that only an author needs. */
void show_rules_for_players(const Stream *out, const parlor_match *match);

/* What suits a stream, leaving `spare_rows` of it free. */
parlor_terminal terminal_for(const Stream *out, int spare_rows);

/* The board with the standings under it, for the caller to free. NULL after an error. */
char *draw_position(const Stream *out, parlor_match *match, parlor_terminal terminal, parlor_report *report);
bool show_board(const Stream *out, parlor_match *match, parlor_report *report);

bool show_hint(const Stream *out, parlor_match *match, const Hint *hint, parlor_report *report);

/* Names the match's knowledge, without which moves that are limited by nodes could not be repeated. */
void show_knowledge(const Stream *out, const parlor_match *match);
