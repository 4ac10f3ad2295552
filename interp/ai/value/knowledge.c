#include "ai/value/knowledge.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

const Features *knowledge_features(Game *game, Report *report) {
    const Features *features = features_of(game);
    if (!features) report_move(report, &game->faults);
    return features;
}

static const char *name_of_search(const Features *features, PlayStrategy strategy) {
    if (strategy == STRATEGY_PLAYOUTS) return "Monte Carlo";
    if (strategy == STRATEGY_UNAIDED) return "unaided";
    return features->suits_alpha_beta ? "alpha-beta" : "whole turns";
}

static void destroy(SharedKnowledge *shared) {
    Knowledge *knowledge = (Knowledge *)shared;
    text_free(&knowledge->bytes);
    network_free(&knowledge->network);
    free(knowledge->file);
    free(knowledge->relative);
    free(knowledge);
}

static bool unpack(Knowledge *knowledge, const Features *features) {
    const char *problem = knowledge_decode(&knowledge->bytes, &knowledge->header, NULL);
    assert(!problem);
    (void)problem;
    Parameters *parameters = parameters_new(features, knowledge->header.doubts_evaluate);
    bool has_room = parameters && network_init(&knowledge->network, features->row_count);
    if (has_room) {
        knowledge_decode(&knowledge->bytes, &knowledge->header, parameters);
        knowledge->calibration = parameters->of_values;
        /* A chance must rise with the value, even where too few games have said otherwise. */
        knowledge->calibration.stretch = fmaxf(knowledge->calibration.stretch, -0.8F);
        parameters_fold(parameters, &knowledge->network);
    }
    parameters_free(parameters);
    return has_room;
}

Knowledge *knowledge_of_bytes(Game *game, Text *bytes, Report *report) {
    const Features *features = knowledge_features(game, report);
    if (!features) return NULL;
    Knowledge *knowledge = bytes->failed ? NULL : calloc(1, sizeof *knowledge);
    if (knowledge) {
        knowledge->bytes = *bytes;
        *bytes = (Text){0};
    }
    if (!knowledge || !unpack(knowledge, features)) {
        if (knowledge) destroy(&knowledge->shared);
        report_out_of_memory(report);
        return NULL;
    }
    atomic_init(&knowledge->shared.references, 1);
    knowledge->shared.fingerprint = game->spec->fingerprint;
    knowledge->shared.destroy = destroy;
    knowledge->has_guide = features->has_guide;
    (void)snprintf(knowledge->id, sizeof knowledge->id, "%016" PRIx64, knowledge_checksum(&knowledge->bytes));
    const KnowledgeHeader *header = &knowledge->header;
    knowledge->info = (parlor_knowledge_info){.id = knowledge->id,
                                              .origin = header->work         ? PARLOR_LEARNED
                                                        : header->experience ? PARLOR_FROM_RELATIVE
                                                                             : PARLOR_FROM_RULES,
                                              .search = name_of_search(features, header->strategy),
                                              .games = header->games,
                                              .work = header->work};
    return knowledge;
}

Knowledge *knowledge_of_parameters(Game *game, const KnowledgeHeader *header, const Parameters *parameters,
                                   Report *report) {
    AUTO_TEXT bytes = {0};
    knowledge_encode(header, parameters, 1, &bytes);
    return knowledge_of_bytes(game, &bytes, report);
}

parlor_knowledge *parlor_knowledge_from_rules(parlor_match *match, parlor_report *report) {
    const Features *features = knowledge_features(match->game, report);
    Parameters *parameters = features ? parameters_new(features, false) : NULL;
    if (features && !parameters) report_out_of_memory(report);
    KnowledgeHeader header = {.fingerprint = match->spec->fingerprint,
                              .strategy = features ? first_strategy(features) : STRATEGY_PLAYOUTS};
    Knowledge *knowledge =
        parameters ? knowledge_of_parameters(match->game, &header, parameters, report) : NULL;
    parameters_free(parameters);
    return knowledge;
}

parlor_knowledge *parlor_knowledge_abridge(parlor_match *match, double share, parlor_report *report) {
    const Knowledge *whole = parlor_match_knowledge(match);
    if (!whole || !(share >= 0 && share <= 1)) {
        report_error(report, NOWHERE, "abridging needs a match with knowledge, and a share from 0 to 1");
        return NULL;
    }
    const Features *features = knowledge_features(match->game, report);
    Parameters *parameters = features ? parameters_new(features, whole->header.doubts_evaluate) : NULL;
    if (features && !parameters) report_out_of_memory(report);
    if (!parameters) return NULL;
    KnowledgeHeader header;
    knowledge_decode(&whole->bytes, &header, parameters);
    AUTO_TEXT bytes = {0};
    knowledge_encode(&header, parameters, share, &bytes);
    parameters_free(parameters);
    return knowledge_of_bytes(match->game, &bytes, report);
}

const char *parlor_knowledge_bytes(const parlor_knowledge *knowledge, size_t *length) {
    *length = (size_t)knowledge->bytes.length;
    return knowledge->bytes.bytes;
}

parlor_knowledge *parlor_knowledge_share(const parlor_knowledge *knowledge) {
    return (Knowledge *)shared_knowledge_retain((SharedKnowledge *)&knowledge->shared);
}

void parlor_knowledge_free(parlor_knowledge *knowledge) {
    if (knowledge) shared_knowledge_release(&knowledge->shared);
}

const parlor_knowledge_info *parlor_knowledge_describe(const parlor_knowledge *knowledge) {
    return &knowledge->info;
}

bool parlor_match_set_knowledge(parlor_match *match, const parlor_knowledge *knowledge) {
    if (knowledge && knowledge->shared.fingerprint != match->spec->fingerprint) return false;
    SharedKnowledge *old = match->knowledge;
    match->knowledge = knowledge ? &parlor_knowledge_share(knowledge)->shared : NULL;
    shared_knowledge_release(old);
    return true;
}

const parlor_knowledge *parlor_match_knowledge(const parlor_match *match) {
    return (const Knowledge *)match->knowledge;
}
