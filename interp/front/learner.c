#include "learner.h"

#include <stdatomic.h>
#include <sys/resource.h>

#include "base/clock.h"
#include "thread.h"

enum { MOST_SUBJECTS = 8, MOST_NOTES = 100, LOWEST_PRIORITY = 19, FORGOTTEN_MILLISECONDS = 60 * 1000 };

#define SHORTEST_LESSON (PARLOR_FIRST_LESSON / 100)
#define WHOLE_COURSE (4 * PARLOR_FIRST_LESSON)

/* One set of rules. */
typedef struct {
    uint64_t fingerprint;
    int64_t wanted_at;           /* in milliseconds; 0 if the entry is free */
    parlor_match *match;         /* a copy that only the thread uses; NULL once there is no more to learn */
    parlor_knowledge *knowledge; /* NULL until a lesson has ended */
} Subject;

struct Learner {
    KnowledgeSource source;
    bool learns;

    /* The thread may get very little time, so it holds this only for a moment, and never for a file. */
    pthread_mutex_t lock;
    Subject subjects[MOST_SUBJECTS];
    Subject *latest, *current; /* the last that was wanted, and the one that the thread has; may be NULL */
    Strings notes;
    int notes_taken;
    bool has_thread;
    atomic_bool is_freed; /* by its owner, which leaves the rest to the thread */
    atomic_bool has_new_subject;
};

Learner *learner_new(KnowledgeSource source, const parlor_effort *effort) {
    Learner *learner = allocated(calloc(1, sizeof *learner));
    learner->source = source;
    learner->learns = source.mode == KNOWLEDGE_AUTO && !effort->nodes;
    if (pthread_mutex_init(&learner->lock, NULL) != 0) out_of_memory();
    return learner;
}

static void clear_subject(Subject *subject) {
    parlor_match_free(subject->match);
    parlor_knowledge_free(subject->knowledge);
    *subject = (Subject){0};
}

static void destroy(Learner *learner) {
    for (int i = 0; i < MOST_SUBJECTS; i++) clear_subject(&learner->subjects[i]);
    strings_free(&learner->notes);
    pthread_mutex_destroy(&learner->lock);
    free(learner);
}

void learner_free(Learner *learner) {
    if (!learner) return;
    pthread_mutex_lock(&learner->lock);
    learner->is_freed = true;
    bool has_thread = learner->has_thread;
    pthread_mutex_unlock(&learner->lock);
    if (!has_thread) destroy(learner);
}

void learner_add_note(Learner *learner, const char *note) {
    pthread_mutex_lock(&learner->lock);
    if (learner->notes.count < MOST_NOTES) strings_add_once(&learner->notes, note);
    pthread_mutex_unlock(&learner->lock);
}

Strings learner_take_notes(Learner *learner) {
    Strings notes = {0};
    pthread_mutex_lock(&learner->lock);
    while (learner->notes_taken < learner->notes.count)
        strings_add(&notes, "%s", learner->notes.items[learner->notes_taken++]);
    pthread_mutex_unlock(&learner->lock);
    return notes;
}

/* ---- The thread ---- */

static bool lesson_goes_on(void *owner, double share_done, int64_t games_played) {
    (void)share_done, (void)games_played;
    const Learner *learner = owner;
    return !learner->is_freed && !learner->has_new_subject;
}

/* Each is as long as all before it, so that the first results come soon. One ends where it is worth keeping.
 */
static int64_t next_lesson(int64_t done) {
    int64_t work = done < SHORTEST_LESSON ? SHORTEST_LESSON : done,
            most = done < PARLOR_FIRST_LESSON ? PARLOR_FIRST_LESSON - done : PARLOR_FIRST_LESSON;
    return work < most ? work : most;
}

/* Returns whether there is more to learn. A fault in the rules ends the course without a word, since it is
 * reported if the real game comes to it. */
static bool take_lesson(Learner *learner, Subject *subject) {
    parlor_match *match = subject->match;
    AUTO_REPORT *unused = new_report();
    /* Another run may have learned these rules since the match was given its knowledge. */
    if (!subject->knowledge && (!give_knowledge(match, (KnowledgeSource){.mode = KNOWLEDGE_KEPT}, unused) ||
                                parlor_match_is_pure_luck(match)))
        return false;
    const parlor_knowledge *known = parlor_match_knowledge(match);
    bool is_found = !subject->knowledge && is_learned(known);
    parlor_lesson lesson = {.work = next_lesson(work_of(known))};
    int64_t before = work_of(known);
    parlor_knowledge *learned = is_found ? parlor_knowledge_share(known)
                                         : parlor_learn(match, &lesson, lesson_goes_on, learner, unused);
    if (!learned) return false;
    parlor_match_set_knowledge(match, learned);
    int64_t work = work_of(learned);

    pthread_mutex_lock(&learner->lock);
    SHARED_KNOWLEDGE *older __attribute__((unused)) = subject->knowledge;
    subject->knowledge = learned;
    pthread_mutex_unlock(&learner->lock);

    AUTO_FREE char *failure = NULL;
    if (!is_found && work >= PARLOR_FIRST_LESSON && !learner->is_freed)
        free(keep_knowledge(learned, &failure));
    if (failure) learner_add_note(learner, failure);
    return !is_found && work < WHOLE_COURSE && (work > before || learner->has_new_subject);
}

