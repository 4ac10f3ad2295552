/* The tables that only some runs have, the same in a terminal and on the page. */
#pragma once

#include "report/results.h"

typedef struct {
    const char *heading;
    parlor_topic first, last;
    const char *value, *count; /* the headings of those columns; `count` is NULL if there is none */
} Table;

/* It ends in one without a heading. */
extern const Table TABLES[];

/* Whether a figure has a row in the table. A variant has two of each table, one of the figures that are
 * `compared` with the base's and one of the rest. */
bool table_has(const Table *table, const Summary *run, const parlor_measure *measure, bool compared);
bool table_is_shown(const Table *table, const Summary *run, bool compared);
