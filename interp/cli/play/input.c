/* Lines from a terminal, with editing, or from a pipe. */
#include <histedit.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

#include "play/session.h"
#include "play/signals.h"

enum { HISTORY_SIZE = 500, MOST_COMPLETIONS = 60, LONGEST_LINE = 1 << 20 };

/* Between two of these, libedit takes a prompt's characters to have no width. */
#define UNSEEN "\1"

struct LineEditor {
    EditLine *line;
    History *history;
    char *prompt;
};

static Session *session_of(EditLine *line) {
    void *session = NULL;
    el_get(line, EL_CLIENTDATA, &session);
    return session;
}

static char *prompt_of(EditLine *line) {
    return session_of(line)->editor->prompt;
}

static int shared_length(const Strings *found) {
    int length = (int)strlen(found->items[0]);
    for (int i = 1; i < found->count; i++)
        while (strncasecmp(found->items[0], found->items[i], (size_t)length) != 0) length--;
    while (length > 0 && (found->items[0][length] & 0xc0) == 0x80) length--;
    return length;
}

static void list_completions(const Stream *out, const Strings *found) {
    Strings shown = {.items = found->items, .count = smaller(found->count, MOST_COMPLETIONS)};
    AUTO_FREE char *list = strings_join(&shown, "  ", "  ");
    fputc('\n', out->file);
    if (shown.count < found->count)
        stream_say(out, TEXT_PLAIN, "%s  and %d more", list, found->count - shown.count);
    else
        stream_say(out, TEXT_PLAIN, "%s", list);
}

static unsigned char complete(EditLine *line, int key) {
    const LineInfo *info = el_line(line);
    AUTO_FREE char *typed = formatted("%.*s", (int)(info->cursor - info->buffer), info->buffer);
    AUTO_STRINGS found = {0};
    unsigned char result = CC_REFRESH_BEEP;
    int length = find_completions(session_of(line), typed, &found);
    if (strncasecmp(typed, "save ", strlen("save ")) == 0) {
        result = _el_fn_complete(line, key);
    } else if (found.count == 1 || (found.count && shared_length(&found) > length)) {
        found.items[0][shared_length(&found)] = '\0';
        el_deletestr(line, (int)mbstowcs(NULL, typed + strlen(typed) - length, 0));
        el_insertstr(line, found.items[0]);
        result = CC_REFRESH;
    } else if (found.count) {
        list_completions(&session_of(line)->call->out, &found);
        result = CC_REDISPLAY;
    }
    return result;
}

/* libedit's own reader misses a Ctrl-C that comes while it is echoing the key before. */
static int read_key(EditLine *line, wchar_t *key) {
    expect_computer(session_of(line));
    mbstate_t state = {0};
    for (char byte; signals_await_key();) {
        ssize_t count = read(STDIN_FILENO, &byte, 1);
        if (count <= 0) return (int)count;
        size_t length = mbrtowc(key, &byte, 1, &state);
        if (length <= 1) return 1;
        if (length == (size_t)-1) state = (mbstate_t){0};
    }
    return -1;
}

