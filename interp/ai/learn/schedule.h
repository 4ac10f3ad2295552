/* Runs independent tasks on several threads, while the calling thread keeps an eye on the time. */
#pragma once

#include <stdatomic.h>

#include "parlor.h"

/* Returns false after a fault, which stops the rest. */
typedef bool Task(void *context, int task, int thread);

/* What a lesson or a duel may take, and how far it has come. */
typedef struct {
    parlor_lesson limits;
    int64_t started, last_told; /* on the monotonic clock */
    _Atomic int64_t work, games;
    parlor_lesson_progress *progress; /* may be NULL */
    void *owner;
    atomic_bool stopped;  /* by a fault, the time or the caller; the tasks should give up at once */
    bool was_interrupted; /* by the caller */
} Schedule;

/* False, with an error, unless the limits make sense. */
bool schedule_begin(Schedule *schedule, const parlor_lesson *limits, parlor_lesson_progress *progress,
                    void *owner, parlor_report *report);

/* From 0 to 1, by whichever limit is nearer. */
double schedule_share_done(const Schedule *schedule);

/* Runs the tasks from 0 to `count` - 1, on threads that are numbered from 0 and do not include the caller's.
 * False if a task failed or no thread could be started. */
bool schedule_run(Schedule *schedule, Task *task, void *context, int count);
