/* The `moves` command: what can be played, piece by piece. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "play/session.h"

/* A list is made denser until it has no more lines than that density allows. */
typedef enum { IN_FULL, ABRIDGED, WITHOUT_PIECES } ListDensity;
static const int MOST_LINES[] = {[IN_FULL] = 7, [ABRIDGED] = 10, [WITHOUT_PIECES] = INT_MAX};

/* Either may be NULL. */
static bool same_spot(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

void highlight_landings(Session *session, const char *from) {
    const parlor_move *move;
    for (int i = 0; (move = parlor_match_move(session->view, i)); i++)
        if (move->to && (!from || same_spot(move->from, from)))
            strings_add_once(&session->screen.highlighted, move->to);
}

/* The length of what comes before the landing in a move's text; 0 if the text does not end in that. */
static int stem_length(const parlor_move *move) {
    int length = move->to ? (int)strlen(move->text) - (int)strlen(move->to) : 0;
    return length > 0 && strcmp(move->text + length, move->to) == 0 ? length : 0;
}

/* The rest of each text that starts at `from` and has this stem; with a NULL stem, every such text whole. */
static char *endings_of(const parlor_match *match, const char *from, const char *stem) {
    AUTO_STRINGS endings = {0};
    const parlor_move *move;
    for (int i = 0; (move = parlor_match_move(match, i)); i++) {
        int length = stem ? stem_length(move) : 0;
        if (same_spot(move->from, from) && (!stem || (!strncmp(move->text, stem, length) && !stem[length])))
            strings_add(&endings, "%s", move->text + length);
    }
    strings_sort(&endings);
    return strings_join(&endings, " ", " ");
}

/* Of "3:a1-", only "3:" tells a piece's moves apart. */
static int distinct_length(const char *stem, const char *from) {
    int length = (int)strlen(stem), before = from ? length - (int)strlen(from) - 1 : 0;
    return before > 0 && strncmp(stem + before, from, strlen(from)) == 0 ? before : length;
}

/* Writes each stem once, and stems with the same endings together: "`A@` `B@` c1 c2". */
static char *abridged_moves(const parlor_match *match, const char *from) {
    AUTO_STRINGS stems = {0}, parts = {0};
    const parlor_move *move;
    for (int i = 0; (move = parlor_match_move(match, i)); i++) {
        AUTO_FREE char *stem = formatted("%.*s", stem_length(move), move->text);
        if (same_spot(move->from, from)) strings_add_once(&stems, stem);
    }
    strings_sort(&stems);
    char *endings = stems.count ? endings_of(match, from, stems.items[0]) : NULL;
    for (int i = 0; i < stems.count; i++) {
        char *next = i + 1 < stems.count ? endings_of(match, from, stems.items[i + 1]) : NULL;
        if (*stems.items[i])
            strings_add(&parts, "`%.*s`", distinct_length(stems.items[i], from), stems.items[i]);
        if (!same_spot(endings, next)) strings_add(&parts, "%s ", endings);
        free(endings);
        endings = next;
    }
    return strings_join(&parts, " ", " ");
}

static char *piece_label(parlor_match *match, const char *from, ListDensity density) {
    AUTO_FREE char *piece = density == WITHOUT_PIECES ? NULL : parlor_match_piece_at(match, from);
    if (!piece) return formatted("%s", from);
    return formatted("%s at %s", without_owner(match, parlor_match_state(match)->turn, piece), from);
}

/* "" among the origins stands for moves that start nowhere. */
static char *write_groups(Session *session, const Strings *origins, ListDensity density) {
    Buffer buffer;
    buffer_open(&buffer, &session->call->out);
    int widest = 0;
    for (int i = 0; i < origins->count; i++) {
        AUTO_FREE char *label = piece_label(session->view, origins->items[i], density);
        widest = larger(widest, string_width(label));
    }
    for (int i = 0; i < origins->count; i++) {
        const char *from = *origins->items[i] ? origins->items[i] : NULL;
        AUTO_FREE char *label = piece_label(session->view, origins->items[i], density);
        AUTO_FREE char *moves =
            density != IN_FULL ? abridged_moves(session->view, from) : endings_of(session->view, from, NULL);
        stream_define(&buffer.stream, TEXT_BOLD, label, widest + 4, "%s", moves);
    }
    return buffer_close(&buffer);
}

/* A script gets every text whole. A person gets that if it is short. */
static void list_moves(Session *session, const Strings *origins) {
    ListDensity density = IN_FULL;
    char *list = write_groups(session, origins, density);
    while (session->screen.paged && count_lines(list) > MOST_LINES[density]) {
        free(list);
        list = write_groups(session, origins, ++density);
    }
    fputs(list, screen_out(session)->file);
    free(list);
    if (density != IN_FULL)
        stream_say(screen_out(session), TEXT_PLAIN, "Type one in full, like `%s`.%s",
                   parlor_match_move(session->view, 0)->text,
                   origins->count > 1 ? " `moves SPOT` marks one piece's landings." : "");
}

static bool list_ranges(Session *session) {
    bool is_wanted = session->screen.paged && parlor_match_has_secrets(session->view);
    AUTO_FREE char *ranges = is_wanted ? ranges_of_moves(session->view) : NULL;
    if (!ranges) return false;
    stream_say(screen_out(session), TEXT_PLAIN, "%s", ranges);
    stream_say(screen_out(session), TEXT_PLAIN, "Type one in full, like `%s`.",
               parlor_match_move(session->view, 0)->text);
    return true;
}

static void show_all_moves(Session *session) {
    AUTO_STRINGS origins = {0};
    const parlor_move *move;
    for (int i = 0; (move = parlor_match_move(session->view, i)); i++)
        strings_add_once(&origins, move->from ? move->from : "");
    strings_sort(&origins);
    if (!list_ranges(session)) list_moves(session, &origins);
    session->screen.stale |= session->screen.paged || parlor_match_state(session->view)->setting_up;
}

static void refuse_spot(Session *session, const char *typed) {
    AUTO_STRINGS spots = {0};
    for (int i = 0; parlor_match_spot(session->view, i); i++)
        strings_add(&spots, "%s", parlor_match_spot(session->view, i));
    AUTO_FREE char *suggestion = did_you_mean(typed, &spots);
    refuse(session, "there is no spot `%.40s`%s", typed, suggestion);
}

static void show_moves_from(Session *session, const char *spot) {
    parlor_outcome outcome = parlor_match_try_spot(session->view, spot, session->report);
    if (outcome == PARLOR_REFUSED) {
        stream_say(screen_out(session), TEXT_PLAIN, "%s", parlor_match_refusal(session->view)->message);
    } else if (succeeded(session, outcome)) {
        AUTO_STRINGS origins = {0};
        strings_add(&origins, "%s", spot);
        list_moves(session, &origins);
        highlight_landings(session, spot);
        session->screen.stale = true;
    }
}

void show_moves(Session *session, const char *typed) {
    const char *spot = *typed ? parlor_match_find_spot(session->view, typed) : NULL;
    if (awaits_handover(session))
        refuse(session, "it is not your move");
    else if (!awaits_person(session))
        stream_say(screen_out(session), TEXT_PLAIN, "There are no moves: the game has stopped.");
    else if (spot)
        show_moves_from(session, spot);
    else if (*typed)
        refuse_spot(session, typed);
    else
        show_all_moves(session);
}
