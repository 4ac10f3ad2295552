/* Resigning. Between two teams it ends the game; among more it is a move, after which the others play on. */
#include "game/text/notation.h"
#include "match/match.h"

static bool is_in_play(const Match *match, int side) {
    return !(match->state.out >> side & 1);
}

static bool others_would_play_on(const Match *match) {
    unsigned teams = 0;
    for (int side = 0; side < match->spec->side_count; side++)
        if (is_in_play(match, side)) teams |= 1U << match->spec->sides[side].team;
    return __builtin_popcount(teams) > 2;
}

int match_find_withdrawal(const Match *match, const char *text) {
    int found = -1;
    AUTO_TEXT wanted = {0};
    for (int side = 0; found < 0 && side < match->spec->side_count && others_would_play_on(match); side++) {
        Move move = move_of_withdrawal(side);
        text_clear(&wanted);
        notation_write(match->game, &move, &wanted);
        if (wanted.failed) game_out_of_memory(match->game);
        if (is_in_play(match, side) && strcmp(text, text_string(&wanted)) == 0) found = side;
    }
    return found;
}

parlor_outcome match_concede(Match *match, int side) {
    assert(side >= 0 && side < match->spec->side_count);
    if (match->state.turn == PARLOR_NOBODY) return match_refuse(match, NULL, "", "the game is over");
    match->concession.sides = 1U << side;
    match->concession.ply = match->state.ply;
    match->state.resigned = side;
    match_update_state(match);
    return PARLOR_PLAYED;
}

parlor_outcome parlor_match_resign(parlor_match *match, int side, parlor_report *report) {
    if (side < 0 || side >= match->spec->side_count) {
        report_error(report, NOWHERE, "there is no side %d", side);
        return PARLOR_FAILED;
    }
    if (!match_needs_truth(match, "played on", report)) return PARLOR_FAILED;
    if (!is_in_play(match, side))
        return match_refuse(match, NULL, "", "%s has already %s", match->spec->sides[side].name,
                            match->state.withdrawn >> side & 1 ? "resigned" : "left the game");
    bool conceded_here = match->concession.sides >> side & 1 && match->concession.ply == match->state.ply;
    if (match->state.turn == PARLOR_NOBODY || conceded_here || !others_would_play_on(match))
        return match_concede(match, side);
    Move move = move_of_withdrawal(side);
    AUTO_TEXT text = {0};
    notation_write(match->game, &move, &text);
    bool played =
        text.failed ? report_out_of_memory(report) : match_play_move(match, move, text.bytes, report);
    return played ? PARLOR_PLAYED : PARLOR_FAILED;
}
