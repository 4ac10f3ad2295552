#include "lab/trial.h"

static Status run_sim(Call *call) {
    Orders orders;
    Trial trial = {0};
    Status status = orders_read(&orders, call) ? trial_open(&trial, &orders, call->operands.items[0], NULL, 0)
                                               : STATUS_BAD_USAGE;
    json_t *tally = status == STATUS_FINE ? trial_run(&trial, &orders) : NULL;
    if (tally) print_json(&call->out, tally);
    trial_close(&trial);
    orders_free(&orders);
    return tally || status != STATUS_FINE ? status : STATUS_BAD_INPUT;
}

const Command SIM_COMMAND = {
    .name = "sim",
    .operands = "GAME|RECORD",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = TRIAL_FLAGS | TAKES(FLAG_JSON),
    .flag_abouts = TRIAL_FLAG_ABOUTS,
    .summary = "who wins, and how, over many games",
    .about = "Plays many games and counts how they go.",
    .examples = {{"sim four-in-a-row --games 100000 --json", "Random play, for a program."}},
    .run = run_sim,
};