void input_open(Session *session) {
    if (!session->at_keyboard || !session->call->out.is_terminal) return;
    LineEditor *editor = session->editor = allocated(calloc(1, sizeof *editor));
    editor->line = allocated(el_init("parlor", stdin, stdout, stderr));
    editor->history = allocated(history_init());
    HistEvent event;
    history(editor->history, &event, H_SETSIZE, HISTORY_SIZE);
    history(editor->history, &event, H_SETUNIQUE, 1);
    el_set(editor->line, EL_CLIENTDATA, session);
    el_set(editor->line, EL_EDITOR, "emacs");
    el_set(editor->line, EL_PROMPT_ESC, prompt_of, *UNSEEN);
    el_set(editor->line, EL_HIST, history, editor->history);
    el_wset(editor->line, EL_GETCFN, read_key);
    /* The narrow form of this call leaks its two strings. */
    el_wset(editor->line, EL_ADDFN, L"parlor-complete", L"Complete a word", complete);
    el_set(editor->line, EL_BIND, "^I", "parlor-complete", NULL);
    el_set(editor->line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(editor->line, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    el_source(editor->line, NULL);
}

void input_close(Session *session) {
    LineEditor *editor = session->editor;
    if (!editor) return;
    el_end(editor->line);
    history_end(editor->history);
    free(editor->prompt);
    free(editor);
}

void input_forget(Session *session) {
    input_close(session);
    input_open(session);
    session->ahead.next = session->ahead.end;
    tcflush(STDIN_FILENO, TCIFLUSH);
}

static char *read_edited(Session *session, const char *name) {
    LineEditor *editor = session->editor;
    const Stream *out = &session->call->out;
    free(editor->prompt);
    editor->prompt = out->color ? formatted(UNSEEN "\033[1m" UNSEEN "%s>" UNSEEN "\033[0m" UNSEEN " ", name)
                                : formatted("%s> ", name);
    for (;;) {
        int length = 0;
        el_resize(editor->line);
        signals_enter_prompt();
        const char *line = el_gets(editor->line, &length);
        PromptEvent event = signals_leave_prompt();
        if (line && length > 0) {
            char *kept = formatted("%.*s", (int)strcspn(line, "\n"), line);
            if (kept[strspn(kept, " ")]) history(editor->history, &(HistEvent){0}, H_ENTER, kept);
            return kept;
        }
        if (event == PROMPT_CANCELLED && el_line(editor->line)->lastchar == el_line(editor->line)->buffer)
            stream_print(out, TEXT_DIM, "  (quit or Ctrl-D leaves)");
        if (event != PROMPT_RESUMED) fputc('\n', out->file);
        if (event == PROMPT_UNDISTURBED) return NULL;
    }
}

bool input_is_ready(const Session *session) {
    const ReadAhead *ahead = &session->ahead;
    return memchr(ahead->bytes + ahead->next, '\n', (size_t)(ahead->end - ahead->next)) != NULL;
}

static int read_byte(ReadAhead *ahead) {
    if (ahead->next == ahead->end) {
        ahead->next = 0;
        ahead->end = larger(0, (int)read(STDIN_FILENO, ahead->bytes, sizeof ahead->bytes));
    }
    return ahead->next < ahead->end ? (unsigned char)ahead->bytes[ahead->next++] : EOF;
}

/* A NUL would hide the rest of a line, and what is past the limit must not pass for a move: both become `?`.
 */
static char *read_plain(ReadAhead *ahead) {
    Buffer buffer;
    buffer_open(&buffer, &(Stream){0});
    int byte, length = 0;
    while ((byte = read_byte(ahead)) != EOF && byte != '\n')
        if (length < LONGEST_LINE) fputc(++length < LONGEST_LINE && byte ? byte : '?', buffer.stream.file);
    char *line = buffer_close(&buffer);
    if (byte != EOF || *line) return line;
    free(line);
    return NULL;
}

bool input_await(int milliseconds) {
    return poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) > 0;
}

char *input_read_unprompted(Session *session) {
    return read_plain(&session->ahead);
}

char *input_read(Session *session) {
    int turn = state_on_show(session)->turn;
    const char *name = session->paused && turn != PARLOR_NOBODY ? "Paused"
                       : awaits_handover(session)               ? "Hand over"
                       : awaits_person(session) ? parlor_match_side(session->match, turn)->name
                       : turn == PARLOR_NOBODY  ? "Game over"
                                                : "Stopped";
    return input_ask(session, name);
}

char *input_ask(Session *session, const char *name) {
    static const char BOM[] = "\xef\xbb\xbf";
    const Stream *out = &session->call->out;
    if (session->editor) return read_edited(session, name);
    stream_print(out, TEXT_BOLD, "%s> ", name);
    fflush(out->file);
    if (!input_is_ready(session) && !input_await(0)) expect_computer(session);
    char *line = read_plain(&session->ahead);
    if (line && ++session->line_number == 1 && strncmp(line, BOM, strlen(BOM)) == 0)
        memmove(line, line + strlen(BOM), strlen(line) - strlen(BOM) + 1);
    stream_print(out, TEXT_PLAIN, "%.*s\n", line ? smaller((int)strcspn(line, "\r"), out->columns) : 0,
                 line ? line : "");
    return line;
}
