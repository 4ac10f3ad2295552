/* `parlor play`: the start of a session, its loop, and its end. */
#include <string.h>
#include <unistd.h>

#include "play/session.h"
#include "play/signals.h"

/* Between the seeds of the sides' computers. It changes every part of a seed. */
#define SEED_STRIDE UINT64_C(0x9e3779b97f4a7c15)

/* A plain record comes with a seed made from its moves, so that opening it again gives no fresh throw. */
static void seed_dice(Session *session) {
    const Call *call = session->call;
    if (!call->flags[FLAG_SEED]) {
        if (parlor_match_state(session->match)->length == 0)
            parlor_match_set_seed(session->match, fresh_seed());
    } else if (!parlor_match_set_seed(session->match, call->numbers[FLAG_SEED])) {
        complain(screen_err(session), PARLOR_NOTE,
                 "a saved game keeps its own seed, so --seed does not change its dice");
    }
}

static void welcome(Session *session) {
    const parlor_game_info *game = parlor_match_game(session->match);
    const Stream *out = screen_out(session);
    int ply = state_on_show(session)->ply;
    AUTO_FREE char *seats = seats_in_words(session);
    if (ply)
        stream_say(out, TEXT_BOLD, "%s, after %d move%s. %s", game->name, ply, plural(ply), seats);
    else
        stream_say(out, TEXT_BOLD, "%s. %s", game->name, seats);
    /* A game that plays itself redraws this with every move, so it must be short. */
    const char *about = *game->about && !plays_itself(session) ? game->about : game->summary;
    if (!ply && *about && session->people) stream_say(out, TEXT_PLAIN, "%s", about);
    if (!session->screen.paged) screen_flush(session);
}

/* ", or just `a-b`" where a move may be typed from its spot on, or else "". */
static char *shorter_form(Session *session, const parlor_move *move) {
    const char *rest = move->from ? strstr(move->text, move->from) : NULL;
    bool works =
        rest && rest != move->text && parlor_match_try(session->view, rest, session->report) == PARLOR_PLAYED;
    return works ? formatted(", or just `%s`", rest) : formatted("%s", "");
}

/* Moves look different in set-up and in play, so each gets an example the first time. */
static void give_example(Session *session) {
    const parlor_state *state = state_on_show(session);
    bool *given = &session->example_given[session->viewer - PARLOR_UMPIRE][state->setting_up];
    if (*given) return;
    *given = true;
    int index = state->move_count / 2;
    const parlor_move *move = parlor_match_move(session->view, index);
    const Stream *out = screen_out(session);
    AUTO_FREE char *shorter = shorter_form(session, move),
                   *story = parlor_match_foretell(session->view, index, session->report);
    /* If the rules fail on this move, that is reported when it is played. */
    parlor_report_clear(session->report);
    if (story && *story && story[strlen(story) - 1] == '.' && !*shorter)
        stream_say(out, TEXT_PLAIN, "Type a move like `%s` (%.*s).", move->text, (int)strlen(story) - 1,
                   story);
    else
        stream_say(out, TEXT_PLAIN, "Type a move like `%s`%s.", move->text, shorter);
    if (state->setting_up)
        stream_say(out, TEXT_PLAIN, "%s`auto` does your whole set-up. See also `rules` and `help`.",
                   move->to ? "The open spots are marked. " : "");
    else if (parlor_match_has_secrets(session->view) ? goes_somewhere(move) : move->from != NULL)
        stream_say(out, TEXT_PLAIN,
                   "`moves %s` shows where that piece can go. See also `hint`, `undo`, `rules` and `help`.",
                   move->from);
    else
        stream_say(out, TEXT_PLAIN, "`moves` lists them all. See also `hint`, `undo`, `rules` and `help`.");
}

static void offer_other_views(Session *session) {
    const parlor_match *view = session->view;
    if (session->viewer != PARLOR_UMPIRE)
        stream_say(screen_out(session), TEXT_PLAIN,
                   "This is all that %s knew. `as umpire` shows the whole truth.",
                   viewer_name(view, session->viewer));
    else
        stream_say(screen_out(session), TEXT_PLAIN,
                   "This is the whole truth. `as %s` shows the board and `history` as one side knew them.",
                   turn_id(view, __builtin_ctz(session->people)));
}

static void show_end(Session *session) {
    const parlor_state *state = state_on_show(session);
    const Stream *out = screen_out(session);
    bool won = state->winners & session->people && !(session->people & ~state->winners);
    if (state->turn == PARLOR_NOBODY)
        stream_say(out, won ? TEXT_GREEN : TEXT_BOLD, "%s.%s", state->headline, won ? " Well played!" : "");
    else if (state->stalled)
        stream_say(out, TEXT_BOLD, "The game has stalled: no side gets a move to choose, so it stops here.");
    else
        stream_say(out, TEXT_BOLD, "The game cannot go on, because of an error.");
    if (session->truth_was_shown) offer_other_views(session);
    if (session->at_keyboard && session->people)
        stream_say(out, TEXT_PLAIN, "%s`undo` goes back, %sand `quit` leaves.",
                   session->halted ? "`reload` reads the rules again, " : "",
                   state->turn == PARLOR_NOBODY ? "`review` tells how it went, " : "");
}

