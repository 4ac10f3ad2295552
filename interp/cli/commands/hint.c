#include "computer.h"
#include "framework/operand.h"
#include "json.h"
#include "terminal/diagnostics.h"
#include "terminal/display.h"
#include "viewers.h"

static bool print_hint(const Call *call, parlor_match *match, const Hint *hint) {
    json_t *moves = hint_as_json(match, hint, call->report);
    if (!moves) return false;
    print_rounded_json(
        &call->out, json_pack("{ss so so}", "move", parlor_match_move(match, hint->moves[0].move)->text,
                              "moves", moves, "knowledge", knowledge_as_json(parlor_match_knowledge(match))));
    return true;
}

static bool give_hint(const Call *call, parlor_level level, parlor_match *match) {
    const parlor_state *state = parlor_match_state(match);
    if (state->turn == PARLOR_NOBODY)
        return complain(&call->err, PARLOR_ERROR, "there is no move to suggest, because the game is over: %s",
                        state->headline);
    /* Even what chance might bring can be a secret. */
    if (state->turn == PARLOR_CHANCE && parlor_match_has_secrets(match))
        return complain(&call->err, PARLOR_ERROR, "there is no move to suggest, because chance moves next");
    if (state->turn == PARLOR_CHANCE)
        return complain(
            &call->err, PARLOR_ERROR,
            "there is no move to suggest, because chance moves next; give a record that ends with "
            "what it brought, such as `%s`",
            parlor_match_move(match, 0)->text);
    if (level != PARLOR_GREEDY && !give_knowledge(match, call->knowledge, call->report)) return false;
    if (!(match = movers_view(match, call->report))) return false;
    Computer computer = computer_new(effort_asked_for(call));
    Hint hint = computer_hint(&computer, level, match, call->report);
    computer_free(&computer);
    if (!hint.count) return false;
    if (call->flags[FLAG_JSON]) return print_hint(call, match, &hint);
    if (!show_hint(&call->out, match, &hint, call->report)) return false;
    if (call->flags[FLAG_NODES]) show_knowledge(&call->out, match);
    return true;
}

static Status run_hint(Call *call) {
    parlor_level level = PARLOR_HARD;
    if (!read_level(call, &level)) return STATUS_BAD_USAGE;
    AUTO_MATCH *match = open_operand(call);
    /* A hook prints from the true position. */
    bool given = match && (parlor_match_has_secrets(match) || show_prints_of(match, call)) &&
                 give_hint(call, level, match);
    return given ? STATUS_FINE : STATUS_BAD_INPUT;
}

const Command HINT_COMMAND = {
    .name = "hint",
    .operands = "GAME|RECORD",
    .flags = TAKES(FLAG_LEVEL) | TAKES(FLAG_TIME) | TAKES(FLAG_NODES) | TAKES(FLAG_THREADS) |
             TAKES(FLAG_SEED) | TAKES(FLAG_KNOWLEDGE) | TAKES(FLAG_SET) | TAKES(FLAG_JSON),
    .summary = "the move that the computer would make",
    .about =
        "Gives the computer's move at the start of a game or at the end of a record, and then its best few "
        "with their chances. It uses what has been learned, and learns nothing itself. It fails if the game "
        "is over or chance is to move. In a game with secrets it goes by what the side to move knows.",
    .examples = {{"hint game.yaml --time 5000", "Think about a saved game for five seconds."},
                 {"hint hex --nodes 100000 --seed 1",
                  "The same answer on any machine, from the same knowledge."},
                 {"hint four-in-a-row --json", "The opening move, for a program."}},
    .run = run_hint,
};
