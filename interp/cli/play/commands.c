/* The commands that can be typed at the prompt instead of a move. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "paths.h"
#include "play/session.h"

/* Call this when a command has gone to another position. */
static void position_changed(Session *session) {
    session->halted = false;
    session->paused = plays_itself(session);
    session->screen.stale = true;
    save_progress(session);
}

static bool needs_persons_turn(Session *session) {
    if (awaits_viewer(session)) return true;
    bool over = parlor_match_state(session->match)->turn == PARLOR_NOBODY;
    refuse(session, over ? "the game is over" : "it is not your move");
    return false;
}

static void offer_board(Session *session) {
    if (session->screen.paged)
        stream_say(screen_out(session), TEXT_DIM,
                   session->paused            ? "Enter goes on."
                   : awaits_handover(session) ? "Enter hides the screen, and `board` shows the board again."
                                              : "Enter shows the board again.");
}

static void command_board(Session *session, const char *argument) {
    (void)argument;
    session->screen.stale = true;
}

static void command_names(Session *session, const char *argument) {
    session->screen.names = !session->screen.names;
    if (session->screen.names) stream_say(screen_out(session), TEXT_PLAIN, "`names` again hides the names.");
    command_board(session, argument);
}

static void command_auto(Session *session, const char *argument) {
    (void)argument;
    const parlor_state *state = parlor_match_state(session->match);
    if (!needs_persons_turn(session)) return;
    if (!state->setting_up) {
        refuse(session, "`auto` only finishes a set-up, and there is none now; `hint` suggests a move");
        return;
    }
    session->delegated = sides_of_seat(session->match, parlor_match_side(session->match, state->turn)->seat);
    screen_clear_recent(session);
}

/* Chances wait for the end of a game with secrets. */
static Hint find_best_moves(Session *session) {
    Computer *computer = computer_to_move(session);
    if (!keeps_secrets(session)) return computer_hint(computer, PARLOR_HARD, session->view, session->report);
    parlor_player *player = computer_player(computer, PARLOR_HARD, session->view, session->report);
    return player ? choose_alone(player, session->view, session->report) : (Hint){0};
}

static void command_hint(Session *session, const char *argument) {
    (void)argument;
    if (!needs_persons_turn(session)) return;
    save_pending(session);
    teach_computer(session, PARLOR_HARD);
    Hint hint = find_best_moves(session);
    if (!hint.count || !show_hint(screen_out(session), session->view, &hint, session->report)) {
        succeeded(session, PARLOR_FAILED);
        return;
    }
    const parlor_move *move = parlor_match_move(session->view, hint.moves[0].move);
    if (!session->screen.paged || !move->to) return;
    if (move->from) strings_add(&session->screen.highlighted, "%s", move->from);
    strings_add(&session->screen.highlighted, "%s", move->to);
    session->screen.stale = true;
}

static void command_review(Session *session, const char *argument) {
    (void)argument;
    save_pending(session);
    if (keeps_secrets(session))
        refuse(session, "`review` would give secrets away, so it must wait until the game is over");
    else if (!parlor_match_state(session->match)->ply)
        refuse(session, "there is nothing to review, because no move has been made");
    else if (review_game(session))
        offer_board(session);
    else
        succeeded(session, PARLOR_FAILED);
}

static void command_undo(Session *session, const char *argument) {
    (void)argument;
    if (take_back(session, false)) position_changed(session);
}

static void command_undo_unasked(Session *session, const char *argument) {
    (void)argument;
    if (take_back(session, true)) position_changed(session);
}

static void command_redo(Session *session, const char *argument) {
    (void)argument;
    if (!play_again(session)) return;
    position_changed(session);
    screen_add_recent(session, false);
}

static void command_as(Session *session, const char *argument) {
    int viewer = PARLOR_UMPIRE;
    if (keeps_secrets(session)) {
        refuse(session, "`as` would give secrets away, so it must wait until the game is over");
    } else if (*argument && !find_viewer(session->match, argument, &viewer)) {
        AUTO_FREE char *why = explain_unknown_viewer(session->match, argument);
        refuse(session, "%s", why);
    } else {
        change_viewer(session, viewer);
    }
}

static void command_rules(Session *session, const char *argument) {
    (void)argument;
    show_rules_for_players(screen_out(session), session->match);
    offer_board(session);
}

