/* The review of a finished game. Like a search, it has a thread of its own and a copy of the match. */
#include "review_json.h"
#include "tables/table.h"

enum { MOST_AT_ONCE = 2 }; /* in the whole server */

/* Pausing, naming the game and changing its players leave a review true. */
static bool is_current(const Table *table) {
    const ReviewJob *job = &table->review;
    const parlor_state *state = parlor_match_state(table->match);
    return job->report && job->history_version == table->history_version && job->ply == state->ply &&
           job->resigned == state->resigned;
}

static void *run_review(void *owner) {
    Table *table = owner;
    ReviewJob *job = &table->review;
    ServerConfig *config = table->config;
    config_teach(config, job->match);
    int64_t work = work_of(parlor_match_knowledge(job->match));
    Review *review = review_new(job->match, review_effort(config->effort), &job->cancelled, job->report);
    json_t *result = review ? review_as_json(review, job->match) : NULL;
    review_free(review);
    parlor_match_free(job->match);
    config->reviews--;
    pthread_mutex_lock(&table->lock);
    job->match = NULL;
    job->result = result;
    job->work = work;
    pthread_cond_broadcast(&table->changed);
    pthread_mutex_unlock(&table->lock);
    return NULL;
}

static void clear_review(Table *table) {
    ReviewJob *job = &table->review;
    if (job->has_thread) pthread_join(job->thread, NULL);
    json_decref(job->result);
    parlor_report_free(job->report);
    *job = (ReviewJob){0};
}

/* False if it must wait for its turn. */
static bool begin_review(Table *table) {
    if (table->config->reviews++ >= MOST_AT_ONCE) {
        table->config->reviews--;
        return false;
    }
    clear_review(table);
    ReviewJob *job = &table->review;
    const parlor_state *state = parlor_match_state(table->match);
    *job = (ReviewJob){.history_version = table->history_version,
                       .ply = state->ply,
                       .resigned = state->resigned,
                       .report = new_report()};
    job->match = parlor_match_copy(table->match, job->report);
    if (!job->match) {
        table->config->reviews--;
    } else if (!(job->has_thread = start_game_thread(&job->thread, run_review, table))) {
        pthread_mutex_unlock(&table->lock);
        run_review(table);
        pthread_mutex_lock(&table->lock);
    }
    return true;
}

ReviewAnswer table_review(Table *table, Deadline deadline) {
    ReviewJob *job = &table->review;
    Learner *learner = table->config->learner;
    while (parlor_match_state(table->match)->turn == PARLOR_NOBODY && !table->config->closing) {
        if (job->match && !is_current(table)) job->cancelled = true;
        if (!job->match && !job->cancelled && is_current(table)) {
            bool knows_more = learner_work_done(learner, table->match) > job->work;
            /* One that has not been seen is not made again, or none might be seen until the learning ends. */
            if (!knows_more || !job->is_seen) {
                job->is_seen = true;
                return (ReviewAnswer){.review = job->result,
                                      .failure = job->result ? NULL : job->report,
                                      .is_provisional =
                                          knows_more || learner_is_studying(learner, table->match)};
            }
        }
        if ((job->match || !begin_review(table)) && !table_wait(table, deadline))
            return (ReviewAnswer){.pending = true};
    }
    return (ReviewAnswer){0};
}

void table_stop_review(Table *table) {
    table->review.cancelled = true;
    while (table->review.match) table_wait(table, NO_DEADLINE);
    clear_review(table);
}
