/* The computer plays a game against itself.
 *
 *   cc play.c $(pkg-config --cflags --libs parlor) && ./a.out tic-tac-toe */
#include <parlor.h>
#include <stdio.h>

static bool take_turn(parlor_match *match, parlor_player *player, parlor_report *report) {
    if (parlor_match_state(match)->turn == PARLOR_CHANCE)
        return parlor_match_play_automatic(match, report) == PARLOR_PLAYED;
    int index = parlor_player_choose(player, match, report);
    return index >= 0 &&
           parlor_match_play(match, parlor_match_move(match, index)->text, report) == PARLOR_PLAYED;
}

int main(int count, char **arguments) {
    parlor_report *report = parlor_report_new();
    if (!report) return 1;
    parlor_match *match = parlor_match_open(count > 1 ? arguments[1] : "tic-tac-toe", NULL, report);
    parlor_player *player = parlor_player_new(&(parlor_effort){.nodes = 20000}, report);
    if (match && player) {
        const parlor_state *state = parlor_match_state(match);
        while (state->turn != PARLOR_NOBODY && !state->stalled && take_turn(match, player, report))
            puts(parlor_match_past_move(match, state->ply - 1)->story);
        puts(state->headline);
    }
    for (int i = 0; i < parlor_report_count(report); i++)
        fprintf(stderr, "%s\n", parlor_report_get(report, i)->message);
    int status = parlor_report_failed(report);
    parlor_player_free(player);
    parlor_match_free(match);
    parlor_report_free(report);
    return status;
}
