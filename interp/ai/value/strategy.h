/* The ways in which the computer can use its knowledge. A trial picks one for each game. */
#pragma once

/* The values are in files. */
typedef enum {
    STRATEGY_BALANCED, /* it searches by a value that is half learned and half prior */
    STRATEGY_PLAYOUTS, /* Monte Carlo search, guided by that value */
    STRATEGY_UNAIDED,  /* as if it had no knowledge, which is quicker where scores alone are a good guide */
    STRATEGY_BOLD,     /* it searches by the learned value alone */
    STRATEGY_WARY,     /* or mostly by the priors */
    STRATEGY_COUNT
} PlayStrategy;

/* A search tries so many positions that it finds wherever a learned value is wrong by chance. The priors are
 * smooth, so a mixture usually plays better than either. */
static inline float strategy_trust(PlayStrategy strategy) {
    return strategy == STRATEGY_BOLD ? 1 : strategy == STRATEGY_WARY ? 0.15F : 0.5F;
}
