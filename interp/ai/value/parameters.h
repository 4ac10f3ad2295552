/* What learning changes. A row of the network is its prior, plus a parameter of its own, plus three that it
 * shares with similar rows: with those of the same owner and cell whoever judges, and with those of its two
 * classes whoever owns them. The shared ones count against the owner's enemies. */
#pragma once

#include "ai/value/calibration.h"

enum { SHARED_PARAMETERS = 1 + CLASS_LEVELS };

typedef struct {
    int32_t own, shared[SHARED_PARAMETERS];
    float sign, prior;
} RowRecipe;

/* The sums of a parameter's squared gradients, by which its steps shrink. Both are 0 until it is first used.
 */
typedef struct {
    float linear, hidden;
} Usage;

typedef struct {
    uint64_t key;
    int first, count;
    int first_by_class; /* from here on its parameters are those of classes */
    bool is_sparse;     /* it has a cell for each spot, or the like */
    bool is_bias;       /* it has a single cell */
} ParameterBlock;

typedef struct {
    Weights weights;
    Usage *usage;
    Hidden output;
    float output_usage;
    float gain, gain_usage; /* every prior is multiplied by 1 plus the gain */
    Calibration of_values, of_priors;
    bool is_for_deep_evaluate; /* its only prior is an `evaluate` that alpha-beta will use */
    RowRecipe *recipes;        /* by row */
    int row_count;
    ParameterBlock blocks[MAX_FAMILIES]; /* one for each family */
    int block_count;
} Parameters;

/* All zero, which gives the priors. An author's `evaluate` knows better than guesses from the rules, so it is
 * the only prior unless it is doubted. NULL when memory runs out. */
Parameters *parameters_new(const Features *features, bool doubts_evaluate);
void parameters_free(Parameters *parameters);

/* Works out one row of a network, or all of it. */
void parameters_fold_row(const Parameters *parameters, int row, Weights *rows);
void parameters_fold(const Parameters *parameters, Network *network);
