#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "lab/simulation.h"
#include "paths.h"
#include "report/output.h"
#include "terminal/diagnostics.h"
#include "terminal/progress_bar.h"

/* Whether --save-game names its game by what the run finds, and not by a number. */
static bool saves_notable_game(const Call *call) {
    const char *which = call->flags[FLAG_SAVE_GAME];
    return which && (strcmp(which, "shortest") == 0 || strcmp(which, "longest") == 0);
}

/* `number` is left alone unless one game is to be played by itself. */
static bool check_saving(const SimOptions *options, uint64_t *number) {
    const Call *call = options->call;
    const char *which = call->flags[FLAG_SAVE_GAME];
    if (!which)
        return !call->flags[FLAG_SAVE] ||
               usage_error(
                   call,
                   "--save needs to know which game: add `--save-game shortest`, `longest` or a number");
    if (saves_notable_game(call))
        return !options->timed ||
               usage_error(call,
                           "a game cannot be played again under a time limit or with an outside program; use "
                           "`--nodes`, or keep every game with `--save-all FOLDER`");
    if (which[strspn(which, "0123456789")])
        return usage_error(call, "--save-game takes `shortest`, `longest` or a game's number, not `%s`",
                           which);
    for (FlagId id = 0; id < FLAG_COUNT; id++)
        if (call->flags[id] && TAKES(id) & (OUTPUT_FLAGS | TAKES(FLAG_SAVE_ALL) | TAKES(FLAG_SHARD)))
            return usage_error(call, "`--save-game %s` plays that game alone, so leave out `%s`", which,
                               FLAGS[id].name);
    return read_number(call, &(Flag){.name = "--save-game", .least = 1, .most = FLAGS[FLAG_GAMES].most},
                       which, number) &&
           (call->flags[FLAG_SEED] ||
            usage_error(call, "`--save-game %s` needs the `--seed` of its run", which));
}

/* A game in which the rules fail is saved as far as it went. */
static bool save_game(const Call *call, const Simulation *simulation, int64_t number, const Stream *out) {
    AUTO_MATCH *match = parlor_sim_game(simulation->sim, number, call->report);
    bool played = !parlor_report_failed(call->report);
    show_report(&call->err, call->report);
    AUTO_FREE char *path = call->flags[FLAG_SAVE] ? formatted("%s", call->flags[FLAG_SAVE])
                                                  : formatted("game-%" PRId64 ".yaml", number);
    bool saved = match && parlor_match_save(match, path, call->report);
    if (saved) {
        const parlor_state *state = parlor_match_state(match);
        AUTO_FREE char *operand = path_as_operand(path);
        stream_say(out, TEXT_PLAIN, "Saved game %" PRId64 " (%d move%s; %s). To see it: `parlor replay %s`",
                   number, state->ply, plural(state->ply), played ? state->headline : "up to the error",
                   operand);
    }
    return played && saved;
}

static bool save_notable_game(const Call *call, const Simulation *simulation, const json_t *tally) {
    const char *which = call->flags[FLAG_SAVE_GAME];
    int64_t number = number_at(json_at(tally, which), "game");
    fflush(call->out.file);
    if (!number)
        return complain(&call->err, PARLOR_ERROR, "no game ended, so there is no %s one to save", which);
    return save_game(call, simulation, number, &call->err);
}

static Status play_and_report(const SimOptions *options, const Simulation *simulation) {
    const Call *call = options->call;
    const char *folder = call->flags[FLAG_SAVE_ALL];
    if (folder && !make_folders(folder, 0777)) {
        complain(&call->err, PARLOR_ERROR, "cannot make the folder `%s`: %s", folder, strerror(errno));
        return STATUS_BAD_INPUT;
    }
    if (call->flags[FLAG_EXAMINE] && !*parlor_match_game(simulation->match)->extends)
        complain(&call->err, PARLOR_NOTE, "`%s` is not a variant, so --examine has no effect",
                 simulation->label);
    simulation_examine(simulation, options, NULL);
    json_auto_t *tallies = simulations_run(simulation, 1, options);
    if (!tallies) return STATUS_BAD_INPUT;
    bool fine = write_outputs(call, tallies);
    if (saves_notable_game(call)) fine &= save_notable_game(call, simulation, json_array_get(tallies, 0));
    return fine ? STATUS_FINE : STATUS_BAD_INPUT;
}

static Status run_sim(Call *call) {
    SimOptions options;
    Simulation simulation = {0};
    uint64_t alone = 0;
    Status status = options_read(&options, call) && check_saving(&options, &alone) ? check_outputs(call)
                                                                                   : STATUS_BAD_USAGE;
    if (status == STATUS_FINE)
        status = simulation_open(&simulation, &options, call->operands.items[0], NULL, 0);
    if (status == STATUS_FINE && !simulation_study(&simulation, &options)) status = STATUS_BAD_INPUT;
    if (status == STATUS_FINE && alone && was_interrupted()) {
        complain(&call->err, PARLOR_ERROR,
                 "the lesson was cut short, so the game would not be that of the run");
        status = STATUS_BAD_INPUT;
    }
    if (status == STATUS_FINE && !alone) status = play_and_report(&options, &simulation);
    if (status == STATUS_FINE && alone && !save_game(call, &simulation, (int64_t)alone, &call->out))
        status = STATUS_BAD_INPUT;
    simulation_close(&simulation);
    options_free(&options);
    return status;
}

const Command SIM_COMMAND = {
    .name = "sim",
    .operands = "GAME|RECORD",
    .flags = SIM_FLAGS | OUTPUT_FLAGS | TAKES(FLAG_SAVE) | TAKES(FLAG_SAVE_GAME) | TAKES(FLAG_SAVE_ALL),
    .flag_abouts = SIM_FLAG_ABOUTS,
    .summary = "who wins, and how, over many games",
    .about = "Plays many games, from the start or from the end of a record, and tells whether the game is "
             "fair and "
             "exciting, whether a variant's rules ever mattered, how long games last and how often each rule "
             "fires. "
             "The computer first learns a game that it does not know. Ctrl-C stops it and tells what it has.",
    .examples = {{"sim four-in-a-row --games 10000 --html four.html", "Random play, and a page with charts."},
                 {"sim tic-tac-toe --players ai,random --rotate",
                  "The computer against random play, from both seats."},
                 {"sim ur --ladder --nodes 1000", "How much is skill, and how much is luck."},
                 {"sim hex --save-game shortest", "Keep the shortest game as a record."}},
    .run = run_sim,
};
