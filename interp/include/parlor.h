/* libparlor: loads a board game from data files and referees it.
 *
 * Ownership. A function that returns `char *` gives the caller a string to release with free(). A `const`
 * result belongs to the object that it came from. No pointer argument may be NULL unless its comment says so,
 * except that every *_free function accepts NULL.
 *
 * Errors. A function that takes a report explains each failure there and returns NULL, false or -1. The
 * library never prints and never exits. A call that fails leaves its match as it was.
 *
 * Threads. There is no global state. Use each object from one thread at a time.
 *
 * Text is UTF-8, and holds no control codes from a ruleset. */
#ifndef PARLOR_H
#define PARLOR_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

const char *parlor_version(void);

/* ---- Diagnostics ---- */

typedef struct parlor_report parlor_report;

typedef enum { PARLOR_ERROR, PARLOR_WARNING, PARLOR_NOTE } parlor_severity;

typedef struct {
    parlor_severity severity;
    const char *file; /* NULL when no file is at fault */
    int line, column; /* from 1; 0 when there is no file */
    const char *message;
    const char *excerpt; /* the source line, or the part of a long one around the column; may be NULL */
    int caret;           /* the character of `excerpt` to point at, from 1 */
    const char *record;  /* a record that reproduces the problem, as YAML; may be NULL */
} parlor_diagnostic;

/* NULL when memory runs out. */
parlor_report *parlor_report_new(void);
void parlor_report_free(parlor_report *report);
void parlor_report_clear(parlor_report *report);
int parlor_report_count(const parlor_report *report);

/* Valid until the report next changes. NULL if `index` is out of range. */
const parlor_diagnostic *parlor_report_get(const parlor_report *report, int index);

/* Whether it holds an error, and not only warnings and notes. */
bool parlor_report_failed(const parlor_report *report);

/* ---- Showing a match ---- */

typedef struct {
    int columns, rows; /* the room for the picture; one that cannot fit is drawn larger */
    bool color;        /* ANSI colours */
    bool unicode;      /* false keeps the drawing's own symbols to ASCII */
} parlor_terminal;

#ifdef __cplusplus
}
#endif

#endif
