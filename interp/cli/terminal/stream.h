/* Output that suits where it goes: colour, Unicode and the length of lines. */
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "base/numbers.h"
#include "memory.h"

typedef struct {
    FILE *file;
    bool is_terminal, color, unicode;
    int columns, rows;
    bool tells_progress; /* in lines of JSON, for a program that reads it */
} Stream;

typedef enum { TEXT_PLAIN, TEXT_BOLD, TEXT_DIM, TEXT_CODE, TEXT_RED, TEXT_YELLOW, TEXT_GREEN } TextStyle;

/* Makes the C library read text as UTF-8, and returns whether the user's own locale does. */
bool adopt_locale(void);

Stream stream_open(FILE *file, bool unicode);

/* Asks the terminal for its size again. */
void stream_measure(Stream *stream);

/* Flushes it, and says whether anything was lost. */
bool stream_failed(const Stream *stream);

/* Writes the text as it is, but for control codes. */
void stream_print(const Stream *stream, TextStyle style, const char *format, ...) PRINTF_LIKE(3, 4);

/* Writes paragraphs and ends the line. The cursor is at `column`, and each line starts at `indent` or later.
 * In colour, `code` is tinted instead of quoted. */
void stream_wrap(const Stream *stream, TextStyle style, int column, int indent, const char *text);

/* A paragraph from the left margin. */
void stream_say(const Stream *stream, TextStyle style, const char *format, ...) PRINTF_LIKE(3, 4);

/* A row of a table: an indented term, and its meaning wrapped from column `indent`. */
void stream_define(const Stream *stream, TextStyle style, const char *term, int indent, const char *format,
                   ...) PRINTF_LIKE(5, 6);

/* Prints a value on one line, and releases it. NULL means that memory ran out. */
void print_json(const Stream *out, json_t *value);

/* The same for one whose numbers have been rounded, so that 0.525 does not come out with 17 digits. */
void print_rounded_json(const Stream *out, json_t *value);

/* A stream like another that writes to memory, so that text can be measured or held back. It must not be
 * moved while it is open. */
typedef struct {
    Stream stream;
    char *text;
    size_t length;
} Buffer;

void buffer_open(Buffer *buffer, const Stream *like);

/* The caller frees the text. */
char *buffer_close(Buffer *buffer);

int count_lines(const char *text);