static void command_history(Session *session, const char *argument) {
    (void)argument;
    int end = state_on_show(session)->ply;
    show_past_moves(screen_out(session), session->view, 0, end);
    if (end == 0) stream_say(screen_out(session), TEXT_PLAIN, "No move has been made yet.");
    if (end > 0) offer_board(session);
}

/* There is no shell here to take off quotes, or the backslashes that Tab puts in. The caller frees it. */
static char *unquoted(const char *typed) {
    int length = (int)strlen(typed),
        quotes = length > 2 && strchr("'\"", *typed) && typed[length - 1] == *typed;
    char *name = formatted("%.*s", length - 2 * quotes, typed + quotes), *to = name;
    bool has_escapes = !quotes || *typed == '"';
    for (const char *from = name; *from; from++) {
        if (has_escapes && *from == '\\' && (from[1] == ' ' || ispunct((unsigned char)from[1]))) from++;
        *to++ = *from;
    }
    *to = '\0';
    return name;
}

static void command_save(Session *session, const char *argument) {
    AUTO_FREE char *name = unquoted(argument);
    const char *home = getenv("HOME");
    AUTO_FREE char *at_home = home && strncmp(name, "~/", 2) == 0 ? path_join(home, name + 2) : NULL;
    save_on_request(session, at_home ? at_home : *name ? name : NULL);
}

static void command_resign(Session *session, const char *argument) {
    (void)argument;
    const parlor_state *state = parlor_match_state(session->match);
    unsigned playing = session->people & ~state->out;
    int side = awaits_handover(session) ? session->viewer
               : awaits_person(session) ? state->turn
                                        : __builtin_ctz(playing ? playing : session->people);
    screen_clear_recent(session);
    if (succeeded(session, resign(session, side))) session->halted = false;
}

/* What is said of a move, and not of a place in a file, has that move's text and its true number. */
static void show_reload_report(Session *session, bool in_secret) {
    bool has_withheld = false;
    for (int i = 0; i < parlor_report_count(session->report); i++) {
        const parlor_diagnostic *diagnostic = parlor_report_get(session->report, i);
        if (diagnostic->file || !in_secret)
            show_diagnostic(screen_err(session), diagnostic);
        else if (!has_withheld)
            complain(screen_err(session), diagnostic->severity,
                     "the new rules do not allow one of the moves, which may be a secret one");
        has_withheld |= !diagnostic->file;
    }
    parlor_report_clear(session->report);
}

static void reload(Session *session, bool cut_short) {
    int ply = state_on_show(session)->ply;
    bool in_secret = keeps_secrets(session);
    if (!parlor_match_reload(session->match, cut_short, session->report)) {
        bool refuses_move = !cut_short && !parlor_report_get(session->report, 0)->file;
        show_reload_report(session, in_secret);
        session->refused_any = true;
        complain(screen_err(session), PARLOR_NOTE, "the game goes on under the old rules%s",
                 refuses_move ? "; `reload!` takes the new ones, and cuts the game before that move" : "");
        return;
    }
    show_reload_report(session, in_secret);
    keep_seats(session);
    refresh_view(session);
    reset_recent_moves(session);
    session->is_expected = session->knowledge_is_named = false;
    int kept = state_on_show(session)->ply;
    stream_say(screen_out(session), TEXT_PLAIN, "Read the rules again, and replayed %d of %d move%s.", kept,
               ply, plural(ply));
    session->halted = false;
    session->screen.stale = true;
    if (ply > 0 || session->saving.path) position_changed(session);
}

static void command_reload(Session *session, const char *argument) {
    (void)argument;
    reload(session, false);
}

static void command_reload_and_cut(Session *session, const char *argument) {
    (void)argument;
    reload(session, true);
}

static void command_trace(Session *session, const char *argument) {
    (void)argument;
    if (keeps_secrets(session)) {
        refuse(session, "`trace` would give secrets away; `parlor replay --trace` traces a saved game");
        return;
    }
    session->tracer.tracing = !session->tracer.tracing;
    stream_say(screen_out(session), TEXT_PLAIN, "Tracing is %s.",
               session->tracer.tracing ? "on: each rule is named as it fires" : "off");
}

static void command_quit(Session *session, const char *argument) {
    (void)argument;
    session->quitting = true;
}

