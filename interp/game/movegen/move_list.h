/* A move list is made in stages: see whether the game is over, generate and forbid, apply the priorities,
 * merge the moves that share a text, and if none is left, apply the no-move rule. */
#pragma once

#include "game/movegen/generate.h"

/* Lists the legal moves in a fixed order, each text once. None means that the game is over. */
bool game_list_moves(Game *game, const Position *pos, MoveList *list);

/* The second stage, done the fast way or the plain way. Returns whether some moves may share a text. */
typedef bool MoveFinder(Game *game, const Position *pos, RuleList rules, MoveList *list);

/* game_list_moves by any finder. Without `merge`, moves that share a text are all kept. */
bool move_list_build(Game *game, const Position *pos, MoveFinder *find, bool merge, MoveList *list);
bool move_list_generate(Game *game, const Position *pos, RuleList rules, MoveList *list);

/* Only the middle stages, for the side to move. */
void move_list_of_side(Game *game, const Position *pos, MoveList *list);

typedef enum { NOTHING_PREFERRED, NO_PREFERRED_MOVE, PREFERRED_MOVES_LISTED } Preference;

/* When a rule such as "you must jump" gives a move, the other rules need not be tried, and this makes the
 * list. */
Preference move_list_preferred(Game *game, const Position *pos, MoveList *list);

/* Keeps the moves that the priority view->rule likes best. */
void move_list_apply_priority(const Viewpoint *view, MoveList *list);

/* Keeps the first move of each text, among those from index `first` on. */
void move_list_merge(Game *game, MoveList *list, int first);
