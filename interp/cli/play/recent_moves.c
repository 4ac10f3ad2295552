/* The moves since the person last acted, in as few lines as need be. */
#include <ctype.h>
#include <string.h>

#include "play/session.h"

/* Chance's part in a secret set-up, such as a deal, is told as briefly as a side's. */
static bool goes_on_setting_up(const parlor_match *view, const Recent *recent) {
    return parlor_match_has_secrets(view) && recent->setup_end == recent->end && recent->setup_end > 0 &&
           parlor_match_past_move(view, recent->end)->side == PARLOR_CHANCE &&
           parlor_match_trail(view, recent->end, 0);
}

/* Any other viewer has no recent moves. */
static bool may_look(const Session *session, int viewer) {
    return viewer == PARLOR_UMPIRE || viewer == session->viewer ||
           (is_persons(session, viewer) && parlor_match_has_secrets(session->match));
}

/* The first of the few moves that have come since a side's own last one. */
static int first_unanswered(const parlor_match *view, int side) {
    enum { MOST = 6 };
    int end = parlor_match_state(view)->ply, first = end;
    while (first > larger(end - MOST, 0) && parlor_match_past_move(view, first - 1)->side != side) first--;
    return first;
}

/* What the umpire has just announced is on no board, so a side must still be told it. */
void reset_recent_moves(Session *session) {
    for (int viewer = PARLOR_UMPIRE; viewer < PARLOR_MAX_SIDES; viewer++) {
        const parlor_match *view = may_look(session, viewer) ? view_for(session, viewer) : NULL;
        int end = view ? parlor_match_state(view)->ply : 0;
        bool retells = view && viewer >= 0 && (session->screen.paged || viewer != session->viewer);
        *recent_of(session, viewer) = (Recent){retells ? first_unanswered(view, viewer) : end, end, 0, 0};
    }
}

void note_recent_moves(Session *session, bool setting_up) {
    for (int viewer = PARLOR_UMPIRE; viewer < PARLOR_MAX_SIDES; viewer++) {
        if (!may_look(session, viewer)) continue;
        const parlor_match *view = view_for(session, viewer);
        Recent *recent = recent_of(session, viewer);
        int end = parlor_match_state(view)->ply;
        if (end == recent->end) continue;
        if (setting_up && recent->setup_end != recent->end) recent->setup_first = recent->end;
        if (setting_up || goes_on_setting_up(view, recent)) recent->setup_end = end;
        recent->end = end;
    }
}

/* One view's recent moves. */
typedef struct {
    const parlor_match *view;
    Recent recent;
} Telling;

static int side_at(const Telling *telling, int ply) {
    return parlor_match_past_move(telling->view, ply)->side;
}

static bool is_setup(const Telling *telling, int ply) {
    return ply >= telling->recent.setup_first && ply < telling->recent.setup_end &&
           (!parlor_match_past_move(telling->view, ply)->automatic || side_at(telling, ply) == PARLOR_CHANCE);
}

/* Chance's move goes with the turn that it begins. PARLOR_CHANCE if nobody has moved since, or it is set-up.
 */
static int owner_at(const Telling *telling, int ply) {
    if (is_setup(telling, ply)) return side_at(telling, ply);
    while (ply + 1 < telling->recent.end && side_at(telling, ply) == PARLOR_CHANCE) ply++;
    return side_at(telling, ply);
}

/* The end of the moves, from `first` on, that share a paragraph. */
static int paragraph_end(const Telling *telling, int first, bool packed) {
    int end = first + 1;
    bool setup = is_setup(telling, first);
    while (end < telling->recent.end && (packed || setup) && is_setup(telling, end) == setup &&
           owner_at(telling, end) == owner_at(telling, first))
        end++;
    return end;
}

/* A list of moves such as `?` and `?@a1` would tell nothing that the board does not. */
static bool is_veiled(const Telling *telling, int first, int end) {
    for (int ply = first; ply < end && parlor_match_viewer(telling->view) != PARLOR_UMPIRE; ply++)
        if (strchr(parlor_match_past_move(telling->view, ply)->text, '?')) return true;
    return false;
}

/* NULL unless these are set-up moves that are not worth listing. The caller frees it. */
static char *sum_up(const Telling *telling, int first, int end) {
    int side = side_at(telling, first);
    if (!is_setup(telling, first) || end - first == 1) return NULL;
    if (side == PARLOR_CHANCE) return formatted("Chance places %d pieces.", end - first);
    return is_veiled(telling, first, end)
               ? formatted("%s sets up in secret.", viewer_name(telling->view, side))
               : NULL;
}

/* Whose pieces they are is said once. The caller frees it. */
static char *tell_each(const Telling *telling, int first, int end) {
    const parlor_match *view = telling->view;
    bool as_list = is_setup(telling, first) && end - first > 1;
    AUTO_STRINGS parts = {0};
    if (as_list) strings_add(&parts, "%s sets up:", parlor_match_side(view, side_at(telling, first))->name);
    for (int ply = first; ply < end; ply++) {
        const parlor_past_move *move = parlor_match_past_move(view, ply);
        AUTO_FREE char *story = story_of(view, ply);
        const char *rest = ply > first ? without_owner(view, move->side, story) : story;
        if (as_list)
            strings_add(&parts, "%s%s", move->text, move->failed ? " (failed)" : "");
        else if (islower((unsigned char)*rest))
            strings_add(&parts, "%c%s", toupper((unsigned char)*rest), rest + 1);
        else
            strings_add(&parts, "%s", story);
    }
    return strings_join(&parts, " ", " ");
}

char *write_recent_moves(Session *session, bool packed) {
    Telling telling = {session->view, *recent_of(session, session->viewer)};
    Buffer buffer;
    buffer_open(&buffer, &session->call->out);
    for (int first = telling.recent.first, end; first < telling.recent.end; first = end) {
        end = paragraph_end(&telling, first, packed);
        AUTO_FREE char *text = sum_up(&telling, first, end);
        if (!text) text = tell_each(&telling, first, end);
        stream_print(&buffer.stream, TEXT_DIM, "%s ", buffer.stream.unicode ? "•" : "-");
        stream_wrap(&buffer.stream, TEXT_PLAIN, 2, 2, text);
    }
    return buffer_close(&buffer);
}