static void prepare_prompt(Session *session) {
    Screen *screen = &session->screen;
    if (!screen->stale) return;
    if (session->paused && parlor_match_state(session->match)->turn != PARLOR_NOBODY) {
        stream_say(screen_out(session), TEXT_PLAIN,
                   "Enter goes on. See also `undo`, `rules`, `help` and `quit`.");
        return;
    }
    if (!awaits_person(session)) {
        show_end(session);
        return;
    }
    if (awaits_handover(session)) {
        stream_say(screen_out(session), TEXT_PLAIN, "%s is next. Enter hides the screen.",
                   viewer_name(session->view, state_on_show(session)->turn));
        return;
    }
    give_example(session);
    if (parlor_match_state(session->match)->setting_up && !screen->highlighted.count)
        highlight_landings(session, NULL);
}

static void run_session(Session *session) {
    while (!session->quitting) {
        play_others(session);
        if (session->quitting || stream_failed(&session->call->out)) return;
        follow_turn(session);
        if (session->viewer == PARLOR_NOBODY && awaits_handover(session)) {
            pass_curtain(session);
            continue;
        }
        if (session->queued.count) {
            play_queued(session);
            continue;
        }
        if (!input_is_ready(session)) save_pending(session);
        prepare_prompt(session);
        screen_update(session);
        if (!session->people || (session->halted && !session->at_keyboard)) return;
        AUTO_FREE char *line = input_read(session);
        if (!line) return;
        handle_line(session, line);
    }
}

/* Hooks print from the true position, and which rules fire can be a secret too. */
static void trace_in_public(void *owner, parlor_event event, const char *file, int line, const char *text) {
    Session *session = owner;
    if (!keeps_secrets(session)) trace_event(&session->tracer, event, file, line, text);
}

static Status start_and_run(Session *session) {
    Call *call = session->call;
    if (!take_seats(session)) return STATUS_BAD_USAGE;
    if (!begin_learning(session)) return STATUS_BAD_INPUT;
    session->screen.paged = session->people ? session->at_keyboard && call->out.is_terminal : call->out.color;
    show_report(screen_err(session), session->report);
    seed_dice(session);
    signals_catch();
    if (!begin_saving(session)) return STATUS_BAD_INPUT;
    refresh_view(session);
    reset_recent_moves(session);
    if (call->flags[FLAG_TRACE] && keeps_secrets(session))
        complain(
            screen_err(session), PARLOR_NOTE,
            "--trace would give secrets away, so it is silent; `parlor replay --trace` traces a saved game");
    welcome(session);
    session->tracer = (TraceOutput){screen_err(session), call->flags[FLAG_TRACE]};
    bool from_start = parlor_match_state(session->match)->ply == 0;
    if (!parlor_match_listen(session->match, trace_in_public, session, from_start, session->report))
        return STATUS_BAD_INPUT;
    if (session->people) input_open(session);
    run_session(session);
    input_close(session);
    save_pending(session);
    show_learner_notes(session);
    AUTO_FREE char *words = exit_message(session);
    fputs(words, call->out.file);
    bool failed =
        session->halted || session->saving.failing || (session->refused_any && !session->at_keyboard);
    return failed ? STATUS_BAD_INPUT : STATUS_FINE;
}

static Status run_play(Call *call) {
    if (!check_players(call)) return STATUS_BAD_USAGE;
    Session session = {.call = call,
                       .match = open_operand(call),
                       .report = call->report,
                       .viewer = PARLOR_UMPIRE,
                       .at_keyboard = isatty(STDIN_FILENO)};
    if (!session.match) return STATUS_BAD_INPUT;
    parlor_effort effort = effort_asked_for(call);
    for (int side = 0; side < PARLOR_MAX_SIDES; side++, effort.seed += SEED_STRIDE)
        session.computers[side] = computer_new(effort);
    session.effort = session.computers[0].effort;
    screen_open(&session);
    Status status = start_and_run(&session);
    screen_close(&session);
    strings_free(&session.queued);
    end_saving(&session);
    for (int seat = 0; seat < PARLOR_MAX_SIDES; seat++) program_close(&session.programs[seat]);
    learner_free(session.learner);
    for (int side = 0; side < PARLOR_MAX_SIDES; side++) computer_free(&session.computers[side]);
    parlor_match_free(session.match);
    return status;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "GAME|RECORD",
    .flags = TAKES(FLAG_PLAYERS) | TAKES(FLAG_PROGRAM) | TAKES(FLAG_PATIENCE) | TAKES(FLAG_TIME) |
             TAKES(FLAG_NODES) | TAKES(FLAG_THREADS) | TAKES(FLAG_SEED) | TAKES(FLAG_KNOWLEDGE) |
             TAKES(FLAG_SAVE) | TAKES(FLAG_SET) | TAKES(FLAG_TRACE),
    .summary = "a game in the terminal, new or resumed",
    .about =
        "Starts a game, or resumes a saved one. You take the first seat and the computer the rest, unless "
        "`--players` says otherwise. Type `help` at the prompt to see what you can do there. Moves may "
        "also come from a pipe.\n\n"
        "The game is saved after every move: to `--save`, or back to the saved game that you resumed, or "
        "to a new file in ~/.local/state/parlor.\n\n"
        "In a game with secrets you see only what your side does, and a curtain falls between people who "
        "share "
        "the screen. The saved file holds the whole truth.",
    .examples = {{"play nine-mens-morris", "You against the computer."},
                 {"play four-in-a-row --players human,easy", "A gentler opponent."},
                 {"play hex --set size=7 --players ai,human --time 3000",
                  "A smaller board, with you second."},
                 {"play breakthrough --players human --save game.yaml", "Two people at one keyboard."},
                 {"play game.yaml", "Go on with that game."}},
    .run = run_play,
};
