/* The value network: one layer of leaky ReLU units beside a linear part, over sparse inputs. Its output is a
 * logit for the side that is judging, and 0 is an even game.
 *
 * The arithmetic has one order and uses no library function, so every machine gets the same bits. */
#pragma once

#include "ai/features/features.h"

enum { LANES = 8, HIDDEN_VECTORS = 4, HIDDEN = LANES * HIDDEN_VECTORS };

typedef float Vector __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));

typedef union {
    Vector vectors[HIDDEN_VECTORS];
    float units[HIDDEN];
} Hidden;

#define LEAK 0.125F

/* Rows of weights. */
typedef struct {
    Hidden *hidden;
    float *linear;
    int count;
    void *memory;
} Weights;

/* All zero. False when memory runs out; free it either way. */
bool weights_init(Weights *weights, int count);
void weights_free(Weights *weights);

typedef struct {
    Weights rows;  /* one for each row of the features */
    float *priors; /* by row */
    Hidden output;
} Network;

/* All zero. False when memory runs out; free it either way. */
bool network_init(Network *network, int row_count);
void network_free(Network *network);

/* Also writes the sums that enter the hidden units. */
float network_forward(const Network *network, const Input *inputs, int count, Hidden *sums);

/* `trust` is the share of the logit that comes from what has been learned, and the rest is the priors'. False
 * after a fault. */
bool network_judge(const Network *network, float trust, const Features *features, const Position *pos,
                   int side, float *logit);

/* A team's chance, which is 1 over the number of teams at a logit of 0. Alone, it is a half there. */
float chance_of_logit(float logit, int team_count);

/* The inverse, which is only for showing, since it may differ by a bit between machines. */
float logit_of_chance(float chance, int team_count);

static inline float even_chance(int team_count) {
    return 1 / (float)(team_count > 1 ? team_count : 2);
}

/* What a result is worth to a side, as a chance. */
static inline float chance_of_result(uint8_t winners, int side, int team_count) {
    return winners ? (float)(winners >> side & 1) : team_count > 1 ? even_chance(team_count) : 0;
}
