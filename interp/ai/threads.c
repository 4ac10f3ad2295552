/* Threads last for one stage of one search, so nothing runs between moves. */
#include <pthread.h>

#include "ai/decision.h"

/* Hooks may nest as deeply as on a main thread, and some systems give other threads far less. */
enum { STACK_BYTES = 8 * 1024 * 1024 };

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

static bool start(Worker *worker) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(&worker->thread, &attributes, work, worker) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void decision_share_out(Decision *decision, Task *task, void *shared) {
    Worker workers[MAX_THREADS];
    int running = 1;
    for (; running < decision->thread_count; running++) {
        workers[running] =
            (Worker){.task = task, .searcher = &decision->searchers[running], .shared = shared};
        if (!start(&workers[running])) break;
    }
    task(decision->searchers, shared);
    atomic_store(decision->searchers->called_off, true);
    for (int i = 1; i < running; i++) pthread_join(workers[i].thread, NULL);
    atomic_store(decision->searchers->called_off, false);
}
