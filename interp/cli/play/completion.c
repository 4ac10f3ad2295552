/* What Tab offers. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "play/session.h"

static void offer(Strings *found, const char *word, const char *candidate) {
    if (candidate && strncasecmp(candidate, word, strlen(word)) == 0) strings_add_once(found, candidate);
}

/* A move may be typed from its spot on, without what its text has before that. */
static void offer_moves(const parlor_match *match, const char *word, Strings *found) {
    const parlor_move *move;
    for (int i = 0; (move = parlor_match_move(match, i)); i++) {
        offer(found, word, move->text);
        if (move->from && *word) offer(found, word, strstr(move->text, move->from));
    }
}

static void offer_commands(const Session *session, const char *word, Strings *found) {
    AUTO_STRINGS names = {0};
    add_command_names(session, &names);
    for (int i = 0; i < names.count; i++) offer(found, word, names.items[i]);
}

static void offer_viewers(const parlor_match *match, const char *word, Strings *found) {
    AUTO_STRINGS ids = {0};
    add_viewer_ids(match, &ids);
    for (int i = 0; i < ids.count; i++) offer(found, word, ids.items[i]);
}

int find_completions(const Session *session, const char *line, Strings *found) {
    const parlor_match *match = session->view;
    line += strspn(line, " ");
    const char *space = strrchr(line, ' '), *word = space ? space + 1 : line;
    if (!space) offer_commands(session, word, found);
    if (strncasecmp(line, "moves ", strlen("moves ")) == 0)
        for (int i = 0; parlor_match_move(match, i); i++)
            offer(found, word, parlor_match_move(match, i)->from);
    else if (strncasecmp(line, "as ", strlen("as ")) == 0 && parlor_match_has_secrets(match))
        offer_viewers(match, word, found);
    else if (*word)
        offer_moves(match, word, found);
    if (!found->count) {
        for (const char *at = word; *at; at++)
            if (!isalnum((unsigned char)*at) && *at != '_') word = at + 1;
        for (int i = 0; *word && parlor_match_spot(match, i); i++)
            offer(found, word, parlor_match_spot(match, i));
    }
    strings_sort(found);
    return (int)strlen(word);
}
