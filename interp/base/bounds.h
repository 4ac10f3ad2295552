/* Every limit that a file can run into. docs/limits.md lists them; each is refused by name. */
#pragma once

enum {
    FORMAT_VERSION = 1,

    MAX_SPOTS = 4096,
    MAX_PIECES = 1024,
    MAX_SIDES = 8,
    MAX_KINDS = 128,
    MAX_KINDS_IN_VIEW = MAX_KINDS + 2, /* with the two unknown ones */
    MAX_NAME_LENGTH = 40,

    MAX_RULES = 250,
    MAX_PHASES = 32,
    MAX_EVENTS = 64,
    MAX_VARIABLES = 64,
    MAX_MARKS = 64,
    MAX_HIDE_RULES = 32,
    MAX_FAILED_TRIES = 4096, /* in one turn */
    MAX_CHOICES = 250,
    MAX_DICE = 8,
    MAX_DIE_FACES = 30,
    MAX_LEGS = 20,
    MAX_CONTINUATIONS = 16,
    MAX_TRACKS = 64,
    MAX_SET_DEPTH = 200,
    MAX_SET_PARTS = 20000,

    MAX_MOVES = 65536,
    MAX_RECORD_MOVES = 100000,
    MAX_LOOKAHEAD = 48,
    MAX_EVENT_DEPTH = 16,
    MAX_STACK_BYTES = 2 * 1024 * 1024,
    MAX_EMPTY_TURNS = 64,
    MAX_IDLE_MOVES = 2000, /* of throws and skips in a row, before a game counts as stalled */
    MAX_WORK = 50 * 1000 * 1000,
    MAX_LIBRARY_WORK = 200 * 1000 * 1000,

    MAX_EXTENDS_DEPTH = 16,
    MAX_FILE_BYTES = 4 * 1024 * 1024,
    MAX_YAML_DEPTH = 32,
    MAX_TABLE_KEYS = 65536,
    MAX_LUA_BYTES = 64 * 1024 * 1024,
};
