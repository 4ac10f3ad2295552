/* Whose view of the game is on show, and when that changes. */
#include <stdlib.h>
#include <string.h>

#include "play/session.h"

bool keeps_secrets(const Session *session) {
    return session->people && parlor_match_has_secrets(session->match) &&
           parlor_match_state(session->match)->turn != PARLOR_NOBODY;
}

bool is_persons(const Session *session, int side) {
    return side >= 0 && session->people >> side & 1;
}

static unsigned sides_beside(const Session *session, int side) {
    return sides_of_seat(session->match, parlor_match_side(session->match, side)->seat);
}

unsigned sides_on_show(const Session *session) {
    return session->viewer < 0 ? 0 : sides_beside(session, session->viewer);
}

static bool has_several_people(const Session *session) {
    return session->people && session->people != sides_beside(session, __builtin_ctz(session->people));
}

parlor_match *view_for(Session *session, int viewer) {
    parlor_match *view = parlor_match_view(session->match, viewer, session->report);
    if (view) return view;
    save_pending(session);
    show_report(screen_err(session), session->report);
    screen_flush(session);
    AUTO_FREE char *words = exit_message(session);
    fputs(words, session->call->out.file);
    for (int seat = 0; seat < PARLOR_MAX_SIDES; seat++) program_close(&session->programs[seat]);
    exit(STATUS_BAD_INPUT);
}

/* It is not known which of several people is looking, until one of them has passed the curtain. */
static int allowed_viewer(const Session *session) {
    bool is_gone = session->viewer >= parlor_match_game(session->match)->side_count;
    if (!session->people || !parlor_match_has_secrets(session->match)) return PARLOR_UMPIRE;
    if (!keeps_secrets(session)) return is_gone ? PARLOR_UMPIRE : session->viewer;
    if (is_persons(session, session->viewer)) return session->viewer;
    return has_several_people(session) ? PARLOR_NOBODY : __builtin_ctz(session->people);
}

void refresh_view(Session *session) {
    session->viewer = allowed_viewer(session);
    session->view = view_for(session, session->viewer);
}

void change_viewer(Session *session, int viewer) {
    screen_clear_recent(session);
    session->viewer = viewer;
    session->view = view_for(session, viewer);
    int ply = state_on_show(session)->ply;
    if (!is_persons(session, viewer) || !keeps_secrets(session))
        *recent_of(session, viewer) = (Recent){ply, ply, 0, 0};
    session->screen.stale = true;
    strings_free(&session->screen.highlighted);
}

bool needs_privacy(Session *session) {
    if (!keeps_secrets(session) || !has_several_people(session)) return false;
    for (int side = 0; side < PARLOR_MAX_SIDES; side++)
        if (is_persons(session, side) && parlor_match_conceals(view_for(session, side))) return true;
    /* The first of several to choose at once has nothing to hide until the choice is typed. */
    return awaits_person(session) && parlor_match_state(session->match)->simultaneous;
}

bool awaits_handover(const Session *session) {
    return session->viewer != PARLOR_UMPIRE && awaits_person(session) &&
           parlor_match_state(session->match)->turn != session->viewer;
}

bool awaits_viewer(const Session *session) {
    return awaits_person(session) && !awaits_handover(session);
}

/* The moves that ended the game have been told already, unless they come with the board. */
static void show_truth(Session *session) {
    session->viewer = PARLOR_UMPIRE;
    refresh_view(session);
    session->screen.stale = true;
    if (!session->screen.paged) screen_clear_recent(session);
    session->truth_was_shown = true;
}

/* A script gives the moves of all its people, so it has no secrets from itself. */
void follow_turn(Session *session) {
    int turn = parlor_match_state(session->match)->turn;
    if (turn != PARLOR_NOBODY) session->truth_was_shown = false;
    if (turn == PARLOR_NOBODY && session->people && parlor_match_has_secrets(session->match) &&
        !session->truth_was_shown)
        show_truth(session);
    if (turn < 0 || !awaits_handover(session)) return;
    bool stays_in_seat = sides_on_show(session) >> turn & 1;
    if (!stays_in_seat && session->at_keyboard && needs_privacy(session)) return;
    change_viewer(session, turn);
    if (!session->screen.paged)
        stream_say(screen_out(session), TEXT_BOLD, "As %s sees it:", viewer_name(session->match, turn));
    screen_catch_up(session);
}
