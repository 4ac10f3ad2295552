#include "base/thread.h"

bool thread_start(pthread_t *thread, void *(*work)(void *), void *argument) {
    enum { STACK_BYTES = 8 * 1024 * 1024 };
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(thread, &attributes, work, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}
