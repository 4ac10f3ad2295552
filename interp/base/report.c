#include "base/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/grow.h"

enum { MOST_KEPT = 200, LONGEST_MESSAGE = 2000, EXCERPT_BEFORE = 80, EXCERPT_WIDTH = 140 };

static const parlor_diagnostic OUT_OF_MEMORY = {.severity = PARLOR_ERROR, .message = "out of memory"};
static const parlor_diagnostic TOO_MANY = {.severity = PARLOR_ERROR,
                                           .message = "too many problems to list; mend these first"};

static const char *keep_printable(Report *report, const char *bytes, size_t length) {
    Text text = {0};
    text_add_printable(&text, bytes, length, false);
    const char *kept = text.failed ? NULL : arena_string(&report->arena, text_string(&text));
    text_free(&text);
    if (!kept) report->out_of_memory = true;
    return kept;
}

static const char *keep(Report *report, const char *string) {
    return string ? keep_printable(report, string, strnlen(string, LONGEST_MESSAGE)) : NULL;
}

static bool same_string(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool is_repeat(const Report *report, const parlor_diagnostic *item) {
    for (int i = 0; i < report->count; i++) {
        const parlor_diagnostic *old = &report->items[i];
        if (old->line == item->line && old->column == item->column && same_string(old->file, item->file) &&
            same_string(old->message, item->message))
            return true;
    }
    return false;
}

static void append(Report *report, parlor_diagnostic item) {
    report->errors += item.severity == PARLOR_ERROR;
    if (is_repeat(report, &item)) return;
    if (report->count >= MOST_KEPT) {
        if (report->count > MOST_KEPT || item.severity != PARLOR_ERROR) return;
        item = TOO_MANY;
    }
    item.file = keep(report, item.file);
    item.message = keep(report, item.message);
    item.excerpt = keep(report, item.excerpt);
    item.record = item.record ? arena_string(&report->arena, item.record) : NULL;
    if (item.message && GROW(report->items, report->capacity, report->count + 1))
        report->items[report->count++] = item;
    else
        report->out_of_memory = true;
}

static size_t skip_characters(const char *bytes, size_t length, size_t at, int characters) {
    for (; at < length && characters > 0; characters--) {
        at++;
        while (at < length && (bytes[at] & 0xc0) == 0x80) at++;
    }
    return at;
}

/* The source line, cut down to the part around the column when it is long. Returns the caret's column. */
static int cut_excerpt(Location at, Text *excerpt) {
    size_t length = 0;
    const char *line = at.source && at.line > 0 ? source_line(at.source, at.line, &length) : NULL;
    if (!line || length == 0) return 0;
    int dropped = at.column > EXCERPT_WIDTH ? at.column - EXCERPT_BEFORE : 0;
    size_t start = skip_characters(line, length, 0, dropped);
    size_t end = skip_characters(line, length, start, EXCERPT_WIDTH);
    if (dropped) text_add(excerpt, "...");
    text_add_printable(excerpt, line + start, end - start, false);
    if (end < length) text_add(excerpt, "...");
    return dropped ? EXCERPT_BEFORE + 3 : at.column;
}

void report_add(Report *report, parlor_severity severity, Location at, const char *format,
                va_list arguments) {
    Text raw = {0}, message = {0}, excerpt = {0};
    text_vaddf(&raw, format, arguments);
    text_add_printable(&message, text_string(&raw), strnlen(text_string(&raw), LONGEST_MESSAGE), false);
    parlor_diagnostic item = {.severity = severity,
                              .file = at.source ? at.source->path : NULL,
                              .line = at.line,
                              .column = at.column,
                              .message = text_string(&message)};
    /* Finding the excerpt reads the file from its start, so it is done only for what will be kept. */
    if (report->count < MOST_KEPT && !is_repeat(report, &item)) item.caret = cut_excerpt(at, &excerpt);
    item.excerpt = item.caret ? text_string(&excerpt) : NULL;
    if (raw.failed || message.failed || excerpt.failed) report->out_of_memory = true;
    append(report, item);
    text_free(&raw);
    text_free(&message);
    text_free(&excerpt);
}

void report_attach_record(Report *report, int first, const char *record) {
    const char *kept = first < report->count ? arena_string(&report->arena, record) : NULL;
    for (int i = first; i < report->count; i++) report->items[i].record = kept;
}

bool report_error(Report *report, Location at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_add(report, PARLOR_ERROR, at, format, arguments);
    va_end(arguments);
    return false;
}

void report_warning(Report *report, Location at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_add(report, PARLOR_WARNING, at, format, arguments);
    va_end(arguments);
}

void report_note(Report *report, Location at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_add(report, PARLOR_NOTE, at, format, arguments);
    va_end(arguments);
}

bool report_out_of_memory(Report *report) {
    report->out_of_memory = true;
    report->errors++;
    return false;
}

void report_copy(Report *to, const Report *from) {
    for (int i = 0; i < from->count; i++) append(to, from->items[i]);
    if (from->out_of_memory) report_out_of_memory(to);
}

void report_move(Report *to, Report *from) {
    report_copy(to, from);
    parlor_report_clear(from);
}

parlor_report *parlor_report_new(void) {
    return calloc(1, sizeof(Report));
}

void parlor_report_clear(parlor_report *report) {
    arena_free(&report->arena);
    free(report->items);
    *report = (Report){0};
}

void parlor_report_free(parlor_report *report) {
    if (report) parlor_report_clear(report);
    free(report);
}

int parlor_report_count(const parlor_report *report) {
    return report->count + report->out_of_memory;
}

const parlor_diagnostic *parlor_report_get(const parlor_report *report, int index) {
    if (index < 0 || index >= parlor_report_count(report)) return NULL;
    return index < report->count ? &report->items[index] : &OUT_OF_MEMORY;
}

bool parlor_report_failed(const parlor_report *report) {
    return report->errors > 0 || report->out_of_memory;
}
