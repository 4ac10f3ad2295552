/* A growing string. A zeroed Text is empty; running out of memory sets `failed` and drops what follows. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>

#include "base/utf8.h"

#define PRINTF_LIKE(format_index, first_index) __attribute__((format(printf, format_index, first_index)))

typedef struct {
    char *bytes;
    int length, capacity;
    bool failed;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t length);

/* Numbers get a decimal point whatever the locale. */
void text_addf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vaddf(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Adds a stranger's bytes, with `?` for each control code (newlines too, unless kept) and broken character.
 */
void text_add_printable(Text *text, const char *bytes, size_t length, bool keep_newlines);

/* Adds a string so that it is safe in an element or a quoted attribute of XML or HTML. */
void text_add_xml(Text *text, const char *string);

void text_add_base64(Text *text, const void *data, size_t length);

/* Adds what goes before item `index` of `count` in "a, b and c". */
void text_add_separator(Text *text, int index, int count, const char *conjunction);

/* Never NULL. Valid until the next change. */
const char *text_string(const Text *text);

/* Hands over the string for the caller to free, and leaves `text` empty. NULL if memory ran out. */
char *text_take(Text *text);
void text_clear(Text *text);
void text_free(Text *text);

/* A Text that is freed when it goes out of scope. A Lua error would skip that, so it is not for script/. */
#define AUTO_TEXT __attribute__((cleanup(text_free))) Text
