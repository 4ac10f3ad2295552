#define _GNU_SOURCE /* strverscmp, vasprintf */
#include "memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void out_of_memory(void) {
    fputs("parlor: error: out of memory\n", stderr);
    exit(1);
}

void *allocated(void *pointer) {
    if (!pointer) out_of_memory();
    return pointer;
}

char *vformatted(const char *format, va_list arguments) {
    char *string = NULL;
    if (vasprintf(&string, format, arguments) < 0) out_of_memory();
    return string;
}

char *formatted(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *string = vformatted(format, arguments);
    va_end(arguments);
    return string;
}

void strings_add(Strings *list, const char *format, ...) {
    if (list->count + 2 > list->capacity) {
        list->capacity = 2 * list->count + 8;
        list->items = allocated(realloc(list->items, (size_t)list->capacity * sizeof *list->items));
    }
    va_list arguments;
    va_start(arguments, format);
    list->items[list->count++] = vformatted(format, arguments);
    va_end(arguments);
    list->items[list->count] = NULL;
}

void strings_add_once(Strings *list, const char *string) {
    for (int i = list->count - 1; i >= 0; i--)
        if (strcmp(list->items[i], string) == 0) return;
    strings_add(list, "%s", string);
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
    size_t size = strlen(last) + 1;
    for (int i = 0; i < list->count; i++) size += strlen(list->items[i]) + strlen(between);
    char *joined = allocated(calloc(size, 1)), *end = joined;
    for (int i = 0; i < list->count; i++) {
        if (i) end = stpcpy(end, i == list->count - 1 ? last : between);
        end = stpcpy(end, list->items[i]);
    }
    return joined;
}
