/* Finds a number by a string. A zeroed Table is empty; it borrows its keys and lives in an arena. */
#ifndef PARLOR_LOAD_TABLE_H
#define PARLOR_LOAD_TABLE_H

#include "base/arena.h"

enum { NOT_FOUND = -1 };

typedef struct {
    bool ignore_case;
    struct TableSlot *slots;
    int count, capacity;
} Table;

/* The key's number, or NOT_FOUND. */
int table_get(const Table *table, const char *key);

/* Adds or replaces. False when memory runs out. */
bool table_set(Table *table, Arena *arena, const char *key, int number);

/* Empties it, and keeps its room if that is small. */
void table_clear(Table *table);

#endif