static void command_help(Session *session, const char *argument);

typedef struct {
    const char *name;
    const char *argument; /* as help shows it; NULL if it takes none */
    const char *about;    /* NULL for another spelling, which help leaves out */
    void (*run)(Session *session, const char *argument);
} PromptCommand;

static const PromptCommand PROMPT_COMMANDS[] = {
    {"moves", "[SPOT]", "list the legal moves, or mark on the board where one piece can go", show_moves},
    {"hint", NULL, "ask for the computer's best moves, with their chances", command_hint},
    {"auto", NULL, "let the computer finish your set-up", command_auto},
    {"undo", NULL, "take back your last move", command_undo},
    {"redo", NULL, "play it again", command_redo},
    {"board", NULL, "show the board", command_board},
    {"names", NULL, "show or hide the name of every spot on a map", command_names},
    {"rules", NULL, "read the rules", command_rules},
    {"history", NULL, "list the moves so far", command_history},
    {"review", NULL, "see how the chances have gone, and which moves threw them away", command_review},
    {"save", "[FILE]", "keep a copy of the game as it stands; it is saved after every move anyway",
     command_save},
    {"resign", NULL, "give the game up", command_resign},
    {"reload", NULL, "read the rule files again, and replay the game under them", command_reload},
    {"reload!", NULL, "the same, cutting the game short at a move that they now refuse",
     command_reload_and_cut},
    {"trace", NULL, "start or stop naming each rule as it fires", command_trace},
    {"help", NULL, "show this list", command_help},
    {"quit", NULL, "leave; the game can be resumed", command_quit},
    {"?", NULL, NULL, command_help},
    {"exit", NULL, NULL, command_quit},
    {"q", NULL, NULL, command_quit},
};

/* Only a game with secrets has these. */
static const PromptCommand SECRET_COMMANDS[] = {
    {"undo!", NULL, "take back your last move without being asked whether you mean it", command_undo_unasked},
    {"as", "[SIDE]", "after the end, see the game as one side knew it, or as the umpire", command_as},
};

/* NULL past the last. */
static const PromptCommand *command_at(const Session *session, int index) {
    if (index < COUNT_OF(PROMPT_COMMANDS)) return &PROMPT_COMMANDS[index];
    index -= COUNT_OF(PROMPT_COMMANDS);
    bool is_offered = index < COUNT_OF(SECRET_COMMANDS) && parlor_match_has_secrets(session->match);
    return is_offered ? &SECRET_COMMANDS[index] : NULL;
}

static void command_help(Session *session, const char *argument) {
    enum { ABOUT_COLUMN = 17 };
    (void)argument;
    const Stream *out = screen_out(session);
    if (awaits_viewer(session))
        stream_say(out, TEXT_PLAIN,
                   "Type a move, such as `%s`, or one of these:", parlor_match_move(session->view, 0)->text);
    const PromptCommand *command;
    for (int i = 0; (command = command_at(session, i)); i++) {
        AUTO_FREE char *form = formatted("%s %s", command->name, command->argument ? command->argument : "");
        if (command->about) stream_define(out, TEXT_CODE, form, ABOUT_COLUMN, "%s", command->about);
    }
    stream_say(out, TEXT_PLAIN,
               "In a game with dice, a move needs only its two spots, even if it takes several dice.");
    if (session->editor)
        stream_say(out, TEXT_PLAIN, "Tab completes a word, and the up arrow recalls a line.");
    offer_board(session);
}

bool run_command(Session *session, const char *line) {
    size_t length = strcspn(line, BLANKS);
    const char *argument = line + length + strspn(line + length, BLANKS);
    const PromptCommand *command;
    for (int i = 0; (command = command_at(session, i)); i++) {
        if (strncasecmp(command->name, line, length) != 0 || command->name[length]) continue;
        /* A one-letter command with more after it is likelier a move, with a space after the piece's letter.
         */
        if (*argument && length == 1) return false;
        if (*argument && !command->argument)
            refuse(session, "`%s` takes nothing after it", command->name);
        else
            command->run(session, argument);
        return true;
    }
    return false;
}

void add_command_names(const Session *session, Strings *names) {
    const PromptCommand *command;
    for (int i = 0; (command = command_at(session, i)); i++)
        if (command->about) strings_add(names, "%s", command->name);
}
