#include "ai/value/parameters.h"

#include <stdlib.h>

enum { SPARSE_CELLS = 200 };

static int class_of(const Family *family, ClassLevel level, int owner, int cell) {
    return family->classes[level] ? family->classes[level][owner * family->cells + cell] : cell;
}

/* A family's block has the rows' own parameters, and then each kind of shared one. */
static int block_size(const Features *features, const Family *family) {
    return family_rows(features, family) + ((features->side_count + 1) * family->turns + 1) * family->cells;
}

static void write_recipes(const Features *features, const Family *family, int first, float weight,
                          RowRecipe *recipes) {
    int rows = family_rows(features, family), cells = family->cells, turns = family->turns;
    int by_owner = first + rows, fine = by_owner + features->side_count * turns * cells,
        coarse = fine + turns * cells;
    for (int run = 0; run < rows / cells; run++) {
        int turn = run % turns, role = run / turns, owner = role / features->relation_count;
        float sign = role_sign(features, role);
        for (int cell = 0; cell < cells; cell++)
            recipes[run * cells + cell] =
                (RowRecipe){first + run * cells + cell,
                            {by_owner + (owner * turns + turn) * cells + cell,
                             fine + turn * cells + class_of(family, FINE_CLASSES, owner, cell),
                             coarse + class_of(family, COARSE_CLASSES, owner, cell)},
                            sign,
                            sign * weight * family->priors[cell] / POINTS_A_LOGIT};
    }
}

static float weight_of_priors(const Features *features, int family, bool doubts_evaluate) {
    const float doubted = 0.1F;
    if (!features->has_evaluate) return 1;
    return doubts_evaluate ? (family ? 1 : doubted) : (float)!family;
}

Parameters *parameters_new(const Features *features, bool doubts_evaluate) {
    Parameters *parameters = calloc(1, sizeof *parameters);
    if (!parameters) return NULL;
    int count = 0;
    for (int i = 0; i < features->family_count; i++) {
        const Family *family = features->families[i];
        int size = block_size(features, family);
        parameters->blocks[i] =
            (ParameterBlock){.key = family->key,
                             .first = count,
                             .count = size,
                             .first_by_class = count + size - (family->turns + 1) * family->cells,
                             .is_sparse = family->cells > SPARSE_CELLS || family->classes[FINE_CLASSES],
                             .is_bias = family->cells == 1};
        count += parameters->blocks[i].count;
    }
    parameters->is_for_deep_evaluate =
        features->has_evaluate && features->suits_alpha_beta && !doubts_evaluate;
    parameters->block_count = features->family_count;
    parameters->row_count = features->row_count;
    parameters->usage = calloc((size_t)count + 1, sizeof *parameters->usage);
    parameters->recipes = calloc((size_t)features->row_count + 1, sizeof *parameters->recipes);
    if (!weights_init(&parameters->weights, count) || !parameters->usage || !parameters->recipes) {
        parameters_free(parameters);
        return NULL;
    }
    for (int i = 0; i < features->family_count; i++)
        write_recipes(features, features->families[i], parameters->blocks[i].first,
                      weight_of_priors(features, i, doubts_evaluate),
                      parameters->recipes + features->families[i]->first_row);
    return parameters;
}

void parameters_free(Parameters *parameters) {
    if (!parameters) return;
    weights_free(&parameters->weights);
    free(parameters->usage);
    free(parameters->recipes);
    free(parameters);
}

static USES_VECTORS void fold_row(const Parameters *parameters, int row, Weights *rows) {
    const RowRecipe *recipe = &parameters->recipes[row];
    const Hidden *hidden = parameters->weights.hidden;
    const float *linear = parameters->weights.linear;
    const int32_t *shared = recipe->shared;
    _Static_assert(SHARED_PARAMETERS == 3, "each is added below");
    for (int i = 0; i < HIDDEN_VECTORS; i++)
        rows->hidden[row].vectors[i] =
            hidden[recipe->own].vectors[i] +
            (hidden[shared[0]].vectors[i] + hidden[shared[1]].vectors[i] + hidden[shared[2]].vectors[i]) *
                recipe->sign;
    rows->linear[row] = recipe->prior * (1 + parameters->gain) + linear[recipe->own] +
                        (linear[shared[0]] + linear[shared[1]] + linear[shared[2]]) * recipe->sign;
}

void parameters_fold_row(const Parameters *parameters, int row, Weights *rows) {
    fold_row(parameters, row, rows);
}

void parameters_fold(const Parameters *parameters, Network *network) {
    network->output = parameters->output;
    for (int row = 0; row < parameters->row_count; row++) {
        const RowRecipe *recipe = &parameters->recipes[row];
        network->priors[row] = recipe->prior;
        bool is_used = parameters->usage[recipe->own].linear > 0;
        for (int i = 0; i < SHARED_PARAMETERS; i++)
            is_used |= parameters->usage[recipe->shared[i]].linear > 0;
        if (is_used)
            fold_row(parameters, row, &network->rows);
        else
            network->rows.linear[row] = recipe->prior * (1 + parameters->gain);
    }
}
