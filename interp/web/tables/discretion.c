#include "tables/discretion.h"

#include <string.h>

bool is_secret_in_progress(const parlor_match *match) {
    return parlor_match_has_secrets(match) && parlor_match_state(match)->turn != PARLOR_NOBODY;
}

const parlor_state *public_state(parlor_match *match) {
    static const parlor_state UNKNOWN = {.turn = PARLOR_CHANCE, .headline = ""};
    AUTO_REPORT *unused = new_report();
    const parlor_match *view =
        is_secret_in_progress(match) ? parlor_match_view(match, PARLOR_NOBODY, unused) : match;
    return view ? parlor_match_state(view) : &UNKNOWN;
}

/* Not even an onlooker's count would do, since it grows when one side finds out what another knows. */
int public_ply(parlor_match *match) {
    int plies = parlor_match_state(match)->ply, turns = 0, last = PARLOR_NOBODY;
    if (!is_secret_in_progress(match)) return plies;
    for (int ply = 0; ply <= plies; ply++) {
        int side = ply < plies ? parlor_match_past_move(match, ply)->side : public_state(match)->turn;
        if (side < 0) continue;
        turns += last >= 0 && side != last;
        last = side;
    }
    return turns;
}

static bool is_rule_file(const parlor_match *match, const char *path) {
    for (int i = 0; path && parlor_match_file(match, i); i++)
        if (strcmp(parlor_match_file(match, i), path) == 0) return true;
    return false;
}

/* It keeps its place, if that is in the rules. */
static json_t *without_details(const json_t *problem, bool is_in_rules) {
    json_t *bare = diagnostic_as_json(&(parlor_diagnostic){.message = WITHHELD_DETAILS});
    static const char *const KEPT[] = {"severity", "file", "line", "column", "excerpt", "caret"};
    for (int i = 0; i < (is_in_rules ? COUNT_OF(KEPT) : 1); i++)
        put_json(bare, KEPT[i], json_deep_copy(json_object_get(problem, KEPT[i])));
    return bare;
}

json_t *discreet_problems(const parlor_match *match, json_t *problems, bool are_of_play) {
    json_t *told = allocated(json_array()), *problem;
    FOR_EACH_ITEM (problem, i, problems) {
        bool is_in_rules = is_rule_file(match, json_string_value(json_object_get(problem, "file")));
        if (is_in_rules && !are_of_play)
            append_json(told, json_incref(problem));
        else if (strcmp(text_at(problem, "severity"), "note") != 0)
            append_json(told, without_details(problem, is_in_rules));
    }
    json_decref(problems);
    return told;
}
