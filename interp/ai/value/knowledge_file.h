/* Knowledge as the bytes of a file, which docs/learning.md lays out. */
#pragma once

#include "ai/value/parameters.h"

enum { MAX_KNOWLEDGE_BYTES = 200 * 1000 };

/* The values are in files. */
typedef enum { SEARCH_ALPHA_BETA, SEARCH_TURNS, SEARCH_PLAYOUTS, SEARCH_BEST_FIRST, SEARCH_TYPES } SearchType;

/* How one search has done against the one that the rules suggest, in halves of a win. */
typedef struct {
    int games, halves;
} TrialRecord;

typedef struct {
    uint64_t fingerprint;
    int64_t games, work; /* under these rules */
    int64_t experience;  /* the work, with some of that for a relative */
    int64_t lessons_games, positions; /* likewise */
    int64_t trial_work;
    SearchType search;
    TrialRecord trials[SEARCH_TYPES];
} KnowledgeHeader;

/* It keeps the parameters that matter most, rounded, in fewer than MAX_KNOWLEDGE_BYTES. */
void knowledge_encode(const KnowledgeHeader *header, const Parameters *parameters, Text *out);

/* NULL if the bytes are sound, and otherwise what is wrong with them. `parameters` may be NULL, or else is
 * new; it gets each block that it has in common with the file. */
const char *knowledge_decode(const Text *bytes, KnowledgeHeader *header, Parameters *parameters);

/* Of sound bytes. */
uint64_t knowledge_checksum(const Text *bytes);
