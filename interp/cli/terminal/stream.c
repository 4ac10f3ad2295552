#include "terminal/stream.h"

#include <ctype.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { DEFAULT_COLUMNS = 100, DEFAULT_ROWS = 40, FEWEST_COLUMNS = 20 };

static const char *const STYLE_CODES[] = {
    [TEXT_PLAIN] = "",    [TEXT_BOLD] = ";1",      [TEXT_DIM] = ";2",      [TEXT_CODE] = ";36",
    [TEXT_RED] = ";1;31", [TEXT_YELLOW] = ";1;33", [TEXT_GREEN] = ";1;32",
};

/* A neutral locale is preferred even to the user's, in which `I` might not be the capital of `i`. */
bool adopt_locale(void) {
    bool unicode = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    if (!setlocale(LC_CTYPE, "C.UTF-8") && !unicode) setlocale(LC_CTYPE, "C");
    return unicode;
}

Stream stream_open(FILE *file, bool unicode) {
    const char *no_color = getenv("NO_COLOR"), *term = getenv("TERM");
    Stream stream = {file, isatty(fileno(file)), false, unicode, DEFAULT_COLUMNS, DEFAULT_ROWS, false};
    stream.color = stream.is_terminal && !(no_color && *no_color) && !(term && strcmp(term, "dumb") == 0);
    stream_measure(&stream);
    return stream;
}

void stream_measure(Stream *stream) {
    struct winsize size;
    if (!stream->is_terminal || ioctl(fileno(stream->file), TIOCGWINSZ, &size) != 0) return;
    if (size.ws_col) stream->columns = larger(size.ws_col, FEWEST_COLUMNS);
    if (size.ws_row) stream->rows = size.ws_row;
}

bool stream_failed(const Stream *stream) {
    return fflush(stream->file) != 0 || ferror(stream->file);
}

typedef struct {
    int bytes, width;
    bool printable;
} Character;

static Character read_character(const char *text) {
    uint32_t code = 0;
    utf8_decode(text, strnlen(text, 4), &code);
    Character character = {.printable = (code >= ' ' && code < 0x7f) || code >= 0xa0};
    character.width = character_width(text, &character.bytes);
    return character;
}

static void put_character(FILE *file, const char *text, Character character) {
    if (character.printable || *text == '\n')
        fwrite(text, 1, (size_t)character.bytes, file);
    else
        fputc(*text == '\t' ? ' ' : '?', file);
}

static void change_style(const Stream *stream, TextStyle from, TextStyle to) {
    if (stream->color && from != to) fprintf(stream->file, "\033[0%sm", STYLE_CODES[to]);
}

void stream_print(const Stream *stream, TextStyle style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *text = vformatted(format, arguments);
    va_end(arguments);
    change_style(stream, TEXT_PLAIN, style);
    for (const char *at = text; *at;) {
        Character character = read_character(at);
        put_character(stream->file, at, character);
        at += character.bytes;
    }
    change_style(stream, style, TEXT_PLAIN);
}

/* Letters are somebody's names and stay as they are, but punctuation has ASCII equivalents. */
static char ascii_for(const char *text) {
    static const char *const PAIRS[] = {"-–", "-—", "'‘", "'’", "\"“", "\"”", "x×"};
    for (int i = 0; (unsigned char)*text >= 0x80 && i < COUNT_OF(PAIRS); i++) {
        const char *fancy = &PAIRS[i][1];
        if (strncmp(text, fancy, strlen(fancy)) == 0) return PAIRS[i][0];
    }
    return '\0';
}

typedef struct {
    const Stream *stream;
    TextStyle style;
    bool in_code;
} WordWriter;

/* Writes the word at `text`, or without a file only measures it. Returns its end. */
static const char *put_word(WordWriter *writer, FILE *file, const char *text, int *width) {
    while (*text && *text != ' ' && *text != '\n') {
        Character character = read_character(text);
        char ascii = writer->stream->unicode ? '\0' : ascii_for(text);
        bool is_quote = *text == '`' && writer->stream->color && (writer->in_code || strchr(text + 1, '`'));
        if (is_quote) writer->in_code = !writer->in_code;
        if (file && is_quote)
            change_style(writer->stream, writer->in_code ? writer->style : TEXT_CODE,
                         writer->in_code ? TEXT_CODE : writer->style);
        else if (file)
            put_character(file, ascii ? &ascii : text, ascii ? read_character(" ") : character);
        *width += is_quote ? 0 : character.width;
        text += character.bytes;
    }
    return text;
}

/* A lone line end is a space, as in Markdown, unless a list item follows. */
static int line_ends_in(const char *gap, int length) {
    int count = 0;
    for (int i = 0; i < length; i++) count += gap[i] == '\n';
    return count > 1 ? 2 : count == 1 && strncmp(gap + length, "- ", 2) == 0;
}

void stream_wrap(const Stream *stream, TextStyle style, int column, int indent, const char *text) {
    int limit = smaller(stream->columns, DEFAULT_COLUMNS);
    WordWriter writer = {stream, style, false};
    change_style(stream, TEXT_PLAIN, style);
    for (bool first = true;; first = false) {
        int gap = (int)strspn(text, " \n"), width = 0;
        if (!text[gap]) break;
        WordWriter measuring = writer;
        put_word(&measuring, NULL, text + gap, &width);
        int line_ends = first ? 0 : line_ends_in(text, gap), spaces = text[0] == '\n' ? 1 : gap;
        if (!line_ends && column > indent && column + spaces + width > limit) line_ends = 1;
        if (line_ends) column = spaces = 0;
        spaces = larger(spaces, indent - column);
        fprintf(stream->file, "%.*s%*s", line_ends, "\n\n", spaces, "");
        column += spaces;
        text = put_word(&writer, stream->file, text + gap, &column);
    }
    change_style(stream, style, TEXT_PLAIN);
    fputc('\n', stream->file);
}

void stream_say(const Stream *stream, TextStyle style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *text = vformatted(format, arguments);
    va_end(arguments);
    stream_wrap(stream, style, 0, 0, text);
}

void stream_define(const Stream *stream, TextStyle style, const char *term, int indent, const char *format,
                   ...) {
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *meaning = vformatted(format, arguments);
    va_end(arguments);
    indent = smaller(indent, stream->columns / 2);
    int column = 2 + string_width(term);
    stream_print(stream, style, "  %s", term);
    if (*meaning && column + 2 > indent) {
        fputc('\n', stream->file);
        column = 0;
    }
    stream_wrap(stream, TEXT_PLAIN, column, indent, meaning);
}

void buffer_open(Buffer *buffer, const Stream *like) {
    *buffer = (Buffer){.stream = *like};
    buffer->stream.file = allocated(open_memstream(&buffer->text, &buffer->length));
}

char *buffer_close(Buffer *buffer) {
    bool failed = ferror(buffer->stream.file);
    if (fclose(buffer->stream.file) != 0 || failed) out_of_memory();
    return allocated(buffer->text);
}

int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++) count += *text == '\n';
    return count;
}

static void print_json_with(const Stream *out, json_t *value, size_t flags) {
    AUTO_FREE char *line =
        allocated(json_dumps(allocated(value), flags | (out->unicode ? 0 : JSON_ENSURE_ASCII)));
    fprintf(out->file, "%s\n", line);
    json_decref(value);
}

void print_json(const Stream *out, json_t *value) {
    print_json_with(out, value, 0);
}

void print_rounded_json(const Stream *out, json_t *value) {
    print_json_with(out, value, JSON_REAL_PRECISION(12));
}
