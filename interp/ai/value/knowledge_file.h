/* Knowledge as the bytes of a file, which docs/learning.md lays out. */
#pragma once

#include "ai/value/parameters.h"
#include "ai/value/strategy.h"

enum { MAX_KNOWLEDGE_BYTES = 200 * 1000 };

/* How one strategy has done against the usual one. */
typedef struct {
    int games, wins, draws;
} TrialRecord;

typedef struct {
    uint64_t fingerprint;
    int64_t games, work; /* under these rules */

    /* With some of a relative's. They decide how far learning may stray from the priors. */
    int64_t experience, games_seen, positions_seen;

    bool doubts_evaluate; /* self-play by it did not end */
    PlayStrategy strategy;
    TrialRecord trials[STRATEGY_COUNT];
} KnowledgeHeader;

/* It keeps the parameters that matter most, rounded, in fewer than MAX_KNOWLEDGE_BYTES. With a `share` below
 * 1 it keeps only that share of as many, and rounds them more. */
void knowledge_encode(const KnowledgeHeader *header, const Parameters *parameters, double share, Text *out);

/* NULL if the bytes are sound, and otherwise what is wrong with them. `parameters` may be NULL, or else is
 * new; it gets each block that it has in common with the file. */
const char *knowledge_decode(const Text *bytes, KnowledgeHeader *header, Parameters *parameters);

/* Of sound bytes. */
uint64_t knowledge_checksum(const Text *bytes);
