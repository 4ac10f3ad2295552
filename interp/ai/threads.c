/* Threads last for one stage of one search, so nothing runs between moves. */
#include "ai/decision.h"
#include "base/thread.h"

typedef struct {
    pthread_t thread;
    Task *task;
    Searcher *searcher;
    void *shared;
} Worker;

static void *work(void *own) {
    const Worker *worker = own;
    worker->task(worker->searcher, worker->shared);
    return NULL;
}

void decision_share_out(Decision *decision, Task *task, void *shared) {
    Worker workers[MAX_THREADS];
    int running = 1;
    for (; running < decision->thread_count; running++) {
        workers[running] =
            (Worker){.task = task, .searcher = &decision->searchers[running], .shared = shared};
        if (!thread_start(&workers[running].thread, work, &workers[running])) break;
    }
    task(decision->searchers, shared);
    atomic_store(decision->searchers->called_off, true);
    for (int i = 1; i < running; i++) pthread_join(workers[i].thread, NULL);
    atomic_store(decision->searchers->called_off, false);
}
