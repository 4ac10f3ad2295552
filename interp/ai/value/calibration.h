/* Turns a logit into an honest chance. A value that is held near the priors ranks positions well, but is only
 * as sure of itself as they are. */
#pragma once

#include "ai/value/network.h"

/* Zeroed, it changes nothing. */
typedef struct {
    float stretch; /* the logit is multiplied by 1 plus this */
    float biases[MAX_SIDES];
} Calibration;

static inline float calibrated_chance(const Calibration *calibration, float logit, int side, int team_count) {
    return chance_of_logit(logit * (1 + calibration->stretch) + calibration->biases[side], team_count);
}
