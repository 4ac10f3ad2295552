/* Making moves, for people, chance and the computer alike. */
#include <string.h>
#include <time.h>

#include "play/session.h"

bool awaits_person(const Session *session) {
    const parlor_state *state = parlor_match_state(session->match);
    return is_persons(session, state->turn) && !state->must_skip && !(session->delegated >> state->turn & 1);
}

parlor_outcome make_move(Session *session, const char *typed) {
    bool setting_up = parlor_match_state(session->match)->setting_up;
    parlor_outcome outcome = typed ? parlor_match_play(session->match, typed, session->report)
                                   : parlor_match_play_automatic(session->match, session->report);
    if (outcome != PARLOR_PLAYED) return outcome;
    if (!parlor_match_state(session->match)->setting_up) session->delegated = 0;
    save_progress(session);
    refresh_view(session);
    screen_add_recent(session, setting_up);
    return outcome;
}

parlor_outcome resign(Session *session, int side) {
    int ply = parlor_match_state(session->match)->ply;
    parlor_outcome outcome = parlor_match_resign(session->match, side, session->report);
    if (outcome != PARLOR_PLAYED) return outcome;
    save_progress(session);
    refresh_view(session);
    if (parlor_match_state(session->match)->ply > ply) screen_add_recent(session, false);
    session->screen.stale = true;
    return outcome;
}

/* A forfeit is a resignation, so `undo` gives the program another try. */
static bool play_for_program(Session *session, int seat) {
    parlor_match *match = session->match;
    Program *program = &session->programs[seat];
    if (!program->command)
        *program = program_for(session->call, session->seats[seat].command, session->effort);
    save_pending(session);
    screen_show_thinking(session);
    AUTO_FREE char *fault = NULL;
    int side = parlor_match_state(match)->turn, index = program_choose(program, match, &fault);
    if (index >= 0) return make_move(session, parlor_match_move(match, index)->text) == PARLOR_PLAYED;
    /* The reason may quote its move, and among more than two teams the game goes on. */
    bool is_secret = keeps_secrets(session) && parlor_match_game(match)->team_count > 2;
    complain(screen_err(session), PARLOR_WARNING, "%s (`%s`) forfeits%s%s",
             parlor_match_side(match, side)->name, session->seats[seat].name, is_secret ? "" : ": ",
             is_secret ? "" : fault);
    return resign(session, side) == PARLOR_PLAYED;
}

static bool play_for_computer(Session *session) {
    parlor_match *match = session->match;
    int seat = parlor_match_side(match, parlor_match_state(match)->turn)->seat, index;
    if (session->seats[seat].kind == PLAYER_PROGRAM) return play_for_program(session, seat);
    if (session->seats[seat].kind == PLAYER_RANDOM) {
        index = computer_choose_at_random(computer_to_move(session), match);
    } else {
        save_pending(session);
        teach_computer(session, session->seats[seat].level);
        screen_show_thinking(session);
        index =
            computer_choose(computer_to_move(session), session->seats[seat].level, match, session->report);
    }
    return index >= 0 && make_move(session, parlor_match_move(match, index)->text) == PARLOR_PLAYED;
}

/* A pause for each move would count the unseen ones. */
bool plays_itself(Session *session) {
    return session->screen.paged && session->at_keyboard && !keeps_secrets(session) &&
           parlor_match_is_pure_luck(session->match);
}

/* Shows the position for half of the computer's time for a move. Returns false if a line is typed meanwhile,
 * which pauses the game and is then obeyed. */
static bool linger(Session *session) {
    enum { USUAL_MILLISECONDS = 1000 };
    int time = session->effort.milliseconds, pause = (time ? time : USUAL_MILLISECONDS) / 2;
    save_pending(session);
    screen_show_progress(session);
    if (!session->people) {
        nanosleep(&(struct timespec){pause / 1000, pause % 1000 * 1000000L}, NULL);
        return true;
    }
    if (!input_await(pause)) return true;
    AUTO_FREE char *line = input_read_unprompted(session);
    session->paused = session->screen.stale = true;
    session->quitting = !line;
    if (line && line[strspn(line, BLANKS)]) handle_line(session, line);
    return false;
}

static bool play_next(Session *session, bool is_watched) {
    const parlor_state *state = parlor_match_state(session->match);
    if (state->turn == PARLOR_CHANCE || state->must_skip) return make_move(session, NULL) == PARLOR_PLAYED;
    if (is_watched) return make_move(session, parlor_match_move(session->match, 0)->text) == PARLOR_PLAYED;
    return play_for_computer(session);
}

void play_others(Session *session) {
    while (!session->paused && !session->halted && !session->quitting &&
           !stream_failed(&session->call->out)) {
        const parlor_state *state = parlor_match_state(session->match);
        bool is_watched = (state->turn == PARLOR_CHANCE || state->move_count == 1) && plays_itself(session);
        if (state->turn == PARLOR_NOBODY || state->stalled || (awaits_person(session) && !is_watched)) return;
        if ((is_watched && !linger(session)) || play_next(session, is_watched)) continue;
        session->halted = session->screen.stale = true;
        session->delegated = 0;
        show_report(screen_err(session), session->report);
    }
}
