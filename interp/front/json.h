/* The JSON that commands, the engine and the server share. */
#pragma once

#include "base/json.h"
#include "memory.h"
#include "parlor.h"

/* Both take over the item. */
void append_json(json_t *array, json_t *item);
void put_json(json_t *object, const char *key, json_t *item);

json_t *strings_as_json(const Strings *strings);

/* An array from one of parlor.h's lists with ", " between the names. */
json_t *names_as_json(const char *names);

json_t *game_as_json(const parlor_game_info *game);
json_t *catalog_as_json(const parlor_catalog *catalog);

/* Adds the keys of `more`, which it takes over, and returns `object`. */
json_t *merged(json_t *object, json_t *more);

/* JSON from the library, which it frees. NULL stays NULL. */
json_t *parsed(char *text);

json_t *rules_as_json(const parlor_match *match);
json_t *options_as_json(const parlor_match *match);

/* The ids of the sides whose bits are set. */
json_t *sides_as_json(const parlor_match *match, unsigned sides);

/* Those of `scores`, `places`, `out` and `timers` that are not empty. */
json_t *standings_as_json(const parlor_match *match);

/* `ply`, `turn`, `legal`, `result` and the standings. */
json_t *state_as_json(const parlor_match *match);
json_t *result_as_json(const parlor_match *match);
json_t *move_as_json(const parlor_match *match, int index);
json_t *refusal_as_json(const parlor_refusal *refusal);

const char *severity_name(parlor_severity severity);
json_t *diagnostic_as_json(const parlor_diagnostic *diagnostic);
json_t *report_as_json(const parlor_report *report);

/* The message of a report's first error. */
const char *first_error(const parlor_report *report);

/* An object of options as OPTION=VALUE, and an array of strings. NULL adds none; any other type is false. */
bool settings_from_json(json_t *options, Strings *settings);
bool strings_from_json(const json_t *array, Strings *strings);
