/* The commands that the studio has started. Any thread may use it. */
#pragma once

#include <pthread.h>

#include "http.h"
#include "studio/process.h"

enum { MOST_JOBS = 8 };

/* In a job's arguments, it stands for a file whose text is given back at the end. */
#define JOB_PAGE "page.html"

typedef struct {
    Process process;
    json_int_t number;
    int64_t asked_at; /* when it was last asked about */
} Job;

typedef struct {
    pthread_mutex_t lock;
    Job items[MOST_JOBS];
    json_int_t last_number;
} Jobs;

void jobs_init(Jobs *jobs);
void jobs_free(Jobs *jobs);

/* The reply has its number as `job`. */
Reply jobs_start(Jobs *jobs, const Strings *arguments);

/* Its progress, or what it has written once it has ended. It is then forgotten. */
Reply jobs_describe(Jobs *jobs, json_int_t number);
void jobs_stop(Jobs *jobs, json_int_t number);
