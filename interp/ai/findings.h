/* What searches have found out about positions. Its size is fixed, so a new entry may replace any other.
 * Threads share it without locks: an entry that two of them have torn matches no key. */
#ifndef PARLOR_AI_FINDINGS_H
#define PARLOR_AI_FINDINGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { BOUND_EXACT, BOUND_LOWER, BOUND_UPPER } Bound;

typedef struct {
    int32_t score;
    uint16_t move; /* the best one's place in the position's list */
    uint8_t depth;
    uint8_t bound;
} Finding;

typedef struct {
    struct TableEntry *entries;
    size_t mask;
} FindingTable;

/* Replaces the table with an empty one of about `wanted` entries. False when memory runs out. */
bool findings_reset(FindingTable *table, int64_t wanted);
void findings_free(FindingTable *table);

bool findings_get(const FindingTable *table, uint64_t key, Finding *finding);
void findings_put(FindingTable *table, uint64_t key, Finding finding);

#endif
