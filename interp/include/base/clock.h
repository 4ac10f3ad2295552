/* Reads the system's clocks. */
#pragma once

#include <stdint.h>
#include <time.h>

static inline int64_t read_nanoseconds(clockid_t clock) {
#ifdef __EMSCRIPTEN__
    if (clock != CLOCK_REALTIME) clock = CLOCK_MONOTONIC; /* a browser has no others */
#endif
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 * 1000 * 1000 + now.tv_nsec;
}

/* This clock never goes back, so it suits deadlines and durations. */
static inline int64_t monotonic_milliseconds(void) {
    return read_nanoseconds(CLOCK_MONOTONIC) / 1000 / 1000;
}
