/* What a match says when it will not, or cannot, do as it is asked. */
#include "match/match.h"

bool match_fail(Match *match, Report *report) {
    report_move(report, &match->game->faults);
    return false;
}

parlor_outcome match_failure(Match *match, Report *report) {
    match_fail(match, report);
    return PARLOR_FAILED;
}

parlor_outcome match_take_outcome(Match *match, const Match *view, parlor_outcome outcome) {
    if (outcome == PARLOR_REFUSED) match->refusal = view->refusal;
    return outcome;
}

parlor_outcome match_refuse_out_of_turn(Match *view, const char *input) {
    const char *mover = view->spec->sides[view->now.pos->turn].name;
    if (view->state.turn == PARLOR_CHANCE) return match_refuse(view, input, "", "chance moves first");
    return match_refuse(view, input, "", "it is %s%s turn", mover, wording_possessive(mover));
}

parlor_outcome match_refuse(Match *match, const char *input, const char *source, const char *format, ...) {
    enum { MAX_ECHO_LENGTH = 80 };
    Text reason = {0}, *message = &match->refusal_message;
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&reason, format, arguments);
    va_end(arguments);
    text_clear(&match->refusal_reason);
    text_add_printable(&match->refusal_reason, text_string(&reason), (size_t)reason.length, false);
    match->refusal_reason.failed |= reason.failed;
    text_free(&reason);
    text_clear(message);
    if (input && *input) {
        text_add_printable(message, input, strnlen(input, MAX_ECHO_LENGTH), false);
        text_add(message, ": ");
    }
    text_add(message, text_string(&match->refusal_reason));
    if (*source) text_addf(message, " (%s)", source);
    match->refusal =
        (parlor_refusal){.message = text_string(message), .reason = text_string(&match->refusal_reason)};
    return match_check_refusal_text(match, message->failed || match->refusal_reason.failed);
}

parlor_outcome match_check_refusal_text(Match *match, bool out_of_memory) {
    if (out_of_memory) match->refusal.message = match->refusal.reason = "there is no memory left to say why";
    return PARLOR_REFUSED;
}

const parlor_refusal *parlor_match_refusal(const parlor_match *match) {
    return &match->refusal;
}
