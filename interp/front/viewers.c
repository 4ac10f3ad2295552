#include "viewers.h"

#include "base/ascii.h"
#include "sides.h"

static bool find_side(const parlor_match *match, const char *name, bool by_id, int *found) {
    const parlor_side *side;
    for (int i = 0; (side = parlor_match_side(match, i)); i++) {
        if (ascii_strcasecmp(name, by_id ? side->id : side->name) != 0) continue;
        *found = i;
        return true;
    }
    return false;
}

bool find_viewer(const parlor_match *match, const char *name, int *viewer) {
    if (find_side(match, name, true, viewer) || find_side(match, name, false, viewer)) return true;
    bool is_umpire = ascii_strcasecmp(name, "umpire") == 0;
    if (!is_umpire && ascii_strcasecmp(name, "onlooker") != 0) return false;
    *viewer = is_umpire ? PARLOR_UMPIRE : PARLOR_NOBODY;
    return true;
}

void add_viewer_ids(const parlor_match *match, Strings *ids) {
    for (int side = 0; parlor_match_side(match, side); side++) strings_add(ids, "%s", turn_id(match, side));
    strings_add_once(ids, "onlooker");
    strings_add_once(ids, "umpire");
}

char *explain_unknown_viewer(const parlor_match *match, const char *name) {
    AUTO_STRINGS ids = {0};
    add_viewer_ids(match, &ids);
    AUTO_FREE char *choices = strings_join(&ids, "`, `", "` or `");
    return formatted("there is no side `%.80s` in %s; choose `%s`", name, parlor_match_game(match)->name,
                     choices);
}

const char *viewer_name(const parlor_match *match, int viewer) {
    if (viewer >= 0) return parlor_match_side(match, viewer)->name;
    return viewer == PARLOR_UMPIRE ? "the umpire" : "an onlooker";
}

parlor_match *movers_view(parlor_match *match, parlor_report *report) {
    int turn = parlor_match_state(match)->turn;
    return turn < 0 ? match : parlor_match_view(match, turn, report);
}

static parlor_match *view_at(parlor_match *match, int viewer, int true_ply, parlor_report *report) {
    return parlor_match_seek(match, true_ply, report) ? parlor_match_view(match, viewer, report) : NULL;
}

parlor_match *seek_in_view(parlor_match *match, int viewer, int ply, parlor_report *report) {
    if (viewer == PARLOR_UMPIRE || !parlor_match_has_secrets(match))
        return view_at(match, viewer, ply, report);
    int low = 0, high = parlor_match_state(match)->ply;
    while (low < high) {
        int middle = high - (high - low) / 2;
        const parlor_match *view = view_at(match, viewer, middle, report);
        if (!view) return NULL;
        if (parlor_match_state(view)->ply <= ply)
            low = middle;
        else
            high = middle - 1;
    }
    return view_at(match, viewer, low, report);
}

json_t *secrecy_as_json(const parlor_past_move *move) {
    return allocated(json_pack("{so* so*}", "failed", move && move->failed ? json_true() : NULL, "unseen",
                               move && move->unseen ? json_true() : NULL));
}

json_t *past_moves_as_json(const parlor_match *match, int first) {
    json_t *moves = allocated(json_array());
    for (int ply = first; ply < parlor_match_state(match)->ply; ply++) {
        const parlor_past_move *move = parlor_match_past_move(match, ply);
        AUTO_FREE char *story = story_of(match, ply);
        append_json(moves, merged(json_pack("{ss ss ss}", "move", move->text, "story", story, "side",
                                            turn_id(match, move->side)),
                                  secrecy_as_json(move)));
    }
    return moves;
}
