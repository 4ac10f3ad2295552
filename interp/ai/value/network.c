#include "ai/value/network.h"

#include <math.h>
#include <stdlib.h>

enum { CACHE_LINE = 64 };

bool weights_init(Weights *weights, int count) {
    /* calloc leaves the pages of rows that are never used untouched. */
    char *memory = calloc(1, (size_t)count * (sizeof(Hidden) + sizeof(float)) + CACHE_LINE);
    *weights = (Weights){.count = count, .memory = memory};
    if (!memory) return false;
    weights->hidden = (Hidden *)(memory + (CACHE_LINE - (uintptr_t)memory % CACHE_LINE) % CACHE_LINE);
    weights->linear = (float *)(weights->hidden + count);
    return true;
}

void weights_free(Weights *weights) {
    free(weights->memory);
    *weights = (Weights){0};
}

bool network_init(Network *network, int row_count) {
    *network = (Network){.priors = calloc((size_t)row_count + 1, sizeof *network->priors)};
    return weights_init(&network->rows, row_count) && network->priors;
}

void network_free(Network *network) {
    weights_free(&network->rows);
    free(network->priors);
}

static USES_VECTORS float forward(const Network *network, const Input *inputs, int count, Hidden *sums) {
    Vector a = {0}, b = {0}, c = {0}, d = {0};
    float linear = 0;
    _Static_assert(HIDDEN_VECTORS == 4, "the sums are kept in four registers");
    for (const Input *input = inputs; input < inputs + count; input++) {
        const Vector *row = network->rows.hidden[input->row].vectors;
        float value = input->value;
        a += row[0] * value;
        b += row[1] * value;
        c += row[2] * value;
        d += row[3] * value;
        linear += network->rows.linear[input->row] * value;
    }
    *sums = (Hidden){{a, b, c, d}};
    Hidden terms;
    for (int i = 0; i < HIDDEN; i++) {
        float sum = sums->units[i], leaked = sum * LEAK;
        terms.units[i] = (sum > leaked ? sum : leaked) * network->output.units[i];
    }
    Vector total = (terms.vectors[0] + terms.vectors[1]) + (terms.vectors[2] + terms.vectors[3]);
    return linear + (((total[0] + total[1]) + (total[2] + total[3])) +
                     ((total[4] + total[5]) + (total[6] + total[7])));
}

float network_forward(const Network *network, const Input *inputs, int count, Hidden *sums) {
    return forward(network, inputs, count, sums);
}

bool network_judge(const Network *network, float trust, const Features *features, const Position *pos,
                   int side, float *logit) {
    Inputs inputs;
    Hidden sums;
    if (!features_read(features, pos, side, &inputs)) return false;
    float learned = trust > 0 ? forward(network, inputs.items, inputs.count, &sums) : 0, prior = 0;
    for (int i = 0; trust < 1 && i < inputs.count; i++)
        prior += network->priors[inputs.items[i].row] * inputs.items[i].value;
    *logit = trust * learned + (1 - trust) * prior;
    return true;
}

float chance_of_logit(float logit, int team_count) {
    enum { SQUARINGS = 6, FARTHEST = 20 };
    double x = -(double)(logit > FARTHEST    ? FARTHEST
                         : logit > -FARTHEST ? logit
                                             : -FARTHEST) /
               (1 << SQUARINGS);
    double odds_against = 1 + x * (1 + x * (1.0 / 2 + x * (1.0 / 6)));
    for (int i = 0; i < SQUARINGS; i++) odds_against *= odds_against;
    return (float)(1 / (1 + odds_against * (team_count > 1 ? team_count - 1 : 1)));
}

float logit_of_chance(float chance, int team_count) {
    const float least = 0.001F;
    chance = fminf(fmaxf(chance, least), 1 - least);
    return logf(chance / (1 - chance) * (float)(team_count > 1 ? team_count - 1 : 1));
}
