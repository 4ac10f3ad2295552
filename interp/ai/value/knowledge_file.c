#include "ai/value/knowledge_file.h"

#include <math.h>
#include <stdlib.h>

static const char SIGNATURE[] = "parlor knowledge\n";

enum {
    FILE_VERSION = 1,
    SIGNATURE_BYTES = sizeof SIGNATURE - 1,
    CHECKSUM_BYTES = 8,
    MOST_HIDDEN_ENTRIES = 3700,
    MOST_LINEAR_ENTRIES = 5000,
    LINEAR_UNITS = 1024, /* to 1 */
    OUTPUT_UNITS = 4096,
    COARSE_STEP = 16, /* of an abridged file's bytes, which then compress to less than half */
    EXPONENT_BIAS = 100,
    LEAST_SCALE = EXPONENT_BIAS - 16,
    MOST_SCALE = EXPONENT_BIAS + 6,
};

/* ---- Writing. Numbers have their low byte first ---- */

static void put(Text *out, uint64_t value, int bytes) {
    for (int i = 0; i < bytes; i++) text_add_bytes(out, &(char){(char)(value >> 8 * i)}, 1);
}

static int rounded(float value, int most) {
    return value >= (float)most   ? most
           : value > (float)-most ? (int)(value + (value < 0 ? -0.5F : 0.5F))
                                  : -most;
}

/* The next power of two above a number, as a byte. */
static int exponent_code(float value, int least, int most) {
    int exponent = 0;
    (void)frexpf(value, &exponent);
    return value > 0 ? clamp_int(exponent + EXPONENT_BIAS, least, most) : least;
}

static float power_of_code(int code) {
    return ldexpf(1, code - EXPONENT_BIAS);
}

static void put_usage(Text *out, float usage) {
    put(out, usage > 0 ? (uint64_t)exponent_code(usage, 1, 2 * EXPONENT_BIAS) : 0, 1);
}

/* A parameter matters by how much it moves the output and how much it has been used. */
static float importance(const Parameters *parameters, int index, bool hidden) {
    float usage = parameters->usage[index].linear, size = parameters->weights.linear[index];
    if (usage == 0) return 0;
    if (!hidden) return usage * size * size;
    size = 0;
    for (int i = 0; i < HIDDEN; i++) {
        float effect = parameters->weights.hidden[index].units[i] * parameters->output.units[i];
        size += effect * effect;
    }
    return usage * size;
}

static int compare_descending(const void *first, const void *second) {
    float a = *(const float *)first, b = *(const float *)second;
    return (a < b) - (a > b);
}

/* No more than `most` parameters are more important than this. */
static float find_threshold(const Parameters *parameters, bool hidden, int most, float *scratch) {
    int count = 0;
    for (int i = 0; i < parameters->weights.count; i++)
        count += (scratch[count] = importance(parameters, i, hidden)) > 0;
    if (count <= most) return 0;
    qsort(scratch, (size_t)count, sizeof *scratch, compare_descending);
    return scratch[most];
}

static void put_hidden(Text *out, const Hidden *hidden, int step) {
    float largest = 0;
    for (int i = 0; i < HIDDEN; i++)
        largest = fabsf(hidden->units[i]) > largest ? fabsf(hidden->units[i]) : largest;
    int code = exponent_code(largest, LEAST_SCALE, MOST_SCALE);
    put(out, (uint64_t)code, 1);
    for (int i = 0; i < HIDDEN; i++) {
        int steps = rounded(hidden->units[i] / power_of_code(code) * INT8_MAX / (float)step, INT8_MAX);
        put(out, (uint64_t)clamp_int(steps * step, -INT8_MAX, INT8_MAX), 1);
    }
}

static void put_block(Text *out, const Parameters *parameters, const ParameterBlock *block,
                      const float thresholds[2], int step) {
    put(out, block->key, 8);
    put(out, (uint64_t)block->count, 3);
    for (int i = 0; i < block->count; i++) {
        int index = block->first + i;
        bool has_hidden = importance(parameters, index, true) > thresholds[1];
        if (!has_hidden && !(importance(parameters, index, false) > thresholds[0])) continue;
        put(out, (uint64_t)(i + 1) << 1 | has_hidden, 3);
        put(out, (uint64_t)rounded(parameters->weights.linear[index] * LINEAR_UNITS, INT16_MAX), 2);
        put_usage(out, parameters->usage[index].linear);
        put_usage(out, parameters->usage[index].hidden);
        if (has_hidden) put_hidden(out, &parameters->weights.hidden[index], step);
    }
    put(out, 0, 3);
}

