#define _GNU_SOURCE /* strverscmp */
#include "memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/grow.h"

void out_of_memory(void) {
    fputs("parlor: error: out of memory\n", stderr);
    exit(1);
}

void *allocated(void *pointer) {
    if (!pointer) out_of_memory();
    return pointer;
}

char *vformatted(const char *format, va_list arguments) {
    Text text = {0};
    text_vaddf(&text, format, arguments);
    return allocated(text_take(&text));
}

char *formatted(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *string = vformatted(format, arguments);
    va_end(arguments);
    return string;
}

void strings_take(Strings *list, char *string) {
    if (!GROW(list->items, list->capacity, list->count + 2)) out_of_memory();
    list->items[list->count++] = allocated(string);
    list->items[list->count] = NULL;
}

void strings_add(Strings *list, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    strings_take(list, vformatted(format, arguments));
    va_end(arguments);
}

int strings_find(const Strings *list, const char *string) {
    int i = list->count - 1;
    while (i >= 0 && strcmp(list->items[i], string) != 0) i--;
    return i;
}

void strings_add_once(Strings *list, const char *string) {
    if (strings_find(list, string) < 0) strings_add(list, "%s", string);
}

void strings_drop_last(Strings *list) {
    free(list->items[--list->count]);
    list->items[list->count] = NULL;
}

void strings_split(Strings *list, const char *text, const char *separators) {
    while (*(text += strspn(text, separators))) {
        int length = (int)strcspn(text, separators);
        strings_add(list, "%.*s", length, text);
        text += length;
    }
}

static int compare_naturally(const void *a, const void *b) {
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

void strings_sort(Strings *list) {
    if (list->count) qsort(list->items, (size_t)list->count, sizeof *list->items, compare_naturally);
}

void strings_free(Strings *list) {
    for (int i = 0; i < list->count; i++) free(list->items[i]);
    free(list->items);
    *list = (Strings){0};
}

const char *const *strings_view(const Strings *list) {
    static const char *const NONE[] = {NULL};
    return list->items ? (const char *const *)list->items : NONE;
}

char *strings_join(const Strings *list, const char *between, const char *last) {
    Text joined = {0};
    for (int i = 0; i < list->count; i++) {
        if (i) text_add(&joined, i == list->count - 1 ? last : between);
        text_add(&joined, list->items[i]);
    }
    return allocated(text_take(&joined));
}
