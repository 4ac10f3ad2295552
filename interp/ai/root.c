#include "ai/root.h"

#include <stdlib.h>

#include "base/thread.h"

static int compare_root_moves(const void *first, const void *second) {
    const RootMove *a = first, *b = second;
    return a->score == b->score ? a->rank - b->rank : a->score > b->score ? -1 : 1;
}

void root_moves_sort(RootMove *moves, int count) {
    for (int i = 0; i < count; i++) moves[i].rank = i;
    qsort(moves, (size_t)count, sizeof *moves, compare_root_moves);
}

void root_moves_promote(RootMove *moves, int rank) {
    RootMove promoted = moves[rank];
    memmove(moves + 1, moves, (size_t)rank * sizeof *moves);
    moves[0] = promoted;
}

Score root_unbiased_score(const Root *root, const RootMove *move) {
    return with_bias(move->score, -root_bias_of(&root->bias, move->successor));
}

typedef struct {
    pthread_t thread;
    ThreadTask *task;
    Searcher *searcher;
    void *shared;
} SearchThread;

static void *thread_main(void *argument) {
    const SearchThread *thread = argument;
    thread->task(thread->searcher, thread->shared);
    return NULL;
}

void root_run_threads(Root *root, ThreadTask *task, void *shared) {
    assert(root->thread_count >= 1 && root->thread_count <= MAX_THREADS);
    SearchThread threads[MAX_THREADS];
    int running = 1;
    for (; running < root->thread_count; running++) {
        threads[running] =
            (SearchThread){.task = task, .searcher = &root->searchers[running], .shared = shared};
        if (!thread_start(&threads[running].thread, thread_main, &threads[running])) break;
    }
    task(root->searchers, shared);
    atomic_store(root->searchers->cancelled, true);
    for (int i = 1; i < running; i++) pthread_join(threads[i].thread, NULL);
    atomic_store(root->searchers->cancelled, false);
}
