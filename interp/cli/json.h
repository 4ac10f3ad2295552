/* What the commands' --json forms share. */
#ifndef PARLOR_CLI_JSON_H
#define PARLOR_CLI_JSON_H

#include <jansson.h>

#include "parlor.h"
#include "stream.h"

/* Prints a value on one line, and releases it. NULL means that memory ran out. */
void print_json(const Stream *out, json_t *value);

/* Takes over the item. */
void append_json(json_t *array, json_t *item);

/* An array from one of parlor.h's lists with ", " between the names. */
json_t *names_as_json(const char *names);

json_t *game_as_json(const parlor_game_info *game);

#endif
