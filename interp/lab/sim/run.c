/* Shares games out among threads. Each builds its worker on its own stack and heap, so that no two write to
 * one cache line, and they meet only to claim the next few games. */
#include <assert.h>
#include <inttypes.h>
#include <time.h>

#include "ai/root.h"
#include "base/thread.h"
#include "lab/sim/ladder.h"

enum {
    MOVES_A_CLAIM = 4096,
    SECOND = 1000 * 1000 * 1000,
    PROGRESS_INTERVAL = SECOND / 10,
};

typedef struct {
    parlor_sim *sim;
    int64_t end;
    _Atomic int64_t next, played;
    atomic_bool stopped;
    parlor_progress *progress; /* set only if the caller's own thread has to play */
    void *owner;

    pthread_mutex_t lock; /* guards the rest, and the sim's totals */
    pthread_cond_t finished;
    int running;
    int64_t started, ended;
    Report faults;
    int64_t failed_game; /* the lowest, so that a seed always gives the same error */
} SimRun;

/* A game counts together with the ladder's games of its number, or not at all. */
static bool play_with_ladder(SimWorker *worker, Ladder *ladder, int64_t number) {
    worker->result.number = 0; /* a failure on the ladder is in no game that can be saved */
    if (!ladder_play(ladder, worker->sim, number)) return false;
    if (ladder->worker.abandoned) return true;
    if (!worker_play(worker, number)) return false;
    if (!worker->abandoned) ladder_add_to(ladder, worker->sim, &worker->totals);
    return true;
}

/* Claimed games are played out even after a stop, since dropping those in progress would favour short ones.
 * Only a computer is too slow to wait for. */
static bool play_share(SimRun *run, SimWorker *worker, Ladder *ladder) {
    const parlor_totals *sums = &worker->totals.sums;
    int64_t limit = run->sim->run_milliseconds, deadline = monotonic_milliseconds() + limit;
    while (!atomic_load(&run->stopped)) {
        int64_t claim =
            worker->match || ladder ? 1 : 1 + MOVES_A_CLAIM * sums->games / (sums->plies + MOVES_A_CLAIM);
        int64_t first = atomic_fetch_add(&run->next, claim), before = sums->games;
        if (first >= run->end) break;
        for (int64_t number = first; number < first + claim && number < run->end; number++)
            if (!(ladder ? play_with_ladder(worker, ladder, number) : worker_play(worker, number)))
                return false;
        atomic_fetch_add(&run->played, sums->games - before);
        if (run->progress && !run->progress(run->owner, atomic_load(&run->played))) break;
        if (limit && monotonic_milliseconds() >= deadline) break;
    }
    return true;
}

static bool add_worker_totals(parlor_sim *sim, const SimWorker *worker) {
    const Board *board = sim->start->spec->board;
    for (int i = 0; i < board->spot_count; i++)
        sim->totals.sums.landings[i] += worker->totals.sums.landings[board->by_name[i]];
    return totals_add(&sim->totals, &worker->totals) || report_out_of_memory(worker->report);
}

static void note_failure(SimRun *run, const SimWorker *worker) {
    int64_t number = worker->unsaved ? 0 : worker->result.number;
    atomic_store(&run->stopped, true);
    if (parlor_report_failed(&run->faults) && run->failed_game <= number) return;
    parlor_report_clear(&run->faults);
    report_move(&run->faults, worker->report);
    run->failed_game = number;
}

static void *work(void *shared) {
    SimRun *run = shared;
    AUTO_CLEAR Report faults = {0};
    SimWorker worker;
    bool fine = worker_open(&worker, run->sim, run->sim->plan.folder != NULL, &faults);
    worker.stopped = &run->stopped;
    Ladder *ladder = NULL;
    if (fine && run->sim->ladder_nodes)
        fine = (ladder = ladder_open(run->sim, &run->stopped, &faults)) != NULL;
    int64_t started = read_nanoseconds(CLOCK_MONOTONIC);
    fine = fine && play_share(run, &worker, ladder);
    int64_t ended = read_nanoseconds(CLOCK_MONOTONIC) - worker.examining_nanoseconds;

    pthread_mutex_lock(&run->lock);
    if (!fine || !add_worker_totals(run->sim, &worker)) note_failure(run, &worker);
    if (!run->started || started < run->started) run->started = started;
    if (worker.totals.sums.games && ended > run->ended) run->ended = ended;
    assert(run->running > 0);
    run->running--;
    pthread_cond_signal(&run->finished);
    pthread_mutex_unlock(&run->lock);

    ladder_close(ladder);
    worker_close(&worker);
    return NULL;
}

/* Call with the lock held. */
static void wait_for_workers(SimRun *run, parlor_progress *progress, void *owner) {
    while (run->running) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + PROGRESS_INTERVAL) / SECOND;
        until.tv_nsec = (until.tv_nsec + PROGRESS_INTERVAL) % SECOND;
        pthread_cond_timedwait(&run->finished, &run->lock, &until);
        if (run->running && progress && !progress(owner, atomic_load(&run->played)))
            atomic_store(&run->stopped, true);
    }
}

bool parlor_sim_run(parlor_sim *sim, int64_t first, int64_t count, int threads, parlor_progress *progress,
                    void *owner, parlor_report *report) {
    if (first < 1 || count < 0 || count > INT64_MAX / 2 - first)
        return report_error(report, NOWHERE, "cannot play %" PRId64 " games from number %" PRId64, count,
                            first);
    if (threads < 1 || threads > MAX_THREADS)
        return report_error(report, NOWHERE, "games can be played on 1 to %d threads, not %d", MAX_THREADS,
                            threads);
    if (count == 0) return true;
    SimRun run = {.sim = sim,
                  .next = first,
                  .end = first + count,
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .finished = PTHREAD_COND_INITIALIZER};
    pthread_t handles[MAX_THREADS];
    pthread_mutex_lock(&run.lock);
    int started = 0;
    while (started < threads && started < count && thread_start(&handles[started], work, &run)) started++;
    run.running = started;
    wait_for_workers(&run, progress, owner);
    pthread_mutex_unlock(&run.lock);
    for (int i = 0; i < started; i++) pthread_join(handles[i], NULL);
    if (!started) {
        run.running = 1;
        run.progress = progress;
        run.owner = owner;
        work(&run);
    }
    pthread_cond_destroy(&run.finished);
    pthread_mutex_destroy(&run.lock);

    if (run.ended) sim->totals.sums.seconds += (double)(run.ended - run.started) / SECOND;
    sim->totals.sums.failed_game = run.failed_game;
    bool failed = parlor_report_failed(&run.faults);
    report_move(report, &run.faults);
    return !failed;
}
