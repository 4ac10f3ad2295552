/* Keeps each view of a match in step with it. A view is brought up to date only when it is asked for, so a
 * match that nobody looks at costs nothing more. */
#include <stdlib.h>

#include "base/grow.h"
#include "match/secrets/view_match.h"

typedef struct Follower {
    Match *view;
    Witness *witness;
    int ply;      /* of the witness's truth, or -1 */
    int valid;    /* how many of the match's moves the view has had, and still stand; -1 at first */
    int *lengths; /* the view's length after each number of them */
    int length_capacity;
} Follower;

static void follower_free(Follower *follower) {
    if (!follower) return;
    parlor_match_free(follower->view);
    witness_free(follower->witness);
    free(follower->lengths);
    free(follower);
}

void match_close_views(Match *match) {
    for (int i = 0; i <= MAX_SIDES; i++) follower_free(match->followers[i]);
    free(match->first_sight);
}

void match_cut_views(Match *match, int ply) {
    for (int i = 0; i <= MAX_SIDES; i++) {
        Follower *follower = match->followers[i];
        if (follower && follower->valid > ply) follower->valid = ply;
        if (follower && follower->ply > ply) follower->ply = -1;
    }
}

static Follower *follower_new(Match *match, unsigned viewers, Report *report) {
    Follower *follower = malloc(sizeof *follower);
    if (follower)
        *follower = (Follower){.witness = witness_new(match->game, viewers), .ply = -1, .valid = -1};
    if (!follower || !follower->witness)
        report_out_of_memory(report);
    else if ((follower->view = view_match_new(match, viewers, report)))
        return follower;
    follower_free(follower);
    return NULL;
}

static bool go_back(Match *match, Follower *follower, int ply) {
    Witness *witness = follower->witness;
    if (!match_find_position(match, ply, witness->truth) || !witness_look(witness)) return false;
    if (follower->valid < 0) {
        if (!view_match_begin(follower->view, witness->sight)) return game_out_of_memory(match->game);
        follower->lengths[0] = 0;
    }
    follower->valid = ply;
    return true;
}

static bool catch_up(Match *match, Follower *follower) {
    Witness *witness = follower->witness;
    int end = match->state.ply, ply = follower->valid < 0 ? 0 : follower->valid < end ? follower->valid : end;
    bool is_there = follower->ply == ply;
    follower->ply = -1;
    if (!GROW(follower->lengths, follower->length_capacity, end + 1)) return game_out_of_memory(match->game);
    if (!is_there && !go_back(match, follower, ply)) return false;
    match_truncate_history(follower->view, follower->lengths[ply]);
    for (; ply < end; follower->valid = ++ply) {
        if (!witness_watch(witness, &match->history[ply].move, match->history[ply].ends_game)) return false;
        if (!witness->account.is_blank && !view_match_add(follower->view, &witness->account, witness->sight))
            return game_out_of_memory(match->game);
        follower->lengths[ply + 1] = follower->view->state.length;
    }
    follower->ply = end;
    return true;
}

bool parlor_match_has_secrets(const parlor_match *match) {
    return match->game->has_secrets;
}

parlor_match *parlor_match_view(parlor_match *match, int side, parlor_report *report) {
    if (side != PARLOR_NOBODY && side != PARLOR_UMPIRE && !parlor_match_side(match, side)) {
        report_error(report, NOWHERE, "there is no side %d", side);
        return NULL;
    }
    if (!match->game->has_secrets || side == parlor_match_viewer(match)) return match;
    if (!match_needs_truth(match, "shown to another", report)) return NULL;
    unsigned viewers = side < 0 ? (1U << match->spec->side_count) - 1 : 1U << side;
    Follower **follower = &match->followers[side < 0 ? MAX_SIDES : side];
    if (!*follower && !(*follower = follower_new(match, viewers, report))) return NULL;
    if (!catch_up(match, *follower)) {
        match_fail(match, report);
        return NULL;
    }
    Match *view = (*follower)->view;
    SharedKnowledge *old = view->knowledge;
    view->knowledge = shared_knowledge_retain(match->knowledge);
    shared_knowledge_release(old);
    view->session.search_listener = match->session.search_listener;
    bool is_to_move = match->state.turn >= 0 && viewers == 1U << match->state.turn;
    AUTO_TEXT headline = {0};
    parlor_state state = match->state;
    const Position *pos = match->now.pos;
    /* Whether chance is moving for another side may be unseen too, but dice are thrown in the open. */
    if (state.turn == PARLOR_CHANCE && viewers != 1U << pos->turn &&
        (*follower)->witness->sight->concealment.by_rules &&
        !match->game->rules[match->now.legal.moves->first.rule].throws) {
        state.turn = pos->turn;
        state.setting_up = match->game->phases[pos->phase].setup;
        match_write_prompt(match, &headline);
        state.headline = text_string(&headline);
    }
    return view_match_settle(view, &state, is_to_move ? &match->now.legal : NULL, report) ? view : NULL;
}

Match *match_as_mover_knows_it(Match *match, Report *report) {
    return match->viewers || match->state.turn < 0 ? match
                                                   : parlor_match_view(match, match->state.turn, report);
}

/* Any move that is made blind tells something, if only that the way was clear. Setting up does not. */
static bool has_learned_since(const Match *view, int first) {
    for (int ply = first; ply < view->state.ply; ply++) {
        const Sight *before = match_sight(view, ply);
        if (match_sight(view, ply + 1)->has_news ||
            (before->concealment.by_rules && !view->game->phases[before->pos->phase].setup))
            return true;
    }
    return false;
}

bool parlor_match_undo_reveals(parlor_match *match, unsigned sides) {
    AUTO_CLEAR Report unused = {0};
    int ply = match->game->has_secrets && !match->viewers ? match_ply_to_undo(match, sides) : -1;
    if (ply < 0 || ply == match->state.ply) return false;
    int side = match->history[ply].info.side;
    const Match *view = parlor_match_view(match, side, &unused);
    return !view || has_learned_since(view, match->followers[side]->lengths[ply]);
}
