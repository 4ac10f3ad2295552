/* What one side believes of the truth: particles that agree with its view and with all that it has seen. They
 * are kept from one move to the next. */
#pragma once

#include "ai/secrets/evidence.h"

enum { MAX_PARTICLES = 96 };

/* A zeroed one is empty. It is for one set of rules. */
typedef struct {
    Particle *particles, *earlier; /* as they are now, and as they were before the latest moves */
    int count, earlier_count;
    Findings findings;
    int ply;
    uint64_t history; /* a hash of the view's moves that they have been through */
} Belief;

void belief_free(Belief *belief);

/* Brings it up to the view's present within the searcher's stage, but always leaves it some particle. False
 * only when memory runs out. */
bool belief_update(Belief *belief, Evidence *evidence);

/* A position that may be the truth, until the evidence is next used. Indexes go round the particles. */
const Particle *belief_sample(const Belief *belief, Evidence *evidence, int index);
