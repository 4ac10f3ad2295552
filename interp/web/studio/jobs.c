#include "studio/jobs.h"

#include <string.h>

#include "computer.h"
#include "paths.h"

enum { MOST_OUTPUT = 96 * 1024 * 1024, MOST_MESSAGES = 200, ABANDONED_MILLISECONDS = 90 * 1000 };

void jobs_init(Jobs *jobs) {
    if (pthread_mutex_init(&jobs->lock, NULL) != 0) out_of_memory();
    jobs->last_number = (json_int_t)(fresh_seed() >> 24); /* so that none from before a restart is found */
}

void jobs_free(Jobs *jobs) {
    for (int i = 0; i < MOST_JOBS; i++) process_free(&jobs->items[i].process);
    pthread_mutex_destroy(&jobs->lock);
}

/* A page that has been closed leaves its job behind. */
static Job *make_room(Jobs *jobs) {
    Job *free_job = NULL;
    for (Job *job = jobs->items; job < jobs->items + MOST_JOBS; job++) {
        if (monotonic_milliseconds() - job->asked_at > ABANDONED_MILLISECONDS) process_free(&job->process);
        if (!job->process.folder) free_job = job;
    }
    return free_job;
}

static bool start(Process *process, const Strings *arguments) {
    if (!process_prepare(process)) return false;
    AUTO_STRINGS words = {0};
    for (int i = 0; i < arguments->count; i++)
        strings_take(&words, strcmp(arguments->items[i], JOB_PAGE) == 0
                                 ? process_file(process, JOB_PAGE)
                                 : formatted("%s", arguments->items[i]));
    return process_start(process, &words);
}

Reply jobs_start(Jobs *jobs, const Strings *arguments) {
    pthread_mutex_lock(&jobs->lock);
    Job *job = make_room(jobs);
    Reply reply;
    if (!job) {
        reply = reply_error(HTTP_TOO_MANY, "the limit of %d commands at once is reached", MOST_JOBS);
    } else if (start(&job->process, arguments)) {
        job->number = ++jobs->last_number;
        job->asked_at = monotonic_milliseconds();
        reply = reply_json(HTTP_CREATED, json_pack("{sI}", "job", job->number));
    } else {
        reply = reply_error(HTTP_REFUSED, "cannot run `parlor %s`: %s", arguments->items[0], strerror(errno));
        process_free(&job->process);
    }
    pthread_mutex_unlock(&jobs->lock);
    return reply;
}

static Job *find_job(Jobs *jobs, json_int_t number) {
    for (Job *job = jobs->items; job < jobs->items + MOST_JOBS; job++)
        if (job->process.folder && job->number == number) return job;
    return NULL;
}

/* "" if there is no such file. The caller frees it. */
static char *read_output(const Process *process, const char *name) {
    AUTO_FREE char *path = process_file(process, name);
    AUTO_TEXT text = {0};
    read_file(path, MOST_OUTPUT, &text);
    return formatted("%s", text_string(&text));
}

/* Standard error holds the lines of --progress, among what is meant for people. */
static json_t *read_standard_error(const Process *process) {
    static const char PROGRESS[] = "{\"progress\"";
    AUTO_FREE char *text = read_output(process, "err");
    AUTO_STRINGS lines = {0};
    strings_split(&lines, text, "\n");
    json_t *messages = allocated(json_array()), *progress = NULL;
    for (int i = lines.count - 1; i >= 0; i--) {
        if (strncmp(lines.items[i], PROGRESS, strlen(PROGRESS)) == 0)
            progress = progress ? progress : json_loads(lines.items[i], 0, NULL);
        else if (json_array_size(messages) < MOST_MESSAGES)
            json_array_insert_new(messages, 0, lenient_string(lines.items[i]));
    }
    return json_pack("{so? so}", "progress", progress, "messages", messages);
}

static json_t *job_as_json(Job *job) {
    Process *process = &job->process;
    job->asked_at = monotonic_milliseconds();
    if (process_is_running(process))
        return merged(read_standard_error(process), json_pack("{sb}", "running", true));
    AUTO_FREE char *output = read_output(process, "out"), *page = read_output(process, JOB_PAGE);
    json_t *ended = merged(read_standard_error(process),
                           json_pack("{sb si so so}", "running", false, "status", process->status, "output",
                                     lenient_string(output), "page", lenient_string(*page ? page : NULL)));
    process_free(process);
    return ended;
}

Reply jobs_describe(Jobs *jobs, json_int_t number) {
    pthread_mutex_lock(&jobs->lock);
    Job *job = find_job(jobs, number);
    json_t *answer = job ? job_as_json(job) : NULL;
    pthread_mutex_unlock(&jobs->lock);
    return answer ? reply_json(HTTP_OK, answer)
                  : reply_error(HTTP_NOT_FOUND, "that command is no longer running");
}

void jobs_stop(Jobs *jobs, json_int_t number) {
    pthread_mutex_lock(&jobs->lock);
    Job *job = find_job(jobs, number);
    if (job) process_free(&job->process);
    pthread_mutex_unlock(&jobs->lock);
}
