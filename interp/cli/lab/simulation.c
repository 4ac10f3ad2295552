#include "lab/simulation.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "framework/knowledge_flag.h"
#include "framework/operand.h"
#include "paths.h"
#include "terminal/diagnostics.h"
#include "terminal/progress_bar.h"

static char *as_typed(const char *game, const Strings *settings) {
    AUTO_STRINGS words = {0};
    for (int i = -1; i < settings->count; i++)
        strings_take(&words, shell_quoted(i < 0 ? game : settings->items[i]));
    return strings_join(&words, " --set ", " --set ");
}

/* A comparison tells its simulations apart by what differs. */
static char *label_for(const Call *call, const char *game, const char *setting) {
    if (setting && call->operands.count == 1) return formatted("%s", setting);
    AUTO_FREE char *name = last_name_of(game);
    return formatted("%s%s%s", call->operands.count == 1 ? name : game, setting ? " " : "",
                     setting ? setting : "");
}

Status simulation_open(Simulation *simulation, const SimOptions *options, const char *game,
                       const char *setting, int index) {
    Call call = *options->call;
    call.operands = call.settings = (Strings){0};
    strings_add(&call.operands, "%s", game);
    for (int i = 0; i < options->call->settings.count; i++)
        strings_add(&call.settings, "%s", options->call->settings.items[i]);
    if (setting) strings_add(&call.settings, "%s", setting);
    *simulation = (Simulation){.match = open_operand(&call),
                               .plan = options->plan,
                               .label = label_for(options->call, game, setting),
                               .operands = as_typed(game, &call.settings)};
    strings_free(&call.operands);
    strings_free(&call.settings);
    if (!simulation->match || !show_prints_of(simulation->match, options->call)) return STATUS_BAD_INPUT;
    show_report(&call.err, call.report);
    simulation->plan.seed += (uint64_t)index;
    if (!options_seat(options, simulation->match, &simulation->plan)) return STATUS_BAD_USAGE;
    simulation->sim = parlor_sim_new(simulation->match, &simulation->plan, call.report);
    bool ready =
        simulation->sim && (!options->ladder_nodes ||
                            parlor_sim_add_ladder(simulation->sim, options->ladder_nodes, call.report));
    return ready ? STATUS_FINE : STATUS_BAD_INPUT;
}

void simulation_close(Simulation *simulation) {
    parlor_sim_free(simulation->sim);
    parlor_match_free(simulation->match);
    free(simulation->label);
    free(simulation->operands);
}

bool simulation_study(const Simulation *simulation, const SimOptions *options) {
    return !options->needs_knowledge ||
           study_game(options->call, simulation->match, simulation->label, options->threads);
}

/* An ancestor's rules may not load on its variant's board, which is no reason not to play. */
void simulation_examine(const Simulation *simulation, const SimOptions *options, const Simulation *base) {
    const Call *call = options->call;
    AUTO_STRINGS ancestors = {0};
    strings_split(&ancestors, parlor_match_game(simulation->match)->extends, ",");
    const char *ancestor = NULL, *wanted = base ? parlor_match_game(base->match)->id : "";
    for (int i = 0; i < ancestors.count; i++)
        if (strcmp(ancestors.items[i] + (i > 0), wanted) == 0) ancestor = wanted;
    AUTO_REPORT *report = new_report();
    int64_t games = call->flags[FLAG_EXAMINE] ? (int64_t)call->numbers[FLAG_EXAMINE] : -1;
    if (ancestors.count && !parlor_sim_examine(simulation->sim, ancestor, games, report))
        complain(&call->err, PARLOR_NOTE, "the moves of `%s` cannot be set against its parent's: %s",
                 simulation->label, first_error(report));
}

static void explain_failure(const Simulation *simulation, const SimOptions *options) {
    const Call *call = options->call;
    int64_t number = parlor_sim_totals(simulation->sim)->failed_game;
    show_report(&call->err, call->report);
    if (!number) return;
    AUTO_FREE char *command = command_to_save(simulation, options);
    complain(&call->err, PARLOR_NOTE,
             "that was in game %" PRId64 "; to get it as a record, run `%s %" PRId64 "`%s", number, command,
             number, options->timed ? ", though with --time the computer may play otherwise" : "");
}