_Static_assert(MOST_HIDDEN_ENTRIES *(8 + HIDDEN) + MOST_LINEAR_ENTRIES * 7 + MAX_FAMILIES * 14 + 1000 <
                   MAX_KNOWLEDGE_BYTES,
               "a file has a bounded size");

static void put_calibration(Text *out, const Calibration *calibration) {
    put(out, (uint64_t)rounded(calibration->stretch * OUTPUT_UNITS, INT16_MAX), 2);
    for (int side = 0; side < MAX_SIDES; side++)
        put(out, (uint64_t)rounded(calibration->biases[side] * OUTPUT_UNITS, INT16_MAX), 2);
}

void knowledge_encode(const KnowledgeHeader *header, const Parameters *parameters, double share, Text *out) {
    float *scratch = calloc((size_t)parameters->weights.count + 1, sizeof *scratch);
    out->failed |= !scratch;
    if (!scratch) return;
    float thresholds[] = {find_threshold(parameters, false, (int)(share * MOST_LINEAR_ENTRIES), scratch),
                          find_threshold(parameters, true, (int)(share * MOST_HIDDEN_ENTRIES), scratch)};
    free(scratch);
    text_add(out, SIGNATURE);
    put(out, FILE_VERSION, 2);
    put(out, header->fingerprint, 8);
    const int64_t amounts[] = {header->games, header->work, header->experience, header->games_seen,
                               header->positions_seen};
    for (size_t i = 0; i < sizeof amounts / sizeof *amounts; i++) put(out, (uint64_t)amounts[i], 7);
    put(out, header->doubts_evaluate, 1);
    put(out, header->strategy, 1);
    for (const TrialRecord *record = header->trials; record < header->trials + STRATEGY_COUNT; record++) {
        put(out, (uint64_t)record->games, 2);
        put(out, (uint64_t)record->wins, 2);
        put(out, (uint64_t)record->draws, 2);
    }
    put_calibration(out, &parameters->of_values);
    put_calibration(out, &parameters->of_priors);
    put(out, (uint64_t)rounded(parameters->gain * OUTPUT_UNITS, INT16_MAX), 2);
    put_usage(out, parameters->gain_usage);
    put_usage(out, parameters->output_usage);
    for (int i = 0; i < HIDDEN; i++)
        put(out, (uint64_t)rounded(parameters->output.units[i] * OUTPUT_UNITS, INT16_MAX), 2);
    for (int i = 0; i < parameters->block_count; i++)
        put_block(out, parameters, &parameters->blocks[i], thresholds, share < 1 ? COARSE_STEP : 1);
    if (!out->failed) put(out, hash_bytes(0, out->bytes, (size_t)out->length), CHECKSUM_BYTES);
}

/* ---- Reading. Whatever the bytes, every number that comes out is finite ---- */

typedef struct {
    const uint8_t *next, *end;
    bool overran;
} ByteReader;

static uint64_t take(ByteReader *reader, int bytes) {
    uint64_t value = 0;
    reader->overran |= reader->end - reader->next < bytes;
    for (int i = 0; !reader->overran && i < bytes; i++) value |= (uint64_t)*reader->next++ << 8 * i;
    return value;
}

static float take_usage(ByteReader *reader) {
    int code = (int)take(reader, 1);
    return code ? 0.75F * power_of_code(clamp_int(code, 1, 2 * EXPONENT_BIAS)) : 0;
}

static void take_hidden(ByteReader *reader, Hidden *hidden) {
    float unit = power_of_code(clamp_int((int)take(reader, 1), LEAST_SCALE, MOST_SCALE)) / INT8_MAX;
    for (int i = 0; i < HIDDEN; i++) hidden->units[i] = (float)(int8_t)take(reader, 1) * unit;
}

