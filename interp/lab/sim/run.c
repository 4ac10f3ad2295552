/* Shares games out among threads. Each builds its table on its own stack and heap, so that no two write to
 * one cache line, and they meet only to claim the next few games. */
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "ai/decision.h"
#include "base/thread.h"
#include "lab/sim/table.h"

enum {
    MOVES_A_CLAIM = 4096,
    SECOND = 1000 * 1000 * 1000,
    PROGRESS_INTERVAL = SECOND / 10,
};

typedef struct {
    parlor_sim *sim;
    int64_t end;
    _Atomic int64_t next, played;
    atomic_bool called_off;

    pthread_mutex_t lock; /* guards the rest, and the sim's totals */
    pthread_cond_t finished;
    int running;
    int64_t started, ended;
    Report faults;
    int64_t failed_game; /* the lowest, so that a seed always gives the same error */
} Run;

/* Claimed games are played out even after a stop, since dropping those in progress would favour short ones.
 * Only a computer is too slow to wait for. */
static bool play_share(Run *run, Table *table) {
    const parlor_totals *sums = &table->totals.sums;
    while (!atomic_load(&run->called_off)) {
        int64_t claim = table->follower ? 1 : 1 + MOVES_A_CLAIM * sums->games / (sums->plies + MOVES_A_CLAIM);
        int64_t first = atomic_fetch_add(&run->next, claim), before = sums->games;
        if (first >= run->end) break;
        for (int64_t number = first; number < first + claim && number < run->end; number++)
            if (!table_play(table, number)) return false;
        atomic_fetch_add(&run->played, sums->games - before);
    }
    return true;
}

static bool hand_in(parlor_sim *sim, const Table *table) {
    const Board *board = sim->start->spec->board;
    for (int i = 0; i < board->spot_count; i++)
        sim->totals.sums.landings[i] += table->totals.sums.landings[board->by_name[i]];
    return totals_add(&sim->totals, &table->totals) || report_out_of_memory(table->report);
}

static void note_failure(Run *run, const Table *table) {
    int64_t number = table->unsaved ? 0 : table->result.number;
    atomic_store(&run->called_off, true);
    if (parlor_report_failed(&run->faults) && run->failed_game <= number) return;
    parlor_report_clear(&run->faults);
    report_move(&run->faults, table->report);
    run->failed_game = number;
}

static void *work(void *shared) {
    Run *run = shared;
    Report faults = {0};
    Table table;
    bool fine = table_open(&table, run->sim, run->sim->plan.folder != NULL, &faults);
    table.called_off = &run->called_off;
    int64_t started = clock_nanoseconds();
    fine = fine && play_share(run, &table);
    int64_t ended = clock_nanoseconds();

    pthread_mutex_lock(&run->lock);
    if (!fine || !hand_in(run->sim, &table)) note_failure(run, &table);
    if (!run->started || started < run->started) run->started = started;
    if (table.totals.sums.games && ended > run->ended) run->ended = ended;
    run->running--;
    pthread_cond_signal(&run->finished);
    pthread_mutex_unlock(&run->lock);

    table_close(&table);
    parlor_report_clear(&faults);
    return NULL;
}

/* Call with the lock held. */
static void wait_for_workers(Run *run, parlor_progress *progress, void *owner) {
    while (run->running) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + PROGRESS_INTERVAL) / SECOND;
        until.tv_nsec = (until.tv_nsec + PROGRESS_INTERVAL) % SECOND;
        pthread_cond_timedwait(&run->finished, &run->lock, &until);
        if (run->running && progress && !progress(owner, atomic_load(&run->played)))
            atomic_store(&run->called_off, true);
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
    Run run = {.sim = sim,
               .next = first,
               .end = first + count,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .finished = PTHREAD_COND_INITIALIZER};
    pthread_t workers[MAX_THREADS];
    pthread_mutex_lock(&run.lock);
    int started = 0;
    while (started < threads && started < count && thread_start(&workers[started], work, &run)) started++;
    run.running = started;
    wait_for_workers(&run, progress, owner);
    pthread_mutex_unlock(&run.lock);
    for (int i = 0; i < started; i++) pthread_join(workers[i], NULL);
    pthread_cond_destroy(&run.finished);
    pthread_mutex_destroy(&run.lock);

    if (!started) report_error(&run.faults, NOWHERE, "the system would not start a thread");
    if (run.ended) sim->totals.sums.seconds += (double)(run.ended - run.started) / SECOND;
    sim->totals.sums.failed_game = run.failed_game;
    bool failed = parlor_report_failed(&run.faults);
    report_move(report, &run.faults);
    return !failed;
}
