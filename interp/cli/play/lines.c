/* What a line of input means: a move, several moves, or a command. */
#include <assert.h>
#include <string.h>
#include <strings.h>

#include "play/session.h"

void refuse(Session *session, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *message = vformatted(format, arguments);
    va_end(arguments);
    if (session->at_keyboard)
        stream_wrap(screen_out(session), TEXT_YELLOW, 0, 0, message);
    else
        show_diagnostic(screen_err(session), &(parlor_diagnostic){.file = "<stdin>",
                                                                  .line = session->line_number,
                                                                  .column = 1,
                                                                  .message = message});
    session->refused_any = true;
}

bool succeeded(Session *session, parlor_outcome outcome) {
    const parlor_refusal *refusal = parlor_match_refusal(session->match);
    if (outcome == PARLOR_REFUSED) refuse(session, "%s", refusal->message);
    if (outcome == PARLOR_REFUSED && refusal->unreadable && session->at_keyboard)
        stream_say(screen_out(session), TEXT_PLAIN, "`moves` lists the moves, and `help` the commands.");
    session->refused_any |= outcome == PARLOR_FAILED;
    show_report(screen_err(session), session->report);
    return outcome == PARLOR_PLAYED;
}

/* Drops a comment and the blanks at either end. */
static char *trim(char *line) {
    for (char *hash = line; (hash = strchr(hash, '#')); hash++) {
        if (hash > line && !strchr(BLANKS, hash[-1])) continue;
        *hash = '\0';
        break;
    }
    for (size_t end = strlen(line); end > 0 && strchr(BLANKS, line[end - 1]);) line[--end] = '\0';
    return line + strspn(line, BLANKS);
}

static bool is_legal_text(const Session *session, const char *text) {
    const parlor_move *move;
    for (int i = 0; (move = parlor_match_move(session->view, i)); i++)
        if (strcasecmp(move->text, text) == 0) return true;
    return false;
}

static bool play_typed(Session *session, const char *typed) {
    if (awaits_handover(session)) {
        refuse(session, "%.80s: %s is next; Enter hides the screen", typed,
               viewer_name(session->view, state_on_show(session)->turn));
        return false;
    }
    if (parlor_match_state(session->view)->turn != PARLOR_NOBODY && !awaits_person(session)) {
        refuse(session, "%.80s: %s", typed,
               session->paused ? "it is not your move; Enter goes on" : "the game cannot go on from here");
        return false;
    }
    return succeeded(session, make_move(session, typed));
}

void play_queued(Session *session) {
    assert(session->next_queued < session->queued.count);
    bool played = play_typed(session, session->queued.items[session->next_queued++]);
    if (!played || session->next_queued == session->queued.count) strings_free(&session->queued);
}

static parlor_outcome try_quietly(Session *session, const char *typed) {
    parlor_outcome outcome = parlor_match_try(session->view, typed, session->report);
    parlor_report_clear(session->report);
    return outcome;
}

static bool holds_piece(const Session *session, const char *spot) {
    AUTO_FREE char *piece = parlor_match_piece_at(session->view, spot);
    return piece != NULL;
}

/* Only the first word can be judged yet. A lone spot there is likelier half of a move than a whole one,
 * unless it is empty and the line is longer than one move. */
static bool queue_if_moves(Session *session, const char *line) {
    Strings *words = &session->queued;
    strings_split(words, line, BLANKS ",");
    bool are_moves =
        words->count > 1 && try_quietly(session, words->items[0]) == PARLOR_PLAYED &&
        (is_legal_text(session, words->items[0]) || !parlor_match_find_spot(session->view, words->items[0]) ||
         (words->count > 2 && !holds_piece(session, words->items[0])));
    for (int i = 1; are_moves && i < words->count; i++)
        are_moves = try_quietly(session, words->items[i]) == PARLOR_PLAYED ||
                    !parlor_match_refusal(session->view)->unreadable;
    if (!are_moves) strings_free(words);
    session->next_queued = 0;
    return are_moves;
}

static bool suggest_command(Session *session, const char *line) {
    AUTO_STRINGS names = {0};
    add_command_names(session, &names);
    AUTO_FREE char *word = formatted("%.*s", (int)strcspn(line, BLANKS), line);
    const char *meant = parlor_match_find_spot(session->view, word) ? NULL : nearest(word, &names);
    if (meant) refuse(session, "`%s` is neither a move nor a command; did you mean `%s`?", word, meant);
    return meant != NULL;
}

static bool moves_start_on_spots(const Session *session) {
    const parlor_move *move;
    for (int i = 0; (move = parlor_match_move(session->view, i)); i++)
        if (move->from) return true;
    return false;
}

/* Returns whether it made anything of a line that is not one legal move. */
static bool read_otherwise(Session *session, const char *line) {
    bool unreadable = parlor_match_refusal(session->view)->unreadable ||
                      parlor_match_state(session->view)->turn == PARLOR_NOBODY;
    if (session->at_keyboard && parlor_match_find_spot(session->view, line) &&
        moves_start_on_spots(session) && (unreadable || holds_piece(session, line))) {
        show_moves(session, line);
        return true;
    }
    return queue_if_moves(session, line) || (unreadable && suggest_command(session, line));
}

void handle_line(Session *session, char *line) {
    line = trim(line);
    if (!*line && awaits_handover(session)) {
        pass_curtain(session);
        return;
    }
    if (!*line) {
        session->screen.stale |= session->screen.paged;
        session->paused = false;
        return;
    }
    if (!is_legal_text(session, line) && run_command(session, line)) return;
    if (awaits_handover(session)) {
        play_typed(session, line);
        return;
    }
    bool refused = try_quietly(session, line) == PARLOR_REFUSED;
    if (refused && read_otherwise(session, line)) {
        if (session->queued.count) screen_clear_recent(session);
        return;
    }
    if (!refused) screen_clear_recent(session);
    play_typed(session, line);
}
