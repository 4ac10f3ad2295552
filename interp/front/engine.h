/* Answers another program's commands, a line of JSON each. docs/embedding.md lists them. */
#pragma once

#include "knowledge.h"

enum { LONGEST_COMMAND = 8 * 1024 * 1024 };

typedef struct {
    parlor_match *match;  /* NULL before the first `new` */
    parlor_effort effort; /* for a hint that names none */
    int64_t most_nodes;   /* caps every hint, unless it is 0 */
    KnowledgeSource knowledge;
    bool has_quit;

    /* In a game with secrets each side has its own, so that none remembers what another has seen. */
    parlor_player *players[PARLOR_MAX_SIDES];
    parlor_effort player_efforts[PARLOR_MAX_SIDES];
    parlor_listener *listener; /* hears what the games of `new` print; may be NULL */
    void *listener_owner;
} Engine;

/* Never NULL. A command that fails changes nothing. */
json_t *engine_answer(Engine *engine, const char *line, size_t length);
void engine_close(Engine *engine);
