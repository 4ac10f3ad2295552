/* Further referees for a match's ruleset, so that each thread can have its own. */
#include <stdlib.h>

#include "base/grow.h"
#include "match/match.h"
#include "script/script.h"

static bool add_referee(Match *match, Report *report) {
    if (!GROW(match->referees, match->referee_capacity, match->referee_count + 1))
        return report_out_of_memory(report);
    /* What the files print as they load has been shown once already. */
    Report loading = {0};
    Game *game = script_open_game(match->spec, &loading);
    if (game)
        match->referees[match->referee_count++] = game;
    else
        report_move(report, &loading);
    parlor_report_clear(&loading);
    return game != NULL;
}

Game *match_referee(Match *match, int index, Report *report) {
    while (match->referee_count < index)
        if (!add_referee(match, report)) return NULL;
    return index ? match->referees[index - 1] : match->game;
}

void match_close_referees(Match *match) {
    for (int i = 0; i < match->referee_count; i++) script_close_game(match->referees[i]);
    free(match->referees);
    script_close_game(match->game);
}
