/* Where a game is saved, and what is said when it cannot be. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "paths.h"
#include "play/session.h"
#include "play/signals.h"
#include "saves.h"

/* Makes an empty file, so that two games begun in the same second get one each. Sets errno on failure. */
static char *claim_file(const char *folder, const char *game) {
    SaveTime when = save_time();
    for (int number = 1;; number++) {
        char *path = number == 1 ? formatted("%s/%s-%s.yaml", folder, game, when.text)
                                 : formatted("%s/%s-%s-%d.yaml", folder, game, when.text, number);
        int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0) {
            close(file);
            return path;
        }
        free(path);
        if (errno != EEXIST) return NULL;
    }
}

/* Each of these returns NULL, or why it failed for the caller to free. */
static char *write_to_state_folder(Session *session) {
    char *folder = state_folder();
    if (!folder) return formatted(NO_STATE_FOLDER);
    char *path =
        make_folders(folder, 0700) ? claim_file(folder, parlor_match_game(session->match)->id) : NULL;
    char *failure = path ? save_match(session->match, path)
                         : formatted("cannot save in `%s`: %s", folder, strerror(errno));
    if (path && failure) unlink(path);
    if (failure)
        free(path);
    else
        session->saving.path = path;
    free(folder);
    return failure;
}

static void release_signals(const Session *session) {
    char *words = farewell(session);
    signals_release(words);
    free(words);
}

/* `other` is a file for a copy, which takes over if the usual one cannot be written. It may be NULL. */
static char *write_game(Session *session, const char *other) {
    Saving *saving = &session->saving;
    signals_hold();
    const char *path = other ? other : saving->path;
    char *failure = path ? save_match(session->match, path) : write_to_state_folder(session);
    if (other && !failure && saving->failing) {
        free(saving->path);
        *saving = (Saving){.path = formatted("%s", other)};
    }
    if (!other) saving->failing = failure != NULL;
    release_signals(session);
    return failure;
}

bool begin_saving(Session *session) {
    const char *asked = session->call->flags[FLAG_SAVE], *opened = session->call->operands.items[0];
    if (asked) {
        session->saving.path = formatted("%s", asked);
        char *failure = write_game(session, NULL);
        bool saved = !failure || complain(screen_aside(session), PARLOR_ERROR, "%s", failure);
        free(failure);
        return saved;
    }
    signals_hold();
    if (parlor_match_is_saved_game(session->match) && can_replace(opened))
        session->saving.path = formatted("%s", opened);
    else if (parlor_match_is_saved_game(session->match))
        complain(screen_aside(session), PARLOR_NOTE,
                 "`%s` cannot be written, so new moves are saved in a copy", opened);
    release_signals(session);
    return true;
}

void save_progress(Session *session) {
    bool was_failing = session->saving.failing;
    char *failure = write_game(session, NULL);
    if (failure && !was_failing)
        complain(screen_aside(session), PARLOR_WARNING, "%s; play goes on unsaved%s", failure,
                 session->people ? ", and `save FILE` saves elsewhere" : "");
    if (!failure && was_failing)
        complain(screen_aside(session), PARLOR_NOTE, "the game is being saved again");
    free(failure);
}

void save_on_request(Session *session, const char *path) {
    char *failure = write_game(session, path);
    if (!failure)
        stream_print(screen_note(session), INK_PLAIN, "Saved in %s\n", path ? path : session->saving.path);
    else
        refuse(session, "%s", failure);
    free(failure);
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

char *farewell(const Session *session) {
    const Saving *saving = &session->saving;
    if (saving->failing) return formatted("The latest moves could not be saved.\n");
    if (!saving->path) return formatted("%s", "");
    const Stream *out = &session->call->out;
    char *operand = out->is_terminal ? short_operand(saving->path) : path_as_operand(saving->path);
    bool over = parlor_match_state(session->match)->turn == PARLOR_NOBODY;
    Draft draft;
    draft_open(&draft, &(Stream){0});
    stream_print(&draft.stream, INK_PLAIN, "The game is saved. To %s:\n  parlor %s %s\n",
                 over ? "see it again" : "resume it", over ? "replay" : "play", operand);
    free(operand);
    return draft_close(&draft);
}
