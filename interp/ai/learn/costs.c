#include "ai/learn/costs.h"

#include <stdlib.h>

enum { SAMPLE_MOVES = 400, MOST_SAMPLE_WORK = 20 * 1000 * 1000 };

enum { WORK_A_CALL = 80, WORK_A_MOVE_LISTED = 8, WORK_AN_INPUT = 7, WORK_A_READER = 40 };

static int64_t work_of_last_call(const Game *game) {
    return WORK_A_CALL + work_of_rules(game);
}

static bool measure_judging(const Features *features, const Position *pos, Costs *sums) {
    Game *game = features->game;
    Inputs inputs;
    double points = 0;
    if (!features_read(features, pos, pos->turn, &inputs)) return false;
    sums->judging += inputs.work + WORK_AN_INPUT * inputs.count +
                     WORK_A_READER * features->reader_count * features->side_count;
    if (!game->evaluate.function && !game->scores.count) return true;
    if (!(game->evaluate.function ? game_evaluate : game_score)(game, pos, pos->turn, &points)) return false;
    sums->evaluating += work_of_last_call(game);
    return true;
}

static bool play_sample(Game *game, Scratch *at, Costs *sums, int64_t *moves) {
    const Features *features = features_of(game);
    Random random = random_stream(0, 0);
    if (!features || !game_start(game, at->pos)) return false;
    for (int tries = 0;
         tries < SAMPLE_MOVES && sums->listing + sums->playing + sums->judging < MOST_SAMPLE_WORK; tries++) {
        Sample sample;
        if (!game_sample_move(game, at->pos, &random, &sample)) return false;
        if (sample.over && !game_start(game, at->pos)) return false;
        if (sample.over) continue;
        sums->sampling += work_of_last_call(game);
        if (!game_list_moves(game, at->pos, &at->list)) return false;
        sums->listing += work_of_last_call(game) + WORK_A_MOVE_LISTED * at->list.count;
        if (!measure_judging(features, at->pos, sums) || !game_play(game, at->pos, &sample.move))
            return false;
        sums->playing += work_of_last_call(game);
        ++*moves;
    }
    return true;
}

bool costs_measure(Game *game, Costs *costs) {
    Scratch at = {position_new(&game->layout), {0}};
    Costs sums = {0};
    int64_t moves = 0;
    bool measured = at.pos ? play_sample(game, &at, &sums, &moves) : game_out_of_memory(game);
    free(at.pos);
    move_list_free(&at.list);
    if (!moves) moves = 1;
    *costs = (Costs){.listing = sums.listing / moves + 1,
                     .playing = sums.playing / moves + 1,
                     .judging = sums.judging / moves + 1,
                     .evaluating = sums.evaluating / moves,
                     .sampling = (sums.sampling + sums.playing) / moves + 1};
    return measured;
}
