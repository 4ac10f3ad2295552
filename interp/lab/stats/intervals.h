/* Estimates with 95% intervals, and how far apart two of them are. */
#pragma once

#include "parlor.h"

/* The chance of calling any of a family of differences real by luck. */
#define RISK 0.05

/* Games that are alike by design, such as those with the players seated one way. */
typedef struct {
    double count, games;
} Stratum;

/* Estimates a share whose games fall into strata, between which it may differ without that being noise. */
parlor_estimate estimate_stratified_share(double count, double games, const Stratum *strata,
                                          int stratum_count);

/* A mean share of a game, where a draw is worth a part of one. */
parlor_estimate estimate_score(double sum, double squares, double games);

/* Student's interval, for what cannot be negative. */
parlor_estimate estimate_mean(double mean, double variance, double games);

/* The same from a sum and a sum of squares. */
parlor_estimate estimate_mean_of_sums(double sum, double squares, double games);

/* How many times a game something happens, which it did in `reached` games, however few. */
parlor_estimate estimate_rate(double sum, double squares, double reached, double games);

/* From `base` to `other`, which are independent: Newcombe's interval for shares and skewed means, and Welch's
 * for the rest. */
parlor_gap gap_between(parlor_estimate base, parlor_estimate other);

/* How many games of each show a true gap of this size four times in five, when it must stand out among so
 * many `tests` by Holm's method; NAN for a gap of 0. */
double games_to_tell(double gap, double sum_of_variances, int tests);

/* The converse: the smallest gap that so many games of each show four times in five. */
double gap_to_tell(double games, double sum_of_variances, int tests);
