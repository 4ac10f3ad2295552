#include <stdlib.h>
#include <string.h>

#include "lab/simulation.h"
#include "report/output.h"

/* Adds OPTION=VALUE for each value of a sweep. A comma inside brackets belongs to a list. */
static bool read_sweep(const Call *call, Strings *settings) {
    const char *sweep = call->flags[FLAG_SWEEP];
    if (!sweep) return true;
    int name = (int)strcspn(sweep, "="), depth = 0;
    bool formed = name && sweep[name];
    for (const char *value = sweep + name + 1, *at = value; formed; at++) {
        depth += (*at == '[') - (*at == ']');
        if (*at && (*at != ',' || depth > 0)) continue;
        formed = at > value;
        strings_add(settings, "%.*s=%.*s", name, sweep, (int)(at - value), value);
        if (!*at) break;
        value = at + 1;
    }
    return formed ||
           usage_error(call, "--sweep takes an option and its values, as in `--sweep size=5,7,9`; not `%s`",
                       sweep);
}

static bool play_and_report(const SimOptions *options, const Simulation *simulations, int count) {
    /* The base learns first, so that its variants can begin from what it knows. */
    for (int i = 0; i < count; i++) {
        if (!simulation_study(&simulations[i], options)) return false;
        if (i > 0 || options->call->operands.count == 1)
            simulation_examine(&simulations[i], options, simulations);
    }
    json_auto_t *tallies = simulations_run(simulations, count, options);
    return tallies && write_outputs(options->call, tallies);
}

/* Every game is opened before any is played, so that a mistake in the last costs no time. */
static Status run_simulations(const SimOptions *options, const Strings *settings) {
    const Call *call = options->call;
    int values = larger(settings->count, 1), count = call->operands.count * values;
    if (count < 2) {
        usage_error(call,
                    "there is nothing to compare it with; name a variant too, or add `--sweep OPTION=A,B`");
        return STATUS_BAD_USAGE;
    }
    Simulation *simulations = allocated(calloc((size_t)count, sizeof *simulations));
    Status status = check_outputs(call);
    for (int i = 0; status == STATUS_FINE && i < count; i++)
        status = simulation_open(&simulations[i], options, call->operands.items[i / values],
                                 settings->count ? settings->items[i % values] : NULL, i);
    if (status == STATUS_FINE && !play_and_report(options, simulations, count)) status = STATUS_BAD_INPUT;
    for (int i = 0; i < count; i++) simulation_close(&simulations[i]);
    free(simulations);
    return status;
}

static Status run_compare(Call *call) {
    SimOptions options;
    AUTO_STRINGS settings = {0};
    Status status = options_read(&options, call) && read_sweep(call, &settings)
                        ? run_simulations(&options, &settings)
                        : STATUS_BAD_USAGE;
    options_free(&options);
    return status;
}

const Command COMPARE_COMMAND = {
    .name = "compare",
    .operands = "GAME GAME...",
    .flags = SIM_FLAGS | OUTPUT_FLAGS | TAKES(FLAG_SWEEP),
    .flag_abouts = SIM_FLAG_ABOUTS,
    .summary = "what a variant does to those figures",
    .about =
        "Plays each game as `parlor sim` does, sets the others against the first, and says which differences "
        "are more than noise. With --sweep, each value of an option is a game, and the first is the base.",
    .examples = {{"compare yale-harvard yale-harvard-forward-pass --games 200", "What a house rule changes."},
                 {"compare hex --sweep size=5,7,9 --html sizes.html",
                  "Three sizes of board, and a page with charts."}},
    .run = run_compare,
};
