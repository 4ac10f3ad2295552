/* What is shown and when. A page is the board, the recent moves, any message and the prompt, fitted to the
 * terminal. */
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "play/session.h"

enum {
    RECENT_ROWS = 8,       /* left under the board, with the prompt's */
    MORE_RECENT_ROWS = 12, /* the same when a person waits for several sides */
    FEWEST_RECENT_ROWS = 4,
    FRAME_MILLISECONDS = 80,
    NOTICEABLE_MILLISECONDS = 200,
};

void screen_open(Session *session) {
    Screen *screen = &session->screen;
    screen->stale = true;
    buffer_open(&screen->out, &session->call->out);
    buffer_open(&screen->err, &session->call->err);
}

const Stream *screen_out(Session *session) {
    return &session->screen.out.stream;
}

const Stream *screen_err(Session *session) {
    const Stream *err = &session->call->err;
    return session->screen.paged && err->is_terminal ? &session->screen.err.stream : err;
}

static const char *text_so_far(Buffer *buffer) {
    if (stream_failed(&buffer->stream)) out_of_memory();
    return buffer->text;
}

static void flush_buffer(Buffer *buffer, const Stream *to) {
    AUTO_FREE char *text = buffer_close(buffer);
    fputs(text, to->file);
    fflush(to->file);
    buffer_open(buffer, to);
}

void screen_flush(Session *session) {
    flush_buffer(&session->screen.out, &session->call->out);
    flush_buffer(&session->screen.err, &session->call->err);
}

static void clear_status(Session *session) {
    Screen *screen = &session->screen;
    if (screen->status_width) fprintf(session->call->out.file, "\r%*s\r", screen->status_width, "");
    screen->status_width = 0;
}

void screen_close(Session *session) {
    Screen *screen = &session->screen;
    flush_buffer(&screen->err, &session->call->err);
    free(buffer_close(&screen->out));
    free(buffer_close(&screen->err));
    strings_free(&screen->highlighted);
}

void screen_clear_recent(Session *session) {
    Recent *own = recent_of(session, session->viewer), *true_one = recent_of(session, PARLOR_UMPIRE);
    own->first = own->end;
    true_one->first = true_one->end;
}

static void keep_latest(Session *session, int count) {
    Recent *recent = recent_of(session, session->viewer);
    recent->first = larger(recent->first, recent->end - count);
}

static char *draw_board(Session *session, int spare_rows) {
    parlor_terminal terminal = terminal_for(&session->call->out, spare_rows);
    terminal.name_spots = session->screen.names;
    terminal.highlighted = strings_view(&session->screen.highlighted);
    char *board = draw_position(&session->call->out, session->view, terminal, session->report);
    show_report(screen_err(session), session->report);
    return board ? board : formatted("%s\n", state_on_show(session)->headline);
}

typedef struct {
    char *board, *recent;
    const char *latest; /* the recent moves that fit under the board */
    bool spaced;        /* a blank line parts those from the message */
} Page;

static const char *last_lines(const char *text, int count) {
    for (int extra = count_lines(text) - count; extra > 0; extra--) text = strchr(text, '\n') + 1;
    return text;
}

/* The board keeps its size, and gives up rows only if that makes everything fit. */
static void shrink_to_fit(Session *session, Page *page, int rows_below) {
    int rows = session->call->out.rows;
    if (count_lines(page->board) + rows_below <= rows || rows_below > rows / 2) return;
    char *smaller_board = draw_board(session, rows_below);
    bool fits = count_lines(smaller_board) + rows_below <= rows;
    free(fits ? page->board : smaller_board);
    if (fits) page->board = smaller_board;
}

static Page compose_page(Session *session) {
    Screen *screen = &session->screen;
    bool long_waits = session->people && parlor_match_game(session->match)->side_count > 2 &&
                      !state_on_show(session)->setting_up;
    int spare = long_waits ? MORE_RECENT_ROWS : RECENT_ROWS;
    Page page = {draw_board(session, spare), write_recent_moves(session, false), NULL, false};
    int rows = session->call->out.rows;
    int other_rows = 2 + count_lines(text_so_far(&screen->out)) + count_lines(text_so_far(&screen->err));
    int room = rows - count_lines(page.board) - other_rows;
    if (count_lines(page.recent) > room && session->people) {
        free(page.recent);
        page.recent = write_recent_moves(session, true);
    }
    bool optional = screen->recent_seen || !session->people;
    if (count_lines(page.recent) > room && screen->recent_seen) *page.recent = '\0';
    shrink_to_fit(session, &page, other_rows + (optional ? 0 : count_lines(page.recent)));
    room = rows - count_lines(page.board) - other_rows;
    page.latest = last_lines(page.recent, optional ? larger(room, 1) : larger(room, FEWEST_RECENT_ROWS));
    page.spaced = *page.latest && *text_so_far(&screen->out) && count_lines(page.latest) < room;
    return page;
}

