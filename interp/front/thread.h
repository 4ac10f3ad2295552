/* Threads that may run a game. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

enum { STACK_BYTES = 4 * 1024 * 1024 }; /* what parlor.h asks of a thread that runs a game */

/* The new thread gets no signals, which are left to those that expect them. */
bool start_game_thread(pthread_t *thread, void *(*work)(void *), void *argument);
