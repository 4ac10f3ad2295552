/* The curtain between two people's turns at one screen. */
#include <string.h>
#include <strings.h>

#include "play/session.h"

/* False if whoever is there leaves instead. */
static bool await_enter(Session *session, const char *name) {
    for (;;) {
        stream_say(screen_out(session), TEXT_BOLD, "%s is next.", name);
        stream_say(screen_out(session), TEXT_PLAIN,
                   "Press Enter when nobody else can see the screen, or type `quit` to go on later.");
        screen_flush(session);
        AUTO_FREE char *line = input_ask(session, "Curtain");
        AUTO_STRINGS words = {0};
        strings_split(&words, line ? line : "quit", BLANKS);
        if (!words.count) return true;
        const char *word = words.items[0];
        if (!strcasecmp(word, "quit") || !strcasecmp(word, "exit") || !strcasecmp(word, "q")) return false;
    }
}

void pass_curtain(Session *session) {
    int next = parlor_match_state(session->match)->turn;
    bool was_private = session->viewer != PARLOR_NOBODY;
    save_pending(session);
    screen_flush(session);
    change_viewer(session, PARLOR_NOBODY);
    if (was_private) screen_wipe(session);
    input_forget(session);
    session->quitting = !await_enter(session, viewer_name(session->match, next));
    if (session->quitting) return;
    change_viewer(session, next);
    screen_catch_up(session);
}
