/* Making a match from another: under changed files, as a copy, or from another position. */
#include "match/match.h"

static bool replay_into(Match *fresh, const Match *old, bool cut_short, Report *report) {
    for (int ply = 0; ply < old->state.ply; ply++) {
        parlor_outcome outcome = parlor_match_play(fresh, old->history[ply].info.text, report);
        if (outcome == PARLOR_FAILED) return false;
        if (outcome == PARLOR_PLAYED) continue;
        if (!cut_short)
            return report_error(report, NOWHERE, "the new rules refuse move %d, %s", ply + 1,
                                fresh->refusal.message);
        report_warning(report, NOWHERE, "the game stops before move %d, which the new rules refuse: %s",
                       ply + 1, fresh->refusal.message);
        return true;
    }
    return true;
}

/* Nobody has asked for these moves yet, so a rule that refuses one, or fails on it, only ends them there. */
static bool keep_redo(Match *fresh, const Match *old, Report *report) {
    int present = old->state.ply, ply = present;
    if (fresh->state.ply < present || present == old->state.length) return true;
    AUTO_CLEAR Report failure = {0};
    parlor_outcome outcome = PARLOR_PLAYED;
    while (ply < old->state.length &&
           (outcome = parlor_match_play(fresh, old->history[ply].info.text, &failure)) == PARLOR_PLAYED)
        ply++;
    if (outcome != PARLOR_PLAYED)
        report_warning(report, NOWHERE, "redo now stops before move %d, which the new rules %s%s", ply + 1,
                       outcome == PARLOR_REFUSED ? "refuse: " : "fail on: ",
                       outcome == PARLOR_REFUSED ? fresh->refusal.message
                                                 : parlor_report_get(&failure, 0)->message);
    bool kept = !failure.out_of_memory || report_out_of_memory(report);
    return kept && parlor_match_seek(fresh, present, report);
}

static void keep_resignation(Match *fresh, const Match *old) {
    int side = old->state.resigned;
    if (fresh->state.ply == old->state.ply && side >= 0 && side < fresh->spec->side_count)
        match_concede(fresh, side);
}

bool parlor_match_reload(parlor_match *match, bool cut_short, parlor_report *report) {
    if (!match_needs_truth(match, "reloaded", report)) return false;
    Match *fresh = match_new(&match->origin, report);
    if (!fresh || !replay_into(fresh, match, cut_short, report) || !keep_redo(fresh, match, report)) {
        parlor_match_free(fresh);
        return false;
    }
    keep_resignation(fresh, match);
    if (fresh->spec->fingerprint == match->spec->fingerprint)
        fresh->knowledge = shared_knowledge_retain(match->knowledge);
    Match old = *match;
    *match = *fresh;
    match->session = old.session;
    old.session = (MatchSession){0};
    *fresh = old;
    parlor_match_free(fresh);
    return true;
}

static bool copy_session(Match *copy, const Match *match, Report *report) {
    copy->session.seed = match->session.seed;
    copy->session.keeps_seed = match->session.keeps_seed;
    for (int seat = 0; seat < match->spec->seat_count; seat++)
        if (match->session.players[seat] &&
            !parlor_match_set_player(copy, seat, match->session.players[seat], report))
            return false;
    return !match->session.name || parlor_match_set_name(copy, match->session.name, report);
}

parlor_match *parlor_match_copy(const parlor_match *match, parlor_report *report) {
    if (match->viewers) return match_copy_view(match, report);
    Match *copy = match_new_like(match, &match->origin.start, report);
    if (copy && replay_into(copy, match, false, report) && copy_session(copy, match, report)) {
        keep_resignation(copy, match);
        return copy;
    }
    parlor_match_free(copy);
    return NULL;
}

parlor_match *parlor_match_arrange(const parlor_match *match, const char *start, parlor_report *report) {
    AUTO_ARENA arena = {0};
    Text text = {0};
    text_addf(&text, "start: %s\nformat: %d\ngame: this\n", start, FORMAT_VERSION);
    const Record *record = match_parse_record(&arena, "<position>", &text, report);
    Match *arranged = record ? match_new_like(match, &record->start, report) : NULL;
    if (arranged && !match_warn_if_over(arranged, &record->start, report)) {
        parlor_match_free(arranged);
        arranged = NULL;
    }
    return arranged;
}
