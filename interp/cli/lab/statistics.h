/* Estimates with 95% intervals, and how far apart two of them are. */
#ifndef PARLOR_CLI_LAB_STATISTICS_H
#define PARLOR_CLI_LAB_STATISTICS_H

#include <stdbool.h>

/* Whatever too few games leave unknown is NAN. */
typedef struct {
    bool is_share;
    double games;
    double value, low, high;
    double variance; /* of one game */
} Estimate;

/* Wilson's interval. */
Estimate estimate_share(double count, double games);

/* Student's interval, for what cannot be negative. */
Estimate estimate_mean(double mean, double variance, double games);

typedef struct {
    double value, low, high;
    double p; /* the chance of a gap so large between equals */
} Gap;

/* From `base` to `other`, which are independent: Newcombe's interval for shares, and Welch's for means. */
Gap gap_between(Estimate base, Estimate other);

/* How many games of each show a true gap of this size four times in five; NAN for a gap of 0. */
double games_to_tell(double gap, double sum_of_variances);

/* The converse: the smallest gap that so many games of each show four times in five. */
double gap_to_tell(double games, double sum_of_variances);

#endif
