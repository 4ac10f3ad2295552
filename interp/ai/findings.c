#include "ai/findings.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_ENTRIES = 1 << 14, MOST_ENTRIES = 1 << 21 };

struct TableEntry {
    _Atomic uint64_t check; /* the key, exclusive-or `bits` */
    _Atomic uint64_t bits;
};

_Static_assert(sizeof(Finding) == sizeof(uint64_t), "a finding is written in one piece");

bool findings_reset(FindingTable *table, int64_t wanted) {
    size_t size = FEWEST_ENTRIES;
    while (size < MOST_ENTRIES && (int64_t)size < wanted) size *= 2;
    findings_free(table);
    *table = (FindingTable){calloc(size, sizeof *table->entries), size - 1};
    return table->entries != NULL;
}

void findings_free(FindingTable *table) {
    free(table->entries);
    *table = (FindingTable){0};
}

bool findings_get(const FindingTable *table, uint64_t key, Finding *finding) {
    struct TableEntry *entry = &table->entries[key & table->mask];
    uint64_t bits = atomic_load_explicit(&entry->bits, memory_order_relaxed);
    if ((atomic_load_explicit(&entry->check, memory_order_relaxed) ^ bits) != key) return false;
    memcpy(finding, &bits, sizeof bits);
    return true;
}

void findings_put(FindingTable *table, uint64_t key, Finding finding) {
    struct TableEntry *entry = &table->entries[key & table->mask];
    uint64_t bits = 0;
    memcpy(&bits, &finding, sizeof bits);
    atomic_store_explicit(&entry->check, key ^ bits, memory_order_relaxed);
    atomic_store_explicit(&entry->bits, bits, memory_order_relaxed);
}