/* Leaves the cursor at the top of the screen, and what was there in the scrollback. */
static void turn_page(const Session *session, const char *overflow, int length) {
    const Stream *out = &session->call->out;
    if (out->color && session->screen.transient) fputs(length ? "\033[H\033[J" : "\033[H", out->file);
    fprintf(out->file, "%.*s", length, overflow);
    if (out->color && session->screen.transient && !length) return;
    for (int i = out->color ? out->rows - 1 : 1; i > 0; i--) fputc('\n', out->file);
    if (out->color) fputs("\033[H", out->file);
}

/* Each line wipes what is left of the one under it, which does not flicker as clearing the screen would. */
static void write_over(const Stream *out, const char *text) {
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        fprintf(out->file, "%s%.*s\n", out->color ? "\033[K" : "", (int)(end - text), text);
}

static void show_page(Session *session, bool transient) {
    Stream *out = &session->call->out;
    stream_measure(out);
    Page page = compose_page(session);
    bool keeps_overflow = session->people && !transient;
    turn_page(session, page.recent, keeps_overflow ? (int)(page.latest - page.recent) : 0);
    write_over(out, page.board);
    write_over(out, keeps_overflow && page.latest > page.recent
                        ? "(What came before this is above the board.)\n"
                        : "\n");
    write_over(out, page.latest);
    if (page.spaced) write_over(out, "\n");
    if (transient) write_over(out, text_so_far(&session->screen.out));
    if (out->color) fputs("\033[J", out->file);
    session->screen.transient = transient && count_lines(page.board) + 2 < out->rows;
    free(page.board);
    free(page.recent);
}

static void print_recent_now(Session *session) {
    screen_flush(session);
    AUTO_FREE char *recent = write_recent_moves(session, false);
    fputs(recent, session->call->out.file);
    screen_clear_recent(session);
}

/* A game between computers is shown as it goes, until there is something to say that must not be wiped. */
static void show_frame(Session *session) {
    Screen *screen = &session->screen;
    if (*text_so_far(&screen->err)) {
        screen->paged = false;
        session->tracer.stream = screen_err(session);
        print_recent_now(session);
        return;
    }
    keep_latest(session, RECENT_ROWS);
    if (monotonic_milliseconds() - screen->last_frame < FRAME_MILLISECONDS) return;
    show_page(session, true);
    screen->last_frame = monotonic_milliseconds();
}

void screen_catch_up(Session *session) {
    Screen *screen = &session->screen;
    screen->stale = true;
    screen->recent_seen = false;
    if (!screen->paged)
        print_recent_now(session);
    else if (!session->people)
        show_frame(session);
}

void screen_add_recent(Session *session, bool setting_up) {
    note_recent_moves(session, setting_up);
    screen_catch_up(session);
}

/* Some terminals put a cleared screen into the scrollback, so that is cleared last. Where there are no such
 * codes, blank lines do what they can. */
void screen_wipe(Session *session) {
    const Stream *out = &session->call->out;
    const char *term = getenv("TERM");
    if (out->is_terminal && !(term && strcmp(term, "dumb") == 0))
        fputs("\033[H\033[2J\033[3J", out->file);
    else
        for (int i = 0; i < 2 * out->rows; i++) fputc('\n', out->file);
    session->screen.transient = false;
}

void screen_show_progress(Session *session) {
    enum { LATEST_MOVES = 4 };
    keep_latest(session, LATEST_MOVES);
    show_page(session, true);
    stream_print(&session->call->out, TEXT_DIM, "This game plays itself. %s ",
                 session->people ? "Enter pauses it." : "Ctrl-C leaves.");
    fflush(session->call->out.file);
}

void screen_show_thinking(Session *session) {
    Screen *screen = &session->screen;
    const Stream *out = &session->call->out;
    const parlor_state *state = state_on_show(session);
    int milliseconds = session->effort.milliseconds;
    if (!screen->paged || !session->people || (milliseconds && milliseconds < NOTICEABLE_MILLISECONDS))
        return;
    /* A try that fails unseen must not make the line flicker. */
    if (screen->status_width && screen->status_ply == state->ply) return;
    screen->status_ply = state->ply;
    if (out->color && !screen->status_width && !state->setting_up) show_page(session, true);
    const char *name = parlor_match_side(session->match, state->turn)->name;
    AUTO_FREE char *story =
        state->ply > recent_of(session, session->viewer)->first && screen->status_width && !state->setting_up
            ? story_of(session->view, state->ply - 1)
            : NULL;
    AUTO_FREE char *line = formatted("%s%s%s is %s...", story ? story : "", story ? " " : "", name,
                                     state->setting_up ? "setting up" : "thinking");
    const char *shown = story && string_width(line) >= out->columns ? line + strlen(story) + 1 : line;
    clear_status(session);
    stream_print(out, TEXT_DIM, "%s", shown);
    screen->status_width = smaller(string_width(shown), out->columns - 1);
    fflush(out->file);
}

void screen_update(Session *session) {
    Screen *screen = &session->screen;
    clear_status(session);
    if (screen->stale && screen->paged) {
        show_page(session, false);
    } else if (screen->stale) {
        AUTO_FREE char *board = draw_board(session, RECENT_ROWS);
        fprintf(session->call->out.file, "\n%s\n", board);
    }
    screen->stale = false;
    screen->recent_seen = true;
    strings_free(&screen->highlighted);
    screen_flush(session);
}
