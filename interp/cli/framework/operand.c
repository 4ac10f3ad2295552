#include "framework/operand.h"

#include <unistd.h>

#include "paths.h"
#include "terminal/diagnostics.h"
#include "viewers.h"

char *game_meant_by(const char *operand) {
    char *ruleset = is_path(operand) ? ruleset_in(operand) : NULL;
    return ruleset ? ruleset : formatted("%s", operand);
}

parlor_match *open_operand(const Call *call) {
    AUTO_FREE char *game = game_meant_by(call->operands.items[0]);
    parlor_match *match = parlor_match_open(game, strings_view(&call->settings), call->report);
    if (!match && !is_path(game) && access(game, F_OK) == 0) {
        show_report(&call->err, call->report);
        complain(&call->err, PARLOR_NOTE, "to open the `%s` that is in this folder, write `./%s`", game,
                 game);
    }
    return match;
}

bool read_viewer(const Call *call, const parlor_match *match, int *viewer) {
    const char *name = call->flags[FLAG_AS];
    *viewer = PARLOR_UMPIRE;
    if (!name || find_viewer(match, name, viewer)) return true;
    AUTO_FREE char *why = explain_unknown_viewer(match, name);
    return usage_error(call, "%s", why);
}

bool show_prints_of(parlor_match *match, const Call *call) {
    void *stream = (void *)&call->err;
    parlor_match_listen_to_search(match, show_print, stream);
    return parlor_match_listen(match, show_print, stream, true, call->report);
}
