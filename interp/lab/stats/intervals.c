#include "lab/stats/intervals.h"

#include <assert.h>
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

parlor_estimate parlor_estimate_share(double count, double games) {
    parlor_estimate estimate = {
        .is_share = true, .games = games, NAN, NAN, NAN, NAN, .effective_games = games};
    if (games < 1) return estimate;
    estimate.value = count / games;
    estimate.variance = estimate.value * (1 - estimate.value);
    double widened = games + Z * Z;
    double middle = (count + Z * Z / 2) / widened,
           half = Z * sqrt(games * estimate.variance + Z * Z / 4) / widened;
    estimate.low = count > 0 ? middle - half : 0;
    estimate.high = count < games ? middle + half : 1;
    return estimate;
}

/* Wilson's interval for Kish's effective number of games, if they vary less than wins and losses would. */
static parlor_estimate narrow_share(parlor_estimate plain, double variance) {
    if (!(variance > 0 && variance < plain.variance)) return plain;
    double effective_games = plain.games * plain.variance / variance;
    parlor_estimate estimate = parlor_estimate_share(plain.value * effective_games, effective_games);
    estimate.games = plain.games;
    estimate.value = plain.value;
    estimate.variance = variance;
    return estimate;
}

/* Only the variance within strata is noise. Half a
 * game either way keeps a stratum that never varied from counting as certain. */
parlor_estimate estimate_stratified_share(double count, double games, const Stratum *strata,
                                          int stratum_count) {
    parlor_estimate plain = parlor_estimate_share(count, games);
    double within = 0;
    for (const Stratum *its = strata; its < strata + stratum_count; its++) {
        if (its->games < 2) return plain;
        double share = (its->count + 0.5) / (its->games + 1);
        within += its->games / games * share * (1 - share) * its->games / (its->games - 1);
    }
    return stratum_count < 2 ? plain : narrow_share(plain, within);
}

/* Two more wins and losses keep a run of draws from counting as certain. */
parlor_estimate estimate_score(double sum, double squares, double games) {
    double mean = (sum + 2) / (games + 4);
    return narrow_share(parlor_estimate_share(sum, games), (squares + 2) / (games + 4) - mean * mean);
}

parlor_estimate estimate_mean(double mean, double variance, double games) {
    if (games < 2 || isnan(variance) || isnan(mean))
        return (parlor_estimate){.games = games, games < 1 ? NAN : mean, NAN, NAN, NAN};
    variance = fmax(variance, 0);
    double half = critical_t(games - 1) * sqrt(variance / games);
    return (parlor_estimate){.games = games, mean, fmax(mean - half, 0), mean + half, variance};
}

parlor_estimate estimate_mean_of_sums(double sum, double squares, double games) {
    return estimate_mean(sum / games, (squares - sum * sum / games) / (games - 1), games);
}

/* Wilson's interval is too short next to 0 and 1, so there it takes Poisson's one-sided bound, as Brown, Cai
 * and DasGupta advise. */
static parlor_estimate estimate_reach(double count, double games) {
    static const double POISSON_LOW[] = {0, 0.05129, 0.35536, 0.81769};
    parlor_estimate reach = parlor_estimate_share(count, games);
    assert(count >= 0 && count <= games);
    double missed = games - count;
    if (count <= 3) reach.low = fmin(reach.low, POISSON_LOW[(int)count] / games);
    if (missed <= 3) reach.high = fmax(reach.high, 1 - POISSON_LOW[(int)missed] / games);
    return reach;
}

/* The rate is the share of games reached, times the mean in those. The two factors' intervals are joined on a
 * scale of logarithms, as Newcombe joins two for a difference. */
parlor_estimate estimate_rate(double sum, double squares, double reached, double games) {
    parlor_estimate rate = estimate_mean_of_sums(sum, squares, games);
    bool is_sound = !isnan(rate.variance) && reached >= 0 && reached <= games && reached <= sum;
    if (!is_sound || (reached == games && rate.variance > 0)) return rate;
    rate.is_skewed = true;
    parlor_estimate reach = estimate_reach(reached, games),
                    times = estimate_mean_of_sums(sum, squares, reached);
    if (reached == 0) {
        rate.high = reach.high;
        return rate;
    }
    if (reached == 1) times.low = times.high = times.value;
    rate.low = rate.value / exp(hypot(log(reach.value / reach.low), log(times.value / fmax(times.low, 1))));
    rate.high = rate.value * exp(hypot(log(reach.high / reach.value), log(times.high / times.value)));
    return rate;
}

static parlor_gap newcombe_gap(parlor_estimate a, parlor_estimate b, double p) {
    double gap = b.value - a.value;
    return (parlor_gap){gap, gap - hypot(b.value - b.low, a.high - a.value),
                        gap + hypot(b.high - b.value, a.value - a.low), p};
}

static parlor_gap gap_between_shares(parlor_estimate a, parlor_estimate b) {
    double gap = b.value - a.value, pooled = (a.value * a.games + b.value * b.games) / (a.games + b.games);
    double error = sqrt(pooled * (1 - pooled) * (1 / a.effective_games + 1 / b.effective_games));
    return newcombe_gap(a, b, gap == 0 ? 1 : both_tails(gap / error));
}

static parlor_gap gap_between_means(parlor_estimate a, parlor_estimate b) {
    double gap = b.value - a.value, of_a = a.variance / a.games, of_b = b.variance / b.games;
    double error = sqrt(of_a + of_b);
    /* Neither ever varied, which is no more telling than a run of heads against a run of tails. */
    if (error == 0) return (parlor_gap){gap, gap, gap, gap == 0 ? 1 : exp2(1 - a.games - b.games)};
    double freedom = pow(of_a + of_b, 2) / (of_a * of_a / (a.games - 1) + of_b * of_b / (b.games - 1));
    double half = critical_t(freedom) * error;
    return (parlor_gap){gap, gap - half, gap + half, both_tails(t_as_z(gap / error, freedom))};
}

parlor_gap gap_between(parlor_estimate base, parlor_estimate other) {
    assert(base.is_share == other.is_share);
    if (base.is_share) return gap_between_shares(base, other);
    parlor_gap gap = gap_between_means(base, other);
    return base.is_skewed || other.is_skewed ? newcombe_gap(base, other, gap.p) : gap;
}

/* How many standard errors a true gap must span. Holm's first step holds it to a share of the risk. */
static double errors_to_tell(int tests) {
    double low = 0, high = 10;
    while (high - low > 1e-12) {
        double middle = (low + high) / 2;
        *(both_tails(middle) * fmax(tests, 1) > RISK ? &low : &high) = middle;
    }
    return high + Z_POWER;
}

double games_to_tell(double gap, double sum_of_variances, int tests) {
    return gap == 0 ? NAN : ceil(pow(errors_to_tell(tests) / gap, 2) * sum_of_variances);
}

double gap_to_tell(double games, double sum_of_variances, int tests) {
    return errors_to_tell(tests) * sqrt(sum_of_variances / games);
}
