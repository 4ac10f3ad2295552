#include "lab/sim/totals.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/grow.h"

bool totals_init(Totals *totals, const Game *game, int spot_count) {
    *totals = (Totals){.sums = {.rules = calloc((size_t)game->rule_count + 1, sizeof *totals->sums.rules),
                                .landings = calloc((size_t)spot_count + 1, sizeof *totals->sums.landings)},
                       .rule_count = game->rule_count,
                       .spot_count = spot_count,
                       .measures = calloc((size_t)game->measures.count + 1, sizeof *totals->measures),
                       .measure_count = game->measures.count};
    return totals->sums.rules && totals->sums.landings && totals->measures;
}

bool totals_expect_changes(Totals *totals, int change_count) {
    totals->impacts = calloc((size_t)change_count, sizeof *totals->impacts);
    totals->change_count = totals->impacts ? change_count : 0;
    return totals->impacts != NULL;
}

void totals_free(Totals *totals) {
    free(totals->sums.rules);
    free(totals->sums.landings);
    free(totals->sums.lengths);
    free(totals->measures);
    free(totals->impacts);
}

static void add_product(int64_t *sum, int64_t a, int64_t b) {
    int64_t product = 0;
    if (__builtin_mul_overflow(a, b, &product) || __builtin_add_overflow(*sum, product, sum))
        *sum = INT64_MAX;
}

static void add_value(parlor_sums *sums, int64_t value) {
    sums->sum += value;
    add_product(&sums->squares, value, value);
}

static void add_sums(parlor_sums *sums, parlor_sums more) {
    sums->sum += more.sum;
    add_product(&sums->squares, more.squares, 1);
}

void moments_add(Moments *moments, int64_t value) {
    moments->games++;
    add_value(&moments->sums, value);
}

void moments_add_real(Moments *moments, double value) {
    const double most = 1e10; /* so that no run is long enough to overflow the sum */
    moments_add(moments, llround(fmax(-most, fmin(THOUSAND * value, most))));
}

static void add_moments(Moments *moments, Moments more) {
    moments->games += more.games;
    add_sums(&moments->sums, more.sums);
}

void impact_add(Impact *impact, const Impact *more) {
    impact->games += more->games;
    impact->positions += more->positions;
    if (more->first.game && (!impact->first.game || more->first.game < impact->first.game))
        impact->first = more->first;
}

static void count_members(int64_t *counts, unsigned members) {
    for (; members; members &= members - 1) counts[__builtin_ctz(members)]++;
}

static bool make_room_for_lengths(Totals *totals, int count) {
    parlor_totals *sums = &totals->sums;
    if (!GROW(sums->lengths, totals->length_capacity, count)) return false;
    while (sums->length_count < count) sums->lengths[sums->length_count++] = 0;
    return true;
}

/* `sign` is 1 to keep the longer game and -1 to keep the shorter. */
static void keep_notable(parlor_notable_game *kept, parlor_notable_game other, int sign) {
    int gain = sign * (other.moves - kept->moves);
    if (other.number && (!kept->number || gain > 0 || (gain == 0 && other.number < kept->number)))
        *kept = other;
}

static void add_standings(parlor_totals *sums, const GameResult *result) {
    const double most = 1e9; /* hundredths, so that no run is long enough to overflow their sum */
    sums->scored_games += result->has_scores;
    sums->placed_games += result->places[0] != 0;
    for (int side = 0; (result->has_scores || result->places[0]) && side < MAX_SIDES; side++) {
        add_value(&sums->scores[side], llround(fmax(-most, fmin(100 * result->scores[side], most))));
        add_value(&sums->places[side], result->places[side]);
    }
}

static bool add_ending(Totals *totals, const GameResult *result) {
    parlor_totals *sums = &totals->sums;
    if (!make_room_for_lengths(totals, result->moves + 1)) return false;
    sums->lengths[result->moves]++;
    keep_notable(&sums->shortest, (parlor_notable_game){result->number, result->moves}, -1);
    keep_notable(&sums->longest, (parlor_notable_game){result->number, result->moves}, 1);
    parlor_rotation_totals *rotation = &sums->rotations[result->rotation];
    rotation->draws += !result->winners;
    rotation->first_wins += result->first_side >= 0 && result->winners >> result->first_side & 1;
    count_members(rotation->side_wins, result->winners);
    count_members(rotation->team_wins, result->winning_teams);
    count_members(rotation->player_wins, result->winning_players);
    add_standings(sums, result);
    count_members(sums->forfeits, result->forfeiting_players);
    return true;
}

