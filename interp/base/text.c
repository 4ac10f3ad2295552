#include "base/text.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/c_locale.h"
#include "base/grow.h"

static bool make_room(Text *text, size_t extra) {
    if (text->failed || extra > INT_MAX / 4 ||
        !GROW(text->bytes, text->capacity, text->length + (int)extra + 1))
        text->failed = true;
    return !text->failed;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    if (!make_room(text, length)) return;
    memcpy(text->bytes + text->length, bytes, length);
    text->length += (int)length;
    text->bytes[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_vaddf(Text *text, const char *format, va_list arguments) {
    locale_t host = use_c_locale();
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length >= 0 && make_room(text, (size_t)length))
        text->length += vsnprintf(text->bytes + text->length, (size_t)length + 1, format, arguments);
    uselocale(host);
}

void text_addf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(text, format, arguments);
    va_end(arguments);
}

/* C0 and C1 codes, and the overrides that reorder a line on the screen. */
static bool is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x202a && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

void text_add_printable(Text *text, const char *bytes, size_t length, bool keep_newlines) {
    text_add(text, "");
    for (size_t at = 0; at < length;) {
        uint32_t code = 0;
        int size = utf8_decode(bytes + at, length - at, &code);
        if (size && (!is_control(code) || (code == '\n' && keep_newlines)))
            text_add_bytes(text, bytes + at, (size_t)size);
        else
            text_add(text, code == '\t' || code == '\n' ? " " : "?");
        at += size ? (size_t)size : 1;
    }
}

void text_add_xml(Text *text, const char *string) {
    for (size_t left = strlen(string); left;) {
        uint32_t code = 0;
        int size = utf8_decode(string, left, &code);
        if (!size || code < ' ' || code == 0xfffe || code == 0xffff) /* XML has no way to write these */
            text_add(text, " ");
        else if (code < 0x80 && strchr("<>&\"'", (int)code))
            text_addf(text, "&#%d;", (int)code);
        else
            text_add_bytes(text, string, (size_t)size);
        string += size ? size : 1;
        left -= size ? (size_t)size : 1;
    }
}

void text_add_base64(Text *text, const void *data, size_t length) {
    const uint8_t *bytes = data;
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < length; at += 3) {
        size_t count = length - at < 3 ? length - at : 3;
        uint32_t group = 0;
        char digits[] = "====";
        for (size_t i = 0; i < count; i++) group |= (uint32_t)bytes[at + i] << (16 - 8 * i);
        for (size_t i = 0; i <= count; i++) digits[i] = DIGITS[group >> (18 - 6 * i) & 63];
        text_add_bytes(text, digits, 4);
    }
}

void text_add_separator(Text *text, int index, int count, const char *conjunction) {
    if (index == 0) return;
    if (index == count - 1)
        text_addf(text, " %s ", conjunction);
    else
        text_add(text, ", ");
}

const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

char *text_take(Text *text) {
    text_add(text, "");
    char *string = text->failed ? NULL : text->bytes;
    if (!string) free(text->bytes);
    *text = (Text){0};
    return string;
}

void text_clear(Text *text) {
    text->length = 0;
    text->failed = false;
    if (text->bytes) text->bytes[0] = '\0';
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}
