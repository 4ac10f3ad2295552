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

parlor_outcome match_refuse(Match *match, const char *typed, const char *source, const char *format, ...) {
    enum { LONGEST_ECHO = 80 };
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
    if (typed && *typed) {
        text_add_printable(message, typed, strnlen(typed, LONGEST_ECHO), false);
        text_add(message, ": ");
    }
    text_add(message, text_string(&match->refusal_reason));
    if (*source) text_addf(message, " (%s)", source);
    match->refusal =
        (parlor_refusal){.message = text_string(message), .reason = text_string(&match->refusal_reason)};
    return match_vouch_for_refusal(match, message->failed || match->refusal_reason.failed);
}

parlor_outcome match_vouch_for_refusal(Match *match, bool lacks_words) {
    if (lacks_words) match->refusal.message = match->refusal.reason = "there is no memory left to say why";
    return PARLOR_REFUSED;
}

const parlor_refusal *parlor_match_refusal(const parlor_match *match) {
    return &match->refusal;
}
