/* What a match has besides its rules and moves: a seed, names and listeners. */
#include <stdlib.h>

#include "match/match.h"

bool parlor_match_is_saved_game(const parlor_match *match) {
    return match->session.saved_game;
}

bool parlor_match_set_seed(parlor_match *match, uint64_t seed) {
    if (!match->session.keeps_seed) match->session.seed = seed;
    return !match->session.keeps_seed;
}

const char *parlor_match_player(const parlor_match *match, int seat) {
    return seat >= 0 && seat < match->spec->seat_count ? match->session.players[seat] : NULL;
}

static bool set_string(char **kept, const char *words, Report *report) {
    Text text = {0};
    text_add_printable(&text, words, strlen(words), false);
    char *printable = text_take(&text);
    if (!printable) return report_out_of_memory(report);
    free(*kept);
    *kept = printable;
    return true;
}

bool parlor_match_set_player(parlor_match *match, int seat, const char *player, parlor_report *report) {
    if (seat < 0 || seat >= match->spec->seat_count)
        return report_error(report, NOWHERE, "there is no seat %d", seat);
    return set_string(&match->session.players[seat], player, report);
}

const char *parlor_match_name(const parlor_match *match) {
    return match->session.name && *match->session.name ? match->session.name : NULL;
}

bool parlor_match_set_name(parlor_match *match, const char *name, parlor_report *report) {
    if (!set_string(&match->session.name, name + strspn(name, " "), report)) return false;
    match->session.renamed = true;
    return true;
}

void parlor_match_listen_to_search(parlor_match *match, parlor_listener *listener, void *owner) {
    match->session.search_listener = (Listener){listener, owner};
}

static void notify(const Listener *listener, parlor_event event, Location at, const char *text) {
    if (listener->callback)
        listener->callback(listener->owner, event, at.source ? at.source->path : "", at.line, text);
}

void listener_print(const Listener *listener, Location at, const char *line) {
    notify(listener, PARLOR_PRINTED, at, line);
}

static void on_rule_fired(void *owner, int rule) {
    const Match *match = owner;
    notify(&match->session.listener, PARLOR_FIRED, match->game->rules[rule].at,
           match->game->rules[rule].name);
}

static void on_print(void *match, Location at, const char *line) {
    notify(&((Match *)match)->session.listener, PARLOR_PRINTED, at, line);
}

static void on_search_print(void *listener, Location at, const char *line) {
    notify(listener, PARLOR_PRINTED, at, line);
}

Observer match_observer(Match *match) {
    return match->session.listener.callback
               ? (Observer){&match->story, on_rule_fired, on_print, .owner = match}
               : (Observer){.story = &match->story};
}

Observer match_search_observer(Match *match) {
    return (Observer){.printed = on_search_print, .owner = &match->session.search_listener};
}
