#include "ai/learn/trainer.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_SEGMENTS = 8192,
    MOST_INPUTS = 4 * 1000 * 1000,
    BATCH_SEGMENTS = 8,
    MOST_REPLAYS = 12,      /* of a segment, on average */
    FIRST_POSITIONS = 1000, /* that the pull supposes before any have been seen */
    WORK_AN_INPUT = 9,
    WORK_A_POSITION = 160,
    WORK_A_ROW = 120,
};

static const float LAMBDA = 0.75F;
static const float DISCOUNT = 0.998F; /* towards an even game, so that the leader presses on */

/* AdaGrad's. Damping keeps the first steps small, and fading keeps the last from shrinking to nothing. */
static const float LINEAR_RATE = 0.02F, HIDDEN_RATE = 0.03F, OUTPUT_RATE = 0.03F, GAIN_RATE = 0.1F;
static const float LINEAR_DAMPING = 0.3F, HIDDEN_DAMPING = 0.003F, FADING = 0.9998F;
static const float FIRST_WEIGHT = 0.02F, FIRST_OUTPUT = 0.05F;

/* A few hundred results cannot settle thousands of weights, so two things hold them back until there are
 * more. Each weight is pulled towards 0 by how large it is expected to be, which is its spread. And each step
 * of a return takes a share from the priors, whose changes say much more than one result a game does. */
static const float PULL = 1500, HIDDEN_PULL = 0.005F;
static const float SPARSE_SPREAD = 0.04F, DENSE_SPREAD = 0.15F, OWN_SHARE = 0.5F;
static const float ANCHORING = 0.1F, GAMES_TO_HALVE_ANCHORING = 300;

/* For a deep search, an author's `evaluate` knows more than self-play one move deep can show, so it anchors
 * for longer. Priors
 * anchor only as far as they foretell results, and fully once a logit of theirs is worth this much. */
static const float EVALUATE_ANCHORING = 0.3F, GAMES_TO_HALVE_EVALUATE = 5000, CREDIBLE = 0.2F;
static const float CALIBRATION_RATE = 2, CALIBRATION_LAMBDA = 0.95F;

/* Self-play is too weak to win many won games, so a draw counts partly as the priors would judge it. */
static const float ADJUDICATION = 0.5F;

/* Gradients for the few rows or parameters that one batch touches. */
typedef struct {
    Weights sums;
    int *touched, count;
    bool *is_touched;
} Gradients;

struct Trainer {
    Parameters *parameters;
    Network network; /* only the rows of the present batch are up to date */
    Gradients by_row, by_parameter;
    Hidden output_gradient;
    float gain_gradient;
    int team_count;
    Random random;
    float *stiffness;  /* by parameter: 1 over the variance that it is expected to have */
    int *last_batches; /* by parameter: when it was last pulled back */
    int batch;
    float pull, anchoring, calibration_step, value_square, prior_square;

    Segment segments[MOST_SEGMENTS]; /* a ring */
    int oldest, count, input_count;
    int64_t replays_left;
};

static bool gradients_init(Gradients *gradients, int count) {
    gradients->touched = calloc((size_t)count + 1, sizeof *gradients->touched);
    gradients->is_touched = calloc((size_t)count + 1, sizeof *gradients->is_touched);
    return weights_init(&gradients->sums, count) && gradients->touched && gradients->is_touched;
}

static void gradients_free(Gradients *gradients) {
    weights_free(&gradients->sums);
    free(gradients->touched);
    free(gradients->is_touched);
}

/* Returns whether this is the first time in the batch, and then starts the sums. */
static inline bool touch(Gradients *gradients, int index) {
    if (gradients->is_touched[index]) return false;
    gradients->is_touched[index] = true;
    gradients->touched[gradients->count++] = index;
    gradients->sums.hidden[index] = (Hidden){0};
    gradients->sums.linear[index] = 0;
    return true;
}

static void randomise(Hidden *hidden, float size, Random *random) {
    enum { STEPS = 1 << 16 };
    for (int i = 0; i < HIDDEN; i++)
        hidden->units[i] = size * (float)((int)random_below(random, 2 * STEPS + 1) - STEPS) / STEPS;
}

