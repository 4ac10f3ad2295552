/* Strings and lists of them. Running out of memory ends the program, which loses nothing: a game is saved
 * after every move. */
#pragma once

#include <errno.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "base/text.h"
#include "parlor.h"

_Noreturn void out_of_memory(void);

/* Returns its argument, unless that is NULL. */
void *allocated(void *pointer) __attribute__((returns_nonnull));

/* The caller frees these. */
char *formatted(const char *format, ...) PRINTF_LIKE(1, 2) __attribute__((returns_nonnull));
char *vformatted(const char *format, va_list arguments) PRINTF_LIKE(1, 0) __attribute__((returns_nonnull));

static inline void free_string(char **string) {
    int error = errno; /* the function that is returning may have set it for its caller */
    free(*string);
    errno = error;
}

static inline parlor_report *new_report(void) {
    return allocated(parlor_report_new());
}

static inline void free_report(parlor_report **report) {
    parlor_report_free(*report);
}

static inline void free_match(parlor_match **match) {
    parlor_match_free(*match);
}

/* Each of these declares a variable that is freed when it goes out of scope, as in `AUTO_FREE char *name`. */
#define AUTO_FREE __attribute__((cleanup(free_string)))
#define AUTO_REPORT __attribute__((cleanup(free_report))) parlor_report
#define AUTO_MATCH __attribute__((cleanup(free_match))) parlor_match
#define AUTO_STRINGS __attribute__((cleanup(strings_free))) Strings

/* Owns its items, which end in NULL once there is one. A zeroed list is empty. */
typedef struct {
    char **items;
    int count, capacity;
} Strings;

void strings_add(Strings *list, const char *format, ...) PRINTF_LIKE(2, 3);

/* Takes over the string. NULL means that memory ran out. */
void strings_take(Strings *list, char *string);
void strings_add_once(Strings *list, const char *string);
void strings_drop_last(Strings *list);

/* The index of a string, or -1. */
int strings_find(const Strings *list, const char *string);

/* Adds the parts of `text` that lie between any of the `separators`. */
void strings_split(Strings *list, const char *text, const char *separators);

/* In the order that people expect: a2 before a10. */
void strings_sort(Strings *list);
void strings_free(Strings *list);

/* The items as parlor.h takes them; never NULL. */
const char *const *strings_view(const Strings *list);

/* With `last` before the last item and `between` before the others. The caller frees it. */
char *strings_join(const Strings *list, const char *between, const char *last);
