/* How games, boards and options are named from outside, how such a name is found, and what a file is. */
#pragma once

#include "base/path.h"
#include "base/report.h"
#include "board/board.h"

/* A game or a board as a file or an argument names it. */
typedef struct {
    const char *name; /* a bare name, or a path */
    Location at;      /* a path is relative to this file's folder, or with NOWHERE to the working folder */
} Reference;

/* An option set from outside the ruleset: by a record, or on the command line. */
typedef struct {
    const char *name;
    const char *value; /* as a person would type it: 4, False, Standard, [4, 5, 3] or 4,5,3 */
    Location name_at, value_at;
} Setting;

typedef enum { FILE_UNKNOWN, FILE_RULESET, FILE_BOARD, FILE_RECORD } FileType;

/* Judges a YAML file by its keys. A pipe can be read only once, so it is taken for a record. FILE_UNKNOWN
 * comes with an error. */
FileType file_type(const char *path, Report *report);
/* The same, but reports only a lack of memory. */
FileType file_type_quietly(const char *path, Report *report);

/* The bare names of every game on the search path, sorted and without repeats. NULL when memory runs out. */
const char **list_games(Arena *arena, int *count);

/* Where a game may be that is not where a record says: rulesets of its name beside the record, in the working
 * folder and on the search path. It ends in NULL, and is empty if the game is in its place. */
const char *const *list_moved_games(Arena *arena, Reference game, Report *report);

/* The text of the bundled list of families, which has one on each line; "" if there is none. */
const char *read_family_list(Arena *arena);

/* Reads a board by itself. NULL after an error. */
const Board *board_load(Arena *arena, Reference board, Report *report);

/* The same from memory. */
const Board *board_parse(Arena *arena, const Source *source, Report *report);

/* As files spell them, by SceneryType, BoardStyle and LinkStyle. Each ends in NULL. */
extern const char *const SCENERY_TYPES[], *const BOARD_STYLES[], *const LINK_STYLES[];