/* Each spot's place and, on a graph, its neighbours: what a heat map needs. */
static json_t *board_as_json(const parlor_match *match) {
    json_t *spots = json_object();
    parlor_place place = {.shape = ""};
    for (int i = 0; parlor_match_place(match, i, &place); i++) {
        json_t *spot = allocated(json_pack("{sf sf ss*}", "x", place.x, "y", place.y, "label", place.label));
        if (strcmp(place.shape, "graph") == 0) {
            json_t *neighbours = json_object();
            const char *name;
            for (int j = 0; (name = parlor_match_neighbour(match, i, j)); j++)
                put_json(neighbours, name, json_true());
            put_json(spot, "neighbours", neighbours);
        }
        put_json(spots, parlor_match_spot(match, i), spot);
    }
    return json_pack("{ss so}", "shape", place.shape, "spots", spots);
}

/* The games of each simulation that this process is to play. */
typedef struct {
    int64_t before, count;
} Share;

static Share share_of(const SimOptions *options) {
    int shard = larger(options->shard, 1), shard_count = larger(options->shard_count, 1);
    int64_t before = games_before(options->games, shard, shard_count);
    return (Share){before, games_before(options->games, shard + 1, shard_count) - before};
}

static json_t *tally_of(const Simulation *simulation, const SimOptions *options) {
    const Call *call = options->call;
    json_t *tally =
        parsed(allocated(parlor_sim_tally(simulation->sim, simulation->label, options->games, call->report)));
    put_json(tally, "interrupted", json_boolean(number_at(tally, "games") < share_of(options).count));
    if (json_at(tally, "changes") && !options->timed) {
        AUTO_FREE char *command = command_to_save(simulation, options);
        put_json(json_at(tally, "changes"), "command", lenient_string(command));
    }
    if (options->shard)
        put_json(tally, "shard", json_pack("{si si}", "number", options->shard, "of", options->shard_count));
    if (options->shard || call->flags[FLAG_HTML]) put_json(tally, "board", board_as_json(simulation->match));
    return tally;
}

static int64_t games_played(const Simulation *simulation) {
    return parlor_sim_totals(simulation->sim)->games;
}

typedef struct {
    ProgressBar bar;
    int64_t earlier; /* the games of the turns before this one */
} Progress;

static bool show_progress(void *owner, int64_t played) {
    enum { QUIET_MILLISECONDS = 100 };
    Progress *progress = owner;
    if (monotonic_milliseconds() - progress->bar.started < QUIET_MILLISECONDS) return !was_interrupted();
    return progress_bar_show(&progress->bar, progress->earlier + played);
}

/* The first turns are brief, so that each soon has games. Later ones grow, since threads idle as a turn ends.
 */
static int64_t turn_milliseconds(const Progress *progress, const Simulation *next, int count) {
    enum { FIRST = 25, SHORTEST = 250, TURNS_SO_FAR = 8 };
    int64_t grown = (monotonic_milliseconds() - progress->bar.started) / count / TURNS_SO_FAR;
    return count == 1 ? 0 : !games_played(next) ? FIRST : grown > SHORTEST ? grown : SHORTEST;
}

/* The turn always goes to the one with the fewest games. Returns the one that failed, if any. */
static const Simulation *play_in_turn(const Simulation *simulations, int count, const SimOptions *options) {
    const Call *call = options->call;
    Share share = share_of(options);
    Progress progress = {
        progress_bar_begin(&call->err, count == 1 ? simulations->label : "Comparing", share.count * count),
        0};
    for (;;) {
        const Simulation *next = simulations;
        for (int i = 1; i < count; i++)
            if (games_played(&simulations[i]) < games_played(next)) next = &simulations[i];
        int64_t played = games_played(next);
        /* A first turn of random play is so brief that even Ctrl-C waits for it. */
        bool is_owed = count > 1 && !played && !options->has_computer;
        if (played == share.count || (was_interrupted() && !is_owed)) return NULL;
        parlor_sim_limit_runs(next->sim, turn_milliseconds(&progress, next, count));
        if (!parlor_sim_run(next->sim, share.before + played + 1, share.count - played, options->threads,
                            was_interrupted() ? NULL : show_progress, &progress, call->report))
            return next;
        progress.earlier += games_played(next) - played;
    }
}

json_t *simulations_run(const Simulation *simulations, int count, const SimOptions *options) {
    const Simulation *failed = play_in_turn(simulations, count, options);
    progress_bar_erase(&options->call->err);
    if (failed) {
        explain_failure(failed, options);
        return NULL;
    }
    json_t *tallies = allocated(json_array());
    for (int i = 0; i < count; i++) append_json(tallies, tally_of(&simulations[i], options));
    return tallies;
}