bool totals_add_game(Totals *totals, const GameResult *result, int64_t *fired) {
    parlor_totals *sums = &totals->sums;
    assert(result->rotation >= 0 && result->rotation < MAX_SIDES);
    assert(result->over || !result->winners);
    sums->games++;
    sums->plies += result->moves;
    sums->rotations[result->rotation].games++;
    sums->rotations[result->rotation].unfinished += !result->over;
    sums->stalled += result->stalled;
    add_value(&sums->decisions, result->decisions);
    add_value(&sums->choices, result->choices);
    add_product(&sums->decisions_by_choices, result->decisions, result->choices);
    for (int rule = 0; rule < totals->rule_count; rule++) {
        if (!fired[rule]) continue;
        add_value(&sums->rules[rule].fired, fired[rule]);
        sums->rules[rule].games++;
        fired[rule] = 0;
    }
    return !result->over || add_ending(totals, result);
}

/* Adds both to that rotation's results and to the whole's. */
static void add_rotation(parlor_totals *whole, int index, const parlor_rotation_totals *from) {
    parlor_rotation_totals *to = &whole->rotations[index];
    to->games += from->games;
    to->draws += from->draws;
    to->unfinished += from->unfinished;
    to->first_wins += from->first_wins;
    whole->draws += from->draws;
    whole->unfinished += from->unfinished;
    whole->first_wins += from->first_wins;
    for (int i = 0; i < MAX_SIDES; i++) {
        to->side_wins[i] += from->side_wins[i];
        to->team_wins[i] += from->team_wins[i];
        to->player_wins[i] += from->player_wins[i];
        whole->side_wins[i] += from->side_wins[i];
        whole->team_wins[i] += from->team_wins[i];
        whole->player_wins[i] += from->player_wins[i];
    }
}

static void add_excitement(ExcitementTotals *to, const ExcitementTotals *from) {
    add_moments(&to->lead_changes, from->lead_changes);
    add_moments(&to->settled, from->settled);
    to->games_with_lead_changes += from->games_with_lead_changes;
    to->comebacks += from->comebacks;
    for (int i = 0; i < CURVE_POINTS; i++) add_moments(&to->winner_chances[i], from->winner_chances[i]);
}

static void add_rung(RungTotals *to, const RungTotals *from) {
    add_moments(&to->parts, from->parts);
    to->wins += from->wins;
    to->draws += from->draws;
    to->unfinished += from->unfinished;
}

static void add_impacts(Totals *to, const Totals *from) {
    assert(to->change_count == from->change_count);
    to->examined_games += from->examined_games;
    to->examined_positions += from->examined_positions;
    for (int change = 0; change < to->change_count; change++)
        for (ImpactType type = 0; type < IMPACT_TYPES; type++)
            impact_add(&to->impacts[change][type], &from->impacts[change][type]);
}

bool totals_add(Totals *totals, const Totals *more) {
    parlor_totals *to = &totals->sums;
    const parlor_totals *from = &more->sums;
    assert(totals->rule_count == more->rule_count);
    if (!make_room_for_lengths(totals, from->length_count)) return false;
    to->games += from->games;
    to->plies += from->plies;
    to->scored_games += from->scored_games;
    to->placed_games += from->placed_games;
    to->stalled += from->stalled;
    for (int i = 0; i < MAX_SIDES; i++) {
        add_rotation(to, i, &from->rotations[i]);
        to->forfeits[i] += from->forfeits[i];
        add_sums(&to->scores[i], from->scores[i]);
        add_sums(&to->places[i], from->places[i]);
    }
    add_sums(&to->decisions, from->decisions);
    add_sums(&to->choices, from->choices);
    add_product(&to->decisions_by_choices, from->decisions_by_choices, 1);
    for (int moves = 0; moves < from->length_count; moves++) to->lengths[moves] += from->lengths[moves];
    keep_notable(&to->shortest, from->shortest, -1);
    keep_notable(&to->longest, from->longest, 1);
    for (int rule = 0; rule < totals->rule_count; rule++) {
        add_sums(&to->rules[rule].fired, from->rules[rule].fired);
        to->rules[rule].games += from->rules[rule].games;
    }
    for (int i = 0; i < totals->measure_count; i++)
        for (int side = 0; side < MAX_SIDES; side++)
            add_moments(&totals->measures[i][side], more->measures[i][side]);
    add_excitement(&totals->excitement, &more->excitement);
    for (int rung = 0; rung < RUNG_COUNT; rung++) add_rung(&totals->rungs[rung], &more->rungs[rung]);
    add_impacts(totals, more);
    return true;
}
