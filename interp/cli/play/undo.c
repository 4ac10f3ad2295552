/* `undo` and `redo`. */
#include <strings.h>

#include "play/session.h"

/* Stopping at another person's moves would tell how many that person had made. */
static unsigned sides_to_stop_at(Session *session) {
    return session->viewer >= 0 && needs_privacy(session) ? sides_on_show(session) : session->people;
}

static bool is_confirmed(Session *session, const char *warning) {
    stream_say(screen_out(session), TEXT_YELLOW, "%s Take it back anyway?", warning);
    screen_flush(session);
    AUTO_FREE char *line = input_ask(session, "Yes or no");
    AUTO_STRINGS words = {0};
    strings_split(&words, line ? line : "no", BLANKS);
    const char *answer = words.count == 1 ? words.items[0] : words.count ? "" : "no";
    if (!strcasecmp(answer, "y") || !strcasecmp(answer, "yes")) return true;
    if (!strcasecmp(answer, "n") || !strcasecmp(answer, "no"))
        stream_say(screen_out(session), TEXT_PLAIN, "Nothing is taken back.");
    else
        refuse(session, "that is neither `yes` nor `no`, so nothing is taken back; `undo!` does not ask");
    return false;
}

static bool may_take_back(Session *session, unsigned sides) {
    parlor_match *match = session->match;
    if (!parlor_match_has_secrets(match) || !parlor_match_can_undo(match, sides)) return true;
    if (session->truth_was_shown)
        return is_confirmed(session, "The secrets have been shown, and the game would go on without them.");
    return !parlor_match_undo_reveals(match, sides) ||
           is_confirmed(session, "That move has told you something, and you would choose again knowing it.");
}

/* The moves after it are not counted, since some may have been unseen. */
static void tell_in_secret(Session *session, const parlor_past_move *move, unsigned own_sides) {
    const Stream *out = screen_out(session);
    if (own_sides >> move->side & 1)
        stream_say(out, TEXT_PLAIN, "Took back `%s` and whatever came after it; `redo` restores that.",
                   move->text);
    else
        stream_say(out, TEXT_PLAIN, "Took back the last move of %s; `redo` restores it.",
                   viewer_name(session->match, move->side));
}

bool take_back(Session *session, bool insists) {
    parlor_match *match = session->match;
    unsigned sides = sides_to_stop_at(session);
    if (!insists && !may_take_back(session, sides)) return false;
    int before = parlor_match_state(match)->ply;
    if (!succeeded(session, parlor_match_undo(match, sides, session->report))) return false;
    int ply = parlor_match_state(match)->ply, later = before - ply - 1;
    /* Whoever was looking at the end, it is not known who will be now. */
    if (session->truth_was_shown) session->viewer = PARLOR_UMPIRE;
    session->truth_was_shown = false;
    refresh_view(session);
    const Stream *out = screen_out(session);
    if (later < 0)
        stream_say(out, TEXT_PLAIN, "Took back the resignation.");
    else if (parlor_match_has_secrets(match))
        tell_in_secret(session, parlor_match_past_move(match, ply), sides_on_show(session));
    else if (later == 0)
        stream_say(out, TEXT_PLAIN, "Took back `%s`; `redo` restores it.",
                   parlor_match_past_move(match, ply)->text);
    else
        stream_say(out, TEXT_PLAIN, "Took back `%s` and the %d move%s after it; `redo` restores them.",
                   parlor_match_past_move(match, ply)->text, later, plural(later));
    reset_recent_moves(session);
    return true;
}

bool play_again(Session *session) {
    if (awaits_handover(session)) {
        refuse(session, "it is not your move");
        return false;
    }
    if (!succeeded(session, parlor_match_redo(session->match, sides_to_stop_at(session), session->report)))
        return false;
    screen_clear_recent(session);
    refresh_view(session);
    return true;
}