static void set_stiffness(Trainer *trainer, const ParameterBlock *block) {
    for (int index = block->first; index < block->first + block->count; index++) {
        float spread = (block->is_sparse ? SPARSE_SPREAD : DENSE_SPREAD) *
                       (index < block->first_by_class ? OWN_SHARE : 1);
        trainer->stiffness[index] = block->is_bias ? 1 : 1 / (spread * spread);
    }
}

Trainer *trainer_new(Parameters *parameters, int team_count, uint64_t seed) {
    Trainer *trainer = calloc(1, sizeof *trainer);
    if (!trainer) return NULL;
    trainer->parameters = parameters;
    trainer->team_count = team_count;
    trainer->value_square = trainer->prior_square = 1;
    trainer->random = random_stream(seed, 0);
    trainer->stiffness = calloc((size_t)parameters->weights.count + 1, sizeof *trainer->stiffness);
    trainer->last_batches = calloc((size_t)parameters->weights.count + 1, sizeof *trainer->last_batches);
    for (int i = 0; trainer->stiffness && i < parameters->block_count; i++)
        set_stiffness(trainer, &parameters->blocks[i]);
    if (trainer->stiffness && trainer->last_batches &&
        weights_init(&trainer->network.rows, parameters->row_count) &&
        gradients_init(&trainer->by_row, parameters->row_count) &&
        gradients_init(&trainer->by_parameter, parameters->weights.count))
        return trainer;
    trainer_free(trainer);
    return NULL;
}

static void forget_oldest(Trainer *trainer) {
    Segment *oldest = &trainer->segments[trainer->oldest];
    trainer->input_count -= segment_size(oldest);
    free(oldest->inputs);
    trainer->oldest = (trainer->oldest + 1) % MOST_SEGMENTS;
    trainer->count--;
}

void trainer_free(Trainer *trainer) {
    if (!trainer) return;
    while (trainer->count) forget_oldest(trainer);
    weights_free(&trainer->network.rows);
    gradients_free(&trainer->by_row);
    gradients_free(&trainer->by_parameter);
    free(trainer->stiffness);
    free(trainer->last_batches);
    free(trainer);
}

void trainer_add(Trainer *trainer, Segment *segment) {
    while (trainer->count == MOST_SEGMENTS || trainer->input_count > MOST_INPUTS) forget_oldest(trainer);
    for (int at = 0, i = 0; at < segment->length; at++) {
        float logit = 0;
        for (; i < segment->ends[at]; i++)
            logit += trainer->parameters->recipes[segment->inputs[i].row].prior * segment->inputs[i].value;
        segment->priors[at] = logit;
    }
    trainer->segments[(trainer->oldest + trainer->count++) % MOST_SEGMENTS] = *segment;
    trainer->input_count += segment_size(segment);
    trainer->replays_left += MOST_REPLAYS;
    *segment = (Segment){0};
}

/* `error` is the derivative of the cross-entropy by the logit. */
static USES_VECTORS void backpropagate(Trainer *trainer, const Input *inputs, int count, const Hidden *sums,
                                       float error) {
    Hidden errors;
    for (int i = 0; i < HIDDEN; i++) {
        float slope = sums->units[i] > 0 ? error : error * LEAK;
        errors.units[i] = slope * trainer->network.output.units[i];
        trainer->output_gradient.units[i] += slope * sums->units[i];
    }
    Weights *gradients = &trainer->by_row.sums;
    for (const Input *input = inputs; input < inputs + count; input++) {
        Vector *row = gradients->hidden[input->row].vectors;
        float value = input->value;
        for (int i = 0; i < HIDDEN_VECTORS; i++) row[i] += errors.vectors[i] * value;
        gradients->linear[input->row] += error * value;
    }
}

/* One step of TD(lambda) on a calibration, towards real results alone. `mean_square` follows the size of the
 * logits, so that small ones are stretched as quickly as large ones. */
