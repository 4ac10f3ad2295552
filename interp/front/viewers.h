/* Whose eyes a game is seen through: a side's, an onlooker's or the umpire's. */
#pragma once

#include "json.h"

/* Reads a side's id or name, or else `umpire` or `onlooker`, as parlor_match_view takes them. */
bool find_viewer(const parlor_match *match, const char *name, int *viewer);

/* Every word that it reads, but for the sides' names. */
void add_viewer_ids(const parlor_match *match, Strings *ids);

/* Why it has not read a name. The caller frees it. */
char *explain_unknown_viewer(const parlor_match *match, const char *name);

/* "Red", "an onlooker" or "the umpire". */
const char *viewer_name(const parlor_match *match, int viewer);

/* The view of the side to move, or the match itself while no side is. NULL after an error. */
parlor_match *movers_view(parlor_match *match, parlor_report *report);

/* Takes the match back until its view has `ply` moves, and returns that view. It stops just before the next
 * move that the view has, since an earlier place could tell of moves that the view leaves out. */
parlor_match *seek_in_view(parlor_match *match, int viewer, int ply, parlor_report *report);

/* `failed` and `unseen`, where they are true of a past move. */
json_t *secrecy_as_json(const parlor_past_move *move);

/* The `move`, `story`, `side` and secrecy of each past move from ply `first` on. */
json_t *past_moves_as_json(const parlor_match *match, int first);
