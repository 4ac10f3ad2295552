/* The progress bar, and Ctrl-C. */
#pragma once

#include "parlor.h"
#include "terminal/stream.h"

typedef struct {
    const Stream *stream;
    const char *label;
    int64_t games;
    int64_t started, told; /* in milliseconds */
} ProgressBar;

/* From now on Ctrl-C stops the games, and a second one the program. */
ProgressBar progress_bar_begin(const Stream *stream, const char *label, int64_t games);

/* Its owner is a ProgressBar. */
parlor_progress progress_bar_show;

/* The same for a lesson, whose number of games is not known beforehand. */
parlor_lesson_progress progress_bar_show_share;

/* Clears the bar's line, if it is shown. */
void progress_bar_erase(const Stream *stream);

/* From now on SIGTERM does as Ctrl-C does. */
void interrupt_on_termination(void);

bool was_interrupted(void);
