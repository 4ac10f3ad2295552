#include "lab/sim/readings.h"

#include <math.h>
#include <stdlib.h>

bool readings_init(Readings *readings, const Game *game) {
    *readings = (Readings){calloc((size_t)game->measures.count + 1, sizeof *readings->by_measure), false};
    for (int i = 0; i < game->measures.count; i++)
        readings->needs_every_position |= !rule_measures_only_the_end(&game->rules[game->measures.rules[i]]);
    return readings->by_measure != NULL;
}

void readings_free(Readings *readings) {
    free(readings->by_measure);
}

void readings_begin(Readings *readings, const Game *game) {
    memset(readings->by_measure, 0, (size_t)game->measures.count * sizeof *readings->by_measure);
}

static int figure_count(const Game *game, const Rule *measure) {
    return measure->per_side ? game->spec->side_count : 1;
}

static double combine(Taking taking, double kept, double value) {
    switch (taking) {
    case TAKE_MOST: return fmax(kept, value);
    case TAKE_LEAST: return fmin(kept, value);
    case TAKE_MEAN:
    case TAKE_TOTAL: return kept + value;
    case TAKE_LAST: break;
    }
    return value;
}

bool readings_take(Readings *readings, Game *game, const Position *pos, bool is_end) {
    for (int i = 0; i < game->measures.count; i++) {
        const Rule *measure = &game->rules[game->measures.rules[i]];
        if (!is_end && rule_measures_only_the_end(measure)) continue;
        for (int side = 0; side < figure_count(game, measure); side++) {
            MeasureReading *reading = &readings->by_measure[i][side];
            double value = 0;
            if (!game_measure(game, pos, game->measures.rules[i], measure->per_side ? side : pos->turn,
                              &value))
                return false;
            if (isnan(value)) continue;
            reading->value = reading->positions++ ? combine(measure->taking, reading->value, value) : value;
        }
    }
    return true;
}

void readings_add_to(const Readings *readings, const Game *game, bool has_ended, Totals *totals) {
    for (int i = 0; i < game->measures.count; i++) {
        const Rule *measure = &game->rules[game->measures.rules[i]];
        if (measure->taking == TAKE_LAST && !has_ended) continue;
        for (int side = 0; side < figure_count(game, measure); side++) {
            MeasureReading reading = readings->by_measure[i][side];
            if (reading.positions || measure->taking == TAKE_TOTAL)
                moments_add_real(&totals->measures[i][side], measure->taking == TAKE_MEAN
                                                                 ? reading.value / reading.positions
                                                                 : reading.value);
        }
    }
}
