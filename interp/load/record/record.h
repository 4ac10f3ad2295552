/* Records as text: a game so far, a saved game, or rule tests. Names in them are not yet checked against a
 * game, so each keeps its location. */
#pragma once

#include "load/ruleset/ruleset.h"

#define FILE_SCHEME "file:"

/* A YAML scalar and where it stands. */
typedef struct {
    const char *text; /* NULL when the key is absent */
    Location at;
} Scalar;

typedef struct {
    Scalar *items;
    int count;
    bool given; /* tells an empty list from an absent one */
    Location at;
} Scalars;

typedef struct {
    Scalar key;
    Scalars values; /* a lone scalar is a list of one, and null a list of none */
} Entry;

typedef struct {
    Entry *items;
    int count;
    bool given;
} Entries;

/* A position as text: where a record starts, or what a test expects.
 *
 *   pieces:    {g7: white 5 moved, g11: [black 3, white 4], h2: empty}    a stack is listed bottom first
 *   hands:     {white: [4, 4, 5]}
 *   variables: {again: true, white.score: 2, e4.trap: true}
 *   dice:      [1, 3, 6]
 *   turn:      white
 *   phase:     play
 *   out:       [red, green]
 *   places:    {red: 1} */
typedef struct {
    bool given;
    Location at;
    Entries pieces, hands, variables, places;
    Scalars dice, out;
    Scalar turn, phase;
} PositionSpec;

/* What must hold after a test's moves. */
typedef struct {
    bool given;
    PositionSpec position; /* the same keys as a start */
    Scalars legal;         /* each of these is legal */
    Entries illegal;    /* each key is refused, by the rule or "rule.condition" in its value if it has one */
    Entries reasons;    /* each key is refused in words that contain its value */
    Scalars moves;      /* exactly these are legal */
    Entries moves_from; /* exactly these are legal from each key's spot */
    Scalar result;      /* none or draw */
    Scalars winners;
    Entries scores;
    Scalar as;              /* the side whose view the position, the scores and the story are taken from */
    Scalars told, not_told; /* parts of the last move's story, and texts that it lacks */
    Scalars fails;          /* each of these may be tried, and the umpire would not allow it */
} Expectation;

typedef struct {
    const char *text; /* from its # to the end of its line */
    int length;
    int moves_passed;
    bool ends_line; /* as against having a line to itself */
} Comment;

typedef struct {
    Comment *items;
    int count;
} Comments;

typedef struct Record {
    Location at;
    Scalar name;
    Reference game;
    Setting *settings;
    int setting_count;
    PositionSpec start;
    Scalars moves;
    Comments comments; /* for writing only */

    /* A saved game has these too. */
    bool has_seed;
    uint64_t seed;
    Scalar fingerprint;
    Scalars players;
    Scalar resigned; /* the side that resigned after the last move */

    /* A rule test has `expect`; a file of them has `tests`. Each of those has the file's game, the file's
     * settings followed by its own, and the file's start unless it gives one. */
    Expectation expect;
    struct Record *tests;
    int test_count;
} Record;

/* Reports every problem that it can find, and returns NULL if any is an error. */
const Record *record_load(Arena *arena, const char *path, Report *report);

/* The same from memory. Paths in it are relative to the folder of source->path. */
const Record *record_parse(Arena *arena, const Source *source, Report *report);

/* Finds the comments of a record that was read from a file, so that a save can keep them. False if memory
 * runs out. */
bool comments_find(Arena *arena, const Record *record, Comments *comments);

/* Writes YAML that record_parse reads back the same. It leaves out `tests`, and of `expect` it has only the
 * position, the result, the scores and the whole list of moves. */
void record_write(const Record *record, Text *out);
