/* Knowledge is always made from the bytes of its file, so it plays the same before and after it is saved. */
#pragma once

#include "ai/value/knowledge_file.h"
#include "match/match.h"

typedef struct parlor_knowledge {
    SharedKnowledge shared; /* first, for the match that holds it */
    parlor_knowledge_info info;
    KnowledgeHeader header;
    Text bytes;
    Network network;
    Calibration calibration;
    bool has_guide; /* as the features have */
    char id[sizeof "0123456789abcdef"];
    char *file, *relative;
} Knowledge;

/* The game's features, or NULL with the reason in the report. */
const Features *knowledge_features(Game *game, Report *report);

/* Both return NULL after an error. The second takes sound bytes for the game's rules, and may empty `bytes`.
 */
Knowledge *knowledge_of_parameters(Game *game, const KnowledgeHeader *header, const Parameters *parameters,
                                   Report *report);
Knowledge *knowledge_of_bytes(Game *game, Text *bytes, Report *report);

static inline PlayStrategy first_strategy(const Features *features) {
    return features->has_guide ? STRATEGY_BALANCED : STRATEGY_PLAYOUTS;
}