static void calibrate(const Trainer *trainer, const Segment *segment, const float *logits,
                      Calibration *calibration, float *mean_square) {
    const float widest = 4, smoothing = 0.002F, least_square = 0.02F;
    float target = segment->result, stretch = 0, bias = 0;
    for (int at = segment->length - 1; at >= 0; at--) {
        float chance = calibrated_chance(calibration, logits[at], segment->side, trainer->team_count);
        float logit = logits[at] > widest ? widest : logits[at] > -widest ? logits[at] : -widest;
        if (at == segment->length - 1 && !segment->is_final) target = chance;
        stretch += (target - chance) * logit;
        bias += target - chance;
        target = chance + CALIBRATION_LAMBDA * (target - chance);
        *mean_square += smoothing * (logit * logit + least_square - *mean_square);
    }
    calibration->stretch += trainer->calibration_step * stretch / *mean_square;
    calibration->biases[segment->side] += trainer->calibration_step * bias;
}

static float anchoring_for(const Parameters *parameters, int64_t games) {
    float credit = (1 + parameters->of_priors.stretch) / CREDIBLE;
    float anchoring = parameters->is_for_deep_evaluate
                          ? EVALUATE_ANCHORING / (1 + (float)games / GAMES_TO_HALVE_EVALUATE)
                          : ANCHORING / (1 + (float)games / GAMES_TO_HALVE_ANCHORING);
    return anchoring * (credit > 1 ? 1 : credit > 0 ? credit : 0);
}

static void replay(Trainer *trainer, const Segment *segment) {
    for (int i = 0; i < segment_size(segment); i++)
        if (touch(&trainer->by_row, (int)segment->inputs[i].row))
            parameters_fold_row(trainer->parameters, (int)segment->inputs[i].row, &trainer->network.rows);
    float even = even_chance(trainer->team_count), target = segment->result;
    if (segment->is_drawn)
        target += ADJUDICATION *
                  (chance_of_logit(segment->priors[segment->length - 1], trainer->team_count) - target);
    float logits[SEGMENT_LENGTH];
    for (int at = segment->length - 1; at >= 0; at--) {
        int first = at ? segment->ends[at - 1] : 0, count = segment->ends[at] - first;
        Hidden sums;
        logits[at] = network_forward(&trainer->network, segment->inputs + first, count, &sums);
        float value = chance_of_logit(logits[at], trainer->team_count);
        target += trainer->anchoring * (chance_of_logit(segment->priors[at], trainer->team_count) - target);
        if (segment->explored[at] || (at == segment->length - 1 && !segment->is_final))
            target = value;
        else
            backpropagate(trainer, segment->inputs + first, count, &sums, value - target);
        trainer->gain_gradient += (value - target) * segment->priors[at];
        target = even + DISCOUNT * (value + LAMBDA * (target - value) - even);
    }
    calibrate(trainer, segment, logits, &trainer->parameters->of_values, &trainer->value_square);
    calibrate(trainer, segment, segment->priors, &trainer->parameters->of_priors, &trainer->prior_square);
}

static inline float mean_square(const Hidden *hidden) {
    Vector sum = {0};
    for (int i = 0; i < HIDDEN_VECTORS; i++) sum += hidden->vectors[i] * hidden->vectors[i];
    return (((sum[0] + sum[1]) + (sum[2] + sum[3])) + ((sum[4] + sum[5]) + (sum[6] + sum[7]))) / HIDDEN;
}

/* One step of AdaGrad, with one size of step for all of a parameter's hidden weights. */
static inline void descend(Trainer *trainer, int index) {
    const float tiny = 1e-9F;
    Parameters *parameters = trainer->parameters;
    Usage *usage = &parameters->usage[index];
    Hidden *hidden = &parameters->weights.hidden[index];
    const Hidden *gradient = &trainer->by_parameter.sums.hidden[index];
    float linear = trainer->by_parameter.sums.linear[index];
    if (usage->hidden == 0) randomise(hidden, FIRST_WEIGHT, &trainer->random);
    usage->linear = usage->linear * FADING + linear * linear + tiny;
    usage->hidden = usage->hidden * FADING + mean_square(gradient) + tiny;
    float pull =
        trainer->pull * trainer->stiffness[index] * (float)(trainer->batch - trainer->last_batches[index]);
    trainer->last_batches[index] = trainer->batch;
    float step = LINEAR_RATE / sqrtf(usage->linear + LINEAR_DAMPING);
    parameters->weights.linear[index] =
        (parameters->weights.linear[index] - step * linear) / (1 + step * pull);
    step = HIDDEN_RATE / sqrtf(usage->hidden + HIDDEN_DAMPING);
    float kept = 1 / (1 + step * pull * HIDDEN_PULL);
    for (int i = 0; i < HIDDEN_VECTORS; i++)
        hidden->vectors[i] = (hidden->vectors[i] - gradient->vectors[i] * step) * kept;
}

