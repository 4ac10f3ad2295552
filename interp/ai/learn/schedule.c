#include "ai/learn/schedule.h"

#include "ai/root.h"
#include "base/thread.h"

enum {
    MILLISECOND = 1000 * 1000,
    SECOND = 1000 * MILLISECOND,
    WATCH_INTERVAL = 10 * MILLISECOND,
    TELL_INTERVAL = 50 * MILLISECOND
};

bool schedule_begin(Schedule *schedule, const parlor_lesson *limits, parlor_lesson_progress *progress,
                    void *owner, parlor_report *report) {
    if (limits->milliseconds < 0 || limits->work < 0 || !(limits->milliseconds || limits->work))
        return report_error(report, NOWHERE,
                            "learning needs a time or an amount of work that is more than 0");
    if (limits->threads < 0 || limits->threads > MAX_THREADS)
        return report_error(report, NOWHERE, "the computer can use from 1 to %d threads, not %d", MAX_THREADS,
                            limits->threads);
    int64_t now = read_nanoseconds(CLOCK_MONOTONIC);
    *schedule =
        (Schedule){.limits = *limits, .started = now, .last_told = now, .progress = progress, .owner = owner};
    if (!limits->threads) schedule->limits.threads = 1;
    return true;
}

static double share_of_time(const Schedule *schedule) {
    double passed = (double)(read_nanoseconds(CLOCK_MONOTONIC) - schedule->started) / MILLISECOND;
    return schedule->limits.milliseconds ? passed / (double)schedule->limits.milliseconds : 0;
}

double schedule_share_done(const Schedule *schedule) {
    double timed = share_of_time(schedule);
    double worked = schedule->limits.work ? (double)schedule->work / (double)schedule->limits.work : 0;
    double share = timed > worked ? timed : worked;
    return share < 1 ? share : 1;
}

static void watch(Schedule *schedule) {
    int64_t now = read_nanoseconds(CLOCK_MONOTONIC);
    if (schedule->progress && !schedule->was_interrupted && now - schedule->last_told >= TELL_INTERVAL) {
        schedule->last_told = now;
        schedule->was_interrupted =
            !schedule->progress(schedule->owner, schedule_share_done(schedule), schedule->games);
    }
    if (schedule->was_interrupted || share_of_time(schedule) >= 1) atomic_store(&schedule->stopped, true);
}

typedef struct {
    Schedule *schedule;
    Task *task;
    void *context;
    int count;
    atomic_int next_task, next_thread;
    atomic_bool failed;
    pthread_mutex_t lock;
    pthread_cond_t ended;
    int ended_count;
} Batch;

/* False if there is none left. */
static bool run_next_task(Batch *batch, int thread) {
    int task = batch->schedule->stopped ? batch->count : atomic_fetch_add(&batch->next_task, 1);
    if (task >= batch->count) return false;
    if (!batch->task(batch->context, task, thread)) batch->failed = batch->schedule->stopped = true;
    return true;
}

static void *work(void *argument) {
    Batch *batch = argument;
    int thread = atomic_fetch_add(&batch->next_thread, 1);
    while (run_next_task(batch, thread)) continue;
    pthread_mutex_lock(&batch->lock);
    batch->ended_count++;
    pthread_cond_signal(&batch->ended);
    pthread_mutex_unlock(&batch->lock);
    return NULL;
}

/* Returns whether they have all ended. */
static bool wait_a_little(Batch *batch, int running) {
    int64_t until = read_nanoseconds(CLOCK_REALTIME) + WATCH_INTERVAL;
    pthread_mutex_lock(&batch->lock);
    if (batch->ended_count < running)
        pthread_cond_timedwait(&batch->ended, &batch->lock,
                               &(struct timespec){(time_t)(until / SECOND), (long)(until % SECOND)});
    bool have_ended = batch->ended_count == running;
    pthread_mutex_unlock(&batch->lock);
    return have_ended;
}

bool schedule_run(Schedule *schedule, Task *task, void *context, int count) {
    Batch batch = {
        schedule, task, context, count, .lock = PTHREAD_MUTEX_INITIALIZER, .ended = PTHREAD_COND_INITIALIZER};
    pthread_t threads[MAX_THREADS];
    int running = 0;
    while (running < schedule->limits.threads && running < count &&
           thread_start(&threads[running], work, &batch))
        running++;
    /* With no thread to be had, as in a browser, this one does the work. */
    while (!running && run_next_task(&batch, 0)) watch(schedule);
    while (!wait_a_little(&batch, running)) watch(schedule);
    for (int i = 0; i < running; i++) pthread_join(threads[i], NULL);
    pthread_cond_destroy(&batch.ended);
    pthread_mutex_destroy(&batch.lock);
    watch(schedule);
    return !batch.failed;
}