/* Rules that nobody has wanted lately, as after a reload, wait until somebody does. */
static Subject *most_wanted(Learner *learner) {
    if (learner->latest->match) return learner->latest;
    Subject *best = NULL;
    int64_t since = monotonic_milliseconds() - FORGOTTEN_MILLISECONDS;
    for (Subject *subject = learner->subjects; subject < learner->subjects + MOST_SUBJECTS; subject++)
        if (subject->match && subject->wanted_at > (best ? best->wanted_at : since)) best = subject;
    return best;
}

static void *study(void *owner) {
    Learner *learner = owner;
    setpriority(PRIO_PROCESS, 0, LOWEST_PRIORITY); /* on Linux this is the calling thread's alone */
    pthread_mutex_lock(&learner->lock);
    for (Subject *subject; !learner->is_freed && (subject = learner->current = most_wanted(learner));) {
        learner->has_new_subject = false;
        pthread_mutex_unlock(&learner->lock);
        bool goes_on = take_lesson(learner, subject);
        if (!goes_on) parlor_match_free(subject->match);
        pthread_mutex_lock(&learner->lock);
        if (!goes_on) subject->match = NULL;
    }
    learner->has_thread = false;
    bool is_freed = learner->is_freed;
    pthread_mutex_unlock(&learner->lock);
    if (is_freed) destroy(learner);
    return NULL;
}

/* ---- Its callers. The first three need the lock. ---- */

static Subject *find_subject(Learner *learner, const parlor_match *match) {
    uint64_t fingerprint = parlor_match_fingerprint(match);
    for (Subject *subject = learner->subjects; subject < learner->subjects + MOST_SUBJECTS; subject++)
        if (subject->wanted_at && subject->fingerprint == fingerprint) return subject;
    return NULL;
}

static void want(Learner *learner, Subject *subject) {
    subject->wanted_at = monotonic_milliseconds() + 1;
    learner->latest = subject;
    pthread_t thread;
    if (!subject->match || learner->has_thread || !start_game_thread(&thread, study, learner)) return;
    pthread_detach(thread);
    learner->has_thread = true;
}

/* Takes over the copy. It replaces the subject that has gone unwanted for longest. */
static void add_subject(Learner *learner, parlor_match *copy) {
    Subject *oldest = NULL;
    for (Subject *subject = learner->subjects; subject < learner->subjects + MOST_SUBJECTS; subject++)
        if (subject != learner->current && (!oldest || subject->wanted_at < oldest->wanted_at))
            oldest = subject;
    clear_subject(oldest);
    *oldest = (Subject){.fingerprint = parlor_match_fingerprint(copy), .match = copy};
    learner->has_new_subject = true;
    want(learner, oldest);
}

void learner_expect(Learner *learner, parlor_match *match) {
    if (!learner->learns) return;
    pthread_mutex_lock(&learner->lock);
    Subject *subject = find_subject(learner, match);
    if (subject) want(learner, subject);
    pthread_mutex_unlock(&learner->lock);
    if (subject || is_learned(parlor_match_knowledge(match))) return;

    AUTO_REPORT *unused = new_report();
    parlor_match *copy = parlor_match_copy(match, unused);
    if (!copy) return;
    pthread_mutex_lock(&learner->lock);
    bool is_new = !find_subject(learner, match);
    if (is_new) add_subject(learner, copy);
    pthread_mutex_unlock(&learner->lock);
    if (!is_new) parlor_match_free(copy);
}

/* A file is for one set of rules, and the user may have gone on to others. */
static void find_knowledge(Learner *learner, parlor_match *match) {
    AUTO_REPORT *report = new_report();
    if (!give_knowledge(match, learner->source, report) && learner->source.mode == KNOWLEDGE_FILE)
        give_knowledge(match, (KnowledgeSource){.mode = KNOWLEDGE_KEPT}, report);
    for (int i = 0; i < parlor_report_count(report); i++)
        learner_add_note(learner, parlor_report_get(report, i)->message);
}

void learner_teach(Learner *learner, parlor_match *match) {
    if (!parlor_match_knowledge(match)) find_knowledge(learner, match);
    pthread_mutex_lock(&learner->lock);
    const Subject *subject = find_subject(learner, match);
    if (subject && work_of(subject->knowledge) > work_of(parlor_match_knowledge(match)))
        parlor_match_set_knowledge(match, subject->knowledge);
    pthread_mutex_unlock(&learner->lock);
    learner_expect(learner, match);
}

int64_t learner_work_done(Learner *learner, const parlor_match *match) {
    pthread_mutex_lock(&learner->lock);
    const Subject *subject = find_subject(learner, match);
    int64_t work = subject ? work_of(subject->knowledge) : 0;
    pthread_mutex_unlock(&learner->lock);
    return work;
}

bool learner_is_studying(Learner *learner, const parlor_match *match) {
    pthread_mutex_lock(&learner->lock);
    const Subject *subject = find_subject(learner, match);
    bool is_studying = subject && subject->match;
    pthread_mutex_unlock(&learner->lock);
    return is_studying;
}