static USES_VECTORS void apply_gradients(Trainer *trainer) {
    Parameters *parameters = trainer->parameters;
    Gradients *rows = &trainer->by_row, *all = &trainer->by_parameter;
    for (int i = 0; i < rows->count; i++) {
        int row = rows->touched[i];
        const RowRecipe *recipe = &parameters->recipes[row];
        rows->is_touched[row] = false;
        for (int part = 0; part <= SHARED_PARAMETERS; part++) {
            int index = part ? recipe->shared[part - 1] : recipe->own;
            float sign = part ? recipe->sign : 1;
            touch(all, index);
            for (int j = 0; j < HIDDEN_VECTORS; j++)
                all->sums.hidden[index].vectors[j] += rows->sums.hidden[row].vectors[j] * sign;
            all->sums.linear[index] += rows->sums.linear[row] * sign;
        }
    }
    for (int i = 0; i < all->count; i++) {
        all->is_touched[all->touched[i]] = false;
        descend(trainer, all->touched[i]);
    }
    rows->count = all->count = 0;
    parameters->gain_usage =
        parameters->gain_usage * FADING + trainer->gain_gradient * trainer->gain_gradient;
    parameters->gain -= GAIN_RATE * trainer->gain_gradient / sqrtf(parameters->gain_usage + 1);
    trainer->gain_gradient = 0;
    parameters->output_usage = parameters->output_usage * FADING + mean_square(&trainer->output_gradient);
    float step = OUTPUT_RATE / sqrtf(parameters->output_usage + LINEAR_DAMPING);
    for (int i = 0; i < HIDDEN_VECTORS; i++)
        parameters->output.vectors[i] -= trainer->output_gradient.vectors[i] * step;
}

/* The newer of two, so that recent play counts for more. */
static const Segment *pick_segment(Trainer *trainer) {
    uint64_t one = random_below(&trainer->random, (uint64_t)trainer->count);
    uint64_t other = random_below(&trainer->random, (uint64_t)trainer->count);
    return &trainer->segments[((uint64_t)trainer->oldest + (one > other ? one : other)) % MOST_SEGMENTS];
}

int64_t trainer_run(Trainer *trainer, int64_t work, int64_t games, int64_t positions) {
    trainer->pull = PULL / (float)(positions + FIRST_POSITIONS);
    trainer->calibration_step = CALIBRATION_RATE / (float)(positions + FIRST_POSITIONS);
    trainer->anchoring = anchoring_for(trainer->parameters, games);
    Parameters *parameters = trainer->parameters;
    int64_t done = 0;
    for (; done < work && trainer->replays_left >= BATCH_SEGMENTS; trainer->replays_left -= BATCH_SEGMENTS) {
        if (parameters->output_usage == 0) {
            randomise(&parameters->output, FIRST_OUTPUT, &trainer->random);
            parameters->output_usage = LINEAR_DAMPING;
        }
        trainer->batch++;
        trainer->network.output = parameters->output;
        trainer->output_gradient = (Hidden){0};
        for (int i = 0; i < BATCH_SEGMENTS; i++) {
            const Segment *segment = pick_segment(trainer);
            replay(trainer, segment);
            done += WORK_AN_INPUT * segment_size(segment) + WORK_A_POSITION * segment->length;
        }
        done += (int64_t)WORK_A_ROW * trainer->by_row.count;
        apply_gradients(trainer);
    }
    return done;
}
