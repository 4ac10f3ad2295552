/* Counts move sequences, to compare a ruleset with other programs' counts. */
#include <stdlib.h>

#include "match/match.h"

enum { MAX_PERFT_DEPTH = 1000 };

/* `levels` has a position and a list for each move still to be made. */
static bool count_after(Game *game, const Position *pos, const Move *move, Scratch *levels, int depth,
                        uint64_t *total) {
    if (depth == 0) {
        ++*total;
        return true;
    }
    if (!levels->pos && !(levels->pos = position_new(&game->layout))) return game_out_of_memory(game);
    position_copy(&game->layout, levels->pos, pos);
    if (!umpire_play(game, levels->pos, move)) return false;
    if (depth == 1) {
        int count = 0;
        bool counted = umpire_count(game, levels->pos, &count);
        *total += (uint64_t)count;
        return counted;
    }
    if (!umpire_list(game, levels->pos, &levels->list)) return false;
    for (int i = 0; i < levels->list.count; i++)
        if (!count_after(game, levels->pos, &levels->list.moves[i], levels + 1, depth - 1, total))
            return false;
    return true;
}

bool parlor_match_perft(parlor_match *match, int depth, uint64_t *total, uint64_t *counts,
                        parlor_report *report) {
    if (!match_needs_truth(match, "counted from", report)) return false;
    if (depth < 0 || depth > MAX_PERFT_DEPTH)
        return report_error(report, NOWHERE, "the depth must be from 0 to %d", MAX_PERFT_DEPTH);
    Scratch *levels = calloc((size_t)depth + 1, sizeof *levels);
    if (!levels) return report_out_of_memory(report);
    bool counted = true;
    *total = depth == 0;
    match->game->observer = match_search_observer(match);
    for (int i = 0; counted && i < match->state.move_count; i++) {
        uint64_t count = 0;
        if (depth)
            counted = count_after(match->game, match->now.pos, &match->now.legal.moves[i], levels, depth - 1,
                                  &count);
        if (counts) counts[i] = count;
        *total += count;
    }
    match->game->observer = (Observer){0};
    for (int i = 0; i < depth; i++) {
        free(levels[i].pos);
        move_list_free(&levels[i].list);
    }
    free(levels);
    return counted || match_fail(match, report);
}