static Calibration take_calibration(ByteReader *reader) {
    Calibration calibration = {.stretch = (float)(int16_t)take(reader, 2) / OUTPUT_UNITS};
    for (int side = 0; side < MAX_SIDES; side++)
        calibration.biases[side] = (float)(int16_t)take(reader, 2) / OUTPUT_UNITS;
    return calibration;
}

static const ParameterBlock *find_block(const Parameters *parameters, uint64_t key, int count) {
    for (int i = 0; parameters && i < parameters->block_count; i++)
        if (parameters->blocks[i].key == key && parameters->blocks[i].count == count)
            return &parameters->blocks[i];
    return NULL;
}

static bool take_block(ByteReader *reader, Parameters *parameters) {
    uint64_t key = take(reader, 8);
    int count = (int)take(reader, 3);
    const ParameterBlock *block = find_block(parameters, key, count);
    for (int entry; (entry = (int)take(reader, 3));) {
        int number = entry >> 1;
        if (number < 1 || number > count) return false;
        float linear = (float)(int16_t)take(reader, 2) / LINEAR_UNITS;
        Usage usage = {.linear = take_usage(reader)};
        usage.hidden = take_usage(reader);
        Hidden hidden = {0};
        if (entry & 1) take_hidden(reader, &hidden);
        if (!block) continue;
        int index = block->first + number - 1;
        parameters->weights.linear[index] = linear;
        parameters->usage[index] = usage;
        if (entry & 1) parameters->weights.hidden[index] = hidden;
    }
    return !reader->overran;
}

uint64_t knowledge_checksum(const Text *bytes) {
    const uint8_t *end = (const uint8_t *)bytes->bytes + bytes->length;
    return take(&(ByteReader){end - CHECKSUM_BYTES, end, false}, CHECKSUM_BYTES);
}

const char *knowledge_decode(const Text *bytes, KnowledgeHeader *header, Parameters *parameters) {
    static const char DAMAGED[] = "it is damaged or cut short";
    if (bytes->length < SIGNATURE_BYTES || memcmp(bytes->bytes, SIGNATURE, SIGNATURE_BYTES) != 0)
        return "it is not a file of parlor's knowledge";
    if (bytes->length < SIGNATURE_BYTES + CHECKSUM_BYTES) return DAMAGED;
    const uint8_t *start = (const uint8_t *)bytes->bytes;
    ByteReader reader = {start + SIGNATURE_BYTES, start + bytes->length - CHECKSUM_BYTES, false};
    if (hash_bytes(0, start, (size_t)(reader.end - start)) != knowledge_checksum(bytes)) return DAMAGED;
    if (take(&reader, 2) != FILE_VERSION) return "it was made by another version of parlor";
    header->fingerprint = take(&reader, 8);
    int64_t *amounts[] = {&header->games, &header->work, &header->experience, &header->games_seen,
                          &header->positions_seen};
    for (size_t i = 0; i < sizeof amounts / sizeof *amounts; i++) *amounts[i] = (int64_t)take(&reader, 7);
    header->doubts_evaluate = take(&reader, 1);
    uint64_t strategy = take(&reader, 1);
    if (strategy >= STRATEGY_COUNT) return DAMAGED;
    header->strategy = (PlayStrategy)strategy;
    for (TrialRecord *record = header->trials; record < header->trials + STRATEGY_COUNT; record++) {
        record->games = (int)take(&reader, 2);
        record->wins = (int)take(&reader, 2);
        record->draws = (int)take(&reader, 2);
    }
    Calibration of_values = take_calibration(&reader), of_priors = take_calibration(&reader);
    float gain = (float)(int16_t)take(&reader, 2) / OUTPUT_UNITS, gain_usage = take_usage(&reader);
    float output_usage = take_usage(&reader);
    Hidden output;
    for (int i = 0; i < HIDDEN; i++) output.units[i] = (float)(int16_t)take(&reader, 2) / OUTPUT_UNITS;
    if (parameters) {
        parameters->of_values = of_values;
        parameters->of_priors = of_priors;
        parameters->gain = gain;
        parameters->gain_usage = gain_usage;
        parameters->output = output;
        parameters->output_usage = output_usage;
    }
    while (reader.next < reader.end)
        if (!take_block(&reader, parameters)) return DAMAGED;
    return reader.overran ? DAMAGED : NULL;
}
