#include "hint.h"

#include <math.h>
#include <string.h>

#include "viewers.h"

Hint choose_alone(parlor_player *player, parlor_match *match, parlor_report *report) {
    int index = parlor_player_choose(player, match, report);
    return (Hint){.count = index >= 0, .moves = {{.move = index}}};
}

Hint find_hint(parlor_player *player, parlor_level level, parlor_match *match, parlor_report *report) {
    if (level == PARLOR_GREEDY || !parlor_match_knowledge(match)) return choose_alone(player, match, report);
    Hint hint = {.has_chances = true};
    hint.count = larger(parlor_player_advise(player, match, hint.moves, HINT_MOVES, report), 0);
    return hint;
}

int as_percent(double chance) {
    return (int)lround(100 * chance);
}

json_t *chance_as_json(double chance) {
    return allocated(json_real(round(1000 * chance) / 1000));
}

json_t *hint_as_json(parlor_match *match, const Hint *hint, parlor_report *report) {
    json_auto_t *moves = allocated(json_array());
    int side = parlor_match_state(match)->turn;
    for (const parlor_advice *advice = hint->moves; advice < hint->moves + hint->count; advice++) {
        AUTO_FREE char *story = parlor_match_foretell(match, advice->move, report);
        if (!story) return NULL;
        append_json(moves,
                    json_pack("{ss ss so}", "move", parlor_match_move(match, advice->move)->text, "story",
                              story, "chance",
                              hint->has_chances ? chance_as_json(advice->chances[side]) : json_null()));
    }
    return json_incref(moves);
}
