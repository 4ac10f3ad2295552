#include "lab/statistics.h"

#include <math.h>

/* The normal distribution's 97.5th and 80th percentiles. */
static const double Z = 1.959963984540054, Z_POWER = 0.8416212335729143;

/* Wallace's approximation turns Student's t into a normal deviate, and back. It errs on the side of caution,
 * by under 1% from five degrees of freedom on. */
static double wallace_factor(double freedom) {
    return (8 * freedom + 1) / (8 * freedom + 3);
}

static double t_as_z(double t, double freedom) {
    return wallace_factor(freedom) * sqrt(freedom * log1p(t * t / freedom));
}

static double critical_t(double freedom) {
    return sqrt(freedom * expm1(pow(Z / wallace_factor(freedom), 2) / freedom));
}

static double both_tails(double z) {
    return erfc(fabs(z) / sqrt(2));
}

Estimate estimate_share(double count, double games) {
    if (games < 1) return (Estimate){true, games, NAN, NAN, NAN, NAN};
    double share = count / games, variance = share * (1 - share), widened = games + Z * Z;
    double middle = (count + Z * Z / 2) / widened, half = Z * sqrt(games * variance + Z * Z / 4) / widened;
    return (Estimate){true,    games, share, count > 0 ? middle - half : 0, count < games ? middle + half : 1,
                      variance};
}

Estimate estimate_mean(double mean, double variance, double games) {
    if (games < 2 || isnan(variance) || isnan(mean))
        return (Estimate){false, games, games < 1 ? NAN : mean, NAN, NAN, NAN};
    variance = fmax(variance, 0);
    double half = critical_t(games - 1) * sqrt(variance / games);
    return (Estimate){false, games, mean, fmax(mean - half, 0), mean + half, variance};
}

static Gap gap_between_shares(Estimate a, Estimate b) {
    double gap = b.value - a.value, pooled = (a.value * a.games + b.value * b.games) / (a.games + b.games);
    double error = sqrt(pooled * (1 - pooled) * (1 / a.games + 1 / b.games));
    return (Gap){gap, gap - hypot(b.value - b.low, a.high - a.value),
                 gap + hypot(b.high - b.value, a.value - a.low), gap == 0 ? 1 : both_tails(gap / error)};
}

static Gap gap_between_means(Estimate a, Estimate b) {
    double gap = b.value - a.value, of_a = a.variance / a.games, of_b = b.variance / b.games;
    double error = sqrt(of_a + of_b);
    /* Neither ever varied, which is no more telling than a run of heads against a run of tails. */
    if (error == 0) return (Gap){gap, gap, gap, gap == 0 ? 1 : exp2(1 - a.games - b.games)};
    double freedom = pow(of_a + of_b, 2) / (of_a * of_a / (a.games - 1) + of_b * of_b / (b.games - 1));
    double half = critical_t(freedom) * error;
    return (Gap){gap, gap - half, gap + half, both_tails(t_as_z(gap / error, freedom))};
}

Gap gap_between(Estimate base, Estimate other) {
    return base.is_share ? gap_between_shares(base, other) : gap_between_means(base, other);
}

double games_to_tell(double gap, double sum_of_variances) {
    return gap == 0 ? NAN : ceil(pow((Z + Z_POWER) / gap, 2) * sum_of_variances);
}

double gap_to_tell(double games, double sum_of_variances) {
    return (Z + Z_POWER) * sqrt(sum_of_variances / games);
}
