/* Lists where one piece can get with several dice, so that a person can point at the far spot. */
#include <stdlib.h>

#include "base/grow.h"
#include "game/text/notation.h"
#include "match/match.h"

/* Many dice on an open board have too many orders to try. Nearer spots are found first, and a move to a
 * farther one can still be played in parts. */
enum { MAX_TRIES = 20000 };

typedef struct {
    Move move;
    int earlier; /* the step before it, or -1 */
    int count;   /* of the steps up to here */
    uint64_t result;
    bool goes_on;
} DieMove;

typedef struct {
    Match *match;
    DieMove *steps;
    int count, capacity, tries;
    uint8_t fewest[MAX_SPOTS]; /* the fewest dice that reach each spot, or 0 */
} ReachSearch;

static bool play_up_to(const ReachSearch *search, int index, Position *pos) {
    const DieMove *step = &search->steps[index];
    return (step->earlier < 0 || play_up_to(search, step->earlier, pos)) &&
           game_play(search->match->game, pos, &step->move);
}

static bool is_known(const ReachSearch *search, const DieMove *step) {
    for (int i = search->count - 1; i >= 0 && search->steps[i].count == step->count; i--)
        if (search->steps[i].result == step->result &&
            move_end(&search->steps[i].move) == move_end(&step->move))
            return true;
    return false;
}

static void try_step(ReachSearch *search, const Position *pos, DieMove step) {
    Game *game = search->match->game;
    const Layout *layout = &game->layout;
    Scratch *after = game_look_ahead(&(Viewpoint){game, pos, pos->turn, NO_RULE});
    if (!after) return;
    if (game_play(game, after->pos, &step.move)) {
        int left = dice_left(after->pos);
        step.result = position_hash(layout, after->pos);
        step.goes_on = left > 0 && left < dice_left(pos) && after->pos->turn == pos->turn &&
                       position_piece_count(layout, after->pos) >= position_piece_count(layout, pos);
        if (!GROW(search->steps, search->capacity, search->count + 1))
            game_out_of_memory(game);
        else if (!is_known(search, &step))
            search->steps[search->count++] = step;
    }
    game_look_back(game);
}

static void try_steps(ReachSearch *search, const Position *pos, const MoveList *legal, int from,
                      int earlier) {
    int count = earlier < 0 ? 1 : search->steps[earlier].count + 1;
    for (int i = 0; i < legal->count && !legal->chance && !search->match->game->failed; i++)
        if (legal->moves[i].first.from == from && legal->moves[i].first.die &&
            (earlier < 0 ||
             moves_same_piece(search->match->game, pos, &search->steps[earlier].move, &legal->moves[i])) &&
            search->tries++ < MAX_TRIES)
            try_step(search, pos, (DieMove){.move = legal->moves[i], .earlier = earlier, .count = count});
}

/* Each position has a work budget of its own, as it would in play. */
static bool expand_step(ReachSearch *search, int index) {
    Match *match = search->match;
    Snapshot *spare = &match->spare;
    position_copy(&match->game->layout, spare->pos, match->now.pos);
    game_enter(match->game);
    if (play_up_to(search, index, spare->pos) && game_list_moves(match->game, spare->pos, &spare->legal))
        try_steps(search, spare->pos, &spare->legal, move_end(&search->steps[index].move), index);
    return game_leave(match->game);
}

static bool report_destination(const ReachSearch *search, int index, parlor_journey_listener *listener,
                               void *owner) {
    Game *game = search->match->game;
    const char *to = game->board->names[move_end(&search->steps[index].move)], *moves[MAX_DICE + 1] = {0};
    Text texts[MAX_DICE] = {0};
    int dice[MAX_DICE] = {0};
    bool written = true;
    for (; index >= 0; index = search->steps[index].earlier) {
        const DieMove *step = &search->steps[index];
        notation_write(game, &step->move, &texts[step->count - 1]);
        written &= !texts[step->count - 1].failed;
        moves[step->count - 1] = text_string(&texts[step->count - 1]);
        dice[step->count - 1] = step->move.first.die;
    }
    if (written) listener(owner, to, moves, dice);
    for (int i = 0; i < MAX_DICE; i++) text_free(&texts[i]);
    return written || game_out_of_memory(game);
}

bool parlor_match_journeys(parlor_match *match, const char *spot, parlor_journey_listener *listener,
                           void *owner, parlor_report *report) {
    if (!(match = match_as_mover_knows_it(match, report))) return false;
    int from = board_find_spot(match->spec->board, spot);
    if (from == NO_SPOT || match->state.turn < 0 || dice_left(match->now.pos) < 2) return true;
    ReachSearch search = {.match = match};
    search.fewest[from] = 1;
    game_enter(match->game);
    try_steps(&search, match->now.pos, &match->now.legal, from, -1);
    bool ok = game_leave(match->game);
    for (int i = 0; ok && i < search.count; i++) {
        DieMove step = search.steps[i];
        uint8_t *fewest = &search.fewest[move_end(&step.move)];
        if (!*fewest) *fewest = (uint8_t)step.count;
        if (step.count > 1 && step.count == *fewest) ok = report_destination(&search, i, listener, owner);
        if (ok && step.goes_on && search.tries < MAX_TRIES) ok = expand_step(&search, i);
    }
    free(search.steps);
    return ok || match_fail(match, report);
}
