/* Where a game is saved, and what is said when it cannot be. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "child.h"
#include "paths.h"
#include "play/session.h"
#include "play/signals.h"
#include "saves.h"

#define WHOLE_TRUTH "The file holds the whole truth, so do not read it before the game is over."

/* Makes an empty file, so that two games begun in the same second get one each. */
static char *claim_file(const char *folder, const char *game, parlor_report *report) {
    SaveTime when = save_time();
    for (int number = 1;; number++) {
        char *path = number == 1 ? formatted("%s/%s-%s.yaml", folder, game, when.text)
                                 : formatted("%s/%s-%s-%d.yaml", folder, game, when.text, number);
        if (parlor_file_write(path, "", 0, PARLOR_CREATE, report)) return path;
        int error = errno;
        free(path);
        if (error != EEXIST) return NULL;
        parlor_report_clear(report);
    }
}

/* Each of these returns NULL, or why it failed for the caller to free. This one makes `*path` if it is NULL.
 */
static char *write_to_state_folder(Session *session, char **path) {
    if (*path) return save_match(session->match, *path);
    AUTO_FREE char *folder = state_folder();
    char *failure = NULL;
    if (!folder) return formatted(NO_STATE_FOLDER);
    AUTO_REPORT *report = new_report();
    if (!make_folders(folder, 0700))
        failure = formatted("cannot save in `%s`: %s", folder, strerror(errno));
    else if (!(*path = claim_file(folder, parlor_match_game(session->match)->id, report)))
        failure = formatted("%s", parlor_report_get(report, 0)->message);
    else if ((failure = save_match(session->match, *path))) {
        unlink(*path);
        free(*path);
        *path = NULL;
    }
    return failure;
}

static bool is_same_file(const char *path, const char *other) {
    struct stat a, b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_ino == b.st_ino && a.st_dev == b.st_dev;
}

/* Once the usual file has the game again, the spare would only be a stale copy. */
static void update_spare(Session *session) {
    Saving *saving = &session->saving;
    if (saving->failing && saving->path) {
        AUTO_FREE char *failure = write_to_state_folder(session, &saving->spare);
        saving->spare_is_current = !failure;
    } else if (saving->spare) {
        if (saving->path && !is_same_file(saving->spare, saving->path) &&
            !parlor_match_file_changed(session->match, saving->spare))
            unlink(saving->spare);
        free(saving->spare);
        saving->spare = NULL;
        saving->spare_is_current = false;
    }
}

static void release_signals(const Session *session) {
    AUTO_FREE char *words = exit_message(session);
    signals_release(words);
}

static char *write_game(Session *session) {
    enum { PLAYING_TO_SAVING = 10 }; /* a ratio of times, which keeps the cost of a long game linear */
    Saving *saving = &session->saving;
    signals_hold();
    int64_t began = monotonic_milliseconds();
    char *failure = write_to_state_folder(session, &saving->path);
    saving->failing = failure != NULL;
    saving->pending = false;
    update_spare(session);
    saving->next_save = began + (monotonic_milliseconds() - began + 1) * (PLAYING_TO_SAVING + 1);
    release_signals(session);
    return failure;
}

/* The copy takes over if the usual file cannot be written. */
static char *write_copy(Session *session, const char *path) {
    Saving *saving = &session->saving;
    signals_hold();
    char *failure = save_match(session->match, path);
    if (!failure && saving->failing) {
        free(saving->path);
        saving->path = formatted("%s", path);
        saving->failing = false;
        update_spare(session);
    }
    release_signals(session);
    return failure;
}

bool begin_saving(Session *session) {
    const char *asked = session->call->flags[FLAG_SAVE], *opened = session->call->operands.items[0];
    if (asked) {
        signals_hold();
        AUTO_FREE char *failure = save_match(session->match, asked);
        if (!failure) session->saving.path = formatted("%s", asked);
        release_signals(session);
        return !failure || complain(screen_err(session), PARLOR_ERROR, "%s", failure);
    }
    signals_hold();
    if (parlor_match_is_saved_game(session->match) && can_replace(opened))
        session->saving.path = formatted("%s", opened);
    else if (parlor_match_is_saved_game(session->match))
        complain(screen_err(session), PARLOR_NOTE, "`%s` cannot be written, so new moves are saved in a copy",
                 opened);
    release_signals(session);
    return true;
}

void end_saving(Session *session) {
    free(session->saving.path);
    free(session->saving.spare);
}

void save_progress(Session *session) {
    session->saving.pending = true;
    signals_postpone();
    if (monotonic_milliseconds() >= session->saving.next_save || signals_are_waiting()) save_pending(session);
}

void save_pending(Session *session) {
    const Saving *saving = &session->saving;
    if (!saving->pending) return;
    bool was_failing = saving->failing;
    AUTO_FREE char *failure = write_game(session);
    if (failure && !was_failing)
        complain(screen_err(session), PARLOR_WARNING, "%s; play goes on %s%s", failure,
                 saving->spare_is_current ? "in a spare copy" : "unsaved",
                 session->people ? ", and `save FILE` saves elsewhere" : "");
    if (!failure && was_failing) complain(screen_err(session), PARLOR_NOTE, "the game is being saved again");
}

static bool owes_warning(const Session *session) {
    return keeps_secrets(session) && !session->saving.warned;
}

void save_on_request(Session *session, const char *path) {
    save_pending(session);
    AUTO_FREE char *failure = path ? write_copy(session, path) : write_game(session);
    if (failure) {
        refuse(session, "%s", failure);
        return;
    }
    stream_print(screen_out(session), TEXT_PLAIN, "Saved in %s\n", path ? path : session->saving.path);
    if (!owes_warning(session)) return;
    stream_say(screen_out(session), TEXT_PLAIN, WHOLE_TRUTH);
    session->saving.warned = true;
    signals_hold();
    release_signals(session);
}

/* With ~ for the user's home, where a shell would read it so. */
static char *short_operand(const char *path) {
    const char *home = getenv("HOME");
    char *operand = path_as_operand(path);
    size_t length = home ? strlen(home) : 0;
    if (length < 2 || *home != '/' || strncmp(operand, home, length) != 0 || operand[length] != '/')
        return operand;
    char *shorter = formatted("~%s", operand + length);
    free(operand);
    return shorter;
}

char *exit_message(const Session *session) {
    const Saving *saving = &session->saving;
    const char *path = saving->failing ? saving->spare : saving->path;
    if (saving->failing && !saving->spare_is_current)
        return formatted("The latest moves could not be saved.\n");
    if (!path) return formatted("%s", "");
    AUTO_FREE char *operand = session->call->out.is_terminal ? short_operand(path) : path_as_operand(path);
    bool over = parlor_match_state(session->match)->turn == PARLOR_NOBODY;
    Buffer buffer;
    buffer_open(&buffer, &(Stream){0});
    stream_print(&buffer.stream, TEXT_PLAIN, "%s. To %s:\n  parlor %s %s\n",
                 saving->failing ? "The latest moves could not be saved there, but a spare copy has the game"
                                 : "The game is saved",
                 over ? "see it again" : "resume it", over ? "replay" : "play", operand);
    if (owes_warning(session)) stream_print(&buffer.stream, TEXT_PLAIN, WHOLE_TRUTH "\n");
    if (over && parlor_match_has_secrets(session->match))
        stream_print(&buffer.stream, TEXT_PLAIN,
                     "Add `--as %s`, or another side, to see only what that side knew.\n",
                     turn_id(session->match, session->people ? __builtin_ctz(session->people) : 0));
    return buffer_close(&buffer);
}
